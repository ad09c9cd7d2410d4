#include "app/editor/shortcuts.h"

#include "app/editor/actions.h"
#include "app/editor/drag.h"

typedef struct {
    SDL_Keycode key;
    EditorAction action;
} Shortcut;

// Matched by letter, as in other programs.
static const Shortcut WITH_CTRL[] = {
    {SDLK_z, EDITOR_UNDO},      {SDLK_y, EDITOR_REDO},       {SDLK_s, EDITOR_SAVE},
    {SDLK_x, EDITOR_CUT},       {SDLK_c, EDITOR_COPY},       {SDLK_v, EDITOR_PASTE},
    {SDLK_d, EDITOR_DUPLICATE}, {SDLK_a, EDITOR_SELECT_ALL}, {SDLK_e, EDITOR_DOWNLOAD},
    {SDLK_k, EDITOR_COPY_LINK},
};

// Matched by position on the keyboard, as in play.
static const struct {
    SDL_Scancode key;
    EditorAction action;
} PLAIN[] = {
    {SDL_SCANCODE_F3, EDITOR_WATCH_BOT},   {SDL_SCANCODE_F4, EDITOR_RANGE},
    {SDL_SCANCODE_F5, EDITOR_PLAY},        {SDL_SCANCODE_ESCAPE, EDITOR_CANCEL},
    {SDL_SCANCODE_DELETE, EDITOR_DELETE},  {SDL_SCANCODE_BACKSPACE, EDITOR_DELETE},
    {SDL_SCANCODE_R, EDITOR_TURN},         {SDL_SCANCODE_Q, EDITOR_PICK},
    {SDL_SCANCODE_G, EDITOR_SNAP},         {SDL_SCANCODE_HOME, EDITOR_FIT},
    {SDL_SCANCODE_EQUALS, EDITOR_ZOOM_IN}, {SDL_SCANCODE_KP_PLUS, EDITOR_ZOOM_IN},
    {SDL_SCANCODE_MINUS, EDITOR_ZOOM_OUT}, {SDL_SCANCODE_KP_MINUS, EDITOR_ZOOM_OUT},
    {SDL_SCANCODE_TAB, EDITOR_PANELS},     {SDL_SCANCODE_H, EDITOR_HELP},
    {SDL_SCANCODE_E, EDITOR_TURN_LEFT},    {SDL_SCANCODE_F, EDITOR_MIRROR},
    {SDL_SCANCODE_V, EDITOR_FLIP},         {SDL_SCANCODE_K, EDITOR_KEEP_STAMP},
    {SDL_SCANCODE_M, EDITOR_SYMMETRY},     {SDL_SCANCODE_RETURN, EDITOR_FINISH_PATH},
    {SDL_SCANCODE_P, EDITOR_WATCH_PATHS},  {SDL_SCANCODE_L, EDITOR_LABELS},
    {SDL_SCANCODE_B, EDITOR_HIDE_ROUTE},   {SDL_SCANCODE_KP_ENTER, EDITOR_FINISH_PATH},
};

static int find_action(const SDL_Keysym *key, InputResult news) {
    if (key->mod & KMOD_CTRL) {
        const SDL_Keycode letter = key_for_shortcut(*key);
        for (int i = 0; i < COUNT_OF(WITH_CTRL); i++)
            if (WITH_CTRL[i].key == letter)
                return letter == SDLK_z && (key->mod & KMOD_SHIFT) ? EDITOR_REDO
                                                                   : (int)WITH_CTRL[i].action;
        return -1;
    }
    if (news.controls & CONTROL_BIT(CONTROL_EDITOR))
        return EDITOR_PLAY_HERE;
    if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        return EDITOR_HITBOXES;
    for (int i = 0; i < COUNT_OF(PLAIN) && !(key->mod & KMOD_ALT); i++)
        if (PLAIN[i].key == key->scancode)
            return (int)PLAIN[i].action;
    return -1;
}

static bool nudge(EditorScreen *screen, SDL_Scancode key, bool finely) {
    const Vec2 way = {(float)((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT)),
                      (float)((key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP))};
    if (vec2_is_zero(way) || screen->drag.type != DRAG_NONE)
        return false;
    if (!selection_is_empty(screen->editor))
        editor_make_room(screen);
    selection_move(screen->editor, vec2_scale(way, finely ? 0.125f : 1));
    return true;
}

bool shortcuts_handle_key(EditorScreen *screen, const SDL_KeyboardEvent *event, InputResult news) {
    const SDL_Scancode key = event->keysym.scancode;
    if (!(event->keysym.mod & KMOD_CTRL) && inspector_key(screen->inspector, key))
        return true;
    const int action = find_action(&event->keysym, news), tool = (int)key - SDL_SCANCODE_1;
    const bool repeats = action == EDITOR_UNDO || action == EDITOR_REDO ||
                         action == EDITOR_ZOOM_IN || action == EDITOR_ZOOM_OUT;
    const bool shifted = event->keysym.mod & KMOD_SHIFT;
    screen->shifted_key = shifted;
    if (action >= 0 && (repeats || !event->repeat))
        editor_perform(screen, (EditorAction)action);
    screen->shifted_key = false;
    if (tool >= 0 && tool < TOOL_COUNT) {
        drag_cancel(screen);
        editor_set_tool(screen, (EditorTool)tool);
    }
    return action >= 0 || nudge(screen, key, shifted);
}

void shortcuts_handle_key_in_field(EditorScreen *screen, const SDL_KeyboardEvent *event) {
    if (find_action(&event->keysym, (InputResult){0}) != EDITOR_SAVE)
        return;
    screen->app->menu_input.frame.action = UI_ACCEPT;
    screen->save_typed = true;
}
