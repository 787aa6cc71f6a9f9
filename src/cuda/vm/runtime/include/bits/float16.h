// What half and bfloat16 share. Arithmetic is done in float and rounded once, which gives the exact result.
namespace __lib {
template <class Format> struct float16 {
    typedef float16 T;
    unsigned short bits;

    float16() = default;
    __both__ float16(float x) : bits(Format::encode(x)) {}
    __both__ float16(double x) : bits(Format::encode(x)) {}
    __both__ float16(int x) : bits(Format::encode((double)x)) {}
    __both__ float16(unsigned x) : bits(Format::encode((double)x)) {}
    __both__ float16(long x) : bits(Format::encode((double)x)) {}
    __both__ float16(unsigned long x) : bits(Format::encode((double)x)) {}
    __both__ float16(long long x) : bits(Format::encode((double)x)) {}
    __both__ float16(unsigned long long x) : bits(Format::encode((double)x)) {}
    __both__ float value() const { return Format::decode(bits); }
    __both__ operator float() const { return Format::decode(bits); }
    __both__ static T from_bits(unsigned short bits) {
        T number;
        number.bits = bits;
        return number;
    }

#define __ARITHMETIC(symbol, assign, name) \
    friend __both__ T operator symbol(T a, T b) { return T(a.value() symbol b.value()); } \
    friend __both__ T &operator assign(T &a, T b) { return a = T(a.value() symbol b.value()); } \
    friend __both__ T name(T a, T b) { return T(a.value() symbol b.value()); }
    __ARITHMETIC(+, +=, __hadd) __ARITHMETIC(-, -=, __hsub) __ARITHMETIC(*, *=, __hmul) __ARITHMETIC(/, /=, __hdiv)
#define __COMPARISON(symbol, name) \
    friend __both__ bool operator symbol(T a, T b) { return a.value() symbol b.value(); } \
    friend __both__ bool name(T a, T b) { return a.value() symbol b.value(); }
    __COMPARISON(==, __heq) __COMPARISON(!=, __hneu) __COMPARISON(<, __hlt) __COMPARISON(>, __hgt)
    __COMPARISON(<=, __hle) __COMPARISON(>=, __hge)
#define __FUNCTION(name) friend __device__ T h##name(T a) { return T(name##f(a.value())); }
    __FUNCTION(sqrt) __FUNCTION(rsqrt) __FUNCTION(exp) __FUNCTION(exp2) __FUNCTION(log) __FUNCTION(log2)
    __FUNCTION(sin) __FUNCTION(cos) __FUNCTION(tanh) __FUNCTION(floor) __FUNCTION(ceil) __FUNCTION(rint) __FUNCTION(trunc)
#define __SHUFFLE(name) \
    friend __device__ T name(unsigned mask, T a, int lane, int width = 32) { return from_bits(::name(mask, (int)a.bits, lane, width)); }
    __SHUFFLE(__shfl_sync) __SHUFFLE(__shfl_up_sync) __SHUFFLE(__shfl_down_sync) __SHUFFLE(__shfl_xor_sync)

    friend __both__ T operator-(T a) { return T(-a.value()); }
    friend __both__ T __hneg(T a) { return T(-a.value()); }
    friend __both__ T __habs(T a) { return T(fabsf(a.value())); }
    friend __both__ T __hmax(T a, T b) { return T(fmaxf(a.value(), b.value())); }
    friend __both__ T __hmin(T a, T b) { return T(fminf(a.value(), b.value())); }
    friend __both__ bool __hne(T a, T b) { return (a.value() < b.value()) | (a.value() > b.value()); }
    friend __both__ bool __hisnan(T a) { return isnan(a.value()); }
    friend __both__ int __hisinf(T a) { return (a.value() == INFINITY) - (a.value() == -INFINITY); }
    friend __device__ T hrcp(T a) { return T(1 / a.value()); }
    friend __device__ T __hfma(T a, T b, T c) { return T(fma((double)a.value(), (double)b.value(), (double)c.value())); }
    friend __device__ T atomicAdd(T *address, T a) { return from_bits(Format::add((unsigned short *)address, a.bits)); }
};

template <class T> struct __align__(4) float16_pair {
    typedef float16_pair P;
    T x, y;

    float16_pair() = default;
    __both__ float16_pair(T x, T y) : x(x), y(y) {}

#define __PAIRWISE(symbol, assign, name) \
    friend __both__ P operator symbol(P a, P b) { return P(a.x symbol b.x, a.y symbol b.y); } \
    friend __both__ P &operator assign(P &a, P b) { return a = a symbol b; } \
    friend __both__ P name(P a, P b) { return a symbol b; }
    __PAIRWISE(+, +=, __hadd2) __PAIRWISE(-, -=, __hsub2) __PAIRWISE(*, *=, __hmul2) __PAIRWISE(/, /=, __h2div)
#define __EACH(name, single) friend __device__ P name(P a) { return P(single(a.x), single(a.y)); }
    __EACH(__hneg2, __hneg) __EACH(__habs2, __habs) __EACH(h2sqrt, hsqrt) __EACH(h2rsqrt, hrsqrt) __EACH(h2exp, hexp)
    __EACH(h2log, hlog) __EACH(h2rcp, hrcp)
#define __SHUFFLE_PAIR(name) \
    friend __device__ P name(unsigned mask, P a, int lane, int width = 32) { \
        unsigned both = ::name(mask, a.x.bits | (unsigned)a.y.bits << 16, lane, width); \
        return P(T::from_bits(both), T::from_bits(both >> 16)); \
    }
    __SHUFFLE_PAIR(__shfl_sync) __SHUFFLE_PAIR(__shfl_up_sync) __SHUFFLE_PAIR(__shfl_down_sync) __SHUFFLE_PAIR(__shfl_xor_sync)

    friend __both__ P __hmax2(P a, P b) { return P(__hmax(a.x, b.x), __hmax(a.y, b.y)); }
    friend __both__ P __hmin2(P a, P b) { return P(__hmin(a.x, b.x), __hmin(a.y, b.y)); }
    friend __device__ P __hfma2(P a, P b, P c) { return P(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)); }
    friend __device__ P atomicAdd(P *address, P a) { return P(atomicAdd(&address->x, a.x), atomicAdd(&address->y, a.y)); }
    friend __both__ float __low2float(P a) { return a.x.value(); }
    friend __both__ float __high2float(P a) { return a.y.value(); }
};
}

#define __FLOAT16_CONVERSIONS(name, T, P) \
    __both__ inline T __float2##name(float x) { return T(x); } \
    __both__ inline T __float2##name##_rn(float x) { return T(x); } \
    __both__ inline T __double2##name(double x) { return T(x); } \
    __both__ inline T __int2##name##_rn(int x) { return T(x); } \
    __both__ inline T __uint2##name##_rn(unsigned x) { return T(x); } \
    __both__ inline float __##name##2float(T x) { return x.value(); } \
    __both__ inline int __##name##2int_rn(T x) { return rintf(x.value()); } \
    __both__ inline int __##name##2int_rz(T x) { return x.value(); } \
    __both__ inline short __##name##_as_short(T x) { return x.bits; } \
    __both__ inline unsigned short __##name##_as_ushort(T x) { return x.bits; } \
    __both__ inline T __short_as_##name(short bits) { return T::from_bits(bits); } \
    __both__ inline T __ushort_as_##name(unsigned short bits) { return T::from_bits(bits); } \
    __both__ inline P make_##name##2(T x, T y) { return P(x, y); } \
    __both__ inline P __halves2##name##2(T x, T y) { return P(x, y); } \
    __both__ inline P __##name##2##name##2(T x) { return P(x, x); } \
    __both__ inline P __float2##name##2_rn(float x) { return P(T(x), T(x)); } \
    __both__ inline P __floats2##name##2_rn(float x, float y) { return P(T(x), T(y)); } \
    __both__ inline P __float22##name##2_rn(float2 v) { return P(T(v.x), T(v.y)); } \
    __both__ inline float2 __##name##22float2(P v) { return make_float2(v.x.value(), v.y.value()); } \
    __both__ inline T __low2##name(P v) { return v.x; } \
    __both__ inline T __high2##name(P v) { return v.y; }
