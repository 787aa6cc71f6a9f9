#define __COMPLEX(name, f, T) \
    typedef T##2 name; \
    __both__ inline name make_##name(T real, T imaginary) { return {real, imaginary}; } \
    __both__ inline T cuCreal##f(name a) { return a.x; } \
    __both__ inline T cuCimag##f(name a) { return a.y; } \
    __both__ inline T cuCabs##f(name a) { return hypot(a.x, a.y); } \
    __both__ inline name cuConj##f(name a) { return {a.x, -a.y}; } \
    __both__ inline name cuCadd##f(name a, name b) { return {a.x + b.x, a.y + b.y}; } \
    __both__ inline name cuCsub##f(name a, name b) { return {a.x - b.x, a.y - b.y}; } \
    __both__ inline name cuCmul##f(name a, name b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; } \
    __both__ inline name cuCdiv##f(name a, name b) { \
        T norm = b.x * b.x + b.y * b.y; \
        return {(a.x * b.x + a.y * b.y) / norm, (a.y * b.x - a.x * b.y) / norm}; \
    }
__COMPLEX(cuFloatComplex, f, float)
__COMPLEX(cuDoubleComplex, , double)
typedef cuFloatComplex cuComplex;
__both__ inline cuComplex make_cuComplex(float real, float imaginary) { return {real, imaginary}; }
