// Pages, the focus and the pointer.
#include "view/ui/state.h"

#define ARRIVE_SECONDS 0.22f
#define STAGGER_SECONDS 0.045f
#define SLIDE 28.0f
#define GLOW_RATE 18.0f // a second
#define SIDEWAYS_COST 4.0f

Ui *ui_create(Canvas *canvas, Audio *audio, const Language *language) {
    Ui *ui = NEW(Ui);
    ui->canvas = canvas;
    ui->audio = audio;
    ui->language = language;
    ui->dragged = NO_ITEM;
    return ui;
}

void ui_free(Ui *ui) {
    free(ui);
}

float ui_ease(float t) {
    const float rest = 1 - clamp_float(t, 0, 1);
    return 1 - rest * rest * rest;
}

float ui_arrival(const Ui *ui, int order) {
    return ui_ease((ui->page->age - STAGGER_SECONDS * (float)order) / ARRIVE_SECONDS);
}

static void place_page(Ui *ui, float slide) {
    const Vec2 size = canvas_use_screen(ui->canvas, 1);
    ui->lens = canvas_lens(ui->canvas);
    ui->lens.origin = vec2((UI_WIDTH - size.x) / 2 - slide, (UI_HEIGHT - size.y) / 2);
    ui->screen = (Aabb){ui->lens.origin, vec2_add(ui->lens.origin, size)};
    ui_use_lens(ui);
}

void ui_begin(Ui *ui, UiPage *page, const UiInput *input, float seconds, float presence) {
    ui->page = page;
    ui->input = *input;
    if (ui->input.action == UI_NONE && presence >= 1) // a page that is leaving must not act again
        ui->input.action = ui->clicked;
    ui->clicked = UI_NONE;
    ui->seconds = seconds;
    page->age += seconds;
    page->count = 0;
    const float arrival = page->still ? 1 : ui_arrival(ui, 0);
    ui->opacity = arrival * presence;
    place_page(ui, SLIDE * (presence - arrival));
    ui->pointer = lens_from_pixel(ui->lens, input->pointer);
    ui->inert = page->modal;
    ui->had_dialog = false;
    ui->over = false;
    ui->list_count = 0;
    ui->field.called = false;
    ui->box_typing = false;
    if (!input->pointer_down) {
        ui->dragged = NO_ITEM;
        ui->dragged_bar = NULL;
    }
}

static float gap_between(float min_a, float max_a, float min_b, float max_b) {
    return max_float(0, max_float(min_a - max_b, min_b - max_a));
}

// The enabled widget that lies nearest along `way`; when wrapping, the furthest the other way.
static int find_neighbour(const UiPage *page, Vec2 way, bool same_list, bool wrap) {
    const UiSlot *from = &page->slots[page->focus];
    int best = NO_ITEM;
    float best_cost = INFINITY;
    for (int i = 0; i < page->count; i++) {
        const UiSlot *to = &page->slots[i];
        const Vec2 offset = vec2_sub(ui_center(to->area), ui_center(from->area));
        const float along = vec2_dot(offset, way);
        const float aside =
            way.x == 0
                ? gap_between(from->area.min.x, from->area.max.x, to->area.min.x, to->area.max.x)
                : gap_between(from->area.min.y, from->area.max.y, to->area.min.y, to->area.max.y);
        if (!to->enabled || (same_list && to->list != from->list) || (wrap ? -along : along) < 1 ||
            (way.x != 0 && aside > 0))
            continue;
        const float cost = along + SIDEWAYS_COST * aside + 0.01f * fabsf(vec2_cross(offset, way));
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static int step_focus(const UiPage *page, Vec2 way) {
    int next = find_neighbour(page, way, page->slots[page->focus].list != 0, false);
    if (next == NO_ITEM)
        next = find_neighbour(page, way, false, false);
    return next != NO_ITEM ? next : find_neighbour(page, way, false, true);
}

void ui_navigate(Ui *ui) {
    static const Vec2 WAYS[] = {
        [UI_UP] = {0, -1}, [UI_DOWN] = {0, 1}, [UI_LEFT] = {-1, 0}, [UI_RIGHT] = {1, 0}};
    UiPage *page = ui->page;
    if (page->count == 0 || page->pointer_only)
        return;
    page->focus = clamp_int(page->focus, 0, page->count - 1);
    for (int i = 0; i < page->count && !page->slots[page->focus].enabled; i++)
        page->focus = (page->focus + 1) % page->count;
    for (int action = UI_UP; action <= UI_RIGHT; action++) {
        const int next = ui_take(ui, (UiAction)action) ? step_focus(page, WAYS[action]) : NO_ITEM;
        if (next != NO_ITEM) {
            page->focus = next;
            sounds_play_ui(ui->audio, UI_SOUND_MOVE);
        }
    }
}

void ui_end(Ui *ui) {
    ui_navigate(ui);
    ui->page->modal = ui->had_dialog;
    ui->was_over = ui->over || ui->had_dialog || ui->dragged != NO_ITEM || ui->dragged_bar;
    if (!ui->field.called)
        ui->field.page = NULL;
}

void ui_use_lens(Ui *ui) {
    canvas_set_lens(ui->canvas, ui->lens);
    canvas_set_blend(ui->canvas, BLEND_NORMAL);
}

Aabb ui_screen(const Ui *ui) {
    return ui->screen;
}

Vec2 ui_pointer(const Ui *ui) {
    return ui->pointer;
}

float ui_age(const Ui *ui) {
    return ui->page->age;
}

bool ui_has_pointer(const Ui *ui) {
    return ui->was_over;
}

bool ui_is_typing(const Ui *ui) {
    return ui->field.page != NULL || ui->box_typing;
}

bool ui_is_function_key(SDL_Keysym key) {
    return key.scancode >= SDL_SCANCODE_F1 && key.scancode <= SDL_SCANCODE_F12;
}

bool ui_take(Ui *ui, UiAction action) {
    if (ui->inert || ui->input.action != action)
        return false;
    ui->input.action = UI_NONE;
    return true;
}

bool ui_back(Ui *ui) {
    const bool back = ui_take(ui, UI_BACK);
    if (back)
        sounds_play_ui(ui->audio, UI_SOUND_BACK);
    return back;
}

Aabb ui_cut_top(Aabb *area, float height) {
    const Aabb strip = {area->min, {area->max.x, area->min.y + height}};
    area->min.y += height + UI_GAP;
    return strip;
}

Aabb ui_cut_left(Aabb *area, float width) {
    const Aabb strip = {area->min, {area->min.x + width, area->max.y}};
    area->min.x += width + UI_GAP;
    return strip;
}

bool ui_points_at(Ui *ui, Aabb area) {
    const Aabb point = {ui->pointer, ui->pointer};
    const bool inside =
        aabb_overlap(area, point) && (!ui->list.scroll || aabb_overlap(ui->list.area, point));
    ui->over |= inside;
    return inside && !ui->inert;
}

static bool handle_item_input(Ui *ui, int index, bool hovered, bool enabled) {
    UiPage *page = ui->page;
    const bool clicked = hovered && ui->input.pointer_pressed;
    if (!enabled) {
        if (clicked)
            sounds_play_ui(ui->audio, UI_SOUND_DENIED);
        return false;
    }
    if (hovered && (ui->input.pointer_moved || clicked) && page->focus != index &&
        ui->dragged == NO_ITEM && !ui->dragged_bar) {
        page->focus = index;
        page->shown_focus = index + 1; // a list does not scroll away under the pointer
        if (!page->pointer_only)
            sounds_play_ui(ui->audio, UI_SOUND_MOVE);
    }
    return clicked || (page->focus == index && !page->pointer_only && ui_take(ui, UI_ACCEPT));
}

UiItem ui_item(Ui *ui, Aabb area, bool enabled) {
    UiPage *page = ui->page;
    const bool hovered = ui_points_at(ui, area);
    UiItem item = {.visible = !ui->list.scroll || aabb_overlap(ui->list.area, area)};
    if (page->count == UI_MAX_ITEMS) {
        item.activated = enabled && hovered && ui->input.pointer_pressed;
        item.glow = hovered;
        return item;
    }
    const int index = page->count++;
    item.activated = !ui->field.page && handle_item_input(ui, index, hovered, enabled);
    item.focused =
        enabled && page->focus == index && (!page->pointer_only || hovered || ui->dragged == index);
    UiSlot *slot = &page->slots[index];
    item.glow = lerp_float(slot->glow, item.focused, min_float(GLOW_RATE * ui->seconds, 1));
    *slot = (UiSlot){area, item.glow, ui->list.scroll ? ui->list_count : 0, enabled};
    return item;
}

bool ui_last_is_focused(const Ui *ui) {
    return ui->page->focus == ui->page->count - 1;
}
