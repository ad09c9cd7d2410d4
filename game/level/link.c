#include "level/link.h"

#include <ctype.h>
#include <string.h>
#include <zlib.h>

#include "base/text/base64.h"
#include "base/text/source.h"
#include "base/text/unicode.h"

#define MARK "#level="
#define DECIMAL_DIGITS "0123456789"
#define HEX_DIGITS "0123456789abcdef"
#define PACKED_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum {
    CHECKSUM_LENGTH = 8,
    MAX_NUMBER_LENGTH = 9,
    ESCAPE_ROUNDS = 3,        // each redirecting service may escape an address again
    RAW_DEFLATE = -MAX_WBITS, // without zlib's header and checksum
    SOFT_HYPHEN = 0xAD,
};

bool link_plain_text(const char *path, const Text *bytes, Text *text, Diagnostics *diagnostics) {
    SourceFile source;
    const bool is_text =
        source_decode(&source, path, text_string(bytes), bytes->length, diagnostics);
    for (int i = 0; is_text && i < source.lines.count; i++) {
        text_add_valid_utf8(text, source_line(&source, i));
        text_add(text, source.lines.items[i].next > source.lines.items[i].end ? "\n" : "");
    }
    source_free(&source);
    return is_text;
}

static void replace_all(Text *text, char old, char new) {
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] == old)
            text->data[i] = new;
}

static unsigned long checksum_of(const char *packed, size_t length) {
    return crc32(0, (const Bytef *)packed, (uInt)length);
}

// Runs deflate or inflate over all of `input`, and stops once `output` exceeds `limit`. True when
// the stream ended exactly where the input does.
static bool run_stream(z_stream *stream, int (*step)(z_streamp, int), int flush, const Text *input,
                       size_t limit, Text *output) {
    stream->next_in = (Bytef *)text_string(input);
    stream->avail_in = (uInt)input->length;
    int status = Z_OK;
    while (status == Z_OK && output->length <= limit) {
        char block[4096];
        stream->next_out = (Bytef *)block;
        stream->avail_out = sizeof block;
        status = step(stream, flush);
        text_add_bytes(output, block, sizeof block - stream->avail_out);
    }
    return status == Z_STREAM_END && stream->avail_in == 0;
}

static bool pack(const Text *text, Text *packed) {
    Text bytes = {0};
    z_stream stream = {0};
    const bool whole = deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, RAW_DEFLATE,
                                    MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK &&
                       run_stream(&stream, deflate, Z_FINISH, text, LINK_MAX_PACKED, &bytes);
    deflateEnd(&stream);
    base64_encode(text_string(&bytes), bytes.length, packed);
    replace_all(packed, '+', '-');
    replace_all(packed, '/', '_');
    while (packed->length > 0 && packed->data[packed->length - 1] == '=')
        packed->data[--packed->length] = '\0';
    text_free(&bytes);
    return whole && packed->length <= LINK_MAX_PACKED;
}

// The checksum goes last because chat programs leave a final '-' or '_' out of a link.
bool link_write(const char *site, const Text *text, Text *address) {
    Text packed = {0};
    const bool fits = text->length <= LINK_MAX_TEXT && pack(text, &packed);
    if (fits) {
        text_add_bytes(address, site, strcspn(site, "#"));
        text_format(address, MARK "%d.%d.%s.%08lx", LINK_FORMAT, (int)packed.length, packed.data,
                    checksum_of(packed.data, packed.length));
    }
    text_free(&packed);
    return fits;
}

static void undo_escapes(char *address) {
    char *out = address;
    for (const char *in = address; *in; in++) {
        const bool escaped =
            in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2]);
        const long byte = escaped ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : 0;
        *out++ = (char)(byte ? byte : *in);
        in += byte ? 2 : 0;
    }
    *out = '\0';
}

// Wrapping adds spaces and line ends, a quoted mail '>', and Markdown a backslash before '_'.
static bool is_added_on_the_way(uint32_t character) {
    const uint32_t plain = char_fold(character);
    return plain == ' ' || plain == '\n' || plain == '\r' || plain == '>' || plain == '\\' ||
           plain == CHAR_INVISIBLE || character == SOFT_HYPHEN;
}

static Text cleaned(const char *address) {
    char *plain = string_copy(address);
    for (int round = 0; round < ESCAPE_ROUNDS; round++)
        undo_escapes(plain);
    Text clean = {0};
    for (const char *at = plain; *at;) {
        const uint32_t character = utf8_next(&at);
        if (!is_added_on_the_way(character))
            utf8_add(&clean, character);
    }
    free(plain);
    return clean;
}

// The link stops at `rest`. It was cut, unless more of it follows what stopped it.
static LinkStatus broken_off(const char *rest) {
    return strpbrk(rest, PACKED_DIGITS) ? LINK_DAMAGED : LINK_CUT;
}

// Reads a number and the dot after it.
static LinkStatus read_number(const char **at, size_t *number) {
    const size_t length = strspn(*at, DECIMAL_DIGITS);
    if (length == 0 || (*at)[length] != '.')
        return broken_off(*at + length);
    *number = length <= MAX_NUMBER_LENGTH ? strtoul(*at, NULL, 10) : SIZE_MAX;
    *at += length + 1;
    return LINK_OK;
}

static LinkStatus check_packed(const char *packed, size_t length) {
    const size_t found = strspn(packed, PACKED_DIGITS);
    const char *end = packed + found;
    if (found > length)
        return LINK_DAMAGED;
    if (found < length || *end != '.')
        return broken_off(end);
    const size_t digits = strspn(++end, HEX_DIGITS);
    if (digits < CHECKSUM_LENGTH)
        return broken_off(end + digits);
    char expected[CHECKSUM_LENGTH + 1];
    snprintf(expected, sizeof expected, "%08x", (unsigned)checksum_of(packed, length));
    return string_starts_with(end, expected) ? LINK_OK : LINK_DAMAGED;
}

static LinkStatus unpack(const char *packed, size_t length, Text *text) {
    Text digits = {0}, bytes = {0};
    text_add_bytes(&digits, packed, length);
    replace_all(&digits, '-', '+');
    replace_all(&digits, '_', '/');
    z_stream stream = {0};
    const bool whole = base64_decode(text_string(&digits), &bytes) &&
                       inflateInit2(&stream, RAW_DEFLATE) == Z_OK &&
                       run_stream(&stream, inflate, Z_NO_FLUSH, &bytes, LINK_MAX_TEXT, text);
    inflateEnd(&stream);
    text_free(&digits);
    text_free(&bytes);
    if (text->length > LINK_MAX_TEXT)
        return LINK_TOO_LARGE;
    const bool is_text = !memchr(text_string(text), '\0', text->length) &&
                         utf8_valid(text_string(text), text->length);
    return whole && is_text ? LINK_OK : LINK_DAMAGED;
}

// `at` follows the mark.
static LinkStatus read_fields(const char *at, Text *text) {
    size_t format = 0, length = 0;
    LinkStatus status = read_number(&at, &format);
    if (status == LINK_OK && format != LINK_FORMAT)
        return format > LINK_FORMAT ? LINK_NEWER : LINK_DAMAGED;
    if (status == LINK_OK)
        status = read_number(&at, &length);
    if (status == LINK_OK)
        status = length > LINK_MAX_PACKED ? LINK_TOO_LARGE : check_packed(at, length);
    return status == LINK_OK ? unpack(at, length, text) : status;
}

LinkStatus link_read(const char *address, Text *text) {
    Text clean = cleaned(address);
    const char *mark = strstr(text_string(&clean), MARK);
    const char *fragment = strrchr(text_string(&clean), '#');
    const bool ends_in_mark = fragment && fragment[1] && string_starts_with(MARK, fragment);
    text_clear(text);
    const LinkStatus status = mark           ? read_fields(mark + strlen(MARK), text)
                              : ends_in_mark ? LINK_CUT
                                             : LINK_NONE;
    if (status != LINK_OK)
        text_free(text);
    text_free(&clean);
    return status;
}
