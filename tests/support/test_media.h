// Writes pictures and sounds into a test's folder, as a pack's maker would.
#pragma once

#include <stdint.h>

#include "support/folder.h"

// An SVG of one colour, such as "#ff0000".
#define SVG_SQUARE(side, fill)                                                                     \
    "<svg width=\"" side "\" height=\"" side "\"><rect width=\"" side "\" height=\"" side          \
    "\" fill=\"" fill "\"/></svg>"

void test_write_png(const TestPath *folder, const char *name, int side, uint32_t rgb);

typedef struct {
    int rate, channels;
    float seconds, hertz;
} TestTone;

// A 16-bit WAV file of a sine wave at half of full scale.
void test_write_wave(const TestPath *folder, const char *name, TestTone tone);
