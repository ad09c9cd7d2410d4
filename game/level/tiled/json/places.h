// Finds where each object of a JSON file starts, which Jansson does not keep. The nth brace outside
// a string opens the nth object, since Jansson keeps the members in the order of the file.
#pragma once

#include <jansson.h>

#include "base/diagnostics.h"

typedef struct {
    const json_t *object;
    int line, column;
} ObjectPlace;

typedef struct {
    const char *path;
    LIST(ObjectPlace) objects;
} JsonPlaces;

// Notes the braces. False after an error, when the file is nested too deeply or Jansson's tree of
// it would exceed `budget`, which is as for xml_parse. Free `objects.items` either way.
bool json_places_scan(JsonPlaces *places, const char *bytes, size_t size, int *budget,
                      Diagnostics *diagnostics);

// `root` was parsed from the same bytes, with JSON_REJECT_DUPLICATES.
void json_places_match(JsonPlaces *places, json_t *root);

// For anything but an object, this is the file as a whole.
Place json_places_find(const JsonPlaces *places, const json_t *object);
