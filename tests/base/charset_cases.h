// What charset_convert must give on every system. It needs no test library, so that a page can run
// it too.
#pragma once

#include "base/text/text.h"

// Adds a line for each result that differs from that of glibc 2.36.
void charset_cases_run(Text *faults);
