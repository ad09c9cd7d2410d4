// What a level file says, in its own units and with the line of each part.
//
//     bytes -> Document -> blueprint_read -> Blueprint -> level_compile -> Level
//                 ^- edit.h                      '-> write_level (write.h) -> text
//
// A program that makes levels fills in a blueprint, writes it, and reads that text like any other.
#pragma once

#include "base/index.h"
#include "level/document.h"
#include "level/thing.h"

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
    Verb verb;
    const char *text; // a name, or what a hint says
    int column;
} Step;

// A trigger, as written.
typedef struct {
    When when;
    const char *name;   // NULL for `start` and `time`
    float delay, every; // seconds; the delay of `on time 10` is 10
    int first_step, step_count;
    int line, column;
} Rule;

typedef struct {
    Translation translation;
    int line;
} TranslationLine;

typedef struct {
    bool given;
    Setting setting;
    int line, column;
} HeaderValue;

typedef struct {
    const Schema *schema; // must outlive the blueprint
    HeaderValue header[HEADER_KEY_COUNT];

    int width, height;
    uint32_t *tiles; // map characters, row by row; short rows are filled with spaces
    int *row_lines;
    int indent; // characters before each row in the file

    LIST(Symbol) legend; // the built-in characters too
    LIST(Thing) things;  // of [objects]
    LIST(Rule) rules;
    LIST(Step) steps;
    LIST(TranslationLine) translations;

    int section_ends[SECTION_COUNT]; // the last line of each that is no comment; 0 when it is
                                     // absent
    bool incomplete;                 // an error left out something that may affect play

    bool refused; // past a limit or of a newer format, so that the map is empty

    StringPool strings;
    StringIndex symbols;
} Blueprint;

typedef LIST(Thing) ThingList;

// An empty blueprint, with the built-in legend.
void blueprint_init(Blueprint *blueprint, const Schema *schema);
void blueprint_free(Blueprint *blueprint);

// Initialises and reads. False after errors, with all that did read kept: an editor can show it.
bool blueprint_read(Blueprint *blueprint, const Document *document, const Schema *schema,
                    Diagnostics *diagnostics);

void blueprint_set_header(Blueprint *blueprint, HeaderKey key, Setting setting); // copies the text
void blueprint_set_map(Blueprint *blueprint, int width, int height, uint32_t fill);

// Adds to the legend, or replaces what the character meant.
void blueprint_set_symbol(Blueprint *blueprint, uint32_t character, const Thing *thing);
const Symbol *blueprint_symbol(const Blueprint *blueprint, uint32_t character); // or NULL

// True for a character that is a whole tile of wall.
bool blueprint_is_wall(const Blueprint *blueprint, uint32_t character);

// Adds what the map's characters place, walls aside, as [objects] would say it: with x and y, and
// with neighbours merged. Stops once there are more things than a level may have.
void blueprint_map_things(const Blueprint *blueprint, ThingList *things);

// Never NULL, whatever the blueprint lacks.
Level *level_compile(const Blueprint *blueprint);
