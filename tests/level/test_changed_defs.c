// How definitions enter a level's hash.
#include "checked.h"
#include "content/changes.h"

#define ROOM "[map]\n..........\n.P........\n..........\n"
#define WITH(kind) ROOM "[objects]\n" kind " x=6.5 y=1.5\n"
#define CHANGED(sort, name, entry) "[" sort " " name "]\nlike = " name "\n" entry "\n"

static bool changes_hash(const char *level, const char *sections) {
    const Hash before = clean_hash(level);
    Text text = {0};
    text_format(&text, "%s%s", level, sections);
    const Hash after = clean_hash(text.data);
    text_free(&text);
    return after != before;
}

TEST(a_level_of_stock_kinds_is_not_marked) {
    ck_assert(!checked(WITH("hive")).level->changed_defs);
    ck_assert(!checked(WITH("hive") "[enemy wasp]\n").level->changed_defs);
    ck_assert(checked(WITH("wasp") "[enemy wasp]\n").level->changed_defs);
}

TEST(a_change_counts_wherever_the_level_can_meet_it) {
    ck_assert(changes_hash(WITH("chaser"), CHANGED("enemy", "chaser", "hp = 99")));
    ck_assert(changes_hash(WITH("crate"), CHANGED("obstacle", "crate", "hp = 99")));
    ck_assert(changes_hash(WITH("hive"), CHANGED("enemy", "swarmer", "hp = 99")));
    ck_assert(changes_hash(WITH("miner"), CHANGED("obstacle", "mine", "hp = 99")));
    ck_assert(changes_hash("weapons = rail\n" ROOM, CHANGED("weapon", "rail", "ammo = 9")));
    ck_assert(changes_hash("weapons = rail\n" ROOM, CHANGED("weapon", "blaster", "damage = 9")));
    ck_assert(changes_hash(WITH("weapon type=saw"), CHANGED("weapon", "saw", "ammo = 9")));
    ck_assert(changes_hash(WITH("wasp") "[enemy wasp]\nlike = gunner\n",
                           CHANGED("enemy", "gunner", "hp = 99")));
}

TEST(an_enemy_brings_in_its_behaviour_phases_attacks_and_bullets) {
#define BOSS                                                                                       \
    WITH("queen")                                                                                  \
    "[enemy queen]\nbehaviour = gunner\nattacks = none\nboss = true\n"                             \
    "[phase queen 2]\nattacks = call\n[attack call]\nsteps = (fan pod), summon turret\n"           \
    "[bullet pod]\nsplits = orb after 1\n"
    ck_assert(changes_hash(BOSS, CHANGED("behaviour", "gunner", "relentless = true")));
    ck_assert(changes_hash(BOSS, CHANGED("bullet", "orb", "radius = 20")));
    ck_assert(changes_hash(BOSS, CHANGED("enemy", "turret", "hp = 99")));
    ck_assert(changes_hash(BOSS, "[phase queen 3]\nspeed = 9\n"));
    ck_assert(changes_hash(WITH("gunner"), CHANGED("attack", "burst", "lock = 0.1")));
    ck_assert(changes_hash(WITH("gunner"), "[phase gunner 2]\nspeed = 9\n"));
    ck_assert(!changes_hash(BOSS, CHANGED("attack", "burst", "lock = 0.1")));
    ck_assert(!changes_hash(BOSS, "[enemy fan]\n[attack pod]\nsteps = shot\n"));
    ck_assert(!changes_hash(BOSS, CHANGED("bullet", "orb", "color = 00ff00\nspin = 90")));
}

TEST(every_level_brings_in_the_default_ship_and_no_other) {
    ck_assert(changes_hash(ROOM, CHANGED("ship", "tug", "speed = 300")));
    ck_assert(changes_hash(ROOM, "[ship skiff]\nlike = tug\ndefault = true\n"));
    ck_assert(!changes_hash(ROOM, "[ship skiff]\nlike = tug\nspeed = 300\n"));
}

TEST(any_weapon_counts_only_where_an_enemy_can_drop_one) {
#define PRIZE(chance) WITH("prize") "[enemy prize]\nscore = 500\ndrop_chance = " chance "\n"
    ck_assert(changes_hash(PRIZE("0.5"), CHANGED("weapon", "saw", "ammo = 9")));
    ck_assert(changes_hash(PRIZE("0.5"), "[weapon lance]\n"));
    ck_assert(!changes_hash(PRIZE("0"), "[weapon lance]\n"));
    ck_assert(!changes_hash(WITH("crate"), "[weapon lance]\n"));
}

TEST(a_change_that_the_level_cannot_meet_does_not_count) {
    ck_assert(!changes_hash(WITH("chaser"), CHANGED("enemy", "gunner", "hp = 99")));
    ck_assert(!changes_hash(WITH("chaser"), "[weapon chaser]\n[obstacle circle]\n"));
    ck_assert(!changes_hash(WITH("wasp") "[enemy wasp]\nbehaviour = chaser\n",
                            CHANGED("enemy", "chaser", "hp = 99")));
    ck_assert(!changes_hash(WITH("nest") "[enemy nest]\nlike = hive\nspawns = chaser\n",
                            CHANGED("enemy", "swarmer", "hp = 99")));
}

TEST(spelling_and_looks_do_not_count) {
    const Hash hash = clean_hash(WITH("wasp") "[enemy wasp]\nhp = 7\nflies = true\n"
                                              "part_a = weak circle 4 at 0.5 -6\n");
    ck_assert_uint_eq(clean_hash(WITH("wasp") "[ENEMY wasp]\n// new\nFlies: YES\nreplaceable = on\n"
                                              "part_a = WEAK  circle 4.0 at .5 -6 bosses/claw\n"
                                              "hp = 7.00 // tough\n"),
                      hash);
    ck_assert_uint_ne(clean_hash(WITH("wasp") "[enemy wasp]\nhp = 7\nflies = true\n"
                                              "part_a = weak circle 4 at 0.5 6\n"),
                      hash);
    ck_assert_uint_ne(clean_hash(WITH("wasp") "[enemy wasp]\nhp = 7\nmass = 2\n"),
                      clean_hash(WITH("wasp") "[enemy wasp]\nhp = 2\nmass = 7\n"));
    ck_assert(!changes_hash(WITH("chaser"), CHANGED("enemy", "chaser", "tint = ff0000")));
#define FIRING(steps) WITH("wasp") "[enemy wasp]\nattacks = a\n[attack a]\nsteps = " steps "\n"
    ck_assert_uint_eq(clean_hash(FIRING("ring count=9-volley,wait .5")),
                      clean_hash(FIRING("Ring count = 9 - volley, wait 0.50")));
}

TEST(a_section_that_a_release_shipped_is_stock_wherever_it_stands) {
    ck_assert(
        !changes_hash(WITH("glass"), "[obstacle glass]\nscore = 5\nhp = 5.0\nrole = glass\n"));
    ck_assert(changes_hash(WITH("glass"), "[obstacle glass]\nhp = 5\nrole = glass\n"));
}

TEST(a_changed_upgrade_is_known_though_no_level_uses_one) {
    const Level *level = checked(ROOM CHANGED("upgrade", "overclock", "stacks = 9")).level;
    ck_assert(!level->changed_defs && defs_sort_is_changed(level->defs, SORT_UPGRADE));
    ck_assert(!defs_sort_is_changed(level->base_defs, SORT_UPGRADE));
}
