#include <cuda_fp16.h>

namespace __lib {
__both__ unsigned short __builtin_to_bfloat(float);
__both__ unsigned short __builtin_to_bfloat(double);
__both__ float __builtin_from_bfloat(unsigned short);
__device__ unsigned short __builtin_atomic_add_bfloat(unsigned short *, unsigned short);

struct bfloat_format {
    template <class Real> __both__ static unsigned short encode(Real x) { return __builtin_to_bfloat(x); }
    __both__ static float decode(unsigned short bits) { return __builtin_from_bfloat(bits); }
    __device__ static unsigned short add(unsigned short *to, unsigned short bits) { return __builtin_atomic_add_bfloat(to, bits); }
};
}

typedef __lib::float16<__lib::bfloat_format> __nv_bfloat16, nv_bfloat16;
typedef __lib::float16_pair<__nv_bfloat16> __nv_bfloat162, nv_bfloat162;
__FLOAT16_CONVERSIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)
