struct timezone { int tz_minuteswest, tz_dsttime; };

inline int gettimeofday(timeval *out, void *) {
    long now = __lib::nanoseconds_since_1970() / 1000;
    out->tv_sec = now / 1000000;
    out->tv_usec = now % 1000000;
    return 0;
}
