#include "app/screens/level_cards.h"

#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"
#include "level/tiled/open.h"
#include "profile/story_text.h"

#define CARD_WIDTH 128.0f
#define HEADING_WIDTH 656.0f
#define INDENT 8.0f

// A short campaign has room for a whole row for each level, with its title.
enum { CARDS_A_ROW = 5, MOST_WIDE_CARDS = 8 };

// Heights, and the sizes of what is drawn on a heading or a card.
typedef struct {
    float heading, card, gap; // the gap is under a zone's last row
    float title, number, badge;
} Spacing;

static const Spacing ROOMY = {30, 73, 8, 21, 20, 38}, TIGHT = {20, 52, 0, 18, 17, 28};

// What the cards of one frame share.
typedef struct {
    App *app;
    LevelCards *list;
    const Save *save;
    Difficulty difficulty;
    Aabb area;
    bool wide;
    Spacing spacing;
    int chosen;
} CardPass;

void level_cards_free(LevelCards *list) {
    for (int i = 0; i < list->cards.count; i++)
        level_free(list->cards.items[i].level);
    free(list->cards.items);
    *list = (LevelCards){.scroll = list->scroll, .focused = list->focused};
}

void level_cards_refresh(App *app, LevelCards *list) {
    if (list->pack == app->data.pack && list->defs == app->data.defs)
        return;
    level_cards_free(list);
    list->pack = app->data.pack;
    list->defs = app->data.defs;
    for (int i = 0; i < list->pack->campaign.levels.count; i++)
        LIST_PUSH(&list->cards, (LevelCard){0});
    list->focused = max_int(min_int(list->focused, list->cards.count - 1), 0);
}

const Level *level_cards_level(App *app, LevelCards *list, int stage) {
    LevelCard *card = &list->cards.items[stage];
    if (card->read)
        return card->level;
    Diagnostics diagnostics = {0};
    const char *path = list->pack->campaign.levels.items[stage].path;
    *card = (LevelCard){true, level_load_any(path, list->defs, &diagnostics)};
    app_report(app, &diagnostics);
    return card->level;
}

void level_cards_key(App *app, LevelCards *list, int stage, char key[LEVEL_KEY_SIZE]) {
    const Level *level = level_cards_level(app, list, stage);
    const Pack *pack = list->pack;
    key[0] = '\0';
    if (level)
        stage_campaign_key(pack->id, pack->campaign.levels.items[stage].path, level, key,
                           LEVEL_KEY_SIZE);
}

static Color color_of(const CampaignZone *zone, const Level *level) {
    if (zone->has_color)
        return RGB(zone->color);
    return level ? widget_theme_color(level_theme(level)) : UI_BAD;
}

static void draw_lock(App *app, Vec2 at) {
    const Color color = ui_fade(app->ui, UI_FAINT);
    draw_arc(app->canvas, vec2(at.x, at.y - 3), 4.5f, 2.4f, 180, 180, color);
    draw_panel(app->canvas, ui_box(at.x - 7.5f, at.y - 3, 15, 12), 2, color, color);
}

static void draw_badge(const CardPass *pass, int stage, bool open, Vec2 at) {
    App *app = pass->app;
    const Level *level = level_cards_level(app, pass->list, stage);
    char key[LEVEL_KEY_SIZE];
    level_cards_key(app, pass->list, stage, key);
    const LevelRecord *record = save_level_record(pass->save, key, pass->difficulty);
    const RunState *run = save_run(pass->save, MODE_CAMPAIGN, pass->difficulty);
    const float size = pass->spacing.badge;
    if (!open)
        draw_lock(app, at);
    else if (!level)
        ui_sprite(app->ui, "ui/warning", at, 0.65f * size, UI_BAD);
    else if (run && run->stage == stage)
        widget_ship(app, NULL, 0, at, 0.75f * size, 1);
    else if (record)
        widget_rank(app, record->rank, at, size, 1);
    else if (level->goal == GOAL_BOSS)
        ui_sprite(app->ui, "ui/skull", at, 0.65f * size, UI_BAD);
}

static void draw_title(const CardPass *pass, int stage, bool open, Color color, Aabb area) {
    App *app = pass->app;
    const Level *level = level_cards_level(app, pass->list, stage);
    const char *path = pass->list->pack->campaign.levels.items[stage].path;
    const float x = area.min.x + 72, y = ui_center(area).y, width = area.max.x - x - 190;
    ui_text(app->ui, label_level_title(app, level, path), vec2(x, y - 12),
            (TextStyle){
                .size = 25, .color = open ? UI_TEXT : UI_FAINT, .bold = true, .max_width = width});
    ui_text(app->ui, level ? label_goal(app, level) : app_text(app, "level.broken"),
            vec2(x, y + 16),
            (TextStyle){.size = 16, .color = open ? color : UI_FAINT, .max_width = width});
}

static void run_card(CardPass *pass, const CampaignZone *zone, int stage, Aabb area) {
    App *app = pass->app;
    const bool open = save_is_unlocked(pass->save, pass->difficulty, stage);
    const bool visible = aabb_overlap(area, pass->area);
    const Level *level = visible ? level_cards_level(app, pass->list, stage) : NULL;
    const Color color = color_of(zone, level);
    const UiItem item = ui_card(app->ui, area, color, open);
    if (item.focused)
        pass->list->focused = stage;
    if (item.activated)
        pass->chosen = stage;
    if (!visible)
        return;
    const float map_left = pass->wide ? area.max.x - 170 : area.min.x + 54;
    const float height = pass->spacing.card, inset = height / 8;
    if (level)
        map_preview_draw_silhouette(
            app, level,
            (Aabb){{map_left, area.min.y + inset}, {area.max.x - 9, area.max.y - inset}},
            color_mix(UI_PANEL, color, open ? 0.5f + 0.4f * item.glow : 0.13f));
    const Phrase number = label_level_number(app, stage);
    const TextStyle style = {.size = pass->spacing.number,
                             .color = open ? UI_TEXT : UI_FAINT,
                             .align = ALIGN_CENTER,
                             .bold = true,
                             .max_width = 44};
    ui_text(app->ui, number.text, vec2(area.min.x + 29, area.min.y + 0.26f * height),
            long_text_fitted(app, number.text, style));
    draw_badge(pass, stage, open, vec2(area.min.x + 29, area.max.y - 0.31f * height));
    if (pass->wide)
        draw_title(pass, stage, open, color, area);
}

// What the zone is about follows its title, or goes under it when it is too long for that.
static void draw_heading(const CardPass *pass, const CampaignZone *zone) {
    App *app = pass->app;
    const bool open = save_is_unlocked(pass->save, pass->difficulty, zone->first);
    const char *title = story_text(app->language, zone->title);
    const char *about = story_text(app->language, zone->about);
    if (title[0] == '\0')
        title = app_text(app, "campaign.more");
    TextStyle bold = long_text_fitted(
        app, title,
        (TextStyle){.size = pass->spacing.title, .bold = true, .max_width = HEADING_WIDTH});
    TextStyle plain = {.size = 16, .color = open ? UI_MUTED : UI_FAINT};
    const float indent = measure_text(app->canvas, title, bold) + 16;
    const bool beside = indent + measure_text(app->canvas, about, plain) <= HEADING_WIDTH;
    plain.max_width = HEADING_WIDTH;
    const float under = beside ? 0 : measure_paragraph(app->canvas, about, plain);
    const Aabb row = ui_list_row(app->ui, pass->spacing.heading + under);
    if (!aabb_overlap(row, pass->area))
        return;
    const Color color = color_of(zone, level_cards_level(app, pass->list, zone->first));
    const Vec2 at = vec2(row.min.x + INDENT, row.min.y + pass->spacing.heading / 2 + 1);
    bold.color = color_mix(color, UI_FAINT, open ? 0 : 0.55f);
    ui_text(app->ui, title, at, bold);
    if (beside)
        ui_text(app->ui, about, vec2(at.x + indent, at.y + 1), plain);
    else
        ui_paragraph(app->ui, about, vec2(at.x, row.min.y + pass->spacing.heading), plain);
}

static void run_zone(CardPass *pass, const CampaignZone *zone) {
    const int across = pass->wide ? 1 : CARDS_A_ROW, end = zone->first + zone->count;
    const float width = pass->wide ? CARDS_A_ROW * (CARD_WIDTH + 12) - 12 : CARD_WIDTH;
    for (int first = zone->first; first < end; first += across) {
        const bool last = first + across >= end;
        const Aabb row =
            ui_list_row(pass->app->ui, pass->spacing.card + (last ? pass->spacing.gap : UI_GAP));
        for (int i = 0; i < across && first + i < end; i++)
            run_card(pass, zone, first + i,
                     ui_box(row.min.x + INDENT + (width + 12) * (float)i, row.min.y, width,
                            pass->spacing.card));
    }
}

static bool fits(const Campaign *campaign, Spacing spacing, Aabb area) {
    float height = -UI_GAP;
    for (int i = 0; i < campaign->zones.count; i++) {
        const int rows = (campaign->zones.items[i].count + CARDS_A_ROW - 1) / CARDS_A_ROW;
        height += spacing.heading + (float)rows * (spacing.card + 2 * UI_GAP) + spacing.gap;
    }
    return height <= area.max.y - area.min.y;
}

int level_cards_run(App *app, LevelCards *list, Aabb area) {
    const Campaign *campaign = &list->pack->campaign;
    CardPass pass = {.app = app,
                     .list = list,
                     .save = profile_campaign_save(app->profile, list->pack),
                     .difficulty = app->profile->settings.difficulty,
                     .area = area,
                     .wide = campaign->levels.count <= MOST_WIDE_CARDS,
                     .chosen = NO_CAMPAIGN_LEVEL};
    // The cards shrink only when that shows the whole campaign at once.
    const bool shrinks = !pass.wide && !fits(campaign, ROOMY, area) && fits(campaign, TIGHT, area);
    pass.spacing = shrinks ? TIGHT : ROOMY;
    ui_list_begin(app->ui, &list->scroll, area);
    for (int i = 0; i < campaign->zones.count; i++) {
        const CampaignZone *zone = &campaign->zones.items[i];
        if (zone->title.text || campaign->zones.count > 1)
            draw_heading(&pass, zone);
        else
            ui_list_row(app->ui, -2); // level with the panel beside it
        run_zone(&pass, zone);
    }
    ui_list_end(app->ui);
    return pass.chosen;
}
