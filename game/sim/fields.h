// All of a world's state as sheets of rows with named, typed and bounded fields. The hash,
// snapshots and replay keyframes all work from these tables, so a new field needs one line in
// fields.c.
#pragma once

#include <stddef.h>

#include "sim/world.h"

typedef enum { FIELD_BOOL, FIELD_INT, FIELD_FLOAT, FIELD_U64 } FieldType; // enums are FIELD_INT

// A count of this world's that an index must stay below, in place of the field's `max`.
typedef enum {
    BOUND_NONE,
    BOUND_PLAYERS,
    BOUND_ENEMY_KINDS,
    BOUND_WEAPON_KINDS,
    BOUND_OBSTACLE_KINDS,
    BOUND_OBJECTS,
    BOUND_WALLS,
} Bound;

typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    double min, max;
    Bound bound;
} Field;

typedef struct {
    const char *name;
    const Field *fields;
    int field_count;
    char *rows;
    size_t row_size;
    int count, capacity;
    int *stored_count; // NULL when the sheet always has `capacity` rows. A list's sheets share it
} Sheet;

enum { MAX_SHEETS = 24 };

typedef struct {
    Sheet items[MAX_SHEETS];
    int count;
} Sheets;

// Write through the sheets only when the world is yours to change, and call world_refresh after.
Sheets world_sheets(const World *world);

// False when the sheet cannot have that many rows.
bool sheet_resize(const Sheet *sheet, int count);

// A field's value as its bits: 0 or 1, 32 of an int or a float, or all 64.
uint64_t field_get(const Sheet *sheet, int row, const Field *field);

// Stores those bits. False, with nothing stored, when they are outside the field's range.
bool field_set(const World *world, const Sheet *sheet, int row, const Field *field, uint64_t bits);
