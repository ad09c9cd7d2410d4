#include "base/os/date.h"

int date_utc(int64_t seconds) {
    const time_t time = (time_t)seconds;
    struct tm utc;
    if (!gmtime_r(&time, &utc) || utc.tm_year < 0 || utc.tm_year > 9999 - 1900)
        return 0;
    return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

bool date_local(int64_t seconds, struct tm *local) {
    const time_t time = (time_t)seconds;
    return localtime_r(&time, local) != NULL;
}
