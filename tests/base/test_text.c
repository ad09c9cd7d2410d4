#include "base/math/rng.h"
#include "base/text/unicode.h"
#include "support/test.h"

TEST(numbers_read_in_every_plain_spelling) {
    const struct {
        const char *text;
        float value;
    } cases[] = {{"3", 3},   {"-0.25", -0.25f}, {".5", 0.5f}, {"+2.", 2},
                 {"007", 7}, {"1e2", 100},      {"0.1", 0.1f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        float value = NAN;
        ck_assert(number_parse(cases[i].text, &value));
        ck_assert_float_eq(value, cases[i].value);
    }
}

TEST(anything_but_a_finite_decimal_is_refused) {
    const char *cases[] = {"", ".", "-", "1,5", "1.2.3", "nan", "inf", "1e99", "1e", "0x10", "3 "};
    float value = 0;
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(!number_parse(cases[i], &value), "%s", cases[i]);
}

TEST(every_float_is_written_so_that_it_reads_back) {
    Rng rng = rng_seeded(1);
    Text text = {0};
    for (int i = 0; i < 3000; i++) {
        const uint32_t bits = rng_next(&rng);
        float value = 0, read = 0;
        memcpy(&value, &bits, sizeof value);
        text_clear(&text);
        text_add_number(&text, value);
        ck_assert(number_parse(text.data, &read));
        ck_assert_float_eq(read, isfinite(value) ? value : 0);
    }
    text_clear(&text);
    text_add_number(&text, 0.1f);
    ck_assert_str_eq(text.data, "0.1");
    text_free(&text);
}

TEST(a_cut_string_keeps_whole_characters) {
    char buffer[6];
    ck_assert(!string_set(buffer, sizeof buffer, "搬入"));
    ck_assert_str_eq(buffer, "搬");
    ck_assert(string_set(buffer, sizeof buffer, "12345"));
}

TEST(typos_get_a_suggestion_and_unrelated_words_do_not) {
    const char *names[] = {"chaser", "charger", "turret"};
    ck_assert_str_eq(string_suggest("turet", names, 3), "turret");
    ck_assert_str_eq(string_suggest("CHASRE", names, 3), "chaser");
    ck_assert_ptr_null(string_suggest("banana", names, 3));
}

TEST(overlong_and_surrogate_sequences_are_not_utf8) {
    ck_assert(utf8_valid("é湾😀", 9));
    ck_assert(!utf8_valid("\xC0\xAF", 2));
    ck_assert(!utf8_valid("\xED\xA0\x80", 3));
    ck_assert(!utf8_valid("湾", 2));
}
