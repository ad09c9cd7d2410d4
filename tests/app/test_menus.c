#include "app/locale.h"
#include "app/screens/attract.h"
#include "app/screens/custom_levels.h"
#include "app/screens/options.h"
#include "support/test.h"
#include "support/test_app.h"

static void assert_settings_have(const TestApp *test_app, const char *line) {
    Text text = test_folder_read(&test_app->folder, "pushout/settings.txt");
    ck_assert_msg(strstr(text.data, line) != NULL, "no \"%s\" in:\n%s", line, text.data);
    text_free(&text);
}

TEST(the_language_follows_the_system_unless_one_is_chosen) {
    unsetenv("LC_ALL");
    unsetenv("LC_MESSAGES");
    unsetenv("LANGUAGE");
    setenv("LANG", "ja_JP.UTF-8", 1);
    ck_assert_str_eq(locale_choose(search_path("assets", NULL), "").text, "ja");
    ck_assert_str_eq(locale_choose(search_path("assets", NULL), "en").text, "en");
    ck_assert_str_eq(locale_choose(search_path("assets", NULL), "../xx").text, "ja");
    setenv("LANG", "fi_FI.UTF-8", 1);
    ck_assert_str_eq(locale_choose(search_path("assets", NULL), "").text, "en");
}

TEST(the_mouse_sets_options_which_take_effect_and_are_saved) {
    TestApp test_app = test_app_open();
    ck_assert_int_eq(test_app.app->profile->settings.look.effects, EFFECTS_LOW); // no GPU here
    options_open(test_app.app);
    test_app_click(&test_app, vec2(490, 226));
    ck_assert_str_eq(language_code(test_app.app->language), "ja");
    test_app_click(&test_app, vec2(476, 280));
    assert_near(test_app.app->profile->settings.master_volume, 0);
    test_app_click(&test_app, vec2(270, 676));
    test_app_wait(&test_app, 0.1f);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    assert_settings_have(&test_app, "language = \"ja\"");
    test_app_close(&test_app);
}

TEST(a_rebound_key_flies_the_ship_and_escape_cancels_a_rebinding) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    options_open(test_app.app);
    const SDL_Scancode keys[] = {SDL_SCANCODE_E,      SDL_SCANCODE_E,     SDL_SCANCODE_E,
                                 SDL_SCANCODE_RETURN, SDL_SCANCODE_I,     SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE};
    for (int i = 0; i < COUNT_OF(keys); i++) { // all within one frame
        test_app_key(keys[i], true);
        test_app_key(keys[i], false);
    }
    test_app_wait(&test_app, 0.8f);
    assert_settings_have(&test_app, "move_up = \"I\"");
    test_app_key(SDL_SCANCODE_W, true);
    test_app_wait(&test_app, 0.1f);
    assert_vec2(test_app_world(&test_app)->players[0].move, 0, 0);
    test_app_key(SDL_SCANCODE_I, true);
    test_app_wait(&test_app, 0.1f);
    assert_vec2(test_app_world(&test_app)->players[0].move, 0, -1);
    test_app_close(&test_app);
}

TEST(alt_enter_and_f11_switch_fullscreen_and_choose_nothing) {
    TestApp test_app = test_app_open();
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT}}});
    test_app_wait(&test_app, 0.2f);
    ck_assert(SDL_GetWindowFlags(test_app.app->window.handle) & SDL_WINDOW_FULLSCREEN);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    test_app_tap(&test_app, SDL_SCANCODE_F11);
    ck_assert(!(SDL_GetWindowFlags(test_app.app->window.handle) & SDL_WINDOW_FULLSCREEN));
    test_app_close(&test_app);
}

TEST(the_first_f11_works_when_a_size_overrode_fullscreen) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout/settings.txt", "fullscreen = yes\n");
    test_app_start(&test_app);
    app_apply_settings(test_app.app);
    ck_assert(!window_is_fullscreen(&test_app.app->window));
    test_app_tap(&test_app, SDL_SCANCODE_F11);
    ck_assert(window_is_fullscreen(&test_app.app->window));
    test_app_close(&test_app);
}

TEST(no_rebinding_takes_a_key_from_the_menus) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    Settings *settings = &test_app.app->profile->settings;
    settings_bind(settings, BINDING_KEY, CONTROL_FULLSCREEN, 0, "Down");
    settings_bind(settings, BINDING_KEY, CONTROL_PAUSE, 0, "Return");
    app_apply_settings(test_app.app);
    const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                                 SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        test_app_tap(&test_app, keys[i]);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    ck_assert(!window_is_fullscreen(&test_app.app->window));
    test_app_close(&test_app);
}

TEST(a_misspelt_key_in_the_settings_is_told_and_keeps_its_default) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout/settings.txt", "[keyboard]\ndash = Spacebar\n");
    test_app_start(&test_app);
    test_app_wait(&test_app, 0.1f);
    ck_assert(ui_draw_toasts(test_app.app->ui, 0));
    ck_assert_str_eq(input_label(&test_app.app->input, DEVICE_KEYBOARD, CONTROL_DASH).text,
                     "Space");
    test_app_close(&test_app);
}

TEST(the_title_stops_drawing_while_another_window_has_the_focus) {
    TestApp test_app = test_app_open();
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    ck_assert(test_app_rests(&test_app));
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    app_frame(test_app.app, 0.1);
    test_app.app->idle = 60;
    test_app_wait(&test_app, 0.2f);
    ck_assert_int_eq(test_app.app->pace, PACE_MENU);
    test_app_close(&test_app);
}

TEST(a_level_in_the_users_folder_appears_in_the_menu_and_plays) {
    TestApp test_app = test_app_open();
    custom_levels_open(test_app.app);
    test_folder_write(&test_app.folder, "pushout/levels/私の 部屋.lvl", EMPTY_ROOM);
    test_app_wait(&test_app, 0.4f);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_world(&test_app)->level->title, "Room");
    test_app_close(&test_app);
}

TEST(one_press_goes_on_with_the_first_level_that_an_old_save_has_not_won) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout/save.txt",
                      "format = 1\n[cleared]\neasy = 0\nnormal = 1\nhard = 0\n[end]\n");
    test_app_start(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_screen(&test_app), "briefing");
    ck_assert_int_eq(test_app_game(&test_app)->stage.campaign_index, 1);
    test_app_close(&test_app);
}

// Returns a bit for each level that the demo shows. The levels' titles are their places.
static unsigned levels_in_demo(App *app) {
    Attract attract = {0};
    unsigned shown = 0;
    for (int turn = 0; turn < 8; turn++) {
        attract.age = 1000;
        attract_run(&attract, app, 0);
        shown |= 1u << (attract.level->title[0] - '0');
    }
    attract_free(&attract);
    return shown;
}

TEST(the_demo_shows_zone_one_and_levels_that_are_won_but_no_boss) {
    TestApp test_app = test_app_prepare();
    for (int i = 0; i < 10; i++) {
        char path[64], text[64];
        snprintf(path, sizeof path, "levels/campaign/%02d.lvl", i + 1);
        snprintf(text, sizeof text, "title = %d\n[map]\nPX\n", i);
        test_folder_write(&test_app.folder, path,
                          i == 4 ? "title = 4\ngoal = boss\n[map]\nP..c\n" : text);
    }
    test_app_start(&test_app);
    int *cleared = test_app.app->profile->save.cleared;
    cleared[DIFFICULTY_NORMAL] = 5;
    ck_assert_uint_eq(levels_in_demo(test_app.app), 0x0fu);
    cleared[DIFFICULTY_EASY] = 8;
    ck_assert_uint_eq(levels_in_demo(test_app.app), 0xefu);
    test_app_close(&test_app);
}

TEST(a_damaged_save_is_told_on_screen) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout/save.txt", "not a save");
    test_app_start(&test_app);
    ck_assert(!ui_draw_toasts(test_app.app->ui, 0));
    test_app_wait(&test_app, 0.1f);
    ck_assert(ui_draw_toasts(test_app.app->ui, 0));
    test_app_close(&test_app);
}

// A page with one widget of each kind that no menu above has reached.
typedef struct {
    Screen screen;
    char name[8];
    UiScroll scroll;
    int chosen, answer;
} WidgetPage;

static void run_widget_page(App *app, Screen *screen, float seconds) {
    (void)seconds;
    WidgetPage *widgets = (WidgetPage *)screen;
    ui_text_field(app->ui, ui_box(100, 50, 400, UI_ROW), "Name", widgets->name,
                  sizeof widgets->name);
    ui_list_begin(app->ui, &widgets->scroll, ui_box(100, 100, 400, 200));
    for (int i = 1; i <= 30; i++)
        if (ui_button_with(app->ui, ui_list_row(app->ui, UI_ROW),
                           (UiButton){"Row", .disabled = i == 30})
                .activated)
            widgets->chosen = i;
    ui_list_end(app->ui);
    if (widgets->chosen > 0 && widgets->answer == UI_UNANSWERED)
        widgets->answer = ui_dialog(app->ui, (UiDialog){"Sure?", "", {"Yes", "No", "Cancel"}, 1});
}

static WidgetPage *open_widget_page(TestApp *test_app) {
    static const ScreenType WIDGET_PAGE = {.name = "form", .frame = run_widget_page};
    WidgetPage *widgets = NEW(WidgetPage);
    *widgets = (WidgetPage){.name = "old", .answer = UI_UNANSWERED};
    app_push(test_app->app, &widgets->screen, &WIDGET_PAGE);
    return widgets;
}

static void type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    string_set(event.text.text, sizeof event.text.text, text);
    SDL_PushEvent(&event);
}

TEST(a_text_field_edits_whole_characters_and_changes_only_on_a_commit) {
    TestApp test_app = test_app_open();
    const WidgetPage *widgets = open_widget_page(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    type("lost");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(widgets->name, "old");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "にほんご"}});
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // consumed by the input method
    ck_assert(ui_is_typing(test_app.app->ui) && SDL_IsTextInputActive());
    type("日本語");
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    test_app_tap(&test_app, SDL_SCANCODE_BACKSPACE);
    type("é");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(widgets->name, "é本");
    ck_assert(!SDL_IsTextInputActive());
    test_app_close(&test_app);
}

TEST(a_list_follows_the_focus_and_a_dialog_keeps_the_page_inert) {
    TestApp test_app = test_app_open();
    const WidgetPage *widgets = open_widget_page(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_UP);
    test_app_wait(&test_app, 0.2f);
    const UiPage *page = &widgets->screen.page;
    ck_assert_int_eq(page->focus, 29);
    ck_assert(page->slots[29].area.min.y >= 100 && page->slots[29].area.max.y <= 300);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_click(&test_app, vec2(150, 130));
    ck_assert(widgets->chosen == 29 && widgets->answer == UI_UNANSWERED);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_int_eq(widgets->answer, 2);
    test_app_close(&test_app);
}

TEST(a_key_cap_with_long_names_keeps_to_its_room) {
    TestApp test_app = test_app_open();
    Ui *ui = test_app.app->ui;
    const char *names = "無変換 ろ かな 変換";
    const Vec2 at = vec2(100, 100);
    const float whole = ui_keycap(ui, names, at);
    ck_assert(whole > 90);
    assert_near(ui_keycap_within(ui, names, at, 190), 90);
    assert_near(ui_keycap_within(ui, names, at, 1000), whole);
    test_app_close(&test_app);
}
