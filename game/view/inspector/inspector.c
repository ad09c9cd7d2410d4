#include <string.h>

#include "base/memory.h"
#include "view/inspector/parts.h"

// A held key repeats some thirty times a second, which rewinds at about three times life speed.
enum { REWIND_TICKS_PER_PRESS = 6, SLOWNESS_COUNT = 3 };

#define TIME_SMOOTHING 0.05f

Inspector *inspector_create(void) {
    Inspector *inspector = NEW(Inspector);
    inspector->layers[LAYER_SHAPES] = inspector->layers[LAYER_DETAILS] = true;
    inspector->selected = GROUP_ENEMY;
    return inspector;
}

void inspector_free(Inspector *inspector) {
    free(inspector);
}

static void release_time(Inspector *inspector) {
    inspector->frozen = false;
    inspector->slowness = inspector->steps = 0;
}

void inspector_toggle(Inspector *inspector) {
    inspector->shown = !inspector->shown;
    release_time(inspector);
}

bool inspector_is_shown(const Inspector *inspector) {
    return inspector->shown;
}

void inspector_reset(Inspector *inspector) {
    memset(inspector->marks, 0, sizeof inspector->marks);
}

void inspector_new_run(Inspector *inspector) {
    inspector_reset(inspector);
    release_time(inspector);
    inspector->bent_time = false;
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
    inspector->bent_time = true;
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

bool inspector_bent_time(const Inspector *inspector) {
    return inspector->bent_time;
}

static float smoothed(float shown, float latest) {
    if (latest <= 0)
        return shown;
    return shown > 0 ? lerp_float(shown, latest, TIME_SMOOTHING) : latest;
}

static void take_stock(Inspector *inspector, Inspection *inspection) {
    inspector->tick_ms = smoothed(inspector->tick_ms, inspection->view.tick_ms);
    // A still picture is drawn seldom, and that says nothing of what a frame costs.
    if (!inspector->frozen && inspection->world->progress.tick != inspector->timed_tick)
        inspector->frame_ms = smoothed(inspector->frame_ms, inspection->view.frame_ms);
    inspector->timed_tick = inspection->world->progress.tick;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        for (HitboxCursor at = {0}; group_next(inspection->world, group, &at);)
            inspection->counts[group]++;
        inspector->seen[group] |= inspection->counts[group] > 0 || group == inspector->selected;
    }
}

// Leaves the canvas with the screen's lens.
static Inspection inspect(const Inspector *inspector, const Frame *frame) {
    Inspection inspection = {inspector, frame, frame->world, frame->canvas,
                             .screen = canvas_use_screen(frame->canvas, 1)};
    inspection.pixel = canvas_lens(frame->canvas).scale / frame->lens.scale;
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    return inspection;
}

void inspector_draw_world(const Inspector *inspector, const Frame *frame, const Outline *walls) {
    if (!inspector->shown)
        return;
    const Inspection inspection = inspect(inspector, frame);
    canvas_set_lens(frame->canvas, frame->lens);
    layers_draw(&inspection, walls);
    marks_draw(&inspection);
}

void inspector_draw_panels(Inspector *inspector, const Frame *frame, InspectorView view) {
    if (!inspector->shown)
        return;
    Inspection inspection = inspect(inspector, frame);
    inspection.view = view;
    take_stock(inspector, &inspection);
    legend_draw(&inspection);
    keys_draw(&inspection);
    if (inspector->layers[LAYER_PAIRS])
        pairs_draw(&inspection);
    if (inspector->layers[LAYER_DETAILS] && view.has_pointer)
        details_draw(&inspection);
}
