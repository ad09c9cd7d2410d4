#include "app/play/briefing.h"

#include "app/play/hangar.h"
#include "app/play/story.h"
#include "app/widgets/challenge_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/roster.h"
#include "view/actors/art.h"
#include "view/medal_look.h"

#define LEAST_MAP 150.0f
#define WEAPONS_ROW 36.0f

// A generated level has no story, so the mode's description is shown instead.
static const char *story_of(const App *app, const Play *play) {
    const char *story = story_briefing(app, play);
    if (story[0] == '\0' && play_mode(play)->one_life)
        return tr_name(app->language, "modes.about", MODE_NAMES[play->before.mode]);
    return story;
}

static void draw_weapons(App *app, const World *world, Aabb area) {
    const Player *player = &world->players[0];
    ui_text(app->ui, app_text(app, "briefing.weapons"), vec2(area.min.x, ui_center(area).y),
            (TextStyle){.size = 15, .color = UI_MUTED, .max_width = 76});
    for (int slot = 0; slot < WEAPON_SLOTS && player->weapons[slot] != NO_KIND; slot++) {
        const WeaponDef *weapon = &world->defs->weapons[player->weapons[slot]];
        const float x = area.min.x + 84 + 186 * (float)slot, y = ui_center(area).y;
        draw_sprite(app->canvas, art_weapon(app->canvas, weapon), (Pose){.center = {x + 34, y}});
        ui_text(app->ui, tr_name(app->language, "weapon", weapon->name), vec2(x + 72, y),
                (TextStyle){.size = 18, .color = UI_TEXT, .bold = true, .max_width = 108});
    }
}

static void draw_marks(App *app, const Challenge *challenge, Aabb area) {
    const Aabb label = ui_cut_left(&area, 120);
    ui_text(app->ui, metric_label(app->language, challenge->metric),
            vec2(label.min.x, ui_center(label).y + 3),
            (TextStyle){.size = 15, .color = UI_MUTED, .max_width = 116});
    challenge_draw_marks(app, challenge, MEDAL_GOLD, area);
}

// The map takes the room that the lists leave.
void briefing_draw_level(App *app, const World *world, const Loadout *loadout) {
    const Aabb area = ui_box(680, 64, 540, 576);
    ui_panel(app->ui, area);
    Aabb panel = {{area.min.x + 22, area.min.y + 20}, {area.max.x - 18, area.max.y - 12}};
    Roster roster;
    roster_gather(&roster, app, world, loadout);
    const Aabb room = {{panel.min.x, panel.min.y + LEAST_MAP + WEAPONS_ROW}, panel.max};
    const float height = roster_height(&roster, room);
    map_preview_draw(
        app, world->level, NULL,
        aabb_grown(
            ui_cut_top(&panel, panel.max.y - panel.min.y - height - WEAPONS_ROW - 2 * UI_GAP), -4));
    const Aabb row = ui_cut_top(&panel, WEAPONS_ROW);
    if (world->level->challenge.metric != METRIC_NONE)
        draw_marks(app, &world->level->challenge, row);
    else if (!world->level->challenge.no_guns)
        draw_weapons(app, world, row);
    panel.max.y += 1; // against rounding
    roster_draw(app, &roster, panel);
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
    const Phrase ship = hangar_label(app, play);
    if (hangar_is_open_to(app, play) &&
        ui_button_with(app->ui, ui_box(UI_MARGIN + 300, 556, 260, 48),
                       (UiButton){.label = ship.text, .bare = true})
            .activated)
        hangar_open(app, (HangarRequest){.play = play, .then = PLAY_REFIT});
}

static const ScreenType BRIEFING = {.name = "briefing", .frame = run_frame};

void briefing_open(App *app, Play *play) {
    story_menu_open(app, play, &BRIEFING);
}
