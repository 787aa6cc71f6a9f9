// Included before every program, with what nvcc's own header brings in.
#include <stddef.h>
#include <limits.h>
#include <stdlib.h>
#include <stdio.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
#include <math.h>
#include <vector_types.h>
#include <cuda_runtime_api.h>
#include <device_functions.h>
#include <device_atomic_functions.h>
#include <utility>
#include <limits>

#define assert(...) ((__VA_ARGS__) ? (void)0 : __builtin_assert_failed(#__VA_ARGS__))

#define CUDART_VERSION 12080
#define CUDA_VERSION 12080
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8

inline void __uncaught(const char *type, const char *what) {
    char message[512];
    snprintf(message, sizeof message, what ? "%s: %s" : "%s", type, what);
    __builtin_throw(message);
}
