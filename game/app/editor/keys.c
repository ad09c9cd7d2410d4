// Which key does what.
#include "app/editor/bench.h"

typedef struct {
    SDL_Keycode key;
    Deed deed;
} Shortcut;

// By their letter, as in other programs.
static const Shortcut WITH_CTRL[] = {
    {SDLK_z, DEED_UNDO}, {SDLK_y, DEED_REDO},  {SDLK_s, DEED_SAVE},      {SDLK_x, DEED_CUT},
    {SDLK_c, DEED_COPY}, {SDLK_v, DEED_PASTE}, {SDLK_d, DEED_DUPLICATE}, {SDLK_a, DEED_SELECT_ALL},
};

// By their position, as in play.
static const struct {
    SDL_Scancode key;
    Deed deed;
} PLAIN[] = {
    {SDL_SCANCODE_F3, DEED_WATCH_BOT},
    {SDL_SCANCODE_F5, DEED_PLAY},
    {SDL_SCANCODE_ESCAPE, DEED_CANCEL},
    {SDL_SCANCODE_DELETE, DEED_DELETE},
    {SDL_SCANCODE_BACKSPACE, DEED_DELETE},
    {SDL_SCANCODE_R, DEED_TURN},
    {SDL_SCANCODE_Q, DEED_PICK},
    {SDL_SCANCODE_G, DEED_SNAP},
    {SDL_SCANCODE_HOME, DEED_FIT},
    {SDL_SCANCODE_EQUALS, DEED_ZOOM_IN},
    {SDL_SCANCODE_KP_PLUS, DEED_ZOOM_IN},
    {SDL_SCANCODE_MINUS, DEED_ZOOM_OUT},
    {SDL_SCANCODE_KP_MINUS, DEED_ZOOM_OUT},
    {SDL_SCANCODE_TAB, DEED_PANELS},
    {SDL_SCANCODE_H, DEED_HELP},
};

static int find_deed(const SDL_Keysym *key, InputNews news) {
    if (key->mod & KMOD_CTRL) {
        // A layout without Latin letters has these where QWERTY does.
        const SDL_Keycode letter =
            key->sym < 0x80 ? key->sym : SDLK_a + (int)key->scancode - SDL_SCANCODE_A;
        for (int i = 0; i < COUNT_OF(WITH_CTRL); i++)
            if (WITH_CTRL[i].key == letter)
                return letter == SDLK_z && (key->mod & KMOD_SHIFT) ? DEED_REDO
                                                                   : (int)WITH_CTRL[i].deed;
        return -1;
    }
    if (news.controls & CONTROL_BIT(CONTROL_EDITOR))
        return DEED_PLAY_HERE;
    if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        return DEED_HITBOXES;
    for (int i = 0; i < COUNT_OF(PLAIN) && !(key->mod & KMOD_ALT); i++)
        if (PLAIN[i].key == key->scancode)
            return (int)PLAIN[i].deed;
    return -1;
}

static bool nudge(Bench *bench, SDL_Scancode key) {
    const Vec2 way = {(float)((key == SDL_SCANCODE_RIGHT) - (key == SDL_SCANCODE_LEFT)),
                      (float)((key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP))};
    if (vec2_is_zero(way) || bench->drag.type != DRAG_NONE)
        return false;
    selection_move(bench->editor, vec2_scale(way, SDL_GetModState() & KMOD_SHIFT ? 0.125f : 1));
    return true;
}

bool bench_key(Bench *bench, const SDL_KeyboardEvent *event, InputNews news) {
    const SDL_Scancode key = event->keysym.scancode;
    if (!(event->keysym.mod & KMOD_CTRL) && inspector_key(bench->inspector, key))
        return true;
    const int deed = find_deed(&event->keysym, news), tool = (int)key - SDL_SCANCODE_1;
    const bool repeats =
        deed == DEED_UNDO || deed == DEED_REDO || deed == DEED_ZOOM_IN || deed == DEED_ZOOM_OUT;
    if (deed >= 0 && (repeats || !event->repeat))
        bench_do(bench, (Deed)deed);
    if (tool >= 0 && tool < TOOL_COUNT) {
        pointer_cancel(bench);
        bench_take_tool(bench, (Tool)tool);
    }
    return deed >= 0 || nudge(bench, key);
}

void bench_key_in_field(Bench *bench, const SDL_KeyboardEvent *event) {
    if (find_deed(&event->keysym, (InputNews){0}) != DEED_SAVE)
        return;
    bench->app->menu_input.frame.action = UI_ACCEPT;
    bench->save_typed = true;
}
