#include "bench/pair_rows.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"

enum { BULLET_TICKS_PER_ROUND = 800000 };

static Runner runner_create(CrowdLayout layout, int bullets, const ChipmunkTuning *tuning) {
    Runner runner = {.crowd = crowd_create(layout, bullets)};
    runner.found_pairs = found_pairs_create(runner.crowd);
    if (tuning)
        runner.chipmunk = chipmunk_finder_create(runner.crowd, *tuning);
    else
        runner.ours = grid_finder_create(runner.crowd);
    return runner;
}

void runner_free(Runner *runner) {
    if (runner->chipmunk)
        chipmunk_finder_free(runner->chipmunk);
    grid_finder_free(&runner->ours);
    found_pairs_free(&runner->found_pairs);
    crowd_free(runner->crowd);
}

static void runner_tick(Runner *runner) {
    crowd_move(runner->crowd);
    if (runner->chipmunk)
        chipmunk_finder_find(runner->chipmunk, &runner->found_pairs);
    else
        grid_finder_find(&runner->ours, runner->crowd, &runner->found_pairs);
}

double runner_time(Runner *runner, int ticks) {
    runner_tick(runner); // warms the cache, which the previous finder has filled
    const double start = cpu_ms();
    for (int tick = 0; tick < ticks; tick++)
        runner_tick(runner);
    return (cpu_ms() - start) / ticks;
}

typedef struct {
    ChipmunkTuning tuning;
    double best_ms;
} TuningTrial;

static void run_trial(CrowdLayout layout, int bullets, TuningTrial *trial) {
    Runner runner = runner_create(layout, bullets, &trial->tuning);
    trial->best_ms = fmin(trial->best_ms, runner_time(&runner, max_int(50000 / bullets, 1)));
    runner_free(&runner);
}

static int compare_trials(const void *left, const void *right) {
    const double a = ((const TuningTrial *)left)->best_ms,
                 b = ((const TuningTrial *)right)->best_ms;
    return (a > b) - (a < b);
}

// The better half goes on to another trial, so that no tuning wins by one lucky timing.
Runner runner_with_tuned_chipmunk(CrowdLayout layout, int bullets, ChipmunkTuning *tuning) {
    static const float SIZES[] = {32, 48, 64, 96, 128};
    static const int CELLS[] = {4, 10, 40, 160};
    TuningTrial trials[COUNT_OF(SIZES) * COUNT_OF(CELLS) * 2];
    int count = 0;
    for (int size = 0; size < COUNT_OF(SIZES); size++)
        for (int cells = 0; cells < COUNT_OF(CELLS); cells++)
            for (int one_hash = 0; one_hash <= 1; one_hash++)
                trials[count++] = (TuningTrial){{SIZES[size], CELLS[cells], one_hash}, INFINITY};
    for (; count > 1; count /= 2) {
        for (int i = 0; i < count; i++)
            run_trial(layout, bullets, &trials[i]);
        qsort(trials, (size_t)count, sizeof *trials, compare_trials);
    }
    *tuning = trials[0].tuning;
    return runner_create(layout, bullets, tuning);
}

typedef struct {
    int bullets;
    Runner ours, chipmunk;
    ChipmunkTuning tuning;
    double our_times[ROUNDS], chipmunk_times[ROUNDS];
    double ours_ms, chipmunk_ms, loop_ms;
    int pairs;
    bool match;
} PairRow;

// The double loop is too slow for more than this one tick.
static void check_last_tick(PairRow *row) {
    FoundPairs oracle = found_pairs_create(row->ours.crowd);
    const double start = cpu_ms();
    double_loop_find(row->ours.crowd, &oracle);
    row->loop_ms = cpu_ms() - start;
    row->match = found_pairs_match(&oracle, &row->ours.found_pairs) &&
                 found_pairs_match(&oracle, &row->chipmunk.found_pairs);
    for (int i = 0; i < PAIRING_COUNT; i++)
        row->pairs += oracle.of[i].count;
    found_pairs_free(&oracle);
}

// The sizes take turns too, so that they can be compared with each other.
static void measure_rows(CrowdLayout layout, PairRow *rows, int count) {
    for (PairRow *row = rows; row < rows + count; row++) {
        row->chipmunk = runner_with_tuned_chipmunk(layout, row->bullets, &row->tuning);
        row->ours = runner_create(layout, row->bullets, NULL);
    }
    for (int round = 0; round < ROUNDS; round++)
        for (PairRow *row = rows; row < rows + count; row++) {
            const int ticks = BULLET_TICKS_PER_ROUND / row->bullets;
            row->our_times[round] = runner_time(&row->ours, ticks);
            row->chipmunk_times[round] = runner_time(&row->chipmunk, ticks);
        }
    for (PairRow *row = rows; row < rows + count; row++) {
        row->ours_ms = median_ms(row->our_times, ROUNDS);
        row->chipmunk_ms = median_ms(row->chipmunk_times, ROUNDS);
        check_last_tick(row);
        runner_free(&row->ours);
        runner_free(&row->chipmunk);
    }
}

void pair_rows_print_heading(void) {
    printf("%-10s %8s %7s %9s %12s %9s %9s  %s\n", "scene", "bullets", "pairs", "ours ms",
           "Chipmunk ms", "speed-up", "loop ms", "Chipmunk's best tuning");
}

static void print_json(const char *scene, const PairRow *row) {
    printf("{\"scene\":\"%s\",\"bullets\":%d,\"ours_ms\":%.5f,\"chipmunk_ms\":%.5f,"
           "\"double_loop_ms\":%.3f,\"pairs\":%d,\"pairs_match\":%s}\n",
           scene, row->bullets, row->ours_ms, row->chipmunk_ms, row->loop_ms, row->pairs,
           row->match ? "true" : "false");
}

static void print_text(const char *scene, const PairRow *row) {
    printf("%-10s %8d %7d %9.4f %12.4f %8.1fx %9.2f  size %.0f, %d cells a target, %s%s\n", scene,
           row->bullets, row->pairs, row->ours_ms, row->chipmunk_ms,
           row->chipmunk_ms / row->ours_ms, row->loop_ms, (double)row->tuning.cell_size,
           row->tuning.cells_per_target, row->tuning.one_hash ? "one hash" : "two hashes",
           row->match ? "" : "  PAIRS DIFFER");
}

bool pair_rows_run(CrowdLayout layout, bool json) {
    PairRow rows[] = {{.bullets = 1000}, {.bullets = 10000}, {.bullets = 100000}};
    measure_rows(layout, rows, COUNT_OF(rows));
    bool match = true;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        (json ? print_json : print_text)(LAYOUT_NAMES[layout], &rows[i]);
        match &= rows[i].match;
    }
    return match;
}
