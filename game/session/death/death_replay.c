#include "session/death/death_replay.h"

#include "base/memory.h"
#include "session/death/contact_pose.h"
#include "session/death/tween.h"
#include "sim/query.h"

// The speed falls with the time that is left, so the last few ticks take as long as the first
// second.
#define TOP_SPEED 0.85f
#define FINAL_SPEED 0.045f
#define SLOWING_TICKS 60.0f

typedef enum { STAGE_FINDING, STAGE_TRACING, STAGE_READY } Stage;

struct DeathReplay {
    const Clip *clip;
    Defeat defeat;
    World *world;
    int lead_in;      // the clip's ticks before those that are shown
    Snapshot opening; // the state after them
    Stage stage;
    Tracer tracer;
    DeathTrace trace;

    int moment; // the world's; negative in the lead-in
    float time;
    Tween tween;
};

DeathReplay *death_replay_create(const World *lost, const Clip *clip, const Defeat *defeat) {
    DeathReplay *replay = NEW(DeathReplay);
    replay->clip = clip;
    replay->defeat = *defeat;
    replay->trace.length = min_int(clip->ticks, DEATH_REPLAY_TICKS);
    replay->lead_in = clip->ticks - replay->trace.length;
    replay->moment = -replay->lead_in;
    replay->tracer = (Tracer){.trace = &replay->trace, .defeat = &replay->defeat};
    replay->world = world_create(lost->level, &lost->setup);
    snapshot_restore(&clip->start, replay->world);
    return replay;
}

void death_replay_free(DeathReplay *replay) {
    world_free(replay->world);
    snapshot_free(&replay->opening);
    tracer_free(&replay->tracer);
    tween_free(&replay->tween);
    free(replay);
}

static const Command *take_commands(DeathReplay *replay) {
    return replay->clip->commands[replay->lead_in + replay->moment++];
}

static void return_to_opening(DeathReplay *replay) {
    snapshot_restore(&replay->opening, replay->world);
    replay->moment = 0;
}

static void find_culprit(DeathReplay *replay) {
    DeathTrace *trace = &replay->trace;
    if (replay->moment == 0)
        snapshot_take(&replay->opening, replay->world);
    if (replay->moment == trace->length - 1)
        trace->culprit = culprit_find(replay->world, &replay->defeat.blow);
    world_step(replay->world, take_commands(replay));
    if (replay->moment < trace->length)
        return;
    trace->core = defeat_lost_core(replay->world);
    return_to_opening(replay);
    replay->stage = STAGE_TRACING;
}

static void trace_culprit(DeathReplay *replay) {
    tracer_watch(&replay->tracer, replay->world, replay->moment);
    if (replay->moment < replay->trace.length - 1) {
        world_step(replay->world, take_commands(replay));
        return;
    }
    tracer_finish(&replay->tracer, replay->world);
    death_replay_restart(replay);
    replay->stage = STAGE_READY;
}

bool death_replay_prepare(DeathReplay *replay) {
    if (replay->stage == STAGE_FINDING)
        find_culprit(replay);
    else if (replay->stage == STAGE_TRACING)
        trace_culprit(replay);
    return replay->stage == STAGE_READY;
}

void death_replay_restart(DeathReplay *replay) {
    return_to_opening(replay);
    replay->time = 0;
    tween_note(&replay->tween, replay->world);
    tween_note(&replay->tween, replay->world);
}

void death_replay_advance(DeathReplay *replay, float seconds) {
    const float length = (float)replay->trace.length;
    const float speed = min_float(FINAL_SPEED + (length - replay->time) / SLOWING_TICKS, TOP_SPEED);
    replay->time = min_float(replay->time + speed * seconds * TICKS_PER_SECOND, length);
}

bool death_replay_next_tick(DeathReplay *replay) {
    if ((float)replay->moment >= replay->time) {
        tween_apply(&replay->tween, replay->world, death_replay_between_ticks(replay));
        return false;
    }
    tween_apply(&replay->tween, replay->world, 1);
    if (replay->moment == replay->trace.length - 1)
        contact_pose_step(replay->world, take_commands(replay), &replay->trace, &replay->defeat);
    else
        world_step(replay->world, take_commands(replay));
    tween_note(&replay->tween, replay->world);
    return true;
}

const World *death_replay_world(const DeathReplay *replay) {
    return replay->world;
}

const DeathTrace *death_replay_trace(const DeathReplay *replay) {
    return &replay->trace;
}

float death_replay_time(const DeathReplay *replay) {
    return replay->time;
}

float death_replay_between_ticks(const DeathReplay *replay) {
    return 1 - ((float)replay->moment - replay->time);
}

bool death_replay_is_held(const DeathReplay *replay) {
    return replay->time >= (float)replay->trace.length;
}
