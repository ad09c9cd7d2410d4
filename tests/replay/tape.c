#include "replay/tape.h"

#include "base/os/file.h"
#include "support/test.h"

Tape tape_start(int players) {
    return tape_start_on("tests/frozen/level-1.lvl", players);
}

Tape tape_start_on(const char *level_path, int players) {
    Diagnostics diagnostics = {0};
    Tape tape = {.rng = rng_seeded(7)};
    tape.defs = defs_load("assets/defs", &diagnostics);
    ck_assert(tape.defs && file_read(level_path, LEVEL_MAX_BYTES, &tape.level_text, &diagnostics));
    tape.level =
        level_parse("tape", tape.level_text.data, tape.level_text.length, tape.defs, &diagnostics);
    ck_assert_ptr_nonnull(tape.level);
    Setup setup = {.seed = 99,
                   .difficulty = DIFFICULTY_HARD,
                   .player_count = players,
                   .invulnerable = true,
                   .escalation = 3};
    setup.loadouts[players - 1] =
        (Loadout){.hp = 3, .upgrades = {{"bank_shot", 2}}, .upgrade_count = 1};
    tape.world = world_create(tape.level, &setup);
    tape.recorder = recorder_create(tape.world, &tape.level_text, &tape.defs->source);
    diagnostics_free(&diagnostics);
    return tape;
}

void tape_play(Tape *tape, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int player = 0; player < tape->world->setup.player_count; player++) {
            if (!rng_chance(&tape->rng, 0.1f))
                continue;
            const float x = rng_float(&tape->rng, -0.7f, 1), y = rng_float(&tape->rng, -1, 1);
            const float aim = rng_float(&tape->rng, -90, 90);
            tape->commands[player] = command_make(vec2(x, y), aim, rng_int(&tape->rng, 0, 15));
        }
        world_step(tape->world, tape->commands);
        recorder_add(tape->recorder, tape->world, tape->commands);
    }
}

void tape_free(Tape *tape) {
    recorder_free(tape->recorder);
    world_free(tape->world);
    level_free(tape->level);
    defs_free(tape->defs);
    text_free(&tape->level_text);
}

Replay *tape_replay(const Tape *tape) {
    Diagnostics diagnostics = {0};
    Text file = {0};
    recorder_write(tape->recorder, NULL, &file);
    Replay *replay = replay_parse("tape", file.data, file.length, &diagnostics);
    ck_assert_msg(replay, "%s", replay ? "" : diagnostics.list.items[0].message);
    text_free(&file);
    return replay;
}

Playback *tape_playback(const Replay *replay) {
    Diagnostics diagnostics = {0};
    Playback *playback = playback_create(replay, "tape", &diagnostics);
    ck_assert_msg(playback, "%s", playback ? "" : diagnostics.list.items[0].message);
    return playback;
}
