// C++ leaves a shift by the type's width or more undefined, but masks such as `(1u << lanes) - 1` rely on what a GPU does.
#include <cstdio>

__global__ void shift(long long *out, int first, int step) {
  int lane = threadIdx.x, count = first + step * lane;
  long long *own = out + 6 * lane;
  own[0] = (1u << count) - 1;
  own[1] = 0xf0000000u >> count;
  own[2] = (-5 - lane) >> count;
  own[3] = lane << count;
  own[4] = (lane + 1ull) << (count + 32);
  own[5] = (-5ll - lane) >> (count + 32);
}

int main() {
  long long *out;
  cudaMallocManaged(&out, 6 * 32 * sizeof(long long));
  for (int step : {0, 1})
    for (int first : {30, 32, 33}) {
      shift<<<1, 32>>>(out, first, step);
      cudaDeviceSynchronize();
      for (int i = 0; i < 6 * 3; i++) printf("%lld ", out[i]);
      printf("\n");
    }
}
