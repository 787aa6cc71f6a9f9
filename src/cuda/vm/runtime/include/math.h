#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PIf 3.14159265358979323846f
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define INFINITY (__lib::infinity)
#define NAN (__lib::not_a_number)
#define HUGE_VALF INFINITY
#define HUGE_VAL ((double)INFINITY)

namespace __lib {
constexpr float infinity = 1e30f * 1e30f;
constexpr float not_a_number = infinity - infinity;
__both__ long long bits_of(double) asm("__double_as_longlong");
}

// As in <cmath>: an integer argument, or a mix of types, is taken as double.
#define __MATHS_1(name) \
    __both__ double name(double); __both__ float name(float); __both__ float name##f(float); \
    template <class T> __both__ typename __lib::only_if<__lib::is_integer<T>, double>::type name(T x) { return name((double)x); } \
    namespace std { using ::name; using ::name##f; }
#define __MATHS_2(name) \
    __both__ double name(double, double); __both__ float name(float, float); __both__ float name##f(float, float); \
    template <class A, class B> \
    __both__ typename __lib::only_if<__lib::is_number<A> && __lib::is_number<B>, double>::type name(A a, B b) { return name((double)a, (double)b); } \
    namespace std { using ::name; using ::name##f; }

__MATHS_1(sqrt) __MATHS_1(rsqrt) __MATHS_1(cbrt) __MATHS_1(fabs)
__MATHS_1(exp) __MATHS_1(exp2) __MATHS_1(exp10) __MATHS_1(expm1)
__MATHS_1(log) __MATHS_1(log2) __MATHS_1(log10) __MATHS_1(log1p)
__MATHS_1(sin) __MATHS_1(cos) __MATHS_1(tan) __MATHS_1(asin) __MATHS_1(acos) __MATHS_1(atan)
__MATHS_1(sinh) __MATHS_1(cosh) __MATHS_1(tanh) __MATHS_1(asinh) __MATHS_1(acosh) __MATHS_1(atanh)
__MATHS_1(erf) __MATHS_1(erfc) __MATHS_1(tgamma) __MATHS_1(lgamma)
__MATHS_1(floor) __MATHS_1(ceil) __MATHS_1(trunc) __MATHS_1(round) __MATHS_1(rint) __MATHS_1(nearbyint)
__MATHS_2(pow) __MATHS_2(atan2) __MATHS_2(hypot) __MATHS_2(fmod) __MATHS_2(remainder)
__MATHS_2(fmin) __MATHS_2(fmax) __MATHS_2(fdim) __MATHS_2(copysign) __MATHS_2(nextafter)

__both__ double fma(double, double, double);
__both__ float fma(float, float, float);
__both__ float fmaf(float, float, float);
__both__ double ldexp(double, int);
__both__ float ldexp(float, int);
__both__ float ldexpf(float, int);
__both__ double scalbn(double, int);
__both__ float scalbnf(float, int);
__both__ int ilogb(double);
__both__ int ilogbf(float);

__both__ inline bool isnan(double x) { return x != x; }
__both__ inline bool isinf(double x) { return fabs(x) == INFINITY; }
__both__ inline bool isfinite(double x) { return fabs(x) < INFINITY; }
__both__ inline bool signbit(double x) { return __lib::bits_of(x) < 0; }
__both__ inline double nan(const char *) { return NAN; }
__both__ inline float nanf(const char *) { return NAN; }

__both__ inline long lround(double x) { return round(x); }
__both__ inline long lroundf(float x) { return round(x); }
__both__ inline long long llround(double x) { return round(x); }
__both__ inline long lrint(double x) { return rint(x); }
__both__ inline long lrintf(float x) { return rint(x); }
__both__ inline long long llrint(double x) { return rint(x); }
__both__ inline long long llrintf(float x) { return rint(x); }
__both__ inline long long llroundf(float x) { return round(x); }
template <class T> __both__ T modf(double x, T *whole) { return x - (*whole = trunc(x)); }
__both__ inline float modff(float x, float *whole) { return modf(x, whole); }
__both__ inline double frexp(double x, int *exponent) {
    *exponent = x == 0 || !isfinite(x) ? 0 : ilogb(x) + 1;
    return ldexp(x, -*exponent);
}
__both__ inline float frexpf(float x, int *exponent) { return frexp(x, exponent); }

__both__ inline void sincos(double x, double *sine, double *cosine) { *sine = sin(x), *cosine = cos(x); }
__both__ inline void sincosf(float x, float *sine, float *cosine) { *sine = sin(x), *cosine = cos(x); }
__both__ inline void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
__both__ inline double sinpi(double x) { return x == rint(x) ? copysign(0.0, x) : sin(M_PI * remainder(x, 2.0)); }
__both__ inline double cospi(double x) { return sinpi(0.5 - fabs(remainder(x, 2.0))); }
__both__ inline float sinpif(float x) { return sinpi(x); }
__both__ inline float cospif(float x) { return cospi(x); }
__both__ inline void sincospi(double x, double *sine, double *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
__both__ inline void sincospif(float x, float *sine, float *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
__both__ inline void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); }
__both__ inline double rcbrt(double x) { return 1 / cbrt(x); }
__both__ inline float rcbrtf(float x) { return rcbrt(x); }
__both__ inline double logb(double x) { return x == 0 ? -INFINITY : isfinite(x) ? ilogb(x) : fabs(x); }
__both__ inline float logbf(float x) { return logb(x); }
__both__ inline double normcdf(double x) { return 0.5 * erfc(-x * M_SQRT1_2); }
__both__ inline float normcdff(float x) { return normcdf(x); }
__device__ inline float norm3df(float x, float y, float z) { return hypot(hypot((double)x, (double)y), (double)z); }
__device__ inline double norm3d(double x, double y, double z) { return hypot(hypot(x, y), z); }
__device__ inline double norm4d(double x, double y, double z, double w) { return hypot(hypot(x, y), hypot(z, w)); }
__device__ inline float norm4df(float x, float y, float z, float w) { return norm4d(x, y, z, w); }
__device__ inline double rhypot(double x, double y) { return 1 / hypot(x, y); }
__device__ inline float rhypotf(float x, float y) { return rhypot(x, y); }
__device__ inline double rnorm3d(double x, double y, double z) { return 1 / norm3d(x, y, z); }
__device__ inline float rnorm3df(float x, float y, float z) { return rnorm3d(x, y, z); }
__device__ inline double rnorm4d(double x, double y, double z, double w) { return 1 / norm4d(x, y, z, w); }
__device__ inline float rnorm4df(float x, float y, float z, float w) { return rnorm4d(x, y, z, w); }
__device__ inline float fdividef(float a, float b) { return a / b; }

// CUDA's own min and max take two numbers of one width, or two floating-point numbers.
#define __EXTREME_OF(name, T, U, native) \
    __both__ T name(T, T) asm(native); __both__ U name(U, U) asm(native); \
    __both__ inline U name(T a, U b) { return name((U)a, b); } __both__ inline U name(U a, T b) { return name(a, (U)b); }
#define __EXTREME(name, of_integers, of_reals) \
    __EXTREME_OF(name, int, unsigned, of_integers) __EXTREME_OF(name, long, unsigned long, of_integers) \
    __EXTREME_OF(name, long long, unsigned long long, of_integers) __EXTREME_OF(name, float, double, of_reals) \
    __both__ unsigned u##name(unsigned, unsigned) asm(of_integers); \
    __both__ long long ll##name(long long, long long) asm(of_integers);
__EXTREME(min, "__builtin_min", "fmin")
__EXTREME(max, "__builtin_max", "fmax")

namespace std {
using ::fma; using ::fmaf; using ::ldexp; using ::scalbn; using ::ilogb; using ::isnan; using ::isinf;
using ::isfinite; using ::signbit; using ::nan; using ::nanf; using ::lround; using ::llround; using ::lrint;
using ::modf; using ::frexp; using ::ldexpf; using ::frexpf; using ::modff; using ::lroundf; using ::lrintf;
using ::logb; using ::logbf;
}
