#include "view/inspector/inspector.h"

#include <string.h>

#include "base/memory.h"
#include "view/inspector/state.h"

// A held key repeats about thirty times a second, which rewinds at about three times normal speed.
enum { REWIND_TICKS_PER_PRESS = 6, SLOWNESS_COUNT = 3 };

Inspector *inspector_create(void) {
    Inspector *inspector = NEW(Inspector);
    inspector->layers[LAYER_SHAPES] = inspector->layers[LAYER_DETAILS] = true;
    inspector->selected = GROUP_ENEMY;
    return inspector;
}

void inspector_free(Inspector *inspector) {
    free(inspector);
}

static void resume_time(Inspector *inspector) {
    inspector->frozen = false;
    inspector->slowness = inspector->steps = 0;
}

void inspector_toggle(Inspector *inspector) {
    inspector->shown = !inspector->shown;
    resume_time(inspector);
}

bool inspector_is_shown(const Inspector *inspector) {
    return inspector->shown;
}

void inspector_reset(Inspector *inspector) {
    memset(inspector->marks, 0, sizeof inspector->marks);
    memset(inspector->hitboxes, 0, sizeof inspector->hitboxes);
}

void inspector_new_run(Inspector *inspector) {
    inspector_reset(inspector);
    resume_time(inspector);
    inspector->altered_time = false;
    for (Group group = 0; group < GROUP_COUNT; group++)
        inspector->seen[group] = false;
}

static void step(Inspector *inspector, int ticks) {
    inspector->frozen = true;
    inspector->steps += ticks;
}

static bool time_key(Inspector *inspector, SDL_Scancode key) {
    if (key == KEY_FREEZE)
        inspector->frozen = !inspector->frozen;
    else if (key == KEY_STEP)
        step(inspector, 1);
    else if (key == KEY_STEP_BACK)
        step(inspector, -1);
    else if (key == KEY_REWIND)
        step(inspector, -REWIND_TICKS_PER_PRESS);
    else if (key == KEY_SLOW)
        inspector->slowness = (inspector->slowness + 1) % SLOWNESS_COUNT;
    else
        return false;
    inspector->altered_time = true;
    return true;
}

static void select_next_group(Inspector *inspector) {
    for (int tries = 0; tries < GROUP_COUNT; tries++) {
        inspector->selected = (Group)((inspector->selected + 1) % GROUP_COUNT);
        if (inspector->seen[inspector->selected])
            return;
    }
}

bool inspector_key(Inspector *inspector, SDL_Scancode key) {
    if (!inspector->shown)
        return false;
    const int layer = (int)key - KEY_FIRST_LAYER;
    if (layer >= 0 && layer < LAYER_COUNT)
        inspector->layers[layer] = !inspector->layers[layer];
    else if (key == KEY_NEXT_GROUP)
        select_next_group(inspector);
    else if (key == KEY_HIDE_GROUP)
        inspector->hidden[inspector->selected] = !inspector->hidden[inspector->selected];
    else
        return time_key(inspector, key);
    return true;
}

bool inspector_key_event(Inspector *inspector, const SDL_KeyboardEvent *event) {
    const SDL_Scancode key = event->keysym.scancode;
    const bool repeats = key == KEY_STEP || key == KEY_STEP_BACK || key == KEY_REWIND;
    return (repeats || !event->repeat) && inspector_key(inspector, key);
}

float inspector_speed(const Inspector *inspector) {
    return inspector->frozen ? 0 : 1.0f / (float)(1 << 2 * inspector->slowness);
}

int inspector_take_steps(Inspector *inspector) {
    const int steps = inspector->steps;
    inspector->steps = 0;
    return steps;
}

bool inspector_altered_time(const Inspector *inspector) {
    return inspector->altered_time;
}
