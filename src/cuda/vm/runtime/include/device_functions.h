// Barriers, and what a warp does together.
__device__ void __syncthreads();
__device__ int __syncthreads_count(int vote);
__device__ int __syncthreads_and(int vote);
__device__ int __syncthreads_or(int vote);
__device__ void __syncwarp(unsigned mask = 0xffffffff);
__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ void __threadfence_system();
__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned mask, int vote);
__device__ int __any_sync(unsigned mask, int vote);
__device__ int __all_sync(unsigned mask, int vote);

#define __SHUFFLES(T) \
    __device__ T __shfl_sync(unsigned mask, T value, int lane, int width = 32); \
    __device__ T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32); \
    __device__ T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32); \
    __device__ T __shfl_xor_sync(unsigned mask, T value, int flip, int width = 32); \
    __device__ unsigned __match_any_sync(unsigned mask, T value);
__SHUFFLES(int) __SHUFFLES(unsigned) __SHUFFLES(long) __SHUFFLES(unsigned long)
__SHUFFLES(long long) __SHUFFLES(unsigned long long) __SHUFFLES(float) __SHUFFLES(double)

template <class T> __device__ unsigned __match_all_sync(unsigned mask, T value, int *same) {
    *same = __match_any_sync(mask, value) == mask;
    return mask * *same;
}
__device__ int __reduce_add_sync(unsigned mask, int value);
__device__ int __reduce_min_sync(unsigned mask, int value);
__device__ int __reduce_max_sync(unsigned mask, int value);
__device__ unsigned __reduce_add_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_min_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_and_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_or_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value);

__device__ void __trap();
__device__ inline void __nanosleep(unsigned nanoseconds) { __builtin_sleep(nanoseconds); }
__device__ inline long long clock64() { return __builtin_nanoseconds(); }

// There is no cache to give hints to.
template <class T> __device__ T __ldg(const T *address) { return *address; }
template <class T> __device__ T __ldca(const T *address) { return *address; }
template <class T> __device__ T __ldcg(const T *address) { return *address; }
template <class T> __device__ T __ldcs(const T *address) { return *address; }
template <class T, class V> __device__ void __stcg(T *address, V value) { *address = value; }
template <class T, class V> __device__ void __stcs(T *address, V value) { *address = value; }

// Bits and integers.
__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ long long __double_as_longlong(double);
__device__ double __longlong_as_double(long long);
__device__ int __popc(unsigned);
__device__ int __popcll(unsigned long long);
__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ int __ffs(int);
__device__ int __ffsll(long long);
__device__ unsigned __brev(unsigned);
__device__ unsigned long long __brevll(unsigned long long);
__device__ int __mulhi(int, int);
__device__ unsigned __umulhi(unsigned, unsigned);
__device__ long long __mul64hi(long long, long long);
__device__ unsigned long long __umul64hi(unsigned long long, unsigned long long);
__device__ inline int __mul24(int a, int b) { return (a << 8 >> 8) * (b << 8 >> 8); }
__device__ inline unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
__device__ inline unsigned __sad(int a, int b, unsigned sum) { return sum + max(a, b) - min(a, b); }
__device__ inline unsigned __usad(unsigned a, unsigned b, unsigned sum) { return sum + max(a, b) - min(a, b); }
__device__ inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned by) { return ((size_t)high << 32 | low) << (by & 31) >> 32; }
__device__ inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned by) { return ((size_t)high << 32 | low) >> (by & 31); }
__device__ inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
    unsigned result = 0;
    for (int i = 0; i < 4; i++) result |= (((size_t)high << 32 | low) >> 8 * (selector >> 4 * i & 7) & 255) << 8 * i;
    return result;
}
__device__ inline int __dp4a(int a, int b, int sum) {
    for (int i = 0; i < 32; i += 8) sum += (signed char)(a >> i) * (signed char)(b >> i);
    return sum;
}
__device__ inline unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
    for (int i = 0; i < 32; i += 8) sum += (a >> i & 255) * (b >> i & 255);
    return sum;
}

// The fast functions are as exact here as the ordinary ones.
__device__ float __expf(float);
__device__ float __exp10f(float);
__device__ float __logf(float);
__device__ float __log2f(float);
__device__ float __log10f(float);
__device__ float __sinf(float);
__device__ float __cosf(float);
__device__ float __tanf(float);
__device__ float __tanhf(float);
__device__ float __powf(float, float);
__device__ float __fmaf_rn(float, float, float);
__device__ double __fma_rn(double, double, double);
__device__ float __fsqrt_rn(float) asm("sqrt");
__device__ float __frsqrt_rn(float) asm("rsqrt");
__device__ double __dsqrt_rn(double) asm("sqrt");
__device__ inline void __sincosf(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
__device__ inline float __fdividef(float a, float b) { return a / b; }
__device__ inline float __frcp_rn(float x) { return 1 / x; }
__device__ inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
__device__ inline float __fadd_rn(float a, float b) { return a + b; }
__device__ inline float __fsub_rn(float a, float b) { return a - b; }
__device__ inline float __fmul_rn(float a, float b) { return a * b; }
__device__ inline float __fdiv_rn(float a, float b) { return a / b; }
__device__ inline double __dadd_rn(double a, double b) { return a + b; }
__device__ inline double __dsub_rn(double a, double b) { return a - b; }
__device__ inline double __dmul_rn(double a, double b) { return a * b; }
__device__ inline double __ddiv_rn(double a, double b) { return a / b; }
__device__ inline float __int2float_rn(int x) { return x; }
__device__ inline float __uint2float_rn(unsigned x) { return x; }
__device__ inline float __ll2float_rn(long long x) { return x; }
__device__ inline float __ull2float_rn(unsigned long long x) { return x; }
__device__ inline float __double2float_rn(double x) { return x; }
__device__ inline double __int2double_rn(int x) { return x; }

#define __CONVERSIONS(mode, whole) \
    __device__ inline int __float2int_##mode(float x) { return whole(x); } \
    __device__ inline unsigned __float2uint_##mode(float x) { return whole(x); } \
    __device__ inline long long __float2ll_##mode(float x) { return whole(x); } \
    __device__ inline int __double2int_##mode(double x) { return whole(x); }
__CONVERSIONS(rn, rint) __CONVERSIONS(rz, trunc) __CONVERSIONS(ru, ceil) __CONVERSIONS(rd, floor)

namespace __lib {
/// Moves a result that was rounded to nearest one step, if the exact result lies that way from it.
__device__ inline float directed(float nearest, double shortfall, float goal) {
    return shortfall * (goal > nearest ? 1 : goal < nearest ? -1 : 0) > 0 ? nextafterf(nearest, goal) : nearest;
}
}
#define __DIRECTED(mode, goal) \
    __device__ inline float __fadd_##mode(float a, float b) { \
        float sum = a + b; \
        return __lib::directed(sum, fabsf(a) > fabsf(b) ? (double)a - sum + b : (double)b - sum + a, goal); \
    } \
    __device__ inline float __fsub_##mode(float a, float b) { return __fadd_##mode(a, -b); } \
    __device__ inline float __fmul_##mode(float a, float b) { return __lib::directed(a * b, (double)a * b - a * b, goal); } \
    __device__ inline float __fdiv_##mode(float a, float b) { return __lib::directed(a / b, (double)a / b - a / b, goal); }
__DIRECTED(rz, 0) __DIRECTED(ru, INFINITY) __DIRECTED(rd, -INFINITY)
