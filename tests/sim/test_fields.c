// A member that the field tables leave out would be lost from keyframes and from the hash.
#include "sim/arena.h"
#include "sim/state/fields.h"

// Sets each byte of a struct that belongs to a member. Without gcc's built-in, the padding is taken
// to be the gaps that alignment explains, so a missing bool beside another can go unnoticed.
#if __has_builtin(__builtin_clear_padding)
enum { PADDING_IS_KNOWN = true };
#define CLEAR_PADDING(pointer) __builtin_clear_padding(pointer)
#else
enum { PADDING_IS_KNOWN = false };
#define CLEAR_PADDING(pointer) (void)(pointer)
#endif

typedef struct {
    unsigned char *bytes; // nonzero where a member has yet to be accounted for
    size_t size;
} MemberMask;

#define MASK_OF(Type, mask)                                                                        \
    do {                                                                                           \
        (mask) = (MemberMask){memset(NEW(Type), 0xff, sizeof(Type)), sizeof(Type)};                \
        CLEAR_PADDING((Type *)(mask).bytes);                                                       \
    } while (0)

static void account_for(MemberMask mask, size_t offset, size_t size) {
    ck_assert_uint_le(offset + size, mask.size);
    memset(mask.bytes + offset, 0, size);
}

#define ACCOUNT_FOR(mask, Type, member)                                                            \
    account_for(mask, offsetof(Type, member), sizeof((Type){0}.member))

// Frees the mask.
static void assert_all_accounted_for(MemberMask mask, const char *name, size_t alignment) {
    for (size_t start = 0; start < mask.size; start++) {
        size_t end = start;
        while (end < mask.size && mask.bytes[end])
            end++;
        const bool padding = !PADDING_IS_KNOWN && end - start < alignment && end % alignment == 0;
        if (end > start && !padding)
            ck_abort_msg("%s: the member at byte %zu is in no field table", name, start);
        start = end;
    }
    free(mask.bytes);
}

// gcc 12 marks the padding behind an array of structs as if the array were not there. This array
// must have no padding of its own.
static void move_padding_behind(MemberMask mask, size_t array, size_t size) {
    if (!memchr(mask.bytes + array, 0, size))
        return;
    memmove(mask.bytes + array + size, mask.bytes + array, mask.size - array - size);
    memset(mask.bytes + array, 0xff, size);
}

static MemberMask mask_of_row(const char *table) {
    MemberMask mask = {0};
#define ROW(name, Type)                                                                            \
    if (strcmp(table, name) == 0)                                                                  \
    MASK_OF(Type, mask)
    ROW("progress", Progress);
    ROW("players", Player);
    ROW("effect_timers", EffectTimer);
    ROW("waiting_cues", CueCall);
    ROW("enemies", Enemy);
    ROW("obstacles", Obstacle);
    ROW("pickups", Pickup);
    ROW("slugs", Projectile);
    ROW("hazards", Hazard);
    ROW("traps", Trap);
    ROW("touches", Touch);
    ROW("player_bullets", BulletInfo);
    ROW("enemy_bullets", BulletInfo);
    ROW("pierced", Pierced);
    ROW("triggers", TriggerState);
    ROW("names", NameState);
    ROW("spawns", SpawnState);
#undef ROW
    if (strcmp(table, "players") == 0)
        move_padding_behind(mask, offsetof(Player, walls), MAX_BUILT_WALLS * sizeof(BuiltWall));
    if (strchr(table, '.')) // one array of the bullets
        MASK_OF(float, mask);
    ck_assert_msg(mask.bytes, "name the struct of %s here", table);
    return mask;
}

TEST(every_member_of_every_row_has_one_field) {
    const StateTables tables = world_tables(arena_open(SANDBOX)->world);
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++) {
        const MemberMask mask = mask_of_row(table->name);
        ck_assert_uint_eq(mask.size, table->row_size);
        size_t alignment = sizeof(int);
        for (const StateField *field = table->fields; field < table->fields + table->field_count;
             field++) {
            const size_t size = field->type == STATE_BOOL ? 1 : field->type == STATE_U64 ? 8 : 4;
            ck_assert_msg(mask.bytes[field->offset], "%s.%s is there twice", table->name,
                          field->name);
            account_for(mask, field->offset, size);
            alignment = size > alignment ? size : alignment;
        }
        assert_all_accounted_for(mask, table->name, alignment);
    }
}

// The rows are in the world itself, or a pointer there leads to them.
static void account_for_table(MemberMask mask, const World *world, const StateTable *table) {
    const char *start = (const char *)world;
    const uintptr_t offset = (uintptr_t)table->rows - (uintptr_t)start;
    if (offset < sizeof *world)
        account_for(mask, offset, (size_t)table->count * table->row_size);
    for (size_t at = 0; at < sizeof *world; at += sizeof table->rows)
        if (memcmp(start + at, &table->rows, sizeof table->rows) == 0)
            account_for(mask, at, sizeof table->rows);
    if (table->stored_count) // the capacity follows it
        account_for(mask, (size_t)((const char *)table->stored_count - start), 2 * sizeof(int));
}

TEST(every_member_of_the_world_is_a_table_or_is_known_not_to_be_state) {
    const World *world = arena_open_with(SANDBOX, (Setup){.player_count = MAX_PLAYERS})->world;
    MemberMask mask;
    MASK_OF(World, mask);
    account_for(mask, offsetof(World, level), sizeof(const Level *));
    account_for(mask, offsetof(World, defs), sizeof(const Defs *));
    ACCOUNT_FOR(mask, World, setup);
    ACCOUNT_FOR(mask, World, builds);
    // With the padding after them, which gcc 12 overlooks behind so long an array.
    const size_t events_size =
        (sizeof(Events) + _Alignof(World) - 1) / _Alignof(World) * _Alignof(World);
    account_for(mask, offsetof(World, events), events_size);
    ACCOUNT_FOR(mask, World, scratch);
    account_for(mask, offsetof(World, enemy_bullets.pierced), sizeof(Pierced *)); // always NULL
    const StateTables tables = world_tables(world);
    for (int i = 0; i < tables.count; i++)
        account_for_table(mask, world, &tables.items[i]);
    assert_all_accounted_for(mask, "World", _Alignof(World));
}
