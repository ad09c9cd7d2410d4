// All of a world's state as tables of rows with named, typed and bounded fields. The hash,
// snapshots and replay keyframes all work from these tables, so a new field needs one line in
// fields.c.
#pragma once

#include <stddef.h>

#include "sim/world.h"

typedef enum { STATE_BOOL, STATE_INT, STATE_FLOAT, STATE_U64 } StateType; // enums are STATE_INT

// An index field is limited by one of the world's counts, in place of the field's `max`.
typedef enum {
    BOUND_NONE,
    BOUND_PLAYERS,
    BOUND_ENEMY_KINDS,
    BOUND_WEAPON_KINDS,
    BOUND_OBSTACLE_KINDS,
    BOUND_BULLET_KINDS,
    BOUND_OBJECTS,
    BOUND_ACTIONS,
    BOUND_WALLS,
} IndexBound;

typedef struct {
    const char *name;
    size_t offset;
    StateType type;
    double min, max;
    IndexBound bound;
    double fallback; // its value when a keyframe, such as an earlier release's, lacks it
} StateField;

typedef struct {
    const char *name;
    const StateField *fields;
    int field_count;
    char *rows;
    size_t row_size;
    int count, capacity;
    int *stored_count; // NULL when the table always has `capacity` rows. A list's tables share it
} StateTable;

enum { MAX_STATE_TABLES = 32 };

typedef struct {
    StateTable items[MAX_STATE_TABLES];
    int count;
} StateTables;

// The tables point into the world. Write through them only if you own the world, and call
// world_refresh afterwards.
StateTables world_tables(const World *world);

// False when the table cannot have that many rows.
bool table_resize(const StateTable *table, int count);

// A field's value as its bits: 0 or 1, 32 of an int or a float, or all 64.
uint64_t table_get(const StateTable *table, int row, const StateField *field);

// Stores those bits. False, with nothing stored, when they are outside the field's range.
bool table_set(const World *world, const StateTable *table, int row, const StateField *field,
               uint64_t bits);
