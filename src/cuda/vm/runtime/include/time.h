// Every clock shows the machine's made-up time, from a fixed date.
typedef long time_t, clock_t;
typedef int clockid_t;
struct timespec { time_t tv_sec; long tv_nsec; };
struct timeval { time_t tv_sec; long tv_usec; };

#define CLOCKS_PER_SEC 1000000L
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
#define TIME_UTC 1

namespace __lib {
inline long nanoseconds_since_1970() { return 1700000000000000000 + __builtin_nanoseconds(); }
}

__both__ inline clock_t clock() { return __builtin_nanoseconds() / 1000; }
inline int clock_gettime(clockid_t id, timespec *out) {
    long now = id == CLOCK_REALTIME ? __lib::nanoseconds_since_1970() : __builtin_nanoseconds();
    out->tv_sec = now / 1000000000;
    out->tv_nsec = now % 1000000000;
    return 0;
}
inline int timespec_get(timespec *out, int base) { return clock_gettime(CLOCK_REALTIME, out) + base; }
inline time_t time(time_t *out) {
    time_t now = __lib::nanoseconds_since_1970() / 1000000000;
    if (out) *out = now;
    return now;
}
inline double difftime(time_t end, time_t start) { return end - start; }
inline int nanosleep(const timespec *span, timespec *) {
    __builtin_sleep(span->tv_sec * 1000000000 + span->tv_nsec);
    return 0;
}

struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

namespace __lib {
inline int days_in(int year) { return 365 + (year % 4 == 0 && (year % 100 || year % 400 == 0)); }
inline int days_in(int year, int month) { return month == 1 ? days_in(year) - 337 : 31 - month % 7 % 2; }
}
/// For times from 1970 on. Local time is UTC.
inline tm *gmtime(const time_t *time) {
    static tm date;
    int seconds = *time % 86400, day = *time / 86400, year = 1970, month = 0;
    date = {seconds % 60, seconds / 60 % 60, seconds / 3600, 0, 0, 0, (day + 4) % 7, 0, 0};
    while (day >= __lib::days_in(year)) day -= __lib::days_in(year++);
    date.tm_yday = day;
    while (day >= __lib::days_in(year, month)) day -= __lib::days_in(year, month++);
    date.tm_mday = day + 1, date.tm_mon = month, date.tm_year = year - 1900;
    return &date;
}
inline tm *localtime(const time_t *time) { return gmtime(time); }
inline char *asctime(const tm *date) {
    static char text[64];
    sprintf(text, "%.3s %.3s%3d %02d:%02d:%02d %d\n", "SunMonTueWedThuFriSat" + 3 * date->tm_wday,
            "JanFebMarAprMayJunJulAugSepOctNovDec" + 3 * date->tm_mon, date->tm_mday, date->tm_hour, date->tm_min,
            date->tm_sec, date->tm_year + 1900);
    return text;
}
inline char *ctime(const time_t *time) { return asctime(gmtime(time)); }

namespace std {
using ::tm; using ::gmtime; using ::localtime; using ::asctime; using ::ctime;
using ::time_t; using ::clock_t; using ::time; using ::clock; using ::difftime;
}
