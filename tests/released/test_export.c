// An export of format 1, as the options wrote it.
#include "app/data.h"
#include "profile/transfer/user_import.h"
#include "support/folder.h"
#include "support/messages.h"
#include "support/test.h"

#define EXPORT "tests/frozen/export-1.zip"
#define PACK_ID "relay-a7a3f619"

// Both are written afresh, so that a later format of the save compares equal too.
static void assert_same_save(const Save *imported, const Text *exported) {
    Save save;
    Text expected = {0}, actual = {0};
    ck_assert(save_parse(&save, EXPORT, exported->data, exported->length, &(Diagnostics){0}));
    ck_assert_int_gt(save.levels.count, 0);
    ck_assert_int_eq(save.runs.count, 1);
    save_write(&save, &expected);
    save_write(imported, &actual);
    ck_assert_str_eq(actual.data, expected.data);
    save_free(&save);
    text_free(&expected);
    text_free(&actual);
}

static void assert_arrived(Profile *profile, const TestPath *folder, const char *name,
                           const Text *exported) {
    if (strcmp(name, "save.txt") == 0) {
        assert_same_save(&profile->save, exported);
    } else if (strcmp(name, "saves/pack-" PACK_ID ".txt") == 0) {
        assert_same_save(profile_save(profile, PACK_ID), exported);
    } else if (strcmp(name, "settings.txt") == 0) {
        ck_assert_str_eq(profile->settings.language, "ja");
        assert_near(profile->settings.music_volume, 0.35f);
    } else {
        // The draft is named after its level's path on another computer.
        Text kept =
            test_folder_read(folder, path_under("drafts", name) ? "levels/draft.lvl" : name);
        ck_assert_msg(text_equal(&kept, exported), "%s has changed", name);
        text_free(&kept);
    }
}

TEST(an_export_of_format_1_is_imported_whole) {
    Diagnostics diagnostics = {0};
    GameData data = {.assets = string_copy("assets"), .levels = string_copy("levels")};
    ck_assert(data_use_pack(&data, NULL, &diagnostics));
    UserFiles files;
    ck_assert(user_files_are_at(EXPORT));
    ck_assert(user_files_open(&files, EXPORT, &diagnostics));
    ck_assert_int_eq(files.files.count, 18);

    const TestPath folder = test_folder_make();
    Profile *profile = profile_open(folder.text);
    Imported imported =
        user_import((ImportTarget){profile, folder.text, &data.pack->campaign, data.defs}, &files,
                    &diagnostics);
    profile_close(profile);

    profile = profile_open(folder.text);
    Text bytes = {0};
    for (int i = 0; i < files.files.count; i++) {
        ck_assert(user_files_read(&files, &files.files.items[i], &bytes, &diagnostics));
        assert_arrived(profile, &folder, files.files.items[i].name, &bytes);
    }
    ck_assert_str_eq(take_messages(&diagnostics), "");
    text_free(&bytes);
    profile_close(profile);
    imported_free(&imported);
    user_files_close(&files);
    data_free(&data);
    test_folder_remove(&folder);
}
