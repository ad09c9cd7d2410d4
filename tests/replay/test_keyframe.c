#include "replay/keyframe.h"

#include "replay/bytes.h"
#include "replay/tape.h"
#include "sim/state/fields.h"
#include "support/test.h"
#include "support/twin.h"

static World *twin_of(const Tape *tape) {
    return world_create(tape->level, &tape->world->setup);
}

// Gives `to` the state of `from` by way of a keyframe. Returns the fault, or "".
static Text carry(const World *from, int rules, World *to) {
    Keyframe keyframe = keyframe_make(from, 0);
    Text fault = {0};
    const bool applied = keyframe_apply(&keyframe, rules, to, &fault);
    ck_assert(applied == (fault.length == 0));
    text_free(&keyframe.packed);
    return fault;
}

TEST(a_world_goes_on_from_any_keyframe_exactly_as_the_original) {
    Tape tape = tape_start(2);
    World *twin = twin_of(&tape);
    for (int round = 0; round < 100; round++) {
        const Text fault = carry(tape.world, RULES_VERSION, twin);
        ck_assert_str_eq(text_string(&fault), "");
        for (int tick = 0; tick < 7; tick++) {
            tape_play(&tape, 1);
            world_step(twin, tape.commands);
        }
        ck_assert_uint_eq(world_hash(twin), world_hash(tape.world));
    }
    world_free(twin);
    tape_free(&tape);
}

static void assert_refused(Tape *tape, World *wrong, const char *message) {
    World *twin = twin_of(tape);
    Text fault = carry(wrong, RULES_VERSION, twin);
    assert_contains(text_string(&fault), message);
    text_free(&fault);
    world_free(twin);
    world_copy(wrong, tape->world);
}

TEST(an_impossible_state_is_refused_by_name) {
    Tape tape = tape_start(1);
    World *wrong = twin_of(&tape);
    wrong->enemies.items[1].kind = MAX_KINDS;
    assert_refused(&tape, wrong, "enemies[1].kind");
    wrong->players[0].body.velocity.x = NAN;
    assert_refused(&tape, wrong, "players[0].body.velocity.x");
    wrong->players[0].weapons[1] = NO_KIND;
    wrong->players[0].hand = 1;
    assert_refused(&tape, wrong, "holds no weapon");
    wrong->pickups.items[0].kind = PICKUP_KEY;
    wrong->pickups.items[0].detail = KEY_COLOR_COUNT;
    assert_refused(&tape, wrong, "does not exist");
    world_free(wrong);
    tape_free(&tape);
}

TEST(from_other_rules_an_amount_is_brought_into_range) {
    Tape tape = tape_start(1);
    World *twin = twin_of(&tape);
    tape.world->progress.multiplier = MAX_MULTIPLIER + 5;
    ck_assert_uint_eq(carry(tape.world, RULES_VERSION + 1, twin).length, 0);
    ck_assert_int_eq(twin->progress.multiplier, MAX_MULTIPLIER);
    world_free(twin);
    tape_free(&tape);
}

// Changes the first letter of the first column that has this name.
static void rename_column(Text *plain, const char *column) {
    char *name = plain->data;
    while (strncmp(name, column, strlen(column)) != 0)
        name++;
    *name = '?';
}

TEST(a_field_of_another_name_is_skipped_and_a_missing_one_takes_its_fallback) {
    Tape tape = tape_start(1);
    tape.world->progress.grazes = 7;
    tape.world->progress.kills = 8;
    tape.world->enemies.items[0].attacker = 0;
    tape.world->enemies.items[0].side = -1;
    Keyframe keyframe = keyframe_make(tape.world, 0);
    Text plain = {0};
    ck_assert(bytes_unpack(bytes_reader(&keyframe.packed), keyframe.size, &plain));
    rename_column(&plain, "grazes");
    rename_column(&plain, "attacker");
    rename_column(&plain, "side");
    text_clear(&keyframe.packed);
    bytes_pack(&plain, &keyframe.packed);
    ck_assert(keyframe_apply(&keyframe, RULES_VERSION, tape.world, &plain));
    ck_assert(tape.world->progress.grazes == 0 && tape.world->progress.kills == 8);
    ck_assert_int_eq(tape.world->enemies.items[0].attacker, NO_PLAYER);
    ck_assert_int_eq(tape.world->enemies.items[0].side, 1);
    text_free(&plain);
    text_free(&keyframe.packed);
    tape_free(&tape);
}

static void set_to_an_extreme(World *world, Rng *rng) {
    const StateTables tables = world_tables(world);
    const StateTable *table =
        &tables.items[rng_int(rng, 0, rng_chance(rng, 0.7f) ? 7 : tables.count - 1)];
    if (table->count == 0)
        return;
    const StateField *field = &table->fields[rng_int(rng, 0, table->field_count - 1)];
    const double values[] = {field->min, field->max, 0, rng_int(rng, 1, 20)};
    const double value = values[rng_int(rng, 0, COUNT_OF(values) - 1)];
    const union {
        float real;
        uint32_t bits;
    } word = {(float)value};
    table_set(world, table, rng_int(rng, 0, table->count - 1), field,
              field->type == STATE_FLOAT ? word.bits : (uint32_t)(int)value);
}

// This fails through the sanitizers, if the simulation misbehaves.
static void simulate_extremes(const char *level_path) {
    const char *asked = getenv("KEYFRAME_ROUNDS");
    const int rounds = asked ? atoi(asked) : 300;
    Tape tape = tape_start_on(level_path, 2);
    World *wrong = twin_of(&tape), *twin = twin_of(&tape);
    Rng rng = rng_seeded(3);
    int accepted = 0;
    for (int round = 0; round < rounds; round++) {
        tape_play(&tape, tape.world->progress.tick < 400 ? 2 : 0);
        world_copy(wrong, tape.world);
        for (int i = 0; i < 16; i++)
            set_to_an_extreme(wrong, &rng);
        Text fault = carry(wrong, RULES_VERSION, twin);
        for (int tick = 0; tick < 10 && fault.length == 0; tick++)
            world_step(twin, tape.commands);
        accepted += fault.length == 0;
        text_free(&fault);
    }
    ck_assert_int_gt(accepted, rounds / 4);
    world_free(wrong);
    world_free(twin);
    tape_free(&tape);
}

TEST(whatever_passes_validation_can_be_simulated) {
    simulate_extremes("tests/frozen/level-1.lvl");
}

TEST(so_can_any_state_of_the_mechanisms) {
    simulate_extremes("tests/fuzz/mechanisms.lvl");
}
