#include "base/math/angle.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/hud/draw.h"
#include "view/hud/headway.h"
#include "view/hud/hud.h"
#include "view/hud/prompt.h"
#include "view/hud/screen_edge.h"

#define CORRIDOR "[map]\nP......................................\n[objects]\n"

// `expected` has each key in angle brackets.
static void assert_spans(const TestCanvas *test_canvas, const char *text, const char *expected) {
    const HudInfo info = {.dash = "LT", .fire = "{dash}"};
    Text joined = {0};
    HintSpan span;
    while (prompt_next_span(&text, &info, test_canvas->language, &span))
        text_format(&joined, span.is_key ? "<%s>" : "%s", span.text);
    ck_assert_str_eq(text_string(&joined), expected);
    text_free(&joined);
}

TEST(placeholders_become_the_players_own_keys_and_all_else_stays_text) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    assert_spans(&test_canvas, "Press {dash} to dash", "Press <LT> to dash");
    assert_spans(&test_canvas, "{DASH}{pulse}で", "<LT><E>で");
    assert_spans(&test_canvas, "{fire}", "<{dash}>");
    assert_spans(&test_canvas, "100%s {jump} {} {{dash}} {dash", "100%s {jump} {} {<LT>} {dash");
    assert_spans(&test_canvas, "", "");

    Text long_text = {0};
    for (int i = 0; i < 700; i++)
        text_add(&long_text, "あ");
    assert_spans(&test_canvas, long_text.data, long_text.data);
    text_free(&long_text);
    test_canvas_close(&test_canvas);
}

TEST(a_marker_sits_where_the_line_to_its_target_leaves_the_screen) {
    const Aabb box = {{0, 0}, {200, 100}};
    assert_vec2(screen_edge_point(box, vec2(500, 90)), 200, 60);
    assert_vec2(screen_edge_point(box, vec2(80, -50)), 90, 0);
    assert_vec2(screen_edge_point(box, vec2(30, 40)), 30, 40);
    assert_vec2(screen_edge_point(box, vec2(100, 50)), 100, 50);
}

TEST(the_bar_counts_the_enemies_of_all_waves_and_an_endless_level_has_none) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    for (int players = 1; players <= 4; players += 3) { // four ships double each wave
        test_canvas_play(&test_canvas,
                         "goal = clear\n" CORRIDOR
                         "chaser x=9 y=.5 wave=a\nchaser x=30 y=.5 wave=b count=3\n"
                         "[triggers]\non start: spawn a\non time 9: spawn b\n",
                         players);
        World *world = test_canvas.world;
        for (int tick = 0; tick < 5; tick++)
            world_step(world, (Command[MAX_PLAYERS]){{0}});
        assert_near(headway_of(world, prompt_waves_end(world->level)), 0);
        world->enemies.items[0].hp = 0;
        assert_near(headway_of(world, true), players == 1 ? 0.25f : 0.125f);
    }
    test_canvas_play(&test_canvas,
                     CORRIDOR "chaser x=9 y=.5 wave=a\n[triggers]\non time 1 every 5: spawn a\n",
                     1);
    ck_assert(!prompt_waves_end(test_canvas.level));
    ck_assert_float_lt(headway_of(test_canvas.world, false), 0);
    test_canvas_close(&test_canvas);
}

static void draw_hud(TestCanvas *test_canvas, Hud *hud) {
    const Frame frame =
        test_canvas_begin(test_canvas, vec2(0, 16 - (float)test_canvas->surface->h / 2));
    hud_draw(hud, &frame, &(HudInfo){0});
}

TEST(an_attack_from_off_screen_is_marked_at_the_edge_from_any_distance) {
    TestCanvas test_canvas = test_canvas_open(640, 360);
    test_canvas_play(&test_canvas, "goal = none\n" CORRIDOR "gunner x=38 y=.5\n", 1);
    Hud *hud = hud_create(test_canvas.language);
    const Aabb edge = {{610, 165}, {640, 195}};
    draw_hud(&test_canvas, hud);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, edge), 0);
    test_canvas.world->enemies.items[0].state = ENEMY_WINDUP;
    draw_hud(&test_canvas, hud);
    ck_assert_int_gt(test_canvas_ink(&test_canvas, edge), 50);
    hud_free(hud);
    test_canvas_close(&test_canvas);
}

TEST(a_sign_shows_while_a_ship_is_near_and_its_text_stays_on_its_plate) {
    TestCanvas test_canvas = test_canvas_open(640, 360);
    Text level = {0};
    text_add(&level, CORRIDOR "sign x=10 y=.5 text=\"");
    for (int i = 0; i < 25; i++)
        text_add(&level, "Press {dash} now. ");
    text_add(&level, "\"\n");
    test_canvas_play(&test_canvas, level.data, 1);
    test_canvas.look.hud_size = 1.5f;
    Hud *hud = hud_create(test_canvas.language);
    hud_tick(hud, test_canvas.world);
    ck_assert_int_eq(hud->texts.sign.message.duration, 0);

    ck_assert(world_place_player(test_canvas.world, 0, vec2(9 * TILE, 16)));
    for (int tick = 0; tick < 30; tick++)
        hud_tick(hud, test_canvas.world);
    draw_hud(&test_canvas, hud);
    ck_assert_int_gt(test_canvas_ink(&test_canvas, (Aabb){{100, 240}, {540, 270}}), 10000);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, (Aabb){{0, 100}, {8, 290}}), 0);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, (Aabb){{632, 100}, {640, 290}}), 0);

    ck_assert(world_place_player(test_canvas.world, 0, vec2(TILE, 16)));
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        hud_tick(hud, test_canvas.world);
    assert_near(message_opacity(&hud->texts.sign.message), 0);
    text_free(&level);
    hud_free(hud);
    test_canvas_close(&test_canvas);
}

TEST(the_score_rolls_up_to_exactly_the_real_one) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas, CORRIDOR, 1);
    Hud *hud = hud_create(test_canvas.language);
    test_canvas.world->progress.score = 12345;
    hud_tick(hud, test_canvas.world);
    ck_assert(hud->score > 0 && hud->score < 12345);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        hud_tick(hud, test_canvas.world);
    ck_assert_int_eq(hud->score, 12345);
    hud_free(hud);
    test_canvas_close(&test_canvas);
}

TEST(four_cards_fit_side_by_side_at_the_largest_size) {
    TestCanvas test_canvas = test_canvas_open(640, 360);
    test_canvas_play(&test_canvas, "[map]\n.....\n..P..\n.....\n", 4);
    test_canvas.look.hud_size = 1.5f;
    Hud *hud = hud_create(test_canvas.language);
    draw_hud(&test_canvas, hud);
    for (int gap = 1; gap < 4; gap++) {
        const float x = 7.5f + 156.25f * (float)gap;
        ck_assert_int_eq(test_canvas_ink(&test_canvas, (Aabb){{x - 1, 315}, {x + 1, 340}}), 0);
        ck_assert_int_gt(test_canvas_ink(&test_canvas, (Aabb){{x + 10, 315}, {x + 30, 340}}), 400);
    }
    hud_free(hud);
    test_canvas_close(&test_canvas);
}

TEST(a_horde_off_screen_takes_a_few_markers_and_none_is_under_a_panel) {
    TestCanvas test_canvas = test_canvas_open(640, 360);
    Text level = {0};
    text_add(&level, "goal = exit\n[map]\n");
    for (int i = 0; i < 50 * 50; i++)
        text_format(&level, "%c%s",
                    i == 1275 ? 'P'
                    : i == 49 ? 'X'
                              : '.',
                    (i + 1) % 50 ? "" : "\n");
    text_add(&level, "[objects]\n");
    for (int i = 0; i < 60; i++) {
        const Vec2 out = angle_vector(6.0f * (float)i);
        text_format(&level, "gunner x=%d y=%d\n", 25 + (int)(16 * out.x), 25 + (int)(14 * out.y));
    }
    text_add(&level, "[triggers]\non start: teach \"A lesson that covers the bottom edge\"\n");
    for (int players = 1; players <= 4; players += 3) {
        test_canvas_play(&test_canvas, level.data, players);
        Hud *hud = hud_create(test_canvas.language);
        world_step(test_canvas.world, (const Command[MAX_PLAYERS]){0});
        for (int tick = 0; tick < 20; tick++)
            hud_tick(hud, test_canvas.world);
        for (int i = 0; i < 60; i += 7)
            test_canvas.world->enemies.items[i].state = ENEMY_WINDUP;
        for (int size = 1; size <= 2; size++) {
            test_canvas.look.hud_size = 0.75f * (float)size;
            const Frame frame = test_canvas_begin(&test_canvas, vec2(496, 636));
            hud_draw(hud, &frame, &(HudInfo){0});
            const int markers = hud->panels.count - hud->panel_count;
            ck_assert_msg(markers >= 6 && markers <= 17, "%d markers", markers);
            PanelList before = hud->panels;
            for (before.count = hud->panel_count; before.count < hud->panels.count; before.count++)
                ck_assert(!panels_cover(&before, hud->panels.areas[before.count]));
        }
        hud_free(hud);
    }
    text_free(&level);
    test_canvas_close(&test_canvas);
}

TEST(a_chains_bonus_reaches_the_score_after_its_flight) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas, CORRIDOR, 1);
    World *world = test_canvas.world;
    Hud *hud = hud_create(test_canvas.language);
    world->progress.score = 500;
    world->events.items[0] =
        (Event){.type = EVENT_CHAIN, .amount = 400, .kind = 5, .player = NO_PLAYER};
    world->events.count = 1;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        hud_tick(hud, world);
        world->events.count = 0;
        if (tick == 40)
            ck_assert(hud->score == 100 && hud->paid_chain == 5);
    }
    ck_assert_int_eq(hud->score, 500);
    hud_free(hud);
    test_canvas_close(&test_canvas);
}
