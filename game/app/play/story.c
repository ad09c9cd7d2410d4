#include "app/play/story.h"

#include "app/widgets/labels.h"
#include "profile/story_text.h"

const CampaignLevel *story_campaign_level(const App *app, const Play *play) {
    const Run *run = play->run;
    const int index = run ? play->stage.campaign_index : -1;
    if (index < 0 || index >= run->campaign.count)
        return NULL;
    return campaign_level_at(&app->data.pack->campaign, run->campaign.items[index]);
}

static const CampaignLevel *told_level(const App *app, const Play *play) {
    return play_mode(play)->tells_story ? story_campaign_level(app, play) : NULL;
}

Dialogue story_dialogue(const App *app, const Play *play, DialogueTime time) {
    const CampaignLevel *level = told_level(app, play);
    if (!level)
        return (Dialogue){0};
    return time == DIALOGUE_BEFORE ? level->before : level->after;
}

const char *story_debriefing(const App *app, const Play *play) {
    const CampaignLevel *level = told_level(app, play);
    return level ? story_text(app->language, level->debriefing) : "";
}

const char *story_own_debriefing(const App *app, const Play *play) {
    const Level *level = play->stage.level;
    if (!play_mode(play)->tells_story || level->debriefing[0] == '\0')
        return "";
    return level_translate(level, language_code(app->language), level->debriefing);
}

const char *story_pack_briefing(const App *app, const CampaignLevel *told) {
    return told ? story_text(app->language, told->briefing) : "";
}

const char *story_level_briefing(const App *app, const CampaignLevel *told, const Level *level) {
    const char *briefing = story_pack_briefing(app, told);
    return briefing[0] ? briefing
                       : level_translate(level, language_code(app->language), level->briefing);
}

const char *story_briefing(const App *app, const Play *play) {
    return story_level_briefing(app, story_campaign_level(app, play), play->stage.level);
}

Phrase story_stage_name(const App *app, const CampaignLevel *level) {
    if (!level)
        return (Phrase){""};
    const Pack *pack = app->data.pack;
    const CampaignZone *zone = &pack->campaign.zones.items[level->zone];
    const int index = (int)(level - pack->campaign.levels.items);
    const char *title =
        zone->title.text ? story_text(app->language, zone->title) : label_campaign_title(app);
    if (!zone->title.text && pack->campaign.zones.count == 1)
        return TR_WITH(app->language, "play.level", title, phrase_number(index + 1).text);
    return TR_WITH(app->language, "play.zone", title, phrase_number(level->zone + 1).text,
                   phrase_number(index - zone->first + 1).text);
}
