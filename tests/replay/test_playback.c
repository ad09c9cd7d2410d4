#include "replay/tape.h"
#include "support/test.h"
#include "support/twin.h"

static void assert_verifies(const Tape *tape, int length) {
    Replay *replay = tape_replay(tape);
    Playback *playback = tape_playback(replay);
    ck_assert_int_eq(playback_verify(playback), NO_TICK);
    ck_assert_int_eq(playback->tick, length);
    ck_assert_uint_eq(world_hash(playback->world), world_hash(tape->world));
    playback_free(playback);
    replay_free(replay);
}

TEST(a_replay_gives_the_same_state_for_any_number_of_players) {
    for (int players = 1; players <= MAX_PLAYERS; players += 3) {
        Tape tape = tape_start(players);
        assert_verifies(&tape, 0);
        tape_play(&tape, 777);
        assert_verifies(&tape, 777);
        tape_free(&tape);
    }
}

TEST(a_recording_may_start_with_the_ship_moved) {
    Tape tape = tape_start(1);
    ck_assert(world_place_player(tape.world, 0, vec2(8 * TILE, 5.5f * TILE)));
    recorder_free(tape.recorder);
    tape.recorder = recorder_create(tape.world, &tape.level_text, &tape.defs->source);
    tape_play(&tape, 100);
    assert_verifies(&tape, 100);
    tape_free(&tape);
}

TEST(a_rewind_replaces_the_old_future) {
    Tape tape = tape_start(1);
    tape_play(&tape, 120);
    World *earlier = world_create(tape.level, &tape.world->setup);
    world_copy(earlier, tape.world);
    tape_play(&tape, 300);
    world_copy(tape.world, earlier);
    tape_play(&tape, 90);
    assert_verifies(&tape, 210);
    world_free(earlier);
    tape_free(&tape);
}

TEST(verify_names_the_very_tick_that_differs) {
    Tape tape = tape_start(1);
    tape_play(&tape, 300);
    Replay *replay = tape_replay(&tape);
    replay->commands.items[136].aim += 500;
    Playback *playback = tape_playback(replay);
    ck_assert_int_eq(playback_verify(playback), 137);
    playback_free(playback);
    replay_free(replay);
    tape_free(&tape);
}

TEST(seeking_anywhere_gives_the_state_of_that_tick) {
    enum { STEP = 70, COUNT = 11 };
    Hash hashes[COUNT];
    Tape tape = tape_start(2);
    for (int i = 0; i < COUNT; i++) {
        hashes[i] = world_hash(tape.world);
        tape_play(&tape, STEP);
    }
    Replay *replay = tape_replay(&tape);
    Playback *playback = tape_playback(replay);
    for (int i = 1; i <= COUNT; i++) {
        const int index = i * 7 % COUNT;
        while (!playback_seek(playback, index * STEP, 25)) {
        }
        ck_assert_uint_eq(world_hash(playback->world), hashes[index]);
    }
    ck_assert_int_eq(playback->first_difference, NO_TICK);
    playback_free(playback);
    replay_free(replay);
    tape_free(&tape);
}

TEST(under_other_rules_it_resynchronises_and_ends_as_it_did) {
    Tape tape = tape_start(1);
    tape_play(&tape, 30);
    while (tape.world->progress.outcome == OUTCOME_UNFINISHED)
        tape_play(&tape, 1);
    Replay *replay = tape_replay(&tape);
    Playback *playback = tape_playback(replay);
    for (int i = 0; i < playback->defs->enemy_count; i++)
        playback->defs->enemies[i].speed *= 0.5f;
    while (playback_step(playback)) {
    }
    ck_assert_int_ge(playback->resyncs, 2);
    ck_assert_int_ne(playback->first_difference, NO_TICK);
    ck_assert_uint_eq(world_hash(playback->world), world_hash(tape.world));
    playback_free(playback);
    replay_free(replay);
    tape_free(&tape);
}

TEST(a_long_recording_thins_out_its_keyframes_and_then_stops) {
    Tape tape = tape_start(1);
    // The recorder only reads the tick and copies the state, so the world need not be stepped.
    tape.world->enemies.count = tape.world->obstacles.count = tape.world->pickups.count = 0;
    while (tape.world->progress.tick++ < REPLAY_MAX_TICKS + 100)
        recorder_add(tape.recorder, tape.world, tape.commands);
    Replay *replay = tape_replay(&tape);
    ck_assert_int_eq(replay->summary.length, REPLAY_MAX_TICKS);
    ck_assert_int_gt(replay->keyframes.count, REPLAY_MAX_KEYFRAMES / 2);
    ck_assert_int_le(replay->keyframes.count, REPLAY_MAX_KEYFRAMES);
    ck_assert_int_gt(replay->keyframes.items[replay->keyframes.count - 1].tick,
                     REPLAY_MAX_TICKS * 0.99);
    replay_free(replay);
    tape_free(&tape);
}
