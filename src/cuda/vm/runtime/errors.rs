//! The runtime's error codes, with its own names and words for them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CudaError(pub u32);

macro_rules! errors {
    ($($($constant:ident)? = $code:literal $name:literal $text:literal,)*) => {
        impl CudaError {
            $($(pub const $constant: Self = Self($code);)?)*

            fn words(self) -> (&'static str, &'static str) {
                match self.0 {
                    $($code => ($name, $text),)*
                    _ => ("unrecognized error code", "unrecognized error code"),
                }
            }
        }
    };
}

errors! {
    SUCCESS = 0 "cudaSuccess" "no error",
    INVALID_VALUE = 1 "cudaErrorInvalidValue" "invalid argument",
    MEMORY_ALLOCATION = 2 "cudaErrorMemoryAllocation" "out of memory",
    = 3 "cudaErrorInitializationError" "initialization error",
    INVALID_CONFIGURATION = 9 "cudaErrorInvalidConfiguration" "invalid configuration argument",
    = 12 "cudaErrorInvalidPitchValue" "invalid pitch argument",
    INVALID_SYMBOL = 13 "cudaErrorInvalidSymbol" "invalid device symbol",
    = 16 "cudaErrorInvalidHostPointer" "invalid host pointer",
    = 17 "cudaErrorInvalidDevicePointer" "invalid device pointer",
    INVALID_MEMCPY_DIRECTION = 21 "cudaErrorInvalidMemcpyDirection" "invalid copy direction for memcpy",
    = 35 "cudaErrorInsufficientDriver" "CUDA driver version is insufficient for CUDA runtime version",
    INVALID_DEVICE_FUNCTION = 98 "cudaErrorInvalidDeviceFunction" "invalid device function",
    = 100 "cudaErrorNoDevice" "no CUDA-capable device is detected",
    INVALID_DEVICE = 101 "cudaErrorInvalidDevice" "invalid device ordinal",
    INVALID_RESOURCE_HANDLE = 400 "cudaErrorInvalidResourceHandle" "invalid resource handle",
    = 600 "cudaErrorNotReady" "device not ready",
    ILLEGAL_ADDRESS = 700 "cudaErrorIllegalAddress" "an illegal memory access was encountered",
    = 701 "cudaErrorLaunchOutOfResources" "too many resources requested for launch",
    = 702 "cudaErrorLaunchTimeout" "the launch timed out and was terminated",
    ASSERT = 710 "cudaErrorAssert" "device-side assert triggered",
    MISALIGNED_ADDRESS = 716 "cudaErrorMisalignedAddress" "misaligned address",
    LAUNCH_FAILURE = 719 "cudaErrorLaunchFailure" "unspecified launch failure",
    = 801 "cudaErrorNotSupported" "operation not supported",
    = 999 "cudaErrorUnknown" "unknown error",
}

impl CudaError {
    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn text(self) -> &'static str {
        self.words().1
    }
}
