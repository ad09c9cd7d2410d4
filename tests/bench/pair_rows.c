#include "bench/pair_rows.h"

#include <stdio.h>

#include "bench/measure.h"

enum { BULLET_TICKS_PER_ROUND = 400000, TUNING_ROUNDS = 3 };

static Runner runner_create(Layout layout, int bullets, const PeerTuning *tuning) {
    Runner runner = {.crowd = crowd_create(layout, bullets)};
    runner.findings = findings_create(runner.crowd);
    if (tuning)
        runner.peer = peer_create(runner.crowd, *tuning);
    else
        runner.ours = ours_create(runner.crowd);
    return runner;
}

void runner_free(Runner *runner) {
    if (runner->peer)
        peer_free(runner->peer);
    ours_free(&runner->ours);
    findings_free(&runner->findings);
    crowd_free(runner->crowd);
}

double runner_time(Runner *runner, int ticks) {
    const double start = cpu_ms();
    for (int tick = 0; tick < ticks; tick++) {
        crowd_move(runner->crowd);
        if (runner->peer)
            peer_find(runner->peer, &runner->findings);
        else
            ours_find(&runner->ours, runner->crowd, &runner->findings);
    }
    return (cpu_ms() - start) / ticks;
}

static double time_tuning(Layout layout, int bullets, PeerTuning tuning) {
    Runner runner = runner_create(layout, bullets, &tuning);
    double best = INFINITY;
    for (int round = 0; round < TUNING_ROUNDS; round++)
        best = fmin(best, runner_time(&runner, max_int(50000 / bullets, 1)));
    runner_free(&runner);
    return best;
}

Runner runner_with_tuned_peer(Layout layout, int bullets, PeerTuning *tuning) {
    static const float CELL_SIZES[] = {24, 32, 48, 64, 96, 128};
    static const int CELLS_PER_TARGET[] = {10, 40, 160};
    double best = INFINITY;
    for (int size = 0; size < COUNT_OF(CELL_SIZES); size++)
        for (int cells = 0; cells < COUNT_OF(CELLS_PER_TARGET); cells++)
            for (int one_hash = 0; one_hash <= 1; one_hash++) {
                const PeerTuning tried = {CELL_SIZES[size], CELLS_PER_TARGET[cells], one_hash};
                const double time = time_tuning(layout, bullets, tried);
                if (time < best) {
                    best = time;
                    *tuning = tried;
                }
            }
    return runner_create(layout, bullets, tuning);
}

typedef struct {
    double ours_ms, chipmunk_ms, loop_ms;
    int pairs;
    bool match;
    PeerTuning tuning;
} Row;

// The double loop is too slow for more than this one tick.
static void check_last_tick(Row *row, Runner *ours, Runner *peer) {
    Findings oracle = findings_create(ours->crowd);
    const double start = cpu_ms();
    double_loop_find(ours->crowd, &oracle);
    row->loop_ms = cpu_ms() - start;
    row->match =
        findings_match(&oracle, &ours->findings) && findings_match(&oracle, &peer->findings);
    for (int i = 0; i < PAIRING_COUNT; i++)
        row->pairs += oracle.of[i].count;
    findings_free(&oracle);
}

static Row measure_row(Layout layout, int bullets) {
    Row row = {0};
    Runner peer = runner_with_tuned_peer(layout, bullets, &row.tuning);
    Runner ours = runner_create(layout, bullets, NULL);
    const int ticks = max_int(BULLET_TICKS_PER_ROUND / bullets, 1);
    double our_times[ROUNDS], peer_times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        our_times[round] = runner_time(&ours, ticks);
        peer_times[round] = runner_time(&peer, ticks);
    }
    row.ours_ms = median_ms(our_times, ROUNDS);
    row.chipmunk_ms = median_ms(peer_times, ROUNDS);
    check_last_tick(&row, &ours, &peer);
    runner_free(&ours);
    runner_free(&peer);
    return row;
}

void pair_rows_print_heading(void) {
    printf("%-10s %8s %7s %9s %12s %9s %9s  %s\n", "scene", "bullets", "pairs", "ours ms",
           "Chipmunk ms", "speed-up", "loop ms", "Chipmunk's best tuning");
}

bool pair_row_run(Layout layout, int bullets, bool json) {
    const Row row = measure_row(layout, bullets);
    if (json)
        printf("{\"scene\":\"%s\",\"bullets\":%d,\"ours_ms\":%.5f,\"chipmunk_ms\":%.5f,"
               "\"double_loop_ms\":%.3f,\"pairs\":%d,\"pairs_match\":%s}\n",
               LAYOUT_NAMES[layout], bullets, row.ours_ms, row.chipmunk_ms, row.loop_ms, row.pairs,
               row.match ? "true" : "false");
    else
        printf("%-10s %8d %7d %9.4f %12.4f %8.1fx %9.2f  size %.0f, %d cells a target, %s%s\n",
               LAYOUT_NAMES[layout], bullets, row.pairs, row.ours_ms, row.chipmunk_ms,
               row.chipmunk_ms / row.ours_ms, row.loop_ms, (double)row.tuning.cell_size,
               row.tuning.cells_per_target, row.tuning.one_hash ? "one hash" : "two hashes",
               row.match ? "" : "  PAIRS DIFFER");
    return row.match;
}
