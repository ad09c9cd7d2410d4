#include "base/config.h"
#include "support/test.h"

static Config parse(const char *text, Diagnostics *diagnostics) {
    Config config;
    config_parse(&config, "a.txt", text, strlen(text), diagnostics);
    return config;
}

TEST(a_config_forgives_how_it_was_typed) {
    Diagnostics diagnostics = {0};
    Config config =
        parse("\xEF\xBB\xBF; note\r\n［Enemy　chaser］\r ＨＰ：　１２ // why\nsay = \"！ // ー\"",
              &diagnostics);
    ck_assert_int_eq(diagnostics.list.count, 0);
    const ConfigSection *section = &config.sections.items[1];
    ck_assert_str_eq(section->type, "enemy");
    ck_assert_str_eq(section->name, "chaser");
    ck_assert_str_eq(config_find(section, "hp")->value, "12");
    ck_assert_int_eq(config_find(section, "hp")->value_place.column, 6);
    ck_assert_str_eq(config_find(section, "say")->text, "！ // ー");
    config_free(&config);
}

TEST(a_config_reports_each_bad_line_and_keeps_the_good) {
    Diagnostics diagnostics = {0};
    Config config = parse("a = 1\na = 2\nwords\nb = 0,5\nc = 2000000001\n", &diagnostics);
    const ConfigSection *top = &config.sections.items[0];
    float number = 7;
    int whole = 0;
    ck_assert_str_eq(config_find(top, "a")->value, "1");
    ck_assert(!config_number(config_find(top, "b"), 0, 1, &number, &diagnostics));
    ck_assert_float_eq(number, 7);
    ck_assert(config_int(config_find(top, "c"), 0, 2147483647, &whole, &diagnostics));
    ck_assert_int_eq(whole, 2000000001);
    ck_assert_int_eq(diagnostics.errors, 3);
    assert_contains(diagnostics.list.items[0].message, "line 1");
    assert_contains(diagnostics.list.items[2].message, "decimal comma");
    config_free(&config);
    diagnostics_free(&diagnostics);
}
