#include "app/editor/campaign/board.h"

#include "app/editor/campaign/card.h"
#include "profile/story_text.h"
#include "view/panels.h"

#define CARD_GAP 9.0f
#define INSET 5.0f // leaves room for a card's glow
#define HEADING_HEIGHT 26.0f
#define EMPTY_HEIGHT 44.0f
#define DRAG_SLACK 8.0f
#define EDGE_REACH 40.0f    // within which a drag scrolls the list
#define SCROLL_SPEED 700.0f // a second
#define DOUBLE_CLICK_SECONDS 0.4f

enum { CARDS_A_ROW = 5 };

// What the rows of one frame share.
typedef struct {
    CampaignScreen *screen;
    Aabb area;
    bool may_read;
    BoardRequest request;
    float nearest; // how far the pointer is from the row of `drag.target`
    Aabb marker;   // where that is
} BoardPass;

int board_level_in_next_row(const Lineup *lineup, int level, int step) {
    const LevelGroup *groups = lineup->groups.items;
    const LineupSlot slot = lineup_slot_of(lineup, level);
    int group = slot.group, row = slot.position / CARDS_A_ROW + step;
    while (row < 0 || row * CARDS_A_ROW >= groups[group].count) {
        group += step;
        if (group < 0 || group == lineup->groups.count)
            return level;
        row = step > 0 ? 0 : (groups[group].count - 1) / CARDS_A_ROW;
    }
    return groups[group].first +
           min_int(row * CARDS_A_ROW + slot.position % CARDS_A_ROW, groups[group].count - 1);
}

static const char *group_title(const CampaignScreen *screen, int index) {
    const Lineup *lineup = &screen->arranger.lineup;
    const LevelGroup *group = &lineup->groups.items[index];
    if (index == lineup_left_out(lineup))
        return app_text(screen->app, "arrange.left_out");
    if (group->section)
        return group->zone ? story_text(screen->app->language, group->zone->title)
                           : group->section->name;
    return app_text(screen->app, lineup->groups.count == 2 ? "arrange.campaign" : "campaign.more");
}

static void draw_heading(const CampaignScreen *screen, int index) {
    Ui *ui = screen->app->ui;
    const Lineup *lineup = &screen->arranger.lineup;
    const LevelGroup *group = &lineup->groups.items[index];
    const Aabb row = ui_list_row(ui, HEADING_HEIGHT);
    const float y = ui_center(row).y + 2;
    const Color color = group->zone ? card_group_color(group) : UI_MUTED;
    const float width =
        ui_text(ui, group_title(screen, index), vec2(row.min.x + INSET, y),
                (TextStyle){.size = 19, .color = color, .bold = true, .max_width = 800});
    draw_rect(screen->app->canvas, (Aabb){{row.min.x + width + 18, y}, {row.max.x, y + 1}},
              color_alpha(UI_EDGE, 0.7f));
}

// A drop goes to the gap nearest the pointer, in the row nearest the pointer.
static void offer_row(BoardPass *pass, Aabb row, LineupSlot first, int count) {
    const Vec2 pointer = ui_pointer(pass->screen->app->ui);
    const float distance = max_float(row.min.y - pointer.y, pointer.y - row.max.y);
    if (distance >= pass->nearest || !aabb_overlap(row, pass->area))
        return;
    const float pitch = CARD_WIDTH + CARD_GAP, left = row.min.x + INSET;
    const int gap = clamp_int(round_int((pointer.x - left) / pitch), 0, count);
    pass->nearest = distance;
    pass->screen->drag.target = (LineupSlot){first.group, first.position + gap};
    pass->marker = ui_box(max_float(left + pitch * (float)gap - CARD_GAP / 2 - 2, row.min.x),
                          row.min.y, 4, row.max.y - row.min.y);
}

static void press_card(BoardPass *pass, int level, Aabb area) {
    CampaignScreen *screen = pass->screen;
    const Vec2 pointer = ui_pointer(screen->app->ui);
    if (screen->selected == level && screen->since_click < DOUBLE_CLICK_SECONDS)
        pass->request = BOARD_OPEN;
    else
        screen->drag = (CardDrag){level, pointer, vec2_sub(pointer, area.min), false, {0}};
    screen->selected = level;
    screen->since_click = 0;
}

static void run_card(BoardPass *pass, const LevelGroup *group, int level, Aabb area) {
    CampaignScreen *screen = pass->screen;
    App *app = screen->app;
    if (level == screen->selected && screen->reveal)
        ui_list_reveal(app->ui, (Aabb){{area.min.x, area.min.y - HEADING_HEIGHT - 2 * UI_GAP},
                                       {area.max.x, area.max.y + 2 * UI_GAP}});
    if (!aabb_overlap(area, pass->area))
        return;
    if (ui_card(app->ui, area, group->zone ? card_group_color(group) : UI_MUTED, true).activated)
        press_card(pass, level, area);
    card_draw(screen, level, area, &pass->may_read);
    const bool lifted = screen->drag.moved && screen->drag.level == level;
    if (lifted)
        draw_cut_panel(app->canvas, area, 18, color_alpha(UI_INK, 0.75f), UI_EDGE);
    for (int ring = 0; level == screen->selected && !lifted && ring < 3; ring++)
        draw_cut_panel(app->canvas, aabb_grown(area, (float)ring), 18 + 0.6f * (float)ring,
                       color_alpha(UI_GOLD, 0), UI_GOLD);
}

static void run_group(BoardPass *pass, int index) {
    App *app = pass->screen->app;
    const Lineup *lineup = &pass->screen->arranger.lineup;
    const LevelGroup *group = &lineup->groups.items[index];
    draw_heading(pass->screen, index);
    if (group->count == 0) {
        const Aabb row = ui_list_row(app->ui, EMPTY_HEIGHT - UI_GAP);
        const char *key = index == lineup_left_out(lineup) ? "arrange.drop_out"
                          : group->section || index == 0   ? "arrange.drop_in"
                                                           : "arrange.drop_no_zone";
        ui_text(app->ui, app_text(app, key), vec2(row.min.x + 3 * INSET, ui_center(row).y),
                (TextStyle){.size = 16, .color = UI_FAINT});
        offer_row(pass, row, (LineupSlot){index, 0}, 0);
    }
    for (int first = 0; first < group->count; first += CARDS_A_ROW) {
        const Aabb row = ui_list_row(app->ui, CARD_HEIGHT + CARD_GAP - UI_GAP);
        const int count = min_int(group->count - first, CARDS_A_ROW);
        offer_row(pass, row, (LineupSlot){index, first}, count);
        for (int i = 0; i < count; i++)
            run_card(pass, group, group->first + first + i,
                     ui_box(row.min.x + INSET + (CARD_WIDTH + CARD_GAP) * (float)i, row.min.y,
                            CARD_WIDTH, CARD_HEIGHT));
    }
}

static void follow_drag(BoardPass *pass) {
    CampaignScreen *screen = pass->screen;
    App *app = screen->app;
    CardDrag *drag = &screen->drag;
    const Vec2 pointer = ui_pointer(app->ui);
    drag->moved |= vec2_distance(pointer, drag->from) > DRAG_SLACK;
    if (!((app->input.mouse_buttons >> SDL_BUTTON_LEFT) & 1u)) {
        pass->request = drag->moved ? BOARD_DROP : pass->request;
        *drag = (CardDrag){.level = NO_CARD, .target = drag->target};
    }
    if (!drag->moved)
        return;
    app->idle = 0;
    screen->since_click = DOUBLE_CLICK_SECONDS;
    const int way =
        (pointer.y > pass->area.max.y - EDGE_REACH) - (pointer.y < pass->area.min.y + EDGE_REACH);
    screen->scroll.target += (float)way * SCROLL_SPEED * min_float((float)app->seconds, 0.1f);
    const Vec2 corner = vec2_sub(pointer, drag->grip);
    const Aabb held = ui_box(corner.x, corner.y, CARD_WIDTH, CARD_HEIGHT);
    draw_cut_panel(app->canvas, held, 18, color_alpha(UI_RAISED, 0.92f), UI_GOLD);
    card_draw(screen, drag->level, held, &pass->may_read);
    canvas_clip(app->canvas, &pass->area);
    draw_rect(app->canvas, pass->marker, UI_GOLD);
    canvas_clip(app->canvas, NULL);
}

BoardRequest board_run(CampaignScreen *screen, Aabb area) {
    BoardPass pass = {screen, area, .may_read = true, .nearest = INFINITY};
    Ui *ui = screen->app->ui;
    ui_list_begin(ui, &screen->scroll, area);
    for (int i = 0; i < screen->arranger.lineup.groups.count; i++)
        run_group(&pass, i);
    ui_list_end(ui);
    screen->reveal = false;
    if (screen->drag.level != NO_CARD)
        follow_drag(&pass);
    return pass.request;
}
