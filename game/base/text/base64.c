#include "base/text/base64.h"

#include <stdint.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(const char *bytes, size_t size, Text *out) {
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? (uint8_t)bytes[at + i] : 0u);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(out, at + i <= size ? &DIGITS[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

bool base64_decode(const char *text, Text *bytes) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text && *text != '='; text++) {
        if (strchr(" \t\r\n", *text))
            continue;
        const char *digit = strchr(DIGITS, *text);
        if (!digit)
            return false;
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            text_add_bytes(bytes, &(char){(char)(uint8_t)(bits >> bit_count)}, 1);
        }
    }
    return text[strspn(text, "= \t\r\n")] == '\0';
}
