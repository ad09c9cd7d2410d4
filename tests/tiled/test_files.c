// Which files a map leads to, and which files count as maps.
#include <unistd.h>

#include "content/pack/layout.h"
#include "content/pack/level_files.h"
#include "level/tiled/open.h"
#include "support/folder.h"
#include "support/test.h"
#include "tiled/maps.h"

#define MAP_USING(source)                                                                          \
    MAP_4X3 "<tileset source='" source "'/>" OBJECTS("<object gid='1' x='56' y='8'/>") START       \
        "</map>"
#define TILESET_OF(kind) "<tileset><tile id='0' type='" kind "'/></tileset>"
#define JSON_MAP                                                                                   \
    "{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[{\"type\":"            \
    "\"objectgroup\",\"objects\":[{\"type\":\"start\",\"x\":4,\"y\":4}]}]}"

static TestPath folder;

static void put(const char *name, const char *text) {
    test_folder_write(&folder, name, text);
}

static void put_link(const char *name, const char *target) {
    ck_assert(
        symlink(test_folder_path(&folder, target).text, test_folder_path(&folder, name).text) == 0);
}

static Text messages_of(Diagnostics *diagnostics) {
    Text text = {0};
    for (int i = 0; i < diagnostics->list.count; i++)
        diagnostic_format(&diagnostics->list.items[i], &text);
    diagnostics_free(diagnostics);
    return text;
}

// `expected` is in the level's text or in the messages.
static void assert_opens_as(const char *name, const char *expected) {
    Diagnostics diagnostics = {0};
    OpenedLevel opened;
    level_open(&opened, test_folder_path(&folder, name).text, maps_defs(), &diagnostics);
    Text text = messages_of(&diagnostics);
    text_add(&text, text_string(&opened.source));
    assert_contains(text.data, expected);
    text_free(&text);
    opened_level_free(&opened);
}

TEST(of_tiles_with_one_id_the_last_counts_on_every_system) {
    folder = test_folder_make();
    put("a.tmx", MAP_USING("tiles.tsx"));
    put("tiles.tsx", "<tileset><tile id='0' type='hive'/><tile id='0' type='dummy'/>"
                     "<tile id='0' type='sniper'/></tileset>");
    assert_opens_as("a.tmx", "sniper x=");
    test_folder_remove(&folder);
}

TEST(a_step_up_from_a_linked_folder_leads_to_the_links_parent_as_in_tiled) {
    folder = test_folder_make();
    put("store/maps/a.tmx", MAP_USING("../tiles.tsx"));
    put("store/maps/b.tmx", MAP_USING("../stored.tsx"));
    put("store/tiles.tsx", TILESET_OF("sniper"));
    put("store/stored.tsx", TILESET_OF("hive"));
    put("game/tiles.tsx", TILESET_OF("dummy"));
    put_link("game/maps", "store/maps");
    assert_opens_as("game/maps/a.tmx", "dummy x=");
    assert_opens_as("store/maps/a.tmx", "sniper x=");
    assert_opens_as("game/maps/b.tmx", "hive x=");
    remove(test_folder_path(&folder, "game/maps").text);
    test_folder_remove(&folder);
}

static Pack *open_pack(const char *manifest, Diagnostics *diagnostics) {
    put("yard/pack.def", manifest);
    Pack *pack = pack_open(test_folder_path(&folder, "yard").text, diagnostics);
    ck_assert_ptr_nonnull(pack);
    return pack;
}

TEST(no_way_of_writing_a_path_leads_out_of_a_pack) {
    folder = test_folder_make();
    put("outside.tsx", TILESET_OF("hive"));
    put("yard/own.tsx", TILESET_OF("dummy"));
    put("yard/levels/in.tmx", MAP_USING("absent/../../own.tsx"));
    put("yard/levels/out.tmx", MAP_USING("absent/../../../outside.tsx"));
    put("yard/levels/back.tmx", MAP_USING("../../yard/own.tsx"));
    put("yard/levels/link.tmx", MAP_USING("../up/outside.tsx"));
    put("yard/levels/far.tmx", MAP_USING("../../outside.tsx"));
    put_link("shortcut", "yard/levels");
    Diagnostics diagnostics = {0};
    Pack *pack = open_pack("format = 1\ntitle = Yard\n", &diagnostics);
    put_link("yard/up", ".");
    assert_opens_as("yard/levels/in.tmx", "dummy x=");
    assert_opens_as("shortcut/in.tmx", "dummy x=");
    assert_opens_as("yard/levels/out.tmx", "is outside the pack");
    assert_opens_as("yard/levels/back.tmx", "is outside the pack");
    assert_opens_as("yard/levels/link.tmx", "is outside the pack");
    assert_opens_as("shortcut/far.tmx", "is outside the pack");
    pack_close(pack);
    diagnostics_free(&diagnostics);
    remove(test_folder_path(&folder, "yard/up").text);
    remove(test_folder_path(&folder, "shortcut").text);
    test_folder_remove(&folder);
}

static void assert_campaign(const char *manifest, const char *expected) {
    Diagnostics diagnostics = {0};
    Pack *pack = open_pack(manifest, &diagnostics);
    Text names = {0};
    for (int i = 0; i < pack->campaign.levels.count; i++)
        text_format(&names, "%s ", path_name(pack->campaign.levels.items[i].path));
    ck_assert_str_eq(text_string(&names), expected);
    layout_check(pack, &diagnostics);
    Text messages = messages_of(&diagnostics);
    assert_contains(text_string(&messages), "scores.json: warning: the game ignores this file");
    ck_assert_ptr_null(strstr(messages.data, "tiles."));
    text_free(&messages);
    text_free(&names);
    pack_close(pack);
}

TEST(a_pack_plays_json_maps_but_prefers_the_other_formats_of_a_level) {
    static const char *const MAPS[] = {"a.json", "a.tmj", "a.tmx", "b.json", "b.tmj", "c.json"};
    folder = test_folder_make();
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        char *name = path_join("yard/levels", MAPS[i]);
        put(name, JSON_MAP);
        free(name);
    }
    put("yard/levels/tiles.json", "{\"tilewidth\":8}");
    put("yard/tiles.tsj", "{\"tilewidth\":8}");
    put("yard/levels/scores.json", "{\"layers\":3}");
    assert_campaign("format = 1\ntitle = Yard\n", "a.tmx b.tmj c.json ");
    assert_campaign("format = 1\ntitle = Yard\n[campaign]\nlevels = c, b.json, a\n",
                    "c.json b.json a.tmx ");
    assert_opens_as("yard/levels/b.tmj", "[map]\nP.\n");
    assert_opens_as("yard/levels/c.json", "[map]\nP.\n");
    test_folder_remove(&folder);
}

TEST(a_default_that_only_the_tiled_project_holds_gets_a_warning) {
    folder = test_folder_make();
    put("maps/a.tmx", MAP_4X3 OBJECTS("<object type='dummy'/>") START "</map>");
    put("a.tiled-project",
        "{\"propertyTypes\":[{\"name\":\"hive\",\"members\":[{\"name\":\"delay\",\"value\":2}]},"
        "{\"name\":\"dummy\",\"members\":[{\"name\":\"target\",\"value\":false},"
        "{\"name\":\"delay\",\"value\":0},{\"name\":\"asleep\",\"value\":true}]}]}");
    Diagnostics diagnostics = {0};
    level_free(
        level_load_any(test_folder_path(&folder, "maps/a.tmx").text, maps_defs(), &diagnostics));
    ck_assert_int_eq(diagnostics.list.count, 1);
    assert_contains(diagnostics.list.items[0].message,
                    "gives the class dummy a default for asleep");
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}
