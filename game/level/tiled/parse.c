#include "level/tiled/parse.h"

#include <string.h>

#include "level/tiled/json/reader.h"

static const char BYTE_ORDER_MARK[] = {'\xEF', '\xBB', '\xBF'};

static XmlNode *parse_json(const char *path, const char *bytes, size_t size, int *budget,
                           Diagnostics *diagnostics) {
    JsonReader reader = {.places = {.path = path}, .diagnostics = diagnostics};
    const int errors_before = diagnostics->errors;
    json_error_t error;
    json_t *root = NULL;
    XmlNode *tree = NULL;
    if (json_places_scan(&reader.places, bytes, size, budget, diagnostics) &&
        !(root = json_loadb(bytes, size, JSON_REJECT_DUPLICATES, &error)))
        diagnose_error(diagnostics, (Place){path, error.line, error.column, NULL},
                       "this is not whole JSON (%s); save it from Tiled again", error.text);
    if (root) {
        json_places_match(&reader.places, root);
        tree = reader_translate(&reader, root);
    }
    json_decref(root);
    free(reader.places.objects.items);
    if (diagnostics->errors == errors_before)
        return tree;
    xml_free(tree);
    return NULL;
}

XmlNode *tiled_parse(const char *path, const char *bytes, size_t size, int *budget,
                     Diagnostics *diagnostics) {
    const size_t mark = sizeof BYTE_ORDER_MARK;
    const size_t start = size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    size_t first = start;
    while (first < size && bytes[first] && strchr(" \t\r\n", bytes[first]))
        first++;
    if (first < size && (bytes[first] == '{' || bytes[first] == '['))
        return parse_json(path, bytes + start, size - start, budget, diagnostics);
    return xml_parse(path, bytes, size, budget, diagnostics);
}
