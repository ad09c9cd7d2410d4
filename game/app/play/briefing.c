#include "app/play/briefing.h"

#include "app/play/hangar.h"
#include "app/play/story.h"
#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"
#include "view/actors/actors.h"
#include "view/actors/art.h"
#include "view/places/secrecy.h"

#define ICON_PITCH 50.0f

// A generated level has no story, so the mode's description is shown instead.
static const char *story_of(const App *app, const Play *play) {
    const char *story = story_briefing(app, play);
    if (story[0] == '\0' && play_mode(play)->one_life)
        return tr_name(app->language, "modes.about", MODE_NAMES[play->before.mode]);
    return story;
}

// Lists the kinds of enemy that the level has on this difficulty. Returns how many there are.
static int gather_enemies(App *app, const World *world, int kinds[MAX_KINDS]) {
    const Level *level = world->level;
    const Secrecy *secrecy = secrecy_cache_get(&app->map_secrets, level, world);
    bool present[MAX_KINDS] = {false};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_ENEMY && object->from_difficulty <= world->setup.difficulty &&
            !secrecy_hides(secrecy, object->shape.center))
            present[object->kind] = !level->defs->enemies[object->kind].practice;
    }
    int count = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (present[kind])
            kinds[count++] = kind;
    return count;
}

static Aabb begin_section(App *app, Aabb *panel, const char *key) {
    const Aabb row = {{panel->min.x, panel->max.y - 44}, panel->max};
    panel->max.y = row.min.y - 12;
    draw_rect(app->canvas, ui_box(row.min.x, row.min.y - 6, row.max.x - row.min.x, 1),
              ui_fade(app->ui, UI_EDGE));
    ui_text(app->ui, app_text(app, key), vec2(row.min.x, ui_center(row).y),
            (TextStyle){.size = 16, .color = UI_MUTED, .max_width = 76});
    return (Aabb){{row.min.x + 84, row.min.y}, row.max};
}

static void draw_enemies(App *app, const World *world, Aabb *panel) {
    int kinds[MAX_KINDS];
    const int count = gather_enemies(app, world, kinds);
    if (count == 0)
        return;
    const Aabb row = begin_section(app, panel, "briefing.enemies");
    const float pitch = min_float(ICON_PITCH, (row.max.x - row.min.x) / (float)count);
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec2(row.min.x + pitch * ((float)i + 0.5f), ui_center(row).y);
        const float half = 0.54f * pitch * ui_arrival(app->ui, 2 + i);
        if (half > 1)
            actors_draw_icon(scene_actors(app->scene), app->canvas, world->defs,
                             &(LevelObject){.class = OBJECT_ENEMY, .kind = kinds[i]},
                             aabb_grown(aabb_of_point(at), half));
    }
}

static void draw_weapons(App *app, const World *world, Aabb area) {
    const Player *player = &world->players[0];
    for (int slot = 0; slot < WEAPON_SLOTS && player->weapons[slot] != NO_KIND; slot++) {
        const WeaponDef *weapon = &world->defs->weapons[player->weapons[slot]];
        const float x = area.min.x + 186 * (float)slot, y = ui_center(area).y;
        draw_sprite(app->canvas, art_weapon(app->canvas, weapon), (Pose){.center = {x + 34, y}});
        ui_text(app->ui, tr_name(app->language, "weapon", weapon->name), vec2(x + 72, y),
                (TextStyle){.size = 18, .color = UI_TEXT, .bold = true, .max_width = 108});
    }
}

// Lays out from the bottom up. The map takes the remaining space.
void briefing_draw_level(App *app, const World *world, const Loadout *loadout) {
    const Aabb area = ui_box(700, 100, 500, 504);
    ui_panel(app->ui, area);
    Aabb panel = {{area.min.x + 24, area.min.y + 24}, {area.max.x - 24, area.max.y - 12}};
    const Loadout lent = level_lend_upgrades(world->level, loadout);
    const Loadout fitted = loadout_as_fitted(&lent, world->defs);
    panel.max.y -= widget_loadout_height(&fitted, panel.max.x - panel.min.x);
    widget_loadout(app, world->defs, &fitted,
                   (Aabb){{panel.min.x, panel.max.y + 4}, {panel.max.x, area.max.y}});
    draw_weapons(app, world, begin_section(app, &panel, "briefing.weapons"));
    draw_enemies(app, world, &panel);
    map_preview_draw(app, world->level, NULL, aabb_grown(panel, -6));
}

bool briefing_draw_story(App *app, const StoryPage *page) {
    Ui *ui = app->ui;
    const Level *level = page->level;
    ui_sprite(ui, "ui/goal", vec2(UI_MARGIN + 14, 498), 28, UI_GOLD);
    ui_text(ui, label_goal(app, level), vec2(UI_MARGIN + 42, 498),
            (TextStyle){
                .size = 25, .color = UI_GOLD, .bold = true, .max_width = STORY_PAGE_WIDTH - 42});
    return story_page_draw(app, page, 464);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    StoryMenu *menu = (StoryMenu *)screen;
    Play *play = menu->menu.play;
    const StoryPage page = story_menu_page(app, menu, story_of(app, play));
    const bool scrolls = briefing_draw_story(app, &page);
    briefing_draw_level(app, play_world(play), &play->before.loadouts[0]);
    story_page_prompts(app, app_text(app, "briefing.launch"), app_text(app, "play.leave"), scrolls);
    if (story_page_button(app, app_text(app, "briefing.launch")))
        play_request(app, play, PLAY_CONTINUE);
    else if (ui_back(app->ui))
        play_request(app, play, PLAY_LEAVE);
    hangar_button(app, play, ui_box(UI_MARGIN + 300, 556, 290, 48));
}

static const ScreenType BRIEFING = {.name = "briefing", .frame = run_frame};

void briefing_open(App *app, Play *play) {
    story_menu_open(app, play, &BRIEFING);
}
