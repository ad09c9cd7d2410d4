#include "base/text/source.h"
#include "base/text/unicode.h"
#include "support/test.h"

TEST(typed_forms_fold_to_ascii_and_other_characters_stay) {
    const uint32_t folds[][2] = {{0xFF21, 'A'}, {0xFF5E, '~'},           {0x3000, ' '},
                                 {0x00A0, ' '}, {0x2009, ' '},           {0x2212, '-'},
                                 {0x300C, '['}, {0xFEFF, CHAR_INVISIBLE}};
    for (int i = 0; i < COUNT_OF(folds); i++)
        ck_assert_uint_eq(char_fold(folds[i][0]), folds[i][1]);
    // Unicode's compatibility forms would change most of these, and with them names in old files.
    const uint32_t kept[] = {0x00B2, 0x00E9, 0x1680, 0x2026, 0x2460,
                             0xFB01, 0xFF5F, 0xFF71, 0xFFE5};
    for (int i = 0; i < COUNT_OF(kept); i++)
        ck_assert_uint_eq(char_fold(kept[i]), kept[i]);
}

TEST(widths_are_those_of_a_terminal) {
    ck_assert_int_eq(char_width('a'), 1);
    ck_assert_int_eq(char_width(0x6E7E), 2); // a kanji
    ck_assert_int_eq(char_width(0x2B50), 2); // an emoji
    ck_assert_int_eq(char_width(0x0E31), 0); // a Thai vowel mark
    ck_assert_int_eq(char_width(0x00AD), 0); // a soft hyphen
    ck_assert_int_eq(char_width(0x1B), 1);   // printed as '?'
}

TEST(bytes_that_are_not_utf8_are_replaced_one_by_one) {
    Text text = {0};
    text_add_valid_utf8(&text, "a\xff湾\xE6\xB9");
    ck_assert_str_eq(text.data, "a\uFFFD湾\uFFFD\uFFFD");
    text_free(&text);
}

static void assert_reads_as(const char *bytes, size_t size, const char *expected) {
    SourceFile source;
    Diagnostics diagnostics = {0};
    ck_assert(source_decode(&source, "file", bytes, size, &diagnostics));
    ck_assert_str_eq(source_line(&source, 0), expected);
    source_free(&source);
    diagnostics_free(&diagnostics);
}

TEST(a_damaged_line_keeps_its_valid_characters) {
    assert_reads_as("\xFF\xFE\x00\xD8z\0\x3D\xD8\x00\xDE\x00\xD8", 12, "\uFFFDz😀\uFFFD");
    assert_reads_as("\0\0\xFE\xFF\0\x11\0\0\0\0\xD8\x3D\0\0\xDE\x00", 16, "\uFFFD😀");
    assert_reads_as("\xE9 \x81 ", 4, "é \xC2\x81 ");
}

TEST(text_is_written_in_an_encoding_whole_or_not_at_all) {
    Text bytes = {0};
    ck_assert(!source_encode(ENCODING_WINDOWS_1252, "a湾", &bytes));
    ck_assert(source_encode(ENCODING_UTF16_BE, "😀\xff", &bytes));
    ck_assert(source_encode(ENCODING_UTF32_LE, "z", &bytes));
    ck_assert_uint_eq(bytes.length, 10);
    ck_assert_mem_eq(bytes.data, "\xD8\x3D\xDE\x00\xFF\xFDz\0\0\0", 10);
    text_free(&bytes);
}
