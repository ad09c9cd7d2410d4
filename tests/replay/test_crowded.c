// The rewind and the recorder in a world whose state is megabytes long.
#include "replay/rewind.h"
#include "replay/tape.h"
#include "sim/mission/outcome.h"
#include "sim/weapons/bullets.h"
#include "support/test.h"

// The bullets hang still outside the map.
static void crowd(World *world, int count) {
    for (int i = 0; i < count; i++)
        bullets_add(&world->enemy_bullets, vec2(-200 - (float)(i % 500), -200 - (float)i / 500),
                    vec2(0, 0), 5,
                    (BulletInfo){.life = 100000, .weapon = NO_KIND, .shooter = NO_KIND});
    ck_assert_int_ge(world->enemy_bullets.count, count);
}

// The rewind only copies the state, so the world need not be stepped.
static void record_still(Rewind *rewind, const World *world, int ticks) {
    const Command commands[MAX_PLAYERS] = {{0}};
    for (int i = 0; i < ticks; i++)
        rewind_record(rewind, world, commands);
}

TEST(a_crowded_world_has_a_shorter_history_within_the_budget) {
    Tape tape = tape_start(1);
    Rewind *rewind = rewind_create();
    const Bullets own = tape.world->enemy_bullets;
    tape.world->enemy_bullets = bullets_create(100000, false);
    crowd(tape.world, 100000);
    for (int second = 1; second <= 20; second++) {
        record_still(rewind, tape.world, TICKS_PER_SECOND);
        ck_assert_uint_le(rewind_bytes(rewind), REWIND_BUDGET);
        ck_assert_int_ge(rewind_available(rewind), min_int(second, 2) * TICKS_PER_SECOND);
    }
    ck_assert_int_lt(rewind_available(rewind), REWIND_TICKS * 2 / 3);
    Clip *clip = rewind_clip(rewind, REWIND_TICKS);
    ck_assert_int_eq(clip->ticks, rewind_available(rewind) + 1);
    ck_assert_uint_eq(clip->start.rows.length, snapshot_size(tape.world));
    clip_free(clip);

    bullets_free(&tape.world->enemy_bullets);
    tape.world->enemy_bullets = own;
    record_still(rewind, tape.world, 2 * REWIND_TICKS);
    ck_assert_int_eq(rewind_available(rewind), REWIND_TICKS);
    ck_assert_uint_lt(rewind_bytes(rewind), 1 << 20);
    rewind_free(rewind);
    tape_free(&tape);
}

static Tape crowded_tape(void) {
    Tape tape = tape_start(1);
    crowd(tape.world, 12000);
    recorder_free(tape.recorder);
    tape.recorder = recorder_create(tape.world, &tape.level_text, &tape.defs->source);
    return tape;
}

static void assert_last_keyframe(const Tape *tape, int count, int tick, Hash hash) {
    Replay *replay = tape_replay(tape);
    Playback *playback = tape_playback(replay);
    ck_assert_int_eq(replay->keyframes.count, count);
    ck_assert_int_eq(replay->keyframes.items[count - 1].tick, tick);
    ck_assert(playback_seek(playback, tick, 0));
    ck_assert(world_hash(playback->world) == hash);
    playback_free(playback);
    replay_free(replay);
}

TEST(a_keyframe_that_is_packed_over_many_ticks_holds_the_state_of_its_own) {
    Tape tape = crowded_tape();
    tape_play(&tape, 180);
    const Hash hash = world_hash(tape.world);
    tape_play(&tape, 3);
    assert_last_keyframe(&tape, 2, 180, hash); // saved while it is unfinished
    tape_play(&tape, 40);
    assert_last_keyframe(&tape, 2, 180, hash);
    tape_free(&tape);
}

TEST(an_outcome_or_a_rewind_drops_an_unfinished_keyframe) {
    Tape tape = crowded_tape();
    const Hash first = world_hash(tape.world);
    Snapshot earlier = {0};
    tape_play(&tape, 178);
    snapshot_take(&earlier, tape.world);
    tape_play(&tape, 4);
    snapshot_restore(&earlier, tape.world);
    tape_play(&tape, 1);
    assert_last_keyframe(&tape, 1, 0, first);

    tape_play(&tape, 3);
    outcome_lose(tape.world, LOSS_DESTROYED);
    tape_play(&tape, 1);
    assert_last_keyframe(&tape, 2, 183, world_hash(tape.world));
    snapshot_free(&earlier);
    tape_free(&tape);
}
