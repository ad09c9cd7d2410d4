#include "base/text/unicode.h"

#include "base/math/scalar.h"

typedef struct {
    uint32_t first, last, value;
} CharRange;

static const CharRange PLAIN[] = {
    {0x00A0, 0x00A0, ' '},
    {0x00AD, 0x00AD, CHAR_INVISIBLE},
    {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, CHAR_INVISIBLE},
    {0x2010, 0x2015, '-'},
    {0x2018, 0x201B, '\''},
    {0x201C, 0x201F, '"'},
    {0x202A, 0x202E, CHAR_INVISIBLE},
    {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},
    {0x2060, 0x2069, CHAR_INVISIBLE},
    {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},
    {0x3002, 0x3002, '.'},
    {0x300C, 0x300C, '['},
    {0x300D, 0x300D, ']'},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    {0x301C, 0x301C, '~'},
    {0xFE00, 0xFE0F, CHAR_INVISIBLE},
    {0xFEFF, 0xFEFF, CHAR_INVISIBLE},
};

static const CharRange WIDTHS[] = {
    {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x2E80, 0x3098, 2},   {0x3099, 0x309A, 0},
    {0x309B, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},   {0xFE30, 0xFE6F, 2},
    {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

static uint32_t look_up(const CharRange *ranges, int count, uint32_t character,
                        uint32_t otherwise) {
    for (int i = 0; i < count && ranges[i].first <= character; i++)
        if (character <= ranges[i].last)
            return ranges[i].value;
    return otherwise;
}

// The length of the well-formed character at `bytes`, or 0.
static size_t decode(const char *bytes, size_t size, uint32_t *character) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || length > size)
        return 0;
    uint32_t value = lead & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | ((uint8_t)bytes[i] & 0x3Fu);
    }
    *character = value;
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < SMALLEST[length] || value > 0x10FFFF || surrogate ? 0 : length;
}

uint32_t utf8_next(const char **at) {
    uint32_t character = 0;
    if (!**at)
        return 0;
    const size_t length = decode(*at, 4, &character); // a NUL ends the sequence early
    *at += length ? length : 1;
    return length ? character : CHAR_REPLACEMENT;
}

void utf8_add(Text *text, uint32_t character) {
    static const uint8_t LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF))
        character = CHAR_REPLACEMENT;
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(LEADS[length] | character);
    text_add_bytes(text, bytes, length);
}

int utf8_count(const char *string) {
    int count = 0;
    while (utf8_next(&string))
        count++;
    return count;
}

bool utf8_valid(const char *bytes, size_t size) {
    uint32_t character = 0;
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = decode(bytes + at, size - at, &character);
        if (!length)
            return false;
    }
    return true;
}

uint32_t char_plain(uint32_t character) {
    if (character < 0x80)
        return character == '\t' || character == '\f' || character == '\v' ? ' ' : character;
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    return look_up(PLAIN, COUNT_OF(PLAIN), character, character);
}

bool char_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int char_width(uint32_t character) {
    if (char_plain(character) == CHAR_INVISIBLE && !char_is_control(character))
        return 0;
    return (int)look_up(WIDTHS, COUNT_OF(WIDTHS), character, 1);
}

void text_add_valid_utf8(Text *text, const char *string) {
    text_add(text, "");
    for (uint32_t character; (character = utf8_next(&string));)
        utf8_add(text, character);
}

void text_add_printable(Text *text, const char *string) {
    for (uint32_t character; (character = utf8_next(&string));)
        utf8_add(text, character == '\t' ? ' ' : char_is_control(character) ? '?' : character);
}
