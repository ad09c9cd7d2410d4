// What the mouse does on the map. Strokes are written as they go and undone as one; all other drags
// change the level only when the button is let go.
#include <math.h>
#include <string.h>

#include "app/editor/bench.h"

#define HANDLE_REACH 7.0f // pixels of the page
#define WHEEL_ZOOM 1.15f

static bool grab_handle(Bench *bench) {
    const int index = bench_resizable(bench);
    if (index == NO_THING)
        return false;
    const Shape shape =
        thing_shape(bench->editor->schema, &bench->editor->now->things.items[index]);
    for (int i = 0; i < 9; i++) {
        const int column = i % 3, row = i / 3;
        const Vec2 handle = {(float)(column - 1), (float)(row - 1)};
        if (!vec2_is_zero(handle) &&
            vec2_distance(map_handle(bench, shape, handle), bench->drag.from) <=
                HANDLE_REACH * map_pixel(bench)) {
            bench->drag.thing = index;
            bench->drag.handle = handle;
            return true;
        }
    }
    return false;
}

static DragType begin_select(Bench *bench) {
    Reading *now = bench->editor->now;
    const int index = pointer_thing(bench);
    const MapCell cell = pointer_cell(bench);
    const TileRect region = now->region;
    const bool adding = SDL_GetModState() & KMOD_SHIFT;
    if (grab_handle(bench))
        return DRAG_RESIZE;
    if (cell.x >= region.x && cell.x < region.x + region.width && cell.y >= region.y &&
        cell.y < region.y + region.height)
        return DRAG_MOVE;
    if (!adding && (index == NO_THING || !now->selected[index]))
        selection_clear(bench->editor);
    bench->tab = TAB_THING;
    if (index == NO_THING || (SDL_GetModState() & KMOD_CTRL))
        return DRAG_BOX;
    now->selected[index] = !adding || !now->selected[index];
    return adding ? DRAG_NONE : DRAG_MOVE;
}

static DragType begin_stroke(Bench *bench, DragType type) {
    selection_clear(bench->editor);
    editor_begin_group(bench->editor);
    bench->drag.last = pointer_cell(bench);
    LIST_PUSH(&bench->drag.stroke, bench->drag.last);
    return type;
}

// Triggers follow at once the waves that an edit has begun or emptied, so that play shows them.
static void after_adding(Bench *bench, const Reading *before) {
    Editor *editor = bench->editor;
    schedule_close_gaps(editor, before);
    if (thing_has(&bench->brush, PROPERTY_WAVE))
        schedule_wave(editor, bench->brush.settings[PROPERTY_WAVE].text);
    bench_sound(bench, true, UI_SOUND_PLACE);
}

// A wave's label stands for its enemies.
static int pointer_link_end(const Bench *bench) {
    const Reading *now = bench->editor->now;
    const int pointed = pointer_thing(bench);
    if (pointed != NO_THING && now->things.items[pointed].kind->class < OBJECT_AREA)
        return pointed;
    const char *wave = map_wave_at(bench, pointer_point(bench));
    for (int i = 0; wave && i < now->things.count; i++) {
        const Thing *thing = &now->things.items[i];
        if (thing->kind->class == OBJECT_ENEMY && thing_has(thing, PROPERTY_WAVE) &&
            strcmp(thing->settings[PROPERTY_WAVE].text, wave) == 0)
            return i;
    }
    return pointed;
}

static DragType begin_tool(Bench *bench) {
    Editor *editor = bench->editor;
    const bool overlay = brush_is_overlay(&bench->brush);
    if (bench->tool == TOOL_SELECT)
        return begin_select(bench);
    if (bench->tool == TOOL_LINK)
        return (bench->drag.thing = pointer_link_end(bench)) == NO_THING ? DRAG_NONE : DRAG_LINK;
    if (bench->tool == TOOL_ERASE)
        return begin_stroke(bench, DRAG_ERASE);
    if (bench->tool == TOOL_PAINT && !overlay)
        return begin_stroke(bench, DRAG_PAINT);
    if (bench->tool == TOOL_RECT || bench->tool == TOOL_PAINT)
        return DRAG_RECT;
    const Reading *before = editor->now;
    editor_begin_group(editor);
    if (bench->tool == TOOL_FILL ? paint_fill(editor, &bench->brush, pointer_cell(bench))
                                 : paint_place(editor, &bench->brush, pointer_snapped(bench)))
        after_adding(bench, before);
    editor_end_group(editor);
    return DRAG_NONE;
}

static void press(Bench *bench, int button) {
    Drag *drag = &bench->drag;
    *drag = (Drag){.button = button, .from = pointer_point(bench), .stroke = drag->stroke};
    if (bench->show_help)
        bench->show_help = false;
    else if (button == SDL_BUTTON_MIDDLE || (button == SDL_BUTTON_LEFT && bench->space_down))
        drag->type = DRAG_PAN;
    else if (button == SDL_BUTTON_RIGHT)
        drag->type = begin_stroke(bench, DRAG_ERASE);
    else if (button == SDL_BUTTON_LEFT)
        drag->type = begin_tool(bench);
}

void pointer_flush(Bench *bench) {
    Editor *editor = bench->editor;
    const Reading *before = editor->now;
    MapCellList *stroke = &bench->drag.stroke;
    if (stroke->count == 0)
        return;
    if (bench->drag.type != DRAG_ERASE) {
        if (paint_cells(editor, &bench->brush, stroke->items, stroke->count))
            after_adding(bench, before);
    } else if (paint_erase(editor, stroke->items, stroke->count)) {
        schedule_close_gaps(editor, before);
        bench_sound(bench, true, UI_SOUND_ERASE);
    }
    stroke->count = 0;
}

void pointer_cancel(Bench *bench) {
    pointer_flush(bench);
    if (bench->drag.type == DRAG_PAINT || bench->drag.type == DRAG_ERASE)
        editor_end_group(bench->editor);
    bench->drag.type = DRAG_NONE;
}

static void finish_link(Bench *bench) {
    const int target = pointer_link_end(bench);
    if (target != NO_THING && logic_link(bench->editor, bench->drag.thing, target)) {
        bench_sound(bench, true, UI_SOUND_PLACE);
        bench->tab = TAB_TRIGGERS;
    } else {
        ui_toast(bench->app->ui, TOAST_NOTE, bench_text(bench, "editor.tool.link.about"));
    }
}

static void release(Bench *bench) {
    Editor *editor = bench->editor;
    const Drag *drag = &bench->drag;
    const TileRect rect = pointer_rect(bench);
    const Reading *before = editor->now;
    editor_begin_group(editor);
    if (drag->type == DRAG_RECT && rect.width > 0 && rect.height > 0 &&
        paint_rect(editor, &bench->brush, rect, SDL_GetModState() & KMOD_SHIFT))
        after_adding(bench, before);
    else if (drag->type == DRAG_BOX && drag->moved)
        selection_add_box(editor, box_between(drag->from, pointer_point(bench)),
                          SDL_GetModState() & KMOD_CTRL);
    else if (drag->type == DRAG_MOVE)
        bench_sound(bench, selection_move(editor, pointer_offset(bench)), UI_SOUND_PLACE);
    else if (drag->type == DRAG_RESIZE && drag->moved)
        bench_sound(bench, selection_resize(editor, drag->thing, pointer_resized(bench)),
                    UI_SOUND_PLACE);
    else if (drag->type == DRAG_LINK)
        finish_link(bench);
    editor_end_group(editor);
    pointer_cancel(bench);
}

static void follow(Bench *bench) {
    Drag *drag = &bench->drag;
    bench->pointer = bench->app->input.pointer;
    const Vec2 gap = vec2_sub(drag->from, pointer_point(bench));
    drag->moved |= vec2_length(gap) > CLICK_SLACK * map_pixel(bench);
    if (drag->type == DRAG_PAN)
        bench->lens.origin = vec2_add(bench->lens.origin, gap);
    if ((drag->type == DRAG_PAINT || drag->type == DRAG_ERASE) && pointer_is_on_map(bench)) {
        cells_add_line(&drag->stroke, drag->last, pointer_cell(bench));
        drag->last = pointer_cell(bench);
    }
}

bool pointer_event(Bench *bench, const SDL_Event *event) {
    if (event->type < SDL_MOUSEMOTION || event->type > SDL_MOUSEWHEEL)
        return false;
    follow(bench);
    const bool dragging = bench->drag.type != DRAG_NONE;
    if (event->type == SDL_MOUSEBUTTONUP && dragging && event->button.button == bench->drag.button)
        release(bench);
    else if (event->type == SDL_MOUSEBUTTONDOWN && !dragging && pointer_is_on_map(bench))
        press(bench, event->button.button);
    else if (event->type == SDL_MOUSEWHEEL && pointer_is_on_map(bench))
        lens_zoom(bench, bench->pointer,
                  powf(WHEEL_ZOOM, clamp_float((float)event->wheel.y, -8, 8)));
    else
        return dragging;
    return true;
}
