#include "app/play/debriefing.h"

#include "app/play/story.h"
#include "app/screen_stack.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"

#define GUARD_SECONDS 0.4f // presses this soon after a win were meant for the ship

bool debriefing_draw_story(App *app, const StoryPage *page) {
    return story_page_draw(app, page, 530);
}

// Returns the room under its title.
static Aabb draw_report_panel(App *app) {
    const Aabb area = ui_box(700, 100, 500, 504);
    ui_panel(app->ui, area);
    Aabb inside = aabb_grown(area, -24);
    ui_text(app->ui, app_text(app, "debriefing.title"),
            vec2(inside.min.x, ui_center(ui_cut_top(&inside, 24)).y),
            (TextStyle){.size = 20, .color = UI_GOLD, .bold = true});
    return inside;
}

static void draw_report(App *app, const Play *play) {
    Aabb inside = draw_report_panel(app);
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

// Returns whether the player goes on.
static bool run_page(App *app, StoryMenu *menu, const char *text) {
    const StoryPage page = story_menu_page(app, menu, text);
    const char *next = app_text(app, "results.next");
    story_page_prompts(app, next, NULL, debriefing_draw_story(app, &page));
    return story_page_button(app, next) || ui_back(app->ui);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    StoryMenu *menu = (StoryMenu *)screen;
    Play *play = menu->menu.play;
    draw_report(app, play);
    if (run_page(app, menu, story_debriefing(app, play)))
        play_request(app, play, PLAY_NEXT);
}

// It leaves the score and the rank to the results, which follow it.
static void run_own_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    StoryMenu *menu = (StoryMenu *)screen;
    const Play *play = menu->menu.play;
    map_preview_draw(app, play->stage.level, play_world(play),
                     aabb_grown(draw_report_panel(app), -6));
    if (run_page(app, menu, story_own_debriefing(app, play)) && ui_age(app->ui) > GUARD_SECONDS)
        app_pop(app);
}

static const ScreenType DEBRIEFING = {.name = "debriefing", .frame = run_frame};
static const ScreenType OWN_DEBRIEFING = {.name = "own debriefing", .frame = run_own_frame};

void debriefing_open(App *app, Play *play) {
    story_menu_open(app, play, &DEBRIEFING);
}

void debriefing_open_own(App *app, Play *play) {
    if (story_own_debriefing(app, play)[0] != '\0')
        story_menu_open(app, play, &OWN_DEBRIEFING);
}
