#include "base/os/file.h"
#include "replay/proof.h"
#include "replay/recorder.h"
#include "support/folder.h"
#include "support/test.h"

#define ROOM "[map]\n#######\n#P...X#\n#######\n"

// A ship flies to the right of ROOM, and the recording is then offered for a level.
typedef struct {
    const char *level;
    int ticks;
    bool assisted, invulnerable, upgraded, moved, tampered;
    ProofDemand demand;
    ProofStatus expected;
} Offer;

static Level *parse(const char *text, const Defs *defs) {
    Diagnostics diagnostics = {0};
    Level *level = level_parse("a.lvl", text, strlen(text), defs, &diagnostics);
    ck_assert_ptr_nonnull(level);
    diagnostics_free(&diagnostics);
    return level;
}

static void record(const Offer *offer, const Defs *defs, Text *file) {
    Level *level = parse(ROOM, defs);
    Setup setup = {.player_count = 1, .invulnerable = offer->invulnerable};
    if (offer->upgraded)
        loadout_add(&setup.loadouts[0], defs->upgrades[0].name, 1);
    World *world = world_create(level, &setup);
    if (offer->moved)
        ck_assert(world_place_player(world, 0, vec2(4.5f * TILE, 1.5f * TILE)));
    Text text = {0};
    text_add(&text, ROOM);
    Recorder *recorder = recorder_create(world, &text, &defs->source);
    const Command right = command_make(vec2(1, 0), 0, 0);
    for (int tick = 0; tick < offer->ticks; tick++) {
        world_step(world, &right);
        recorder_add(recorder, world, &right);
    }
    recorder_write(recorder, &(ReplayLabel){.assisted = offer->assisted}, file);
    recorder_free(recorder);
    text_free(&text);
    world_free(world);
    level_free(level);
}

// The file still says that it was won.
static void tamper(Text *file) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_parse("a.replay", file->data, file->length, &diagnostics);
    for (int tick = 0; tick < replay->commands.count; tick++)
        replay->commands.items[tick].move_x = 0;
    text_clear(file);
    replay_write(replay, file);
    replay_free(replay);
}

TEST(only_a_fair_win_of_this_very_level_is_proof) {
    const Offer offers[] = {
        {"title = Renamed\n" ROOM, 40, .expected = PROOF_VALID},
        {ROOM "[objects]\nhealth x=2.5 y=1.5\n", 40, .expected = PROOF_STALE},
        {ROOM, 5, .expected = PROOF_NOT_WON},
        {ROOM, 40, .assisted = true, .expected = PROOF_ASSISTED},
        {ROOM, 40, .invulnerable = true, .expected = PROOF_ASSISTED},
        {ROOM, 40, .upgraded = true, .expected = PROOF_UPGRADED},
        {ROOM, 15, .moved = true, .expected = PROOF_MIDWAY},
        {ROOM, 40, .tampered = true, .expected = PROOF_DIFFERS},
        {ROOM, 40, .demand = {.has_difficulty = true, .difficulty = DIFFICULTY_HARD},
         .expected = PROOF_OTHER_SETUP},
    };
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    const TestPath folder = test_folder_make(), path = test_folder_path(&folder, "a.replay");
    for (const Offer *offer = offers; offer < offers + COUNT_OF(offers); offer++) {
        Text file = {0};
        record(offer, defs, &file);
        if (offer->tampered)
            tamper(&file);
        ck_assert(file_write(path.text, file.data, file.length, &diagnostics));
        Level *level = parse(offer->level, defs);
        Proof proof =
            proof_find_beside(test_folder_path(&folder, "a.lvl").text, level, offer->demand);
        ck_assert_str_eq(PROOF_STATUS_NAMES[proof.status], PROOF_STATUS_NAMES[offer->expected]);
        const int warnings = diagnostics.warnings;
        proof_warn(&proof, &diagnostics);
        ck_assert_int_eq(diagnostics.warnings - warnings, offer->expected != PROOF_VALID);
        proof_free(&proof);
        level_free(level);
        text_free(&file);
    }
    test_folder_remove(&folder);
    diagnostics_free(&diagnostics);
    defs_free(defs);
}
