#define __ATOMIC(name, T) \
    __device__ T name(T *, T); __device__ T name##_block(T *, T) asm(#name); __device__ T name##_system(T *, T) asm(#name);
#define __ATOMIC_ON_INTEGERS(name) __ATOMIC(name, int) __ATOMIC(name, unsigned) __ATOMIC(name, unsigned long long)
#define __ATOMIC_CAS(T) \
    __device__ T atomicCAS(T *, T, T); __device__ T atomicCAS_block(T *, T, T) asm("atomicCAS"); \
    __device__ T atomicCAS_system(T *, T, T) asm("atomicCAS");

__ATOMIC_ON_INTEGERS(atomicAdd) __ATOMIC(atomicAdd, float) __ATOMIC(atomicAdd, double)
__ATOMIC(atomicSub, int) __ATOMIC(atomicSub, unsigned)
__ATOMIC_ON_INTEGERS(atomicExch) __ATOMIC(atomicExch, float)
__ATOMIC_ON_INTEGERS(atomicMin) __ATOMIC(atomicMin, long long)
__ATOMIC_ON_INTEGERS(atomicMax) __ATOMIC(atomicMax, long long)
__ATOMIC_ON_INTEGERS(atomicAnd) __ATOMIC(atomicAnd, long long)
__ATOMIC_ON_INTEGERS(atomicOr) __ATOMIC(atomicOr, long long)
__ATOMIC_ON_INTEGERS(atomicXor) __ATOMIC(atomicXor, long long)
__ATOMIC(atomicInc, unsigned) __ATOMIC(atomicDec, unsigned)
__ATOMIC_CAS(int) __ATOMIC_CAS(unsigned) __ATOMIC_CAS(unsigned long long) __ATOMIC_CAS(unsigned short)
