#include "level/tiled/pack_name.h"

#include <string.h>

#include "base/os/file.h"
#include "level/format/read/reader.h"
#include "level/tiled/import/values.h"
#include "level/tiled/open.h"
#include "level/tiled/parse.h"

#define PACK_KEY "pack"

static void keep(PackName *named, const char *name, Place place) {
    named->name = string_copy(name);
    named->line_text = place.line_text ? string_copy(place.line_text) : NULL;
    named->place = (Place){named->place.path, place.line, place.column, named->line_text};
}

static void find_in_header(PackName *named, const Document *document) {
    Text word = {0};
    for (int line = 1; !named->name && line <= document->lines.count; line++) {
        Scan scan = scan_line(named->place.path, line, document_line(document, line));
        if (scan_accept(&scan, "["))
            break;
        if (scan_is_comment(scan) || !scan_key(&scan, &word) || strcmp(word.data, PACK_KEY) != 0)
            continue;
        Scan quoted = scan;
        const Place place = scan.place;
        if (!read_quoted(&quoted, &word) || !scan_done(quoted))
            scan_until(&scan, "", &word);
        keep(named, text_string(&word), place);
    }
    text_free(&word);
}

static void find_in_level(PackName *named, const char *path, Diagnostics *diagnostics) {
    Document document;
    if (document_load(&document, path, diagnostics))
        find_in_header(named, &document);
    document_free(&document);
}

static void find_in_map(PackName *named, const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    int budget = TILED_MAX_ELEMENTS;
    XmlNode *map = file_read(path, TILED_MAX_BYTES, &bytes, diagnostics)
                       ? tiled_parse(path, text_string(&bytes), bytes.length, &budget, diagnostics)
                       : NULL;
    EACH_PROPERTY(property, map) {
        const XmlNode *item = tiled_next_item(property, NULL);
        if (item && !named->name && string_equal_fold(xml_text(property, "name", ""), PACK_KEY))
            keep(named, tiled_item_text(item), property->place);
    }
    xml_free(map);
    text_free(&bytes);
}

bool pack_name_read(PackName *named, const char *path) {
    *named = (PackName){.place = {.path = path}};
    Diagnostics ignored = {0}; // they are reported when the level is opened
    (level_path_is_tiled(path) ? find_in_map : find_in_level)(named, path, &ignored);
    diagnostics_free(&ignored);
    return named->name && named->name[0] != '\0';
}

bool pack_name_find(PackName *named, const char *path, const Text *bytes) {
    *named = (PackName){.place = {.path = path}};
    Diagnostics ignored = {0};
    Document document;
    if (document_parse(&document, path, text_string(bytes), bytes->length, &ignored))
        find_in_header(named, &document);
    document_free(&document);
    diagnostics_free(&ignored);
    return named->name && named->name[0] != '\0';
}

void pack_name_free(PackName *named) {
    free(named->name);
    free(named->line_text);
    *named = (PackName){0};
}
