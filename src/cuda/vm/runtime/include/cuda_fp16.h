#include <bits/float16.h>

namespace __lib {
__both__ unsigned short __builtin_to_half(float);
__both__ unsigned short __builtin_to_half(double);
__both__ float __builtin_from_half(unsigned short);
__device__ unsigned short __builtin_atomic_add_half(unsigned short *, unsigned short);

struct half_format {
    template <class Real> __both__ static unsigned short encode(Real x) { return __builtin_to_half(x); }
    __both__ static float decode(unsigned short bits) { return __builtin_from_half(bits); }
    __device__ static unsigned short add(unsigned short *to, unsigned short bits) { return __builtin_atomic_add_half(to, bits); }
};
}

typedef __lib::float16<__lib::half_format> __half, half;
typedef __lib::float16_pair<__half> __half2, half2;
__FLOAT16_CONVERSIONS(half, __half, __half2)
