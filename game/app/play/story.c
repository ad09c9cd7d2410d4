#include "app/play/story.h"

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

const char *story_briefing(const App *app, const Play *play) {
    const CampaignLevel *told = story_campaign_level(app, play);
    const char *briefing = told ? story_text(app->language, told->briefing) : "";
    const Level *level = play->stage.level;
    return briefing[0] ? briefing
                       : level_translate(level, language_code(app->language), level->briefing);
}
