// The levels in levels/examples, in the docs and in tests/frozen.
#include "base/os/file.h"
#include "checked.h"

static Text read_file(const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    ck_assert_msg(file_read(path, LEVEL_MAX_BYTES, &bytes, &diagnostics), "%s", path);
    return bytes;
}

TEST(the_examples_pass) {
    PathList paths = folder_list("levels/examples", ".lvl");
    ck_assert_int_ge(paths.count, 12);
    for (int i = 0; i < paths.count; i++) {
        Text text = read_file(paths.items[i]);
        assert_passes(text.data);
        text_free(&text);
    }
    path_list_free(&paths);
}

static int check_examples_in(const char *path) {
    Text page = read_file(path);
    int count = 0;
    for (const char *at = page.data; (at = strstr(at, "```lvl\n")); count++) {
        at += strlen("```lvl\n");
        ck_assert_str_eq(checked_bytes(at, (size_t)(strstr(at, "```") - at)).report, "");
    }
    text_free(&page);
    return count;
}

TEST(the_levels_in_the_docs_pass) {
    ck_assert_int_ge(check_examples_in("docs/levels.md"), 2);
    ck_assert_int_ge(check_examples_in("docs/tutorial.md"), 3);
    ck_assert_int_ge(check_examples_in("docs/generator.md"), 1);
}

TEST(the_reference_names_every_key_and_property) {
    Text page = read_file("docs/levels.md"), word = {0};
    const Schema *schema = test_schema();
    for (int i = 0; i < HEADER_KEY_COUNT + PROPERTY_COUNT; i++) {
        text_clear(&word);
        text_format(&word, "`%s`",
                    i < HEADER_KEY_COUNT ? schema->header[i].key
                                         : schema->properties[i - HEADER_KEY_COUNT].key);
        ck_assert_msg(strstr(page.data, word.data), "%s", word.data);
    }
    text_free(&page);
    text_free(&word);
}

TEST(format_1_reads_as_it_always_did) {
    Text text = read_file("tests/frozen/level-1-features.lvl");
    ck_assert_uint_eq(clean_hash(text.data), 0x99e5275011348fd7u);
    const Level *level = checked(text.data).level;
    ck_assert_str_eq(level->title, "Frozen \"One\" – 凍結");
    ck_assert_str_eq(level->briefing, "All of it // even this");
    ck_assert_str_eq(level_translate(level, "ja", "Go"), "行け");
    ck_assert_str_eq(level_translate(level, "fr", "Go"), "Go");
    ck_assert_int_eq(level->par, 4530);
    ck_assert_int_eq(level->triggers.items[2].delay, 1200);
    ck_assert_int_eq(level->triggers.items[2].every, 600);
    text_free(&text);
}
