// Private to collision/: the probes that a pass is working on. pass.c explains the stages.
#pragma once

#include <stddef.h>

#include "collision/cells.h"
#include "collision/pass.h"

// Sized to stay in the first-level cache.
enum { PROBE_BITS = 8, BATCH_SIZE = 1 << PROBE_BITS, MAX_CANDIDATES = 1024 };

// A probe and a target in one cell: the probe's place in the batch, above the target's Entry. The
// flags are those of both shapes together.
typedef uint32_t Candidate;

enum { ENTRY_BITS = 32 - PROBE_BITS };

_Static_assert(GRID_MAX_SHAPES <= 1 << (ENTRY_BITS - ENTRY_TARGET_SHIFT), "every entry must fit");

static inline size_t probe_of(Candidate candidate) {
    return candidate >> ENTRY_BITS;
}

static inline size_t target_of(Candidate candidate) {
    return (size_t)(candidate % (1u << ENTRY_BITS)) >> ENTRY_TARGET_SHIFT;
}

// A probe's visit to one cell. Each of the entries, joined with the tag, makes a Candidate.
typedef struct {
    Span entries;
    uint32_t tag;
} Visit;

static inline Visit visit_of(int probe, uint32_t flags, Span entries) {
    return (Visit){entries, (uint32_t)probe << ENTRY_BITS | flags};
}

typedef struct Batch Batch;

// Asks a table about the candidates at the `kept` positions, and appends the hits to the results.
// False once those have no more room.
typedef bool Decide(Batch *batch, const int32_t *kept, int count);

Decide decide_contacts, decide_sweeps;

typedef struct {
    const Grid *grid;
    Decide *decide;
    Pairs *pairs;
    SweptPairs *swept_pairs;
    const float *motion_x, *motion_y; // of the probes, for sweeps
} Job;

struct Batch {
    Job job;
    PassStats stats;
    bool done;

    // By probe.
    int32_t indices[BATCH_SIZE]; // in the probes' group
    Shape shapes[BATCH_SIZE];
    Box boxes[BATCH_SIZE];

    // Each list is longer than its limit by what one step may write.
    Visit visits[BATCH_SIZE + 4];
    Candidate candidates[MAX_CANDIDATES + ENTRY_RUN + LANE_COUNT];
};

// Takes the visits up to `end` through the remaining stages. Returns the end of the emptied list.
Visit *batch_run(Batch *batch, const Visit *end);
