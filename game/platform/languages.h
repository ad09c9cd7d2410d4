// Asks the system which languages its user reads.
#pragma once

#include "base/text/text.h"

// Adds their locales, best first and with colons between them, as in "pt_BR.UTF-8:ja".
void languages_preferred(Text *list);
