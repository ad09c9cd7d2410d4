// Turns a time into a calendar date. Times are seconds since 1970, as time() gives them.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

// The UTC date, as in 20310425. Zero outside the years 1900 to 9999.
int date_utc(int64_t seconds);

// The date and time in the user's time zone, for strftime. False when they cannot be worked out.
bool date_local(int64_t seconds, struct tm *local);
