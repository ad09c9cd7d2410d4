#include "platform/typing.h"
#include "support/test.h"

static Composition composition_of(char *text, int cursor, int selected) {
    Composition composition;
    const SDL_Event event = {
        .editExt = {
            .type = SDL_TEXTEDITING_EXT, .text = text, .start = cursor, .length = selected}};
    ck_assert(composition_read(&composition, &event));
    return composition;
}

TEST(a_composition_knows_its_clause_whatever_the_input_method_says) {
    char text[] = "今日はいい天気";
    static const int CASES[][4] = {{3, 2, 9, 15},    {0, 0, 0, 0},    {2, -1, 6, 6},
                                   {-1, -1, 21, 21}, {99, 1, 21, 21}, {5, 99, 15, 21}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Composition composition = composition_of(text, CASES[i][0], CASES[i][1]);
        ck_assert_str_eq(composition.text, text);
        ck_assert_uint_eq(composition.start, (size_t)CASES[i][2]);
        ck_assert_uint_eq(composition.end, (size_t)CASES[i][3]);
    }
}

TEST(a_very_long_composition_keeps_the_part_around_its_cursor) {
    enum { KANA = 1000 };
    for (int cursor = 0; cursor < KANA; cursor += 111) {
        Text text = {0};
        for (int i = 0; i < KANA; i++)
            text_add(&text, i == cursor ? "ん" : "あ");
        const Composition composition = composition_of(text.data, cursor, KANA);
        ck_assert(string_starts_with(composition.text + composition.start, "ん"));
        ck_assert_uint_eq(strlen(composition.text), 510);
        ck_assert_uint_eq(composition.end, 510);
        text_free(&text);
    }
}

TEST(the_input_methods_rectangle_is_in_window_points) {
    const SDL_Rect rect = typing_rect((Aabb){{801, 400}, {805, 441}}, vec2(2, 2));
    ck_assert(rect.x == 400 && rect.y == 200 && rect.w == 3 && rect.h == 21);
}
