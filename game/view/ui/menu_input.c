#include "view/ui/menu_input.h"

#include "platform/clipboard.h"

#define REPEAT_DELAY 0.35f // seconds
#define REPEAT_PERIOD 0.09f

typedef struct {
    Source source;
    UiAction action;
} MenuBinding;

#define KEY(name)                                                                                  \
    { SOURCE_KEY, SDL_SCANCODE_##name, 0 }
#define PAD(name)                                                                                  \
    { SOURCE_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name, 0 }
#define STICK(name, sign)                                                                          \
    { SOURCE_PAD_AXIS, SDL_CONTROLLER_AXIS_##name, sign }

// Prompts show the first binding of each action.
static const MenuBinding MENU_BINDINGS[] = {
    {KEY(UP), UI_UP},
    {KEY(DOWN), UI_DOWN},
    {KEY(LEFT), UI_LEFT},
    {KEY(RIGHT), UI_RIGHT},
    {KEY(W), UI_UP},
    {KEY(S), UI_DOWN},
    {KEY(A), UI_LEFT},
    {KEY(D), UI_RIGHT},
    {KEY(RETURN), UI_ACCEPT},
    {KEY(KP_ENTER), UI_ACCEPT},
    {KEY(SPACE), UI_ACCEPT},
    {KEY(ESCAPE), UI_BACK},
    {KEY(Q), UI_PREVIOUS_TAB},
    {KEY(E), UI_NEXT_TAB},
    {KEY(PAGEUP), UI_PREVIOUS_TAB},
    {KEY(PAGEDOWN), UI_NEXT_TAB},
    {KEY(TAB), UI_NEXT_TAB},
    {KEY(BACKSPACE), UI_ERASE},
    {KEY(DELETE), UI_DELETE},
    {KEY(HOME), UI_HOME},
    {KEY(END), UI_END},
    {{SOURCE_MOUSE, SDL_BUTTON_X1, 0}, UI_BACK},
    {PAD(DPAD_UP), UI_UP},
    {PAD(DPAD_DOWN), UI_DOWN},
    {PAD(DPAD_LEFT), UI_LEFT},
    {PAD(DPAD_RIGHT), UI_RIGHT},
    {STICK(LEFTY, -1), UI_UP},
    {STICK(LEFTY, 1), UI_DOWN},
    {STICK(LEFTX, -1), UI_LEFT},
    {STICK(LEFTX, 1), UI_RIGHT},
    {PAD(A), UI_ACCEPT},
    {PAD(START), UI_ACCEPT},
    {PAD(B), UI_BACK},
    {PAD(X), UI_ERASE},
    {PAD(LEFTSHOULDER), UI_PREVIOUS_TAB},
    {PAD(RIGHTSHOULDER), UI_NEXT_TAB},
};

static UiAction action_of(Source source) {
    for (int i = 0; i < COUNT_OF(MENU_BINDINGS); i++)
        if (source_equal(MENU_BINDINGS[i].source, source))
            return MENU_BINDINGS[i].action;
    return UI_NONE;
}

static bool is_direction(UiAction action) {
    return action >= UI_UP && action <= UI_RIGHT;
}

bool menu_input_needs(Source source) {
    const UiAction action = action_of(source);
    if (source_equal(source, (Source)PAD(START))) // it only duplicates A, and ends a pause
        return false;
    return is_direction(action) || action == UI_ACCEPT || action == UI_BACK ||
           source.type == SOURCE_WHEEL ||
           source_equal(source, (Source){SOURCE_MOUSE, SDL_BUTTON_LEFT, 0});
}

static void add_typed(UiInput *frame, const char *text) {
    const size_t used = strlen(frame->typed);
    string_set(frame->typed + used, sizeof frame->typed - used, text);
    frame->composing = (Composition){0};
}

static void paste(UiInput *frame) {
    Text pasted = {0};
    clipboard_paste(&pasted);
    add_typed(frame, text_string(&pasted));
    text_free(&pasted);
}

// AltGr, which types @ with V on some keyboards, may be reported as Ctrl with Alt.
static bool handle_typing_shortcut(UiInput *frame, SDL_Keysym keysym) {
    const SDL_Keycode key = key_for_shortcut(keysym);
    const bool ctrl = (keysym.mod & KMOD_CTRL) && !(keysym.mod & KMOD_ALT);
    if ((ctrl && key == SDLK_v) || (key == SDLK_INSERT && (keysym.mod & KMOD_SHIFT)))
        paste(frame);
    else if (ctrl && (key == SDLK_c || key == SDLK_INSERT))
        frame->action = UI_COPY;
    else if (ctrl && key == SDLK_x)
        frame->action = UI_CUT;
    else if (ctrl && key == SDLK_a)
        frame->action = UI_SELECT_ALL;
    else
        return false;
    return true;
}

static void handle_key(MenuInput *menu, const SDL_KeyboardEvent *event, bool typing) {
    const SDL_Scancode key = event->keysym.scancode;
    if (typing && composition_is_open(&menu->frame.composing)) // the input method has the keys
        return;
    if (typing && handle_typing_shortcut(&menu->frame, event->keysym)) {
        menu->repeated = event->repeat;
        return;
    }
    const bool is_text = key <= SDL_SCANCODE_Z || key == SDL_SCANCODE_SPACE;
    if ((typing && is_text) || (event->keysym.mod & (KMOD_CTRL | KMOD_ALT)))
        return;
    const UiAction action = action_of(source_key(key));
    const bool repeats = key == menu->last_key &&
                         (is_direction(action) || action == UI_ERASE || action == UI_DELETE);
    if (event->repeat && !repeats)
        return;
    menu->frame.action = action;
    menu->last_key = key;
    menu->repeated = event->repeat;
}

static void handle_press(MenuInput *menu, InputResult news) {
    const UiAction action = action_of(news.pressed);
    if (action == UI_NONE)
        return;
    menu->frame.action = action;
    menu->repeated = false;
    if (is_direction(action)) {
        menu->held = news.pressed;
        menu->held_device = news.device;
        menu->until_repeat = REPEAT_DELAY;
    }
}

void menu_input_handle(MenuInput *menu, const Input *input, const SDL_Event *event,
                       InputResult news, bool typing) {
    UiInput *frame = &menu->frame;
    frame->pointer = input->pointer;
    if (event->type == SDL_KEYDOWN)
        handle_key(menu, &event->key, typing);
    else if (event->type == SDL_TEXTINPUT && typing)
        add_typed(frame, event->text.text);
    else if (typing && composition_read(&frame->composing, event))
        return;
    else if (event->type == SDL_MOUSEMOTION)
        frame->pointer_moved = true;
    else if (event->type == SDL_MOUSEWHEEL)
        frame->wheel += (float)event->wheel.y;
    else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT)
        frame->pointer_released = true;
    else if (news.pressed.type == SOURCE_MOUSE && news.pressed.code == SDL_BUTTON_LEFT)
        frame->pointer_pressed = true;
    else
        handle_press(menu, news);
    if (!typing)
        frame->composing = (Composition){0};
}

bool menu_input_is_full(const MenuInput *menu) {
    return (menu->frame.action != UI_NONE && !menu->repeated) || menu->frame.pointer_pressed;
}

void menu_input_reset(MenuInput *menu) {
    *menu = (MenuInput){0};
}

static void repeat_held(MenuInput *menu, const Input *input, float seconds) {
    const Device *device = &input->devices[menu->held_device];
    const bool held =
        (menu->held.type == SOURCE_PAD_BUTTON && device->buttons[menu->held.code]) ||
        (menu->held.type == SOURCE_PAD_AXIS && device->tilts[menu->held.code] == menu->held.sign);
    if (!held) {
        menu->held = (Source){0};
        return;
    }
    if (menu->frame.action != UI_NONE)
        return;
    menu->until_repeat -= seconds;
    if (menu->until_repeat <= 0) {
        menu->until_repeat = REPEAT_PERIOD;
        menu->frame.action = action_of(menu->held);
    }
}

static void label_actions(MenuInput *menu, const Input *input) {
    const BindingType type = input->last_device == DEVICE_KEYBOARD ? BINDING_KEY : BINDING_PAD;
    const PadStyle pad = input->devices[input->last_device].style;
    for (int action = 0; action < UI_ACTION_COUNT; action++) {
        menu->label_texts[action] = (Label){""};
        menu->labels[action] = menu->label_texts[action].text;
    }
    for (int i = COUNT_OF(MENU_BINDINGS) - 1; i >= 0; i--)
        if (source_binding_type(MENU_BINDINGS[i].source) == type)
            menu->label_texts[MENU_BINDINGS[i].action] = source_label(MENU_BINDINGS[i].source, pad);
}

UiInput menu_input_take(MenuInput *menu, const Input *input, float seconds) {
    repeat_held(menu, input, seconds);
    label_actions(menu, input);
    UiInput frame = menu->frame;
    frame.pointer = input->pointer;
    frame.pointer_down = (input->mouse_buttons >> SDL_BUTTON_LEFT) & 1u;
    frame.labels = menu->labels;
    menu->frame = (UiInput){.composing = frame.composing};
    return frame;
}
