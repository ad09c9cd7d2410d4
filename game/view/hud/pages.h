// Splits a hint, a sign or a radio line into pages that fit its panel, and says how long each takes
// to read. It counts characters rather than pixels, so the pages are the same on every screen.
#pragma once

#include "base/text/text.h"

typedef struct {
    const char *start, *end;
    int number, count; // from 0, and how many the text has
    int ticks;         // that it takes to read
} MessagePage;

// A number past the last page gives the last one. An empty text has one empty page.
MessagePage message_page(const char *text, int number);
