#include "app/editor/bench.h"
#include "base/rng.h"
#include "support/cabinet.h"
#include "support/test.h"

static Bench *open_level(Cabinet *cabinet) {
    ck_assert(editor_open(cabinet->app, test_folder_path(&cabinet->folder, "level.lvl").text));
    cabinet_wait(cabinet, 0.2f);
    return (Bench *)app_top(cabinet->app);
}

static Cabinet cabinet_with_room(void) {
    Cabinet cabinet = cabinet_open();
    test_folder_write(&cabinet.folder, "level.lvl", CABINET_ROOM);
    return cabinet;
}

static void click_tile(Cabinet *cabinet, const Bench *bench, float x, float y) {
    const Vec2 pixel = lens_to_pixel(bench->lens, vec2((x + 0.5f) * TILE, (y + 0.5f) * TILE));
    cabinet_click(cabinet, vec2_scale(pixel, UI_WIDTH / canvas_pixels(cabinet->app->canvas).x));
}

static void tap_with_ctrl(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key), KMOD_LCTRL}}});
    cabinet_key(key, false);
}

static bool file_has(const Cabinet *cabinet, const char *part) {
    Text bytes = test_folder_read(&cabinet->folder, "level.lvl");
    const bool has = strstr(bytes.data, part) != NULL;
    text_free(&bytes);
    return has;
}

TEST(closing_the_window_asks_about_unsaved_work) {
    Cabinet cabinet = cabinet_with_room();
    Bench *bench = open_level(&cabinet);
    click_tile(&cabinet, bench, 2, 4);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    cabinet_wait(&cabinet, 0.3f);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    ck_assert(!cabinet.app->quit && bench->question == ASK_NOTHING &&
              !file_has(&cabinet, "#.#.....P"));
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    cabinet_wait(&cabinet, 0.3f);
    cabinet_tap(&cabinet, SDL_SCANCODE_RIGHT); // round to Save
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    ck_assert(cabinet.app->quit && file_has(&cabinet, "#.#.....P"));
    cabinet_close(&cabinet);
}

TEST(a_draft_is_on_disk_while_editing_and_is_offered_next_time) {
    Cabinet cabinet = cabinet_with_room();
    Bench *crashed = open_level(&cabinet);
    click_tile(&cabinet, crashed, 2, 4);
    cabinet_wait(&cabinet, 0.5f);
    Bench *bench = open_level(&cabinet); // the first never gets to close
    ck_assert_int_eq(bench->question, ASK_DRAFT);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    assert_contains(bench->editor->bytes.data, "#.#.....P");
    tap_with_ctrl(SDL_SCANCODE_S);
    cabinet_wait(&cabinet, 0.1f);
    ck_assert(file_has(&cabinet, "#.#.....P"));
    ck_assert_int_eq(open_level(&cabinet)->question, ASK_NOTHING);
    cabinet_close(&cabinet);
}

TEST(an_outside_change_is_followed_until_there_is_unsaved_work) {
    Cabinet cabinet = cabinet_with_room();
    Bench *bench = open_level(&cabinet);
    test_folder_write(&cabinet.folder, "level.lvl",
                      "title = Two\n[map]\n.......\n.......\n.......\n...P...\n");
    cabinet_wait(&cabinet, 0.6f);
    ck_assert_str_eq(bench->editor->now->level->title, "Two");
    click_tile(&cabinet, bench, 5, 2);
    test_folder_write(&cabinet.folder, "level.lvl", "title = Three\n[map]\nP\n");
    cabinet_wait(&cabinet, 0.6f);
    tap_with_ctrl(SDL_SCANCODE_S);
    cabinet_wait(&cabinet, 0.1f);
    ck_assert(bench->question == ASK_CONFLICT && file_has(&cabinet, "Three"));
    ck_assert_str_eq(bench->editor->now->level->title, "Two");
    cabinet_close(&cabinet);
}

TEST(f2_plays_from_the_pointer_and_returns) {
    Cabinet cabinet = cabinet_with_room();
    Bench *bench = open_level(&cabinet);
    cabinet_tap(&cabinet, SDL_SCANCODE_1);
    click_tile(&cabinet, bench, 13, 2);
    cabinet_tap(&cabinet, SDL_SCANCODE_F2);
    ck_assert_float_lt(vec2_distance(cabinet_ship(&cabinet, 0), vec2(13.5f * TILE, 2.5f * TILE)),
                       8);
    cabinet_tap(&cabinet, SDL_SCANCODE_F2);
    ck_assert_str_eq(cabinet_screen(&cabinet), "editor");
    cabinet_close(&cabinet);
}

TEST(a_level_that_cannot_be_written_is_offered_a_place_among_the_custom_ones) {
    Cabinet cabinet = cabinet_open();
    ck_assert(editor_open(cabinet.app, test_folder_path(&cabinet.folder, "gone/bay.lvl").text));
    cabinet_wait(&cabinet, 0.2f);
    tap_with_ctrl(SDL_SCANCODE_S);
    cabinet_wait(&cabinet, 0.3f);
    cabinet_tap(&cabinet, SDL_SCANCODE_LEFT);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    ck_assert(test_folder_has(&cabinet.folder, "pushout/levels/bay.lvl"));
    cabinet_close(&cabinet);
}

TEST(saving_while_typing_keeps_what_was_typed) {
    Cabinet cabinet = cabinet_with_room();
    open_level(&cabinet)->tab = TAB_LEVEL;
    cabinet_click(&cabinet, vec2(1180, 151)); // the title
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Bay 100%s"}});
    tap_with_ctrl(SDL_SCANCODE_S);
    cabinet_wait(&cabinet, 0.2f);
    ck_assert(file_has(&cabinet, "title = Bay 100%s\n"));
    cabinet_close(&cabinet);
}

TEST(a_dropped_file_plays_but_not_over_unsaved_work) {
    Cabinet cabinet = cabinet_with_room();
    test_folder_write(&cabinet.folder, "other.lvl", "title = Other\n[map]\nP.\n");
    const TestPath other = test_folder_path(&cabinet.folder, "other.lvl");
    Bench *bench = open_level(&cabinet);
    click_tile(&cabinet, bench, 2, 4);
    cabinet_drop(other.text);
    cabinet_wait(&cabinet, 0.5f);
    ck_assert_int_eq(bench->question, ASK_UNSAVED);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    tap_with_ctrl(SDL_SCANCODE_S);
    cabinet_drop(other.text);
    cabinet_wait(&cabinet, 0.5f);
    ck_assert_str_eq(cabinet_world(&cabinet)->level->title, "Other");
    cabinet_close(&cabinet);
}

static void drag(Cabinet *cabinet, const Bench *bench, Vec2 from, Vec2 to) {
    for (int i = 0; i < 2; i++) {
        const Vec2 pixel = lens_to_pixel(bench->lens, vec2_scale(i ? to : from, TILE));
        const int x = round_int(pixel.x), y = round_int(pixel.y);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        SDL_PushEvent(&(SDL_Event){.button = {.type = i ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                              .button = SDL_BUTTON_LEFT,
                                              .x = x,
                                              .y = y}});
        cabinet_wait(cabinet, 0.1f);
    }
}

TEST(a_link_may_end_at_the_label_of_a_wave) {
    Cabinet cabinet = cabinet_open();
    test_folder_write(&cabinet.folder, "level.lvl",
                      "[map]\nP+.w.......w\n[legend]\nw = chaser wave=w\n");
    Bench *bench = open_level(&cabinet);
    cabinet_tap(&cabinet, SDL_SCANCODE_7);
    drag(&cabinet, bench, vec2(1.5f, 0.5f), vec2(7.5f, 0.5f));
    assert_contains(bench->editor->bytes.data, "on taken health1: spawn w\n");
    cabinet_close(&cabinet);
}

static void stir(Rng *rng, Vec2 size) {
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_1,      SDL_SCANCODE_1,    SDL_SCANCODE_2,     SDL_SCANCODE_3, SDL_SCANCODE_4,
        SDL_SCANCODE_5,      SDL_SCANCODE_7,    SDL_SCANCODE_Q,     SDL_SCANCODE_R, SDL_SCANCODE_G,
        SDL_SCANCODE_DELETE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN};
    static const SDL_Scancode WITH_CTRL[] = {SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_C,
                                             SDL_SCANCODE_V, SDL_SCANCODE_D, SDL_SCANCODE_A};
    const int x = rng_int(rng, 0, (int)size.x),
              y = rng_int(rng, (int)(size.y / 13), (int)(size.y * 0.9f));
    const int what = rng_int(rng, 0, 11), choice = rng_int(rng, 0, 999);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    if (what < 8) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = what % 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT,
                                    .x = x,
                                    .y = y}});
    } else if (what < 11) {
        cabinet_key(KEYS[choice % COUNT_OF(KEYS)], true);
        cabinet_key(KEYS[choice % COUNT_OF(KEYS)], false);
    } else {
        tap_with_ctrl(WITH_CTRL[choice % COUNT_OF(WITH_CTRL)]);
    }
}

TEST(after_random_input_undo_gives_back_the_file) {
    Cabinet cabinet = cabinet_with_room();
    Bench *bench = open_level(&cabinet);
    Rng rng = rng_seeded(1);
    for (int frame = 0; frame < 150; frame++) {
        for (int i = 0; i < 3; i++)
            stir(&rng, canvas_pixels(cabinet.app->canvas));
        cabinet_wait(&cabinet, 0.1f);
    }
    pointer_cancel(bench);
    ck_assert_int_gt(bench->editor->history.done, 5);
    while (editor_undo(bench->editor)) {
    }
    ck_assert_str_eq(bench->editor->bytes.data, CABINET_ROOM);
    cabinet_close(&cabinet);
}
