// For systems without glibc's iconv. The system supplies the code pages one character at a time,
// because Windows and browsers each accept and choose other bytes than glibc does.
#include "base/os/charset.h"

#include <string.h>
#include <utf8proc.h>

#include "base/math/scalar.h"
#include "base/os/bundled/code_page.h"
#include "base/text/unicode.h"

enum { INVALID = -1, CODES = 1 << 16, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };

typedef enum { FORM_UTF8, FORM_UTF16, FORM_UTF32, FORM_LATIN_1, FORM_1252, FORM_932 } Form;

typedef struct {
    const char *name;
    Form form;
    bool big_endian;
} Charset;

static const Charset CHARSETS[] = {
    {"UTF-8", FORM_UTF8, false},    {"UTF-16LE", FORM_UTF16, false},
    {"UTF-16BE", FORM_UTF16, true}, {"UTF-32LE", FORM_UTF32, false},
    {"UTF-32BE", FORM_UTF32, true}, {"ISO-8859-1", FORM_LATIN_1, false},
    {"CP1252", FORM_1252, false},   {"CP932", FORM_932, true},
};

// Characters of JIS that code page 932 lacks, and the codes of the ones that look like them.
static const uint16_t LOOKALIKES_IN_932[][2] = {
    {0x00A2, 0x8191}, {0x00A3, 0x8192}, {0x00A5, 0x005C}, {0x00AC, 0x81CA}, {0x2014, 0x815C},
    {0x2016, 0x8161}, {0x203E, 0x007E}, {0x2212, 0x817C}, {0x301C, 0x8160},
};

// A code is one byte, or two with the first on top. Zero means none.
typedef struct {
    bool filled;
    uint16_t characters[CODES], codes[CODES];
} Table;

typedef struct {
    const uint8_t *at, *end;
} Reader;

static bool starts_pair(Form form, uint32_t byte) {
    return form == FORM_932 && ((byte >= 0x81 && byte <= 0x9F) || (byte >= 0xE0 && byte <= 0xFC));
}

static uint16_t ask_system(Form form, uint32_t code) {
    const char bytes[] = {(char)(code >> 8), (char)code};
    if (form == FORM_1252) {
        const uint16_t character =
            code <= 0xFF ? code_page_character(CODE_PAGE_WESTERN, bytes + 1, 1) : 0;
        return character >= 0xA0 ? character : 0; // the five undefined bytes come as controls
    }
    if (code >= 0xA1 && code <= 0xDF) // half-width kana
        return code_page_character(CODE_PAGE_JAPANESE, bytes + 1, 1);
    const uint32_t second = code & 0xFF;
    const bool is_pair =
        starts_pair(form, code >> 8) && second >= 0x40 && second <= 0xFC && second != 0x7F;
    return is_pair ? code_page_character(CODE_PAGE_JAPANESE, bytes, 2) : 0;
}

static const Table *table_of(Form form) {
    static Table western, japanese;
    Table *table = form == FORM_932 ? &japanese : &western;
    if (table->filled)
        return table;
    for (uint32_t code = 0x80; code < CODES; code++) {
        const uint16_t character = table->characters[code] = ask_system(form, code);
        // Of several codes the first is written, except for NEC's copies of IBM's rows.
        if (character && !table->codes[character] && code >> 8 != 0xED && code >> 8 != 0xEE)
            table->codes[character] = (uint16_t)code;
    }
    for (int i = 0; form == FORM_932 && i < COUNT_OF(LOOKALIKES_IN_932); i++)
        table->codes[LOOKALIKES_IN_932[i][0]] = LOOKALIKES_IN_932[i][1];
    table->filled = true;
    return table;
}

static int64_t read_unit(Reader *reader, int size, bool big_endian) {
    if (reader->end - reader->at < size)
        return INVALID;
    int64_t unit = 0;
    for (int i = 0; i < size; i++)
        unit = unit << 8 | reader->at[big_endian ? i : size - 1 - i];
    reader->at += size;
    return unit;
}

static bool is_surrogate(int64_t unit, int64_t first) {
    return unit >= first && unit < first + 0x400;
}

static int64_t read_character(Reader *reader, const Charset *charset) {
    const Form form = charset->form;
    if (form == FORM_UTF8) {
        int32_t character = INVALID;
        const utf8proc_ssize_t size =
            utf8proc_iterate(reader->at, reader->end - reader->at, &character);
        reader->at += size > 0 ? size : 0;
        return character;
    }
    const int size = form == FORM_UTF32                                     ? 4
                     : form == FORM_UTF16 || starts_pair(form, *reader->at) ? 2
                                                                            : 1;
    const int64_t unit = read_unit(reader, size, charset->big_endian);
    if (form == FORM_UTF16 && is_surrogate(unit, HIGH_SURROGATE)) {
        const int64_t low = read_unit(reader, size, charset->big_endian);
        return is_surrogate(low, LOW_SURROGATE)
                   ? 0x10000 + ((unit - HIGH_SURROGATE) << 10) + low - LOW_SURROGATE
                   : INVALID;
    }
    if (unit < 0x80 || (form != FORM_1252 && form != FORM_932))
        return unit;
    const uint16_t character = table_of(form)->characters[unit];
    return character ? character : INVALID;
}

static void add_unit(Text *out, uint32_t unit, int size, bool big_endian) {
    char bytes[4];
    for (int i = 0; i < size; i++)
        bytes[big_endian ? size - 1 - i : i] = (char)(unit >> 8 * i);
    text_add_bytes(out, bytes, (size_t)size);
}

static bool add_character(Text *out, uint32_t character, const Charset *charset) {
    const Form form = charset->form;
    const bool big_endian = charset->big_endian;
    if (form == FORM_UTF8) {
        utf8_add(out, character);
    } else if (form == FORM_UTF16 && character >= 0x10000) {
        add_unit(out, HIGH_SURROGATE + ((character - 0x10000) >> 10), 2, big_endian);
        add_unit(out, LOW_SURROGATE + (character & 0x3FF), 2, big_endian);
    } else if (form == FORM_UTF16 || form == FORM_UTF32) {
        add_unit(out, character, form == FORM_UTF16 ? 2 : 4, big_endian);
    } else if (character < (form == FORM_LATIN_1 ? 0x100 : 0x80)) {
        add_unit(out, character, 1, big_endian);
    } else {
        const uint16_t code =
            form != FORM_LATIN_1 && character < CODES ? table_of(form)->codes[character] : 0;
        add_unit(out, code, code > 0xFF ? 2 : 1, big_endian);
        return code != 0;
    }
    return true;
}

static const Charset *charset_named(const char *name) {
    for (int i = 0; i < COUNT_OF(CHARSETS); i++)
        if (strcmp(CHARSETS[i].name, name) == 0)
            return &CHARSETS[i];
    return NULL;
}

bool charset_convert(const char *from, const char *to, const char *bytes, size_t size, Text *out) {
    const Charset *source = charset_named(from), *target = charset_named(to);
    Reader reader = {(const uint8_t *)bytes, (const uint8_t *)bytes + size};
    Text converted = {0};
    bool valid = source && target;
    while (valid && reader.at < reader.end) {
        const int64_t character = read_character(&reader, source);
        valid = character >= 0 && character <= INT32_MAX &&
                utf8proc_codepoint_valid((int32_t)character) &&
                add_character(&converted, (uint32_t)character, target);
    }
    if (valid)
        text_add_bytes(out, text_string(&converted), converted.length);
    text_free(&converted);
    return valid;
}
