// Changes the facts, keeping a hash of them and a trail by which a search can take steps back.
#include <string.h>

#include "level/solver/play.h"

Facts facts_create(const Layout *layout) {
    const Level *level = layout->level;
    const size_t things = sizeof(Tally);
    const size_t names = things + (size_t)level->objects.count * sizeof(ThingState);
    const size_t triggers = names + (size_t)(level->names.count + 1) * sizeof(NameFacts);
    const size_t air = triggers + (size_t)level->triggers.count * sizeof(TriggerFacts);
    const size_t size = air + (size_t)layout->air->regions.count * sizeof(int);
    int *block = NEW_ARRAY(int, size / sizeof(int));
    return (Facts){.tally = (Tally *)block,
                   .things = (ThingState *)(block + things / sizeof(int)),
                   .names = (NameFacts *)(block + names / sizeof(int)) - NO_NAME,
                   .triggers = (TriggerFacts *)(block + triggers / sizeof(int)),
                   .air = block + air / sizeof(int),
                   .size = size};
}

static int offset_of(const Solver *solver, const int *fact) {
    return (int)(fact - (const int *)solver->now.tally);
}

static Hash key_of(const Solver *solver, const int *fact, int value) {
    const uint64_t word = (uint64_t)offset_of(solver, fact) << 32 | (uint32_t)value;
    return hash_word(hash_word(HASH_START, word), word);
}

void fact_note(Solver *solver, int *fact, int value) {
    solver->work_left--;
    if (solver->logging && *fact != value)
        PLAY_PUSH(solver, &solver->trail, (Change){offset_of(solver, fact), *fact});
    *fact = value;
}

void fact_set(Solver *solver, int *fact, int value) {
    solver->hash ^= key_of(solver, fact, *fact) ^ key_of(solver, fact, value);
    fact_note(solver, fact, value);
}

void fact_set_timer(Solver *solver, int *fact, int tick) {
    solver->hash ^= key_of(solver, fact, *fact > 0) ^ key_of(solver, fact, tick > 0);
    fact_note(solver, fact, tick);
}

void facts_undo(Solver *solver, int trail_count, Hash hash) {
    int *block = (int *)solver->now.tally;
    while (solver->trail.count > trail_count) {
        const Change change = solver->trail.items[--solver->trail.count];
        block[change.offset] = change.old;
    }
    solver->hash = hash;
}

void facts_load(Solver *solver) {
    memcpy(solver->now.tally, solver->start.facts.tally, solver->now.size);
    solver->hash = HASH_START;
    solver->trail.count = 0;
    solver->logging = false;
}
