// cuda_runtime.h has defined assert already, before the program could define NDEBUG.
#ifdef NDEBUG
#undef assert
#define assert(...) ((void)0)
#endif
