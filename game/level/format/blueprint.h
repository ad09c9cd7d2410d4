// What a level file says, in its own units and with the line of each part.
//
//     bytes -> Document -> schema_read, blueprint_read -> Blueprint -> level_compile -> Level
//                 ^- edit.h, with lines from write.h
#pragma once

#include "base/string_index.h"
#include "level/format/document.h"
#include "level/format/thing.h"
#include "level/format/trigger_spec.h"

typedef enum {
    SECTION_HEADER, // what comes before any heading
    SECTION_MAP,
    SECTION_LEGEND,
    SECTION_OBJECTS,
    SECTION_TRIGGERS,
    SECTION_TRANSLATIONS,
    SECTION_COUNT
} Section;

extern const char *const SECTION_NAMES[SECTION_COUNT];

typedef struct {
    uint32_t character;
    Thing thing; // x and y, where given, are within the tile
    bool built_in;
} Symbol;

typedef struct {
    Translation translation;
    int line;
} TranslationLine;

typedef struct {
    bool given;
    Setting setting;
    int line, column;
} HeaderValue;

// The part of the file that parse errors left unread. A check does not report what may be due to
// it.
typedef enum {
    UNREAD_NOTHING,
    UNREAD_LINES, // some things, triggers or keys, but the map is as it was meant
    UNREAD_MAP,   // the map, its start or what a kind is like is in doubt
} Unread;

typedef struct {
    const Schema *schema; // must outlive the blueprint
    HeaderValue header[HEADER_KEY_COUNT];

    int width, height;
    uint32_t *tiles; // map characters, row by row; short rows are filled with spaces
    int *row_lines;
    int indent; // characters before each row in the file

    LIST(Symbol) legend; // the built-in characters too
    LIST(Thing) things;  // of [objects]
    LIST(TriggerSpec) triggers;
    LIST(ActionSpec) actions;
    LIST(TranslationLine) translations;

    int section_ends[SECTION_COUNT]; // the last line of each that is not a comment, or 0

    Unread unread;
    StringIndex unread_words; // the words of the lines with errors, in lower case
    bool refused;             // it exceeds a limit or has a newer format, so the map is empty

    StringPool strings;
    StringIndex symbols;
} Blueprint;

typedef LIST(Thing) ThingList;

// An empty blueprint, with the built-in legend.
void blueprint_init(Blueprint *blueprint, const Schema *schema);
void blueprint_free(Blueprint *blueprint);

// The schema to read this document with: the kinds of `base`, and the document's own definitions
// over them. It is never NULL; after errors it is `broken`. Release it with schema_free.
Schema *schema_read(const Document *document, const Defs *base, Diagnostics *diagnostics);

// Moves the level's own definitions from the schema to the level, so that it can outlive that.
void level_take_defs(Level *level, Schema *schema);

// Initialises the blueprint and reads the document into it. False after errors, but the lines that
// parsed are kept, so that an editor can show them.
bool blueprint_read(Blueprint *blueprint, const Document *document, const Schema *schema,
                    Diagnostics *diagnostics);

// The same, but only for the header, which is quick.
bool blueprint_read_header(Blueprint *blueprint, const Document *document, const Schema *schema,
                           Diagnostics *diagnostics);

static inline RoomRole blueprint_room_role(const Blueprint *blueprint) {
    return (RoomRole)blueprint->header[HEADER_ROOM].setting.number;
}

void blueprint_set_map(Blueprint *blueprint, int width, int height, uint32_t fill);

// Adds to the legend, or replaces what the character meant.
void blueprint_set_symbol(Blueprint *blueprint, uint32_t character, const Thing *thing);
const Symbol *blueprint_symbol(const Blueprint *blueprint, uint32_t character); // or NULL

// True for a character that is a whole tile of wall.
bool blueprint_is_wall(const Blueprint *blueprint, uint32_t character);

// Returns the things that the map's characters place, except walls, followed by `things`. The map's
// things have x and y as in [objects], and neighbouring tiles are merged. Their list stops just
// past the limit on objects. The caller frees `items`.
ThingList blueprint_all_things(const Blueprint *blueprint);

// Compiles the blueprint. It returns a level even when the blueprint is incomplete.
Level *level_compile(const Blueprint *blueprint);
