// Builds links by the documented format, without the game's writer.
#pragma once

#include <string.h>
#include <zlib.h>

#include "base/text/base64.h"

// A link with the right length and checksum for any bytes in place of the deflated text.
static inline Text forged_link(const char *bytes, size_t size) {
    Text digits = {0}, link = {0};
    base64_encode(bytes, size, &digits);
    const size_t length = strcspn(text_string(&digits), "=");
    for (size_t i = 0; i < length; i++)
        if (digits.data[i] == '+' || digits.data[i] == '/')
            digits.data[i] = (char)(digits.data[i] == '+' ? '-' : '_');
    text_format(&link, "#level=1.%d.%.*s.%08lx", (int)length, (int)length, text_string(&digits),
                crc32(0, (const Bytef *)text_string(&digits), (uInt)length));
    text_free(&digits);
    return link;
}
