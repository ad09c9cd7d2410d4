// The application: a window, all that screens share, and a stack of screens with the title at its
// bottom. Only the top screen gets events and frames.
#pragma once

#include "app/cli.h"
#include "app/data.h"
#include "platform/clock.h"
#include "platform/watch.h"
#include "platform/window.h"
#include "profile/profile.h"
#include "view/scene.h"
#include "view/ui/menu_input.h"

typedef struct App App;
typedef struct Screen Screen;

// All but `frame` may be NULL.
typedef struct {
    const char *name;

    // A stage (play, the editor, the replay viewer) draws all of the window, comes and goes at
    // once, and runs at the display's rate. Any other screen is a menu: it eases in and out over
    // the dimmed backdrop of the nearest screen that has one.
    bool stage;
    bool undimmed; // a menu that shades the backdrop itself
    bool realtime; // a stage without widgets, so no event need wait for the next frame

    // It has just come onto the stack, and those that it replaces have closed.
    void (*enter)(App *app, Screen *screen);

    // Sees each event before the widgets and the global keys do. True keeps it from them.
    bool (*event)(App *app, Screen *screen, const SDL_Event *event, InputNews news);

    // Updates and draws, between ui_begin and ui_end. After scene_draw, call ui_use_lens.
    void (*frame)(App *app, Screen *screen, float seconds);

    // Draws what lies under menus. Returns whether it moves.
    bool (*backdrop)(App *app, Screen *screen, float seconds);

    // Its backdrop is about to show again, after a stage that lay over it has closed.
    void (*uncovered)(App *app, Screen *screen);

    // It is on top again. The scene is shared, so a stage calls scene_reset here.
    void (*resume)(App *app, Screen *screen);

    // Asked of every screen when the window is closed or a file is dropped on it. One with unsaved
    // work returns false: it is then brought to the top, asks, and may call app_quit.
    bool (*may_leave)(App *app, Screen *screen);

    // Releases what the screen holds. The stack frees the screen itself.
    void (*close)(App *app, Screen *screen);
} ScreenType;

// The first member of each screen's own struct, which comes from NEW.
struct Screen {
    const ScreenType *type;
    UiPage page;
};

typedef struct {
    LIST(Screen *) open;
    LIST(Screen *) coming; // pushed, but the top has yet to ease out
    int leaving;           // how many of `open` were popped
    float presence;        // of the top screen, from 1 down to 0
} ScreenStack;

typedef enum {
    ASSET_DEFS,
    ASSET_SPRITES,
    ASSET_THEMES,
    ASSET_LANGUAGE,
    ASSET_KIND_COUNT
} AssetKind;

typedef struct {
    Watch watches[ASSET_KIND_COUNT];
    Text problems[ASSET_KIND_COUNT]; // of the last reload, until one succeeds
    LIST(Defs *) retired;            // worlds may still point at them

    // The play screen sets the watch, and answers `level_changed`.
    Watch level;
    bool level_changed;
    Text level_problem;
} LiveAssets;

struct App {
    GameData data;     // `defs` changes on a live reload; earlier ones stay valid until the end
    char *user_folder; // NULL when the system has none
    char *user_levels; // where custom levels are; NULL likewise
    Profile *profile;
    Language *language;
    Window window;
    Canvas *canvas;
    Scene *scene;
    Audio *audio;
    Ui *ui;
    Input input;
    MenuInput menu_input;
    ScreenStack screens;
    LiveAssets live;

    double seconds;   // that this frame really took, for the tick clock
    Pace pace;        // of this frame; a stage that stands still may lower it
    bool hide_cursor; // for this frame
    float idle;       // seconds since the last event; a menu that animates sets it to 0
    float undrawn;    // seconds since the last frame that was drawn
    float dim;        // of the backdrop
    bool wants_screenshot, quit;
};

// NULL after errors, which it prints.
App *app_create(const Arguments *arguments);
void app_free(App *app);

// One frame: events, the top screen, presenting. It never sleeps. False once the game should end.
bool app_frame(App *app, double seconds);

// A whole command: creates the application, lets `open` push its screen, and runs until the end.
// When `open` returns false the status is a failure.
Status app_run(const Arguments *arguments, bool (*open)(App *app, const Arguments *arguments));

// These take effect between frames, in the order of the calls.
void app_push(App *app, Screen *screen, const ScreenType *type);
void app_pop(App *app);
void app_pop_to(App *app, const Screen *screen); // leaves that one on top
void app_quit(App *app);

Screen *app_top(const App *app);

// For a frame in which nothing moves by itself: drawing stops soon after the last event.
void app_rest(App *app);

// Makes changed settings take effect. profile_write saves them.
void app_apply_settings(App *app);

// Prints them, shows the first error as a toast, and empties them.
void app_report(App *app, Diagnostics *diagnostics);

// Sets `problem` to the first few errors, one a line, without the folders of their paths.
void app_summarise_errors(const Diagnostics *diagnostics, Text *problem);

// Seconds from an arbitrary start, for measuring how long something takes.
double app_clock(void);

// The interface text for a key.
static inline const char *app_text(const App *app, const char *key) {
    return tr(app->language, key);
}
