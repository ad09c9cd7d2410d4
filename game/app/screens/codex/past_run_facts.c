#include "app/screens/codex/past_run_facts.h"

#include <string.h>

#include "profile/ship_text.h"

const ModeDef *past_run_mode(const PastRun *past) {
    const int mode = string_find(past->mode, MODE_NAMES, MODE_COUNT);
    return mode < 0 ? NULL : mode_def((Mode)mode);
}

// The last level that was flown.
static int depth_of(const PastRun *past) {
    return min_int(past->reached, MAX_STAGE) + (strcmp(past->end, "won") != 0);
}

Phrase past_run_result(const Language *language, const PastRun *past) {
    const ModeDef *mode = past_run_mode(past);
    if (mode && mode->measure == MEASURE_DEPTH) {
        const int depth = depth_of(past);
        const char *key = !past->won               ? "summary.lost"
                          : depth > DESCENT_LENGTH ? "summary.deeper"
                                                   : "summary.won";
        return TR_WITH(language, key, phrase_number(depth).text);
    }
    const char *key = past->won                               ? "codex.run.won"
                      : mode && mode->measure == MEASURE_WAVE ? "codex.run.wave"
                                                              : "codex.run.levels";
    return TR_WITH(language, key, phrase_number(past->reached).text);
}

static void add_note(const Language *language, Phrase *line, const char *note) {
    *line = TR_WITH(language, "{1} · {2}", line->text, note);
}

Phrase past_run_setting(const Language *language, const PastRun *past) {
    Phrase line = TR_WITH(language, "{1}",
                          tr_name(language, "difficulty", DIFFICULTY_NAMES[past->difficulty]));
    if (past->terms > 0)
        add_note(language, &line,
                 TR_WITH(language, "terms.step", phrase_number(past->terms).text).text);
    if (past->rule[0])
        add_note(language, &line, ship_text_name(language, "upgrade", past->rule).text);
    if (past->assisted)
        add_note(language, &line, tr(language, "ui.assisted"));
    if (past->unranked)
        add_note(language, &line, tr(language, "codex.run.unranked"));
    return line;
}

static const char *killer_noun(const Language *language, const PastRun *past) {
    const char *name = past->enemy[0] ? past->enemy : past->obstacle;
    if (!name[0])
        return tr(language, "killer.unknown");
    const char *noun = tr_name(language, past->enemy[0] ? "killer.enemy" : "killer.obstacle", name);
    return noun != name ? noun : tr_name(language, past->enemy[0] ? "enemy" : "obstacle", name);
}

Phrase past_run_end(const Language *language, const PastRun *past) {
    const Count plain = count_named("cause", past->end);
    const Count keys[] = {count_named("codex.end", past->end),
                          count_named(plain.name, past->obstacle), plain};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (tr(language, keys[i].name) != keys[i].name)
            return TR_WITH(language, keys[i].name, killer_noun(language, past));
    return TR_WITH(language, "cause.none", "");
}

// Each is a Stop, or -1 for an unknown word. Returns how many there are.
static int read_stops(const char *path, int stops[DESCENT_LENGTH]) {
    int count = 0;
    for (path += strspn(path, " "); *path && count < DESCENT_LENGTH; path += strspn(path, " ")) {
        char word[NAME_SIZE] = "";
        const size_t length = strcspn(path, " ");
        memcpy(word, path, length < sizeof word ? length : sizeof word - 1);
        stops[count++] = string_find(word, STOP_NAMES, STOP_COUNT);
        path += length;
    }
    return count;
}

RunSummary past_run_restore(const PastRun *past, RunState *state) {
    state->seed = past->seed;
    state->player_count = past->player_count;
    memcpy(state->loadouts, past->loadouts, sizeof state->loadouts);
    RunSummary summary = {.won = past->won, .depth = depth_of(past)};
    int stops[DESCENT_LENGTH];
    const int count = read_stops(past->path, stops);
    // A run that began deeper has no stops for its first levels.
    const int first = max_int(min_int(summary.depth, DESCENT_LENGTH) - count, 0);
    for (int i = 0; i < count; i++) {
        if (stops[i] < 0)
            continue;
        Leg *leg = &state->descent.path[first + i];
        const RouteColumn column = route_column(past->seed, first + i);
        summary.stops[first + i] = (Stop)stops[i];
        leg->ticks = 1; // marks it as flown
        for (int lane = 0; lane < column.lanes; lane++)
            if (column.stops[lane] == (Stop)stops[i])
                leg->lane = lane;
    }
    return summary;
}
