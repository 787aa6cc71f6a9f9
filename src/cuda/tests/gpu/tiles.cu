// Each launch multiplies two tiles in another layout. `tiles.csv` has what Nsight Compute counted for each.
#include <cstdio>
#include <cuda_fp16.h>
#include <mma.h>
using namespace nvcuda::wmma;

const int STRIDE = 48, SIZE = 16 * STRIDE;

template <class A, class B, layout_t C> __global__ void multiply(const half *a, const half *b, const float *c, float *d) {
  fragment<matrix_a, 16, 16, 16, half, A> left;
  fragment<matrix_b, 16, 16, 16, half, B> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  load_matrix_sync(left, a, STRIDE);
  load_matrix_sync(right, b, STRIDE);
  load_matrix_sync(sum, c, STRIDE, C);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(d, sum, STRIDE, C);
}

template <class T> T *filled(int period) {
  T *array;
  cudaMallocManaged(&array, SIZE * sizeof(T));
  for (int i = 0; i < SIZE; i++) array[i] = (float)(i % period);
  return array;
}

template <class A, class B, layout_t C> void show() {
  float *d = filled<float>(1);
  multiply<A, B, C><<<1, 32>>>(filled<half>(7), filled<half>(11), filled<float>(5), d);
  cudaDeviceSynchronize();
  double weighted = 0;
  for (int i = 0; i < SIZE; i++) weighted += (double)d[i] * i;
  printf("%g %g %.0f\n", d[1], d[STRIDE], weighted);
}

int main() {
  show<row_major, row_major, mem_row_major>();
  show<row_major, col_major, mem_row_major>();
  show<col_major, row_major, mem_row_major>();
  show<col_major, col_major, mem_col_major>();
}
