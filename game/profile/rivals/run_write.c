#include "profile/rivals/run_chunks.h"
#include "profile/save.h"

const char RUN_CHUNK_TAGS[RUN_CHUNK_COUNT][CHUNK_TAG_SIZE + 1] = {"TOTL", "FRST", "XDEF", "CHOS",
                                                                  "PLAY"};

void run_state_write(const RunState *state, Text *out) {
    Save save = {0};
    save_keep_run(&save, state);
    save_write(&save, out);
    save_free(&save);
}

static void put_totals(Text *out, const RunTotals *totals, int steps) {
    bytes_put_number(out, RUN_REPLAY_FORMAT);
    bytes_put_string(out, totals->mode);
    bytes_put_number(out, totals->id);
    const int64_t numbers[] = {
        totals->difficulty,
        totals->most_players,
        totals->terms,
        totals->date,
        totals->outcome,
        totals->score,
        totals->ticks,
        totals->kills,
        totals->damage_taken,
        totals->deaths,
        totals->stage,
        totals->from_start,
        totals->assisted,
        totals->unranked,
        totals->changed_defs,
        totals->known_seed,
        steps,
    };
    bytes_put_counts(out, numbers, COUNT_OF(numbers));
}

static void put_crew(Text *out, const Crew *crew) {
    bytes_put_number(out, (uint64_t)crew->player_count);
    for (int player = 0; player < MAX_PLAYERS; player++)
        bytes_put_string(out, crew->ships[player]);
}

static void put_choice(Text *out, const ChoiceMade *made) {
    const int64_t numbers[] = {made->choice.type, made->choice.player, made->choice.index};
    bytes_put_counts(out, numbers, COUNT_OF(numbers));
    bytes_put_string(out, made->what);
    bytes_put_string(out, made->item);
}

static void put_level(Text *out, const PlayedLevel *level, int defs, bool is_last) {
    const int64_t numbers[] = {level->run_rules, level->lane, level->purse, defs};
    bytes_put_counts(out, numbers, COUNT_OF(numbers));
    bytes_put_block(out, text_string(&level->file), is_last ? 0 : level->file.length);
}

// Writes the sets that levels use. Returns the number of each in the file, which the caller frees.
static int *put_defs(Text *out, const RunReplay *replay, int of_last_level) {
    int *numbers = NEW_ARRAY(int, replay->defs.count);
    int written = 0;
    Text body = {0};
    for (int i = 0; i < replay->steps.count; i++) {
        const RunStep *step = &replay->steps.items[i];
        const int defs = step->level.defs;
        if (!step->is_level || defs == of_last_level || numbers[defs] != 0)
            continue;
        numbers[defs] = ++written;
        text_add_bytes(&body, replay->defs.items[defs].data, replay->defs.items[defs].length);
        chunk_put(out, RUN_CHUNK_TAGS[RUN_CHUNK_DEFS], &body);
    }
    text_free(&body);
    return numbers;
}

void run_replay_write(const RunReplay *replay, Text *out) {
    const int last = run_replay_last_level(replay);
    Text chunks = {0}, body = {0}, file = {0};
    put_totals(&body, &replay->totals, replay->steps.count);
    chunk_put(&chunks, RUN_CHUNK_TAGS[RUN_CHUNK_TOTALS], &body);
    run_state_write(&replay->first, &body);
    chunk_put(&chunks, RUN_CHUNK_TAGS[RUN_CHUNK_FIRST_STATE], &body);
    int *defs_numbers = put_defs(&chunks, replay, replay->steps.items[last].level.defs);
    for (int i = 0; i < replay->steps.count; i++) {
        const RunStep *step = &replay->steps.items[i];
        put_crew(&body, &step->crew);
        if (step->is_level)
            put_level(&body, &step->level, defs_numbers[step->level.defs], i == last);
        else
            put_choice(&body, &step->choice);
        chunk_put(&chunks, RUN_CHUNK_TAGS[step->is_level ? RUN_CHUNK_LEVEL : RUN_CHUNK_CHOICE],
                  &body);
    }
    run_replay_level_file(replay, last, &file);
    chunks_insert_after(&file, CHUNK_SUMMARY, &chunks, out);
    free(defs_numbers);
    text_free(&chunks);
    text_free(&body);
    text_free(&file);
}
