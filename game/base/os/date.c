#include "base/os/date.h"

enum { DAY_SECONDS = 24 * 60 * 60, DAYS_FROM_1900_TO_1970 = 25567 };

static int days_in_february(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
}

// Not gmtime, which ends in 2038 in the browser and in 3000 on Windows.
int date_utc(int64_t seconds) {
    int64_t day = seconds / DAY_SECONDS - (seconds % DAY_SECONDS < 0) + DAYS_FROM_1900_TO_1970;
    for (int year = 1900; day >= 0 && year <= 9999; year++) {
        const int lengths[] = {31, days_in_february(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        for (int month = 0; month < 12; day -= lengths[month++])
            if (day < lengths[month])
                return year * 10000 + (month + 1) * 100 + (int)day + 1;
    }
    return 0;
}
