// The table of game modes. Each mode describes itself with a ModeDef in a file of its own. The run,
// the profile, the commands and the screens read that description and do not test which mode they
// have. To add a mode, write its file and add a row to MODES: docs/modes.md has the steps.
#pragma once

#include "base/os/file.h"
#include "content/pack/pack.h"
#include "sim/world.h"

// A row gives the enum value, the name and the ModeDef. The name is used by --mode, saves, replay
// labels and text keys, so it must never change. Menus and help list the modes in this order.
#define MODES(X)                                                                                   \
    X(MODE_LEVEL, "level", SINGLE_LEVEL_MODE)                                                      \
    X(MODE_CAMPAIGN, "campaign", CAMPAIGN_MODE)                                                    \
    X(MODE_DESCENT, "descent", DESCENT_MODE)                                                       \
    X(MODE_DAILY, "daily", DAILY_MODE)                                                             \
    X(MODE_SURVIVAL, "survival", SURVIVAL_MODE)                                                    \
    X(MODE_BOSS_RUSH, "boss_rush", BOSS_RUSH_MODE)

#define MODE_ENUM(id, name, def) id,
typedef enum { MODES(MODE_ENUM) MODE_COUNT } Mode;

// Where a mode can take its levels from.
typedef struct {
    const char *folder; // the shipped levels/ folder
    const Pack *pack;   // whose campaign is meant
    const char *file;   // the level that the player named, or NULL
    const Defs *defs;
} LevelSources;

// How many unfinished runs of a mode the save keeps.
typedef enum { RESUME_NEVER, RESUME_ONE_RUN, RESUME_PER_DIFFICULTY } ResumePolicy;

// The order of a mode's score table.
typedef enum {
    RANKING_SCORE,
    RANKING_TIME, // most levels won, then least time; the HUD shows the run's clock
} Ranking;

// How a run's progress is measured.
typedef enum {
    MEASURE_LEVELS_WON,
    MEASURE_DEPTH, // stored as levels won, and shown as the number of the level reached
    MEASURE_WAVE,
} ProgressMeasure;

// Only `list_levels` is required.
typedef struct {
    // Lists the level files. Unless the mode is endless, it reports an error when there are none.
    PathList (*list_levels)(const LevelSources *sources, Diagnostics *diagnostics);

    // It plays the one file that the player names, with the seed as given. It has no score table
    // and --mode does not offer it.
    bool single_level;
    bool takes_pack;     // it can be played in any pack; other modes always use the shipped data
    bool endless;        // there is no last level
    bool has_route;      // it follows the rules in modes/descent/
    bool takes_terms;    // it can be played on harder terms
    bool one_life;       // losing or leaving a level ends the run; otherwise the level is retried
    bool carries_damage; // ships are not repaired between levels
    bool daily;          // the seed is the UTC date and the difficulty is normal
    bool takes_depth;    // `bot --depth` chooses the first stage
    bool no_quick_retry; // holding the retry key does nothing, because a slip would cost too much
    bool hides_map;      // no map is given: it fills in as the ships fly

    ResumePolicy resume;
    Ranking ranking;
    ProgressMeasure measure;

    // The colour of its card on the modes screen, as 0xRRGGBB. Zero means that it has no card.
    uint32_t card_color;
    // The text key that names a stage, where {1} is its number and {2} the number of stages. The
    // default is the level's zone and number in the campaign.
    const char *stage_text;
    bool stage_in_hud;       // that name is also shown during play
    const char *ending_text; // the text key of the victory screen
    bool tells_story; // it shows the campaign's dialogue and debriefings, its ending and credits
} ModeDef;

#define MODE_DECLARATION(id, name, def) extern const ModeDef def;
MODES(MODE_DECLARATION)

extern const char *const MODE_NAMES[MODE_COUNT];

const ModeDef *mode_def(Mode mode);
