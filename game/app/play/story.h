// Finds what the pack's campaign has to say about the level in play. It is looked up each time, so
// that an edit to pack.def shows at once.
#pragma once

#include "app/play/play.h"

// The campaign's entry for the level, or NULL when the level is outside the campaign.
const CampaignLevel *story_campaign_level(const App *app, const Play *play);

typedef enum { DIALOGUE_BEFORE, DIALOGUE_AFTER } DialogueTime;

// These are empty in a mode that tells no story.
Dialogue story_dialogue(const App *app, const Play *play, DialogueTime time);
const char *story_debriefing(const App *app, const Play *play);
const char *story_own_debriefing(const App *app, const Play *play); // the level's, not the pack's

// The campaign's briefing, or else the level's own. It may be empty.
const char *story_briefing(const App *app, const Play *play);

// These need no run. `told` is the campaign's entry for the level, or NULL.
const char *story_pack_briefing(const App *app, const CampaignLevel *told);
const char *story_level_briefing(const App *app, const CampaignLevel *told, const Level *level);
Phrase story_stage_name(const App *app, const CampaignLevel *level); // as play_stage_name
