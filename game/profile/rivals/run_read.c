#include <limits.h>
#include <string.h>

#include "base/os/file.h"
#include "profile/rivals/run_chunks.h"
#include "profile/save.h"
#include "profile/save_runs.h"

enum { TOTALS_WITHIN = 1024 }; // bytes from the start of the file

static const char *const CHUNK_WORDS[RUN_CHUNK_COUNT] = {"totals", "first state", "definitions",
                                                         "choices", "levels"};

typedef struct {
    RunReplay *replay;
    int format, steps; // as the totals give them
    ByteReader first_state;
} Reading;

// RUN_CHUNK_COUNT for any other.
static RunChunk chunk_type(const Chunk *chunk) {
    RunChunk type = 0;
    while (type < RUN_CHUNK_COUNT && !chunk_is(chunk, RUN_CHUNK_TAGS[type]))
        type++;
    return type;
}

static int find_or_add(DefsChunks *defs, ByteReader chunk) {
    for (int i = 0; i < defs->count; i++)
        if (defs->items[i].length == chunk.left &&
            memcmp(defs->items[i].data, chunk.data, chunk.left) == 0)
            return i;
    Text copy = {0};
    text_add_bytes(&copy, chunk.data, chunk.left);
    LIST_PUSH(defs, copy);
    return defs->count - 1;
}

static bool read_summary(const char *bytes, size_t size, ReplaySummary *summary) {
    Diagnostics ignored = {0};
    const bool read = replay_parse_summary("", bytes, size, summary, &ignored);
    diagnostics_free(&ignored);
    return read;
}

static bool take_level(PlayedLevel *level, ByteReader file, DefsChunks *defs) {
    if (!read_summary(file.data, file.left, &level->summary))
        return false;
    const ByteReader first_line = chunks_take_first_line(&file);
    text_add_bytes(&level->file, first_line.data, first_line.left);
    bool has_defs = false;
    for (Chunk chunk = chunk_take(&file); !chunk.body.failed; chunk = chunk_take(&file)) {
        if (chunk_is(&chunk, CHUNK_TAGS[CHUNK_DEFS]) && !has_defs) {
            level->defs = find_or_add(defs, chunk.whole);
            has_defs = true;
        } else if (chunk_type(&chunk) == RUN_CHUNK_COUNT) {
            text_add_bytes(&level->file, chunk.whole.data, chunk.whole.left);
        }
        if (chunk_is(&chunk, CHUNK_TAGS[CHUNK_END]))
            return has_defs;
    }
    return false;
}

bool played_level_take(PlayedLevel *level, const Text *file, DefsChunks *defs) {
    return take_level(level, bytes_reader(file), defs);
}

// A name from a file goes into messages and keys of text, so it must be a plain one.
static void get_name(ByteReader *in, char name[NAME_SIZE]) {
    bytes_get_string(in, name, NAME_SIZE);
    in->failed |= name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0';
}

static void get_totals(ByteReader *in, RunTotals *totals, Reading *reading) {
    reading->format = bytes_get_int(in, 1, INT_MAX);
    if (reading->format > RUN_REPLAY_FORMAT)
        return;
    get_name(in, totals->mode);
    totals->id = bytes_get_number(in);
    totals->difficulty = (Difficulty)bytes_get_int(in, 0, DIFFICULTY_COUNT - 1);
    totals->most_players = bytes_get_int(in, 1, MAX_PLAYERS);
    totals->terms = bytes_get_int(in, 0, INT_MAX);
    totals->date = bytes_get_int(in, 0, MAX_DATE);
    totals->outcome = (Outcome)bytes_get_int(in, 0, OUTCOME_COUNT - 1);
    totals->score = bytes_get_total(in);
    totals->ticks = bytes_get_int(in, 0, INT_MAX);
    totals->kills = bytes_get_int(in, 0, INT_MAX);
    totals->damage_taken = bytes_get_int(in, 0, INT_MAX);
    totals->deaths = bytes_get_int(in, 0, INT_MAX);
    totals->stage = bytes_get_int(in, 0, MAX_STAGE);
    totals->from_start = bytes_get_int(in, 0, 1);
    totals->assisted = bytes_get_int(in, 0, 1);
    totals->unranked = bytes_get_int(in, 0, 1);
    totals->changed_defs = bytes_get_int(in, 0, 1);
    totals->known_seed = bytes_get_int(in, 0, 1);
    reading->steps = bytes_get_int(in, 1, RUN_REPLAY_MAX_STEPS);
}

// A later release may have more types of choice, which this one shows nothing for.
static void get_choice(ByteReader *in, ChoiceMade *made) {
    made->choice.type = (ChoiceType)min_int(bytes_get_int(in, 0, INT_MAX), CHOICE_TYPE_COUNT);
    made->choice.player = bytes_get_int(in, 0, MAX_PLAYERS - 1);
    made->choice.index = bytes_get_int(in, 0, INT_MAX);
    get_name(in, made->what);
    get_name(in, made->item);
}

static void get_level(ByteReader *in, PlayedLevel *level, const RunReplay *replay) {
    level->run_rules = bytes_get_int(in, 0, INT_MAX);
    level->lane = bytes_get_int(in, 0, INT_MAX);
    level->purse = bytes_get_int(in, 0, INT_MAX);
    level->defs = bytes_get_int(in, 0, replay->defs.count - 1);
    const ByteReader file = bytes_get_block(in);
    if (file.left == 0)
        return;
    text_add_bytes(&level->file, file.data, file.left);
    in->failed |= !read_summary(file.data, file.left, &level->summary);
}

static void get_step(ByteReader *in, bool is_level, Reading *reading) {
    RunReplay *replay = reading->replay;
    RunStep step = {.is_level = is_level};
    step.crew.player_count = bytes_get_int(in, 1, MAX_PLAYERS);
    for (int player = 0; player < MAX_PLAYERS; player++)
        get_name(in, step.crew.ships[player]);
    if (is_level)
        get_level(in, &step.level, replay);
    else
        get_choice(in, &step.choice);
    LIST_PUSH(&replay->steps, step);
    in->failed |= replay->steps.count > reading->steps;
}

static void get_chunk(ByteReader *in, RunChunk type, Reading *reading) {
    RunReplay *replay = reading->replay;
    in->failed |= (type == RUN_CHUNK_TOTALS) == replay->is_run; // they come first, and once
    replay->is_run = true;
    if (in->failed)
        return;
    if (type == RUN_CHUNK_TOTALS) {
        get_totals(in, &replay->totals, reading);
    } else if (type == RUN_CHUNK_FIRST_STATE) {
        reading->first_state = *in;
        in->failed = in->left > RUN_REPLAY_MAX_STATE;
    } else if (type == RUN_CHUNK_DEFS) {
        Text copy = {0};
        text_add_bytes(&copy, in->data, in->left);
        LIST_PUSH(&replay->defs, copy);
        in->failed = replay->defs.count > reading->steps;
    } else {
        get_step(in, type == RUN_CHUNK_LEVEL, reading);
    }
}

// Any damage outside the run's own chunks is left for replay_parse to describe.
static bool is_whole(ByteReader file, Place place, Diagnostics *diagnostics) {
    ByteReader rest = file;
    ReplaySummary summary;
    if (!replay_parse_summary(place.path, file.data, file.left, &summary, diagnostics))
        return false;
    chunks_take_first_line(&rest);
    Chunk chunk = chunk_take(&rest);
    while (!chunk.body.failed && !chunk_is(&chunk, CHUNK_TAGS[CHUNK_END]))
        chunk = chunk_take(&rest);
    const RunChunk type = chunk_type(&chunk);
    if (type != RUN_CHUNK_COUNT) {
        diagnose_error(diagnostics, place, "the replay is %s, in its run's %s",
                       rest.failed ? "cut short" : "corrupt", CHUNK_WORDS[type]);
        return false;
    }
    Replay *last = replay_parse(place.path, file.data, file.left, diagnostics);
    const bool whole = last != NULL;
    replay_free(last);
    return whole;
}

static bool read_chunks(ByteReader file, Reading *reading, Place place, Diagnostics *diagnostics) {
    chunks_take_first_line(&file);
    for (Chunk chunk = chunk_take(&file);
         !chunk.body.failed && !chunk_is(&chunk, CHUNK_TAGS[CHUNK_END]);
         chunk = chunk_take(&file)) {
        const RunChunk type = chunk_type(&chunk);
        if (type == RUN_CHUNK_COUNT)
            continue;
        get_chunk(&chunk.body, type, reading);
        if (chunk.body.failed) {
            diagnose_error(diagnostics, place, "the replay is corrupt, in its run's %s",
                           CHUNK_WORDS[type]);
            return false;
        }
        if (reading->format > RUN_REPLAY_FORMAT) {
            diagnose_error(diagnostics, place,
                           "this run has format %d, and needs a newer Pushout: this one reads %d",
                           reading->format, RUN_REPLAY_FORMAT);
            return false;
        }
    }
    return true;
}

// A later release's state may have keys that this one lacks, and its levels still play.
static bool read_first_state(ByteReader text, RunReplay *replay) {
    const PlayedLevel *last = &replay->steps.items[run_replay_last_level(replay)].level;
    const bool later = last->summary.rules > RULES_VERSION || last->run_rules > RUN_RULES_VERSION;
    Diagnostics ignored = {0};
    Save save = {0};
    const bool read = text.left > 0 &&
                      (save_parse(&save, "", text.data, text.left, &ignored) || later) &&
                      save.runs.count == 1 && save.runs.items[0].player_count > 0 &&
                      !mode_def(save.runs.items[0].mode)->single_level;
    if (read)
        replay->first = save.runs.items[0];
    save_free(&save);
    diagnostics_free(&ignored);
    return read;
}

// Moves `last` into its step. Returns the chunk that is at fault, or RUN_CHUNK_COUNT.
static RunChunk complete(Reading *reading, PlayedLevel *last) {
    RunReplay *replay = reading->replay;
    if (!replay->is_run)
        LIST_PUSH(&replay->steps, (RunStep){.is_level = true});
    const int last_step = run_replay_last_level(replay);
    if (last_step == NO_RUN_STEP || (replay->is_run && replay->steps.count != reading->steps))
        return RUN_CHUNK_LEVEL;
    for (int i = 0; i < replay->steps.count; i++) {
        const RunStep *step = &replay->steps.items[i];
        if (step->is_level && (step->level.file.length == 0) != (i == last_step))
            return RUN_CHUNK_LEVEL;
    }
    PlayedLevel *level = &replay->steps.items[last_step].level;
    level->summary = last->summary;
    level->defs = last->defs;
    level->file = last->file;
    last->file = (Text){0};
    return !replay->is_run || read_first_state(reading->first_state, replay)
               ? RUN_CHUNK_COUNT
               : RUN_CHUNK_FIRST_STATE;
}

RunReplay *run_replay_parse(const char *path, const char *bytes, size_t size,
                            Diagnostics *diagnostics) {
    const Place place = {.path = path};
    const ByteReader file = {size ? bytes : "", size, false};
    if (!is_whole(file, place, diagnostics))
        return NULL;
    Reading reading = {.replay = NEW(RunReplay)};
    PlayedLevel last = {0};
    RunChunk fault = RUN_CHUNK_LEVEL;
    const bool taken = take_level(&last, file, &reading.replay->defs);
    const bool read = !taken || read_chunks(file, &reading, place, diagnostics);
    if (taken && read)
        fault = complete(&reading, &last);
    text_free(&last.file);
    if (fault == RUN_CHUNK_COUNT)
        return reading.replay;
    if (read)
        diagnose_error(diagnostics, place, "the replay is corrupt, in its run's %s",
                       CHUNK_WORDS[fault]);
    run_replay_free(reading.replay);
    return NULL;
}

RunReplay *run_replay_load(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    RunReplay *replay = file_read(path, REPLAY_MAX_BYTES, &bytes, diagnostics)
                            ? run_replay_parse(path, bytes.data, bytes.length, diagnostics)
                            : NULL;
    text_free(&bytes);
    return replay;
}

bool run_replay_load_totals(const char *path, RunTotals *totals) {
    Diagnostics ignored = {0};
    Text start = {0};
    file_read_start(path, TOTALS_WITHIN, &start, &ignored);
    ByteReader file = bytes_reader(&start);
    chunks_take_first_line(&file);
    chunk_take(&file);
    Chunk chunk = chunk_take(&file);
    Reading reading = {0};
    if (chunk_type(&chunk) == RUN_CHUNK_TOTALS)
        get_totals(&chunk.body, totals, &reading);
    const bool read = reading.format == RUN_REPLAY_FORMAT && !chunk.body.failed;
    text_free(&start);
    diagnostics_free(&ignored);
    return read;
}
