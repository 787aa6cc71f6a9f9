struct FILE;
#define stdin ((FILE *)1)
#define stdout ((FILE *)2)
#define stderr ((FILE *)3)
#define EOF (-1)
#define BUFSIZ 8192
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

__both__ int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *text, const char *format, ...);
int snprintf(char *text, size_t size, const char *format, ...);
int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int fputc(int c, FILE *file);
int putc(int c, FILE *file);
size_t fwrite(const void *data, size_t size, size_t count, FILE *file);
int fgetc(FILE *file);
int getc(FILE *file);
int ungetc(int c, FILE *file);
int feof(FILE *file);

inline int putchar(int c) { return fputc(c, stdout); }
inline int puts(const char *text) { return printf("%s\n", text); }
inline int fputs(const char *text, FILE *file) { return fprintf(file, "%s", text); }
inline void perror(const char *text) { fprintf(stderr, "%s: Success\n", text); }
inline int getchar() { return fgetc(stdin); }
inline int fflush(FILE *) { return 0; }
inline int fclose(FILE *) { return 0; }
inline int ferror(FILE *) { return 0; }
inline void setbuf(FILE *, char *) {}
inline int setvbuf(FILE *, char *, int, size_t) { return 0; }

inline char *fgets(char *text, int size, FILE *file) {
    int length = 0;
    for (int c = 0; length + 1 < size && c != '\n' && (c = fgetc(file)) != EOF;) text[length++] = c;
    if (length == 0) return nullptr;
    text[length] = 0;
    return text;
}

inline size_t fread(void *data, size_t size, size_t count, FILE *file) {
    size_t done = 0;
    for (int c; done < size * count && (c = fgetc(file)) != EOF;) ((char *)data)[done++] = c;
    return size ? done / size : 0;
}

// A program may hold code for files that this run does not reach, so they are refused only when opened.
namespace __lib {
inline int refuse_file() {
    __builtin_unsupported("Files are not available here. Make the data in the program, or give it as standard input, and print the results.");
    return -1;
}
}
inline FILE *fopen(const char *, const char *) { __lib::refuse_file(); return nullptr; }
inline int fseek(FILE *, long, int) { return __lib::refuse_file(); }
inline long ftell(FILE *) { return __lib::refuse_file(); }
inline void rewind(FILE *) { __lib::refuse_file(); }

namespace std {
using ::FILE; using ::printf; using ::fprintf; using ::sprintf; using ::snprintf; using ::scanf; using ::sscanf;
using ::puts; using ::fputs; using ::putchar; using ::fputc; using ::getchar; using ::fgets; using ::fflush;
using ::perror; using ::fopen; using ::fclose; using ::fread; using ::fwrite; using ::fscanf; using ::fgetc;
using ::getc; using ::putc; using ::ungetc; using ::feof; using ::ferror; using ::fseek; using ::ftell; using ::rewind;
using ::setbuf; using ::setvbuf;
}
