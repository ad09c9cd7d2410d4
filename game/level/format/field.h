// A field describes one `key = value` of a level file: its type and range, and how its value is
// read and written.
#pragma once

#include <stdint.h>

#include "base/text/value.h"
#include "level/triggers.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_INTEGER,
    FIELD_SWITCH,  // 0 or 1
    FIELD_CHOICE,  // an index into `choices`
    FIELD_COLOR,   // 0xRRGGBB, which a float holds exactly
    FIELD_CHOICES, // text: up to `max` of `choices`, as "a, b"
    FIELD_NAME,    // text: one word in lower case
    FIELD_TEXT,    // text: anything
    FIELD_POINTS,  // text: see points.h
    FIELD_TYPE_COUNT
} LevelFieldType;

enum { FIELD_MAX_TEXT = 2000 }; // characters

extern const char *const FIELD_TYPE_NAMES[FIELD_TYPE_COUNT];

typedef struct {
    const char *key;
    LevelFieldType type;
    const char *help;
    float min, max;
    float step;  // a handy increment, for an editor
    float usual; // the default value; see also thing_get
    const char *const *choices;
    int choice_count;
    const char *item; // what one of FIELD_CHOICES is called,
    bool stacks;      // and whether it may be given twice
    NameSort refers;  // what a FIELD_NAME must be the name of. NAMES_NONE gives the thing a name
} LevelField;

// In the file's own units: tiles, seconds and degrees. The type says which member counts.
typedef struct {
    float number;
    const char *text;
} Setting;

typedef LIST(char *) StringPool;

const char *pool_add(StringPool *pool, const char *string);
void pool_free(StringPool *pool);

// Reads a value whose quotes have been removed, and keeps any text in `pool`. On an error it
// reports what was expected and returns false.
bool field_read(const LevelField *field, const char *text, Place place, Setting *setting,
                StringPool *pool, Diagnostics *diagnostics);

// Appends the value in the form that field_read takes, without quotes.
void field_write(const LevelField *field, Setting setting, Text *out);

// Sets `indices` to those of a FIELD_CHOICES value, and returns how many there are.
int field_choices(const LevelField *field, Setting setting, int *indices);
