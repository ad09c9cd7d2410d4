#include "base/config.h"
#include "base/os/file.h"
#include "level/level.h"
#include "modes/run.h"
#include "profile/language.h"
#include "profile/settings.h"
#include "profile/store.h"
#include "support/folder.h"
#include "support/test.h"

static Language *load(const char *assets, const char *code) {
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path(assets, NULL), code, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(language);
    diagnostics_free(&diagnostics);
    return language;
}

static bool has(const Language *language, const char *key) {
    return tr(language, key) != key;
}

static Config load_lang_file(const char *code, const char *name) {
    char path[256];
    snprintf(path, sizeof path, "assets/lang/%s/%s", code, name);
    Diagnostics diagnostics = {0};
    Config config = {0};
    ck_assert_msg(config_load(&config, path, &diagnostics), "%s is missing or broken", path);
    diagnostics_free(&diagnostics);
    return config;
}

static const ConfigEntry *find_entry(const Config *config, const char *section, const char *key) {
    for (int i = 0; i < config->sections.count; i++)
        if (strcmp(config->sections.items[i].type, section) == 0)
            return config_find(&config->sections.items[i], key);
    return NULL;
}

static void assert_covered(const ConfigSection *section, const Config *translation,
                           const char *code) {
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        const ConfigEntry *other = find_entry(translation, section->type, entry->key);
        ck_assert_msg(other && other->text[0] != '\0', "%s lacks %s", code, entry->key);
        for (char slot[] = "{1}"; slot[1] <= '9'; slot[1]++)
            ck_assert_msg(!strstr(entry->text, slot) || strstr(other->text, slot),
                          "%s lacks %s in %s", code, slot, entry->key);
    }
}

static void assert_covers(const char *from, const char *to) {
    char *folder = path_join("assets/lang", from);
    PathList paths = folder_list(folder, ".lang");
    ck_assert_int_gt(paths.count, 0);
    for (int i = 0; i < paths.count; i++) {
        Config one = load_lang_file(from, path_name(paths.items[i]));
        Config other = load_lang_file(to, path_name(paths.items[i]));
        for (int s = 0; s < one.sections.count; s++)
            assert_covered(&one.sections.items[s], &other, to);
        config_free(&one);
        config_free(&other);
    }
    path_list_free(&paths);
    free(folder);
}

TEST(english_and_japanese_have_the_same_keys_and_slots) {
    assert_covers("en", "ja");
    assert_covers("ja", "en");
}

// Any string such as "hud.wave" in the code is taken for a key, unless it is the name of a file.
static bool looks_like_a_key(const char *text) {
    static const char *const ENDINGS[] = {".h",     ".lvl",   ".tmx", ".tsx", ".txt", ".png",
                                          ".svg",   ".def",   ".ogg", ".wav", ".rig", ".bak",
                                          ".theme", ".index", ".tmj", ".tsj", ".tj",  ".json"};
    const size_t length = strlen(text);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (path_has_suffix(text, ENDINGS[i]))
            return false;
    return text[0] >= 'a' && text[0] <= 'z' && strchr(text, '.') && text[length - 1] != '.' &&
           strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_.") == length;
}

static int check_source(const Language *language, const char *path) {
    Text source = test_folder_read(&(TestPath){"."}, path);
    int keys = 0;
    char *lines = NULL;
    for (char *line = strtok_r(source.data, "\n", &lines); line;
         line = strtok_r(NULL, "\n", &lines))
        for (char *open = strchr(line, '"'), *close; open && (close = strchr(open + 1, '"'));
             open = strchr(close + 1, '"')) {
            *close = '\0';
            const char *comment = strstr(line, "//");
            const char *named = strstr(line, "tr_name("); // these take only the start of a key
            if (!named)
                named = strstr(line, "count_named(");
            if (!looks_like_a_key(open + 1) || (comment && comment < open) ||
                (named && named < open))
                continue;
            ck_assert_msg(has(language, open + 1), "%s uses %s, which has no text", path, open + 1);
            keys++;
        }
    text_free(&source);
    return keys;
}

static int check_folder(const Language *language, const char *folder) {
    PathList paths = folder_list(folder, "");
    int keys = 0;
    for (int i = 0; i < paths.count; i++)
        keys += path_has_suffix(paths.items[i], ".c") ? check_source(language, paths.items[i])
                                                      : check_folder(language, paths.items[i]);
    path_list_free(&paths);
    return keys;
}

TEST(every_key_in_the_code_has_a_text) {
    Language *language = load("assets", "en");
    ck_assert_int_gt(check_folder(language, "game/app") + check_folder(language, "game/view"), 200);
    language_free(language);
}

static void assert_named(const Language *language, const char *prefix, const char *const *names,
                         int count, const char *suffix) {
    for (int i = 0; i < count; i++) {
        char key[128];
        snprintf(key, sizeof key, "%s.%s%s", prefix, names[i], suffix);
        ck_assert_msg(has(language, key), "%s has no text", key);
    }
}

TEST(every_kind_has_a_name) {
    Diagnostics diagnostics = {0};
    Language *language = load("assets", "en");
    Defs *defs = defs_load("assets/defs", &diagnostics);
    for (int i = 0; i < defs->enemy_count; i++)
        assert_named(language, "enemy", &(const char *){defs->enemies[i].name}, 1, "");
    for (int i = 0; i < defs->weapon_count; i++)
        assert_named(language, "weapon", &(const char *){defs->weapons[i].name}, 1, "");
    for (int about = 0; about < 2; about++) {
        const char *suffix = about ? ".about" : "";
        for (int i = 0; i < defs->theme_count; i++)
            assert_named(language, "theme", &(const char *){defs->themes[i].name}, 1, suffix);
        for (int i = 0; i < defs->upgrade_count; i++)
            assert_named(language, "upgrade", &(const char *){defs->upgrades[i].name}, 1, suffix);
        for (int i = 0; i < defs->ship_count; i++)
            assert_named(language, "ship", &(const char *){defs->ships[i].name}, 1, suffix);
        assert_named(language, "difficulty", DIFFICULTY_NAMES, DIFFICULTY_COUNT, suffix);
    }
    assert_named(language, "trick.shove", TRICK_NAMES, TRICK_COUNT, "");
    assert_named(language, "trick.rush", TRICK_NAMES, TRICK_COUNT, "");
    assert_named(language, "control", CONTROL_NAMES, CONTROL_COUNT, "");
    assert_named(language, "notice", NOTICE_NAMES, NOTICE_TYPE_COUNT, "");
    assert_named(language, "mode", MODE_NAMES, MODE_COUNT, "");
    defs_free(defs);
    language_free(language);
    diagnostics_free(&diagnostics);
}

TEST(english_fills_a_gap_and_values_stay_plain_text) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "lang/en/a.lang", "a.both = both\na.only = {2}\\n{1} {3}\n");
    test_folder_write(&folder, "lang/xx/a.lang", "a.both = ambos\n");
    Language *language = load(folder.text, "xx");
    ck_assert_str_eq(tr(language, "a.both"), "ambos");
    ck_assert_str_eq(TR_WITH(language, "a.only", "%s{2}", "{1}").text, "{1}\n%s{2} {3}");
    ck_assert_str_eq(tr_name(language, "weapon", "homemade"), "Homemade");
    Diagnostics diagnostics = {0};
    ck_assert(!language_switch(language, search_path(folder.text, NULL), "zz", &diagnostics));
    ck_assert_str_eq(language_code(language), "xx");
    assert_contains(diagnostics.list.items[0].path, "lang/zz");
    diagnostics_free(&diagnostics);
    language_free(language);
    test_folder_remove(&folder);
}

TEST(numbers_and_times_read_well) {
    ck_assert_str_eq(phrase_number(999).text, "999");
    ck_assert_str_eq(phrase_number(-123456).text, "-123,456");
    ck_assert_str_eq(phrase_number(1234567).text, "1,234,567");
    ck_assert_str_eq(phrase_time(65 * TICKS_PER_SECOND + 59).text, "1:05");
}
