#include "level/tiled/import/values.h"

#include <string.h>

enum { ARGB_LENGTH = sizeof "#aarrggbb" - 1 };

bool tiled_item_is(const XmlNode *item, const char *type) {
    return strcmp(xml_text(item, "type", ""), type) == 0;
}

static bool is_list(const XmlNode *node) {
    return tiled_item_is(node, "list") || xml_is(node->first_child, "item");
}

// What follows `node` and all that it holds.
static const XmlNode *item_after(const XmlNode *property, const XmlNode *node) {
    for (; node != property; node = node->parent)
        if (xml_next(node, "item"))
            return xml_next(node, "item");
    return NULL;
}

const XmlNode *tiled_next_item(const XmlNode *property, const XmlNode *item) {
    const XmlNode *node = item ? item_after(property, item) : property;
    while (node && is_list(node))
        node = xml_child(node, "item") ? xml_child(node, "item") : item_after(property, node);
    return node;
}

const char *tiled_item_text(const XmlNode *item) {
    const char *text = xml_text(item, "value", text_string(&item->text));
    return tiled_item_is(item, "object") && strcmp(text, "0") == 0 ? "" : text;
}

static bool is_class(const XmlNode *item) {
    return tiled_item_is(item, "class") || xml_is(item->first_child, "properties");
}

bool tiled_property_is_set(const XmlNode *property) {
    EACH_ITEM(item, property) {
        if (*tiled_item_text(item) || is_class(item))
            return true;
    }
    return false;
}

// Adds an error and returns false for an item whose meaning is not in its text.
static bool is_plain(const XmlNode *property, const XmlNode *item, Diagnostics *diagnostics) {
    const char *what = is_class(item)                                            ? "a class"
                       : tiled_item_is(item, "object") && *tiled_item_text(item) ? "an object"
                                                                                 : NULL;
    if (what)
        diagnose_error(diagnostics, item->place,
                       "%.60s cannot be %s; add it again as a string, a number or a bool",
                       xml_text(property, "name", ""), what);
    return !what;
}

// What goes between the items of a list, or NULL when the field takes only one value.
static const char *separator_of(const LevelField *field) {
    return field->type == FIELD_CHOICES ? ", " : field->type == FIELD_TEXT ? "\n" : NULL;
}

bool tiled_property_text(const XmlNode *property, const LevelField *field, Text *text,
                         Diagnostics *diagnostics) {
    const char *separator = separator_of(field);
    EACH_ITEM(item, property) {
        const char *value = tiled_item_text(item);
        if (!is_plain(property, item, diagnostics))
            return false;
        if (text->length > 0 && *value && !separator) {
            diagnose_error(diagnostics, item->place, "%s takes one value, and this list has more",
                           field->key);
            return false;
        }
        if (field->type == FIELD_COLOR && value[0] == '#' && strlen(value) == ARGB_LENGTH)
            value += strlen("#aa");
        text_add(text, text->length > 0 && separator ? separator : "");
        text_add(text, value);
    }
    return true;
}

// Only the text of an XML element has its lines on lines of the file.
static void add_lines(PropertyLines *lines, const XmlNode *item) {
    Place place = item->place;
    for (const char *text = tiled_item_text(item); *text;) {
        const size_t length = strcspn(text, "\r\n");
        text_add_bytes(&lines->text, text, length);
        text_add(&lines->text, "\n");
        LIST_PUSH(&lines->places, place);
        text += length + (string_starts_with(text + length, "\r\n") ? 2 : text[length] != '\0');
        if (!xml_text(item, "value", NULL))
            place = (Place){place.path, place.line + 1, 1, NULL};
    }
}

PropertyLines tiled_property_lines(const XmlNode *property, Diagnostics *diagnostics) {
    PropertyLines lines = {.place = property->place};
    EACH_ITEM(item, property) {
        if (!is_plain(property, item, diagnostics)) {
            property_lines_free(&lines);
            break;
        }
        add_lines(&lines, item);
    }
    return lines;
}

void property_lines_free(PropertyLines *lines) {
    text_free(&lines->text);
    free(lines->places.items);
    *lines = (PropertyLines){0};
}
