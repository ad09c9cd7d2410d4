#include "app/screens/pads/setup_page.h"

#include "app/screens/pads/picture.h"
#include "app/widgets/labels.h"

#define NEWS_SECONDS 4.0f
#define TAP_SECONDS 0.4f // a shorter press shows no bar

static const Aabb STAGE = {{UI_MARGIN, 140}, {796, 634}};
static const Aabb CARD = {{820, 140}, {UI_WIDTH - UI_MARGIN, 634}};

float setup_page_leave_held(const SetupPage *page) {
    const PadSetup *setup = &page->setup;
    return setup->step < PART_COUNT && setup->watch.digital.type == RAW_BUTTON ? setup->watch.held
                                                                               : 0;
}

static bool is_ready(const SetupPage *page) {
    return !page->unplugged && page->setup.watch.calibrating <= 0;
}

static PartState state_of(const SetupPage *page, PadPart part) {
    const PadSetup *setup = &page->setup;
    if (part < setup->step)
        return setup->answers[part].input.type == RAW_NONE ? PART_MISSING : PART_KNOWN;
    return part == setup->step && is_ready(page) ? PART_ASKED : PART_WAITING;
}

static void draw_stage(App *app, const SetupPage *page) {
    static const uint32_t TICKS[] = {[PART_MISSING] = 0x33456bu,
                                     [PART_WAITING] = 0x1b2740u,
                                     [PART_ASKED] = 0xffc24du,
                                     [PART_KNOWN] = 0x58e1ffu};
    const PadSetup *setup = &page->setup;
    PadPicture picture = {.style = setup->style};
    const float middle = ui_center(STAGE).x, pitch = 26;
    ui_panel(app->ui, STAGE);
    draw_glow(app->canvas, vec2(middle, 380), 236, ui_fade(app->ui, color_alpha(UI_ACCENT, 0.14f)));
    for (PadPart part = 0; part < PART_COUNT; part++) {
        picture.states[part] = state_of(page, part);
        if (is_ready(page))
            picture.values[part] = raw_input_value(&setup->watch, setup->answers[part].input);
        ui_slant(app->ui,
                 ui_box(middle + pitch * ((float)part - PART_COUNT / 2.0f) + 3, 602, pitch - 6, 9),
                 RGB(TICKS[picture.states[part]]));
    }
    pad_picture_draw(app, &picture, vec2(middle, 372), 1);
}

static Label part_label(const SetupPage *page, PadPart part) {
    return source_label(pad_part_source(part), page->setup.style);
}

static Phrase part_name(const App *app, const SetupPage *page, PadPart part) {
    const char *key = "pads.name.button";
    if (part >= PART_LEFT_STICK_RIGHT && part <= PART_LEFT_STICK_UP)
        key = "pads.name.left_stick";
    else if (part >= PART_RIGHT_STICK_RIGHT && part <= PART_RIGHT_STICK_UP)
        key = "pads.name.right_stick";
    else if (part >= PART_DPAD_UP && part <= PART_DPAD_RIGHT)
        key = "pads.name.dpad";
    return TR_WITH(app->language, key, part_label(page, part).text);
}

static const char *request(const App *app, const SetupPage *page) {
    static const char *const PLACES[] = {"bottom", "right", "left", "top"};
    const PadPart part = page->setup.step;
    const SDL_GameControllerButton button = (SDL_GameControllerButton)PAD_PARTS[part].button;
    return tr_name(app->language, "pads.ask",
                   part <= PART_Y ? PLACES[pad_button_place(page->setup.style, button)]
                                  : PAD_PARTS[part].name);
}

// The control that the part is bound to, or "".
static Phrase purpose(const App *app, PadPart part) {
    const unsigned controls = bindings_controls(&app->input.bindings, pad_part_source(part));
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (controls & CONTROL_BIT(control))
            return TR_WITH(app->language, "pads.in_play",
                           tr_name(app->language, "control", CONTROL_NAMES[control]));
    return (Phrase){""};
}

// What the part does in menus, or what to do if the pad lacks it.
static const char *tip(const App *app, PadPart part, bool is_bound) {
    static const char *const TIPS[PART_COUNT] = {
        [PART_A] = "select",
        [PART_B] = "back",
        [PART_X] = "clear",
        [PART_LEFT_STICK_RIGHT] = "no_left_stick",
        [PART_RIGHT_STICK_RIGHT] = "no_right_stick",
        [PART_DPAD_UP] = "no_dpad",
        [PART_LEFT_TRIGGER] = "trigger",
        [PART_RIGHT_TRIGGER] = "trigger",
    };
    if (part > PART_DPAD_UP && part <= PART_DPAD_RIGHT)
        part = PART_DPAD_UP;
    if (!TIPS[part] && is_bound)
        return "";
    return tr_name(app->language, "pads.tip", TIPS[part] ? TIPS[part] : "spare");
}

// Draws a paragraph at the top of `area`, and takes that room off it.
static void add_paragraph(App *app, Aabb *area, const char *text, TextStyle style) {
    style.max_width = area->max.x - area->min.x;
    if (text[0] != '\0')
        area->min.y += ui_paragraph(app->ui, text, area->min, style) + 10;
}

static void add_message(App *app, Aabb *area, const char *name, Color color) {
    char about[2 * NAME_SIZE];
    snprintf(about, sizeof about, "%s.about", name);
    add_paragraph(app, area, tr_name(app->language, "pads", name),
                  (TextStyle){27, color, .bold = true});
    add_paragraph(app, area, tr_name(app->language, "pads", about),
                  (TextStyle){.size = 18, .color = UI_MUTED});
}

static void add_status(App *app, const SetupPage *page, Aabb *area) {
    TextStyle style = {.size = 18, .color = UI_BAD, .bold = true};
    const bool recent = page->since_news < NEWS_SECONDS;
    if (gesture_is_under_way(&page->setup.watch)) {
        style.color = UI_ACCENT;
        add_paragraph(app, area, app_text(app, "pads.let_go"), style);
    } else if (recent && page->news == SETUP_CLASH) {
        const Phrase name = part_name(app, page, page->setup.clash);
        add_paragraph(app, area, TR_WITH(app->language, "pads.clash", name.text).text, style);
    } else if (recent && page->news == SETUP_NOT_A_STICK) {
        add_paragraph(app, area, app_text(app, "pads.not_a_stick"), style);
    }
}

static void add_step(App *app, const SetupPage *page, Aabb *area) {
    const Phrase bound = purpose(app, page->setup.step);
    add_paragraph(app, area, request(app, page), (TextStyle){27, UI_GOLD, .bold = true});
    add_paragraph(app, area, bound.text, (TextStyle){.size = 20, .color = UI_TEXT});
    add_paragraph(app, area, tip(app, page->setup.step, bound.text[0] != '\0'),
                  (TextStyle){.size = 18, .color = UI_MUTED});
    add_status(app, page, area);
}

// Draws one of the pad's own commands at the foot of `area`, and takes that room off it. `share`
// is how much of a hold is done.
static void draw_command(App *app, Aabb *area, const char *key, const char *text, float share) {
    const Aabb row = {{area->min.x, area->max.y - 36}, area->max};
    area->max.y = row.min.y - 4;
    draw_panel(app->canvas, row, 6, ui_fade(app->ui, color_alpha(UI_INK, 0.6f)), (Color){0});
    if (share > 0)
        draw_panel(
            app->canvas,
            (Aabb){row.min, {lerp_float(row.min.x, row.max.x, min_float(share, 1)), row.max.y}}, 6,
            ui_fade(app->ui, color_alpha(UI_GOLD, 0.45f)), (Color){0});
    Vec2 at = vec2(row.min.x + 6, ui_center(row).y);
    at.x += ui_keycap(app->ui, key, at) + 10;
    ui_text(app->ui, app_text(app, text), at,
            (TextStyle){.size = 18, .color = UI_TEXT, .max_width = row.max.x - at.x - 6});
}

static void draw_commands(App *app, const SetupPage *page, Aabb area) {
    const PadSetup *setup = &page->setup;
    const Label a = part_label(page, PART_A), b = part_label(page, PART_B);
    if (setup->step == PART_COUNT) {
        if (setup->answers[PART_B].input.type != RAW_NONE)
            draw_command(app, &area, TR_WITH(app->language, "pads.hold", b.text).text, "pads.redo",
                         page->redo_held / HOLD_TO_CHOOSE);
        draw_command(app, &area, TR_WITH(app->language, "pads.hold", a.text).text, "pads.save",
                     page->save_held / HOLD_TO_CHOOSE);
    } else {
        draw_command(app, &area, app_text(app, "pads.hold_any"), "pads.cancel",
                     (setup_page_leave_held(page) - TAP_SECONDS) / (HOLD_TO_LEAVE - TAP_SECONDS));
    }
    if (setup_takes_commands(setup)) {
        if (setup->answers[PART_B].input.type != RAW_NONE)
            draw_command(app, &area, b.text, "pads.previous", 0);
        draw_command(app, &area, a.text, "pads.skip_missing", 0);
    }
    ui_text(app->ui, app_text(app, "pads.on_the_pad"), vec2(area.min.x, area.max.y - 12),
            (TextStyle){.size = 15, .color = UI_MUTED});
}

static void draw_card(App *app, const SetupPage *page) {
    Aabb inside = aabb_grown(CARD, -24);
    ui_panel(app->ui, CARD);
    if (page->unplugged)
        add_message(app, &inside, "unplugged", UI_BAD);
    else if (!is_ready(page))
        add_message(app, &inside, "hands_off", UI_TEXT);
    else if (page->setup.step == PART_COUNT)
        add_message(app, &inside, "try", UI_ACCENT);
    else
        add_step(app, page, &inside);
    if (is_ready(page))
        draw_commands(app, page, inside);
}

void setup_page_draw(App *app, const SetupPage *page) {
    ui_heading(app->ui, app_text(app, "pads.setup_title"), label_pad_name(app, page->name));
    draw_stage(app, page);
    draw_card(app, page);
}
