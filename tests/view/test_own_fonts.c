// The browser and Windows builds have no fonts but Play and M PLUS.
#include <fontconfig/fontconfig.h>

#include "base/os/file.h"
#include "base/text/unicode.h"
#include "platform/key_names.h"
#include "support/folder.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/canvas/symbols.h"

static FcCharSet *characters_of(const char *family) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)family);
    FcObjectSet *wanted = FcObjectSetBuild(FC_CHARSET, NULL);
    FcFontSet *fonts = FcFontList(NULL, pattern, wanted);
    ck_assert_msg(fonts->nfont > 0, "%s is not installed", family);
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(fonts->fonts[0], FC_CHARSET, 0, &characters);
    characters = FcCharSetCopy(characters);
    FcFontSetDestroy(fonts);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return characters;
}

typedef struct {
    FcCharSet *play, *japanese;
} OwnFonts;

static OwnFonts own_fonts_open(void) {
    return (OwnFonts){characters_of("Play"), characters_of("M PLUS 1")};
}

static void own_fonts_close(OwnFonts fonts) {
    FcCharSetDestroy(fonts.play);
    FcCharSetDestroy(fonts.japanese);
    FcFini();
}

static void assert_drawable(OwnFonts fonts, const char *text, const char *where) {
    for (uint32_t character; (character = utf8_next(&text));)
        if (character > '~' && !symbol_exists(character) &&
            !FcCharSetHasChar(fonts.play, character) &&
            !FcCharSetHasChar(fonts.japanese, character))
            ck_abort_msg("%s has U+%04X, which no font has: see symbols.c", where, character);
}

// Returns how many files it read.
static int assert_folder_drawable(OwnFonts fonts, const char *folder) {
    static const char *const SUFFIXES[] = {".c", ".h", ".lang", ".def", ".lvl", ".tmx"};
    PathList paths = folder_list(folder, "");
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *suffix = strrchr(path_name(path), '.');
        if (!suffix)
            count += assert_folder_drawable(fonts, path);
        // text.c lists the punctuation at which lines break, and does not draw it.
        if (!suffix || string_find(suffix, SUFFIXES, COUNT_OF(SUFFIXES)) < 0 ||
            strcmp(path, "game/view/canvas/text.c") == 0)
            continue;
        Text text = test_folder_read(&(TestPath){"."}, path);
        assert_drawable(fonts, text_string(&text), path);
        text_free(&text);
        count++;
    }
    path_list_free(&paths);
    return count;
}

TEST(all_of_the_games_text_can_be_drawn_with_its_own_fonts) {
    const OwnFonts fonts = own_fonts_open();
    ck_assert_int_gt(assert_folder_drawable(fonts, "game"), 500);
    ck_assert_int_gt(assert_folder_drawable(fonts, "assets"), 40);
    ck_assert_int_gt(assert_folder_drawable(fonts, "levels"), 100);
    own_fonts_close(fonts);
}

static void assert_cap_readable(OwnFonts fonts, int key, SDL_Keycode typed) {
    const Label cap = key_cap((SDL_Scancode)key, typed);
    if ((unsigned char)cap.text[0] <= ' ')
        ck_abort_msg("key %d is blank when it types %d", key, typed);
    assert_drawable(fonts, cap.text, "a key's cap");
}

TEST(every_key_has_a_readable_cap_in_every_layout) {
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO), 0);
    const OwnFonts fonts = own_fonts_open();
    for (int key = 1; key < SDL_NUM_SCANCODES; key++) {
        assert_cap_readable(fonts, key, 0);
        assert_cap_readable(fonts, key, SDL_SCANCODE_TO_KEYCODE(key));
    }
    for (SDL_Keycode typed = 0; typed < 0x3200; typed++)
        assert_cap_readable(fonts, SDL_SCANCODE_W, typed);
    own_fonts_close(fonts);
    SDL_Quit();
}

// How much more ink the right has than the left, and the bottom than the top.
static Vec2 weight_of(TestCanvas *test_canvas, const char *symbol) {
    test_canvas_begin(test_canvas, vec2(0, 0));
    draw_text(test_canvas->canvas, symbol, vec2(32, 32),
              (TextStyle){.size = 40, .color = RGB(0xffffffu), .align = ALIGN_CENTER});
    const Aabb ink = test_canvas_ink_bounds(test_canvas);
    ck_assert_float_eq_tol((ink.min.x + ink.max.x) / 2, 32, 2);
    ck_assert_float_eq_tol((ink.min.y + ink.max.y) / 2, 32, 2);
    return vec2((float)(test_canvas_ink(test_canvas, (Aabb){{38, 0}, {64, 64}}) -
                        test_canvas_ink(test_canvas, (Aabb){{0, 0}, {26, 64}})),
                (float)(test_canvas_ink(test_canvas, (Aabb){{0, 38}, {64, 64}}) -
                        test_canvas_ink(test_canvas, (Aabb){{0, 0}, {64, 26}})));
}

TEST(the_arrows_stand_in_the_middle_of_a_cap_and_point_their_way) {
    TestCanvas test_canvas = test_canvas_open(64, 64);
    ck_assert_float_lt(weight_of(&test_canvas, "←").x, -20);
    ck_assert_float_gt(weight_of(&test_canvas, "→").x, 20);
    ck_assert_float_lt(weight_of(&test_canvas, "↑").y, -20);
    ck_assert_float_gt(weight_of(&test_canvas, "↓").y, 20);
    test_canvas_close(&test_canvas);
}
