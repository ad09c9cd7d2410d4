// A feat is earned when a figure reaches its goal, and then opens its rewards. Its text is
// feat.NAME and feat.NAME.about in earning.lang.
#pragma once

#include "profile/career/figures.h"
#include "profile/language.h"

typedef enum { LOCK_SHIP, LOCK_UPGRADE, LOCK_PAINT, LOCK_CHALLENGE, LOCK_SORT_COUNT } LockSort;

extern const char *const LOCK_SORT_NAMES[LOCK_SORT_COUNT]; // also the prefixes of their names' keys

typedef struct {
    LockSort sort;
    const char *name; // NULL after a feat's last
} Reward;

typedef enum {
    FEATS_OF_RANKS,
    FEATS_OF_SLAMS,
    FEATS_OF_ROOMS,
    FEATS_OF_SHIPS,
    FEATS_OF_DESCENT,
    FEAT_GROUP_COUNT
} FeatGroup;

enum { MAX_REWARDS = 3, MAX_FEATS = 64 };

typedef struct {
    const char *name; // saves hold it
    FeatGroup group;
    Figure figure;
    int goal;
    const char *icon; // a sprite
    Reward rewards[MAX_REWARDS];
} Feat;

extern const Feat FEATS[];
extern const int FEAT_COUNT;

typedef struct {
    const Feat *items[MAX_FEATS];
    int count;
} FeatList;

bool feat_is_earned(const Career *career, const Feat *feat);
int feat_progress(const Career *career, const Feat *feat); // from 0 up to its goal
int feat_reward_count(const Feat *feat);
bool feat_gives(const Feat *feat, LockSort sort, const char *name);

// Both count only those that this build knows.
int feats_earned(const Career *career);
int feats_unseen(const Career *career);

// Earns those whose goals have been reached, and adds them to `news`, which may be NULL.
void feats_settle(Career *career, int date, FeatList *news);

const char *feat_title(const Language *language, const Feat *feat);
Phrase feat_task(const Language *language, const Feat *feat); // what to do, without a full stop
Phrase feat_count_text(const Language *language, const Career *career, const Feat *feat); // "8/15"
Phrase feats_earned_text(const Language *language, const Career *career);                 // "12/47"

Phrase reward_name(const Language *language, Reward reward);  // "Hook"
Phrase reward_label(const Language *language, Reward reward); // "Ship: Hook"
