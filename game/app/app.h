// The state that all screens share: the window, the devices, the assets, the player's profile and
// the stack of screens. shell/ creates and runs it, and neither knows any particular screen.
#pragma once

#include "app/data.h"
#include "app/screen.h"
#include "platform/clock.h"
#include "platform/watch.h"
#include "platform/window.h"
#include "profile/profile.h"
#include "view/places/secrecy_cache.h"
#include "view/scene.h"
#include "view/ui/menu_input.h"

typedef struct Joysticks Joysticks;

typedef enum {
    ASSET_MANIFEST,
    ASSET_DEFS, // and themes
    ASSET_ART,  // sprites, rigs and scenery
    ASSET_SOUND,
    ASSET_LANGUAGE,
    ASSET_KIND_COUNT
} AssetKind;

// Whether the keyboard is in the text box of the web page, and has changed the text since it came.
typedef enum { BOX_LEFT, BOX_READING, BOX_TYPING } BoxFocus;

typedef struct {
    FileWatch watches[ASSET_KIND_COUNT];
    Text problems[ASSET_KIND_COUNT];  // the errors of the last reload
    Text names_problem, last_warning; // of art that the definitions name
    LIST(Defs *) retired;             // replaced definitions, which worlds may still point at
    LIST(Pack *) retired_packs;       // likewise, for screens

    // The play screen sets this watch, and reloads when `level_changed` is set.
    FileWatch level;
    bool level_changed;
    Text level_problem;
    bool box_shown; // the page's text box lists the level's problems, so the game does not
    BoxFocus box_focus;
} LiveAssets;

// The screens that are opened from code that must not depend on them. launch.c fills this in. Each
// function returns false when it has reported an error and opened nothing.
typedef struct {
    bool (*open_dropped_file)(App *app, const char *path);
    bool (*open_editor)(App *app, const char *path); // from play, which the editor itself opens
    bool (*open_lesson)(App *app, const char *path, const char *ship); // from the hangar
    void (*open_replay_card)(App *app, const char *path); // from the viewer, which the card opens
    void (*open_pad_setup)(App *app, SDL_JoystickID id);  // when a button is held down
    void (*serve_page)(App *app);                         // in each frame, before its events
} ScreenRoutes;

struct App {
    GameData data;     // `defs` changes on a live reload; see `live.retired`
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
    Joysticks *joysticks;
    MenuInput menu_input;
    ScreenStack screens;
    ScreenRoutes routes;
    LiveAssets live;
    SecrecyCache map_secrets;
    struct SidePanel *side_panel;       // of a web page, or NULL: see share/side_panel.h
    char ships[MAX_PLAYERS][NAME_SIZE]; // chosen for this sitting, or "": see chosen_ships.h

    double seconds;     // the real length of this frame, for the tick clock
    Pace pace;          // of this frame; a full view with nothing moving may lower it
    bool hide_cursor;   // for this frame
    float idle;         // seconds since the last event; a menu that animates sets it to 0
    float undrawn;      // seconds since the last frame that was drawn
    float dim;          // of the backdrop
    bool close_clicked; // the SDL_QUIT that follows is from the window, and not from a signal
    bool wants_screenshot, quit;
};

// Ends the program after this frame.
void app_quit(App *app);

// Makes changed settings take effect. profile_write saves them.
void app_apply_settings(App *app);
void app_apply_volumes(App *app); // only the volumes

// Prints the diagnostics, shows the first error as a toast, and empties them.
void app_report(App *app, Diagnostics *diagnostics);

// Seconds from an arbitrary start, for measuring how long something takes.
double app_clock(void);

// The interface text for a key.
static inline const char *app_text(const App *app, const char *key) {
    return tr(app->language, key);
}
