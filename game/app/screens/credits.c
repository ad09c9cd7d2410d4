#include "app/screens/credits.h"

#include "app/cli.h"
#include "app/screen_stack.h"
#include "app/widgets/long_text.h"
#include "profile/story_text.h"

#define TEXT_WIDTH 1080.0f
#define ROLL_AFTER 3.0f  // seconds
#define ROLL_SPEED 36.0f // units a second

typedef struct {
    Screen screen;
    UiScroll scroll;
    bool held; // the player has scrolled, so the list no longer rolls by itself
} Credits;

static void draw_header(App *app, const Pack *pack, float y) {
    const float x = UI_WIDTH / 2;
    if (pack->shipped) {
        ui_sprite(app->ui, "ui/logo", vec2(x, y), 560, WHITE);
        return;
    }
    const char *title = story_pack_title(app->language, pack);
    TextStyle style = {
        .size = 64, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true, .max_width = TEXT_WIDTH};
    ui_text(app->ui, title, vec2(x, y - 22), long_text_fitted(app, title, style));
    const float half = 90 * ui_arrival(app->ui, 2);
    ui_slant(app->ui, ui_box(x - half, y + 24, 2 * half, 6), UI_ACCENT);
    const Phrase author = TR_WITH(app->language, "packs.by", pack->author);
    style.size = 24;
    style.color = UI_MUTED;
    style.bold = false;
    if (pack->author[0] != '\0')
        ui_text(app->ui, author.text, vec2(x, y + 60), long_text_fitted(app, author.text, style));
}

static void draw_credit(App *app, const Credit *credit, int index) {
    const float arrival = ui_arrival(app->ui, min_int(3 + 4 * index, 16));
    const char *role = story_text(app->language, credit->role);
    const char *names = story_text(app->language, credit->names);
    const TextStyle role_style = {.size = 19,
                                  .color = color_alpha(UI_ACCENT, arrival),
                                  .align = ALIGN_CENTER,
                                  .max_width = TEXT_WIDTH};
    const TextStyle style = {.size = index == 0 ? 34 : 24,
                             .color = color_alpha(UI_TEXT, arrival),
                             .align = ALIGN_CENTER,
                             .bold = index == 0,
                             .max_width = TEXT_WIDTH};
    const float line = long_text_line_height(app, style);
    const float more = max_float(measure_paragraph(app->canvas, names, style) - line, 0);
    const float y = ui_list_row(app->ui, 104 - UI_GAP + more).min.y + 20 + 20 * (1 - arrival);
    if (y > UI_HEIGHT || y + more < 0)
        return;
    ui_text(app->ui, role, vec2(UI_WIDTH / 2, y), long_text_fitted(app, role, role_style));
    ui_paragraph(app->ui, names, vec2(UI_WIDTH / 2, y + 36 - line / 2), style);
}

// Returns whether the list is too long for the page.
static bool run_list(App *app, Credits *credits, const Campaign *campaign, float seconds) {
    const Aabb area = ui_box(UI_MARGIN, 242, UI_WIDTH - 2 * UI_MARGIN, 316);
    UiScroll *scroll = &credits->scroll;
    const float overflow = scroll->height - (area.max.y - area.min.y);
    if (!credits->held && scroll->target < overflow) {
        app->idle = 0;
        if (ui_age(app->ui) > ROLL_AFTER)
            scroll->target = min_float(scroll->target + ROLL_SPEED * seconds, overflow);
    }
    const float rolled = scroll->target;
    long_text_scroll_by(app, scroll, UI_UP, UI_DOWN);
    ui_list_begin(app->ui, scroll, area);
    for (int i = 0; i < campaign->credits.count; i++)
        draw_credit(app, &campaign->credits.items[i], i);
    ui_list_end(app->ui);
    credits->held |= fabsf(scroll->target - rolled) > 1;
    return overflow > 0;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    Ui *ui = app->ui;
    const Pack *pack = app->data.pack;
    const bool has_list = pack->campaign.credits.count > 0;
    draw_header(app, pack, has_list ? 132 : 290);
    const bool scrolls = run_list(app, (Credits *)screen, &pack->campaign, seconds);
    ui_text(ui, app_text(app, "credits.thanks"), vec2(UI_WIDTH / 2, has_list ? 596 : 450),
            (TextStyle){.size = 28,
                        .color = color_alpha(UI_GOLD, ui_arrival(ui, 16)),
                        .align = ALIGN_CENTER,
                        .bold = true});
    ui_text(ui, pack->shipped ? PUSHOUT_VERSION : pack->version, vec2(UI_WIDTH - UI_MARGIN, 676),
            (TextStyle){.size = 18, .color = UI_MUTED, .align = ALIGN_RIGHT});
    const UiPrompt prompts[] = {{UI_BACK, app_text(app, "ui.back"), NULL},
                                {UI_DOWN, app_text(app, "ui.scroll"), NULL}};
    ui_prompts(ui, prompts, scrolls ? 2 : 1);
    if (ui_back(ui) || ui_take(ui, UI_ACCEPT))
        app_pop(app);
}

static const ScreenType CREDITS = {.name = "credits", .frame = run_frame};

void credits_open(App *app) {
    app_push(app, &NEW(Credits)->screen, &CREDITS);
}
