// What the files of this folder share as they turn Tiled's JSON into the elements of its XML.
#pragma once

#include "level/tiled/json/places.h"
#include "level/tiled/xml.h"

typedef struct {
    JsonPlaces places;
    Diagnostics *diagnostics;
} JsonReader;

// elements.c

// The <map>, <tileset> or <template>. NULL after an error, when the file is none of them.
XmlNode *reader_translate(JsonReader *reader, json_t *root);

// properties.c

// Adds <properties> for an array of them, or for the object that Tiled wrote before 1.2. `types`
// goes with that object. Both may be NULL.
void reader_add_properties(JsonReader *reader, XmlNode *owner, json_t *properties,
                           const json_t *types);

// reader.c

// Adds a string, a number or a boolean as XML has it. False for anything else.
bool reader_add_scalar(Text *out, const json_t *value);

// Adds an element at the place of `object`, whose members `keys` become its attributes. `keys` are
// parted by spaces, and "source=image" makes the attribute `source` of the member `image`.
XmlNode *reader_add_element(JsonReader *reader, XmlNode *parent, const char *name,
                            const json_t *object, const char *keys);

// Each gives NULL when the member is missing or null, and also after an error about its type.
json_t *reader_object(JsonReader *reader, const json_t *object, const char *key);
json_t *reader_objects(JsonReader *reader, const json_t *object, const char *key); // an array

const char *reader_string(const json_t *object, const char *key); // "" when it is no string
