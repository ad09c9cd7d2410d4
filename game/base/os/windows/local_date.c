#include "base/os/date.h"

bool date_local(int64_t seconds, struct tm *local) {
    const __time64_t time = seconds;
    return _localtime64_s(local, &time) == 0;
}
