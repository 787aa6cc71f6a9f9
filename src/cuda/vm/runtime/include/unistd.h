inline int usleep(unsigned microseconds) { __builtin_sleep(microseconds * 1000L); return 0; }
inline unsigned sleep(unsigned seconds) { __builtin_sleep(seconds * 1000000000L); return 0; }
inline int getpid() { return 1000; }

inline char *optarg = nullptr;
inline int optind = 1, optopt = 0;

/// Stops at the first word that is no option, as POSIX says.
inline int getopt(int count, char *const *arguments, const char *options) {
    static int letter = 1;
    if (optind >= count || arguments[optind][0] != '-' || !arguments[optind][1]) return -1;
    char *word = arguments[optind];
    if (!strcmp(word, "--")) return optind++, -1;
    const char *known = strchr(options, optopt = word[letter++]);
    bool takes_value = known && known[1] == ':';
    optarg = !takes_value ? nullptr : word[letter] ? word + letter : arguments[++optind];
    if (takes_value || !word[letter]) optind = min(optind + 1, count), letter = 1;
    return !known || (takes_value && !optarg) ? '?' : optopt;
}
