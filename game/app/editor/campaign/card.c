#include "app/editor/campaign/card.h"

#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "level/tiled/open.h"

static char *path_of(const CampaignScreen *screen, const char *file) {
    Text path = {0};
    text_format(&path, "%s/levels/%s", screen->arranger.root, file);
    return path.data;
}

void cards_forget(CampaignScreen *screen, bool all) {
    int kept = 0;
    for (int i = 0; i < screen->levels.count; i++) {
        const CardLevel card = screen->levels.items[i];
        char *path = path_of(screen, card.file);
        if (all || file_info(path).stamp != card.stamp) {
            level_free(card.level);
            free(card.file);
        } else {
            screen->levels.items[kept++] = card;
        }
        free(path);
    }
    screen->levels.count = kept;
}

// NULL while the level waits for its turn to be read.
static const CardLevel *level_of(CampaignScreen *screen, const char *file, bool *may_read) {
    for (int i = 0; i < screen->levels.count; i++)
        if (strcmp(screen->levels.items[i].file, file) == 0)
            return &screen->levels.items[i];
    screen->app->idle = 0;
    if (!*may_read)
        return NULL;
    *may_read = false;
    Diagnostics ignored = {0};
    char *path = path_of(screen, file);
    const Hash stamp = file_info(path).stamp;
    LIST_PUSH(&screen->levels,
              (CardLevel){string_copy(file), stamp, level_load_any(path, screen->defs, &ignored)});
    free(path);
    diagnostics_free(&ignored);
    return &screen->levels.items[screen->levels.count - 1];
}

Color card_group_color(const LevelGroup *group) {
    return group->zone && group->zone->has_color ? RGB(group->zone->color) : UI_ACCENT;
}

// As the player will see it: 2-3 in a campaign with zones.
static Phrase number_of(const CampaignScreen *screen, int level) {
    const Lineup *lineup = &screen->arranger.lineup;
    const LineupSlot slot = lineup_slot_of(lineup, level);
    if (slot.group == lineup_left_out(lineup))
        return (Phrase){""};
    if (lineup->campaign.zones.count == 1 && !lineup->groups.items[0].section)
        return phrase_number(level + 1);
    return TR_WITH(screen->app->language, "level.number", phrase_number(slot.group + 1).text,
                   phrase_number(slot.position + 1).text);
}

static void draw_map(App *app, const CardLevel *card, Aabb area) {
    if (card->level) {
        map_preview_draw(app, card->level, NULL, area);
        return;
    }
    const Vec2 center = ui_center(area);
    ui_sprite(app->ui, "ui/warning", vec2(center.x, center.y - 12), 30, UI_BAD);
    ui_text(app->ui, app_text(app, "arrange.broken_level"), vec2(center.x, center.y + 20),
            (TextStyle){.size = 14, .color = UI_BAD, .align = ALIGN_CENTER, .max_width = 180});
}

void card_draw(CampaignScreen *screen, int level, Aabb area, bool *may_read) {
    App *app = screen->app;
    Ui *ui = app->ui;
    const char *file = screen->arranger.lineup.files.items[level];
    const CardLevel *card = level_of(screen, file, may_read);
    const float left = area.min.x + 12, right = area.max.x - 12;
    if (card)
        draw_map(app, card, (Aabb){{left, area.min.y + 12}, {right, area.max.y - 52}});
    TextStyle style = {.size = 17, .color = UI_GOLD, .bold = true};
    const float number =
        ui_text(ui, number_of(screen, level).text, vec2(left, area.max.y - 34), style);
    const float title_left = left + (number > 0 ? number + 8 : 0);
    style.color = UI_TEXT;
    style.max_width = right - title_left;
    if (card && card->level)
        ui_text(ui, label_level_title(app, card->level, file), vec2(title_left, area.max.y - 34),
                style);
    float taken = 0;
    if (screen->edited && strcmp(screen->edited, file) == 0)
        taken = 8 + ui_text(ui, app_text(app, "arrange.edited"), vec2(right, area.max.y - 15),
                            (TextStyle){.size = 13, .color = UI_ACCENT, .align = ALIGN_RIGHT});
    ui_text(ui, file, vec2(left, area.max.y - 15),
            (TextStyle){.size = 13, .color = UI_MUTED, .max_width = right - left - taken});
}
