// The state of the play screen, which stays on the stack for a whole run. The run's menus lie over
// it and share this state. A menu ends by requesting a PlayAction, which flow.h performs once the
// menu has closed, so the menus do not depend on the flow.
#pragma once

#include "app/play/attempt.h"
#include "app/play/earnings.h"
#include "profile/rivals/rival.h"
#include "session/defeat.h"

typedef enum {
    PLAY_CONTINUE,
    PLAY_PAUSE,
    PLAY_RETRY,
    PLAY_RESULTS,
    PLAY_NEXT,  // go to whatever the run has next: a debriefing, a question, a level or the ending
    PLAY_REFIT, // go back to the briefing, with the ships that the run now has
    PLAY_EDIT,
    PLAY_LEAVE,
    PLAY_GIVE_UP, // leave in the middle of a level, by way of the summary if the mode has one
} PlayAction;

// How a level ended. Rewinding the world afterwards does not change it.
typedef struct {
    Progress progress;
    int ticks;
    Rank rank;
    RankMarks marks;
    NewRecords records;
    Defeat defeat;
} LevelResult;

typedef struct {
    Screen screen;
    Run *run;           // NULL in a playtest from the editor
    RunState before;    // the run as this level began
    RunState after_win; // the run after this level was won; until then, the same as `before`
    RunStage stage;
    Level
        *earlier_level; // `result` may point at its definitions, while a menu fades after a reload
    char *record;       // the file that --record names, or NULL
    bool has_start;     // a playtest starts the ships at `start`
    Vec2 start;

    Rival *rival;          // NULL unless this is a race: see race.h
    bool has_rivals_level; // the level is the one in the rival's replay, and has no file

    Attempt attempt;
    Earnings earnings;
    bool skip_briefing;
    bool has_result;            // `result` is filled in, and the profile has recorded it
    bool told_after, debriefed; // these are shown once for a level, however often it is retried
    bool in_editor;
    bool is_lesson;      // it lies over the hangar, and perhaps over another level
    bool ghost_reported; // a fault of its file is told once
    LevelResult result;
    PlayAction action; // requested by a menu
    float retry_held;  // seconds; negative until the key is pressed again
    float since_start; // seconds
} Play;

// The first member of the struct of each of a run's menus.
typedef struct {
    Screen screen;
    Play *play;
} PlayMenu;

static inline const ModeDef *play_mode(const Play *play) {
    return mode_def(play->before.mode);
}

static inline const World *play_world(const Play *play) {
    return session_world(play->attempt.session);
}

// A new run of that mode, with a fresh seed, today's date, the chosen difficulty and the players.
RunState play_new_run(const App *app, Mode mode);

// Such as "Cargo Docks 1-3" or "Depth 4". Empty for a level outside the campaign.
Phrase play_stage_name(const App *app, const Play *play);

bool play_can_edit(const Play *play);

// In a mode with one life, a loss ends the run and a retry starts a new one.
bool play_run_is_lost(const Play *play);
const char *play_retry_label(const App *app, const Play *play);
const char *play_again_key(const Play *play); // the text for that new run

// Answers the run's question and saves the run. False when that cannot be chosen now.
bool play_choose(App *app, Play *play, Choice choice);

// Whether the event is from a pad that should not choose for this player. Any may, if the player's
// own is unplugged.
bool play_is_other_pad(const App *app, int player, InputResult news);

// Closes the menus that are open over the play screen, which then performs the action.
void play_request(App *app, Play *play, PlayAction action);

// Closes the menus, and shows the inspector on the world as it ended.
void play_inspect(App *app, Play *play);

// Handles F1 and the inspector's keys. Returns whether the event was one of those.
bool play_inspector_event(Play *play, const SDL_Event *event, InputResult news);
