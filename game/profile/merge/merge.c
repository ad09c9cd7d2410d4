#include "profile/merge/merge.h"

#include <string.h>

#include "profile/medals.h"
#include "profile/merge/parts.h"

void merge_choice(char *ours, const char *base, const char *theirs, size_t size) {
    if (strcmp(ours, base) == 0)
        string_set(ours, size, theirs);
}

static void merge_progress(const Merge *merge, Difficulty difficulty) {
    Save *ours = merge->ours;
    const Save *theirs = merge->theirs;
    const int lead = theirs->cleared[difficulty] - ours->cleared[difficulty];
    if (lead > 0)
        string_set(ours->places.won[difficulty], PACK_ID_SIZE, theirs->places.won[difficulty]);
    else if (lead == 0)
        merge_choice(ours->places.won[difficulty], merge->base->places.won[difficulty],
                     theirs->places.won[difficulty], PACK_ID_SIZE);
    ours->cleared[difficulty] += max_int(lead, 0);
    ours->open_terms[difficulty] =
        max_int(ours->open_terms[difficulty], theirs->open_terms[difficulty]);
}

static void merge_hangar(const Merge *merge) {
    const HangarChoices *theirs = &merge->theirs->hangar;
    for (int player = 0; player < MAX_PLAYERS; player++)
        merge_choice(merge->ours->hangar.ships[player], merge->base->hangar.ships[player],
                     theirs->ships[player], NAME_SIZE);
    for (const char *at = theirs->lessons + strspn(theirs->lessons, " "); *at;
         at += strspn(at, " ")) {
        char ship[LESSON_LIST_SIZE];
        const int length = (int)strcspn(at, " ");
        snprintf(ship, sizeof ship, "%.*s", length, at);
        save_offer_lesson(merge->ours, ship);
        at += length;
    }
}

static const LevelRecord *find_level(const Save *save, const LevelRecord *like) {
    const LevelBests bests = save_level_bests(save, like->level, like->difficulty, &like->fleet);
    return like->earlier ? bests.earlier : bests.current;
}

// A record that we dropped to make room must not push out a newer one.
static void merge_level(const Merge *merge, const LevelRecord *theirs) {
    Save *ours = merge->ours;
    const LevelRecord *held = find_level(ours, theirs);
    if (held)
        level_record_improve(&ours->levels.items[held - ours->levels.items], theirs);
    else if (!find_level(merge->base, theirs))
        LIST_PUSH(&ours->levels, *theirs);
}

static bool same_attempt(const ChallengeRecord *a, const ChallengeRecord *b) {
    return a && a->result == b->result && a->ticks == b->ticks && a->assisted == b->assisted;
}

// A save does not say whether more or less is better, and a custom level may not be at hand.
static Metric known_metric(const ChallengeRecord *ours, const ChallengeRecord *theirs) {
    const int shipped = string_find(ours->key, CHALLENGE_NAMES, CHALLENGE_COUNT);
    if (ours->metric != METRIC_NONE)
        return ours->metric;
    if (shipped >= 0)
        return CHALLENGE_METRICS[shipped];
    if (ours->result == theirs->result)
        return METRIC_SCORE; // any would do
    return ours->result == ours->ticks && theirs->result == theirs->ticks ? METRIC_TIME
                                                                          : METRIC_NONE;
}

static void merge_challenge(const Merge *merge, const ChallengeRecord *theirs) {
    Save *ours = merge->ours;
    const ChallengeRecord *held = save_challenge_record(ours, theirs->key, theirs->crew);
    if (!held) {
        LIST_PUSH(&ours->challenges, *theirs);
        return;
    }
    const Metric metric = known_metric(held, theirs);
    const bool unchanged =
        same_attempt(save_challenge_record(merge->base, theirs->key, theirs->crew), held);
    if (metric != METRIC_NONE)
        save_add_attempt(ours, metric, *theirs);
    else if (theirs->medal > held->medal || (theirs->medal == held->medal && unchanged))
        ours->challenges.items[held - ours->challenges.items] = *theirs;
}

static void merge_all(const Merge *merge) {
    const Save *theirs = merge->theirs;
    merge_runs(merge);
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        merge_progress(merge, difficulty);
    merge_hangar(merge);
    for (int i = 0; i < theirs->levels.count; i++)
        merge_level(merge, &theirs->levels.items[i]);
    for (int i = 0; i < theirs->challenges.count; i++)
        merge_challenge(merge, &theirs->challenges.items[i]);
    save_add_scores_of(merge->ours, theirs);
    merge_career(merge);
}

void save_merge(Save *ours, const Save *base, const Save *theirs) {
    merge_all(&(Merge){ours, base, theirs, .related = true});
}

void save_absorb(Save *ours, const Save *theirs) {
    static const Save EMPTY;
    merge_all(&(Merge){ours, &EMPTY, theirs, .related = false});
}
