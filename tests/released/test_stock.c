// Saves key a level's records by its hash, which includes the definitions that are not stock.
#include "content/changes.h"
#include "level/level.h"
#include "support/test.h"

static void assert_all_stock(const char *folder) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load(folder, &diagnostics);
    ck_assert_ptr_nonnull(defs);
    for (int i = 0; i < defs->changes->nodes.count; i++)
        ck_assert_msg(defs->changes->nodes.items[i].stock,
                      "[%s] of %s is not stock; if it is to be released, run `make stock`",
                      defs->changes->nodes.items[i].heading, folder);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}

TEST(every_section_of_release_1_is_stock) {
    assert_all_stock("tests/frozen/defs-1");
}

TEST(every_shipped_section_is_stock) {
    assert_all_stock("assets/defs");
}

TEST(a_level_with_definitions_of_its_own_keeps_its_meaning_and_its_hash) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = level_load("tests/frozen/level-1-definitions.lvl", defs, &diagnostics);
    ck_assert(level && level->changed_defs);
    ck_assert_uint_eq(level->hash, 0xc4d41624a42a5054u);
    const EnemyDef *queen = &level->defs->enemies[defs_find_enemy(level->defs, "queen")];
    ck_assert(queen->boss && queen->hp == 140 && queen->phase_count == 2);
    ck_assert(enemy_def_phase(level->defs, queen, 1)->range == 150); // from the wasp
    ck_assert_str_eq(level->defs->weapons[level->weapons[0]].name, "lance");
    level_free(level);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}
