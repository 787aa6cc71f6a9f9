//! The functions that the machine provides itself. A header declares one with no body, and the compiler
//! finds it here by name. Overloads share an entry, since a call carries its arguments' types.

/// Declares a family of built-ins, with the names by which C knows each.
macro_rules! family {
    ($(#[$about:meta])* $family:ident { $($(#[$doc:meta])* $variant:ident = $($name:literal)|+,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $family { $($(#[$doc])* $variant,)* }

        impl $family {
            fn named(name: &str) -> Option<Self> {
                match name {
                    $($($name)|+ => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => [$($name),+][0],)* }
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Maths(Maths),
    Intrinsic(Intrinsic),
    Library(Library),
    Api(Api),
    Atomic(Atomic),
    Collective(Collective),
    Control(Control),
}

impl Builtin {
    /// By its name without any namespace.
    pub fn named(name: &str) -> Option<Self> {
        let maths = Maths::named(name).or_else(|| Maths::named(name.strip_suffix('f')?));
        (maths.map(Self::Maths))
            .or_else(|| Intrinsic::named(name).map(Self::Intrinsic))
            .or_else(|| Library::named(name).map(Self::Library))
            .or_else(|| Api::named(name).map(Self::Api))
            .or_else(|| Atomic::named(name).map(Self::Atomic))
            .or_else(|| Collective::named(name).map(Self::Collective))
            .or_else(|| Control::named(name).map(Self::Control))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maths(function) => function.name(),
            Self::Intrinsic(function) => function.name(),
            Self::Library(function) => function.name(),
            Self::Api(function) => function.name(),
            Self::Atomic(function) => function.name(),
            Self::Collective(function) => function.name(),
            Self::Control(function) => function.name(),
        }
    }
}

family! {
    /// Functions of `float` or `double`, by the first argument's type. Each name may also end in `f`.
    Maths {
        Sqrt = "sqrt", Rsqrt = "rsqrt", Cbrt = "cbrt", Fabs = "fabs",
        Exp = "exp" | "__exp", Exp2 = "exp2", Exp10 = "exp10" | "__exp10", Expm1 = "expm1",
        Log = "log" | "__log", Log2 = "log2" | "__log2", Log10 = "log10" | "__log10", Log1p = "log1p",
        Sin = "sin" | "__sin", Cos = "cos" | "__cos", Tan = "tan" | "__tan",
        Asin = "asin", Acos = "acos", Atan = "atan",
        Sinh = "sinh", Cosh = "cosh", Tanh = "tanh" | "__tanh", Asinh = "asinh", Acosh = "acosh", Atanh = "atanh",
        Erf = "erf", Erfc = "erfc", Tgamma = "tgamma", Lgamma = "lgamma",
        Floor = "floor", Ceil = "ceil", Trunc = "trunc", Round = "round", Rint = "rint" | "nearbyint",
        Pow = "pow" | "__pow", Atan2 = "atan2", Hypot = "hypot", Fmod = "fmod", Remainder = "remainder",
        Fmin = "fmin", Fmax = "fmax", Fdim = "fdim", Copysign = "copysign", Nextafter = "nextafter",
        /// The second argument is an `int`.
        Ldexp = "ldexp" | "scalbn",
        /// Returns an `int`.
        Ilogb = "ilogb",
        Fma = "fma" | "__fmaf_rn" | "__fma_rn",
    }
}

family! {
    /// Other functions of their arguments alone.
    Intrinsic {
        /// The same bits as another type of the same size.
        Reinterpret = "__float_as_int" | "__float_as_uint" | "__int_as_float" | "__uint_as_float"
            | "__double_as_longlong" | "__longlong_as_double",
        /// Its argument, which may be unset. Setting a bit-field must read the bits around it.
        Vouch = "__builtin_vouch",
        /// `T (T, T)`, for any type of 32 or 64 bits.
        Min = "__builtin_min", Max = "__builtin_max",
        PopCount = "__popc" | "__popcll" | "__builtin_popcount" | "__builtin_popcountll",
        LeadingZeros = "__clz" | "__clzll" | "__builtin_clz" | "__builtin_clzll",
        FirstSet = "__ffs" | "__ffsll" | "__builtin_ffs",
        Reverse = "__brev" | "__brevll",
        MultiplyHigh = "__mulhi" | "__umulhi" | "__mul64hi" | "__umul64hi",
        /// `unsigned short (float or double)`, to nearest even.
        ToHalf = "__builtin_to_half", ToBfloat = "__builtin_to_bfloat",
        /// `float (unsigned short)`
        FromHalf = "__builtin_from_half", FromBfloat = "__builtin_from_bfloat",
    }
}

family! {
    /// The C library. A `FILE*` is 1 for `stdin`, 2 for `stdout` and 3 for `stderr`.
    Library {
        Printf = "printf", Fprintf = "fprintf", Sprintf = "sprintf", Snprintf = "snprintf",
        Scanf = "scanf", Fscanf = "fscanf", Sscanf = "sscanf",
        Fputc = "fputc" | "putc", Fwrite = "fwrite", Fgetc = "fgetc" | "getc", Ungetc = "ungetc", Feof = "feof",
        Malloc = "malloc", Calloc = "calloc", Realloc = "realloc", Free = "free",
        Memcpy = "memcpy" | "memmove", Memset = "memset", Memcmp = "memcmp", Strlen = "strlen",
        Strtol = "strtol" | "strtoll", Strtoul = "strtoul" | "strtoull", Strtod = "strtod" | "strtof",
        Rand = "rand", Srand = "srand",
        /// `long long ()`: a made-up time that rises with the work done.
        Nanoseconds = "__builtin_nanoseconds",
        /// `void (long long nanoseconds)`: moves that time on.
        Sleep = "__builtin_sleep",
        Exit = "exit", Abort = "abort" | "__trap",
        /// `void (const char* condition)`
        AssertFailed = "__builtin_assert_failed",
        /// `void (const char* message)`: stops as an uncaught exception does.
        Throw = "__builtin_throw",
        /// `void (const char* message)`: stops with a finding of that kind.
        Unsupported = "__builtin_unsupported",
        /// `void (const char* name, long index, long length)`: reports an index outside a container.
        OutOfBounds = "__builtin_out_of_bounds",
        /// `int (const void* start, size_t bytes)`: whether any of the bytes is unset or not there. It is no access.
        IsUnset = "__builtin_is_unset",
    }
}

family! {
    /// The CUDA runtime, with all of the arguments that its C functions take.
    Api {
        Malloc = "cudaMalloc", MallocManaged = "cudaMallocManaged", MallocHost = "cudaMallocHost" | "cudaHostAlloc",
        Free = "cudaFree", FreeHost = "cudaFreeHost",
        HostRegister = "cudaHostRegister", HostUnregister = "cudaHostUnregister",
        Memcpy = "cudaMemcpy", MemcpyAsync = "cudaMemcpyAsync",
        Memset = "cudaMemset", MemsetAsync = "cudaMemsetAsync", MemGetInfo = "cudaMemGetInfo",
        GetLastError = "cudaGetLastError", PeekAtLastError = "cudaPeekAtLastError",
        GetErrorString = "cudaGetErrorString", GetErrorName = "cudaGetErrorName",
        DeviceSynchronize = "cudaDeviceSynchronize" | "cudaThreadSynchronize", DeviceReset = "cudaDeviceReset",
        DeviceGetAttribute = "cudaDeviceGetAttribute", FuncSetAttribute = "cudaFuncSetAttribute",
        ActiveBlocks = "cudaOccupancyMaxActiveBlocksPerMultiprocessor",
        StreamCreate = "cudaStreamCreateWithFlags", StreamDestroy = "cudaStreamDestroy",
        StreamSynchronize = "cudaStreamSynchronize" | "cudaStreamQuery", StreamWaitEvent = "cudaStreamWaitEvent",
        EventCreate = "cudaEventCreateWithFlags", EventDestroy = "cudaEventDestroy", EventRecord = "cudaEventRecord",
        EventSynchronize = "cudaEventSynchronize" | "cudaEventQuery", EventElapsedTime = "cudaEventElapsedTime",
        /// `cudaError_t (cudaError_t)`: makes it the last error, and returns it.
        SetError = "__builtin_set_error",
        /// `const char* ()`
        DeviceName = "__builtin_device_name",
        /// `int (const void*)`: the `cudaMemoryType`.
        MemoryType = "__builtin_memory_type",
        /// `size_t (const void*)`: the size of a `__device__` or `__constant__` variable, or 0 for anything else.
        SymbolSize = "__builtin_symbol_size",
        /// `void* (const void*)`: the address on the device, given the host's address of such a variable.
        SymbolAddress = "__builtin_symbol_address",
    }
}

family! {
    /// `T (T* address, T value)`, or `T (T* address, T compare, T value)`.
    Atomic {
        Add = "atomicAdd", Sub = "atomicSub", Exch = "atomicExch", Min = "atomicMin", Max = "atomicMax",
        Inc = "atomicInc", Dec = "atomicDec", Cas = "atomicCAS",
        And = "atomicAnd", Or = "atomicOr", Xor = "atomicXor",
        /// On the bits of a `half` or `bfloat16`, as `unsigned short`.
        AddHalf = "__builtin_atomic_add_half", AddBfloat = "__builtin_atomic_add_bfloat",
    }
}

family! {
    /// What the lanes named by the first argument do together. A shuffle takes its width too.
    Collective {
        SyncWarp = "__syncwarp",
        Shuffle = "__shfl_sync", ShuffleUp = "__shfl_up_sync", ShuffleDown = "__shfl_down_sync",
        ShuffleXor = "__shfl_xor_sync",
        Ballot = "__ballot_sync", Any = "__any_sync", All = "__all_sync", MatchAny = "__match_any_sync",
        ReduceAdd = "__reduce_add_sync", ReduceMin = "__reduce_min_sync", ReduceMax = "__reduce_max_sync",
        ReduceAnd = "__reduce_and_sync", ReduceOr = "__reduce_or_sync", ReduceXor = "__reduce_xor_sync",
        /// `void (unsigned mask, float* d, const float* a, const float* b, const float* c)`: `d = a × b + c`
        /// for 16 × 16 matrices, of which lane `l` holds the row-major elements `8l` to `8l + 7`.
        Mma = "__builtin_mma",
        /// `unsigned (unsigned mask, const void* tile, unsigned stride_bytes)`: a `__syncwarp` that also checks a
        /// `wmma` load or store. It returns the lanes that came.
        BeginTile = "__builtin_begin_tile",
    }
}

family! {
    /// Barriers and fences.
    Control {
        SyncThreads = "__syncthreads", SyncCount = "__syncthreads_count",
        SyncAnd = "__syncthreads_and", SyncOr = "__syncthreads_or",
        Fence = "__threadfence" | "__threadfence_system", FenceBlock = "__threadfence_block",
        ActiveMask = "__activemask",
    }
}

impl Collective {
    /// The index of the argument that each lane contributes.
    pub const VALUE: usize = 1;

    pub fn is_wmma(self) -> bool {
        matches!(self, Self::Mma | Self::BeginTile)
    }

    pub fn is_shuffle(self) -> bool {
        matches!(self, Self::Shuffle | Self::ShuffleUp | Self::ShuffleDown | Self::ShuffleXor)
    }
}
