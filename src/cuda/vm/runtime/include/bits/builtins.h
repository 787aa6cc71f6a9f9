// What the machine provides for the other headers. code/builtin.rs describes each.
#define __both__ __host__ __device__

__both__ long long __builtin_nanoseconds();
__both__ void __builtin_sleep(long long nanoseconds);
__both__ void __builtin_assert_failed(const char *condition);
__both__ void __builtin_unsupported(const char *message);
__both__ void __builtin_out_of_bounds(const char *name, long index, long length);
int __builtin_is_unset(const void *start, unsigned long bytes);
void __builtin_throw(const char *message);
__both__ int __builtin_popcount(unsigned);
__both__ int __builtin_popcountll(unsigned long long);
__both__ int __builtin_clz(unsigned);
__both__ int __builtin_clzll(unsigned long long);
__both__ int __builtin_ffs(int);
__both__ inline int __builtin_ctz(unsigned x) { return __builtin_ffs(x) - 1; }
__both__ inline int __builtin_ctzll(unsigned long long x) { return __builtin_popcountll((x & -x) - 1); }
__both__ inline void __builtin_assume(bool) {}
__both__ inline long __builtin_expect(long value, long) { return value; }

namespace __lib {
template <bool Condition, class T> struct only_if {};
template <class T> struct only_if<true, T> { typedef T type; };

template <class T> constexpr bool is_integer =
    __is_same(T, int) || __is_same(T, unsigned) || __is_same(T, long) || __is_same(T, unsigned long) ||
    __is_same(T, long long) || __is_same(T, unsigned long long) || __is_same(T, short) ||
    __is_same(T, unsigned short) || __is_same(T, char) || __is_same(T, signed char) ||
    __is_same(T, unsigned char) || __is_same(T, bool);
template <class T> constexpr bool is_real = __is_same(T, float) || __is_same(T, double);
template <class T> constexpr bool is_number = is_real<T> || is_integer<T>;
}
