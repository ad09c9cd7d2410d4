#include "app/viewer/run_panel.h"

#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "modes/descent/route.h"
#include "profile/ship_text.h"

#define PANEL_WIDTH 290.0f
#define ROW_HEIGHT 30.0f
#define SHOWN_SECONDS 6.0f

enum { MOST_ROWS = 10 };

Phrase run_panel_level_name(const App *app, const Viewer *viewer, int index) {
    const ReplaySummary *summary = viewer_level_summary(viewer, index);
    const bool is_depth = mode_def(viewer->replay->first.mode)->measure == MEASURE_DEPTH;
    return TR_WITH(app->language, is_depth ? "modes.depth" : "viewer.level",
                   phrase_number(summary->label.stage + 1).text);
}

static bool is_shown(const RunStep *step) {
    return step->choice.choice.type != CHOOSE_LEAVE && step->choice.choice.type < CHOICE_TYPE_COUNT;
}

static Phrase choice_text(const App *app, const Defs *defs, const ChoiceMade *made) {
    const Language *language = app->language;
    const char *sort = defs_find_upgrade(defs, made->item) == NO_KIND ? "weapon" : "upgrade";
    switch (made->choice.type) {
    case CHOOSE_UPGRADE:
        return ship_text_name(language, "upgrade", made->what);
    case CHOOSE_DEAL:
        return TR_WITH(language, made->item[0] ? "viewer.deal" : "{1}",
                       tr_name(language, "deal", made->what),
                       ship_text_name(language, sort, made->item).text);
    case CHOOSE_WAY:
        return TR_WITH(language, "viewer.way", tr_name(language, "stop", made->what));
    default:
        return TR_WITH(language,
                       made->choice.type == CHOOSE_REROLL ? "viewer.reroll" : "viewer.went_on", "");
    }
}

static void draw_icon(App *app, const Defs *defs, const ChoiceMade *made, Vec2 at) {
    const ChoiceType type = made->choice.type;
    const int upgrade = defs_find_upgrade(defs, type == CHOOSE_UPGRADE ? made->what : made->item);
    const int stop = type == CHOOSE_WAY ? string_find(made->what, STOP_NAMES, STOP_COUNT) : -1;
    char icon[2 * NAME_SIZE];
    if (stop >= 0)
        snprintf(icon, sizeof icon, "ui/stop_%s", STOP_NAMES[stop]);
    else
        string_set(icon, sizeof icon,
                   type == CHOOSE_REROLL ? "ui/reroll"
                   : type == CHOOSE_DEAL ? "ui/scrap"
                                         : "ui/flag");
    if (upgrade != NO_KIND)
        widget_upgrade(app, &defs->upgrades[upgrade], at, 26);
    else
        ui_sprite(app->ui, icon, at, 22, WHITE);
}

static void draw_choice(App *app, const Defs *defs, const RunStep *step, Vec2 at) {
    const ChoiceMade *made = &step->choice;
    Phrase text = choice_text(app, defs, made);
    if (step->crew.player_count > 1 && made->choice.type < CHOOSE_WAY)
        text = TR_WITH(app->language, "viewer.by_player",
                       phrase_number(made->choice.player + 1).text, text.text);
    draw_icon(app, defs, made, vec2(at.x + 13, at.y));
    ui_text(app->ui, text.text, vec2(at.x + 36, at.y),
            (TextStyle){.size = 16, .color = UI_TEXT, .max_width = PANEL_WIDTH - 68});
}

void run_panel_draw(App *app, const Viewer *viewer) {
    const RunReplay *replay = viewer->replay;
    const Playback *playback = session_playback(viewer->session);
    if (!replay->is_run || inspector_is_shown(viewer->inspector))
        return;
    const float left_to_show = SHOWN_SECONDS - (float)playback->tick / TICKS_PER_SECOND;
    const float shown = viewer->paused ? 1 : ui_ease(clamp_float(left_to_show * 4, 0, 1));
    if (shown == 0)
        return;
    const int step = viewer->levels.items[viewer->level].step;
    const int first = run_replay_next_level(replay, step, -1) + 1;
    int count = 0;
    for (int i = first; i < step; i++)
        count += is_shown(&replay->steps.items[i]);
    const int rows = min_int(count, MOST_ROWS);
    const Aabb panel = ui_box(ui_screen(app->ui).min.x + 14 - (1 - shown) * (PANEL_WIDTH + 20), 170,
                              PANEL_WIDTH, 72 + ROW_HEIGHT * (float)(rows + (count > rows)));
    const float x = panel.min.x + 16;
    ui_panel(app->ui, panel);
    TextStyle style = {.size = 22, .color = UI_ACCENT, .bold = true, .max_width = PANEL_WIDTH - 32};
    ui_text(app->ui, run_panel_level_name(app, viewer, viewer->level).text,
            vec2(x, panel.min.y + 24), style);
    style = (TextStyle){.size = 15, .color = UI_MUTED, .max_width = PANEL_WIDTH - 32};
    ui_text(app->ui, label_level_title(app, playback->level, ""), vec2(x, panel.min.y + 48), style);
    Vec2 at = vec2(x, panel.min.y + 79);
    for (int i = first, drawn = 0; i < step && drawn < rows; i++) {
        if (!is_shown(&replay->steps.items[i]))
            continue;
        draw_choice(app, playback->defs, &replay->steps.items[i], at);
        at.y += ROW_HEIGHT;
        drawn++;
    }
    if (count > rows)
        ui_text(app->ui,
                TR_WITH(app->language, "viewer.more", phrase_number(count - rows).text).text, at,
                style);
}
