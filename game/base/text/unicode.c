#include "base/text/unicode.h"

#include <utf8proc.h>

#include "base/memory.h"

#include "base/math/scalar.h"

enum { MAX_UTF8_BYTES = 4 };
enum { OGHAM_SPACE = 0x1680 }; // a space in Unicode, but drawn as a line, so it is not folded

typedef struct {
    uint32_t first, last, plain;
} CharFold;

// The folds that are part of the file syntax and follow from no Unicode property. Sorted.
static const CharFold FOLDS[] = {
    {0x00AD, 0x00AD, CHAR_INVISIBLE}, // soft hyphen
    {0x200B, 0x200F, CHAR_INVISIBLE}, // zero-width space, joiners, direction marks
    {0x2010, 0x2015, '-'},            // hyphens and dashes
    {0x2018, 0x201B, '\''},           // curly single quotes
    {0x201C, 0x201F, '"'},            // curly double quotes
    {0x202A, 0x202E, CHAR_INVISIBLE}, // direction overrides
    {0x2060, 0x2069, CHAR_INVISIBLE}, // word joiner, invisible operators, direction isolates
    {0x2212, 0x2212, '-'},            // minus sign
    {0x3001, 0x3001, ','}, // from here to 0x301C: what a Japanese input method types for the key
    {0x3002, 0x3002, '.'},
    {0x300C, 0x300C, '['},
    {0x300D, 0x300D, ']'},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    {0x301C, 0x301C, '~'},
    {0xFE00, 0xFE0F, CHAR_INVISIBLE}, // variation selectors
    {0xFEFF, 0xFEFF, CHAR_INVISIBLE}, // a BOM inside the text
};

// Returns the length of the well-formed character at `bytes`, or 0.
static size_t decode(const char *bytes, size_t size, uint32_t *character) {
    utf8proc_int32_t decoded = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)size, &decoded);
    *character = (uint32_t)decoded;
    return length > 0 ? (size_t)length : 0;
}

uint32_t utf8_next(const char **at) {
    uint32_t character = 0;
    if (!**at)
        return 0;
    size_t size = 1;
    while (size < MAX_UTF8_BYTES && (*at)[size]) // never let utf8proc read past the NUL
        size++;
    const size_t length = decode(*at, size, &character);
    *at += length ? length : 1;
    return length ? character : CHAR_REPLACEMENT;
}

void utf8_add(Text *text, uint32_t character) {
    const utf8proc_int32_t code = (utf8proc_int32_t)character;
    utf8proc_uint8_t bytes[MAX_UTF8_BYTES];
    const utf8proc_ssize_t length =
        utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : CHAR_REPLACEMENT, bytes);
    text_add_bytes(text, (const char *)bytes, (size_t)length);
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

// The ASCII character that this is the full-width form of, or else the character itself.
static uint32_t fold_full_width(uint32_t character) {
    const utf8proc_int32_t code = (utf8proc_int32_t)character;
    if (utf8proc_get_property(code)->decomp_type != UTF8PROC_DECOMP_TYPE_WIDE)
        return character;
    utf8proc_int32_t narrow = 0;
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(code, &narrow, 1, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return count == 1 && narrow < 0x80 ? (uint32_t)narrow : character;
}

uint32_t char_fold(uint32_t character) {
    if (character < 0x80)
        return character == '\t' || character == '\f' || character == '\v' ? ' ' : character;
    if (utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS &&
        character != OGHAM_SPACE)
        return ' ';
    for (int i = 0; i < COUNT_OF(FOLDS) && FOLDS[i].first <= character; i++)
        if (character <= FOLDS[i].last)
            return FOLDS[i].plain;
    return fold_full_width(character);
}

bool char_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int char_width(uint32_t character) {
    if (char_is_control(character))
        return 1; // it is printed as '?'
    return char_fold(character) == CHAR_INVISIBLE ? 0
                                                  : utf8proc_charwidth((utf8proc_int32_t)character);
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

static char *normalized(const char *string, utf8proc_uint8_t *(*form)(const utf8proc_uint8_t *)) {
    Text valid = {0};
    text_add_valid_utf8(&valid, string);
    char *result = (char *)form((const utf8proc_uint8_t *)text_string(&valid));
    if (!result)
        result = string_copy(text_string(&valid));
    text_free(&valid);
    return result;
}

char *utf8_composed(const char *string) {
    return normalized(string, utf8proc_NFC);
}

char *utf8_folded(const char *string) {
    return normalized(string, utf8proc_NFKC_Casefold);
}
