#include "base/charset_cases.h"

#include <inttypes.h>
#include <string.h>

#include "base/math/hash.h"
#include "base/math/scalar.h"
#include "base/os/charset.h"
#include "base/text/unicode.h"

#define BYTES(literal) literal, sizeof(literal) - 1

// Each converts both ways. One without UTF-8 is invalid.
static const struct {
    const char *charset, *bytes;
    size_t size;
    const char *utf8;
} SAMPLES[] = {
    {"UTF-16LE", BYTES("a\0\xE5\x65\x3D\xD8\x00\xDE"), "a日\U0001F600"},
    {"UTF-16BE", BYTES("\xFE\xFF\0a\xDB\xFF\xDF\xFF"), "\uFEFFa\U0010FFFF"},
    {"UTF-32LE", BYTES("a\0\0\0\x00\xF6\x01\0"), "a\U0001F600"},
    {"UTF-32BE", BYTES("\0\0\x65\xE5\0\0\xFF\xFF"), "日\xEF\xBF\xBF"},
    {"ISO-8859-1", BYTES("\x81\xE9"), "\xC2\x81é"},
    {"CP1252", BYTES("\x80 \x93\xE9\x94"), "€ “é”"},
    {"CP932", BYTES("\\~\x83\x5C\xB1\x87\x40\x87\x8A\xFB\xFC\x81\x60"), "\\~ソｱ①㈱髙～"},
    {"CP932", BYTES(""), ""},
    {"UTF-16LE", BYTES("a\0b"), NULL},
    {"UTF-16LE", BYTES("\x3D\xD8"), NULL},
    {"UTF-16LE", BYTES("\x3D\xD8z\0"), NULL},
    {"UTF-16BE", BYTES("\xDE\x00\xD8\x3D"), NULL},
    {"UTF-32LE", BYTES("\x3D\xD8\0\0"), NULL},
    {"UTF-32BE", BYTES("\0\x11\0\0"), NULL},
    {"UTF-32BE", BYTES("\xFF\xFF\xFF\xFF"), NULL},
    {"CP1252", BYTES("a\x81"), NULL},
    {"CP932", BYTES("a\x83"), NULL},
};

static const struct {
    const char *charset;
    uint32_t last_code;
    Hash read, written;
} TABLES[] = {
    {"ISO-8859-1", 0xFF, 0x82dbd61c80645025, 0x029dfbfbda9f8be6},
    {"CP1252", 0xFF, 0x7f5ba8c90db4997b, 0xd6d7dd866b12eb2d},
    {"CP932", 0xFFFF, 0x6bcf07a2d3735b98, 0x2c46f08166e127f4},
};

static void check_sample(int index, Text *faults) {
    const char *charset = SAMPLES[index].charset, *utf8 = SAMPLES[index].utf8;
    const size_t size = SAMPLES[index].size;
    Text read = {0}, written = {0};
    const bool valid = charset_convert(charset, "UTF-8", SAMPLES[index].bytes, size, &read);
    if (valid != (utf8 != NULL) || strcmp(text_string(&read), utf8 ? utf8 : "") != 0)
        text_format(faults, "sample %d is misread\n", index);
    if (utf8 &&
        (!charset_convert("UTF-8", charset, utf8, strlen(utf8), &written) ||
         written.length != size || memcmp(text_string(&written), SAMPLES[index].bytes, size) != 0))
        text_format(faults, "sample %d is miswritten\n", index);
    text_free(&read);
    text_free(&written);
}

static Hash with_result(Hash hash, const char *from, const char *to, const char *bytes,
                        size_t size) {
    Text out = {0};
    hash = hash_u64(hash, charset_convert(from, to, bytes, size, &out));
    hash = hash_bytes(hash, (const uint8_t *)text_string(&out), out.length);
    text_free(&out);
    return hash;
}

// Reads every code, and writes every character up to U+FFFF.
static void check_table(int index, Text *faults) {
    const char *charset = TABLES[index].charset;
    Hash read = HASH_START, written = HASH_START;
    for (uint32_t code = 0; code <= TABLES[index].last_code; code++) {
        const char bytes[] = {(char)(code >> 8), (char)code};
        read = with_result(read, charset, "UTF-8", bytes + (code <= 0xFF), code <= 0xFF ? 1 : 2);
    }
    Text utf8 = {0};
    for (uint32_t character = 1; character <= 0xFFFF; character++) {
        text_clear(&utf8);
        utf8_add(&utf8, character >= 0xD800 && character <= 0xDFFF ? '?' : character);
        written = with_result(written, "UTF-8", charset, utf8.data, utf8.length);
    }
    text_free(&utf8);
    if (read != TABLES[index].read || written != TABLES[index].written)
        text_format(faults, "%s gives 0x%016" PRIx64 ", 0x%016" PRIx64 "\n", charset, read,
                    written);
}

void charset_cases_run(Text *faults) {
    for (int i = 0; i < COUNT_OF(SAMPLES); i++)
        check_sample(i, faults);
    for (int i = 0; i < COUNT_OF(TABLES); i++)
        check_table(i, faults);
}
