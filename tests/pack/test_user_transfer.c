#include "base/os/keep_beside.h"
#include "base/text/source.h"
#include "editor/saving.h"
#include "pack/raw_zip.h"
#include "profile/transfer/user_export.h"
#include "profile/transfer/user_import.h"
#include "support/messages.h"
#include "support/shipped_defs.h"
#include "support/story_pack.h"
#include "support/test.h"

typedef struct {
    TestPath folder; // holds mine/, theirs/ and export.zip
    TestPath mine, theirs;
    Profile *profile; // of mine/, from the first import
    Defs *defs;
    Pack *shipped;
    Imported imported;
    Diagnostics diagnostics;
} Users;

static Users users_start(void) {
    Users users = {.folder = test_folder_make(), .defs = shipped_defs_load()};
    users.mine = test_folder_path(&users.folder, "mine");
    users.theirs = test_folder_path(&users.folder, "theirs");
    users.shipped = pack_open_shipped("assets", "levels", &users.diagnostics);
    test_folder_write(&users.theirs, "settings.txt", "format = 1\n");
    return users;
}

static void users_end(Users *users) {
    ck_assert_str_eq(take_messages(&users->diagnostics), "");
    imported_free(&users->imported);
    profile_close(users->profile);
    pack_close(users->shipped);
    defs_free(users->defs);
    test_folder_remove(&users->folder);
}

static void copy_in(const TestPath *folder, const char *name, const char *source) {
    Diagnostics diagnostics = {0};
    Text bytes = test_folder_read(&(TestPath){"."}, source);
    ck_assert(file_write_with_folder(test_folder_path(folder, name).text, &bytes, &diagnostics));
    text_free(&bytes);
}

static void assert_holds(const TestPath *folder, const char *name, const char *text) {
    Text bytes = test_folder_read(folder, name);
    ck_assert_str_eq(text_string(&bytes), text);
    text_free(&bytes);
}

// Returns how many things were new, or -1 when it did not open.
static int import(Users *users, const char *name) {
    if (!users->profile)
        users->profile = profile_open(users->mine.text);
    imported_free(&users->imported);
    UserFiles files;
    const bool opened =
        user_files_open(&files, test_folder_path(&users->folder, name).text, &users->diagnostics);
    const ImportTarget into = {users->profile, users->mine.text, &users->shipped->campaign,
                               users->defs};
    if (opened)
        users->imported = user_import(into, &files, &users->diagnostics);
    user_files_close(&files);
    int count = opened ? 0 : -1;
    for (ImportedKind kind = 0; kind < IMPORTED_KIND_COUNT; kind++)
        count += users->imported.counts[kind];
    return count;
}

static void export_theirs(Users *users, size_t max_bytes) {
    Text zip = {0};
    const TestPath path = test_folder_path(&users->folder, "export.zip");
    ck_assert(user_export(users->theirs.text, max_bytes, &zip, &users->diagnostics));
    ck_assert(file_write(path.text, zip.data, zip.length, &users->diagnostics));
    ck_assert(user_files_are_at(path.text));
    text_free(&zip);
}

static int carry_over(Users *users) {
    export_theirs(users, USER_MAX_BYTES);
    return import(users, "export.zip");
}

TEST(an_export_brings_everything_to_a_fresh_profile_once) {
    Users users = users_start();
    copy_in(&users.theirs, "save.txt", "tests/frozen/save-3.txt");
    copy_in(&users.theirs, "saves/pack-yard.txt", "tests/frozen/save-1-pack.txt");
    copy_in(&users.theirs, "packs/yard.pushout", "tests/frozen/pack-1.pushout");
    copy_in(&users.theirs, "replays/recent/00000001.replay", "tests/frozen/replay-1.replay");
    story_pack_write(&users.theirs, "packs/deep");
    test_folder_write(&users.theirs, "settings.txt", "format = 1\nlanguage = ja\n");
    test_folder_write(&users.theirs, "levels/迷路.lvl", "maze");
    test_folder_write(&users.theirs, "stamps/one.lvl", "stamp");
    test_folder_write(&users.theirs, "links/1/cached.lvl", "link");
    test_folder_write(&users.theirs, "exports/pushout.zip", "earlier");

    ck_assert_int_eq(carry_over(&users), 8);
    const int expected[IMPORTED_KIND_COUNT] = {2, 1, 1, 2, 1, 1};
    ck_assert_mem_eq(users.imported.counts, expected, sizeof expected);
    assert_holds(&users.mine, "levels/迷路.lvl", "maze");
    ck_assert(pack_is_at(test_folder_path(&users.mine, "packs/deep").text));
    ck_assert(!test_folder_has(&users.mine, "links") && !test_folder_has(&users.mine, "exports"));
    ck_assert_int_eq(import(&users, "export.zip"), 0);
    ck_assert_int_eq(import(&users, "theirs"), 0);

    Profile *again = profile_open(users.mine.text), *source = profile_open(users.theirs.text);
    ck_assert_str_eq(again->settings.language, "ja");
    ck_assert_int_gt(source->save.levels.count, 0);
    ck_assert_int_eq(again->save.levels.count, source->save.levels.count);
    profile_close(again);
    profile_close(source);
    users_end(&users);
}

TEST(an_import_overwrites_nothing) {
    Users users = users_start();
    test_folder_write(&users.mine, "levels/a.lvl", "mine");
    test_folder_write(&users.theirs, "levels/a.lvl", "theirs");
    test_folder_write(&users.mine, "settings.txt", "format = 1\nmusic_volume = 10%\n");
    test_folder_write(&users.theirs, "settings.txt",
                      "format = 1\nmusic_volume = 90%\nauto_fire = true\nfullscreen = true\n");
    test_folder_write(&users.mine, "gamecontrollerdb.txt", "1,Mine\n2,Both\n");
    test_folder_write(&users.theirs, "gamecontrollerdb.txt", "2,Both\r\n1,Theirs\r\n");
    story_pack_write(&users.mine, "packs/deep");
    story_pack_write(&users.theirs, "packs/deep");
    test_folder_write(&users.theirs, "packs/deep/levels/one.lvl", "changed");

    ck_assert_int_eq(carry_over(&users), 4);
    assert_holds(&users.mine, "levels/a.lvl", "mine");
    assert_holds(&users.mine, "levels/a-2.lvl", "theirs");
    assert_holds(&users.mine, "gamecontrollerdb.txt", "1,Theirs\n1,Mine\n2,Both\n");
    assert_holds(&users.mine, "packs/deep-2/levels/one.lvl", "changed");
    ck_assert(test_folder_has(&users.mine, "packs/deep-2/pack.def"));
    ck_assert(!test_folder_has(&users.mine, "packs/deep/levels/one-2.lvl"));
    ck_assert_int_eq(users.imported.renamed.count, 2);
    const Settings *settings = &users.profile->settings;
    assert_near(settings->music_volume, 0.1f);
    ck_assert(settings->auto_fire && !settings->fullscreen);
    ck_assert_int_eq(import(&users, "export.zip"), 0);
    users_end(&users);
}

static Text write_encoded(const TestPath *folder, Encoding encoding, const char *text) {
    Text bytes = {0};
    ck_assert(source_encode(encoding, text, &bytes));
    ck_assert(file_write_with_folder(test_folder_path(folder, "gamecontrollerdb.txt").text, &bytes,
                                     &(Diagnostics){0}));
    return bytes;
}

TEST(pad_mappings_are_joined_in_the_encoding_of_the_users_own_file) {
    Users users = users_start();
    for (Encoding own = ENCODING_UTF8; own <= ENCODING_UTF32_BE; own++) {
        Text texts[] = {
            write_encoded(&users.theirs, ENCODING_UTF32_BE - own,
                          "\uFEFF1,Reset\n2,Both\n\n3,パッド\n4,Pad\n"),
            write_encoded(&users.folder, own, "\uFEFF3,パッド\n4,Pad\n# 1,Reset\n2,Both\n4,Pads"),
            write_encoded(&users.mine, own, "\uFEFF# 1,Reset\n2,Both\n4,Pads"),
            {0}};
        ck_assert_int_eq(import(&users, "theirs"), 1);
        ck_assert_int_eq(import(&users, "theirs"), 0);
        texts[3] = test_folder_read(&users.mine, "gamecontrollerdb.txt");
        ck_assert(text_equal(&texts[3], &texts[1]));
        for (int i = 0; i < COUNT_OF(texts); i++)
            text_free(&texts[i]);
    }
    users_end(&users);
}

static int64_t score_of(const TestPath *folder, const char *name) {
    Diagnostics diagnostics = {0};
    ReplaySummary summary;
    ck_assert(replay_load_summary(test_folder_path(folder, name).text, &summary, &diagnostics));
    return summary.score;
}

#define GHOST_OF(rules, score, samples)                                                            \
    "{\"format\":1,\"rules\":" #rules ",\"level\":\"a\",\"score\":" #score                         \
    ",\"samples\":[" samples "]}"
#define GHOST(score) GHOST_OF(6, score, "[1,1,0]")

TEST(a_ghost_that_would_not_be_shown_replaces_none_and_gives_way) {
    static const char *const UNUSABLE[] = {GHOST_OF(4, 9, "[1,1,0]"), GHOST_OF(6, 9, "[1]"),
                                           GHOST_OF(999, 9, "[1,1,0]")};
    Users users = users_start();
    for (int i = 0; i < COUNT_OF(UNUSABLE); i++) {
        test_folder_write(&users.mine, "ghosts/a.json", GHOST(5));
        test_folder_write(&users.theirs, "ghosts/a.json", UNUSABLE[i]);
        test_folder_write(&users.mine, "ghosts/b.json", UNUSABLE[i]);
        test_folder_write(&users.theirs, "ghosts/b.json", GHOST(5));
        ck_assert_int_eq(import(&users, "theirs"), 0);
        assert_holds(&users.mine, "ghosts/a.json", GHOST(5));
        assert_holds(&users.mine, "ghosts/b.json", GHOST(5));
    }
    users_end(&users);
}

TEST(the_better_replay_and_ghost_get_the_slot) {
    static const char *const FILES[] = {"tests/frozen/replay-1.replay",
                                        "tests/frozen/run-1.replay"};
    Users users = users_start();
    for (int i = 0; i < 2; i++) {
        copy_in(&users.mine, i ? "replays/best/b.replay" : "replays/best/a.replay", FILES[i]);
        copy_in(&users.theirs, i ? "replays/best/a.replay" : "replays/best/b.replay", FILES[i]);
    }
    test_folder_write(&users.mine, "ghosts/a.json", GHOST(5));
    test_folder_write(&users.theirs, "ghosts/a.json", GHOST(7));
    test_folder_write(&users.mine, "ghosts/b.json", GHOST(5));
    test_folder_write(&users.theirs, "ghosts/b.json", GHOST(3));
    ck_assert_int_eq(carry_over(&users), 2);
    ck_assert_int_gt(score_of(&users.mine, "replays/best/a.replay"),
                     score_of(&users.mine, "replays/best/a-2.replay"));
    ck_assert_int_gt(score_of(&users.mine, "replays/best/b.replay"),
                     score_of(&users.mine, "replays/best/b-2.replay"));
    assert_holds(&users.mine, "ghosts/a.json", GHOST(7));
    assert_holds(&users.mine, "ghosts/b.json", GHOST(5));
    ck_assert_int_eq(import(&users, "export.zip"), 0);
    users_end(&users);
}

TEST(a_draft_that_the_editor_would_not_find_becomes_a_level) {
    Users users = users_start();
    test_folder_write(&users.mine, "levels/a.lvl", "saved");
    char *draft = draft_path(test_folder_path(&users.mine, "levels/a.lvl").text, "drafts");
    test_folder_write(&users.theirs, draft, "unsaved");
    test_folder_write(&users.theirs, "drafts/0123.lvl", "from elsewhere");
    ck_assert_int_eq(carry_over(&users), 2);
    assert_holds(&users.mine, draft, "unsaved");
    assert_holds(&users.mine, "levels/draft.lvl", "from elsewhere");
    ck_assert_int_eq(import(&users, "export.zip"), 0);
    free(draft);
    users_end(&users);
}

TEST(a_save_by_itself_is_known_under_any_name) {
    Users users = users_start();
    copy_in(&users.folder, "save (1).txt", "tests/frozen/save-2.txt");
    copy_in(&users.folder, "pack-yard (1).txt", "tests/frozen/save-1-pack.txt");
    test_folder_write(&users.folder, "save-the-core.txt", STORY_PACK_CORRIDOR);
    ck_assert(!user_files_are_at(test_folder_path(&users.folder, "save-the-core.txt").text));
    ck_assert(user_files_are_at(test_folder_path(&users.folder, "save (1).txt").text));
    ck_assert_int_eq(import(&users, "save (1).txt"), 1);
    ck_assert_int_eq(import(&users, "pack-yard (1).txt"), 1);
    ck_assert(test_folder_has(&users.mine, "saves/pack-yard.txt"));
    users_end(&users);
}

TEST(a_bad_save_is_an_error_and_the_rest_is_imported) {
    Users users = users_start();
    test_folder_write(&users.theirs, "save.txt", "format = 99\n[end]\n");
    test_folder_write(&users.theirs, "levels/a.lvl", "theirs");
    ck_assert_int_eq(carry_over(&users), 1);
    assert_contains(take_messages(&users.diagnostics),
                    "save.txt: error: this save is from a newer");
    users_end(&users);
}

TEST(a_save_that_cannot_be_stored_does_not_pass_for_imported) {
    Users users = users_start();
    test_folder_write(&users.mine, "save.txt", "format = 99\n[end]\n");
    test_folder_write(&users.mine, "saves", "a file in the way");
    copy_in(&users.theirs, "save.txt", "tests/frozen/save-2.txt");
    copy_in(&users.theirs, "saves/pack-yard.txt", "tests/frozen/save-1-pack.txt");
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(import(&users, "theirs"), 0);
        const char *messages = take_messages(&users.diagnostics);
        assert_contains(messages, "save.txt: error: your own save cannot be written");
        assert_contains(messages, "pack-yard.txt: error: your own save cannot be written");
    }
    users_end(&users);
}

TEST(an_export_that_is_too_large_leaves_out_the_largest_files) {
    Users users = users_start();
    copy_in(&users.theirs, "replays/runs/a.replay", "tests/frozen/run-1.replay");
    test_folder_write(&users.theirs, "levels/a.lvl", "small");
    export_theirs(&users, 2000);
    assert_contains(take_messages(&users.diagnostics), "replays/runs/a.replay is left out");
    ck_assert_int_eq(import(&users, "export.zip"), 1);
    users_end(&users);
}

static void write_zip(Users *users, const char *mark, RawEntry entry, size_t cut) {
    RawZip zip = {0};
    raw_zip_add(&zip, (RawEntry){.name = mark, .text = "format = 1\n"});
    raw_zip_add(&zip, entry);
    raw_zip_write(&zip, &users->folder, "made.zip", cut);
}

TEST(a_zip_may_have_a_top_folder_and_another_systems_names) {
    Users users = users_start();
    write_zip(&users, "pushout\\settings.txt",
              (RawEntry){.name = "pushout\\levels\\what?.lvl", .text = "level"}, 0);
    ck_assert_int_eq(import(&users, "made.zip"), 1);
    assert_holds(&users.mine, "levels/what_.lvl", "level");
    write_zip(&users, "yard/settings.txt", (RawEntry){.name = "yard/pack.def", .text = "x"}, 0);
    ck_assert(!user_files_are_at(test_folder_path(&users.folder, "made.zip").text));
    users_end(&users);
}

TEST(a_bad_zip_is_refused_whole) {
    static const struct {
        const char *mark;
        RawEntry entry;
        size_t cut;
        const char *message;
    } CASES[] = {
        {"settings.txt", {.name = "a.lvl", .text = "x"}, 9, "cut short or damaged"},
        {"settings.txt", {.name = "settings.txt", .text = "x"}, 0, "in the zip twice"},
        {"notes.txt", {.name = "a.lvl", .text = "x"}, 0, "this is not an export"},
        {"settings.txt", {.name = "../a.lvl", .text = "x"}, 0, "leads outside"},
        {"settings.txt",
         {.name = "a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/a.lvl", .text = "x"},
         0,
         "folders deep"},
        {"settings.txt", {.name = "/a.lvl", .text = "x"}, 0, "leads outside"},
        {"settings.txt", {.name = "a.lvl", .text = "x", .unix_mode = 0120777}, 0, "is a link"},
        {"settings.txt",
         {.name = "a.lvl", .text = "x", .bad_checksum = true},
         0,
         "a.lvl is damaged"},
        {"settings.txt",
         {.name = "a.lvl", .text = "x", .stated_size = 1 << 30},
         0,
         "too much to import"},
    };
    Users users = users_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_zip(&users, CASES[i].mark, CASES[i].entry, CASES[i].cut);
        ck_assert_int_eq(import(&users, "made.zip"), -1);
        const char *messages = take_messages(&users.diagnostics);
        assert_contains(messages, CASES[i].message);
    }
    ck_assert(!test_folder_has(&users.mine, "a.lvl") && !test_folder_has(&users.folder, "a.lvl"));
    users_end(&users);
}
