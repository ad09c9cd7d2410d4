// Converts text between character sets with the system's iconv. The names are iconv's, such as
// "UTF-8", "UTF-16LE" and "CP932".
#pragma once

#include "base/text/text.h"

// Adds the converted bytes to `out`. Returns false and adds nothing when the input is not valid in
// `from`, or has a character that `to` cannot hold exactly.
bool charset_convert(const char *from, const char *to, const char *bytes, size_t size, Text *out);
