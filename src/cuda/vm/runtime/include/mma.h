#include <cuda_bf16.h>

namespace __lib {
__device__ void __builtin_mma(unsigned mask, float *d, const float *a, const float *b, const float *c, unsigned turned);
__device__ unsigned __builtin_begin_tile(unsigned mask, const void *tile, unsigned stride_bytes);

/// Where the lane's element `i` lies. Four lanes share a row, and each holds pairs of neighbors, as on a GPU.
__device__ inline unsigned tile_offset(int i, unsigned row_stride, unsigned column_stride) {
    unsigned lane = ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % 32;
    return (lane / 4 + i / 2 % 2 * 8) * row_stride + (lane % 4 * 2 + i / 4 * 8 + i % 2) * column_stride;
}

template <class T> struct __align__(2 * sizeof(T)) neighbors { T first, second; };
}

namespace nvcuda {
namespace wmma {
struct matrix_a {};
struct matrix_b {};
struct accumulator {};
struct row_major {};
struct col_major {};
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32 {};
}

template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
    static_assert(M == 16 && N == 16 && K == 16, "unsupported: wmma works here only on tiles of 16 x 16 x 16.");
    static_assert(!__lib::is_integer<T>, "unsupported: wmma works here only on half, bfloat16 and float.");
    typedef T element_type;
    static constexpr int num_elements = 8;
    /// An operand in columns is held as it lies in memory, and turned when it is multiplied.
    static constexpr unsigned __is_turned = __is_same(Layout, col_major);
    T x[8];
};

template <class Fragment, class Value> __device__ void fill_fragment(Fragment &tile, Value value) {
    for (int i = 0; i < 8; i++) tile.x[i] = value;
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout> &tile, const T *from, unsigned stride, layout_t layout = mem_row_major) {
    unsigned lanes = __lib::__builtin_begin_tile(0xffffffff, from, stride * sizeof(T));
    if (layout == mem_col_major)
        for (int i = 0; i < 8; i++) tile.x[i] = from[__lib::tile_offset(i, 1, stride)];
    else
        for (int i = 0; i < 8; i += 2) {
            __lib::neighbors<T> pair = *(const __lib::neighbors<T> *)(from + __lib::tile_offset(i, stride, 1));
            tile.x[i] = pair.first, tile.x[i + 1] = pair.second;
        }
    __syncwarp(lanes);
}

template <int M, int N, int K, class T>
__device__ void store_matrix_sync(T *to, const fragment<accumulator, M, N, K, T, void> &tile, unsigned stride, layout_t layout) {
    unsigned lanes = __lib::__builtin_begin_tile(0xffffffff, to, stride * sizeof(T));
    if (layout == mem_col_major)
        for (int i = 0; i < 8; i++) to[__lib::tile_offset(i, 1, stride)] = tile.x[i];
    else
        for (int i = 0; i < 8; i += 2) {
            __lib::neighbors<T> pair = {tile.x[i], tile.x[i + 1]};
            *(__lib::neighbors<T> *)(to + __lib::tile_offset(i, stride, 1)) = pair;
        }
    __syncwarp(lanes);
}

template <class D, class A, class B, class C> __device__ void mma_sync(D &d, const A &a, const B &b, const C &c, bool = false) {
    float left[8], right[8], addend[8], sum[8];
    for (int i = 0; i < 8; i++) left[i] = a.x[i], right[i] = b.x[i], addend[i] = c.x[i];
    __lib::__builtin_mma(0xffffffff, sum, left, right, addend, A::__is_turned + 2 * B::__is_turned);
    for (int i = 0; i < 8; i++) d.x[i] = sum[i];
}
}
}
