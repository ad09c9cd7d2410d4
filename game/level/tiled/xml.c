#include "level/tiled/xml.h"

#include <expat.h>
#include <math.h>
#include <string.h>

#include "base/text/number.h"
#include "base/text/unicode.h"

enum { MAX_DEPTH = 64 };

#define LARGEST_NUMBER 1e9

typedef struct {
    XML_Parser parser;
    const char *path;
    XmlNode *root, *open;
    int depth;
    int *budget;
    const char *refusal;
} XmlReader;

static Place reader_place(const XmlReader *reader) {
    return (Place){.path = reader->path,
                   .line = (int)XML_GetCurrentLineNumber(reader->parser),
                   .column = (int)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static void refuse(XmlReader *reader, const char *why) {
    reader->refusal = why;
    XML_StopParser(reader->parser, XML_FALSE);
}

static const char *append_string(char **at, const char *string) {
    const size_t size = strlen(string) + 1;
    const char *copy = memcpy(*at, string, size);
    *at += size;
    return copy;
}

// The node, its table of attributes and all of their strings share one block.
XmlNode *xml_create(XmlNode *parent, const char *name, const char **attributes, Place place) {
    size_t count = 0, characters = strlen(name) + 1;
    for (; attributes[count]; count++)
        characters += strlen(attributes[count]) + 1;
    XmlNode *node = memory_zeroed(1, sizeof *node + (count + 1) * sizeof(char *) + characters);
    node->attributes = (const char **)(node + 1);
    char *at = (char *)(node->attributes + count + 1);
    node->name = append_string(&at, name);
    for (size_t i = 0; i < count; i++)
        node->attributes[i] = append_string(&at, attributes[i]);
    node->place = place;
    node->parent = parent;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

static void XMLCALL open_element(void *data, const char *name, const char **attributes) {
    XmlReader *reader = data;
    reader->open = xml_create(reader->open, name, attributes, reader_place(reader));
    if (!reader->root)
        reader->root = reader->open;
    if (++reader->depth > MAX_DEPTH)
        refuse(reader, "its elements are nested too deeply; use fewer group layers");
    if (--*reader->budget < 0)
        refuse(reader,
               "it has too many elements; set the Tile Layer Format to CSV in Map Properties");
}

static void XMLCALL close_element(void *data, const char *name) {
    (void)name;
    XmlReader *reader = data;
    reader->open = reader->open->parent;
    reader->depth--;
}

static void XMLCALL add_characters(void *data, const char *characters, int count) {
    XmlNode *node = ((XmlReader *)data)->open;
    if (node && !node->first_child)
        text_add_bytes(&node->text, characters, (size_t)count);
}

// Old maps name an outside DTD, which is harmless because it is never fetched.
static void XMLCALL check_doctype(void *data, const char *name, const char *system,
                                  const char *public, int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(data, "its DOCTYPE declares things, which Tiled never does; remove it");
}

XmlNode *xml_parse(const char *path, const char *bytes, size_t size, int *budget,
                   Diagnostics *diagnostics) {
    XmlReader reader = {.parser = XML_ParserCreate(NULL), .path = path, .budget = budget};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, add_characters);
    XML_SetStartDoctypeDeclHandler(reader.parser, check_doctype);
    if (XML_Parse(reader.parser, bytes, (int)size, true) != XML_STATUS_OK) {
        if (reader.refusal)
            diagnose_error(diagnostics, reader_place(&reader), "cannot read this file: %s",
                           reader.refusal);
        else
            diagnose_error(diagnostics, reader_place(&reader),
                           "this is not whole XML (%s); save it from Tiled again",
                           XML_ErrorString(XML_GetErrorCode(reader.parser)));
        xml_free(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    return reader.root;
}

void xml_free(XmlNode *root) {
    while (root) {
        XmlNode *next = root->next;
        xml_free(root->first_child);
        text_free(&root->text);
        free(root);
        root = next;
    }
}

bool xml_is(const XmlNode *node, const char *name) {
    return node && strcmp(node->name, name) == 0;
}

static const XmlNode *first_named(const XmlNode *node, const char *name) {
    while (node && !xml_is(node, name))
        node = node->next;
    return node;
}

const XmlNode *xml_child(const XmlNode *parent, const char *name) {
    return parent ? first_named(parent->first_child, name) : NULL;
}

const XmlNode *xml_next(const XmlNode *node, const char *name) {
    return node ? first_named(node->next, name) : NULL;
}

const char *xml_text(const XmlNode *node, const char *attribute, const char *fallback) {
    for (int i = 0; node && node->attributes[i]; i += 2)
        if (strcmp(node->attributes[i], attribute) == 0)
            return node->attributes[i + 1];
    return fallback;
}

double xml_number(const XmlNode *node, const char *attribute, double fallback,
                  Diagnostics *diagnostics) {
    const char *text = xml_text(node, attribute, NULL);
    double value = fallback;
    if (!text || (number_parse_double(text, &value) && fabs(value) <= LARGEST_NUMBER))
        return value;
    diagnose_error(diagnostics, node->place, "%s=\"%.40s\" is not a number, or is far too large",
                   attribute, text);
    return fallback;
}

int xml_int(const XmlNode *node, const char *attribute, int fallback, int min, int max,
            Diagnostics *diagnostics) {
    const double value = xml_number(node, attribute, fallback, diagnostics);
    if (value == fallback || (value >= min && value <= max && value == floor(value)))
        return (int)value;
    diagnose_error(diagnostics, node->place, "%s=\"%.40s\" must be a whole number from %d to %d",
                   attribute, xml_text(node, attribute, ""), min, max);
    return fallback;
}

void xml_add_escaped(Text *out, const char *text, bool keep_line_ends) {
    static const char SPECIAL[] = "<>&\"";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;", "&quot;"};
    for (uint32_t character; (character = utf8_next(&text)) != 0;) {
        const char *special = character < 0x80 ? strchr(SPECIAL, (int)character) : NULL;
        const bool forbidden = character < ' ' || character == 0xFFFE || character == 0xFFFF;
        if (special)
            text_add(out, ENTITIES[special - SPECIAL]);
        else if (character == '\n' && keep_line_ends)
            text_add(out, "\n");
        else if (character == '\n' || character == '\t')
            text_format(out, "&#%u;", character);
        else
            utf8_add(out, forbidden ? CHAR_REPLACEMENT : character);
    }
}

void xml_add_attribute(Text *out, const char *name, const char *value) {
    text_format(out, " %s=\"", name);
    xml_add_escaped(out, value, false);
    text_add(out, "\"");
}
