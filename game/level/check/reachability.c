// Asks the solver whether the level can be won. Only a generous survey that fails on every
// difficulty makes an error. Where less generous play fails, the result is a doubt.
#include "level/check/findings.h"
#include "level/check/passes.h"

// In the solver's steps, for all difficulties together. Each takes about a third of a second.
enum { SURVEY_BUDGET = 30000000, DOUBT_BUDGET = 20000000 };

typedef struct {
    bool differs; // from the difficulty below
    Layout *layout;
    Solver *solver;
    bool shared; // both belong to an easier one
    Verdict at_best;
} Trial;

typedef struct {
    Findings findings;
    Trial trials[DIFFICULTY_COUNT];
    ShipBuild *build;
    int64_t survey_budget, doubt_budget;
    bool gave_up;
} Judge;

static Solver *begin(Judge *judge, Difficulty difficulty, int players) {
    const Checker *checker = judge->findings.checker;
    const ShipBuild *const builds[MAX_PLAYERS] = {judge->build, judge->build, judge->build,
                                                  judge->build};
    Solver *solver = judge->trials[difficulty].solver;
    Situation *start = solver_begin(solver, difficulty, builds, clamp_int(players, 1, MAX_PLAYERS));
    solver_add_first_weapons(solver);
    for (int i = 0; i < checker->level->objects.count; i++) {
        start->infos[i].displaced |= checker->misplaced[i]; // it has been reported already
        // What opens a door or gate may be on a line that did not parse.
        if (checker->blueprint->unread != UNREAD_NOTHING &&
            object_is_barrier(checker->defs, &checker->level->objects.items[i]))
            start->facts.things[i].active = true;
    }
    return solver;
}

static Verdict survey_generously(Judge *judge, Difficulty difficulty, int64_t *budget) {
    return solver_survey(begin(judge, difficulty, MAX_PLAYERS), OUTLOOK_GENEROUS, budget);
}

static void prepare_trials(Judge *judge) {
    const Level *level = judge->findings.checker->level;
    judge->trials[DIFFICULTY_EASY].differs = true;
    for (int i = 0; i < level->objects.count; i++)
        judge->trials[level->objects.items[i].from_difficulty].differs = true;
    const Trial *easier = NULL;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Trial *trial = &judge->trials[difficulty];
        if (!trial->differs)
            continue;
        trial->shared = easier && layouts_agree(level, easier->layout->difficulty, difficulty);
        trial->layout = trial->shared ? easier->layout : layout_create(level, difficulty);
        trial->solver = trial->shared ? easier->solver : solver_create(trial->layout);
        trial->at_best = survey_generously(judge, difficulty, &judge->survey_budget);
        easier = trial;
    }
}

// The first of these to fail gives the plainest reason.
static void look_for_doubts(Judge *judge, Difficulty difficulty) {
    Findings *findings = &judge->findings;
    const int players = findings->checker->options.players;
    const bool has_goal = findings->checker->level->goal != GOAL_NONE;
    Solver *solver = begin(judge, difficulty, players);
    Verdict verdict = solver_survey(solver, OUTLOOK_LIKELY, &judge->doubt_budget);
    const bool stuck = has_goal && verdict == VERDICT_STUCK;
    if (verdict != VERDICT_UNKNOWN)
        report_leftovers(findings, solver, stuck);
    if (has_goal && verdict == VERDICT_WON)
        verdict = solver_survey(solver, OUTLOOK_CAUTIOUS, &judge->doubt_budget);
    if (has_goal && verdict == VERDICT_WON)
        verdict = solver_search(solver, OUTLOOK_CAUTIOUS, &judge->doubt_budget);
    if (has_goal && verdict == VERDICT_STUCK)
        report_doubt(findings, solver_impasse(solver));
    judge->gave_up |= verdict == VERDICT_UNKNOWN;
}

static void judge_difficulty(Judge *judge, Difficulty difficulty, bool hopeless) {
    Findings *findings = &judge->findings;
    const Checker *checker = findings->checker;
    const Trial *trial = &judge->trials[difficulty];
    const bool stuck = trial->at_best == VERDICT_STUCK && checker->level->goal != GOAL_NONE;
    if (trial->at_best == VERDICT_UNKNOWN) {
        judge->gave_up = true;
    } else if (stuck || checker->blueprint->unread != UNREAD_NOTHING) {
        int64_t budget = SURVEY_BUDGET; // it has been done within this before
        survey_generously(judge, difficulty, &budget);
        if (stuck)
            report_certainty(findings, trial->solver, hopeless ? SEVERITY_ERROR : SEVERITY_WARNING);
        report_leftovers(findings, trial->solver, false);
    } else {
        look_for_doubts(judge, difficulty);
    }
}

void check_reachability(Checker *checker) {
    static const char *const WHEN[DIFFICULTY_COUNT] = {" on easy", " on normal", " on hard"};
    const Level *level = checker->level;
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_START && checker->misplaced[i])
            return;
    const Loadout loadout = level_lend_upgrades(level, &(Loadout){0});
    Judge judge = {.findings = findings_create(checker),
                   .build = build_create(checker->defs, &loadout, DIFFICULTY_NORMAL),
                   .survey_budget = SURVEY_BUDGET,
                   .doubt_budget = DOUBT_BUDGET};
    prepare_trials(&judge);
    bool hopeless = true;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        hopeless &= !judge.trials[i].differs || judge.trials[i].at_best == VERDICT_STUCK;
    const bool varies =
        judge.trials[DIFFICULTY_NORMAL].differs || judge.trials[DIFFICULTY_HARD].differs;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        judge.findings.when = varies && !hopeless ? WHEN[difficulty] : "";
        if (judge.trials[difficulty].differs)
            judge_difficulty(&judge, difficulty, hopeless);
    }
    if (judge.gave_up)
        diagnose_doubt(checker->diagnostics,
                       document_place(checker->document, checker->blueprint->row_lines[0], 1),
                       "this level has too many things, or too many orders to do them in, to check "
                       "that it can be won");
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (judge.trials[i].differs && !judge.trials[i].shared) {
            solver_free(judge.trials[i].solver);
            layout_free(judge.trials[i].layout);
        }
    }
    build_free(judge.build);
    findings_free(&judge.findings);
}
