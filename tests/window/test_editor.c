// The editor under a real mouse. Places are on the 1280 x 720 page, which the window shows at half
// its size.
#include <signal.h>

#include "level/format/schema.h"
#include "window/display.h"

enum { PALETTE_COLUMNS = 5, PALETTE_PITCH = 41, PALETTE_HEADING = 20 };
enum { MAP_KINDS = 9, PLAIN_OBSTACLES = 14, PICKUP_KINDS = 5 }; // on the first three shelves

static const Vec2 NEXT_WAVE = {1257, 279}, SAVE = {1012, 24};

static void point_at(Vec2 on_page, const char *action) {
    char x[16], y[16];
    snprintf(x, sizeof x, "%d", round_int(on_page.x / 2));
    snprintf(y, sizeof y, "%d", round_int(on_page.y / 2));
    XDOTOOL("mousemove", x, y, action, "1");
}

// A tile of the template level, which is fitted between the panels.
static Vec2 tile(int x, int y) {
    return vec2(598 + ((float)x - 11.5f) * TILE * 0.955f, 384 + ((float)y - 7) * TILE * 0.955f);
}

static void drag(Vec2 from, Vec2 to) {
    point_at(from, "mousedown");
    point_at(to, "mouseup");
}

static int shelf_height(int kinds) {
    return PALETTE_HEADING + (kinds + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS * PALETTE_PITCH;
}

static void take(const Schema *schema, const char *name) {
    const Kind *kind = schema_find_kind(schema, name);
    int index = kind->kind;
    for (int i = 0; kind->class == OBJECT_ENEMY && i < kind->kind; i++)
        index -= schema->defs->enemies[i].boss;
    const int top = 95 + shelf_height(MAP_KINDS) +
                    (kind->class != OBJECT_OBSTACLE ? shelf_height(PLAIN_OBSTACLES) : 0) +
                    (kind->class == OBJECT_ENEMY ? shelf_height(PICKUP_KINDS) : 0);
    const int column = index % PALETTE_COLUMNS, row = index / PALETTE_COLUMNS;
    point_at(vec2(27 + 40 * (float)column, (float)top + PALETTE_PITCH * (float)row), "click");
}

static void save_until_file_has(const TestDisplay *display, const char *part) {
    for (int i = 0; i < MAX_POLLS; i++) {
        if (i % 20 == 0)
            point_at(SAVE, "click");
        SDL_Delay(POLL_MILLISECONDS);
        if (!test_folder_has(&display->home.folder, "my bay.lvl"))
            continue;
        Text bytes = test_folder_read(&display->home.folder, "my bay.lvl");
        const bool has = strstr(bytes.data, part) != NULL;
        text_free(&bytes);
        if (has)
            return;
    }
    ck_abort_msg("the saved level never held %s", part);
}

TEST(a_level_built_with_the_mouse_is_saved_and_the_bot_wins_it) {
    TestDisplay display = test_display_open();
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Schema *schema = schema_create(defs);
    const TestPath path = test_folder_path(&display.home.folder, "my bay.lvl");
    test_folder_write(&display.home.folder, "pushout/settings.txt", "effects = low\n");
    start_game(&display, "edit", path.text);
    save_until_file_has(&display, "[map]");

    drag(tile(7, 1), tile(7, 13));
    drag(tile(17, 1), tile(17, 13));
    take(schema, "door");
    drag(tile(7, 6), tile(7, 8));
    take(schema, "gate");
    drag(tile(17, 6), tile(17, 8));
    take(schema, "key");
    point_at(tile(2, 2), "click");
    take(schema, "chaser");
    point_at(NEXT_WAVE, "click");
    drag(tile(12, 2), tile(13, 2));
    XDOTOOL("key", "7");
    drag(tile(12, 2), tile(17, 7));
    save_until_file_has(&display, "on dead wave1: open gate1");
    kill(display.game, SIGTERM); // as closing the window does
    ck_assert_int_eq(child_wait(display.game), 0);

    const Finished checked = child_run(WORDS(child_game(), "check", path.text, "--json"));
    assert_contains(checked.output, "\"chaser\":2,\"door\":1,\"gate\":1,\"key\":1");
    assert_contains(checked.output, "\"diagnostics\":[]");
    const Finished played = child_run(WORDS(child_game(), "bot", path.text, "--json"));
    assert_contains(played.output, "\"result\":\"won\"");
    assert_contains(played.output, "\"kills\":2,");
    free(schema);
    defs_free(defs);
    test_display_close(&display);
}
