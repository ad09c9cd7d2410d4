#include "base/text/source.h"

#include <string.h>

#include "base/os/charset.h"
#include "base/text/unicode.h"

enum { SNIFFED_BYTES = 4096, END_OF_FILE_MARK = 0x1A /* Ctrl+Z, from DOS */ };

static const struct {
    const char *name, *charset; // for people, and for iconv
    size_t unit;                // bytes in a code unit
    bool big_endian;
} ENCODINGS[ENCODING_COUNT] = {
    [ENCODING_UTF8] = {"UTF-8", "UTF-8", 1, false},
    [ENCODING_UTF16_LE] = {"UTF-16", "UTF-16LE", 2, false},
    [ENCODING_UTF16_BE] = {"UTF-16", "UTF-16BE", 2, true},
    [ENCODING_UTF32_LE] = {"UTF-32", "UTF-32LE", 4, false},
    [ENCODING_UTF32_BE] = {"UTF-32", "UTF-32BE", 4, true},
    [ENCODING_WINDOWS_1252] = {"Windows-1252 (Latin-1)", "CP1252", 1, false},
    [ENCODING_SHIFT_JIS] = {"Shift-JIS", "CP932", 1, false},
};

// Line ends are found in the raw code units, because an edit must keep the other lines' bytes.
static uint32_t unit_at(Encoding encoding, const char *bytes) {
    const size_t size = ENCODINGS[encoding].unit;
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++)
        unit = unit << 8 | (uint8_t)bytes[ENCODINGS[encoding].big_endian ? i : size - 1 - i];
    return unit;
}

static bool to_utf8(Encoding encoding, const char *bytes, size_t size, Text *out) {
    return charset_convert(ENCODINGS[encoding].charset, "UTF-8", bytes, size, out);
}

// Without a BOM, UTF-16 and UTF-32 are recognised by the zero bytes of their ASCII characters.
static void detect_unicode(SourceFile *source, const char *bytes, size_t size) {
    if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        source->bom_size = 3;
        return;
    }
    const size_t sniffed = size < SNIFFED_BYTES ? size : SNIFFED_BYTES;
    const bool has_zero = sniffed > 0 && memchr(bytes, 0, sniffed);
    size_t most = 0;
    for (Encoding wide = ENCODING_UTF32_BE; wide >= ENCODING_UTF16_LE; wide--) {
        const size_t unit = ENCODINGS[wide].unit;
        if (size >= unit && unit_at(wide, bytes) == 0xFEFF) {
            *source = (SourceFile){.encoding = wide, .bom_size = (uint32_t)unit};
            return;
        }
        size_t ascii = 0;
        for (size_t at = 0; has_zero && at + unit <= sniffed; at += unit)
            ascii += unit_at(wide, bytes + at) - '\t' < 0x7F - '\t' ? unit : 0;
        if (ascii > most && ascii >= 4 * unit && ascii * 8 > sniffed) {
            most = ascii;
            source->encoding = wide;
        }
    }
}

// Most Western text is valid Shift-JIS too, but then has no kana and no two wide letters in a row.
// Files made for release 1.0 rely on this exact guess, so do not extend it.
static Encoding guess_legacy(const char *bytes, size_t size) {
    Text text = {0};
    int japanese = 0, half_width_kana = 0;
    if (to_utf8(ENCODING_SHIFT_JIS, bytes, size, &text)) {
        const char *at = text.data;
        for (uint32_t previous = 0, letter; (letter = utf8_next(&at)); previous = letter) {
            const bool kana_or_full_width =
                (letter >= 0x3000 && letter <= 0x30FF) || (letter >= 0xFF01 && letter <= 0xFF5E);
            japanese +=
                kana_or_full_width || (char_width(letter) == 2 && char_width(previous) == 2);
            half_width_kana += letter >= 0xFF61 && letter <= 0xFF9F;
        }
    }
    text_free(&text);
    return japanese > half_width_kana ? ENCODING_SHIFT_JIS : ENCODING_WINDOWS_1252;
}

// Release 1.0 reads a surrogate pair in UTF-32 too, so the two units are narrowed to UTF-16.
static bool decode_surrogate_pair(Encoding encoding, const char *bytes, Text *out) {
    const uint32_t high = unit_at(encoding, bytes),
                   low = unit_at(encoding, bytes + ENCODINGS[encoding].unit);
    const char pair[] = {(char)(high >> 8), (char)high, (char)(low >> 8), (char)low};
    return (high | low) <= 0xFFFF && to_utf8(ENCODING_UTF16_BE, pair, sizeof pair, out);
}

// For UTF-16 or UTF-32 that iconv refuses as a whole. Each invalid unit becomes U+FFFD.
static void decode_damaged(Encoding encoding, const char *bytes, size_t size, Text *out) {
    const size_t unit = ENCODINGS[encoding].unit;
    for (size_t at = 0; at < size; at += unit) {
        if (to_utf8(encoding, bytes + at, unit, out))
            continue;
        if (at + unit < size && decode_surrogate_pair(encoding, bytes + at, out))
            at += unit;
        else
            utf8_add(out, CHAR_REPLACEMENT);
    }
}

// Returns false when the line was read in a legacy encoding. Each line is judged alone, because
// pasted text leaves files that are only partly UTF-8.
static bool decode_line(Encoding encoding, const char *bytes, size_t size, Text *out) {
    if (ENCODINGS[encoding].unit > 1) {
        if (!to_utf8(encoding, bytes, size, out))
            decode_damaged(encoding, bytes, size, out);
        return true;
    }
    if (encoding == ENCODING_UTF8 || utf8_valid(bytes, size)) {
        text_add_bytes(out, bytes, size);
        return true;
    }
    if (!to_utf8(encoding, bytes, size, out)) // Windows-1252 leaves five bytes undefined
        charset_convert("ISO-8859-1", "UTF-8", bytes, size, out);
    return false;
}

static SourceLine find_line(Encoding encoding, const char *bytes, size_t start, size_t size) {
    const size_t unit = ENCODINGS[encoding].unit;
    size_t end = start;
    while (end < size && unit_at(encoding, bytes + end) != '\n' &&
           unit_at(encoding, bytes + end) != '\r')
        end += unit;
    size_t next = end < size ? end + unit : end;
    // CR CR LF is what a second conversion to Windows line ends leaves.
    for (size_t at = end; at < size && at <= end + 2 * unit; at += unit) {
        if (unit_at(encoding, bytes + at) == '\n')
            next = at + unit;
        if (unit_at(encoding, bytes + at) != '\r')
            break;
    }
    return (SourceLine){0, (uint32_t)start, (uint32_t)end, (uint32_t)next};
}

static bool is_binary(Encoding encoding, const char *bytes, size_t size) {
    const size_t unit = ENCODINGS[encoding].unit;
    size_t controls = 0;
    for (size_t at = 0; at + unit <= size; at += unit) {
        const uint32_t character = unit_at(encoding, bytes + at);
        if (character == 0)
            return true;
        controls += character < '\t' || (character > '\r' && character < ' ');
    }
    return controls > 4 && controls * 20 > size / unit;
}

// A zero byte after some valid text is probably an accident, so the error names its line.
static void refuse_binary(Encoding encoding, const char *path, const char *bytes, size_t size,
                          Diagnostics *diagnostics) {
    const char *zero = encoding == ENCODING_UTF8 ? memchr(bytes, 0, size) : NULL;
    const size_t before = zero ? (size_t)(zero - bytes) : 0;
    Place place = {.path = path};
    if (before > 16 && utf8_valid(bytes, before))
        for (size_t at = 0; at <= before; place.line++)
            at = find_line(encoding, bytes, at, size).next;
    diagnose_error(diagnostics, place, "%s: save it as plain text (UTF-8)",
                   place.line ? "this line holds a zero byte (NUL), as only a binary file does"
                              : "this is a binary file, not text");
}

static void warn_of_legacy(const SourceFile *source, const char *path, int index,
                           Diagnostics *diagnostics) {
    Place place = {path, index + 1, 1, source_line(source, index)};
    for (const char *at = place.line_text; *at && (uint8_t)*at < 0x80; at++)
        place.column++;
    diagnose_warning(diagnostics, place,
                     "the file's encoding is not UTF-8, so it was read as %s, which is a guess: "
                     "save it as UTF-8",
                     ENCODINGS[source->encoding].name);
}

bool source_decode(SourceFile *source, const char *path, const char *bytes, size_t size,
                   Diagnostics *diagnostics) {
    *source = (SourceFile){0};
    detect_unicode(source, bytes, size);
    const size_t unit = ENCODINGS[source->encoding].unit;
    if (size > INT32_MAX / 4 || is_binary(source->encoding, bytes, size)) {
        refuse_binary(source->encoding, path, bytes, size, diagnostics);
        return false;
    }
    if (size % unit != 0) {
        diagnose_error(diagnostics, (Place){.path = path},
                       "this %s file ends in half a character, so it was cut short or added to "
                       "in another encoding: save it again as UTF-8",
                       ENCODINGS[source->encoding].name);
        return false;
    }
    if (size >= unit && unit_at(source->encoding, bytes + size - unit) == END_OF_FILE_MARK)
        size -= unit;
    if (unit == 1 && !utf8_valid(bytes, size))
        source->encoding = guess_legacy(bytes, size);

    int first_legacy = -1;
    for (size_t at = source->bom_size; at < size;) {
        SourceLine line = find_line(source->encoding, bytes, at, size);
        line.text = (uint32_t)source->decoded.length;
        const bool unicode = decode_line(source->encoding, bytes + line.start,
                                         line.end - line.start, &source->decoded);
        if (!unicode && first_legacy < 0)
            first_legacy = source->lines.count;
        text_add_bytes(&source->decoded, "", 1);
        LIST_PUSH(&source->lines, line);
        at = line.next;
    }
    if (first_legacy >= 0)
        warn_of_legacy(source, path, first_legacy, diagnostics);
    return true;
}

const char *source_line(const SourceFile *source, int index) {
    return source->decoded.data + source->lines.items[index].text;
}

void source_free(SourceFile *source) {
    free(source->lines.items);
    text_free(&source->decoded);
    *source = (SourceFile){0};
}

bool source_encode(Encoding encoding, const char *string, Text *bytes) {
    if (encoding == ENCODING_UTF8) {
        text_add(bytes, string);
        return true;
    }
    Text valid = {0};
    text_add_valid_utf8(&valid, string);
    const bool encoded =
        charset_convert("UTF-8", ENCODINGS[encoding].charset, valid.data, valid.length, bytes);
    text_free(&valid);
    return encoded;
}
