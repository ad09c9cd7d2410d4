#include "app/play/debriefing.h"

#include "app/play/story.h"
#include "app/play/story_page.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"

static void draw_report(App *app, const Play *play, Aabb area) {
    ui_panel(app->ui, area);
    Aabb inside = aabb_grown(area, -24);
    ui_text(app->ui, app_text(app, "debriefing.title"),
            vec2(inside.min.x, ui_center(ui_cut_top(&inside, 24)).y),
            (TextStyle){.size = 20, .color = UI_GOLD, .bold = true});
    map_preview_draw(app, play->stage.level, play_world(play),
                     aabb_grown(ui_cut_top(&inside, 294), -6));
    const LevelResult *result = &play->result;
    widget_rank(app, result->rank, vec2(inside.max.x - 56, ui_center(inside).y), 112, 1);
    inside.max.x -= 136;
    widget_stat(app, ui_cut_top(&inside, 34), app_text(app, "ui.score"),
                phrase_number(result->progress.score).text);
    widget_stat(app, ui_cut_top(&inside, 34), app_text(app, "ui.time"),
                phrase_time(result->ticks).text);
    widget_stat(app, ui_cut_top(&inside, 34), app_text(app, "results.kills"),
                phrase_number(result->progress.kills).text);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    StoryPage *page = (StoryPage *)screen;
    Play *play = page->menu.play;
    const bool scrolls = story_page_draw(app, page, story_debriefing(app, play), 530);
    draw_report(app, play, ui_box(700, 100, 500, 504));
    const UiButton next = {.label = app_text(app, "results.next"), .bare = true};
    story_page_prompts(app, next.label, NULL, scrolls);
    if (ui_button_with(app->ui, ui_box(UI_MARGIN + 6, 556, 260, 48), next).activated ||
        ui_back(app->ui))
        play_request(app, play, PLAY_NEXT);
}

static const ScreenType DEBRIEFING = {.name = "debriefing", .frame = run_frame};

void debriefing_open(App *app, Play *play) {
    story_page_open(app, play, &DEBRIEFING);
}
