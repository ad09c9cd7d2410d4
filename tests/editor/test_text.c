#include "base/math/rng.h"
#include "base/text/unicode.h"
#include "editor/text/buffer.h"
#include "editor/text/highlight.h"
#include "editor/text/layout.h"
#include "support/test.h"

static void type(TextBuffer *buffer, const char *letters) {
    for (; *letters; letters++)
        buffer_insert(buffer, (char[]){*letters, '\0'}, TEXT_CHANGE_TYPING);
}

static float cells(void *context, uint32_t character) {
    (void)context;
    return (float)char_width(character);
}

TEST(steps_keep_characters_and_their_marks_whole) {
    const char *text = "ae\xcc\x81弾\n";
    ck_assert_int_eq(step_next_character(text, 1), 4);
    ck_assert_int_eq(step_next_character(text, 4), 7);
    ck_assert_int_eq(step_next_character(text, 8), 8);
    ck_assert_int_eq(step_previous_character(text, 7), 4);
    ck_assert_int_eq(step_previous_character(text, 4), 1);
    ck_assert_int_eq(step_previous_character(text, 0), 0);
    ck_assert_int_eq(offset_of_place("a\n弾丸x\nb", 2, 3), 8);
    ck_assert_int_eq(offset_of_place("a\nbc\nd", 2, 40), 4);
}

TEST(words_end_at_signs_line_ends_and_changes_of_script) {
    const char *text = "big_gun count=0.25  \nx";
    const size_t forward[] = {7, 13, 14, 18, 20, 21, 22, 22}, back[] = {21, 20, 14, 13, 8, 0, 0};
    size_t at = 0;
    for (int i = 0; i < 8; i++)
        ck_assert_int_eq(at = step_next_word(text, at), forward[i]);
    for (int i = 0; i < 7; i++)
        ck_assert_int_eq(at = step_previous_word(text, at), back[i]);
    ck_assert_int_eq(step_next_word("弾丸をドローン", 0), 6);
    ck_assert(span_of_word(text, 13).start == 8 && span_of_word(text, 13).end == 13);
}

TEST(typing_is_undone_word_by_word_with_its_caret) {
    TextBuffer buffer = buffer_create("[]", 100);
    buffer_move(&buffer, 1, false);
    type(&buffer, "enemy wasp");
    ck_assert_str_eq(buffer.text.data, "[enemy wasp]");
    ck_assert(buffer_undo(&buffer));
    ck_assert_str_eq(buffer.text.data, "[enemy]");
    ck_assert_int_eq(buffer.cursor.caret, 6);
    ck_assert(buffer_undo(&buffer) && !buffer_undo(&buffer) && buffer_redo(&buffer));
    buffer_select(&buffer, (TextSpan){1, 6});
    type(&buffer, "x");
    ck_assert_str_eq(buffer.text.data, "[x]");
    ck_assert(!buffer_redo(&buffer) && buffer_undo(&buffer));
    ck_assert(buffer.cursor.anchor == 1 && buffer.cursor.caret == 6);
    buffer_free(&buffer);
}

TEST(a_paste_is_cleaned_and_is_taken_whole_or_not_at_all) {
    TextBuffer buffer = buffer_create("", 12);
    ck_assert(buffer_insert(&buffer, "a\r\nb\rc\x1b\t\xff", TEXT_CHANGE_SINGLE));
    ck_assert_str_eq(buffer.text.data, "a\nb\nc\t\xef\xbf\xbd");
    ck_assert(!buffer_insert(&buffer, "1234", TEXT_CHANGE_SINGLE));
    buffer_select(&buffer, (TextSpan){0, buffer.text.length});
    ck_assert(!buffer_insert(&buffer, "1234567890123456", TEXT_CHANGE_SINGLE));
    ck_assert_int_eq(buffer.text.length, 9);
    buffer_free(&buffer);
}

TEST(the_caret_stays_with_its_text_when_all_is_replaced) {
    TextBuffer buffer = buffer_create("a = 1\nb = 2\n", 100);
    buffer_move(&buffer, 7, false);
    ck_assert(buffer_set(&buffer, "// new\na = 1\nb = 2\n"));
    ck_assert_str_eq(buffer.text.data + buffer.cursor.caret, " = 2\n");
    ck_assert(buffer_set(&buffer, "// new\na = 1\nb = 2\nc = 3\n"));
    ck_assert_str_eq(buffer.text.data + buffer.cursor.caret, " = 2\nc = 3\n");
    buffer_free(&buffer);
}

TEST(a_number_is_nudged_by_its_last_digit) {
    const struct {
        const char *before;
        int steps;
        const char *after;
    } cases[] = {{"wait 0.29", 1, "wait 0.30"}, {"turn=0.1", -2, "turn=-0.1"}, {"a=-1", 1, "a=0"},
                 {"5/6/99", 10, "5/6/109"},     {"wave2", 1, "wave2"},         {"", 1, ""}};
    for (int i = 0; i < 6; i++) {
        TextBuffer buffer = buffer_create(cases[i].before, 100);
        buffer_move(&buffer, buffer.text.length, false);
        buffer_nudge_number(&buffer, cases[i].steps);
        ck_assert_str_eq(buffer.text.data, cases[i].after);
        buffer_free(&buffer);
    }
}

TEST(lines_wrap_between_words_and_split_only_what_cannot_fit) {
    const char *text = "ring of petals\n\nabcdefghijkl\n弾丸の輪、弾丸\n";
    const char *rows[] = {"ring of ", "petals", "",   "abcdefgh", "ijkl",
                          "弾丸の",   "輪、弾", "丸", ""};
    TextLayout layout = {0};
    layout_wrap(&layout, text, (TextMetrics){cells, NULL, 8, 2});
    ck_assert_int_eq(layout.rows.count, 9);
    for (int i = 0; i < 9; i++) {
        const TextSpan span = layout.rows.items[i].span;
        ck_assert(span.end - span.start == strlen(rows[i]) &&
                  strncmp(text + span.start, rows[i], strlen(rows[i])) == 0);
    }
    ck_assert_int_eq(layout.rows.items[4].line, 3);
    assert_near(layout_x_of(&layout, 1, 10), 4);
    ck_assert_int_eq(layout_offset_at(&layout, 1, 4.4f), 10);
    ck_assert_int_eq(layout_row_of(&layout, layout_offset_at(&layout, 0, 99)), 0);
    free(layout.rows.items);
}

TEST(headings_keys_numbers_and_comments_are_told_apart) {
    const char *text = "[attack a] // b\nsteps = ring n=0.5 // c\n# d";
    uint8_t highlights[64] = {0};
    char seen[64] = "";
    highlight_config(text, highlights);
    for (size_t i = 0; text[i]; i++)
        seen[i] = ".hkon_c"[highlights[i]];
    ck_assert_str_eq(seen, "hhhhhhhhhhccccc.kkkkk___...._o_nnnccccc.ccc");
}

static void edit_at_random(TextBuffer *buffer, const TextLayout *layout, Rng *rng) {
    static const char *const PIECES[] = {"a",         " ",        "\n",  "弾丸",
                                         "e\xcc\x81", "\xcc\x81", "0.5", "=\t"};
    const char *text = buffer->text.data;
    const size_t caret = buffer->cursor.caret;
    const int row = rng_int(rng, 0, layout->rows.count - 1);
    const size_t places[] = {step_next_character(text, caret), step_previous_character(text, caret),
                             step_next_word(text, caret), step_previous_word(text, caret),
                             layout_offset_at(layout, row, (float)rng_int(rng, 0, 8))};
    const size_t place = places[rng_int(rng, 0, 4)];
    const int choice = rng_int(rng, 0, 9);
    if (choice < 5)
        buffer_insert(buffer, PIECES[rng_int(rng, 0, 7)], TEXT_CHANGE_TYPING);
    else if (choice < 7)
        buffer_move(buffer, place, choice == 5);
    else if (choice == 7)
        buffer_erase(buffer, place);
    else if (choice == 8)
        buffer_nudge_number(buffer, -3);
    else
        (rng_int(rng, 0, 1) ? buffer_undo : buffer_redo)(buffer);
}

TEST(random_edits_keep_the_text_valid_and_can_all_be_undone) {
    Rng rng = rng_seeded(14);
    TextBuffer buffer = buffer_create("start\n", 200);
    TextLayout layout = {0};
    for (int i = 0; i < 3000; i++) {
        uint8_t highlights[201];
        highlight_config(buffer.text.data, highlights);
        layout_wrap(&layout, buffer.text.data, (TextMetrics){cells, NULL, 8, 2});
        edit_at_random(&buffer, &layout, &rng);
        ck_assert(buffer.text.length <= 200 && utf8_valid(buffer.text.data, buffer.text.length) &&
                  buffer.cursor.caret <= buffer.text.length &&
                  utf8_valid(buffer.text.data, buffer.cursor.caret) &&
                  utf8_valid(buffer.text.data, buffer.cursor.anchor));
    }
    while (buffer_undo(&buffer)) {
    }
    ck_assert_str_eq(buffer.text.data, "start\n");
    free(layout.rows.items);
    buffer_free(&buffer);
}
