namespace __lib {
__device__ inline unsigned block_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
__device__ inline unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline unsigned tile_mask(unsigned size) { return 0xffffffff >> (32 - size) << (block_rank() % 32 / size * size); }
}

namespace cooperative_groups {
/// A whole block if `mask` is 0, and otherwise those lanes of a warp.
struct thread_group {
    unsigned mask;
    __device__ explicit thread_group(unsigned mask) : mask(mask) {}
    __device__ void sync() const { mask ? __syncwarp(mask) : __syncthreads(); }
    __device__ unsigned size() const { return mask ? __popc(mask) : __lib::block_size(); }
    __device__ unsigned num_threads() const { return size(); }
    __device__ unsigned thread_rank() const {
        return mask ? __popc(mask & ((1u << __lib::block_rank() % 32) - 1)) : __lib::block_rank();
    }
};

struct thread_block : thread_group {
    __device__ thread_block() : thread_group(0) {}
    __device__ void sync() const { __syncthreads(); }
    __device__ unsigned size() const { return __lib::block_size(); }
    __device__ unsigned thread_rank() const { return __lib::block_rank(); }
    __device__ dim3 group_index() const { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    __device__ dim3 thread_index() const { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
    __device__ dim3 group_dim() const { return blockDim; }
    __device__ dim3 dim_threads() const { return blockDim; }
};
__device__ inline thread_block this_thread_block() { return thread_block(); }

template <unsigned Size, class Parent = void> struct thread_block_tile : thread_group {
    static_assert(Size <= 32, "unsupported: A tile here has at most 32 threads.");
    static_assert(Size > 0 && (Size & (Size - 1)) == 0, "The size of a tile must be a power of two.");
    unsigned parent_size;
    __device__ explicit thread_block_tile(unsigned parent_size) : thread_group(__lib::tile_mask(Size)), parent_size(parent_size) {}
    __device__ void sync() const { __syncwarp(mask); }
    __device__ static constexpr unsigned size() { return Size; }
    __device__ static constexpr unsigned num_threads() { return Size; }
    __device__ unsigned thread_rank() const { return __lib::block_rank() % Size; }
    __device__ unsigned meta_group_rank() const { return __lib::block_rank() % parent_size / Size; }
    __device__ unsigned meta_group_size() const { return (parent_size + Size - 1) / Size; }
    template <class T> __device__ T shfl(T value, int rank) const { return __shfl_sync(mask, value, rank, Size); }
    template <class T> __device__ T shfl_up(T value, unsigned delta) const { return __shfl_up_sync(mask, value, delta, Size); }
    template <class T> __device__ T shfl_down(T value, unsigned delta) const { return __shfl_down_sync(mask, value, delta, Size); }
    template <class T> __device__ T shfl_xor(T value, unsigned flip) const { return __shfl_xor_sync(mask, value, flip, Size); }
    __device__ int any(int vote) const { return __any_sync(mask, vote); }
    __device__ int all(int vote) const { return __all_sync(mask, vote); }
    __device__ unsigned ballot(int vote) const { return __ballot_sync(mask, vote) >> (__ffs(mask) - 1); }
    template <class T> __device__ unsigned match_any(T value) const { return __match_any_sync(mask, value) >> (__ffs(mask) - 1); }
};
template <unsigned Size, class Group> __device__ thread_block_tile<Size> tiled_partition(const Group &parent) {
    return thread_block_tile<Size>(parent.size());
}
__device__ inline thread_group tiled_partition(const thread_group &, unsigned size) { return thread_group(__lib::tile_mask(size)); }

struct coalesced_group : thread_group {
    __device__ coalesced_group() : thread_group(__activemask()) {}
    template <class T> __device__ T shfl(T value, int rank) const {
        unsigned later = mask;
        for (int i = 0; i < rank; i++) later &= later - 1;
        return __shfl_sync(mask, value, __ffs(later) - 1);
    }
    __device__ int any(int vote) const { return __any_sync(mask, vote); }
    __device__ int all(int vote) const { return __all_sync(mask, vote); }
};
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(); }

struct grid_group {
    __device__ unsigned long long num_blocks() const { return (unsigned long long)gridDim.x * gridDim.y * gridDim.z; }
    __device__ unsigned long long block_rank() const { return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
    __device__ unsigned long long size() const { return num_blocks() * __lib::block_size(); }
    __device__ unsigned long long num_threads() const { return size(); }
    __device__ unsigned long long thread_rank() const { return block_rank() * __lib::block_size() + __lib::block_rank(); }
    __device__ void sync() const {
        __builtin_unsupported("A barrier across the whole grid is not supported here. End the kernel at this point, and launch another.");
    }
};
__device__ inline grid_group this_grid() { return grid_group(); }

template <class Group> __device__ void sync(const Group &group) { group.sync(); }
template <class Group> __device__ void synchronize(const Group &group) { group.sync(); }

template <class T> struct plus { __device__ T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { __device__ T operator()(T a, T b) const { return b < a ? b : a; } };
template <class T> struct greater { __device__ T operator()(T a, T b) const { return a < b ? b : a; } };
template <class T> struct bit_and { __device__ T operator()(T a, T b) const { return a & b; } };
template <class T> struct bit_or { __device__ T operator()(T a, T b) const { return a | b; } };
template <class T> struct bit_xor { __device__ T operator()(T a, T b) const { return a ^ b; } };

template <class Tile, class T, class Combine> __device__ T reduce(const Tile &tile, T value, Combine combine) {
    for (unsigned flip = tile.size() / 2; flip > 0; flip /= 2) value = combine(value, tile.shfl_xor(value, flip));
    return value;
}
template <class Tile, class T, class Combine> __device__ T inclusive_scan(const Tile &tile, T value, Combine combine) {
    for (unsigned delta = 1; delta < tile.size(); delta *= 2) {
        T earlier = tile.shfl_up(value, delta);
        if (tile.thread_rank() >= delta) value = combine(earlier, value);
    }
    return value;
}
template <class Tile, class T, class Combine> __device__ T exclusive_scan(const Tile &tile, T value, Combine combine) {
    T earlier = tile.shfl_up(inclusive_scan(tile, value, combine), 1);
    return tile.thread_rank() ? earlier : T();
}
template <class Tile, class T> __device__ T inclusive_scan(const Tile &tile, T value) { return inclusive_scan(tile, value, plus<T>()); }
template <class Tile, class T> __device__ T exclusive_scan(const Tile &tile, T value) { return exclusive_scan(tile, value, plus<T>()); }
}
