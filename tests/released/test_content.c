// The definitions and levels that were written against release 1.0.
#include "base/os/file.h"
#include "content/sorts.h"
#include "level/format/schema.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static Defs *frozen_defs(void) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("tests/frozen/defs-1", &diagnostics);
    ck_assert_ptr_nonnull(defs);
    // Three of its bosses have a shot_speed that their attacks never used.
    ck_assert_int_eq(diagnostics.warnings, 3);
    for (int i = 0; i < diagnostics.list.count; i++)
        assert_contains(diagnostics.list.items[i].message, "shot_speed has no effect");
    diagnostics_free(&diagnostics);
    return defs;
}

static Hash hash_with_goal(const char *goal, const Defs *defs) {
    Diagnostics diagnostics = {0};
    Text body = {0}, text = {0};
    ck_assert(file_read("tests/frozen/level-1-kinds.lvl", LEVEL_MAX_BYTES, &body, &diagnostics));
    text_format(&text, "goal = %s\n%s", goal, body.data);
    Level *level = level_parse("kinds.lvl", text.data, text.length, defs, &diagnostics);
    ck_assert_ptr_nonnull(level);
    const Hash hash = level->hash;
    level_free(level);
    diagnostics_free(&diagnostics);
    text_free(&body);
    text_free(&text);
    return hash;
}

// Saves key a custom level's records by its hash.
TEST(a_level_of_format_1_keeps_its_hash_with_the_old_definitions_and_the_new) {
    static const struct {
        const char *goal;
        Hash hash;
    } HASHES[] = {
        {"none", 0x7ffa6e4c2ee55b93u},    {"exit", 0x2e3f66efff7814ccu},
        {"clear", 0x67f99a182cf36789u},   {"survive", 0x15a86fe0ce1d1f51u},
        {"destroy", 0x27ddc7285475ae77u}, {"defend", 0x28019d3c03b1a343u},
        {"boss", 0x01383bf66633709du},
    };
    Defs *old = frozen_defs(), *shipped = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(HASHES); i++) {
        ck_assert_uint_eq(hash_with_goal(HASHES[i].goal, old), HASHES[i].hash);
        ck_assert_uint_eq(hash_with_goal(HASHES[i].goal, shipped), HASHES[i].hash);
    }
    defs_free(old);
    defs_free(shipped);
}

TEST(definitions_of_format_1_keep_their_meaning) {
    Defs *defs = frozen_defs();
    const EnemyDef *overseer = &defs->enemies[defs_find_enemy(defs, "overseer")];
    ck_assert(overseer->warded_by_minions && overseer->boss && overseer->phase_count == 3);
    ck_assert(overseer->part_count == 7 && overseer->parts[1].role == PART_WEAK);
    ck_assert(enemy_def_phase(defs, overseer, 0)->reload == 36 &&
              overseer->spawns == defs_find_enemy(defs, "warden"));
    const ObstacleDef *crusher = &defs->obstacles[defs_find_obstacle(defs, "crusher")];
    ck_assert(crusher->role == ROLE_CRUSHER && crusher->speed == 4);
    ck_assert_int_eq(defs->weapon_count, 10);
    defs_free(defs);
}

TEST(a_users_kind_replaces_a_later_one_of_its_name_in_either_order) {
    static const char *const TEXTS[] = {
        "format = 1\n[weapon gun]\n[obstacle wasp]\nreplaceable = true\n[enemy wasp]\nhp = 7\n",
        "format = 1\n[weapon gun]\n[enemy wasp]\nhp = 7\n[enemy wasp]\nreplaceable = yes\nhp = 2\n",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Diagnostics diagnostics = {0};
        Defs *defs = defs_parse("own.def", TEXTS[i], strlen(TEXTS[i]), &diagnostics);
        ck_assert_ptr_nonnull(defs);
        ck_assert(defs->enemy_count == 1 && defs->obstacle_count == 0 && defs->enemies[0].hp == 7);
        defs_free(defs);
    }
}

// Its kinds come in the order fan, anvil, bumper, as they did before the game had two of them.
TEST(a_level_keeps_its_own_kinds_and_its_hash_when_the_game_gains_their_names) {
    static const char TEXT[] = "[map]\nP.fab.X\n[legend]\nf = fan\na = anvil\nb = bumper\n"
                               "[enemy fan]\nhp = 7\n[obstacle anvil]\n[obstacle bumper]\n";
    Defs *defs = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Level *level = level_parse("a", TEXT, strlen(TEXT), defs, &diagnostics);
    ck_assert_ptr_nonnull(level);
    ck_assert_int_eq(defs_find_obstacle(level->defs, "fan"), NO_KIND);
    ck_assert_int_lt(defs_find_obstacle(level->defs, "anvil"),
                     defs_find_obstacle(level->defs, "bumper"));
    level_free(level);

    static const char HEIR[] = "[map]\nP.X\n[obstacle fan]\nlike = fan\nspeed = 60\n";
    level = level_parse("a", HEIR, strlen(HEIR), defs, &diagnostics);
    ck_assert_int_eq(level->defs->obstacles[defs_find_obstacle(level->defs, "fan")].role, ROLE_FAN);
    level_free(level);
    diagnostics_free(&diagnostics);
    defs_free(defs);
}

TEST(a_replaceable_kind_stands_when_only_a_weapon_shares_its_name) {
    static const char TEXT[] = "format = 1\n[weapon wasp]\n[enemy wasp]\nreplaceable = true\n";
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("own.def", TEXT, strlen(TEXT), &diagnostics);
    ck_assert(defs && defs->enemy_count == 1 && defs->enemies[0].replaceable);
    defs_free(defs);
}

static void assert_yields(const Defs *old, const char *name, bool replaceable) {
    ck_assert_msg(replaceable || defs_find_enemy(old, name) != NO_KIND ||
                      defs_find_obstacle(old, name) != NO_KIND,
                  "a user may already have a %s, so it needs replaceable = true", name);
}

static void assert_piece_yields(const Defs *old, Sort sort, const char *name, bool replaceable) {
    ck_assert_msg(replaceable || defs_find(old, sort, name) != NO_KIND,
                  "a user may already have a %s, so it needs replaceable = true", name);
}

TEST(every_kind_that_came_after_the_release_is_replaceable) {
    Defs *old = frozen_defs(), *shipped = shipped_defs_load();
    for (int i = 0; i < shipped->enemy_count; i++)
        assert_yields(old, shipped->enemies[i].name, shipped->enemies[i].replaceable);
    for (int i = 0; i < shipped->obstacle_count; i++)
        assert_yields(old, shipped->obstacles[i].name, shipped->obstacles[i].replaceable);
    for (const WeaponDef *weapon = shipped->weapons;
         weapon < shipped->weapons + shipped->weapon_count; weapon++)
        ck_assert_msg(weapon->replaceable || defs_find_weapon(old, weapon->name) != NO_KIND,
                      "a user may already have a %s, so it needs replaceable = true", weapon->name);
    for (int i = 0; i < shipped->attack_count; i++)
        assert_piece_yields(old, SORT_ATTACK, shipped->attacks[i].name,
                            shipped->attacks[i].replaceable);
    for (int i = 0; i < shipped->behaviour_count; i++)
        assert_piece_yields(old, SORT_BEHAVIOUR, shipped->behaviours[i].name,
                            shipped->behaviours[i].replaceable);
    for (int i = 0; i < shipped->bullet_count; i++)
        assert_piece_yields(old, SORT_BULLET, shipped->bullets[i].name,
                            shipped->bullets[i].replaceable);
    defs_free(old);
    defs_free(shipped);
}

TEST(a_definition_comes_before_a_built_in_kind_of_its_name) {
    Defs *defs = frozen_defs();
    string_set(defs->enemies[0].name, NAME_SIZE, "exit");   // listed before the enemies
    string_set(defs->obstacles[0].name, NAME_SIZE, "sign"); // and after the obstacles
    Schema *schema = schema_create(defs);
    ck_assert_int_eq(schema_find_kind(schema, "exit")->class, OBJECT_ENEMY);
    ck_assert_int_eq(schema_find_kind(schema, "sign")->class, OBJECT_OBSTACLE);
    ck_assert_int_eq(schema_find_kind(schema, "area")->class, OBJECT_AREA);
    free(schema);
    defs_free(defs);
}
