#include <assert.h>
#include <stdio.h>
template <class T> T *zeros(int n) { T *p; cudaMalloc(&p, n * sizeof(T)); cudaMemset(p, 0, n * sizeof(T)); return p; }
template <class T> T *managed(int n) { T *p; cudaMallocManaged(&p, n * sizeof(T)); memset(p, 0, n * sizeof(T)); return p; }
template <class T> T fetch(T *p) { T value; cudaMemcpy(&value, p, sizeof value, cudaMemcpyDeviceToHost); return value; }
