#include "app/editor/range/actions.h"

#include "app/editor/range/files.h"
#include "app/editor/range/show.h"

void range_perform(RangeScreen *range, RangeAction action) {
    switch (action) {
    case RANGE_ACTION_NEW:
    case RANGE_ACTION_LEAVE:
        range_go(range, action == RANGE_ACTION_NEW ? RANGE_START_ENEMY : RANGE_LEAVE);
        break;
    case RANGE_ACTION_UNDO:
    case RANGE_ACTION_REDO:
        if ((action == RANGE_ACTION_UNDO ? buffer_undo : buffer_redo)(&range->box->buffer))
            text_box_touch(range->box);
        break;
    case RANGE_ACTION_SAVE:
        range->next = RANGE_STAY;
        range_save(range, false);
        break;
    case RANGE_ACTION_RESTART:
        show_restart(range);
        break;
    case RANGE_ACTION_PAUSE:
        range->paused = !range->paused;
        break;
    case RANGE_ACTION_STEP:
        range->paused = true;
        show_tick(range);
        break;
    case RANGE_ACTION_SLOW:
        range->slow = !range->slow;
        break;
    case RANGE_ACTION_HITBOXES:
        inspector_toggle(range->inspector);
        break;
    }
}

bool range_handle_key(RangeScreen *range, const SDL_KeyboardEvent *event, InputResult news) {
    static const struct {
        SDL_Keycode key;
        bool ctrl, repeats;
        RangeAction action;
    } SHORTCUTS[] = {
        {SDLK_n, true, false, RANGE_ACTION_NEW},       {SDLK_z, true, true, RANGE_ACTION_UNDO},
        {SDLK_y, true, true, RANGE_ACTION_REDO},       {SDLK_s, true, false, RANGE_ACTION_SAVE},
        {SDLK_F5, false, false, RANGE_ACTION_RESTART}, {SDLK_F6, false, false, RANGE_ACTION_PAUSE},
        {SDLK_F7, false, true, RANGE_ACTION_STEP},     {SDLK_F8, false, false, RANGE_ACTION_SLOW},
    };
    const bool ctrl = event->keysym.mod & KMOD_CTRL;
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].key != key_for_shortcut(event->keysym) || SHORTCUTS[i].ctrl != ctrl)
            continue;
        if (SHORTCUTS[i].repeats || !event->repeat)
            range_perform(range, SHORTCUTS[i].action);
        return true;
    }
    if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        range_perform(range, RANGE_ACTION_HITBOXES);
    return false;
}
