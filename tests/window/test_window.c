// The real program in a real window, on an X server of the test's own. It waits for outcomes and
// never for a length of time, so a loaded machine only makes it slower.
#include <SDL_image.h>

#include "replay/replay.h"
#include "window/display.h"

// Defined only under the sanitizers.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __lsan_disable(void) __attribute__((weak));
void __lsan_enable(void) __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// The exit opens once the turret is dead, and the ship starts out of line with both.
static const char RANGE[] = "title = Range\ngoal = clear\n[map]\n"
                            "##################\n"
                            "#X.............t##\n"
                            "#.################\n"
                            "#.################\n"
                            "#P################\n"
                            "##################\n";

static char *await_file(const TestDisplay *display, const char *folder, const char *suffix) {
    for (int i = 0; i < MAX_POLLS; i++) {
        PathList paths = folder_list(test_folder_path(&display->home.folder, folder).text, suffix);
        char *found = paths.count > 0 ? string_copy(paths.items[0]) : NULL;
        path_list_free(&paths);
        if (found)
            return found;
        SDL_Delay(POLL_MILLISECONDS);
    }
    ck_abort_msg("no %s file came to %s", suffix, folder);
    abort();
}

// The game takes the screenshot after it has handled all earlier keys.
static SDL_Surface *screenshot(const TestDisplay *display) {
    XDOTOOL("key", "F12");
    char *path = await_file(display, "pushout/screenshots", ".png");
    SDL_Surface *read = IMG_Load(path);
    ck_assert_ptr_nonnull(read);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_RGB24, 0);
    ck_assert(picture->w == 640 && picture->h == 360);
    SDL_FreeSurface(read);
    remove(path);
    free(path);
    return picture;
}

// Counts the amber pixels in the strip where the inspector lists its keys.
static int count_lit_keys(const TestDisplay *display) {
    SDL_Surface *picture = screenshot(display);
    int count = 0;
    for (int y = 325; y < 360; y++)
        for (int x = 160; x < 480; x++) {
            const uint8_t *pixel = (const uint8_t *)picture->pixels + y * picture->pitch + 3 * x;
            count += pixel[0] > 240 && abs(pixel[1] - 194) < 15 && abs(pixel[2] - 71) < 20;
        }
    SDL_FreeSurface(picture);
    return count;
}

TEST(a_person_starts_a_level_moves_fires_looks_at_hitboxes_and_quits) {
    TestDisplay display = test_display_open();
    test_folder_write(&display.home.folder, "levels/campaign/01.lvl", RANGE);
    test_folder_write(&display.home.folder, "pushout/settings.txt",
                      "effects = low\ninvulnerable = yes\n");
    start_game(&display, NULL, NULL);
    press_keys(WORDS("Return"));
    ck_assert_int_eq(count_lit_keys(&display), 0);
    XDOTOOL("key", "F1");
    for (int i = 0; count_lit_keys(&display) <= 20; i++) // the level fades in
        ck_assert_int_lt(i, MAX_POLLS);
    XDOTOOL("key", "F1");
    ck_assert_int_eq(count_lit_keys(&display), 0);

    XDOTOOL("mousemove", "5", "5", "click", "1", "keydown", "w", "keydown", "Right");
    char *path = await_file(&display, "pushout/replays/recent", REPLAY_SUFFIX);
    XDOTOOL("keyup", "w", "keyup", "Right");
    for (int i = 0; i < 8; i++) { // the results ignore presses at first
        SDL_Delay(POLL_MILLISECONDS);
        SDL_FreeSurface(screenshot(&display));
    }
    press_keys(WORDS("Escape", "Return", "Escape", "Return"));
    ck_assert_int_eq(child_wait(display.game), 0);

    const Finished verified = child_run(WORDS(child_game(), "replay", path, "--verify", "--json"));
    ck_assert_int_eq(verified.status, 0);
    assert_contains(verified.output, "\"result\":\"won\"");
    assert_contains(verified.output, "\"kills\":1,");
    free(path);
    test_display_close(&display);
}

TEST(on_an_azerty_keyboard_the_keys_are_labelled_as_they_are_printed) {
    TestDisplay display = test_display_open();
    ck_assert_int_eq(child_run(WORDS("setxkbmap", "fr")).status, 0);
    if (__lsan_disable)
        __lsan_disable(); // Xlib keeps memory to the end
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO), 0);
    if (__lsan_enable)
        __lsan_enable();
    const Settings settings = settings_default();
    Input input = {0};
    input_configure(&input, &settings);
    ck_assert_str_eq(input_label(&input, DEVICE_KEYBOARD, CONTROL_MOVE_UP).text, "ZQSD");
    ck_assert_str_eq(input_label(&input, DEVICE_KEYBOARD, CONTROL_SWAP).text, "A");
    SDL_Quit();
    test_display_close(&display);
}
