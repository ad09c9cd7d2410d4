// A pack of format 1, as `pushout pack` wrote it.
#include "app/data.h"
#include "app/level_file.h"
#include "support/test.h"
#include "view/check/art_check.h"

TEST(a_pack_of_format_1_opens_whole) {
    Diagnostics diagnostics = {0};
    GameData data = {.assets = string_copy("assets"), .levels = string_copy("levels")};
    ck_assert(data_use_pack(&data, "tests/frozen/pack-1.pushout", &diagnostics));
    art_check(data_search_path(&data), data.defs, &diagnostics);
    const Campaign *campaign = &data.pack->campaign;
    ck_assert_str_eq(data.pack->id, "relay-a7a3f619"); // its saves are kept under this
    ck_assert_str_eq(data.pack->title, "凍った Relay");
    ck_assert_str_eq(data.pack->version, "1.0");
    ck_assert_int_eq(campaign->levels.count, 3);
    ck_assert_int_eq(campaign->levels.items[0].before.count, 3);
    ck_assert_int_eq(campaign->ending.paragraphs.count, 1);
    assert_near(data.defs->enemies[defs_find_enemy(data.defs, "wasp")].hp, 6);

    for (int i = 0; i < campaign->levels.count; i++) {
        LevelFile file;
        ck_assert(level_file_check(&file, campaign->levels.items[i].path, data.defs, &diagnostics));
        ck_assert_int_eq(file.level->goal, i == 1 ? GOAL_EXIT : GOAL_CLEAR);
        level_file_free(&file);
    }
    ck_assert_int_eq(diagnostics.list.count, 0);
    data_free(&data);
}
