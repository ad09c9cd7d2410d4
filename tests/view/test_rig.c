#include "support/test.h"
#include "support/test_canvas.h"
#include "view/actors/drawable.h"

static bool read_rigs(const TestCanvas *test_canvas, const char *text, SpriteRigs *rigs,
                      Diagnostics *diagnostics) {
    Config config = {0};
    config_parse(&config, "rigs.def", text, strlen(text), diagnostics);
    const bool read = rigs_read(rigs, &config, test_canvas->canvas, diagnostics);
    config_free(&config);
    return read;
}

TEST(a_rig_keeps_its_layers_in_order_with_their_options) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    SpriteRigs rigs = {0};
    Diagnostics diagnostics = {0};
    ck_assert(read_rigs(&test_canvas,
                        "[rig enemies/chaser]\nb = enemies/chaser_jaw  mirror x=2 y=-.5\n"
                        "a = ui/glow add tint=#102030 when=windup\n",
                        &rigs, &diagnostics));
    const SpriteRig *rig = rigs_find(&rigs, canvas_sprite(test_canvas.canvas, "enemies/chaser"));
    ck_assert_int_eq(rig->layers.count, 2);
    ck_assert(rig->layers.items[0].mirror && !rig->layers.items[0].add);
    assert_vec2(rig->layers.items[0].offset, 2, -0.5f);
    ck_assert_int_eq(rig->layers.items[1].sprite, canvas_sprite(test_canvas.canvas, "ui/glow"));
    ck_assert_int_eq(rig->layers.items[1].tint.g, 0x20);
    ck_assert_int_eq(rig->layers.items[1].when, SHOW_WINDUP);
    ck_assert_ptr_null(rigs_find(&rigs, canvas_sprite(test_canvas.canvas, "enemies/hive")));
    rigs_free(&rigs);
    test_canvas_close(&test_canvas);
}

TEST(rig_errors_name_the_line_the_column_and_the_cause) {
    static const struct {
        const char *text, *place, *cause;
    } CASES[] = {
        {"[rig ui/glow]\n\na = ui/glow spinn=3\n", "rigs.def:3:13:", "spin"},
        {"[rig ui/glow]\na = ui/glow spin=fast\n", "rigs.def:2:18:", "fast"},
        {"[rig ui/glow]\na = ui/glow opacity=2\n", "rigs.def:2:21:", "opacity"},
        {"[rig ui/glow]\na = ui/glow x=1 x=2\n", "rigs.def:2:17:", "twice"},
        {"[rig ui/glow]\na = ui/glow tint=red\n", "rigs.def:2:18:", "hexadecimal"},
        {"[rig ui/glow]\na = ui/glow when=wndup\n", "rigs.def:2:18:", "windup"},
        {"[rig ui/glow]\na = ui/nothing\n", "rigs.def:2:5:", "ui/nothing"},
        {"[rig ui/nothing]\na = ui/glow\n", "rigs.def:1:", "ui/nothing"},
        {"[rig ui/glow]\na = ui/glow\n[rig ui/glow]\na = ui/glow\n", "rigs.def:3:", "ui/glow"},
        {"[rig ui/glow]\n", "rigs.def:1:", "layers"},
        {"[layer ui/glow]\na = ui/glow\n", "rigs.def:1:", "[rig SPRITE]"},
        {"format = 2\n", "rigs.def:1:", "format"},
    };
    TestCanvas test_canvas = test_canvas_open(8, 8);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        SpriteRigs rigs = {0};
        Diagnostics diagnostics = {0};
        Text message = {0};
        ck_assert_msg(!read_rigs(&test_canvas, CASES[i].text, &rigs, &diagnostics), "%s",
                      CASES[i].text);
        diagnostic_format(&diagnostics.list.items[0], &message);
        assert_contains(message.data, CASES[i].place);
        assert_contains(message.data, CASES[i].cause);
        text_free(&message);
        diagnostics_free(&diagnostics);
        rigs_free(&rigs);
    }
    test_canvas_close(&test_canvas);
}

TEST(a_layer_turns_with_its_actor_and_its_mirror_image_is_opposite) {
    RigLayer layer = layer_plain(0);
    layer.offset = vec2(10, 4);
    layer.angle = 20;
    Drawable drawable = drawable_make(0, vec2(100, 100));
    drawable.heading = 90;
    assert_vec2(layer_pose(&layer, &drawable, 1).center, 96, 110);
    assert_vec2(layer_pose(&layer, &drawable, -1).center, 104, 110);
    assert_near(layer_pose(&layer, &drawable, -1).degrees, 70);
    assert_vec2(layer_pose(&layer, &drawable, -1).scale, 1, -1);
    layer.fixed = true;
    assert_vec2(layer_pose(&layer, &drawable, 1).center, 110, 104);
}

TEST(a_gun_recoils_along_the_aim_and_not_the_hull) {
    RigLayer layer = layer_plain(0);
    layer.aim = true;
    layer.recoil = 4;
    Drawable drawable = drawable_make(0, vec2(0, 0));
    drawable.aim = 90;
    drawable.recoil = 0.5f;
    assert_vec2(layer_pose(&layer, &drawable, 1).center, 0, -2);
}

TEST(a_slam_flattens_along_its_normal_whichever_way_the_actor_faces) {
    const RigLayer layer = layer_plain(0);
    Drawable drawable = drawable_make(0, vec2(0, 0));
    drawable.squash = vec2(0.4f, 0);
    assert_near(layer_pose(&layer, &drawable, 1).scale.x, 0.6f);
    ck_assert(layer_pose(&layer, &drawable, 1).scale.y > 1);
    drawable.heading = 90;
    assert_near(layer_pose(&layer, &drawable, 1).scale.y, 0.6f);
}

TEST(layers_that_split_the_health_show_one_at_a_time) {
    RigLayer whole = layer_plain(0), broken = layer_plain(0);
    whole.above = broken.below = 0.5f;
    Drawable drawable = drawable_make(0, vec2(0, 0));
    for (int i = 0; i <= 4; i++) {
        drawable.health = (float)i / 4;
        ck_assert(layer_is_shown(&whole, &drawable) == (i > 2));
        ck_assert(layer_is_shown(&broken, &drawable) == (i <= 2));
    }
}
