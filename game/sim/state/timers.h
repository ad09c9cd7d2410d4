// Timers, which are whole ticks and count down to 0.
#pragma once

#include <stdbool.h>

// True on the tick that the timer runs out.
static inline bool count_down(int *timer) {
    return *timer > 0 && --*timer == 0;
}
