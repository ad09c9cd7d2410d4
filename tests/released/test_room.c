// The limits on definitions count the shipped ones, so each release must leave packs at least the
// room that the one before left them.
#include "content/changes.h"
#include "content/sections.h"
#include "support/shipped_defs.h"
#include "support/test.h"

TEST(a_pack_that_was_just_within_the_limits_still_is) {
    Defs *defs = shipped_defs_load();
    const struct {
        const char *what;
        int room, released_room;
    } limits[] = {
        {"enemies", MAX_KINDS - defs->enemy_count, 115},
        {"weapons", MAX_KINDS - defs->weapon_count, 146},
        {"obstacles", MAX_KINDS - defs->obstacle_count, 130},
        {"themes", MAX_THEMES - defs->theme_count, 134},
        {"upgrades", MAX_UPGRADES - defs->upgrade_count, 266},
        {"ships", MAX_KINDS - defs->ship_count, 156},
        {"bullets", MAX_BULLET_KINDS - defs->bullet_count, 184},
        {"behaviours", MAX_KINDS - defs->behaviour_count, 125},
        {"attacks", MAX_ATTACKS - defs->attack_count, 538},
        {"phases", MAX_PHASES - defs->phase_count, 1135},
        {"steps", MAX_STEPS - defs->step_count, 4697},
        {"terms", MAX_TERMS - defs->term_count, 29585},
        {"names of parts", MAX_PART_NAMES - defs->part_name_count, 300},
        {"sections", MAX_SECTIONS - defs->changes->nodes.count, 3725},
        {"bytes", DEFS_MAX_BYTES - (int)defs->source.length, 1002051},
    };
    for (int i = 0; i < COUNT_OF(limits); i++)
        ck_assert_msg(limits[i].room >= limits[i].released_room, "raise the limit on %s by %d",
                      limits[i].what, limits[i].released_room - limits[i].room);
    defs_free(defs);
}
