#include "app/widgets/roster.h"

#include "app/widgets/widgets.h"
#include "content/ship/combination.h"
#include "profile/ship_text.h"
#include "view/places/secrecy.h"

#define HEADING 26.0f

typedef struct {
    float narrowest, pitch; // of a column, and of the rows
    float text_size;
} Density;

static const Density DENSITIES[] = {{150, 36, 17}, {140, 28, 15}, {112, 24, 13}, {112, 20, 13}};

typedef struct {
    Density density;
    int columns, enemy_rows, upgrade_rows;
} Layout;

static void gather_enemies(Roster *roster, const Level *level, const Secrecy *secrecy,
                           Difficulty difficulty) {
    bool present[MAX_KINDS] = {false};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_ENEMY && object->from_difficulty <= difficulty &&
            !secrecy_hides(secrecy, object->shape.center))
            present[object->kind] = !level->defs->enemies[object->kind].practice;
    }
    *roster = (Roster){.defs = level->defs};
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (present[kind])
            roster->enemies[roster->enemy_count++] = kind;
}

void roster_gather_enemies(Roster *roster, App *app, const Level *level, Difficulty difficulty) {
    gather_enemies(roster, level, secrecy_cache_get(&app->map_secrets, level, NULL), difficulty);
}

void roster_gather_build(Roster *roster, const Loadout *loadout) {
    roster->upgrades = loadout_as_fitted(loadout, roster->defs);
    for (int kind = 0; kind < roster->defs->combination_count; kind++)
        if (loadout_has_combination(roster->defs, loadout, kind))
            roster->combinations[roster->combination_count++] = kind;
}

void roster_gather(Roster *roster, App *app, const World *world, const Loadout *loadout) {
    const Level *level = world->level;
    gather_enemies(roster, level, secrecy_cache_get(&app->map_secrets, level, world),
                   world->setup.difficulty);
    const Loadout lent = level_lend_upgrades(level, loadout);
    roster_gather_build(roster, &lent);
}

static int build_count(const Roster *roster) {
    return roster->combination_count + roster->upgrades.upgrade_count;
}

static float section_height(const Layout *layout, int rows) {
    return rows > 0 ? HEADING + layout->density.pitch * (float)rows + UI_GAP : 0;
}

static float layout_height(const Layout *layout) {
    return section_height(layout, layout->enemy_rows) +
           section_height(layout, layout->upgrade_rows);
}

// What does not fit at the highest density is left out, from the longer list first.
static Layout lay_out(const Roster *roster, Aabb room) {
    const Vec2 size = vec2_sub(room.max, room.min);
    Layout layout = {0};
    for (int i = 0; i < COUNT_OF(DENSITIES); i++) {
        const int columns = max_int(floor_int(size.x / DENSITIES[i].narrowest), 1);
        layout = (Layout){DENSITIES[i], columns, (roster->enemy_count + columns - 1) / columns,
                          (build_count(roster) + columns - 1) / columns};
        if (layout_height(&layout) <= size.y)
            break;
    }
    while (layout_height(&layout) > size.y && max_int(layout.enemy_rows, layout.upgrade_rows) > 1)
        --*(layout.enemy_rows > layout.upgrade_rows ? &layout.enemy_rows : &layout.upgrade_rows);
    return layout;
}

float roster_height(const Roster *roster, Aabb room) {
    const Layout layout = lay_out(roster, room);
    return layout_height(&layout);
}

// Draws the icon of one entry, and returns its name.
typedef Phrase EntryDrawer(App *app, const Roster *roster, int index, Aabb icon);

static Phrase draw_enemy(App *app, const Roster *roster, int index, Aabb icon) {
    const int kind = roster->enemies[index];
    if (ui_fade(app->ui, WHITE).a > 128) // an actor cannot fade with the page
        actors_draw_icon(scene_actors(app->scene), app->canvas, roster->defs,
                         &(LevelObject){.class = OBJECT_ENEMY, .kind = kind}, aabb_grown(icon, 2));
    return ship_text_name(app->language, "enemy", roster->defs->enemies[kind].name);
}

static Phrase draw_upgrade(App *app, const Roster *roster, int index, Aabb icon) {
    const float size = icon.max.x - icon.min.x;
    if (index < roster->combination_count) {
        const CombinationDef *def = &roster->defs->combinations[roster->combinations[index]];
        widget_combination(app, def, ui_center(icon), size, 1);
        return ship_text_name(app->language, "combination", def->name);
    }
    const OwnedUpgrade *owned = &roster->upgrades.upgrades[index - roster->combination_count];
    const int kind = defs_find_upgrade(roster->defs, owned->name);
    widget_upgrade(app, kind == NO_KIND ? NULL : &roster->defs->upgrades[kind], ui_center(icon),
                   size);
    const Phrase name = ship_text_name(app->language, "upgrade", owned->name);
    return owned->stacks > 1 ? TR_WITH(app->language, "briefing.stacks", name.text,
                                       phrase_number(owned->stacks).text)
                             : name;
}

typedef struct {
    const char *heading;
    int count, rows;
    EntryDrawer *draw;
} Section;

static void draw_section(App *app, const Roster *roster, const Layout *layout, Section section,
                         Aabb *room) {
    if (section.count == 0)
        return;
    const Vec2 corner = room->min;
    const float width = room->max.x - corner.x, column = width / (float)layout->columns;
    const float pitch = layout->density.pitch, icon = pitch - 3;
    const float taken =
        ui_text(app->ui, app_text(app, section.heading), vec2(corner.x, corner.y + 11),
                (TextStyle){.size = 15, .color = UI_MUTED}) +
        10;
    draw_rect(app->canvas, ui_box(corner.x + taken, corner.y + 12, width - taken, 1),
              ui_fade(app->ui, UI_EDGE));
    const int cells = min_int(section.count, section.rows * layout->columns);
    for (int i = 0; i < cells; i++) {
        const int row = i / layout->columns;
        const Vec2 at = {corner.x + column * (float)(i % layout->columns),
                         corner.y + HEADING + pitch * (float)row};
        const Phrase name =
            i == cells - 1 && cells < section.count
                ? TR_WITH(app->language, "briefing.more", phrase_number(section.count - i).text)
                : section.draw(app, roster, i, ui_box(at.x, at.y, icon, icon));
        ui_text(app->ui, name.text, vec2(at.x + icon + 6, at.y + icon / 2),
                (TextStyle){.size = layout->density.text_size,
                            .color = UI_TEXT,
                            .max_width = column - icon - 9});
    }
    room->min.y += section_height(layout, section.rows);
}

void roster_draw(App *app, const Roster *roster, Aabb room) {
    const Layout layout = lay_out(roster, room);
    draw_section(app, roster, &layout,
                 (Section){"briefing.enemies", roster->enemy_count, layout.enemy_rows, draw_enemy},
                 &room);
    draw_section(
        app, roster, &layout,
        (Section){"briefing.upgrades", build_count(roster), layout.upgrade_rows, draw_upgrade},
        &room);
}
