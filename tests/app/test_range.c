#include "app/commands/commands.h"
#include "app/editor/editor_screen.h"
#include "app/editor/range/state.h"
#include "app/use_pack.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define WASP "format = 1\n[enemy wasp]\nhp = 3\nlike = gunner\n"
#define LEVEL "[map]\n#######\n#P.w..#\n#######\n[legend]\nw = wasp\n"

static const Vec2 ON_ROOM = {370, 300}, ON_FIRST_ROW = {1100, 77}, ON_PACK_SHELF = {26, 197};

static void press(TestApp *test_app, SDL_Scancode key, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key), modifiers}}});
    test_app_key(key, false);
    test_app_wait(test_app, 0.1f);
}

static void send_text(SDL_EventType type, const char *text) {
    SDL_Event event = {.type = type};
    string_set(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, sizeof event.text.text,
               text);
    SDL_PushEvent(&event);
}

static void type(TestApp *test_app, const char *text) {
    send_text(SDL_TEXTINPUT, text);
    test_app_wait(test_app, 0.6f);
}

// The caret is left after "hp = 3".
static RangeScreen *open_wasp(TestApp *test_app) {
    *test_app = test_app_open();
    const TestPath *folder = &test_app->folder;
    test_folder_write(folder, "yard/pack.def",
                      "format = 1\ntitle = Yard\n[campaign]\nlevels = a.lvl\n");
    test_folder_write(folder, "yard/defs/wasp.def", WASP);
    test_folder_write(folder, "yard/levels/a.lvl", LEVEL);
    ck_assert(app_use_pack(test_app->app, test_folder_path(folder, "yard").text));
    ck_assert(editor_open(test_app->app, test_folder_path(folder, "yard/levels/a.lvl").text));
    test_app_click(test_app, ON_PACK_SHELF);
    test_app_tap(test_app, SDL_SCANCODE_F4);
    ck_assert_str_eq(test_app_screen(test_app), "range");
    press(test_app, SDL_SCANCODE_DOWN, 0);
    press(test_app, SDL_SCANCODE_END, 0);
    return (RangeScreen *)app_top(test_app->app);
}

static float hp_shown(const RangeScreen *range) {
    return range->room->world->defs->enemies[range->room->kind].hp;
}

static bool wasp_file_has(const TestApp *test_app, const char *part) {
    Text bytes = test_folder_read(&test_app->folder, "yard/defs/wasp.def");
    const bool has = strstr(bytes.data, part) != NULL;
    text_free(&bytes);
    return has;
}

TEST(typing_in_the_range_takes_effect_and_only_good_text_is_run_or_saved) {
    TestApp test_app;
    const RangeScreen *range = open_wasp(&test_app);
    type(&test_app, "0");
    assert_near(hp_shown(range), 30);
    const int tick = range->room->world->progress.tick;
    type(&test_app, "x");
    ck_assert(range->plan.problems.errors == 1 && range->room->world->progress.tick > tick);
    press(&test_app, SDL_SCANCODE_S, KMOD_LCTRL);
    ck_assert(wasp_file_has(&test_app, WASP));
    press(&test_app, SDL_SCANCODE_END, 0);
    press(&test_app, SDL_SCANCODE_BACKSPACE, 0);
    press(&test_app, SDL_SCANCODE_UP, KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_S, KMOD_LCTRL);
    ck_assert(wasp_file_has(&test_app, "hp = 31\n"));
    test_app_wait(&test_app, 1);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(test_app_screen(&test_app), "editor");
    const Defs *defs = ((EditorScreen *)app_top(test_app.app))->editor->schema->defs;
    assert_near(defs->enemies[defs_find_enemy(defs, "wasp")].hp, 31);
    test_app_close(&test_app);
}

TEST(the_range_shows_outside_edits_and_asks_before_either_side_loses_one) {
    TestApp test_app;
    const RangeScreen *range = open_wasp(&test_app);
    test_folder_write(&test_app.folder, "yard/defs/wasp.def",
                      "format = 1\n[enemy wasp]\nhp = 5\nlike = gunner\n");
    test_app_wait(&test_app, 1);
    assert_near(hp_shown(range), 5);
    type(&test_app, "1");
    test_folder_write(&test_app.folder, "yard/defs/wasp.def", WASP "speed = 9\n");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(&test_app, 0.3f);
    ck_assert(!test_app.app->quit && range->question == RANGE_ASK_UNSAVED);
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT); // round to Save
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert(range->question == RANGE_ASK_CONFLICT && wasp_file_has(&test_app, "speed = 9"));
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT); // round to Overwrite
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_wait(&test_app, 0.2f);
    ck_assert(test_app.app->quit && wasp_file_has(&test_app, "hp = 51\n"));
    test_app_close(&test_app);
}

TEST(the_text_box_has_the_mouse_the_clipboard_and_input_methods) {
    TestApp test_app;
    const RangeScreen *range = open_wasp(&test_app);
    const TextBuffer *buffer = &range->box->buffer;
    press(&test_app, SDL_SCANCODE_HOME, KMOD_LSHIFT);
    press(&test_app, SDL_SCANCODE_X, KMOD_LCTRL);
    test_app_click(&test_app, ON_FIRST_ROW);
    press(&test_app, SDL_SCANCODE_RETURN, 0);
    press(&test_app, SDL_SCANCODE_V, KMOD_LCTRL);
    send_text(SDL_TEXTINPUT, " // ");
    send_text(SDL_TEXTEDITING, "はち");
    press(&test_app, SDL_SCANCODE_BACKSPACE, 0); // the input method's
    send_text(SDL_TEXTINPUT, "蜂");
    test_app_wait(&test_app, 0.1f);
    assert_contains(buffer->text.data, "[enemy wasp]\nhp = 3 // 蜂\n\nlike");
    for (int i = 0; i < 4; i++)
        press(&test_app, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_contains(buffer->text.data, "[enemy wasp]\nhp = 3\nlike");
    test_app_close(&test_app);
}

TEST(the_maker_flies_the_ship_and_a_pad_can_change_a_number) {
    TestApp test_app;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const RangeScreen *range = open_wasp(&test_app);
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    test_app_wait(&test_app, 0.4f);
    assert_near(hp_shown(range), 4);
    virtual_pad_unplug(pad);

    test_app_click(&test_app, ON_ROOM);
    const float y = range->room->world->players[0].body.shape.center.y;
    test_app_key(SDL_SCANCODE_W, true);
    test_app_wait(&test_app, 0.5f);
    ck_assert_float_lt(range->room->world->players[0].body.shape.center.y, y - TILE);
    test_app_tap(&test_app, SDL_SCANCODE_F6);
    const int tick = range->room->world->progress.tick;
    test_app_tap(&test_app, SDL_SCANCODE_F7);
    ck_assert_int_eq(range->room->world->progress.tick, tick + 1);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert(!range->piloting && range->question == RANGE_ASK_NOTHING);
    test_app_close(&test_app);
}

TEST(a_change_to_a_shipped_enemy_never_reaches_the_games_folder) {
    TestApp test_app = test_app_open();
    const TestPath *folder = &test_app.folder;
    static const char ROOM[] = "[map]\nP..g\n[legend]\ng = gunner\n";
    const char *const levels[] = {"levels/campaign/03.lvl", "own.lvl"};
    for (int own = 0; own < 2; own++) {
        test_folder_write(folder, levels[own], ROOM);
        ck_assert(editor_open(test_app.app, test_folder_path(folder, levels[own]).text));
        test_app_wait(&test_app, 0.1f);
        EditorScreen *screen = (EditorScreen *)app_top(test_app.app);
        screen->brush =
            brush_for(screen->editor, schema_find_kind(screen->editor->schema, "gunner"));
        test_app_tap(&test_app, SDL_SCANCODE_F4);
        press(&test_app, SDL_SCANCODE_END, 0);
        type(&test_app, "\nflies = true");
        press(&test_app, SDL_SCANCODE_S, KMOD_LCTRL);
        assert_contains(screen->editor->bytes.data, "[enemy gunner]\nflies = true\n");
        Text level = test_folder_read(folder, levels[own]),
             shipped = test_folder_read(folder, "assets/defs/enemies.def");
        ck_assert_int_eq(strstr(level.data, "flies") != NULL, own);
        ck_assert(!strstr(shipped.data, "gunner]\nflies"));
        text_free(&level);
        text_free(&shipped);
    }
    test_app_close(&test_app);
}

TEST(a_sealed_pack_is_left_alone_and_its_level_takes_its_name_along) {
    TestApp test_app;
    open_wasp(&test_app);
    const TestPath folder = test_folder_path(&test_app.folder, "yard"),
                   zip = test_folder_path(&test_app.folder, "yard.pushout");
    const char *operand = folder.text;
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stdout));
    ck_assert_int_eq(run_pack(&(Arguments){.operands = {&operand, 1}, .output = zip.text}),
                     STATUS_OK);
    const Hash stamp = file_info(zip.text).stamp;
    ck_assert(app_use_pack(test_app.app, zip.text));
    ck_assert(editor_open(test_app.app, test_folder_path(&zip, "levels/a.lvl").text));
    test_app_click(&test_app, ON_PACK_SHELF);
    test_app_tap(&test_app, SDL_SCANCODE_F4);
    press(&test_app, SDL_SCANCODE_END, 0);
    type(&test_app, "\nspeed = 9");
    press(&test_app, SDL_SCANCODE_S, KMOD_LCTRL);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    press(&test_app, SDL_SCANCODE_S, KMOD_LCTRL);
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT); // round to Save it there
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    Text level = test_folder_read(&test_app.folder, "pushout/levels/a.lvl");
    assert_contains(level.data, "pack = yard\n");
    assert_contains(level.data, "[enemy wasp]\nspeed = 9\n");
    ck_assert(file_info(zip.text).stamp == stamp);
    text_free(&level);
    test_app_close(&test_app);
}
