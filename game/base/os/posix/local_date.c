#include "base/os/date.h"

bool date_local(int64_t seconds, struct tm *local) {
    const time_t time = (time_t)seconds; // which has 32 bits in the browser
    return time == seconds && localtime_r(&time, local) != NULL;
}
