#include <string.h>
#include <sys/types.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647

__both__ void *malloc(size_t size);
__both__ void free(void *memory);
void *calloc(size_t count, size_t size);
void *realloc(void *memory, size_t size);
inline void *aligned_alloc(size_t, size_t size) { return malloc(size); }
inline int posix_memalign(void **memory, size_t, size_t size) { return (*memory = malloc(size)) ? 0 : 12; }

void exit(int code);
void abort();
inline char *getenv(const char *) { return nullptr; }
inline int system(const char *) {
    __builtin_unsupported("`system` cannot start other programs here. Remove the call.");
    return -1;
}

long strtol(const char *text, char **end, int base);
long long strtoll(const char *text, char **end, int base);
unsigned long strtoul(const char *text, char **end, int base);
unsigned long long strtoull(const char *text, char **end, int base);
double strtod(const char *text, char **end);
float strtof(const char *text, char **end);
inline int atoi(const char *text) { return strtol(text, nullptr, 10); }
inline long atol(const char *text) { return strtol(text, nullptr, 10); }
inline long long atoll(const char *text) { return strtoll(text, nullptr, 10); }
inline double atof(const char *text) { return strtod(text, nullptr); }

int rand();
void srand(unsigned seed);
inline long random() { return rand(); }
inline void srandom(unsigned seed) { srand(seed); }

namespace __lib {
inline unsigned long &rand48_state() {
    static unsigned long state = 0;
    return state;
}
inline unsigned long rand48() { return rand48_state() = (rand48_state() * 0x5DEECE66D + 11) & 0xFFFFFFFFFFFF; }
}
inline void srand48(long seed) { __lib::rand48_state() = (unsigned long)(unsigned)seed << 16 | 0x330E; }
inline double drand48() { return __lib::rand48() / 281474976710656.0; }
inline long lrand48() { return __lib::rand48() >> 17; }

namespace __lib {
__both__ int larger(int, int) asm("__builtin_max");
__both__ long larger(long, long) asm("__builtin_max");
}
__both__ inline int abs(int x) { return __lib::larger(x, -x); }
__both__ inline long abs(long x) { return __lib::larger(x, -x); }
__both__ inline long long abs(long long x) { return abs((long)x); }
__both__ float abs(float) asm("fabs");
__both__ double abs(double) asm("fabs");
__both__ inline long labs(long x) { return abs(x); }
__both__ inline long long llabs(long long x) { return abs(x); }

struct div_t { int quot, rem; };
inline div_t div(int a, int b) { return {a / b, a % b}; }

// A merge sort, so that equal elements keep their order, as they do in glibc.
inline void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    if (count < 2) return;
    char *left = (char *)base, *middle = left + count / 2 * size, *right = middle, *end = left + count * size;
    qsort(left, count / 2, size, compare);
    qsort(right, count - count / 2, size, compare);
    char *merged = (char *)malloc(count * size), *out = merged;
    for (; left < middle; out += size) {
        if (right < end && compare(left, right) > 0) memcpy(out, right, size), right += size;
        else memcpy(out, left, size), left += size;
    }
    memcpy(base, merged, out - merged);
    free(merged);
}

namespace std {
using ::malloc; using ::calloc; using ::realloc; using ::free; using ::aligned_alloc; using ::exit; using ::abort;
using ::getenv; using ::system; using ::atoi; using ::atol; using ::atoll; using ::atof; using ::strtol;
using ::strtoll; using ::strtoul; using ::strtoull; using ::strtod; using ::strtof; using ::rand; using ::srand;
using ::abs; using ::labs; using ::llabs; using ::div; using ::qsort;
}
