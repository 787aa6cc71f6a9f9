//! Names that a real toolkit knows and this one lacks, so that using one is not called a mistake.

/// Each feature, and its names. One that ends in `*` stands for all that begin so.
const FEATURES: &[(&str, &str)] = &[
    ("cuBLAS", "cublas* CUBLAS_*"),
    ("cuDNN", "cudnn* CUDNN_*"),
    ("cuRAND", "curand* CURAND_*"),
    ("cuFFT", "cufft* CUFFT_*"),
    ("cuSPARSE", "cusparse* CUSPARSE_*"),
    ("Thrust", "thrust"),
    ("CUB", "cub"),
    ("NVTX", "nvtx*"),
    ("OpenMP", "omp_*"),
    (
        "The driver API",
        "cuInit cuDevice* cuCtx* cuModule* cuMem* cuLaunch* CUdevice* CUresult CUcontext CUmodule",
    ),
    (
        "A CUDA graph",
        "cudaGraph* cudaStreamBeginCapture cudaStreamEndCapture cudaStreamCapture* cudaKernelNodeParams",
    ),
    (
        "Texture and surface memory",
        "texture tex1D* tex2D* tex3D* surf1D* surf2D* cudaTexture* cudaSurface* cudaArray* cudaMallocArray \
         cudaChannelFormat* cudaCreateChannelDesc cudaResourceDesc cudaBindTexture* cudaCreateTextureObject",
    ),
    (
        "Pitched memory in three dimensions",
        "cudaMalloc3D* cudaMemcpy3D* cudaPitchedPtr cudaExtent make_cudaExtent",
    ),
    ("A second GPU", "cudaDeviceCanAccessPeer cudaDeviceEnablePeerAccess cudaMemcpyPeer* cudaIpc*"),
    ("A launch without <<< >>>", "cudaLaunchKernel* cudaLaunchCooperativeKernel cudaLaunchConfig_t"),
    ("A kernel's use of registers", "cudaFuncAttributes cudaFuncGetAttributes"),
    (
        "This part of the CUDA runtime",
        "cudaMemPool* cudaStreamPerThread cudaStreamAttachMemAsync cudaDeviceGetLimit \
         cudaStreamSetAttribute cudaStreamAttrValue cudaMemRangeGetAttribute",
    ),
    ("Asynchronous copying in a kernel", "__pipeline_* memcpy_async __cvta_*"),
    (
        "This device function",
        "erfinv* erfcinv* normcdfinv* __vadd* __vsub* __vabs* __fmaf_r* __dp2a __float2half_r*",
    ),
    (
        "This math function",
        "erfcx erfcxf normf rnorm rnormf cyl_bessel_i0 cyl_bessel_i0f cyl_bessel_i1 cyl_bessel_i1f j0f j1f jnf y0f \
         y1f ynf remquo remquof scalbln scalblnf nexttoward nexttowardf fpclassify isnormal isgreater \
         isgreaterequal isless islessequal islessgreater isunordered sqrtl powl fabsl expl logl sinl cosl \
         tanl floorl ceill roundl fmodl",
    ),
    ("A function with C's variable arguments", "va_list va_start va_arg va_end vprintf vfprintf vsnprintf"),
    (
        "This part of the C library",
        "errno strerror getopt_long strftime setlocale atexit bsearch signal \
         strtok_r strndup strpbrk strcoll strcasecmp strncasecmp memchr strtold ldiv lldiv ldiv_t setenv \
         alloca rand_r mktime setjmp longjmp jmp_buf vsprintf asprintf freopen tmpfile fgetpos fsetpos \
         clearerr sysconf getrusage quick_exit",
    ),
    (
        "This part of the C++ library",
        "std::atomic std::bind std::bitset std::deque std::discrete_distribution std::filesystem \
         std::fstream std::hash std::list std::multimap std::multiset std::mutex \
         std::next_permutation std::optional std::poisson_distribution std::ref std::regex std::seed_seq std::span \
         std::string_view std::thread std::variant std::chrono_literals std::literals \
         std::forward_list std::unordered_multimap std::unordered_multiset std::weak_ptr \
         std::lock_guard std::unique_lock std::condition_variable std::prev_permutation std::stable_partition \
         std::inplace_merge std::set_union std::set_intersection std::set_difference std::make_heap \
         std::push_heap std::pop_heap std::sort_heap std::equal_range std::adjacent_find \
         std::binomial_distribution std::gamma_distribution std::geometric_distribution \
         std::lognormal_distribution std::cauchy_distribution std::nullopt std::make_optional std::from_chars \
         std::to_chars std::bit_cast",
    ),
];

/// What an undeclared name belongs to, as the subject of "… is not available here".
pub fn unsupported_feature(name: &str) -> Option<&'static str> {
    let matches =
        |pattern: &str| pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start));
    FEATURES.iter().find(|(_, names)| names.split(' ').any(matches)).map(|&(feature, _)| feature)
}
