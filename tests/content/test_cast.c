// Speakers' voices, and the cast and dialogue of the shipped campaign.
#include "content/pack/campaign/check.h"
#include "content/pack/pack.h"
#include "profile/story_text.h"
#include "support/extra_defs.h"
#include "support/folder.h"
#include "support/test.h"

TEST(a_voice_is_an_effect_of_the_pack_or_a_shipped_one) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "levels/a.lvl", "");
    test_folder_write(&folder, "sound/effects/hum-2.wav", "");
    test_folder_write(&folder, "pack.def",
                      "format = 1\ntitle = T\n[speaker a]\nvoice = hum.wav\n[speaker b]\n"
                      "voice = voice_bolt\n[speaker c]\nvoice = humm\n");
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open(folder.text, &diagnostics);
    Defs *defs = extra_defs_load("");
    ck_assert_str_eq(pack->campaign.speakers.items[0].voice.name, "hum");
    campaign_check(&pack->campaign, search_path("assets", pack->root), defs, &diagnostics);
    ck_assert_int_eq(diagnostics.list.count, 1);
    ck_assert_int_eq(diagnostics.list.items[0].line, 8);
    assert_contains(diagnostics.list.items[0].message, "did you mean hum?");
    diagnostics_free(&diagnostics);
    defs_free(defs);
    pack_close(pack);
    test_folder_remove(&folder);
}

static void assert_written(const Language *language, StoryText text) {
    ck_assert_msg(story_text(language, text)[0] != '@', "%s has no text", text.text);
}

TEST(every_shipped_speaker_has_a_face_and_a_voice_and_every_line_its_text) {
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open_shipped("assets", "levels", &diagnostics);
    Language *language = language_load(search_path("assets", NULL), "en", &diagnostics);
    const Campaign *campaign = &pack->campaign;
    ck_assert_int_ge(campaign->speakers.count, 9);
    for (int i = 0; i < campaign->speakers.count; i++) {
        const Speaker *speaker = &campaign->speakers.items[i];
        ck_assert(speaker->portrait.name && speaker->voice.name);
        assert_written(language, speaker->name);
    }
    ck_assert_int_eq(campaign->levels.items[0].before.count, 0); // one press leads to play
    for (int i = 0; i < campaign->zones.count; i++) { // a misspelt heading would be passed over
        const CampaignZone *zone = &campaign->zones.items[i];
        ck_assert(!zone->title.text ||
                  campaign->levels.items[zone->first + zone->count - 1].after.count >= 3);
    }
    for (int i = 0; i < campaign->levels.count; i++)
        for (int line = 0; line < campaign->levels.items[i].after.count; line++)
            assert_written(language, campaign->levels.items[i].after.items[line].text);
    for (int i = 0; i < campaign->ending.paragraphs.count; i++)
        assert_written(language, campaign->ending.paragraphs.items[i]);
    for (int i = 0; i < campaign->credits.count; i++) {
        assert_written(language, campaign->credits.items[i].role);
        assert_written(language, campaign->credits.items[i].names);
    }
    language_free(language);
    pack_close(pack);
}
