#include "app/play/briefing.h"

#include "app/play/hangar.h"
#include "app/play/story.h"
#include "app/widgets/challenge_marks.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/roster.h"
#include "app/widgets/widgets.h"
#include "view/actors/art.h"
#include "view/medal_look.h"

#define LEAST_MAP 150.0f
#define WEAPONS_ROW 36.0f
#define RULES_ROW 66.0f

// A level without a story has the mode's description instead.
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

// A scanner that has found nothing yet, and the rules of the run.
static void draw_uncharted(App *app, const Play *play, Aabb area) {
    if (run_rules_draw(app, &play->before.descent,
                       (Aabb){{area.min.x, area.max.y - RULES_ROW}, area.max}))
        area.max.y -= RULES_ROW + UI_GAP;
    const Color color = widget_theme_color(level_theme(play->stage.level));
    const float radius = min_float((area.max.y - area.min.y) / 2 - 4, 120);
    const Vec2 center = {area.min.x + radius, ui_center(area).y};
    draw_glow(app->canvas, center, 1.2f * radius, ui_fade(app->ui, color_alpha(color, 0.18f)));
    for (int ring = 1; ring <= 3; ring++)
        draw_arc(app->canvas, center, radius * (float)ring / 3, 1.5f, 0, 360,
                 ui_fade(app->ui, color_alpha(color, 0.35f)));
    for (int i = 1; i <= 12; i++)
        draw_arc(app->canvas, center, 0.55f * radius, 0.9f * radius, -30 - 6 * (float)i,
                 6 * (float)i, ui_fade(app->ui, color_alpha(color, 0.035f)));
    ui_sprite(app->ui, "ui/mark_1", center, 20, color);
    const float left = center.x + radius + 24;
    ui_text(app->ui, app_text(app, "descent.uncharted"), vec2(left, center.y - 20),
            (TextStyle){.size = 30, .color = color, .bold = true, .max_width = area.max.x - left});
    ui_paragraph(app->ui, app_text(app, "descent.uncharted.about"), vec2(left, center.y + 4),
                 (TextStyle){.size = 18, .color = UI_MUTED, .max_width = area.max.x - left});
}

// Returns the room that the lists leave for the map.
static Aabb draw_lists(App *app, const World *world, const Loadout *loadout) {
    const Aabb area = ui_box(680, 64, 540, 576);
    ui_panel(app->ui, area);
    Aabb panel = {{area.min.x + 22, area.min.y + 20}, {area.max.x - 18, area.max.y - 12}};
    Roster roster;
    roster_gather(&roster, app, world, loadout);
    const Aabb room = {{panel.min.x, panel.min.y + LEAST_MAP + WEAPONS_ROW}, panel.max};
    const float height = roster_height(&roster, room);
    const Aabb map =
        ui_cut_top(&panel, panel.max.y - panel.min.y - height - WEAPONS_ROW - 2 * UI_GAP);
    const Aabb row = ui_cut_top(&panel, WEAPONS_ROW);
    if (world->level->challenge.metric != METRIC_NONE)
        draw_marks(app, &world->level->challenge, row);
    else if (!world->level->challenge.no_guns)
        draw_weapons(app, world, row);
    panel.max.y += 1; // against rounding
    roster_draw(app, &roster, panel);
    return aabb_grown(map, -4);
}

void briefing_draw_level(App *app, const World *world, const Loadout *loadout) {
    map_preview_draw(app, world->level, NULL, draw_lists(app, world, loadout));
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
    if (play->attempt.explores)
        draw_uncharted(app, play, draw_lists(app, play_world(play), &play->before.loadouts[0]));
    else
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
