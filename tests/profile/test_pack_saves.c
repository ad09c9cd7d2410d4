#include "profile/profile.h"
#include "profile/story_text.h"
#include "support/story_pack.h"
#include "support/test.h"

TEST(a_pack_gets_a_file_only_once_it_has_progress_and_keeps_it_while_absent) {
    const TestPath home = test_folder_make();
    Profile *profile = profile_open(home.text);
    profile_save(profile, "unplayed");
    Save *save = profile_save(profile, "yard");
    save->cleared[DIFFICULTY_HARD] = 2;
    string_set(save->places.won[DIFFICULTY_HARD], PACK_ID_SIZE, "two");
    ck_assert(profile_write(profile) && !test_folder_has(&home, "saves/pack-unplayed.txt"));
    profile_close(profile);

    profile = profile_open(home.text);
    profile->save.cleared[DIFFICULTY_HARD] = 9;
    profile_write(profile);
    profile_close(profile);

    profile = profile_open(home.text);
    save = profile_save(profile, "yard");
    ck_assert_int_eq(save->cleared[DIFFICULTY_HARD], 2);
    ck_assert_str_eq(save->places.won[DIFFICULTY_HARD], "two");
    ck_assert_int_eq(profile->notices.count, 0);
    profile_close(profile);
    test_folder_remove(&home);
}

TEST(a_packs_save_is_protected_as_the_main_one_is) {
    const TestPath home = test_folder_make();
    Profile *profile = profile_open(home.text);
    profile_save(profile, "yard")->cleared[0] = 4;
    profile_write(profile);
    profile_close(profile);
    test_folder_write(&home, "saves/pack-yard.txt", "format = 1\n[clea");
    test_folder_write(&home, "saves/pack-later.txt", "format = 99\n");

    profile = profile_open(home.text);
    ck_assert_int_eq(profile_save(profile, "yard")->cleared[0], 4);
    profile_save(profile, "later")->cleared[0] = 1;
    ck_assert(!profile_write(profile));
    ck_assert(profile->notices.items[0].type == NOTICE_RESTORED &&
              profile->notices.items[1].type == NOTICE_NEWER);
    Text later = test_folder_read(&home, "saves/pack-later.txt");
    ck_assert_str_eq(later.data, "format = 99\n");
    text_free(&later);
    profile_close(profile);
    test_folder_remove(&home);
}

TEST(a_story_is_translated_by_its_own_pack_and_never_by_the_shipped_one) {
    const TestPath home = test_folder_make(), folder = story_pack_write(&home, "yard");
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open(folder.text, &diagnostics);
    Pack *shipped = pack_open_shipped("assets", "levels", &diagnostics);
    Language *japanese = language_load(search_path("assets", pack->root), "ja", &diagnostics);
    const Campaign *campaign = &pack->campaign;
    ck_assert_str_eq(story_pack_title(japanese, pack), "深い造船所");
    ck_assert_str_eq(story_text(japanese, campaign->levels.items[0].briefing), "入れ。");
    ck_assert_str_eq(story_text(japanese, campaign->levels.items[1].briefing), "");
    ck_assert_str_eq(story_text(japanese, campaign->ending.paragraphs.items[0]),
                     "The pumps start.");
    ck_assert_str_eq(story_text(japanese, shipped->campaign.ending.paragraphs.items[0]),
                     tr(japanese, "ending.story.1"));
    ck_assert_str_eq(story_text(japanese, shipped->campaign.zones.items[3].title), "動力炉");
    ck_assert_str_eq(story_text(japanese, (StoryText){.text = "@handle"}), "@handle");
    language_free(japanese);
    pack_close(shipped);
    pack_close(pack);
    test_folder_remove(&home);
}
