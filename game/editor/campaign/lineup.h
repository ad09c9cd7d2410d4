// A lineup is what one version of a pack.def makes of the files in levels/: the campaign's levels
// in order, in groups by zone, and then a last group of those that the campaign leaves out.
#pragma once

#include "content/pack/campaign.h"

typedef struct {
    const CampaignZone *zone;     // NULL for a group without levels, and for the last one
    const ConfigSection *section; // its [zone], or NULL
    int first, count;
} LevelGroup;

typedef struct {
    Config config;
    Campaign campaign;
    PathList files; // from levels/, group by group
    LIST(LevelGroup) groups;
} Lineup;

// A gap in a group, before its level of that `position` or after its last.
typedef struct {
    int group, position;
} LineupSlot;

// `root` is the pack's folder, and `bytes` stand for its pack.def. After errors the lineup is
// empty.
bool lineup_read(Lineup *lineup, const char *root, const Text *bytes, Diagnostics *diagnostics);
void lineup_free(Lineup *lineup);

static inline int lineup_left_out(const Lineup *lineup) {
    return lineup->groups.count - 1;
}

int lineup_find(const Lineup *lineup, const char *file); // or -1
LineupSlot lineup_slot_of(const Lineup *lineup, int level);

// The slot that takes a level of the campaign one place earlier or later, as `step` is -1 or 1. The
// edge of a zone counts as a place. At an end of the campaign it is the level's own slot.
LineupSlot lineup_step(const Lineup *lineup, int level, int step);

// The slot that takes a level of the campaign out, or adds another to its end.
LineupSlot lineup_across(const Lineup *lineup, int level);

// Whether two names mean one level. Letter case, levels/ and the extension do not matter.
bool level_names_match(const char *a, const char *b);
