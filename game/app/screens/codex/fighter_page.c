#include "app/screens/codex/fighter_page.h"

#include "app/screens/codex/parts.h"
#include "app/widgets/descent_marks.h"

#define PAD 14.0f
#define PEN_WIDTH 440.0f
#define PEN_HEIGHT 220.0f
#define READINGS_HEIGHT 50.0f
#define TEXT_GAP 5.0f
#define SMALLEST_TEXT 11.0f

enum { OWN_READINGS = 3, MOST_READINGS = 5, PARAGRAPHS = 3 };

typedef struct {
    const char *name; // its text is codex.trait.NAME
    bool holds;
} Trait;

typedef struct {
    Aabb portrait, pen, name, text, readings;
} Layout;

static Layout lay_out(Aabb area) {
    Layout layout;
    area = aabb_grown(area, -PAD);
    layout.pen = ui_cut_top(&area, PEN_HEIGHT);
    layout.portrait = ui_cut_left(&layout.pen, area.max.x - area.min.x - PEN_WIDTH - UI_GAP);
    layout.name = ui_cut_top(&area, 34);
    layout.text =
        (Aabb){{area.min.x, layout.name.max.y}, {area.max.x, area.max.y - READINGS_HEIGHT - 4}};
    layout.readings = (Aabb){{area.min.x, area.max.y - READINGS_HEIGHT}, area.max};
    return layout;
}

// They stand from the right of the row, as far as there is room.
static void draw_traits(App *app, const Trait *traits, int count, Aabb row) {
    const TextStyle style = {.size = 14, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true};
    for (int i = 0; i < count; i++) {
        if (!traits[i].holds)
            continue;
        const char *label = tr_name(app->language, "codex.trait", traits[i].name);
        const float width = measure_text(app->canvas, label, style) + 20;
        if (row.max.x - width < row.min.x)
            return;
        const Aabb chip = ui_box(row.max.x - width, ui_center(row).y - 11, width, 22);
        ui_slant(app->ui, chip, UI_EDGE);
        ui_text(app->ui, label, ui_center(chip), style);
        row.max.x = chip.min.x - 5;
    }
}

static void draw_enemy_traits(App *app, const EnemyDef *def, Aabb row) {
    const Abilities *can = &def->abilities;
    bool armour = false, weak = false;
    for (int i = 0; i < def->part_count; i++) {
        armour |= def->parts[i].role == PART_ARMOUR;
        weak |= def->parts[i].role == PART_WEAK;
    }
    const Trait traits[] = {{"pushout", def->pushout},
                            {"parries", def->parries},
                            {"anchors", can->anchors},
                            {"links", can->links > 0},
                            {"welds", can->welds > 0},
                            {"pulls", can->pulls > 0},
                            {"rebounds", can->rebounds > 0},
                            {"spikes", can->spikes > 0},
                            {"explodes", can->blast_radius > 0},
                            {"backfires", can->backfires},
                            {"ploughs", can->ploughs},
                            {"rolls", can->rolls},
                            {"wards", def->wards},
                            {"flies", def->flies},
                            {"splits", def->death_spawns > 0},
                            {"summons", def->death_spawns == 0 && def->output.child_kinds > 0},
                            {"lays", def->output.laid_kinds > 0},
                            {"armour", armour},
                            {"weak", weak},
                            {"touch", def->touch_damage > 0}};
    draw_traits(app, traits, COUNT_OF(traits), row);
}

static void draw_weapon_traits(App *app, const WeaponDef *def, Aabb row) {
    const Trait traits[] = {{"pierces", def->pierce > 0 || def->type == SHOT_RAY},
                            {"bounces", def->bounces > 0},
                            {"homes", def->homing > 0},
                            {"explodes", def->blast_radius > 0},
                            {"burns", def->burn > 0},
                            {"chills", def->chill > 0},
                            {"gathers", def->gather > 0 || def->type == SHOT_WELL},
                            {"shoves", def->type == SHOT_WAVE || def->type == SHOT_BALL}};
    draw_traits(app, traits, COUNT_OF(traits), row);
}

static void draw_readings(App *app, const Reading *kind, const Reading *own, Aabb area) {
    const Aabb left = ui_cut_left(&area, 0.59f * (area.max.x - area.min.x));
    area.min.x += UI_GAP;
    readings_draw(app, kind, MOST_READINGS, left, UI_TEXT);
    readings_draw(app, own, OWN_READINGS, area, UI_GOLD);
}

static Phrase amount_or_dash(float amount) {
    return amount > 0 ? phrase_decimal(amount) : (Phrase){"–"};
}

static void draw_enemy_readings(App *app, const EnemyDef *def, const int *tallies, Aabb area) {
    const float tiles_a_second = def->speed * TICKS_PER_SECOND / TILE;
    const Reading kind[MOST_READINGS] = {
        {"codex.health", phrase_decimal(def->hp)},
        {"codex.plating", amount_or_dash(def->plating)},
        {"codex.mass", def->mass > 0 ? phrase_decimal(def->mass) : (Phrase){"∞"}},
        {"codex.speed", amount_or_dash(roundf(10 * tiles_a_second) / 10)},
        {"codex.points", phrase_number(def->score)}};
    const Reading own[OWN_READINGS] = {
        {"codex.killed", phrase_number(tallies[TALLY_KILLED])},
        {"codex.slammed", phrase_number(tallies[TALLY_SLAMMED])},
        {"codex.killed_you", phrase_number(tallies[TALLY_KILLED_YOU])}};
    draw_readings(app, kind, own, area);
}

static void draw_weapon_readings(App *app, const WeaponDef *def, const int *tallies, Aabb area) {
    const Phrase damage = phrase_decimal(def->damage);
    const float rate = (float)TICKS_PER_SECOND / (float)max_int(def->reload, 1);
    const Reading kind[MOST_READINGS] = {
        {"codex.damage", TR_WITH(app->language, def->pellets > 1 ? "codex.times" : "{1}",
                                 damage.text, phrase_number(def->pellets).text)},
        {"codex.blast", amount_or_dash(def->blast_damage)},
        {"codex.rate", phrase_decimal(roundf(10 * rate) / 10)},
        {"codex.range", phrase_number(round_int(def->range / TILE))},
        {"codex.ammo", def->ammo > 0 ? phrase_number(def->ammo) : (Phrase){"∞"}}};
    const Reading own[OWN_READINGS] = {{"codex.picked_up", phrase_number(tallies[TALLY_PICKED])},
                                       {"codex.fired", phrase_number(tallies[TALLY_FIRED])},
                                       {"codex.kills", phrase_number(tallies[TALLY_KILLED])}};
    draw_readings(app, kind, own, area);
}

// Returns their height, and draws them only if `shown`.
static float set_texts(App *app, const CodexEntry *entry, Aabb area, float size, bool shown) {
    const bool is_enemy = entry->kind.sort == SORT_ENEMY;
    const Phrase tip = TR_WITH(app->language, is_enemy ? "codex.beat" : "codex.use",
                               entry_tip(app->language, entry));
    const char *const texts[PARAGRAPHS] = {
        about_text(app, SORTS[entry->kind.sort].heading, entry->name),
        entry_lore(app->language, entry), tip.text};
    const Color colors[PARAGRAPHS] = {UI_TEXT, UI_MUTED, color_mix(UI_ACCENT, UI_TEXT, 0.35f)};
    Vec2 at = area.min;
    for (int i = 0; i < PARAGRAPHS; i++) {
        const TextStyle style = {size, colors[i], .max_width = area.max.x - area.min.x};
        at.y += TEXT_GAP + (shown ? ui_paragraph(app->ui, texts[i], at, style)
                                  : measure_paragraph(app->canvas, texts[i], style));
    }
    return at.y - area.min.y - TEXT_GAP;
}

float fighter_page_text_size(App *app, const CodexEntry *entry, Aabb area) {
    const Aabb room = lay_out(area).text;
    float size = 19;
    while (size > SMALLEST_TEXT &&
           set_texts(app, entry, room, size, false) > room.max.y - room.min.y)
        size--;
    return size;
}

void fighter_page_run(App *app, const CodexEntry *entry, PenView *pen, Aabb area, float seconds) {
    const Defs *defs = app->data.defs;
    const Color color = entry_color(defs, entry);
    Layout layout = lay_out(area);
    const Vec2 middle = ui_center(layout.portrait);
    ui_panel(app->ui, area);
    draw_glow(app->canvas, middle, 130, ui_fade(app->ui, color_alpha(color, 0.35f)));
    entry_draw(app, entry, middle,
               min_float(layout.portrait.max.x - layout.portrait.min.x, PEN_HEIGHT) - 16,
               ui_age(app->ui));
    pen_view_run(pen, app, entry->kind, layout.pen, seconds);
    layout.name.min.x += 12 + ui_text(app->ui, entry_title(app->language, entry).text,
                                      vec2(layout.name.min.x, ui_center(layout.name).y),
                                      (TextStyle){.size = 28, .color = color, .bold = true});
    set_texts(app, entry, layout.text, fighter_page_text_size(app, entry, area), true);
    if (entry->kind.sort == SORT_ENEMY) {
        const EnemyDef *def = &defs->enemies[entry->kind.kind];
        draw_enemy_traits(app, def, layout.name);
        draw_enemy_readings(app, def, entry->tallies, layout.readings);
    } else {
        const WeaponDef *def = &defs->weapons[entry->kind.kind];
        draw_weapon_traits(app, def, layout.name);
        draw_weapon_readings(app, def, entry->tallies, layout.readings);
    }
}
