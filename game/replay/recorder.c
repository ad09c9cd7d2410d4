#include "replay/recorder.h"

#include <string.h>

#include "base/os/file.h"
#include "replay/chunks.h"
#include "replay/keyframe.h"
#include "replay/keyframe_writer.h"
#include "sim/query.h"
#include "sim/state/snapshot.h"

enum {
    FIRST_KEYFRAME_INTERVAL = 3 * TICKS_PER_SECOND,
    THINNED_KEYFRAME_INTERVAL = 4 * FIRST_KEYFRAME_INTERVAL,
    PACKED_BUDGET = 12 << 20, // bytes of keyframes in memory
    LARGE_STATE = 512 << 10,  // bytes; the keyframe of a larger state is packed over many ticks
    SLICE = 32 << 10,         // bytes of it in each
    NO_OUTCOME_TICK = -1,
};

struct Recorder {
    Replay *replay;
    int start_tick; // the world's, at the recording's tick 0
    int keyframe_interval;
    int outcome_tick;       // gets a keyframe, so that the replay ends the same under any rules
    KeyframeWriter *writer; // of the last keyframe while that is unfinished, or NULL
};

static Keyframe *last_keyframe(const Replay *replay) {
    return &replay->keyframes.items[replay->keyframes.count - 1];
}

static void close_writer(Recorder *recorder) {
    keyframe_writer_free(recorder->writer);
    recorder->writer = NULL;
}

static void drop_last_keyframe(Recorder *recorder) {
    close_writer(recorder);
    text_free(&last_keyframe(recorder->replay)->packed);
    recorder->replay->keyframes.count--;
}

static bool keyframes_fit(const Replay *replay) {
    size_t packed = 0, plain = 0;
    for (int i = 0; i < replay->keyframes.count; i++) {
        packed += replay->keyframes.items[i].packed.length;
        plain += replay->keyframes.items[i].size;
    }
    return replay->keyframes.count <= REPLAY_MAX_KEYFRAMES && packed <= PACKED_BUDGET &&
           plain <= REPLAY_MAX_KEYFRAME_BYTES;
}

static bool wants_keyframe(const Recorder *recorder, int tick) {
    return tick % recorder->keyframe_interval == 0 || tick == recorder->outcome_tick;
}

static void thin_keyframes(Recorder *recorder) {
    Replay *replay = recorder->replay;
    recorder->keyframe_interval *= 2;
    if (!wants_keyframe(recorder, last_keyframe(replay)->tick))
        drop_last_keyframe(recorder);
    int kept = 0;
    for (int i = 0; i < replay->keyframes.count; i++) {
        Keyframe *keyframe = &replay->keyframes.items[i];
        if (wants_keyframe(recorder, keyframe->tick))
            replay->keyframes.items[kept++] = *keyframe;
        else
            text_free(&keyframe->packed);
    }
    replay->keyframes.count = kept;
}

// A large state gets fewer keyframes, so that each is whole before the next is due.
static bool has_time_for_keyframe(const Recorder *recorder, size_t size, int tick) {
    int interval = FIRST_KEYFRAME_INTERVAL;
    while ((size_t)interval * SLICE < size)
        interval *= 2;
    return !recorder->writer && tick % interval == 0;
}

static void add_keyframe(Recorder *recorder, const World *world, int tick) {
    const size_t size = snapshot_size(world);
    if (tick != recorder->outcome_tick && !has_time_for_keyframe(recorder, size, tick))
        return;
    if (recorder->writer)
        drop_last_keyframe(recorder);
    if (tick == 0 || size <= LARGE_STATE) {
        LIST_PUSH(&recorder->replay->keyframes, keyframe_make(world, tick));
        return;
    }
    recorder->writer = keyframe_writer_create(world);
    LIST_PUSH(&recorder->replay->keyframes,
              (Keyframe){.tick = tick, .size = keyframe_writer_size(recorder->writer)});
}

// Returns whether the last keyframe is whole.
static bool write_slice(const Recorder *recorder) {
    return !recorder->writer ||
           keyframe_writer_work(recorder->writer, SLICE, &last_keyframe(recorder->replay)->packed);
}

static void note_state(Recorder *recorder, const World *world, int tick) {
    Replay *replay = recorder->replay;
    ReplaySummary *summary = &replay->summary;
    summary->length = tick;
    summary->outcome = world->progress.outcome;
    summary->score = world->progress.score;
    summary->ticks = world_ticks(world);
    if (summary->outcome != OUTCOME_UNFINISHED && recorder->outcome_tick == NO_OUTCOME_TICK)
        recorder->outcome_tick = tick;

    if (tick % HASH_INTERVAL == 0)
        LIST_PUSH(&replay->hashes, world_hash(world));
    if (!recorder->writer && !wants_keyframe(recorder, tick))
        return;
    if (wants_keyframe(recorder, tick))
        add_keyframe(recorder, world, tick);
    if (write_slice(recorder))
        close_writer(recorder);
    while (!keyframes_fit(replay) && recorder->keyframe_interval <= tick)
        thin_keyframes(recorder);
}

// Keeps the states up to `tick`, which may be -1.
static void truncate_to(Recorder *recorder, int tick) {
    Replay *replay = recorder->replay;
    replay->checks.count = max_int(tick, 0);
    replay->commands.count = replay->checks.count * replay->setup.player_count;
    replay->hashes.count = (tick + HASH_INTERVAL) / HASH_INTERVAL;
    while (replay->keyframes.count > 0 && last_keyframe(replay)->tick > tick)
        drop_last_keyframe(recorder);
    if (recorder->outcome_tick > tick)
        recorder->outcome_tick = NO_OUTCOME_TICK;
}

static void start_from(Recorder *recorder, const World *world) {
    recorder->start_tick = world->progress.tick;
    recorder->keyframe_interval = FIRST_KEYFRAME_INTERVAL;
    truncate_to(recorder, -1);
    note_state(recorder, world, 0);
    World *fresh = world_create(world->level, &world->setup);
    recorder->replay->starts_at_keyframe = world_hash(fresh) != world_hash(world);
    world_free(fresh);
}

Recorder *recorder_create(const World *world, const Text *level_text, const Text *defs_text) {
    Replay *replay = NEW(Replay);
    text_add_bytes(&replay->level_text, text_string(level_text), level_text->length);
    text_add_bytes(&replay->defs_text, text_string(defs_text), defs_text->length);
    replay->setup = world->setup;
    replay->pack = world->defs->pack;
    replay->summary = (ReplaySummary){
        .rules = RULES_VERSION,
        .difficulty = world->setup.difficulty,
        .player_count = world->setup.player_count,
    };
    string_set(replay->summary.title, sizeof replay->summary.title, world->level->title);

    Recorder *recorder = NEW(Recorder);
    recorder->replay = replay;
    start_from(recorder, world);
    return recorder;
}

void recorder_free(Recorder *recorder) {
    if (!recorder)
        return;
    close_writer(recorder);
    replay_free(recorder->replay);
    free(recorder);
}

void recorder_add(Recorder *recorder, const World *world, const Command *commands) {
    Replay *replay = recorder->replay;
    const int tick = world->progress.tick - recorder->start_tick;
    if (tick > REPLAY_MAX_TICKS)
        return;
    if (tick < 1 || tick > replay->summary.length + 1) { // no commands lead to this state
        start_from(recorder, world);
        return;
    }
    truncate_to(recorder, tick - 1);
    for (int player = 0; player < replay->setup.player_count; player++)
        LIST_PUSH(&replay->commands, commands[player]);
    LIST_PUSH(&replay->checks, replay_check(world));
    note_state(recorder, world, tick);
}

static void write_with_interval(const Recorder *recorder, const ReplayLabel *label, int interval,
                                Text *out) {
    while (!write_slice(recorder)) {
    }
    const Replay *replay = recorder->replay;
    Replay labelled = *replay;
    labelled.keyframes.items = NEW_ARRAY(Keyframe, replay->keyframes.count);
    labelled.keyframes.count = 0;
    for (int i = 0; i < replay->keyframes.count; i++) {
        const Keyframe *keyframe = &replay->keyframes.items[i];
        if (keyframe->tick % interval == 0 || keyframe->tick == recorder->outcome_tick)
            labelled.keyframes.items[labelled.keyframes.count++] = *keyframe;
    }
    if (label)
        labelled.summary.label = *label;
    labelled.summary.label.assisted |= labelled.setup.invulnerable;
    replay_write(&labelled, out);
    free(labelled.keyframes.items);
}

void recorder_write(const Recorder *recorder, const ReplayLabel *label, Text *out) {
    write_with_interval(recorder, label, FIRST_KEYFRAME_INTERVAL, out);
}

const Setup *recorder_setup(const Recorder *recorder) {
    return &recorder->replay->setup;
}

void recorder_write_thinned(const Recorder *recorder, const ReplayLabel *label, Text *out) {
    write_with_interval(recorder, label, THINNED_KEYFRAME_INTERVAL, out);
}

// Guards against overwriting another file, as when a level's name is typed in the replay's place.
static bool holds_something_else(const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool other = file_read(path, REPLAY_MAX_BYTES, &bytes, &ignored) && bytes.length > 0 &&
                       !path_has_suffix(path, REPLAY_SUFFIX) &&
                       !string_starts_with(bytes.data, REPLAY_MAGIC);
    text_free(&bytes);
    diagnostics_free(&ignored);
    return other;
}

bool recording_save(const Text *file, const char *path, Diagnostics *diagnostics) {
    if (!holds_something_else(path))
        return file_write(path, file->data, file->length, diagnostics);
    diagnose_error(diagnostics, (Place){.path = path},
                   "this file is not a replay, so it is left as it is: record to another name");
    return false;
}

bool recorder_save(const Recorder *recorder, const ReplayLabel *label, const char *path,
                   Diagnostics *diagnostics) {
    Text file = {0};
    recorder_write(recorder, label, &file);
    const bool saved = recording_save(&file, path, diagnostics);
    text_free(&file);
    return saved;
}
