// Input methods, the clipboard and keyboard layouts, in a text field and in a text box.
#include "platform/clipboard.h"
#include "support/test.h"
#include "support/test_app.h"
#include "view/ui/text_box.h"

static const Aabb FIELD = {{100, 50}, {900, 94}}, BOX = {{100, 200}, {900, 400}};

typedef struct {
    Screen screen;
    char name[UI_TEXT_SIZE];
    TextBox *box;
} Page;

static void run_page(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Page *page = (Page *)screen;
    ui_text_field(app->ui, FIELD, NULL, page->name, sizeof page->name);
    ui_text_box(app->ui, BOX, page->box, NULL, 0);
}

static bool take_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)app;
    (void)news;
    return text_box_event(((Page *)screen)->box, event);
}

static void close_page(App *app, Screen *screen) {
    (void)app;
    text_box_free(((Page *)screen)->box);
}

static Page *open_page(TestApp *test_app) {
    static const ScreenType PAGE = {
        .name = "typing", .event = take_event, .frame = run_page, .close = close_page};
    *test_app = test_app_open();
    Page *page = NEW(Page);
    page->box = text_box_create(test_app->app->canvas, "", 4000, (TextBoxStyle){.text_size = 20});
    app_push(test_app->app, &page->screen, &PAGE);
    return page;
}

// X11 follows a letter that is not Latin with its text, even while Ctrl is held.
static void press(TestApp *test_app, SDL_Scancode key, SDL_Keycode typed, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {key, typed, modifiers}}});
    if (typed > '~' && !(typed & SDLK_SCANCODE_MASK)) {
        SDL_Event text = {.type = SDL_TEXTINPUT};
        string_set(text.text.text, sizeof text.text.text, SDL_GetKeyName(typed));
        SDL_PushEvent(&text);
    }
    test_app_key(key, false);
    test_app_wait(test_app, 0.1f);
}

// Sends it as SDL does, and returns where on the page the candidates are then shown.
static float compose_kana(TestApp *test_app, int count, int cursor) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_add(&text, "あ");
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = cursor}};
    if (!string_set(event.edit.text, sizeof event.edit.text, text_string(&text)))
        event.editExt = (SDL_TextEditingExtEvent){
            .type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text_string(&text)), .start = cursor};
    SDL_PushEvent(&event);
    text_free(&text);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the text
    test_app_wait(test_app, 0.1f);
    return ui_caret(test_app->app->ui).min.x * UI_WIDTH / canvas_pixels(test_app->app->canvas).x;
}

TEST(a_composition_grows_past_ten_kana_and_its_cursor_stays_in_view) {
    TestApp test_app;
    open_page(&test_app);
    ck_assert(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
    for (int i = 0; i < 2; i++) {
        const Aabb area = i == 0 ? BOX : FIELD;
        test_app_click(&test_app, ui_center(area));
        const float start = compose_kana(&test_app, 0, 0), ten = compose_kana(&test_app, 10, 10);
        ck_assert_float_gt(ten, start + 100);
        ck_assert_float_eq_tol(compose_kana(&test_app, 11, 11), ten + (ten - start) / 10, 1);
        ck_assert_float_eq_tol(compose_kana(&test_app, 400, 400), area.max.x - 20, 20);
        ck_assert_float_eq_tol(compose_kana(&test_app, 400, 200), ui_center(area).x, 380);
        ck_assert_float_eq_tol(compose_kana(&test_app, 400, 0), start, 1);
        test_app_tap(&test_app, SDL_SCANCODE_ESCAPE); // the input method's
        ck_assert(ui_is_typing(test_app.app->ui));
        ck_assert_float_eq_tol(compose_kana(&test_app, 0, 0), start, 1);
    }
    test_app_close(&test_app);
}

TEST(the_clipboards_keys_work_on_a_russian_layout) {
    TestApp test_app;
    const Page *page = open_page(&test_app);
    clipboard_copy("Док");
    test_app_click(&test_app, ui_center(FIELD));
    press(&test_app, SDL_SCANCODE_V, U'м', KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT);
    press(&test_app, SDL_SCANCODE_X, U'ч', KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_X, U'ч', KMOD_LCTRL); // an empty field leaves the clipboard alone
    press(&test_app, SDL_SCANCODE_V, U'м', KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_A, U'ф', KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_V, U'м', KMOD_LCTRL);
    press(&test_app, SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, 0);
    press(&test_app, SDL_SCANCODE_V, U'м', KMOD_LCTRL | KMOD_RALT); // AltGr types
    press(&test_app, SDL_SCANCODE_C, U'с', KMOD_LCTRL);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(page->name, "ДокДом");
    test_app_click(&test_app, ui_center(BOX));
    press(&test_app, SDL_SCANCODE_V, U'м', KMOD_LCTRL);
    ck_assert_str_eq(page->box->buffer.text.data, "ДокДом");
    press(&test_app, SDL_SCANCODE_Z, U'я', KMOD_LCTRL);
    ck_assert_str_eq(page->box->buffer.text.data, "");
    test_app_close(&test_app);
}
