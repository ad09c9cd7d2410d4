#include "app/shell.h"
#include "support/cabinet.h"
#include "support/test.h"

static void assert_settings_have(const Cabinet *cabinet, const char *line) {
    Text text = test_folder_read(&cabinet->folder, "pushout/settings.txt");
    ck_assert_msg(strstr(text.data, line) != NULL, "no \"%s\" in:\n%s", line, text.data);
    text_free(&text);
}

TEST(the_language_follows_the_system_unless_one_is_chosen) {
    unsetenv("LC_ALL");
    unsetenv("LC_MESSAGES");
    unsetenv("LANGUAGE");
    setenv("LANG", "ja_JP.UTF-8", 1);
    ck_assert_str_eq(locale_choose("assets", "").text, "ja");
    ck_assert_str_eq(locale_choose("assets", "en").text, "en");
    ck_assert_str_eq(locale_choose("assets", "../xx").text, "ja");
    setenv("LANG", "fi_FI.UTF-8", 1);
    ck_assert_str_eq(locale_choose("assets", "").text, "en");
}

TEST(the_mouse_sets_options_which_take_effect_and_are_saved) {
    Cabinet cabinet = cabinet_open();
    ck_assert_int_eq(cabinet.app->profile->settings.look.effects, EFFECTS_LOW); // no GPU here
    options_open(cabinet.app);
    cabinet_click(&cabinet, vec2(490, 226));
    ck_assert_str_eq(language_code(cabinet.app->language), "ja");
    cabinet_click(&cabinet, vec2(476, 280));
    assert_near(cabinet.app->profile->settings.master_volume, 0);
    cabinet_click(&cabinet, vec2(270, 676));
    cabinet_wait(&cabinet, 0.1f);
    ck_assert_str_eq(cabinet_screen(&cabinet), "title");
    assert_settings_have(&cabinet, "language = \"ja\"");
    cabinet_close(&cabinet);
}

TEST(a_rebound_key_flies_the_ship_and_escape_cancels_a_rebinding) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    options_open(cabinet.app);
    const SDL_Scancode keys[] = {SDL_SCANCODE_Q,     SDL_SCANCODE_Q,      SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_I,     SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                 SDL_SCANCODE_ESCAPE};
    for (int i = 0; i < COUNT_OF(keys); i++) { // all within one frame
        cabinet_key(keys[i], true);
        cabinet_key(keys[i], false);
    }
    cabinet_wait(&cabinet, 0.8f);
    assert_settings_have(&cabinet, "move_up = \"I\"");
    cabinet_key(SDL_SCANCODE_W, true);
    cabinet_wait(&cabinet, 0.1f);
    assert_vec2(cabinet_world(&cabinet)->players[0].move, 0, 0);
    cabinet_key(SDL_SCANCODE_I, true);
    cabinet_wait(&cabinet, 0.1f);
    assert_vec2(cabinet_world(&cabinet)->players[0].move, 0, -1);
    cabinet_close(&cabinet);
}

TEST(alt_enter_and_f11_switch_fullscreen_and_choose_nothing) {
    Cabinet cabinet = cabinet_open();
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT}}});
    cabinet_wait(&cabinet, 0.2f);
    ck_assert(SDL_GetWindowFlags(cabinet.app->window.handle) & SDL_WINDOW_FULLSCREEN);
    ck_assert_str_eq(cabinet_screen(&cabinet), "title");
    cabinet_tap(&cabinet, SDL_SCANCODE_F11);
    ck_assert(!(SDL_GetWindowFlags(cabinet.app->window.handle) & SDL_WINDOW_FULLSCREEN));
    cabinet_close(&cabinet);
}

TEST(the_first_f11_works_when_a_size_overrode_fullscreen) {
    Cabinet cabinet = cabinet_prepare();
    test_folder_write(&cabinet.folder, "pushout/settings.txt", "fullscreen = yes\n");
    cabinet_start(&cabinet);
    app_apply_settings(cabinet.app);
    ck_assert(!window_is_fullscreen(&cabinet.app->window));
    cabinet_tap(&cabinet, SDL_SCANCODE_F11);
    ck_assert(window_is_fullscreen(&cabinet.app->window));
    cabinet_close(&cabinet);
}

TEST(no_rebinding_takes_a_key_from_the_menus) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    Settings *settings = &cabinet.app->profile->settings;
    settings_bind(settings, BINDING_KEY, CONTROL_FULLSCREEN, 0, "Down");
    settings_bind(settings, BINDING_KEY, CONTROL_PAUSE, 0, "Return");
    app_apply_settings(cabinet.app);
    const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                                 SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        cabinet_tap(&cabinet, keys[i]);
    ck_assert_str_eq(cabinet_screen(&cabinet), "title");
    ck_assert(!window_is_fullscreen(&cabinet.app->window));
    cabinet_close(&cabinet);
}

TEST(a_misspelt_key_in_the_settings_is_told_and_keeps_its_default) {
    Cabinet cabinet = cabinet_prepare();
    test_folder_write(&cabinet.folder, "pushout/settings.txt", "[keyboard]\ndash = Spacebar\n");
    cabinet_start(&cabinet);
    cabinet_wait(&cabinet, 0.1f);
    ck_assert(ui_draw_toasts(cabinet.app->ui, 0));
    ck_assert_str_eq(input_label(&cabinet.app->input, DEVICE_KEYBOARD, CONTROL_DASH).text, "Space");
    cabinet_close(&cabinet);
}

TEST(the_title_stops_drawing_while_another_window_has_the_focus) {
    Cabinet cabinet = cabinet_open();
    cabinet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    ck_assert(cabinet_rests(&cabinet));
    cabinet_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    app_frame(cabinet.app, 0.1);
    cabinet.app->idle = 60;
    cabinet_wait(&cabinet, 0.2f);
    ck_assert_int_eq(cabinet.app->pace, PACE_MENU);
    cabinet_close(&cabinet);
}

TEST(a_level_in_the_users_folder_appears_in_the_menu_and_plays) {
    Cabinet cabinet = cabinet_open();
    custom_levels_open(cabinet.app);
    test_folder_write(&cabinet.folder, "pushout/levels/私の 部屋.lvl", CABINET_ROOM);
    cabinet_wait(&cabinet, 0.4f);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(cabinet_world(&cabinet)->level->title, "Room");
    cabinet_close(&cabinet);
}

TEST(a_damaged_save_is_told_on_screen) {
    Cabinet cabinet = cabinet_prepare();
    test_folder_write(&cabinet.folder, "pushout/save.txt", "not a save");
    cabinet_start(&cabinet);
    ck_assert(!ui_draw_toasts(cabinet.app->ui, 0));
    cabinet_wait(&cabinet, 0.1f);
    ck_assert(ui_draw_toasts(cabinet.app->ui, 0));
    cabinet_close(&cabinet);
}

// A page with one widget of each kind that no menu above has reached.
typedef struct {
    Screen screen;
    char name[8];
    UiScroll scroll;
    int chosen, answer;
} Form;

static void run_form(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Form *form = (Form *)screen;
    ui_text_field(app->ui, ui_box(100, 50, 400, UI_ROW), "Name", form->name, sizeof form->name);
    ui_list_begin(app->ui, &form->scroll, ui_box(100, 100, 400, 200));
    for (int i = 1; i <= 30; i++)
        if (ui_button_with(app->ui, ui_list_row(app->ui, UI_ROW),
                           (UiButton){"Row", .disabled = i == 30})
                .activated)
            form->chosen = i;
    ui_list_end(app->ui);
    if (form->chosen > 0 && form->answer == UI_UNANSWERED)
        form->answer = ui_dialog(app->ui, (UiDialog){"Sure?", "", {"Yes", "No", "Cancel"}, 1});
}

static Form *open_form(Cabinet *cabinet) {
    static const ScreenType FORM = {.name = "form", .frame = run_form};
    Form *form = NEW(Form);
    *form = (Form){.name = "old", .answer = UI_UNANSWERED};
    app_push(cabinet->app, &form->screen, &FORM);
    return form;
}

static void type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    string_set(event.text.text, sizeof event.text.text, text);
    SDL_PushEvent(&event);
}

TEST(a_text_field_edits_whole_characters_and_changes_only_on_a_commit) {
    Cabinet cabinet = cabinet_open();
    const Form *form = open_form(&cabinet);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    type("lost");
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(form->name, "old");
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "にほんご"}});
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN); // the input method's own
    ck_assert(ui_is_typing(cabinet.app->ui) && SDL_IsTextInputActive());
    type("日本語");
    cabinet_tap(&cabinet, SDL_SCANCODE_LEFT);
    cabinet_tap(&cabinet, SDL_SCANCODE_BACKSPACE);
    type("é");
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(form->name, "é本");
    ck_assert(!SDL_IsTextInputActive());
    cabinet_close(&cabinet);
}

TEST(a_list_follows_the_focus_and_a_dialog_keeps_the_page_inert) {
    Cabinet cabinet = cabinet_open();
    const Form *form = open_form(&cabinet);
    cabinet_tap(&cabinet, SDL_SCANCODE_UP);
    cabinet_wait(&cabinet, 0.2f);
    const UiPage *page = &form->screen.page;
    ck_assert_int_eq(page->focus, 29);
    ck_assert(page->slots[29].area.min.y >= 100 && page->slots[29].area.max.y <= 300);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    cabinet_click(&cabinet, vec2(150, 130));
    ck_assert(form->chosen == 29 && form->answer == UI_UNANSWERED);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    ck_assert_int_eq(form->answer, 2);
    cabinet_close(&cabinet);
}
