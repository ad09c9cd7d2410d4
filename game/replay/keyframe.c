// For each sheet: its name, its number of rows and a block of columns. A column is a field's name,
// its type and a block of its values.
#include "replay/keyframe.h"

#include <limits.h>
#include <string.h>

#include "replay/bytes.h"
#include "sim/fields.h"

// More than any version will have. They bound the time that a look-up takes.
enum { MAX_STORED_SHEETS = 128, MAX_STORED_COLUMNS = 512 };

static int value_size(FieldType type) {
    return type == FIELD_BOOL ? 1 : type == FIELD_U64 ? 8 : 4;
}

static void put_columns(Text *out, const Sheet *sheet) {
    for (const Field *field = sheet->fields; field < sheet->fields + sheet->field_count; field++) {
        bytes_put_string(out, field->name);
        bytes_put_number(out, field->type);
        bytes_put_number(out, (uint64_t)sheet->count * (uint64_t)value_size(field->type));
        for (int row = 0; row < sheet->count; row++)
            bytes_put_fixed(out, field_get(sheet, row, field), value_size(field->type));
    }
}

Keyframe keyframe_make(const World *world, int tick) {
    const Sheets sheets = world_sheets(world);
    Text plain = {0}, columns = {0};
    for (const Sheet *sheet = sheets.items; sheet < sheets.items + sheets.count; sheet++) {
        if (sheet->count == 0)
            continue;
        text_clear(&columns);
        put_columns(&columns, sheet);
        bytes_put_string(&plain, sheet->name);
        bytes_put_number(&plain, (uint64_t)sheet->count);
        bytes_put_block(&plain, columns.data, columns.length);
    }
    Keyframe keyframe = {.tick = tick, .size = plain.length};
    bytes_pack(&plain, &keyframe.packed);
    text_free(&plain);
    text_free(&columns);
    return keyframe;
}

// Sheets and columns are stored alike: a name, a number and a block.
typedef struct {
    bool found, failed;
    int number;
    Reader block;
} Entry;

static Entry find_entry(Reader entries, const char *name, int limit) {
    for (int i = 0; entries.left > 0 && i < limit && !entries.failed; i++) {
        const Reader stored_name = bytes_get_block(&entries);
        const int number = bytes_get_int(&entries, 0, INT_MAX);
        const Reader block = bytes_get_block(&entries);
        if (!entries.failed && stored_name.left == strlen(name) &&
            memcmp(stored_name.data, name, stored_name.left) == 0)
            return (Entry){.found = true, .number = number, .block = block};
    }
    return (Entry){.failed = entries.failed || entries.left > 0};
}

// The bits of the value nearest to `bits` that the field's own range allows.
static uint64_t nearest_in_range(const Field *field, uint64_t bits) {
    union {
        uint32_t bits;
        int32_t whole;
        float real;
    } word = {(uint32_t)bits};
    if (field->type == FIELD_FLOAT)
        word.real = clamp_float(word.real, (float)field->min, (float)field->max);
    else if (field->bound == BOUND_NONE)
        word.whole = clamp_int(word.whole, (int)field->min, (int)field->max);
    return word.bits;
}

typedef struct {
    World *world;
    bool other_rules;
    Text *fault;
} Load;

static bool load_column(const Load *load, const Sheet *sheet, const Field *field, Reader columns) {
    Entry column = find_entry(columns, field->name, MAX_STORED_COLUMNS);
    const int size = value_size(field->type);
    const bool stored = column.found && column.number == (int)field->type;
    if (column.failed || (stored && column.block.left != (size_t)sheet->count * (size_t)size)) {
        text_format(load->fault, "%s.%s has the wrong length", sheet->name, field->name);
        return false;
    }
    for (int row = 0; row < sheet->count; row++) {
        const uint64_t bits = stored ? bytes_get_fixed(&column.block, size) : 0;
        if (field_set(load->world, sheet, row, field, bits) ||
            ((!stored || load->other_rules) &&
             field_set(load->world, sheet, row, field, nearest_in_range(field, bits))))
            continue;
        text_format(load->fault, "%s[%d].%s is out of range", sheet->name, row, field->name);
        return false;
    }
    return true;
}

// First, since several sheets may share one count.
static bool resize_sheets(const Load *load, Reader stored) {
    const Sheets sheets = world_sheets(load->world);
    for (int i = 0; i < sheets.count; i++)
        sheet_resize(&sheets.items[i], 0);
    for (const Sheet *sheet = sheets.items; sheet < sheets.items + sheets.count; sheet++) {
        const Entry entry = find_entry(stored, sheet->name, MAX_STORED_SHEETS);
        if (entry.failed || (entry.found && !sheet_resize(sheet, entry.number))) {
            text_format(load->fault, "the number of %s does not fit", sheet->name);
            return false;
        }
    }
    return true;
}

static bool load_sheets(const Load *load, Reader stored) {
    const Sheets sheets = world_sheets(load->world);
    for (const Sheet *sheet = sheets.items; sheet < sheets.items + sheets.count; sheet++) {
        const Reader columns = find_entry(stored, sheet->name, MAX_STORED_SHEETS).block;
        for (int i = 0; i < sheet->field_count; i++)
            if (!load_column(load, sheet, &sheet->fields[i], columns))
                return false;
    }
    return true;
}

bool keyframe_apply(const Keyframe *keyframe, int rules, World *world, Text *fault) {
    const Load load = {world, rules != RULES_VERSION, fault};
    Text plain = {0};
    const bool unpacked = bytes_unpack(bytes_reader(&keyframe->packed), keyframe->size, &plain);
    const bool loaded = unpacked && resize_sheets(&load, bytes_reader(&plain)) &&
                        load_sheets(&load, bytes_reader(&plain));
    text_free(&plain);
    const char *conflict = !unpacked ? "it does not unpack"
                           : loaded  ? keyframe_find_conflict(world)
                                     : NULL;
    if (conflict)
        text_add(fault, conflict);
    if (!loaded || conflict)
        return false;
    world->events.count = 0;
    world_refresh(world);
    return true;
}
