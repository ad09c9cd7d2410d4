#include "replay/playback.h"

#include "replay/keyframe.h"

// The errors point into texts inside the replay, which the player cannot open, so only the first is
// reported, under the replay's path.
static void report_first_error(const char *path, const char *what, const Diagnostics *found,
                               Diagnostics *diagnostics) {
    for (int i = 0; i < found->list.count; i++) {
        const Diagnostic *error = &found->list.items[i];
        if (error->severity != SEVERITY_ERROR)
            continue;
        diagnose_error(diagnostics, (Place){.path = path},
                       "the replay's %s cannot be read, at line %d: %s", what, error->line,
                       error->message);
        return;
    }
}

static bool compile(Playback *playback, const char *path, Diagnostics *diagnostics) {
    const Text *defs = &playback->replay->defs_text, *level = &playback->replay->level_text;
    Diagnostics found = {0};
    playback->defs = defs_parse(path, text_string(defs), defs->length, &found);
    if (playback->defs)
        playback->level =
            level_parse(path, text_string(level), level->length, playback->defs, &found);
    if (!playback->level)
        report_first_error(path, playback->defs ? "level" : "definitions", &found, diagnostics);
    diagnostics_free(&found);
    return playback->level != NULL;
}

static bool validate_keyframes(const Playback *playback, const char *path,
                               Diagnostics *diagnostics) {
    const Replay *replay = playback->replay;
    World *trial = world_create(playback->level, &replay->setup);
    Text fault = {0};
    bool valid = true;
    for (int i = 0; i < replay->keyframes.count && valid; i++) {
        valid = keyframe_apply(&replay->keyframes.items[i], replay->summary.rules, trial, &fault);
        if (!valid)
            diagnose_error(diagnostics, (Place){.path = path},
                           "the replay is corrupt, in its keyframe at tick %d: %s",
                           replay->keyframes.items[i].tick, text_string(&fault));
    }
    text_free(&fault);
    world_free(trial);
    return valid;
}

static void jump_to(Playback *playback, const Keyframe *keyframe) {
    Text no_fault = {0}; // each was validated
    keyframe_apply(keyframe, playback->replay->summary.rules, playback->world, &no_fault);
    text_free(&no_fault);
    playback->tick = keyframe->tick;
    playback->desynced = false;
    playback->last_recorded = playback->world->progress;
}

// The last keyframe at or before `tick`.
static const Keyframe *keyframe_before(const Replay *replay, int tick) {
    int index = replay->keyframes.count - 1;
    while (index > 0 && replay->keyframes.items[index].tick > tick)
        index--;
    return &replay->keyframes.items[index];
}

static void compare(Playback *playback) {
    const Replay *replay = playback->replay;
    const int tick = playback->tick;
    const bool same =
        (tick == 0 || replay_check(playback->world) == replay->checks.items[tick - 1]) &&
        (tick % HASH_INTERVAL != 0 ||
         world_hash(playback->world) == replay->hashes.items[tick / HASH_INTERVAL]);
    if (same)
        return;
    playback->desynced = true;
    if (playback->first_difference == NO_TICK || tick < playback->first_difference)
        playback->first_difference = tick;
}

static bool has_other_rules(const Replay *replay) {
    return replay->summary.rules != RULES_VERSION;
}

// The world has been simulated up to the keyframe's tick.
static void arrive_at_keyframe(Playback *playback, const Keyframe *keyframe) {
    const World *world = playback->world;
    Vec2 simulated[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++)
        simulated[i] = world->players[i].body.shape.center;
    playback->resyncs += playback->desynced;
    if (playback->desynced || has_other_rules(playback->replay))
        jump_to(playback, keyframe);
    bool on_course = true;
    for (int i = 0; i < MAX_PLAYERS; i++)
        on_course &= vec2_distance(simulated[i], world->players[i].body.shape.center) <= TILE;
    playback->keyframes_met++;
    playback->keyframes_on_course += on_course;
}

Playback *playback_create(const Replay *replay, const char *path, Diagnostics *diagnostics) {
    Playback *playback = NEW(Playback);
    *playback = (Playback){.replay = replay, .first_difference = NO_TICK};
    if (!compile(playback, path, diagnostics) || !validate_keyframes(playback, path, diagnostics)) {
        playback_free(playback);
        return NULL;
    }
    playback->world = world_create(playback->level, &replay->setup);
    if (replay->starts_at_keyframe)
        jump_to(playback, &replay->keyframes.items[0]);
    compare(playback);
    if (has_other_rules(replay))
        arrive_at_keyframe(playback, &replay->keyframes.items[0]);
    return playback;
}

void playback_free(Playback *playback) {
    if (!playback)
        return;
    if (playback->world)
        world_free(playback->world);
    level_free(playback->level);
    defs_free(playback->defs);
    free(playback);
}

static bool simulate(Playback *playback) {
    const Replay *replay = playback->replay;
    if (playback->tick >= replay->summary.length)
        return false;
    world_step(playback->world,
               &replay->commands.items[playback->tick * replay->setup.player_count]);
    playback->tick++;
    compare(playback);
    return true;
}

bool playback_step(Playback *playback) {
    if (!simulate(playback))
        return false;
    const Keyframe *keyframe = keyframe_before(playback->replay, playback->tick);
    if (keyframe->tick == playback->tick) {
        // A keyframe holds no events, and this tick's sounds and effects are still wanted.
        const int events = playback->world->events.count;
        arrive_at_keyframe(playback, keyframe);
        playback->world->events.count = events;
    }
    return true;
}

bool playback_seek(Playback *playback, int tick, int budget) {
    const int target = clamp_int(tick, 0, playback->replay->summary.length);
    const Keyframe *keyframe = keyframe_before(playback->replay, target);
    if (target < playback->tick || keyframe->tick > playback->tick)
        jump_to(playback, keyframe);
    for (int i = 0; i < budget && playback->tick < target; i++)
        playback_step(playback);
    return playback->tick == target;
}

int playback_verify(Playback *playback) {
    while (simulate(playback)) {
    }
    return playback->first_difference;
}

// The outcome has a keyframe, whose counts are the recorded ones. A replay without an outcome ends
// between keyframes, so only its summary has the score.
static Progress recorded_result(const Playback *playback) {
    const ReplaySummary *summary = &playback->replay->summary;
    const Progress *simulated = &playback->world->progress;
    Progress result = summary->outcome == OUTCOME_UNFINISHED ? *simulated : playback->last_recorded;
    result.tick = simulated->tick;
    result.outcome = summary->outcome;
    result.score = (int)summary->score;
    return result;
}

ReplayReport playback_check(Playback *playback) {
    if (!has_other_rules(playback->replay)) {
        const int first_difference = playback_verify(playback);
        return (ReplayReport){.exact = true,
                              .first_difference = first_difference,
                              .result = playback->world->progress};
    }
    while (playback_step(playback)) {
    }
    return (ReplayReport){
        .first_difference = NO_TICK,
        .on_course = (float)playback->keyframes_on_course / (float)playback->keyframes_met,
        .result = recorded_result(playback),
    };
}
