__both__ void *memcpy(void *to, const void *from, size_t size);
__both__ void *memset(void *to, int byte, size_t size);
void *memmove(void *to, const void *from, size_t size);
int memcmp(const void *a, const void *b, size_t size);
size_t strlen(const char *text);

inline int strncmp(const char *a, const char *b, size_t limit) {
    for (size_t i = 0; i < limit; i++)
        if (a[i] != b[i] || !a[i]) return (unsigned char)a[i] - (unsigned char)b[i];
    return 0;
}
inline int strcmp(const char *a, const char *b) { return strncmp(a, b, -1); }
inline size_t strnlen(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) length++;
    return length;
}
inline char *strcpy(char *to, const char *from) { return (char *)memcpy(to, from, strlen(from) + 1); }
inline char *strncpy(char *to, const char *from, size_t size) {
    memset(to, 0, size);
    return (char *)memcpy(to, from, strnlen(from, size));
}
inline char *strncat(char *to, const char *from, size_t limit) {
    size_t end = strlen(to), length = strnlen(from, limit);
    memcpy(to + end, from, length);
    to[end + length] = 0;
    return to;
}
inline char *strcat(char *to, const char *from) { return strncat(to, from, strlen(from)); }

namespace __lib {
void *allocate(size_t size) asm("malloc");
}
inline char *strdup(const char *text) { return strcpy((char *)__lib::allocate(strlen(text) + 1), text); }

inline char *strchr(const char *text, int c) {
    for (; *text != (char)c; text++)
        if (!*text) return nullptr;
    return (char *)text;
}
inline char *strrchr(const char *text, int c) {
    for (long i = strlen(text); i >= 0; i--)
        if (text[i] == (char)c) return (char *)text + i;
    return nullptr;
}
inline char *strstr(const char *text, const char *part) {
    for (size_t length = strlen(part); strncmp(text, part, length); text++)
        if (!*text) return nullptr;
    return (char *)text;
}
inline size_t strspn(const char *text, const char *wanted) {
    size_t length = 0;
    while (text[length] && strchr(wanted, text[length])) length++;
    return length;
}
inline size_t strcspn(const char *text, const char *unwanted) {
    size_t length = 0;
    while (!strchr(unwanted, text[length])) length++;
    return length;
}
inline char *strtok(char *text, const char *separators) {
    static char *rest;
    if (text) rest = text;
    char *token = rest + strspn(rest, separators);
    rest = token + strcspn(token, separators);
    if (*rest) *rest++ = 0;
    return *token ? token : nullptr;
}

namespace std {
using ::memcpy; using ::memmove; using ::memset; using ::memcmp; using ::strlen; using ::strcmp; using ::strncmp;
using ::strcpy; using ::strncpy; using ::strcat; using ::strncat; using ::strchr; using ::strrchr; using ::strstr;
using ::strtok;
}
