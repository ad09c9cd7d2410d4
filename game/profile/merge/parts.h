// The parts of a merge.
#pragma once

#include "profile/save.h"

typedef struct {
    Save *ours; // takes the result
    const Save *base, *theirs;
    bool related; // otherwise `base` is empty
} Merge;

// A name that the player chooses. Theirs is taken unless ours has changed.
void merge_choice(char *ours, const char *base, const char *theirs, size_t size);

void merge_runs(const Merge *merge); // before the scores and the career, which tell what has ended
void merge_career(const Merge *merge);
