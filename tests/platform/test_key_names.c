#include "platform/key_names.h"
#include "support/test.h"

static Source dash_after_reading(const Text *file) {
    Settings settings;
    Diagnostics diagnostics = {0};
    ck_assert_msg(settings_parse(&settings, "settings.txt", file->data, file->length, &diagnostics),
                  "refused:\n%s", file->data);
    diagnostics_free(&diagnostics);
    return bindings_compile(&settings).sources[BINDING_KEY][CONTROL_DASH][0];
}

TEST(every_key_stays_bound_through_the_settings_file) {
    for (int key = 1; key < SDL_NUM_SCANCODES; key++) {
        const Source source = source_key((SDL_Scancode)key);
        Settings settings = settings_default();
        settings_bind(&settings, BINDING_KEY, CONTROL_DASH, 0, source_name(source).text);
        Text file = {0};
        settings_write(&settings, &file);
        ck_assert_msg(source_equal(dash_after_reading(&file), source), "key %d, \"%s\", is lost",
                      key, source_name(source).text);
        text_free(&file);
    }
}

TEST(the_names_that_older_settings_have_mean_the_same_keys) {
    for (int key = 1; key < SDL_NUM_SCANCODES; key++) {
        const char *name = SDL_GetScancodeName((SDL_Scancode)key);
        ck_assert_int_eq(key_from_name(name), SDL_GetScancodeFromName(name));
    }
}

TEST(a_key_can_be_written_by_name_or_number_in_any_case) {
    ck_assert_int_eq(key_from_name("henkan"), SDL_SCANCODE_INTERNATIONAL4);
    ck_assert_int_eq(key_from_name("iso"), SDL_SCANCODE_NONUSBACKSLASH);
    ck_assert_int_eq(key_from_name("KEY 26"), SDL_SCANCODE_W);
    static const char *const WRONG[] = {"Key 0", "Key 512", "Key -4", "Key 26x", "Key "};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        ck_assert_int_eq(key_from_name(WRONG[i]), SDL_SCANCODE_UNKNOWN);
}

TEST(a_cap_shows_what_is_printed_on_the_key) {
    static const struct {
        SDL_Scancode key;
        SDL_Keycode typed;
        const char *cap;
    } CASES[] = {
        {SDL_SCANCODE_W, 'z', "Z"},
        {SDL_SCANCODE_SEMICOLON, U'ö', "Ö"},
        {SDL_SCANCODE_I, U'ı', "ı"},
        {SDL_SCANCODE_H, U'р', "H"},
        {SDL_SCANCODE_MINUS, U'ß', "ß"},
        {SDL_SCANCODE_A, U'ש', "A"},
        {SDL_SCANCODE_SPACE, ' ', "Space"},
        {SDL_SCANCODE_CAPSLOCK, SDLK_LCTRL, "Left Ctrl"},
        {SDL_SCANCODE_LEFTBRACKET, SDLK_SCANCODE_MASK, "["}, // a dead key on X11
        {SDL_SCANCODE_NONUSBACKSLASH, '<', "<"},
        {SDL_SCANCODE_NONUSBACKSLASH, 0, "<>"},
        {SDL_SCANCODE_INTERNATIONAL1, '\\', "ろ"},
        {SDL_SCANCODE_INTERNATIONAL1, '/', "/"},
        {SDL_SCANCODE_INTERNATIONAL3, '\\', "¥"},
        {SDL_SCANCODE_INTERNATIONAL4, 0, "変換"},
        {SDL_SCANCODE_INTERNATIONAL9, 0, "Key 143"},
    };
    ck_assert_str_eq(key_cap(SDL_SCANCODE_Q, ';').text, "Q"); // Greek; so far no key has an A
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO), 0);
    for (int i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_str_eq(key_cap(CASES[i].key, CASES[i].typed).text, CASES[i].cap);
    SDL_Quit();
}

static SDL_Keycode shortcut(SDL_Scancode key, SDL_Keycode typed) {
    return key_for_shortcut((SDL_Keysym){.scancode = key, .sym = typed});
}

TEST(shortcuts_follow_latin_letters_and_otherwise_the_place_in_qwerty) {
    ck_assert_int_eq(shortcut(SDL_SCANCODE_Q, ';'), 'q'); // Greek; so far no key has a Q
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO), 0);
    ck_assert_int_eq(shortcut(SDL_SCANCODE_V, U'м'), 'v');
    ck_assert_int_eq(shortcut(SDL_SCANCODE_Z, U'ζ'), 'z');
    ck_assert_int_eq(shortcut(SDL_SCANCODE_W, 'z'), 'z');      // AZERTY
    ck_assert_int_eq(shortcut(SDL_SCANCODE_PERIOD, 'v'), 'v'); // Dvorak
    ck_assert_int_eq(shortcut(SDL_SCANCODE_Z, ';'), ';');
    ck_assert_int_eq(shortcut(SDL_SCANCODE_X, U'ö'), U'ö'); // Turkish F, which has an X
    SDL_Quit();
}
