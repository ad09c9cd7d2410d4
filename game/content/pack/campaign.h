// A pack's campaign: its levels in order, their zones, and the story around them. All of it comes
// from the sections of pack.def, which docs/packs.md describes.
#pragma once

#include "base/config.h"
#include "base/os/path.h"

enum {
    CAMPAIGN_MAX_LEVELS = 500,
    CAMPAIGN_MAX_ZONES = 100,
    CAMPAIGN_MAX_SPEAKERS = 64,
    CAMPAIGN_MAX_SHIPS = 64,
    STORY_MAX_LINES = 200,       // of one dialogue, the ending or the credits
    STORY_MAX_CHARACTERS = 4000, // of one line, paragraph, briefing or debriefing
    STORY_MAX_LABEL = 80,        // characters of a title, a name or a role
};

enum { NO_SPEAKER = -1, NO_CAMPAIGN_LEVEL = -1 };

#define STORY_TITLE_KEY "story.title"
#define STORY_ABOUT_KEY "story.about"

// Text that a language file can replace. profile/story_text.h looks it up.
typedef struct {
    const char *key;  // such as "story.first.briefing", or NULL
    const char *text; // as pack.def has it, or NULL
} StoryText;

// A sprite, a sound or a ship that pack.def names. campaign_check looks for it.
typedef struct {
    const char *name; // or NULL
    Place place;
} AssetName;

typedef struct {
    const char *id; // as lines of dialogue name it
    StoryText name;
    uint32_t color; // 0xRRGGBB
    AssetName portrait;
    AssetName voice; // the sound effect that comes with each line
} Speaker;

typedef struct {
    int speaker; // an index into `speakers`, or NO_SPEAKER for narration
    StoryText text;
} DialogueLine;

typedef LIST(DialogueLine) Dialogue;

typedef struct {
    const char *path;
    const char *name; // its path under levels/, without the extension
    int zone;
    StoryText briefing, debriefing; // both have a key even when they have no text
    Dialogue before, after;
} CampaignLevel;

// A series of levels that follow each other. Those that no [zone] takes make up an untitled one.
typedef struct {
    StoryText title, about;
    bool has_color;
    uint32_t color;
    int first, count; // never empty
} CampaignZone;

typedef struct {
    StoryText title;
    LIST(StoryText) paragraphs;
    AssetName music;
    AssetName picture, convoy; // sprites: what the ships leave behind, and what follows them
} Ending;

typedef struct {
    StoryText role, names;
} Credit;

// A zeroed value is empty.
typedef struct {
    LIST(CampaignLevel) levels;
    PathList level_ids; // for each level, what stands for its name in a save
    LIST(CampaignZone) zones;
    LIST(Speaker) speakers;
    Ending ending;
    LIST(Credit) credits;
    bool offers_upgrades;
    LIST(AssetName) ships; // those that may fly; empty allows all
    LIST(char *) strings;  // owns the strings of the structs above
} Campaign;

typedef struct {
    const Config *manifest; // read with repeated keys; the campaign's places point into it
    const char *folder;     // of the level files
    bool skips_tiled;       // a Tiled map there is no level of the campaign
    bool skips_absent; // the story of a level that is not there is passed over, and is no error
} CampaignSource;

// Reads every section of the manifest but the first. False after errors; free it either way.
bool campaign_read(Campaign *campaign, CampaignSource source, Diagnostics *diagnostics);
void campaign_free(Campaign *campaign);

// The level files in order. Free the list with path_list_free.
PathList campaign_paths(const Campaign *campaign);

// The level whose `path` is exactly this, or NULL.
const CampaignLevel *campaign_level_at(const Campaign *campaign, const char *path);

// The index of the speaker, or NO_SPEAKER. Case does not matter.
int campaign_find_speaker(const Campaign *campaign, const char *id);

// The speaker that `id` may be a misspelling of, or NULL.
const char *campaign_suggest_speaker(const Campaign *campaign, const char *id);
