inline int isdigit(int c) { return c >= '0' && c <= '9'; }
inline int islower(int c) { return c >= 'a' && c <= 'z'; }
inline int isupper(int c) { return c >= 'A' && c <= 'Z'; }
inline int isalpha(int c) { return islower(c) || isupper(c); }
inline int isalnum(int c) { return isalpha(c) || isdigit(c); }
inline int isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline int isprint(int c) { return c >= ' ' && c <= '~'; }
inline int ispunct(int c) { return isprint(c) && c != ' ' && !isalnum(c); }
inline int tolower(int c) { return isupper(c) ? c + 32 : c; }
inline int toupper(int c) { return islower(c) ? c - 32 : c; }
inline int isxdigit(int c) { return isdigit(c) || (tolower(c) >= 'a' && tolower(c) <= 'f'); }

namespace std {
using ::isalnum; using ::isalpha; using ::isdigit; using ::islower; using ::isprint; using ::ispunct;
using ::isspace; using ::isupper; using ::isxdigit; using ::tolower; using ::toupper;
}
