// Says which characters this system's fonts have. It needs no window or canvas.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True when there are fonts, and none that the canvas can use has the character. The first call
// lists the fonts, and the answer then holds until the program ends.
bool fonts_all_lack(uint32_t character);
