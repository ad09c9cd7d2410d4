// Changing the pack in force, reloading it live, and watching a replay that was made in one.
#include "app/use_pack.h"
#include "app/viewer/viewer.h"
#include "app/viewer/viewer_screen.h"
#include "content/sorts.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/test_media.h"

#define PACK "pushout/packs/marsh/"
#define MANIFEST(title) "format = 1\nname = marsh\ntitle = " title "\n"

static TestPath write_pack(const TestApp *test_app) {
    test_folder_write(&test_app->folder, PACK "pack.def", MANIFEST("Marsh"));
    test_folder_write(&test_app->folder, PACK "levels/a.lvl",
                      "theme = swamp\n[map]\nP......\n[objects]\nwasp x=6 y=0.5\n");
    test_folder_write(&test_app->folder, PACK "defs/a.def",
                      "format = 1\n[enemy wasp]\nbehaviour = chaser\n");
    test_folder_write(&test_app->folder, PACK "themes/swamp.def",
                      "[theme]\nfloor = 1c3020\nmusic = tide\n");
    return test_folder_path(&test_app->folder, "pushout/packs/marsh");
}

static bool has_wasp_sprite(const App *app) {
    return canvas_sprite(app->canvas, "enemies/wasp") != NO_SPRITE;
}

TEST(a_pack_with_a_broken_sound_changes_nothing) {
    TestApp test_app = test_app_open();
    const TestPath pack = write_pack(&test_app);
    test_folder_write(&test_app.folder, PACK "sprites/enemies/wasp.svg", SVG_SQUARE("28", "red"));
    test_folder_write(&test_app.folder, PACK "sound/music/tide.ogg", "OggS");
    ck_assert(!app_use_pack(test_app.app, pack.text));
    ck_assert(test_app.app->data.pack->shipped && !has_wasp_sprite(test_app.app));
    ck_assert_int_eq(defs_find_enemy(test_app.app->data.defs, "wasp"), NO_KIND);
    test_app_close(&test_app);
}

TEST(every_part_of_a_pack_reloads_and_a_broken_save_keeps_the_last_good_state) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    const TestPath *folder = &test_app.folder, pack = write_pack(&test_app);
    ck_assert(app_use_pack(app, pack.text));
    ck_assert(play_open_level(app, test_folder_path(&pack, "levels/a.lvl").text));
    test_folder_write(folder, PACK "pack.def", MANIFEST("Bog"));
    test_folder_write(folder, PACK "themes/swamp.def", "[theme]\nfloor = 000001\n");
    test_folder_write(folder, PACK "sprites/enemies/wasp.svg", SVG_SQUARE("28", "red"));
    test_write_wave(folder, PACK "sound/music/tide.wav", (TestTone){8000, 1, 0.2f, 500});
    test_folder_write(folder, PACK "lang/en/a.lang", "enemy.wasp = Hornet\n");
    for (int broken = 0; broken < 2; broken++) {
        test_app_wait(&test_app, 0.6f);
        for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
            ck_assert_msg((app->live.problems[kind].length > 0) == broken, "kind %d", kind);
        ck_assert_str_eq(app->data.pack->title, "Bog");
        ck_assert_uint_eq(level_theme(test_app_world(&test_app)->level)->colors[THEME_FLOOR], 1);
        ck_assert(has_wasp_sprite(app) && audio_has_piece(app->audio, "tide"));
        ck_assert_str_eq(tr_name(app->language, "enemy", "wasp"), "Hornet");
        const char *const files[] = {"pack.def", "themes/swamp.def", "sprites/enemies/wasp.svg",
                                     "sound/music/tide.wav", "lang/en/a.lang"};
        for (int i = 0; i < COUNT_OF(files); i++)
            test_folder_write(&pack, files[i], "[broken");
    }
    test_app_close(&test_app);
}

static void record_in_pack(const App *app, const TestPath *pack, const char *replay) {
    Diagnostics diagnostics = {0};
    GameData data;
    ck_assert(data_with_pack(&data, &app->data, pack->text, &diagnostics));
    Text text = test_folder_read(pack, "levels/a.lvl");
    Level *level = level_parse("a.lvl", text.data, text.length, data.defs, &diagnostics);
    World *world = world_create(level, &(Setup){.player_count = 1});
    Recorder *recorder = recorder_create(world, &text, &data.defs->source);
    ck_assert(recorder_save(recorder, NULL, replay, &diagnostics));
    recorder_free(recorder);
    world_free(world);
    level_free(level);
    text_free(&text);
    data_free(&data);
    diagnostics_free(&diagnostics);
}

TEST(a_replay_uses_its_pack_where_that_is_installed_and_otherwise_plays_with_stand_ins) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    const TestPath pack = write_pack(&test_app),
                   replay = test_folder_path(&test_app.folder, "a.replay");
    test_folder_write(&pack, "sprites/enemies/wasp.svg", SVG_SQUARE("28", "red"));
    record_in_pack(app, &pack, replay.text);
    for (int installed = 1; installed >= 0; installed--) {
        if (!installed)
            test_folder_remove(&pack);
        ck_assert(viewer_open(app, replay.text, false));
        test_app_wait(&test_app, 0.3f);
        const Viewer *viewer = (const Viewer *)app_top(app);
        ck_assert(viewer->lacks_pack == !installed && has_wasp_sprite(app) == installed);
        ck_assert_str_eq(session_playback(viewer->session)->replay->pack.title, "Marsh");
        ck_assert_str_eq(level_theme(session_world(viewer->session)->level)->name, "swamp");
        ck_assert_ptr_null(audio_take_problem(app->audio));
        test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
        ck_assert(app->data.pack->shipped);
    }
    test_app_close(&test_app);
}
