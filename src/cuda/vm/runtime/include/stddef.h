#include <bits/builtins.h>

typedef unsigned long size_t;
typedef long ptrdiff_t;
#define NULL 0L
#define offsetof(type, member) ((size_t) & ((type *)0)->member)

namespace std {
using ::ptrdiff_t;
using ::size_t;
typedef decltype(nullptr) nullptr_t;
}
