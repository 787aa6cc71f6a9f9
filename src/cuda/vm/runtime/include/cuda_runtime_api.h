#include <driver_types.h>

// Errors.
cudaError_t __builtin_set_error(cudaError_t error);
cudaError_t cudaGetLastError();
cudaError_t cudaPeekAtLastError();
const char *cudaGetErrorString(cudaError_t error);
const char *cudaGetErrorName(cudaError_t error);

// Streams and events.
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamQuery(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags = 0);
inline cudaError_t cudaStreamCreate(cudaStream_t *stream) { return cudaStreamCreateWithFlags(stream, 0); }
inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int) { return cudaStreamCreateWithFlags(stream, flags); }
inline cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest) {
    if (least) *least = 0;
    if (greatest) *greatest = -5;
    return cudaSuccess;
}
typedef void (*cudaHostFn_t)(void *data);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *data);
inline cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data) {
    cudaError_t error = cudaStreamSynchronize(stream);
    if (!error) function(data);
    return error;
}
inline cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *data, unsigned) {
    callback(stream, cudaStreamSynchronize(stream), data);
    return cudaSuccess;
}
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end);
inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags = 0) { return cudaEventCreateWithFlags(event, flags); }

// Memory.
template <class T> cudaError_t cudaMalloc(T **pointer, size_t bytes);
template <class T> cudaError_t cudaMallocManaged(T **pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal);
template <class T> cudaError_t cudaMallocHost(T **pointer, size_t bytes, unsigned flags = 0);
template <class T> cudaError_t cudaHostAlloc(T **pointer, size_t bytes, unsigned flags);
cudaError_t cudaFree(void *pointer);
cudaError_t cudaFreeHost(void *pointer);
cudaError_t cudaHostRegister(void *pointer, size_t bytes, unsigned flags);
cudaError_t cudaHostUnregister(void *pointer);
cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind);
cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream = 0);
cudaError_t cudaMemset(void *to, int byte, size_t bytes);
cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream = 0);
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);

template <class T> cudaError_t cudaMallocAsync(T **pointer, size_t bytes, cudaStream_t) { return cudaMalloc(pointer, bytes); }
inline cudaError_t cudaFreeAsync(void *pointer, cudaStream_t) { return cudaFree(pointer); }
template <class T> cudaError_t cudaHostGetDevicePointer(T **device, void *host, unsigned) {
    *device = (T *)host;
    return cudaSuccess;
}
template <class T> cudaError_t cudaMallocPitch(T **pointer, size_t *pitch, size_t width, size_t height) {
    *pitch = (width + 511) / 512 * 512;
    return cudaMalloc(pointer, *pitch * height);
}
inline cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind) {
    cudaError_t error = width > to_pitch || width > from_pitch ? __builtin_set_error(cudaErrorInvalidPitchValue) : cudaSuccess;
    for (size_t row = 0; row < height && !error; row++)
        error = cudaMemcpy((char *)to + row * to_pitch, (const char *)from + row * from_pitch, width, kind);
    return error;
}
inline cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = 0) {
    cudaError_t error = width > to_pitch || width > from_pitch ? __builtin_set_error(cudaErrorInvalidPitchValue) : cudaSuccess;
    for (size_t row = 0; row < height && !error; row++)
        error = cudaMemcpyAsync((char *)to + row * to_pitch, (const char *)from + row * from_pitch, width, kind, stream);
    return error;
}
inline cudaError_t cudaMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height) {
    cudaError_t error = cudaSuccess;
    for (size_t row = 0; row < height && !error; row++) error = cudaMemset((char *)to + row * pitch, byte, width);
    return error;
}

// Managed memory has no home here, so hints change nothing. Each has its forms from before and since CUDA 13.
inline cudaError_t cudaMemPrefetchAsync(const void *, size_t, int, cudaStream_t = 0) { return cudaSuccess; }
inline cudaError_t cudaMemPrefetchAsync(const void *, size_t, cudaMemLocation, unsigned, cudaStream_t = 0) { return cudaSuccess; }
inline cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, int) { return cudaSuccess; }
inline cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, cudaMemLocation) { return cudaSuccess; }

int __builtin_memory_type(const void *pointer);
inline cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *out, const void *pointer) {
    out->type = (cudaMemoryType)__builtin_memory_type(pointer);
    out->device = out->type == cudaMemoryTypeUnregistered ? -2 : 0;
    out->devicePointer = out->type == cudaMemoryTypeUnregistered ? nullptr : (void *)pointer;
    out->hostPointer = out->type == cudaMemoryTypeDevice ? nullptr : (void *)pointer;
    return cudaSuccess;
}

// Variables in device and constant memory.
size_t __builtin_symbol_size(const void *symbol);
void *__builtin_symbol_address(const void *symbol);
template <class T> cudaError_t cudaGetSymbolAddress(void **address, const T &symbol) {
    *address = __builtin_symbol_address((void *)&symbol);
    if constexpr (__is_same(T, const void *))
        if (!__builtin_symbol_size(*address)) *address = __builtin_symbol_address(symbol);
    return __builtin_symbol_size(*address) ? cudaSuccess : __builtin_set_error(cudaErrorInvalidSymbol);
}
template <class T> cudaError_t cudaGetSymbolSize(size_t *bytes, const T &symbol) {
    void *address;
    cudaError_t error = cudaGetSymbolAddress(&address, symbol);
    if (!error) *bytes = __builtin_symbol_size(address);
    return error;
}
template <class T> cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
    void *address;
    cudaError_t error = cudaGetSymbolAddress(&address, symbol);
    return error ? error : cudaMemcpy((char *)address + offset, from, bytes, kind);
}
template <class T> cudaError_t cudaMemcpyFromSymbol(void *to, const T &symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
    void *address;
    cudaError_t error = cudaGetSymbolAddress(&address, symbol);
    return error ? error : cudaMemcpy(to, (char *)address + offset, bytes, kind);
}
template <class T> cudaError_t cudaMemcpyToSymbolAsync(const T &symbol, const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0) {
    void *address;
    cudaError_t error = cudaGetSymbolAddress(&address, symbol);
    return error ? error : cudaMemcpyAsync((char *)address + offset, from, bytes, kind, stream);
}
template <class T> cudaError_t cudaMemcpyFromSymbolAsync(void *to, const T &symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
    void *address;
    cudaError_t error = cudaGetSymbolAddress(&address, symbol);
    return error ? error : cudaMemcpyAsync(to, (char *)address + offset, bytes, kind, stream);
}

// The one device.
cudaError_t cudaDeviceSynchronize();
cudaError_t cudaThreadSynchronize();
cudaError_t cudaDeviceReset();
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device);
inline cudaError_t cudaGetDeviceCount(int *count) { *count = 1; return cudaSuccess; }
inline cudaError_t cudaGetDevice(int *device) { *device = 0; return cudaSuccess; }
inline cudaError_t cudaSetDevice(int device) { return device ? __builtin_set_error(cudaErrorInvalidDevice) : cudaSuccess; }
inline cudaError_t cudaChooseDevice(int *device, const cudaDeviceProp *) { return cudaGetDevice(device); }
inline cudaError_t cudaRuntimeGetVersion(int *version) { *version = 12080; return cudaSuccess; }
inline cudaError_t cudaDriverGetVersion(int *version) { return cudaRuntimeGetVersion(version); }
inline cudaError_t cudaSetDeviceFlags(unsigned) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetLimit(cudaLimit, size_t) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) { return cudaSuccess; }
inline cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *config) { *config = cudaSharedMemBankSizeFourByte; return cudaSuccess; }
inline cudaError_t cudaProfilerStart() { return cudaSuccess; }
inline cudaError_t cudaProfilerStop() { return cudaSuccess; }

const char *__builtin_device_name();
namespace __lib {
inline int attribute(int which) {
    int value = 0;
    cudaDeviceGetAttribute(&value, (cudaDeviceAttr)which, 0);
    return value;
}
}
inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp *out, int device) {
    using __lib::attribute;
    if (device) return __builtin_set_error(cudaErrorInvalidDevice);
    memset(out, 0, sizeof *out);
    strcpy(out->name, __builtin_device_name());
    size_t unused;
    cudaMemGetInfo(&unused, &out->totalGlobalMem);
    for (int axis = 0; axis < 3; axis++) {
        out->maxThreadsDim[axis] = attribute(cudaDevAttrMaxBlockDimX + axis);
        out->maxGridSize[axis] = attribute(cudaDevAttrMaxGridDimX + axis);
    }
    out->totalConstMem = attribute(cudaDevAttrTotalConstantMemory);
    out->memPitch = attribute(cudaDevAttrMaxPitch);
    out->textureAlignment = attribute(cudaDevAttrTextureAlignment);
    out->sharedMemPerBlock = attribute(cudaDevAttrMaxSharedMemoryPerBlock);
    out->sharedMemPerBlockOptin = attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
    out->sharedMemPerMultiprocessor = attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor);
    out->major = attribute(cudaDevAttrComputeCapabilityMajor);
    out->minor = attribute(cudaDevAttrComputeCapabilityMinor);
    out->multiProcessorCount = attribute(cudaDevAttrMultiProcessorCount);
    out->warpSize = attribute(cudaDevAttrWarpSize);
    out->regsPerBlock = attribute(cudaDevAttrMaxRegistersPerBlock);
    out->regsPerMultiprocessor = attribute(cudaDevAttrMaxRegistersPerMultiprocessor);
    out->maxThreadsPerBlock = attribute(cudaDevAttrMaxThreadsPerBlock);
    out->maxThreadsPerMultiProcessor = attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
    out->maxBlocksPerMultiProcessor = attribute(cudaDevAttrMaxBlocksPerMultiprocessor);
    out->clockRate = attribute(cudaDevAttrClockRate);
    out->memoryClockRate = attribute(cudaDevAttrMemoryClockRate);
    out->memoryBusWidth = attribute(cudaDevAttrGlobalMemoryBusWidth);
    out->l2CacheSize = attribute(cudaDevAttrL2CacheSize);
    out->deviceOverlap = attribute(cudaDevAttrGpuOverlap);
    out->concurrentKernels = attribute(cudaDevAttrConcurrentKernels);
    out->asyncEngineCount = attribute(cudaDevAttrAsyncEngineCount);
    out->canMapHostMemory = attribute(cudaDevAttrCanMapHostMemory);
    out->unifiedAddressing = attribute(cudaDevAttrUnifiedAddressing);
    out->managedMemory = attribute(cudaDevAttrManagedMemory);
    out->concurrentManagedAccess = attribute(cudaDevAttrConcurrentManagedAccess);
    out->cooperativeLaunch = attribute(cudaDevAttrCooperativeLaunch);
    out->ECCEnabled = attribute(cudaDevAttrEccEnabled);
    return cudaSuccess;
}

// Kernels.
template <class Kernel> cudaError_t cudaFuncSetAttribute(Kernel kernel, cudaFuncAttribute attribute, int value);
template <class Kernel> cudaError_t cudaFuncSetCacheConfig(Kernel, cudaFuncCache) { return cudaSuccess; }
template <class Kernel> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, Kernel kernel, int block_size, size_t shared);
template <class Kernel> cudaError_t cudaOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, Kernel kernel, size_t shared = 0, int limit = 0) {
    int most_threads = *grid_size = *block_size = 0;
    for (int size = limit > 0 && limit < 1024 ? limit : 1024; size > 0; size = (size - 1) / 32 * 32) {
        int blocks = 0;
        cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size, shared);
        if (blocks * size <= most_threads) continue;
        most_threads = blocks * size;
        *block_size = size;
        *grid_size = blocks * __lib::attribute(cudaDevAttrMultiProcessorCount);
    }
    return cudaSuccess;
}
