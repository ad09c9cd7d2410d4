// A pack's sprites, rigs and scenery over the shipped ones, and the art that kinds borrow.
#include "content/sorts.h"
#include "support/extra_defs.h"
#include "support/messages.h"
#include "support/test_canvas.h"
#include "support/test_media.h"
#include "view/actors/common.h"
#include "view/check/art_check.h"
#include "view/effects/shot_sprite.h"
#include "view/environment/theme.h"

enum { SIDE = 200 };

static TestCanvas canvas_with_defs(const char *sections) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    defs_free(test_canvas.defs);
    test_canvas.defs = extra_defs_load(sections);
    return test_canvas;
}

static void use_pack(TestCanvas *test_canvas, const TestPath *pack) {
    Diagnostics diagnostics = {0};
    canvas_reload(test_canvas->canvas, search_path("assets", pack ? pack->text : NULL),
                  &diagnostics);
    ck_assert_str_eq(take_messages(&diagnostics), "");
}

static Color middle(TestCanvas *test_canvas, SpriteId sprite) {
    test_canvas_begin(test_canvas, vec2(-SIDE / 2.0f, -SIDE / 2.0f));
    draw_sprite(test_canvas->canvas, sprite, (Pose){0});
    return test_canvas_pixel(test_canvas, SIDE / 2 + 5, SIDE / 2 + 5);
}

static float drawn_height(TestCanvas *test_canvas, const char *enemy) {
    const LevelObject object = {.class = OBJECT_ENEMY,
                                .kind = defs_find_enemy(test_canvas->defs, enemy)};
    test_canvas_begin(test_canvas, vec2(-SIDE / 2.0f, -SIDE / 2.0f));
    actors_draw_object(test_canvas->actors, test_canvas->canvas, test_canvas->defs, &object, 1);
    const Aabb ink = test_canvas_ink_bounds(test_canvas);
    return ink.max.y - ink.min.y;
}

static SpriteId body_of(const TestCanvas *test_canvas, const char *enemy) {
    const Defs *defs = test_canvas->defs;
    return art_enemy_part(test_canvas->canvas, &defs->enemies[defs_find_enemy(defs, enemy)], 0)
        .sprite;
}

TEST(a_packs_sprites_add_and_replace_only_while_it_is_in_force) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/enemies/wasp.svg", SVG_SQUARE("28", "#00ff00"));
    test_write_png(&pack, "sprites/obstacles/crate.png", 256, 0x0000ff);
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    Canvas *canvas = test_canvas.canvas;
    const SpriteId crate = canvas_sprite(canvas, "obstacles/crate");
    const Vec2 size = sprite_size(canvas, crate);
    use_pack(&test_canvas, &pack);
    ck_assert_int_eq(middle(&test_canvas, canvas_sprite(canvas, "enemies/wasp")).g, 255);
    ck_assert_int_eq(middle(&test_canvas, crate).b, 255);
    assert_vec2(sprite_size(canvas, crate), size.x, size.y);
    ck_assert_int_eq(remove(test_folder_path(&pack, "sprites/obstacles/crate.png").text), 0);
    use_pack(&test_canvas, &pack);
    ck_assert_int_lt(middle(&test_canvas, crate).b, 200);
    use_pack(&test_canvas, NULL);
    ck_assert_int_eq(canvas_sprite(canvas, "enemies/wasp"), NO_SPRITE);
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

TEST(a_users_kind_keeps_its_look_when_the_game_gains_its_name) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/enemies/anchor.svg", SVG_SQUARE("28", "#00ff00"));
    TestCanvas test_canvas =
        canvas_with_defs("[enemy bomb]\nlike = chaser\n[enemy anchor]\nlike = chaser\n"
                         "[enemy pylon]\nlike = pylon\n[weapon frost]\nlike = rocket\n");
    use_pack(&test_canvas, &pack);
    const Canvas *canvas = test_canvas.canvas;
    const Defs *defs = test_canvas.defs;
    ck_assert_int_eq(body_of(&test_canvas, "bomb"), canvas_sprite(canvas, "enemies/chaser"));
    ck_assert_int_eq(body_of(&test_canvas, "anchor"), canvas_sprite(canvas, "enemies/anchor"));
    ck_assert_int_eq(body_of(&test_canvas, "pylon"), canvas_sprite(canvas, "enemies/pylon"));
    ck_assert_int_eq(
        shot_sprite_for(canvas, &defs->weapons[defs_find_weapon(defs, "frost")]).sprite,
        canvas_sprite(canvas, "fx/shot_rocket"));
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

TEST(a_packs_rig_and_decor_replace_shipped_ones) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/rigs.def", "[rig enemies/gunner]\nonly = enemies/gunner\n");
    test_folder_write(&pack, "sprites/themes/decor/reed.svg", SVG_SQUARE("512", "#00ff00"));
    test_folder_write(&pack, "themes/decor.def", "[decor reed]\n[decor vent]\nturns = true\n");
    TestCanvas test_canvas = test_canvas_open(8, 8);
    use_pack(&test_canvas, &pack);
    Actors *actors =
        actors_create(test_canvas.canvas, search_path("assets", pack.text), &(Diagnostics){0});
    Decor *decor =
        decor_load(test_canvas.canvas, search_path("assets", pack.text), &(Diagnostics){0});
    ck_assert_int_eq(rigs_find(&actors->rigs, body_of(&test_canvas, "gunner"))->layers.count, 1);
    ck_assert_int_gt(rigs_find(&actors->rigs, body_of(&test_canvas, "chaser"))->layers.count, 1);
    ck_assert(decor_find(decor, "vent")->turns && decor_find(decor, "fan"));
    assert_vec2(sprite_size(test_canvas.canvas, decor_find(decor, "reed")->sprite), 128, 128);
    free(decor);
    actors_free(actors);
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

TEST(the_nearest_sprite_of_a_lineage_wins_and_a_tint_dyes_only_what_is_borrowed) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/enemies/own.svg", SVG_SQUARE("28", "#00ff00"));
    TestCanvas test_canvas =
        canvas_with_defs("[enemy plain]\nlike = gunner\n"
                         "[enemy named]\nlike = gunner\nsprite = hive\ntint = 2040ff\n"
                         "[enemy own]\nlike = named\n"
                         "[enemy absent]\nlike = gunner\nsprite = gone\n");
    use_pack(&test_canvas, &pack);
    ck_assert_int_eq(body_of(&test_canvas, "plain"), body_of(&test_canvas, "gunner"));
    ck_assert_int_eq(body_of(&test_canvas, "absent"), body_of(&test_canvas, "gunner"));
    ck_assert_int_eq(body_of(&test_canvas, "own"),
                     canvas_sprite(test_canvas.canvas, "enemies/own"));
    ck_assert_int_eq(sprite_undyed(body_of(&test_canvas, "named")), body_of(&test_canvas, "hive"));
    const Color dyed = middle(&test_canvas, body_of(&test_canvas, "named"));
    ck_assert(dyed.b > dyed.r && dyed.b > dyed.g);
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

TEST(a_borrowed_sprite_a_large_picture_and_a_stand_in_all_fit_the_hitbox) {
    const TestPath pack = test_folder_make();
    test_write_png(&pack, "sprites/enemies/painted.png", 300, 0xffffff);
    TestCanvas test_canvas =
        canvas_with_defs("[enemy big]\nlike = turret\nbody = circle 45\n"
                         "[enemy hive]\nlike = hive\nbody = circle 45\n"
                         "[enemy lent]\nsprite = turret\nbody = circle 45\n"
                         "[enemy painted]\nbody = circle 45\n"
                         "[enemy bare]\nbody = circle 45\n"
                         "[enemy king]\nboss = true\nbody = circle 20\n"
                         "part_a = weak circle 15 at 0 30\npart_b = armour circle 15 at 0 -30\n");
    use_pack(&test_canvas, &pack);
    const char *const enemies[] = {"big", "hive", "lent", "painted", "bare", "king"};
    for (int i = 0; i < COUNT_OF(enemies); i++) {
        const float height = drawn_height(&test_canvas, enemies[i]);
        ck_assert_msg(fabsf(height - 90) <= 9, "%s is %g high", enemies[i], height);
    }
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

TEST(a_shot_borrows_a_sprite_of_its_own_type_and_grows_with_its_radius) {
    TestCanvas test_canvas = canvas_with_defs("[weapon big]\nlike = rocket\nradius = 10\n"
                                              "[weapon blade]\nlike = blaster\ntype = disc\n");
    const Defs *defs = test_canvas.defs;
    const ShotSprite big =
        shot_sprite_for(test_canvas.canvas, &defs->weapons[defs_find_weapon(defs, "big")]);
    const ShotSprite blade =
        shot_sprite_for(test_canvas.canvas, &defs->weapons[defs_find_weapon(defs, "blade")]);
    ck_assert_int_eq(big.sprite, canvas_sprite(test_canvas.canvas, "fx/shot_rocket"));
    assert_near(big.scale, 2);
    ck_assert_int_eq(sprite_undyed(blade.sprite), canvas_sprite(test_canvas.canvas, "fx/shot_saw"));
    test_canvas_close(&test_canvas);
}

TEST(a_theme_dyes_the_sheets_that_it_borrows_and_repeats_its_own) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/themes/tiled/floor_1.svg", SVG_SQUARE("128", "#808000"));
    TestCanvas test_canvas = canvas_with_defs("[theme swamp]\nlike = dock\nfloor = 1c3020\n"
                                              "[theme tiled]\nlike = swamp\n");
    use_pack(&test_canvas, &pack);
    const Defs *defs = test_canvas.defs;
    static const Decor none;
    const Theme dock = theme_make(&defs->themes[0], test_canvas.canvas, &none);
    const Theme swamp =
        theme_make(&defs->themes[defs_find(defs, SORT_THEME, "swamp")], test_canvas.canvas, &none);
    const Theme tiled =
        theme_make(&defs->themes[defs_find(defs, SORT_THEME, "tiled")], test_canvas.canvas, &none);
    const Color blue = middle(&test_canvas, dock.floors[0]),
                green = middle(&test_canvas, swamp.floors[0]);
    ck_assert(blue.b > blue.g && green.g > green.b + 10);
    ck_assert_int_eq(swamp.cap, dock.cap);
    ck_assert_int_eq(tiled.floors[5], canvas_sprite(test_canvas.canvas, "themes/tiled/floor_1"));
    test_canvas_close(&test_canvas);
    test_folder_remove(&pack);
}

static const char *check_messages(const char *pack, const char *own_defs) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load_pack("assets/defs", own_defs, &diagnostics);
    art_check(search_path("assets", pack), defs, &diagnostics);
    defs_free(defs);
    return take_messages(&diagnostics);
}

TEST(the_shipped_art_passes_the_check) {
    ck_assert_str_eq(check_messages(NULL, NULL), "");
}

#define DOT "<svg width='8' height='8'><circle r='8'/></svg>"

TEST(one_check_reports_every_fault_of_a_pack) {
    static const char *const FILES[][3] = {
        {"sprites/a.svg", "<svg", "a.svg:1:1: error"},
        {"sprites/b.png", "GIF89a", "b.png: error"},
        {"sprites/rigs.def", "[rig enemies/gunner]\na = ui/glow spn=3\n", "did you mean spin?"},
        {"themes/a.def", "[theme]\nprops = vnet\n", "a.def:2:9: error: unknown decor vnet"},
        {"themes/b.def", "[theme]\nmusic = cyro\n", "b.def:2:9: warning: there is no piece"},
        {"defs/a.def", "format = 1\n[enemy a]\n", "a has no art"},
        {"defs/b.def", "format = 1\n[enemy b]\nsprite = chasr\n", "did you mean chaser?"},
        {"defs/c.def", "format = 1\n[enemy c]\nlike = hive\npart_a = circle 9 claw\n",
         "no sprite enemies/claw"},
        {"defs/d.def", "format = 1\n[weapon d]\nlike = rail\nsound = fire_rial\n",
         "did you mean fire_rail?"},
        {"sound/effects/a.wav", "RIFF", "a.wav: error"},
        {"sound/music/b.ogg", "OggS", "b.ogg: error"},
        {"sound/c.wav", "", "move it to sound/effects/"},
        {"lang/fr/a.lang", "enemy.hvie = Ruche\n", "did you mean hive?"},
        {"lang/es/a.lang", "enemy.hive.name = Colmena\n", "the name is enemy.hive,"},
        {"lang/it/a.lang", "enemies.drone = Drone\n", "did you mean enemy.drone?"},
        {"lang/nl/a.lang", "one.before.1 = Hallo\n", "under a heading [story]"},
        {"defs/e.def", "[enemy moth]\nlike = hive\n", "call it sprites/enemies/moth"},
        {"sprites/moth.svg", DOT, "picture sprites/moth:"},
        {"defs/f.def", "[enemy king]\nlike = hive\n", "call it sprites/enemies/king"},
        {"sprites/enemies/knig.svg", DOT, "picture sprites/enemies/knig:"},
        {"lang/de/a.lang", "no sign\n", "de/a.lang:1:"},
    };
    const TestPath pack = test_folder_make();
    for (int i = 0; i < COUNT_OF(FILES); i++)
        test_folder_write(&pack, FILES[i][0], FILES[i][1]);
    const char *messages = check_messages(pack.text, test_folder_path(&pack, "defs").text);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_contains(messages, FILES[i][2]);
    test_folder_remove(&pack);
}

TEST(what_a_level_and_its_own_definitions_name_is_looked_for) {
    Text source = {0};
    text_add(
        &source,
        "music = cyro\n[map]\nP.X\n[enemy wasp]\nsprite = chasr\n[enemy bare]\nsprite = own\n");
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/enemies/own.png", "");
    Diagnostics diagnostics = {0};
    Defs *defs = extra_defs_load("");
    Level *level = level_parse("a.lvl", source.data, source.length, defs, &diagnostics);
    take_messages(&diagnostics);
    art_check_level(search_path("assets", pack.text), level, "a.lvl", &source, &diagnostics);
    ck_assert_int_eq(diagnostics.warnings, 2);
    const char *messages = take_messages(&diagnostics);
    assert_contains(messages, "a.lvl:1:9: warning: there is no piece");
    assert_contains(messages, "a.lvl:5:10: warning: there is no sprite");
    level_free(level);
    defs_free(defs);
    text_free(&source);
    test_folder_remove(&pack);
}
