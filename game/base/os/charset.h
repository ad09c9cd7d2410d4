// Converts text between UTF-8 and UTF-16LE, UTF-16BE, UTF-32LE, UTF-32BE, ISO-8859-1, CP1252 or
// CP932. Every system gives the results of glibc's iconv, whose names these are.
#pragma once

#include "base/text/text.h"

// Adds the converted bytes to `out`. Returns false and adds nothing when the input is not valid in
// `from`, or has a character that `to` cannot hold.
bool charset_convert(const char *from, const char *to, const char *bytes, size_t size, Text *out);
