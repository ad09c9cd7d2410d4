#include "app/play/descent/ship_status.h"

#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/roster.h"
#include "app/widgets/widgets.h"
#include "base/math/angle.h"
#include "modes/descent/hull.h"
#include "view/actors/ship_art.h"

#define CELL_PITCH 24.0f
#define NAMED_HEIGHT 14.0f // the least that an upgrade needs to be listed by name, two to a row
#define WEAPON_WIDTH 128.0f

static const ShipDef *ship_of(const Run *run, int player) {
    return &run->defs->ships[defs_ship_or_default(run->defs, run->state.loadouts[player].ship)];
}

static Color player_color(const App *app, int player) {
    return palette_for(&app->profile->settings.look).players[player];
}

// A dent is a cell that is crossed out.
static void draw_hull(App *app, const Run *run, int player, Aabb area) {
    const Hull hull = hull_of(run, player);
    const float y = ui_center(area).y;
    const Phrase figures = TR_WITH(app->language, "results.out_of", phrase_number(hull.hp).text,
                                   phrase_number(hull.full).text);
    area.max.x -=
        8 + ui_text(app->ui, figures.text, vec2(area.max.x, y),
                    (TextStyle){.size = 16, .color = UI_TEXT, .align = ALIGN_RIGHT, .bold = true});
    const int cells = hull.full + hull.dents;
    const float pitch = min_float((area.max.x - area.min.x) / (float)cells, CELL_PITCH);
    for (int i = 0; i < cells; i++) {
        const Aabb cell = ui_box(area.min.x + pitch * (float)i, y - 8, 0.82f * pitch, 16);
        ui_slant(app->ui, cell,
                 i < hull.hp     ? player_color(app, player)
                 : i < hull.full ? UI_EDGE
                                 : color_alpha(UI_BAD, 0.25f));
        if (i < hull.full)
            continue;
        const Vec2 middle = ui_center(cell);
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 arm = {0.22f * pitch * (float)side, 5};
            draw_line(app->canvas, vec2_sub(middle, arm), vec2_add(middle, arm), 2,
                      ui_fade(app->ui, UI_BAD));
        }
    }
}

static void draw_weapons(App *app, const Run *run, int player, Vec2 at) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        const int kind =
            defs_find_weapon(run->defs, run->state.loadouts[player].weapons[slot].name);
        if (kind == NO_KIND)
            continue;
        const WeaponDef *weapon = &run->defs->weapons[kind];
        ui_sprite_by_id(app->ui, art_weapon(app->canvas, weapon), vec2(at.x + 22, at.y), 44, WHITE);
        ui_text(app->ui, tr_name(app->language, "weapon", weapon->name), vec2(at.x + 48, at.y),
                (TextStyle){.size = 15, .color = UI_TEXT, .max_width = WEAPON_WIDTH - 52});
        at.x += WEAPON_WIDTH;
    }
}

static void draw_build(App *app, const Run *run, int player, Aabb area) {
    const Loadout fitted = loadout_as_fitted(&run->state.loadouts[player], run->defs);
    widget_loadout(app, run->defs, &fitted, area);
}

// Returns the height that they took.
static float draw_curses(App *app, const Loadout *loadout, Aabb area) {
    Text names = {0};
    for (int i = 0; i < CURSE_COUNT; i++)
        if (loadout_stacks(loadout, CURSES[i]) > 0)
            label_add_note(&names, rule_name(app, CURSES[i]).text);
    const bool cursed = names.length > 0;
    if (cursed)
        ui_text(app->ui, TR_WITH(app->language, "descent.curses", names.data).text,
                vec2(area.min.x, area.min.y + 8),
                (TextStyle){.size = 15, .color = UI_BAD, .max_width = area.max.x - area.min.x});
    text_free(&names);
    return cursed ? 22 : 0;
}

void ship_status_draw(App *app, const Run *run, int player, Aabb area) {
    const Aabb head = ui_cut_top(&area, 26);
    widget_ship(app, ship_of(run, player), player, vec2(head.min.x + 17, head.min.y + 13), 32, 1);
    draw_hull(app, run, player, (Aabb){{head.min.x + 46, head.min.y}, head.max});
    draw_weapons(app, run, player, vec2(area.min.x, area.min.y + 11));
    area.min.y += 28;
    if (area.max.y - area.min.y >= 16)
        area.min.y += draw_curses(app, &run->state.loadouts[player], area);
    Roster roster = {.defs = run->defs};
    roster_gather_build(&roster, &run->state.loadouts[player]);
    const int named = roster.upgrades.upgrade_count + roster.combination_count;
    if ((float)named * NAMED_HEIGHT + UI_ROW <= area.max.y - area.min.y)
        roster_draw(app, &roster, area);
    else if (area.max.y - area.min.y >= UI_ROW)
        draw_build(app, run, player, area);
}

void ship_status_draw_line(App *app, const Run *run, int player, Aabb area) {
    const float y = ui_center(area).y;
    widget_ship(app, ship_of(run, player), player, ui_center(ui_cut_left(&area, 44)), 42, 1);
    const Aabb vitals = ui_cut_left(&area, 2 * WEAPON_WIDTH);
    draw_hull(app, run, player, (Aabb){{vitals.min.x + 4, y - 23}, {vitals.max.x - 12, y}});
    draw_weapons(app, run, player, vec2(vitals.min.x, y + 12));
    draw_build(app, run, player, area);
}

void ship_draw_flying(App *app, const Run *run, int player, Pose pose, float thrust) {
    Canvas *canvas = app->canvas;
    const float scale = pose.scale.x, length = scale * (14 + 50 * thrust);
    const Vec2 way = angle_vector(pose.degrees);
    const SpriteId trail = canvas_sprite(canvas, "fx/trail");
    const Vec2 size = sprite_size(canvas, trail);
    const Color flame = ui_fade(app->ui, player_color(app, player));
    canvas_set_blend(canvas, BLEND_ADD);
    draw_glow(canvas, pose.center, 34 * scale, color_alpha(flame, 0.25f));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 nozzle =
            vec2_add_scaled(pose.center, vec2_turn(vec2(-12.5f, 7.9f * (float)side), way), scale);
        draw_sprite(canvas, trail,
                    (Pose){.center = vec2_add_scaled(nozzle, way, -0.42f * length),
                           .degrees = pose.degrees,
                           .scale = {length / size.x, 6 * scale / size.y},
                           .tint = flame});
    }
    canvas_set_blend(canvas, BLEND_NORMAL);
    const FittedSprite hull = art_ship(canvas, ship_of(run, player), player);
    Pose fitted = pose;
    fitted.scale = vec2_scale(hull.scale, scale);
    fitted.tint = pose.tint = ui_fade(app->ui, WHITE);
    draw_sprite(canvas, hull.sprite, fitted);
    draw_sprite(canvas, art_ship_gun(canvas, hull.sprite, player), pose);
}
