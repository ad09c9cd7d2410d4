#include "profile/rivals/run_verify.h"

#include <string.h>

#include "modes/changed_defs.h"
#include "profile/rivals/run_compare.h"
#include "replay/playback.h"
#include "sim/fixtures/secret.h"
#include "sim/query.h"

typedef struct {
    const RunReplay *replay;
    const LevelSources *sources;
    Run *run; // NULL when nothing is derived, and until the first level is open
    RunReport report;
    Text fault;

    // The level in hand. Its definitions are those of the choices before it.
    Replay *level;
    Playback *playback;
} Check;

static bool level_has_these_rules(const PlayedLevel *level) {
    return level->summary.rules == RULES_VERSION && level->run_rules == RUN_RULES_VERSION;
}

bool run_replay_has_these_rules(const RunReplay *replay) {
    for (int i = 0; i < replay->steps.count; i++)
        if (replay->steps.items[i].is_level &&
            !level_has_these_rules(&replay->steps.items[i].level))
            return false;
    return true;
}

// Makes the first error the fault. True when there was none.
static bool take_error(Check *check, Diagnostics *found) {
    for (int i = 0; i < found->list.count && check->fault.length == 0; i++)
        if (found->list.items[i].severity == SEVERITY_ERROR)
            text_add(&check->fault, found->list.items[i].message);
    const bool clean = found->errors == 0;
    diagnostics_free(found);
    return clean;
}

static bool fail(Check *check, const char *cause) {
    text_add(&check->fault, cause);
    return false;
}

static void close_level(Check *check) {
    playback_free(check->playback);
    replay_free(check->level);
}

static bool open_level(Check *check, int step) {
    close_level(check);
    Diagnostics found = {0};
    check->level = run_replay_level(check->replay, step, "", &found);
    check->playback = check->level ? playback_create(check->level, "", &found) : NULL;
    if (check->playback && check->report.derived && !check->run) {
        LevelSources sources = *check->sources;
        sources.defs = check->playback->defs;
        RunState first = check->replay->first;
        first.assisted = first.unranked = false; // the levels that count have these marks too
        check->run = run_create(&first, &sources, &found);
    }
    if (check->run && check->playback)
        check->run->defs = check->playback->defs;
    return take_error(check, &found) && check->playback && (check->run || !check->report.derived);
}

static bool check_choice(Check *check, const RunStep *step) {
    const ChoiceMade *recorded = &step->choice;
    Run *run = check->run;
    crew_board(&run->state, &step->crew);
    if (!run_choose(run, recorded->choice)) {
        text_format(&check->fault, "player %d's choice of \"%s\" was not open to them",
                    recorded->choice.player + 1, recorded->what);
        return false;
    }
    const ChoiceMade *derived = &run->choices.items[run->choices.count - 1];
    const bool same_kind = strcmp(recorded->what, derived->what) == 0;
    if (same_kind && strcmp(recorded->item, derived->item) == 0)
        return true;
    text_format(&check->fault, "player %d chose \"%s\", but the offer has \"%s\" in that place",
                recorded->choice.player + 1, same_kind ? recorded->item : recorded->what,
                same_kind ? derived->item : derived->what);
    return false;
}

static bool check_choices(Check *check, int from, int to) {
    for (int i = from; i < to && check->run; i++)
        if (!check_choice(check, &check->replay->steps.items[i]))
            return false;
    return true;
}

static bool check_text(Check *check) {
    Diagnostics found = {0};
    RunStage stage = {0};
    run_load_stage(check->run, &stage, &found);
    const bool same = take_error(check, &found) &&
                      level_texts_agree(&check->level->level_text, &stage.text, &check->fault);
    stage_free(&stage);
    return same;
}

static bool check_definitions(Check *check) {
    if (check->replay->totals.changed_defs ||
        text_equal(&check->level->defs_text, &check->sources->defs->source))
        return true;
    if (run_meets_changed_defs(check->run, check->playback->world))
        return fail(check, "it uses changed definitions, and its totals hide that");
    return check->run->pack_id[0]
               ? fail(check, "its definitions are not those of this version of the pack")
               : defs_keep_stock(check->playback->defs, check->sources->defs, &check->fault);
}

// A level that was reloaded has another text and starts in the middle. Its label owns up to that.
static bool check_start(Check *check, const RunStep *step) {
    Run *run = check->run;
    const RunState *state = &run->state;
    const ReplayLabel *label = &step->level.summary.label;
    Text *fault = &check->fault;
    crew_board(&run->state, &step->crew);
    if (run_is_over(run))
        return fail(check, "the run had ended before it");
    if (run_question(run) != QUESTION_NONE)
        return fail(check, "a choice before it is missing");
    if (check->level->starts_at_keyframe && !label->unranked)
        return fail(check, "its recording does not begin where the level does");
    const Setup setup = run_setup(run);
    return figures_agree("its number", label->stage + 1, state->stage + 1, fault) &&
           figures_agree("its lane", step->level.lane, state->descent.lane, fault) &&
           figures_agree("the purse", step->level.purse, state->descent.scrap, fault) &&
           (label->unranked || (check_definitions(check) && check_text(check))) &&
           setups_agree(&check->level->setup, &setup, fault);
}

static void count_level(RunReport *report, const Playback *playback, const Progress *result) {
    report->levels++;
    report->levels_won += result->outcome == OUTCOME_WON;
    // A keyframe of other rules can hold any counts.
    int *const totals[] = {&report->slams, &report->grazes, &report->returns,
                           &report->secrets_found, &report->secrets};
    const int counts[] = {result->slams, result->grazes, result->returns, result->secrets,
                          secrets_count(playback->world)};
    for (int i = 0; i < COUNT_OF(totals); i++)
        *totals[i] += clamp_int(counts[i], 0, INT32_MAX - *totals[i]);
    report->keyframes_met += playback->keyframes_met;
    report->keyframes_on_course += playback->keyframes_on_course;
    report->hash = hash_u64(report->hash, world_hash(playback->world));
}

static bool check_play(Check *check) {
    const ReplaySummary *summary = &check->level->summary;
    const ReplayReport played = playback_check(check->playback);
    if (played.first_difference != NO_TICK) {
        check->report.first_difference = played.first_difference;
        text_format(&check->fault, "the game differs from the recording, first at tick %d",
                    played.first_difference);
        return false;
    }
    if (!played.exact && check->report.rules == RULES_VERSION)
        check->report.rules = summary->rules;
    count_level(&check->report, check->playback, &played.result);
    if (summary->outcome != played.result.outcome)
        return fail(check, "it does not end as its summary says");
    return figures_agree("its score", summary->score, played.result.score, &check->fault);
}

// A retry takes the marks of a failed try away again, since its score does not count.
static bool check_result(Check *check, int step) {
    const ReplaySummary *summary = &check->level->summary;
    const ReplayLabel *label = &summary->label;
    const bool counts =
        summary->outcome == OUTCOME_WON || mode_def(check->replay->first.mode)->one_life;
    if (!check->run)
        return figures_agree("what it adds to the run's score",
                             label->run_score - run_replay_score_before(check->replay, step),
                             counts ? summary->score : 0, &check->fault);
    RunState *state = &check->run->state;
    const bool was_assisted = state->assisted;
    run_finish(check->run, check->playback->world);
    state->assisted = was_assisted || (counts && (state->assisted || label->assisted));
    state->unranked |= counts && label->unranked;
    return figures_agree("the run's score after it", label->run_score, state->score,
                         &check->fault) &&
           figures_agree("the run's time after it", label->run_ticks, state->ticks, &check->fault);
}

static bool check_totals(Check *check) {
    const RunReplay *replay = check->replay;
    const ReplaySummary *last = &check->level->summary;
    if (!check->run)
        return figures_agree("the run's score", replay->totals.score, last->label.run_score,
                             &check->fault);
    const RunTotals derived = run_totals(&replay->first, &check->run->state, last->outcome);
    return totals_agree(&replay->totals, &derived, &check->fault);
}

// Returns the step of the level at fault, or NO_RUN_STEP. There may be a fault even then.
static int check_steps(Check *check) {
    const RunReplay *replay = check->replay;
    if (check->report.derived && run_is_new(&replay->first) &&
        !first_state_is_plain(&replay->first, &check->fault))
        return NO_RUN_STEP;
    int done = 0;
    for (int step = run_replay_next_level(replay, NO_RUN_STEP, 1); step != NO_RUN_STEP;
         step = run_replay_next_level(replay, step, 1)) {
        if (!open_level(check, step) || !check_choices(check, done, step) ||
            (check->run && !check_start(check, &replay->steps.items[step])) || !check_play(check) ||
            !check_result(check, step))
            return step;
        done = step + 1;
    }
    if (check_choices(check, done, replay->steps.count))
        check_totals(check);
    return NO_RUN_STEP;
}

RunReport run_verify(const RunReplay *replay, const LevelSources *sources, const char *path,
                     Diagnostics *diagnostics) {
    const bool derived = sources && run_replay_has_these_rules(replay);
    Check check = {.replay = replay,
                   .sources = sources,
                   .report = {.derived = derived,
                              .exact = derived,
                              .rules = RULES_VERSION,
                              .failed_stage = -1,
                              .first_difference = NO_TICK,
                              .hash = HASH_START}};
    const int failed = check_steps(&check);
    const Place place = {.path = path};
    if (failed != NO_RUN_STEP) {
        const ReplaySummary *summary = &replay->steps.items[failed].level.summary;
        check.report.failed_stage = summary->label.stage;
        diagnose_error(diagnostics, place, "level %d, \"%s\": %s", summary->label.stage + 1,
                       summary->title, text_string(&check.fault));
    } else if (check.fault.length > 0) {
        diagnose_error(diagnostics, place, "%s", check.fault.data);
    }
    check.report.verified = failed == NO_RUN_STEP && check.fault.length == 0;
    run_free(check.run);
    close_level(&check);
    text_free(&check.fault);
    return check.report;
}
