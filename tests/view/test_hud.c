#include "support/test.h"
#include "support/test_canvas.h"
#include "view/hud/draw.h"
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

TEST(waves_are_counted_against_a_total_only_while_there_is_one) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    const Progress progress = {.wave = 2, .wave_count = 3};
    test_canvas_play(&test_canvas,
                     CORRIDOR "chaser x=9 y=.5 wave=a\nammo x=5 y=.5 wave=b\n[triggers]\n"
                              "on time 1: spawn a\non time 1 every 5: spawn b\n",
                     1);
    Phrase phrase =
        prompt_wave(test_canvas.language, &progress, prompt_waves_end(test_canvas.level));
    ck_assert_str_eq(phrase.text, "Wave 2 of 3");
    test_canvas_play(&test_canvas,
                     CORRIDOR "chaser x=9 y=.5 wave=a\n[triggers]\non time 1 every 5: spawn a\n",
                     1);
    phrase = prompt_wave(test_canvas.language, &progress, prompt_waves_end(test_canvas.level));
    ck_assert_str_eq(phrase.text, "Wave 2");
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
