// One warp makes one request of each kind, in patterns that the compiler cannot see through.
// `patterns.csv` has what Nsight Compute counted for each launch.
#include <cstdio>

const int ELEMENTS = 1056, IDLE = -1;

struct Pattern { int at[32]; };

template <class T> __global__ void copy(Pattern pattern, const T *in, T *out) {
  __shared__ T staged[ELEMENTS];
  int at = pattern.at[threadIdx.x];
  if (at != IDLE) staged[at] = in[at];
  __syncthreads();
  if (at != IDLE) out[at] = staged[at];
}

char *in, *out;
unsigned long long state = 20270102;

int below(int limit) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return (state >> 33) % limit;
}

void in_every_width(Pattern pattern) {
  copy<<<1, 32>>>(pattern, (short *)in, (short *)out);
  copy<<<1, 32>>>(pattern, (float *)in, (float *)out);
  copy<<<1, 32>>>(pattern, (double *)in, (double *)out);
  copy<<<1, 32>>>(pattern, (float4 *)in, (float4 *)out);
  for (int at : pattern.at) printf("%d ", at);
  printf("\n");
}

template <class Index> void by_lane(Index index) {
  Pattern pattern;
  for (int lane = 0; lane < 32; lane++) pattern.at[lane] = index(lane);
  in_every_width(pattern);
}

// Lanes from `first` on take the element of the lane that lacks their `bit`.
void at_random(int range, int bit, int first, int idle_in_eight) {
  Pattern pattern;
  for (int lane = 0; lane < 32; lane++)
    pattern.at[lane] = lane >= first && (lane & bit) ? pattern.at[lane ^ bit] : below(range);
  for (int &at : pattern.at)
    if (below(8) < idle_in_eight) at = IDLE;
  in_every_width(pattern);
}

int main() {
  cudaMalloc(&in, ELEMENTS * sizeof(float4));
  cudaMalloc(&out, ELEMENTS * sizeof(float4));
  cudaMemset(in, 0, ELEMENTS * sizeof(float4));
  for (int stride : {0, 1, 2, 3, 4, 8, 16, 32, 33}) by_lane([=](int lane) { return lane * stride; });
  by_lane([](int lane) { return lane + 1; });
  for (int group : {2, 4, 8, 16}) {
    by_lane([=](int lane) { return lane / group; });
    by_lane([=](int lane) { return lane % group; });
    by_lane([=](int lane) { return lane < group ? lane : IDLE; });
    by_lane([=](int lane) { return lane % group == 0 ? lane : IDLE; });
  }
  by_lane([](int lane) { return lane == 0 ? 0 : IDLE; });
  for (int range : {4, 16, 64, 1024})
    for (int bit : {0, 1, 2, 4})
      for (int idle_in_eight : {0, 5}) at_random(range, bit, 0, idle_in_eight);
  for (int range : {4, 16})
    for (int bit : {1, 2})
      for (int first : {8, 16}) at_random(range, bit, first, 0);
  cudaDeviceSynchronize();
}
