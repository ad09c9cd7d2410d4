#include "fuzz/campaign_target.h"

#include <string.h>

#include "base/text/unicode.h"
#include "content/pack/campaign.h"
#include "fuzz/require.h"

#define FOLDER "levels/examples"

static void require_text(StoryText text) {
    require(text.key && text.text && utf8_valid(text.text, strlen(text.text)) &&
                utf8_count(text.text) <= STORY_MAX_CHARACTERS,
            "a text has a key, and is UTF-8 within the limit");
}

static void require_dialogue(const Campaign *campaign, Dialogue dialogue) {
    for (int i = 0; i < dialogue.count; i++) {
        require_text(dialogue.items[i].text);
        require(dialogue.items[i].speaker >= NO_SPEAKER &&
                    dialogue.items[i].speaker < campaign->speakers.count,
                "a line's speaker exists");
    }
}

static void require_whole(const Campaign *campaign) {
    for (int i = 0; i < campaign->levels.count; i++) {
        const CampaignLevel *level = &campaign->levels.items[i];
        const CampaignZone *zone = &campaign->zones.items[level->zone];
        require(i >= zone->first && i < zone->first + zone->count, "a level is in its zone");
        require(path_under(FOLDER, level->path) && !strstr(level->path, "/../"),
                "a level is in the folder");
        require_dialogue(campaign, level->before);
        require_dialogue(campaign, level->after);
    }
    for (int i = 0; i < campaign->speakers.count; i++)
        require_text(campaign->speakers.items[i].name);
    for (int i = 0; i < campaign->ending.paragraphs.count; i++)
        require_text(campaign->ending.paragraphs.items[i]);
    for (int i = 0; i < campaign->credits.count; i++) {
        require_text(campaign->credits.items[i].role);
        require_text(campaign->credits.items[i].names);
    }
}

void feed_campaign(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    Config manifest = {0};
    Campaign campaign;
    config_parse_with_repeats(&manifest, "pack.def", bytes, size, &diagnostics);
    if (campaign_read(&campaign, (CampaignSource){.manifest = &manifest, .folder = FOLDER},
                      &diagnostics))
        require_whole(&campaign);
    campaign_free(&campaign);
    config_free(&manifest);
    diagnostics_free(&diagnostics);
}
