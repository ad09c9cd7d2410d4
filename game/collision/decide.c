// The last stage of a pass, in which the tables say which candidates touch.
#include "collision/batch.h"
#include "collision/contact_table.h"

// A candidate, and the place of its result.
typedef struct {
    Candidate candidate;
    int32_t place;
} Call;

enum { MAX_CALLS = 512 };

// The processor has to guess where each call through the table goes, so calls for one type of
// target are put together. Those of type 0 fill the list from the front, and those of type 1 from
// the back.
static void order_calls(const Batch *batch, const int32_t *kept, int count, Call *calls) {
    _Static_assert(SHAPE_TYPE_COUNT == 2, "a list has two ends");
    ptrdiff_t at_back = 0;
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        const Candidate candidate = batch->candidates[kept[i]];
        calls[i - at_back] = (Call){candidate, i};
        calls[count - 1 - at_back] = (Call){candidate, i};
        at_back += entry_type(candidate);
    }
}

static int keep_touching(Pair *pairs, int count) {
    int kept = 0;
    while (kept < count && is_touching(pairs[kept].contact)) // these are in place already
        kept++;
    for (int i = kept + 1; i < count; i++) {
        const bool touching = is_touching(pairs[i].contact);
        pairs[kept] = pairs[i];
        kept += touching;
    }
    return kept;
}

// Needs room for `count` pairs, and returns how many touch.
static int find_contacts(const Batch *batch, const int32_t *kept, int count, Pair *pairs) {
    const Shape *targets = batch->job.grid->shapes;
    Call calls[MAX_CALLS];
    order_calls(batch, kept, count, calls);
    for (const Call *call = calls; call < calls + count; call++) {
        const size_t probe = probe_of(call->candidate), target = target_of(call->candidate);
        Pair *pair = &pairs[call->place];
        pair->a = batch->indices[probe];
        pair->b = (int32_t)target;
        shape_contact(&batch->shapes[probe], &targets[target], &pair->contact);
    }
    return keep_touching(pairs, count);
}

bool decide_contacts(Batch *batch, const int32_t *kept, int count) {
    Pairs *pairs = batch->job.pairs;
    for (int first = 0; first < count && pairs->count < pairs->capacity;) {
        const int some = min_int(min_int(count - first, MAX_CALLS), pairs->capacity - pairs->count);
        const int hits = find_contacts(batch, kept + first, some, pairs->items + pairs->count);
        pairs->count += hits;
        batch->stats.hits += hits;
        first += some;
    }
    return pairs->count < pairs->capacity;
}

bool decide_sweeps(Batch *batch, const int32_t *kept, int count) {
    const Job job = batch->job;
    SweptPairs pairs = *job.swept_pairs;
    for (int i = 0; i < count && pairs.count < pairs.capacity; i++) {
        const Candidate candidate = batch->candidates[kept[i]];
        const size_t probe = probe_of(candidate), target = target_of(candidate);
        SweptPair *pair = &pairs.items[pairs.count];
        pair->a = batch->indices[probe];
        pair->b = (int32_t)target;
        const Vec2 motion = {job.motion_x[pair->a], job.motion_y[pair->a]};
        pairs.count +=
            shape_sweep(&batch->shapes[probe], motion, &job.grid->shapes[target], &pair->hit);
    }
    batch->stats.hits += pairs.count - job.swept_pairs->count;
    *job.swept_pairs = pairs;
    return pairs.count < pairs.capacity;
}
