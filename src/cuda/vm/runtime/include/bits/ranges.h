// The algorithms that come with any container, as they do in libstdc++.
#include <iterator>
#include <stdexcept>
#include <stdint.h>

namespace std {
template <class In, class Out> Out copy(In first, In last, Out out) {
    for (; first != last; ++first, ++out) *out = *first;
    return out;
}
template <class In, class Out> Out copy_backward(In first, In last, Out end) {
    while (last != first) *--end = *--last;
    return end;
}
template <class Out, class T> void fill(Out first, Out last, T value) {
    for (; first != last; ++first) *first = value;
}
template <class Out, class Count, class T> Out fill_n(Out out, Count count, T value) {
    for (; count > 0; --count, ++out) *out = value;
    return out;
}
template <class A, class B> bool equal(A first, A last, B other) {
    for (; first != last; ++first, ++other)
        if (!(*first == *other)) return false;
    return true;
}
template <class A, class B, class Same> bool equal(A first, A last, B other, Same same) {
    if constexpr (__is_same(B, Same)) {
        return std::distance(first, last) == std::distance(other, same) && std::equal(first, last, other);
    } else {
        for (; first != last; ++first, ++other)
            if (!same(*first, *other)) return false;
        return true;
    }
}
template <class A, class B> bool lexicographical_compare(A a, A a_end, B b, B b_end) {
    for (; a != a_end && b != b_end; ++a, ++b)
        if (*a < *b || *b < *a) return *a < *b;
    return b != b_end;
}

#define __FUNCTOR(name, Result, symbol) \
    template <class T = void> struct name { Result operator()(const T &a, const T &b) const { return a symbol b; } }; \
    template <> struct name<void> { template <class A, class B> auto operator()(const A &a, const B &b) const { return a symbol b; } };
__FUNCTOR(less, bool, <) __FUNCTOR(greater, bool, >) __FUNCTOR(equal_to, bool, ==)
__FUNCTOR(plus, T, +) __FUNCTOR(minus, T, -) __FUNCTOR(multiplies, T, *) __FUNCTOR(divides, T, /)
}
