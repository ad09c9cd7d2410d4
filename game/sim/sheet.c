// Reading, writing and hashing the state through the tables of fields.c.
#include <string.h>

#include "sim/fields.h"
#include "sim/scratch.h"

bool sheet_resize(const Sheet *sheet, int count) {
    if (!sheet->stored_count || count < 0 || count > sheet->capacity)
        return count == sheet->capacity;
    *sheet->stored_count = count;
    return true;
}

static char *address(const Sheet *sheet, int row, const Field *field) {
    return sheet->rows + (size_t)row * sheet->row_size + field->offset;
}

uint64_t field_get(const Sheet *sheet, int row, const Field *field) {
    const char *stored = address(sheet, row, field);
    if (field->type == FIELD_BOOL)
        return *(const bool *)stored;
    if (field->type == FIELD_U64)
        return *(const uint64_t *)stored;
    uint32_t bits;
    memcpy(&bits, stored, sizeof bits);
    return bits;
}

static double field_max(const World *world, const Field *field) {
    const int counts[] = {
        [BOUND_PLAYERS] = world->setup.player_count,
        [BOUND_ENEMY_KINDS] = world->defs->enemy_count,
        [BOUND_WEAPON_KINDS] = world->defs->weapon_count,
        [BOUND_OBSTACLE_KINDS] = world->defs->obstacle_count,
        [BOUND_OBJECTS] = world->level->objects.count,
        [BOUND_WALLS] = world->scratch->wall_list.count,
    };
    return field->bound == BOUND_NONE ? field->max : counts[field->bound] - 1;
}

bool field_set(const World *world, const Sheet *sheet, int row, const Field *field, uint64_t bits) {
    char *stored = address(sheet, row, field);
    if (field->type == FIELD_U64) {
        *(uint64_t *)stored = bits;
        return true;
    }
    const union {
        uint32_t bits;
        int32_t whole;
        float real;
    } word = {(uint32_t)bits};
    const double value = field->type == FIELD_FLOAT ? (double)word.real : (double)word.whole;
    if (bits != word.bits || !(value >= field->min && value <= field_max(world, field))) // NaN too
        return false;
    if (field->type == FIELD_BOOL)
        *(bool *)stored = bits;
    else
        memcpy(stored, &word, sizeof word);
    return true;
}

Hash world_hash(const World *world) {
    const uint32_t negative_zero = 0x80000000u; // which zero a minimum picks depends on the CPU
    const Sheets sheets = world_sheets(world);
    Hash hash = HASH_START;
    for (int s = 0; s < sheets.count; s++) {
        const Sheet *sheet = &sheets.items[s];
        hash = hash_int(hash, sheet->count);
        for (int row = 0; row < sheet->count; row++) {
            for (int f = 0; f < sheet->field_count; f++) {
                const uint64_t bits = field_get(sheet, row, &sheet->fields[f]);
                hash = hash_word(hash, bits == negative_zero ? 0 : bits);
            }
        }
    }
    return hash;
}
