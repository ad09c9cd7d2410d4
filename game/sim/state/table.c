// Reading, writing and hashing the state through the tables of fields.c.
#include <string.h>

#include "sim/contact/solids.h"
#include "sim/state/fields.h"

bool table_resize(const StateTable *table, int count) {
    if (!table->stored_count || count < 0 || count > table->capacity)
        return count == table->capacity;
    *table->stored_count = count;
    return true;
}

static char *address(const StateTable *table, int row, const StateField *field) {
    return table->rows + (size_t)row * table->row_size + field->offset;
}

uint64_t table_get(const StateTable *table, int row, const StateField *field) {
    const char *stored = address(table, row, field);
    if (field->type == STATE_BOOL)
        return *(const bool *)stored;
    if (field->type == STATE_U64)
        return *(const uint64_t *)stored;
    uint32_t bits;
    memcpy(&bits, stored, sizeof bits);
    return bits;
}

static double field_max(const World *world, const StateField *field) {
    const int counts[] = {
        [BOUND_PLAYERS] = world->setup.player_count,
        [BOUND_ENEMY_KINDS] = world->defs->enemy_count,
        [BOUND_WEAPON_KINDS] = world->defs->weapon_count,
        [BOUND_OBSTACLE_KINDS] = world->defs->obstacle_count,
        [BOUND_BULLET_KINDS] = world->defs->bullet_count,
        [BOUND_OBJECTS] = world->level->objects.count,
        [BOUND_ACTIONS] = world->level->actions.count,
        [BOUND_WALLS] = solids_count(world),
    };
    return field->bound == BOUND_NONE ? field->max : counts[field->bound] - 1;
}

bool table_set(const World *world, const StateTable *table, int row, const StateField *field,
               uint64_t bits) {
    char *stored = address(table, row, field);
    if (field->type == STATE_U64) {
        *(uint64_t *)stored = bits;
        return true;
    }
    const union {
        uint32_t bits;
        int32_t whole;
        float real;
    } word = {(uint32_t)bits};
    const double value = field->type == STATE_FLOAT ? (double)word.real : (double)word.whole;
    if (bits != word.bits || !(value >= field->min && value <= field_max(world, field))) // NaN too
        return false;
    if (field->type == STATE_BOOL)
        *(bool *)stored = bits;
    else
        memcpy(stored, &word, sizeof word);
    return true;
}

Hash world_hash(const World *world) {
    const uint32_t negative_zero = 0x80000000u; // which zero a minimum picks depends on the CPU
    const StateTables tables = world_tables(world);
    Hash hash = HASH_START;
    for (int s = 0; s < tables.count; s++) {
        const StateTable *table = &tables.items[s];
        hash = hash_int(hash, table->count);
        for (int row = 0; row < table->count; row++) {
            for (int f = 0; f < table->field_count; f++) {
                const uint64_t bits = table_get(table, row, &table->fields[f]);
                hash = hash_word(hash, bits == negative_zero ? 0 : bits);
            }
        }
    }
    return hash;
}
