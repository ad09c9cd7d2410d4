#include "level/tiled/json/places.h"

#include <stdint.h>

// A group layer is two levels deep: its object, and its array of layers.
enum { MAX_DEPTH = 128 };

// Roughly the memory that Jansson needs for each, in units of an array's item.
enum { ITEM_COST = 1, MEMBER_COST = 3, CONTAINER_COST = 6, COST_OF_ELEMENT = 4 };

bool json_places_scan(JsonPlaces *places, const char *bytes, size_t size, int *budget,
                      Diagnostics *diagnostics) {
    Place at = {.path = places->path, .line = 1};
    int depth = 0, cost = 0;
    bool quoted = false, escaped = false;
    for (size_t i = 0; i < size && depth <= MAX_DEPTH && cost / COST_OF_ELEMENT <= *budget; i++) {
        const char byte = bytes[i];
        at.line += byte == '\n';
        at.column = byte == '\n' ? 0 : at.column + (((uint8_t)byte & 0xC0) != 0x80);
        if (quoted) {
            quoted = escaped || byte != '"';
            escaped = !escaped && byte == '\\';
            continue;
        }
        const bool opens = byte == '{' || byte == '[';
        quoted = byte == '"';
        depth += opens - (byte == '}' || byte == ']');
        cost += opens ? CONTAINER_COST : byte == ':' ? MEMBER_COST : byte == ',' ? ITEM_COST : 0;
        if (byte == '{')
            LIST_PUSH(&places->objects, (ObjectPlace){NULL, at.line, at.column});
    }
    *budget -= cost / COST_OF_ELEMENT;
    if (depth > MAX_DEPTH)
        diagnose_error(diagnostics, at,
                       "cannot read this file: it is nested too deeply; use fewer group layers");
    else if (*budget < 0)
        diagnose_error(diagnostics, at,
                       "cannot read this file: it has too many values; set the Tile Layer Format "
                       "to Base64 (zlib compressed) in Map Properties");
    return depth <= MAX_DEPTH && *budget >= 0;
}

static void match(JsonPlaces *places, json_t *value, int *next) {
    if (json_is_object(value) && *next < places->objects.count)
        places->objects.items[(*next)++].object = value;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        match(places, json_object_iter_value(at), next);
    for (size_t i = 0, count = json_array_size(value); i < count; i++)
        match(places, json_array_get(value, i), next);
}

static int compare_addresses(const void *first, const void *second) {
    const ObjectPlace *a = first, *b = second;
    return ((uintptr_t)a->object > (uintptr_t)b->object) -
           ((uintptr_t)a->object < (uintptr_t)b->object);
}

void json_places_match(JsonPlaces *places, json_t *root) {
    int next = 0;
    match(places, root, &next);
    if (next > 0)
        qsort(places->objects.items, (size_t)next, sizeof(ObjectPlace), compare_addresses);
}

Place json_places_find(const JsonPlaces *places, const json_t *object) {
    const ObjectPlace key = {.object = object};
    const ObjectPlace *found =
        json_is_object(object) ? bsearch(&key, places->objects.items, (size_t)places->objects.count,
                                         sizeof key, compare_addresses)
                               : NULL;
    return (Place){places->path, found ? found->line : 0, found ? found->column : 0, NULL};
}
