// The middle stages of a pass: gather and filter.
#include "collision/batch.h"

static inline LaneTests compare_boxes(const Batch *batch, const TargetBox *targets,
                                      Candidate candidate) {
    // This is targets[target_of(candidate)], for which compilers shift down and then up again.
    _Static_assert(sizeof *targets == 1 << ENTRY_TARGET_SHIFT, "the index is already an offset");
    const char *target =
        (const char *)targets + (candidate & ((1u << ENTRY_BITS) - sizeof *targets));
    return compare_sides(*(const TargetBox *)target, batch->boxes[probe_of(candidate)]);
}

// Lists the positions of the candidates that are in their pair's first cell and whose boxes
// overlap. Returns how many.
static int filter(Batch *batch, int count, int32_t *kept) {
    const TargetBox *targets = batch->job.grid->boxes;
    for (int i = 0; i < LANE_COUNT; i++)
        batch->candidates[count + i] = 0; // these fill the last four, and without flags never count
    int32_t *end = kept;
    int pair_count = 0;
    for (int i = 0; i < count; i += LANE_COUNT) {
        const Candidate *four = batch->candidates + i;
        const LaneSet in_first_cell = lanes_with_bits(four, FIRST_CELL);
        const LaneSet overlapping = lanes_all_hold_each(
            compare_boxes(batch, targets, four[0]), compare_boxes(batch, targets, four[1]),
            compare_boxes(batch, targets, four[2]), compare_boxes(batch, targets, four[3]));
        pair_count += lane_count(in_first_cell);
        end = append_lanes(end, in_first_cell & overlapping, i);
    }
    batch->stats.candidates += pair_count;
    batch->stats.table_calls += end - kept;
    return (int)(end - kept);
}

static inline void copy_run(Candidate *restrict to, const Entry *restrict entries, uint32_t tag) {
#pragma GCC unroll 8
    for (int i = 0; i < ENTRY_RUN; i++)
        to[i] = entries[i] | tag;
}

// Uses up visits from `*next` on, until they end or the candidates are full. Returns how many
// candidates it made.
static int gather(Batch *batch, Visit **next, const Visit *end) {
    const Entry *entries = batch->job.grid->entries;
    Visit *visit = *next;
    ptrdiff_t count = 0;
    while (visit < end && count < MAX_CANDIDATES) {
        const int length = visit->entries.end - visit->entries.begin;
        copy_run(batch->candidates + count, entries + visit->entries.begin, visit->tag);
        if (length > ENTRY_RUN) { // seldom, since a run is longer than most cells
            count += ENTRY_RUN;
            visit->entries.begin += ENTRY_RUN;
        } else {
            count += length;
            visit++;
        }
    }
    *next = visit;
    return (int)count;
}

Visit *batch_run(Batch *batch, const Visit *end) {
    int32_t kept[COUNT_OF(batch->candidates)];
    for (Visit *next = batch->visits; next < end && !batch->done;) {
        const int kept_count = filter(batch, gather(batch, &next, end), kept);
        batch->done = !batch->job.decide(batch, kept, kept_count);
    }
    return batch->visits;
}
