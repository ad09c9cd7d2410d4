// Reads the value of a custom property, which may be a list, as text.
#pragma once

#include "level/format/field.h"
#include "level/tiled/xml.h"

// Visits the properties of an element, which may be NULL.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot take them
#define EACH_PROPERTY(property, owner)                                                             \
    XML_EACH(property##_list, owner, "properties") XML_EACH(property, property##_list, "property")

// Visits the items of a list, and of the lists in it. Any other property is its own only item.
#define EACH_ITEM(item, property)                                                                  \
    for (const XmlNode *item = tiled_next_item(property, NULL); item;                              \
         item = tiled_next_item(property, item))
// NOLINTEND(bugprone-macro-parentheses)

// A property that holds lines of a level file, and where in the map's file each of them is.
typedef struct {
    Text text;
    LIST(Place) places;
    Place place; // of the property
} PropertyLines;

const XmlNode *tiled_next_item(const XmlNode *property, const XmlNode *item);
const char *tiled_item_text(const XmlNode *item);
bool tiled_item_is(const XmlNode *item, const char *type);

// False for an empty string, an empty list and a reference to no object.
bool tiled_property_is_set(const XmlNode *property);

// Adds the value in the form that field_read takes. False after an error.
bool tiled_property_text(const XmlNode *property, const LevelField *field, Text *text,
                         Diagnostics *diagnostics);

// Each item of a list starts a line. There are no lines after an error.
PropertyLines tiled_property_lines(const XmlNode *property, Diagnostics *diagnostics);
void property_lines_free(PropertyLines *lines);
