// The play screen, for the files of this folder. It stays on the stack for a whole run. The menus
// of the run lie over it, and each ends by giving it an order.
#pragma once

#include "app/play/attempt.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"

typedef enum {
    ORDER_CONTINUE,
    ORDER_PAUSE,
    ORDER_RETRY,
    ORDER_NEXT, // to whatever the run has next: an upgrade, a level or its end
    ORDER_EDIT,
    ORDER_LEAVE,
} Order;

// How a level ended. It stays as it is when the world is rewound afterwards.
typedef struct {
    Progress progress;
    int ticks;
    Rank rank;
    RankMarks marks;
    Honours honours;
} Verdict;

typedef struct {
    Screen screen;
    Run *run;           // NULL in a trial
    RunState before;    // as the level began
    RunState after_win; // of this level, once there was one
    RunStage stage;
    const Defs *defs; // that the stage was compiled with
    Text defs_source;
    char *record;
    bool has_start; // a trial's
    Vec2 start;

    Attempt attempt;
    bool skip_briefing;
    bool judged; // the verdict is in, and the profile has it
    bool in_editor;
    Verdict verdict;
    Order order;
    float retry_held; // seconds; below 0 until the key is pressed afresh
    float since_start;
} Play;

// The first member of the struct of each menu of a run.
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

// flow.c

// False leaves the stage as it was.
bool play_load_stage(App *app, Play *play, Diagnostics *diagnostics);
void play_start(App *app, Play *play);
void play_obey(App *app, Play *play, Order order);
void play_show_verdict(App *app, Play *play);
void play_judge(App *app, Play *play); // does nothing a second time

// Answers a save of the level's file or of the definitions.
void play_reload(App *app, Play *play);

bool play_can_edit(const Play *play);

// play.c

void play_order(App *app, Play *play, Order order); // from a menu, which this closes

// F1 and the inspector's keys. True when the event was one of those.
bool play_inspect(Play *play, const SDL_Event *event, InputNews news);

// Such as "Cargo Docks 1-3" or "Depth 4"; empty for a level by itself.
Phrase play_place(const App *app, const Play *play);

// The menus.

// Pushes a menu that has no state of its own.
void play_push_menu(App *app, Play *play, const ScreenType *type);

void briefing_open(App *app, Play *play);
void pause_open(App *app, Play *play);
void results_open(App *app, Play *play);
void upgrade_open(App *app, Play *play);
void ending_open(App *app, Play *play);
