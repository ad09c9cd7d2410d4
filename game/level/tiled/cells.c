#include "level/tiled/cells.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/text/base64.h"

enum { DAMAGED = -1, BYTES_PER_CELL = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static const char BLANKS[] = " \t\r\n";

static bool read_gid(const char **at, uint32_t *gid) {
    const char *start = *at;
    uint64_t value = 0;
    for (; **at >= '0' && **at <= '9' && value <= UINT32_MAX; (*at)++)
        value = value * 10 + (uint64_t)(**at - '0');
    *gid = (uint32_t)value;
    return *at > start && value <= UINT32_MAX;
}

uint32_t cells_gid_of(const XmlNode *node, Diagnostics *diagnostics) {
    const char *text = xml_text(node, "gid", "0"), *at = text;
    uint32_t gid = 0;
    if (read_gid(&at, &gid) && !*at)
        return gid;
    diagnose_error(diagnostics, node->place, "gid=\"%.40s\" is not a tile's number", text);
    return 0;
}

// Each reader returns how many cells it found, stopping at `count` + 1, or DAMAGED.
static int read_elements(const XmlNode *block, uint32_t *gids, int count,
                         Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    int found = 0;
    XML_EACH(tile, block, "tile") {
        if (found == count)
            return count + 1;
        gids[found++] = cells_gid_of(tile, diagnostics);
        if (diagnostics->errors > errors)
            return DAMAGED;
    }
    return found;
}

static int read_csv(const char *at, uint32_t *gids, int count) {
    int found = 0;
    for (at += strspn(at, BLANKS); *at; at += strspn(at, BLANKS)) {
        if (found == count)
            return count + 1;
        if (!read_gid(&at, &gids[found++]))
            return DAMAGED;
        at += strspn(at, BLANKS);
        at += *at == ',';
    }
    return found;
}

// Replaces the bytes by at most `limit` inflated ones.
static bool inflate_bytes(Text *bytes, size_t limit) {
    Text inflated = {.data = NEW_ARRAY(char, limit + 1), .capacity = limit + 1};
    z_stream stream = {.next_in = (const Bytef *)text_string(bytes),
                       .avail_in = (uInt)bytes->length,
                       .next_out = (Bytef *)inflated.data,
                       .avail_out = (uInt)limit};
    const bool ended =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflated.length = limit - stream.avail_out;
    inflateEnd(&stream);
    text_free(bytes);
    *bytes = inflated;
    return ended || inflated.length == limit;
}

static int read_base64(const char *text, bool compressed, uint32_t *gids, int count) {
    Text bytes = {0};
    int found = DAMAGED;
    if (base64_decode(text, &bytes) &&
        (!compressed || inflate_bytes(&bytes, (size_t)(count + 1) * BYTES_PER_CELL)) &&
        bytes.length % BYTES_PER_CELL == 0)
        found = (int)(bytes.length / BYTES_PER_CELL);
    for (int i = 0; found == count && i < count; i++) {
        const uint8_t *cell = (const uint8_t *)bytes.data + i * BYTES_PER_CELL;
        gids[i] =
            cell[0] | (uint32_t)cell[1] << 8 | (uint32_t)cell[2] << 16 | (uint32_t)cell[3] << 24;
    }
    text_free(&bytes);
    return found;
}

static bool is_one_of(const char *word, const char *a, const char *b) {
    return !*word || strcmp(word, a) == 0 || strcmp(word, b) == 0;
}

bool cells_read(const XmlNode *data, const XmlNode *block, uint32_t *gids, int count,
                Diagnostics *diagnostics) {
    const char *layer = xml_text(data->parent, "name", "");
    const char *encoding = xml_text(data, "encoding", "");
    const char *compression = xml_text(data, "compression", "");
    const bool known_encoding = is_one_of(encoding, "csv", "base64");
    if (!known_encoding || !is_one_of(compression, "zlib", "gzip")) {
        diagnose_error(diagnostics, data->place,
                       "the layer '%s' is stored as %s, which cannot be read; in Map Properties, "
                       "set the Tile Layer Format to CSV or to Base64 (zlib compressed)",
                       layer, known_encoding ? compression : encoding);
        return false;
    }
    const char *text = text_string(&block->text);
    const int found = !*encoding ? read_elements(block, gids, count, diagnostics)
                      : strcmp(encoding, "csv") == 0 ? read_csv(text, gids, count)
                                                     : read_base64(text, *compression, gids, count);
    if (found == DAMAGED)
        diagnose_error(diagnostics, block->place, "the tiles of the layer '%s' are damaged", layer);
    else if (found != count)
        diagnose_error(diagnostics, block->place,
                       "the layer '%s' holds %s than the %d tiles that its size calls for", layer,
                       found < count ? "fewer" : "more", count);
    return found == count;
}
