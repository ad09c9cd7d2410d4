// Draws one frame of the inspector, by calling its parts in order.
#include "view/inspector/afterimages.h"
#include "view/inspector/details.h"
#include "view/inspector/inspector.h"
#include "view/inspector/keys.h"
#include "view/inspector/layers.h"
#include "view/inspector/marks.h"
#include "view/inspector/panels.h"

#define TIME_SMOOTHING 0.05f

static float smoothed(float shown, float latest) {
    if (latest <= 0)
        return shown;
    return shown > 0 ? lerp_float(shown, latest, TIME_SMOOTHING) : latest;
}

static void update_statistics(Inspector *inspector, InspectorContext *context) {
    inspector->tick_ms = smoothed(inspector->tick_ms, context->view.tick_ms);
    // Frames are rare while the world stands still, so their times would be misleading.
    if (!inspector->frozen && context->world->progress.tick != inspector->timed_tick)
        inspector->frame_ms = smoothed(inspector->frame_ms, context->view.frame_ms);
    inspector->timed_tick = context->world->progress.tick;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        for (HitboxCursor at = {0}; group_next(context->world, group, &at);)
            context->counts[group]++;
        inspector->seen[group] |= context->counts[group] > 0 || group == inspector->selected;
    }
}

// Leaves the canvas with the screen's lens.
static InspectorContext context_for(const Inspector *inspector, const Frame *frame) {
    InspectorContext context = {inspector, frame, frame->world, frame->canvas,
                                .screen = canvas_use_screen(frame->canvas, 1)};
    context.pixel = canvas_lens(frame->canvas).scale / frame->lens.scale;
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    return context;
}

void inspector_draw_world(const Inspector *inspector, const Frame *frame,
                          const WallOutline *walls) {
    if (!inspector->shown)
        return;
    const InspectorContext context = context_for(inspector, frame);
    canvas_set_lens(frame->canvas, frame->lens);
    layers_draw(&context, walls);
    afterimages_draw(&context);
    marks_draw(&context);
}

void inspector_draw_panels(Inspector *inspector, const Frame *frame, InspectorView view) {
    if (!inspector->shown)
        return;
    InspectorContext context = context_for(inspector, frame);
    context.view = view;
    update_statistics(inspector, &context);
    legend_draw(&context);
    keys_draw(&context);
    if (inspector->layers[LAYER_PAIRS])
        pairs_draw(&context);
    if (inspector->layers[LAYER_DETAILS] && view.has_pointer)
        details_draw(&context);
}
