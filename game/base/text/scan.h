// A cursor over one line of UTF-8. It sees every character as char_fold gives it, and skips those
// without width. Copy it to look ahead.
#pragma once

#include "base/diagnostics.h"
#include "base/text/unicode.h"

typedef struct {
    const char *at;
    Place place; // of `at`
} Scan;

Scan scan_line(const char *path, int line, const char *text);

uint32_t scan_peek(Scan scan); // 0 at the end
uint32_t scan_next(Scan *scan);
void scan_spaces(Scan *scan);

// Skips spaces and one of these ASCII characters and the spaces after it, or else nothing.
bool scan_accept(Scan *scan, const char *characters);

// True where nothing is left but spaces and a // comment.
bool scan_done(Scan scan);

// True for a line that is blank, or starts with //, # or ;.
bool scan_is_comment(Scan scan);

// Sets `plain` to what comes before the end, a comment or one of `stops`, without outer spaces.
// A // starts a comment only after a space, unless the space is one of `stops`.
void scan_until(Scan *scan, const char *stops, Text *plain);

// Sets `text` to the rest of the line as it was typed, without outer spaces.
void scan_rest(Scan *scan, Text *text);

// Reads `key =` or `key:`, giving the key in lower case. False when the line has neither sign.
bool scan_key(Scan *scan, Text *key);
