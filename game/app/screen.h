// A screen is one page of the application, such as the title, a menu, play or the editor. Each
// screen has a struct of its own that starts with a Screen, and a ScreenType with its hooks.
#pragma once

#include "platform/input.h"
#include "view/ui/ui.h"

typedef struct App App;
typedef struct Screen Screen;

// Every hook but `frame` may be NULL.
typedef struct {
    const char *name;

    // A full view (play, the editor, the replay viewer) draws the whole window, opens and closes
    // with no transition, and runs at the display's rate. Any other screen is a menu, which eases
    // in and out over the dimmed backdrop of the nearest screen that has one.
    bool full_view;
    bool undimmed; // a menu that shades the backdrop itself
    bool realtime; // a full view without widgets, so no event has to wait for the next frame

    // Called when the screen has been pushed, after the screens that it replaces have closed.
    void (*enter)(App *app, Screen *screen);

    // Sees each event before the widgets and the global keys do. Returns true to consume it.
    bool (*event)(App *app, Screen *screen, const SDL_Event *event, InputResult news);

    // Updates and draws, between ui_begin and ui_end. After scene_draw, call ui_use_lens.
    void (*frame)(App *app, Screen *screen, float seconds);

    // Draws what lies under menus. Returns whether it is animating.
    bool (*backdrop)(App *app, Screen *screen, float seconds);

    // Called before the backdrop shows again, when a full view that covered it has closed.
    void (*uncovered)(App *app, Screen *screen);

    // Called when the screen is on top again. The scene is shared, so a full view resets it here.
    void (*resume)(App *app, Screen *screen);

    // Called on every screen when the window is closed or a file is dropped on it. A screen with
    // unsaved work returns false. It is then brought to the top, asks, and may call app_quit.
    bool (*may_leave)(App *app, Screen *screen);

    // Called on every screen, the top one first, when the game may end without a chance to ask. It
    // writes what it can of unsaved work, and returns false when some would still be lost.
    bool (*keep)(App *app, Screen *screen);

    // The text key that says what leaving in those two ways would cost, or NULL. With one, the
    // player is asked first.
    const char *(*stake)(const Screen *screen);

    // Releases what the screen holds. The stack frees the screen itself.
    void (*close)(App *app, Screen *screen);
} ScreenType;

// Allocate the enclosing struct with NEW.
struct Screen {
    const ScreenType *type;
    char *pack_root; // of the pack that it belongs to, or NULL for the shipped one
    UiPage page;
};

typedef struct {
    LIST(Screen *) open;
    LIST(Screen *) coming; // pushed, and waiting for the top screen to ease out
    int leaving;           // how many of `open` were popped
    float presence;        // of the top screen: it falls from 1 to 0 as the screen eases out
} ScreenStack;
