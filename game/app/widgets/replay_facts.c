#include "app/widgets/replay_facts.h"

#include <string.h>
#include <time.h>

#include "app/widgets/labels.h"
#include "base/os/date.h"
#include "base/text/unicode.h"

// Earlier releases kept only the last level of a mode's best run, under the mode's name.
static bool stands_for_run(const char *path, const ReplayLabel *label) {
    const char *name = path_name(path);
    return label->mode[0] != '\0' && strcspn(name, ".") == strlen(label->mode) &&
           string_starts_with(name, label->mode) && label->run_ticks > 0;
}

ReplayFacts replay_facts_read(const char *path) {
    ReplayFacts facts = {0};
    ReplaySummary *summary = &facts.summary;
    Diagnostics ignored = {0};
    facts.readable = replay_load_summary(path, summary, &ignored);
    diagnostics_free(&ignored);
    Text title = {0};
    text_add_printable(&title, summary->title);
    string_set(summary->title, sizeof summary->title, text_string(&title));
    text_free(&title);
    facts.is_run = facts.readable && run_replay_load_totals(path, &facts.totals);
    if (facts.is_run) {
        summary->score = facts.totals.score;
        summary->ticks = facts.totals.ticks;
        summary->outcome = facts.totals.outcome;
        summary->difficulty = facts.totals.difficulty;
        summary->player_count = facts.totals.most_players;
        summary->label.assisted = facts.totals.assisted;
    } else if (stands_for_run(path, &summary->label)) {
        summary->score = summary->label.run_score;
        summary->ticks = summary->label.run_ticks;
    }
    return facts;
}

const char *replay_facts_title(const App *app, const ReplayFacts *facts) {
    if (facts->is_run)
        return tr_name(app->language, "mode", facts->totals.mode);
    return facts->summary.title[0] ? facts->summary.title : app_text(app, "replays.untitled");
}

const char *replay_facts_outcome(const App *app, const ReplayFacts *facts) {
    const Outcome outcome = facts->summary.outcome;
    return facts->is_run && outcome == OUTCOME_UNFINISHED
               ? app_text(app, "replays.not_finished")
               : tr_name(app->language, "replays", OUTCOME_NAMES[outcome]);
}

Color replay_facts_color(const ReplayFacts *facts) {
    const Color colors[OUTCOME_COUNT] = {UI_MUTED, UI_ACCENT, UI_BAD};
    return colors[facts->summary.outcome];
}

Phrase replay_facts_time(const ReplayFacts *facts) {
    Phrase phrase = {""};
    struct tm local;
    if (facts->summary.label.time > 0 && date_local(facts->summary.label.time, &local))
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d  %H:%M", &local);
    return phrase;
}

static void describe_run(const App *app, const RunTotals *totals, Text *line) {
    if (totals->date > 0)
        label_add_note(line, label_date(totals->date).text);
    if (totals->terms > 0)
        label_add_note(
            line, TR_WITH(app->language, "replays.terms", phrase_number(totals->terms).text).text);
    if (!totals->from_start)
        label_add_note(line, app_text(app, "replays.midway"));
    if (totals->known_seed)
        label_add_note(line, app_text(app, "replays.known_seed"));
    if (totals->changed_defs)
        label_add_note(line, app_text(app, "replays.changed_defs"));
    if (totals->unranked)
        label_add_note(line, app_text(app, "play.unranked"));
}

void replay_facts_describe(const App *app, const ReplayFacts *facts, Text *line) {
    const Language *language = app->language;
    const ReplaySummary *summary = &facts->summary;
    const ReplayLabel *label = &summary->label;
    const int mode = string_find(label->mode, MODE_NAMES, MODE_COUNT);
    const ModeDef *def = mode >= 0 ? mode_def((Mode)mode) : NULL;
    if (facts->is_run)
        label_add_note(line, tr(language, "replays.whole_run"));
    else if (def && !def->single_level)
        label_add_note(line, tr_name(language, "mode", MODE_NAMES[mode]));
    if (def && def->measure == MEASURE_DEPTH)
        label_add_note(line,
                       TR_WITH(language, "modes.depth", phrase_number(label->stage + 1).text).text);
    label_add_note(line, tr_name(language, "difficulty", DIFFICULTY_NAMES[summary->difficulty]));
    if (summary->player_count > 1)
        label_add_note(
            line,
            TR_WITH(language, "modes.players", phrase_number(summary->player_count).text).text);
    if (facts->is_run)
        describe_run(app, &facts->totals, line);
    if (label->assisted)
        label_add_note(line, tr(language, "ui.assisted"));
    if (summary->rules != RULES_VERSION)
        label_add_note(line, tr(language, "replays.other_rules"));
}
