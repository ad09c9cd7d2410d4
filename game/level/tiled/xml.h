// Reads an XML file with expat into a tree whose elements keep their line and column, and escapes
// text for writing XML. Entity declarations are refused, so a small file cannot grow into a huge
// one.
#pragma once

#include "base/diagnostics.h"

typedef struct XmlNode XmlNode;

struct XmlNode {
    const char *name;
    const char **attributes; // name, value, name, value, NULL
    Text text;
    Place place;
    XmlNode *parent, *first_child, *last_child, *next;
};

// Visits the children of `parent`, which may be NULL, that have this name.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot take them
#define XML_EACH(node, parent, tag)                                                                \
    for (const XmlNode *node = xml_child(parent, tag); node; node = xml_next(node, tag))
// NOLINTEND(bugprone-macro-parentheses)

// NULL after an error. `path` has to outlive the tree. Each element subtracts 1 from
// `budget`, and running out is an error.
XmlNode *xml_parse(const char *path, const char *bytes, size_t size, int *budget,
                   Diagnostics *diagnostics);
void xml_free(XmlNode *root);

// Copies the strings. The element becomes the last child of `parent`, unless that is NULL.
XmlNode *xml_create(XmlNode *parent, const char *name, const char **attributes, Place place);

// All of these take a NULL node, which has no name, children or attributes.
bool xml_is(const XmlNode *node, const char *name);
const XmlNode *xml_child(const XmlNode *parent, const char *name);
const XmlNode *xml_next(const XmlNode *node, const char *name);
const char *xml_text(const XmlNode *node, const char *attribute, const char *fallback);

// A value that is there but is not a valid number adds an error and gives `fallback`.
double xml_number(const XmlNode *node, const char *attribute, double fallback,
                  Diagnostics *diagnostics);
int xml_int(const XmlNode *node, const char *attribute, int fallback, int min, int max,
            Diagnostics *diagnostics);

// Adds ` name="value"`, escaped so that any text reads back the same.
void xml_add_attribute(Text *out, const char *name, const char *value);
void xml_add_escaped(Text *out, const char *text, bool keep_line_ends);
