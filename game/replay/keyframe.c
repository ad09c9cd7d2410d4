// For each table: its name, its number of rows and a block of columns. A column is a field's name,
// its type and a block of its values.
#include "replay/keyframe.h"

#include <limits.h>
#include <string.h>

#include "replay/bytes.h"
#include "replay/keyframe_writer.h"
#include "sim/query.h"

// More than any version will have. They bound the time that a look-up takes.
enum { MAX_STORED_TABLES = 128, MAX_STORED_COLUMNS = 512 };

Keyframe keyframe_make(const World *world, int tick) {
    KeyframeWriter *writer = keyframe_writer_create(world);
    Keyframe keyframe = {.tick = tick, .size = keyframe_writer_size(writer)};
    keyframe_writer_work(writer, keyframe.size, &keyframe.packed);
    keyframe_writer_free(writer);
    return keyframe;
}

// Tables and columns are stored alike: a name, a number and a block.
typedef struct {
    bool found, failed;
    int number;
    ByteReader block;
} Entry;

static Entry find_entry(ByteReader entries, const char *name, int limit) {
    for (int i = 0; entries.left > 0 && i < limit && !entries.failed; i++) {
        const ByteReader stored_name = bytes_get_block(&entries);
        const int number = bytes_get_int(&entries, 0, INT_MAX);
        const ByteReader block = bytes_get_block(&entries);
        if (!entries.failed && stored_name.left == strlen(name) &&
            memcmp(stored_name.data, name, stored_name.left) == 0)
            return (Entry){.found = true, .number = number, .block = block};
    }
    return (Entry){.failed = entries.failed || entries.left > 0};
}

// The bits of the value nearest to `bits` that the field's own range allows.
static uint64_t nearest_in_range(const StateField *field, uint64_t bits) {
    union {
        uint32_t bits;
        int32_t whole;
        float real;
    } word = {(uint32_t)bits};
    if (field->type == STATE_FLOAT)
        word.real = clamp_float(word.real, (float)field->min, (float)field->max);
    else if (field->bound == BOUND_NONE)
        word.whole = clamp_int(word.whole, (int)field->min, (int)field->max);
    return word.bits;
}

static uint64_t fallback_bits(const StateField *field) {
    const union {
        float real;
        uint32_t bits;
    } word = {(float)field->fallback};
    return field->type == STATE_FLOAT ? word.bits : (uint32_t)(int32_t)field->fallback;
}

typedef struct {
    World *world;
    bool other_rules;
    Text *fault;
} Load;

static bool load_column(const Load *load, const StateTable *table, const StateField *field,
                        ByteReader columns) {
    Entry column = find_entry(columns, field->name, MAX_STORED_COLUMNS);
    const int size = keyframe_value_size(field->type);
    const bool stored = column.found && column.number == (int)field->type;
    if (column.failed || (stored && column.block.left != (size_t)table->count * (size_t)size)) {
        text_format(load->fault, "%s.%s has the wrong length", table->name, field->name);
        return false;
    }
    for (int row = 0; row < table->count; row++) {
        const uint64_t bits = stored ? bytes_get_fixed(&column.block, size) : fallback_bits(field);
        if (table_set(load->world, table, row, field, bits) ||
            ((!stored || load->other_rules) &&
             table_set(load->world, table, row, field, nearest_in_range(field, bits))))
            continue;
        text_format(load->fault, "%s[%d].%s is out of range", table->name, row, field->name);
        return false;
    }
    return true;
}

// Runs before any column is loaded, since several tables may share one count.
static bool resize_tables(const Load *load, ByteReader stored) {
    const StateTables tables = world_tables(load->world);
    for (int i = 0; i < tables.count; i++)
        table_resize(&tables.items[i], 0);
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++) {
        const Entry entry = find_entry(stored, table->name, MAX_STORED_TABLES);
        if (entry.failed || (entry.found && !table_resize(table, entry.number))) {
            text_format(load->fault, "the number of %s does not fit", table->name);
            return false;
        }
    }
    return true;
}

static bool load_tables(const Load *load, ByteReader stored) {
    const StateTables tables = world_tables(load->world);
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++) {
        const ByteReader columns = find_entry(stored, table->name, MAX_STORED_TABLES).block;
        for (int i = 0; i < table->field_count; i++)
            if (!load_column(load, table, &table->fields[i], columns))
                return false;
    }
    return true;
}

// The keyframes of release 1.0 do not store telegraphs, and no single fallback is right.
static void infer_missing_telegraphs(World *world, ByteReader stored) {
    const ByteReader columns = find_entry(stored, "enemies", MAX_STORED_TABLES).block;
    if (find_entry(columns, "telegraph", MAX_STORED_COLUMNS).found)
        return;
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        const AttackDef *attack = enemy_attack(world, enemy);
        if (enemy->state == ENEMY_WINDUP && attack && attack->rush)
            enemy->telegraph = TELEGRAPH_RUSH;
    }
}

bool keyframe_apply(const Keyframe *keyframe, int rules, World *world, Text *fault) {
    const Load load = {world, rules != RULES_VERSION, fault};
    Text plain = {0};
    const bool unpacked = bytes_unpack(bytes_reader(&keyframe->packed), keyframe->size, &plain);
    const bool loaded = unpacked && resize_tables(&load, bytes_reader(&plain)) &&
                        load_tables(&load, bytes_reader(&plain));
    if (loaded)
        infer_missing_telegraphs(world, bytes_reader(&plain));
    text_free(&plain);
    const char *conflict = !unpacked ? "it does not unpack"
                           : loaded  ? keyframe_find_conflict(world)
                                     : NULL;
    if (conflict)
        text_add(fault, conflict);
    if (!loaded || conflict)
        return false;
    world_refresh(world);
    return true;
}
