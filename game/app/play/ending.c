#include "app/play/ending.h"

#include "app/play/victory_scene.h"
#include "app/screen_stack.h"
#include "app/screens/credits.h"
#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "profile/story_text.h"

#define SCORE_WIDTH 230.0f
#define TEXT_TOP 200.0f
#define TEXT_BOTTOM 488.0f

typedef struct {
    int paragraph, line;
} TextPlace;

typedef struct {
    PlayMenu menu;
    TextPlace page; // where the text on this page starts
    float page_age;
} EndingMenu;

static void draw_totals(App *app, const Play *play, Aabb area) {
    const RunState *state = &play->run->state;
    Phrase difficulty;
    string_set(difficulty.text, sizeof difficulty.text,
               tr_name(app->language, "difficulty", DIFFICULTY_NAMES[state->difficulty]));
    const struct {
        const char *label;
        Phrase value;
    } totals[] = {
        {state->assisted ? "ending.assisted" : "ui.score", phrase_number(state->score)},
        {"ui.time", phrase_time(state->ticks)},
        {"results.kills", phrase_number(state->kills)},
        {"results.chain", phrase_number(state->best_chain)},
        {"results.damage", phrase_number(state->damage_taken)},
        {"ending.deaths", phrase_number(state->deaths)},
        {"ui.difficulty", difficulty},
    };
    ui_panel(app->ui, area);
    for (int i = 0; i < COUNT_OF(totals); i++) {
        const float width =
            i == 0 ? SCORE_WIDTH : (area.max.x - area.min.x) / (float)(COUNT_OF(totals) - i);
        const float x = area.min.x + width / 2;
        area.min.x += width;
        TextStyle style = {
            .size = 16, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = width - 20};
        ui_text(app->ui, app_text(app, totals[i].label), vec2(x, area.min.y + 24), style);
        style.size = 30;
        style.color = i == 0 ? UI_GOLD : UI_TEXT;
        style.bold = true;
        ui_text(app->ui, totals[i].value.text, vec2(x, area.min.y + 56), style);
    }
}

// A mode that tells no story has one paragraph of its own.
static int paragraph_count(const App *app, const Play *play) {
    return play_mode(play)->tells_story ? app->data.pack->campaign.ending.paragraphs.count : 1;
}

static const char *paragraph_text(const App *app, const Play *play, int index) {
    const ModeDef *mode = play_mode(play);
    if (mode->tells_story)
        return story_text(app->language, app->data.pack->campaign.ending.paragraphs.items[index]);
    return mode->ending_text ? app_text(app, mode->ending_text) : "";
}

// Draws the paragraphs that fit, and returns where the next page starts. Only a paragraph that is
// longer than a page is split.
static TextPlace draw_page(App *app, const EndingMenu *menu) {
    const Play *play = menu->menu.play;
    TextStyle style = {.size = 22, .shadow = true, .max_width = 520};
    const float line = long_text_line_height(app, style);
    TextPlace at = menu->page;
    float y = TEXT_TOP;
    for (int i = 0; at.paragraph < paragraph_count(app, play); i++) {
        const char *text = paragraph_text(app, play, at.paragraph);
        const int left = max_int(long_text_line_count(app, text, style) - at.line, 0);
        const int room = floor_int((TEXT_BOTTOM - y) / line);
        const bool fits_a_page = (float)left * line <= TEXT_BOTTOM - TEXT_TOP;
        if (left > room && (fits_a_page || room < 2) && i > 0)
            break;
        const float shown = ui_ease(menu->page_age - 0.9f * (float)i);
        if (shown < 1)
            app->idle = 0;
        style.color = color_alpha(UI_TEXT, shown);
        long_text_draw_lines(app, text, vec2(UI_MARGIN, y), style,
                             (LineRange){at.line, (float)min_int(left, room)});
        if (left > room)
            return (TextPlace){at.paragraph, at.line + room};
        y += (float)left * line + 18;
        at = (TextPlace){at.paragraph + 1, 0};
    }
    return at;
}

static void draw_scene(App *app, const Play *play) {
    const ModeDef *mode = play_mode(play);
    const Ending of_mode = {.picture.name = "ui/yard"};
    const Ending *ending = mode->tells_story ? &app->data.pack->campaign.ending : &of_mode;
    audio_play_music(app->audio, ending->music.name ? ending->music.name : "title");
    audio_muffle_music(app->audio, false);
    if (victory_scene_draw(app, play->run, ending->picture.name, ending->convoy.name))
        app->idle = 0;
    const char *caption = mode->tells_story
                              ? label_campaign_title(app)
                              : tr_name(app->language, "mode", MODE_NAMES[play->before.mode]);
    const char *title = ending->title.text ? story_text(app->language, ending->title)
                                           : app_text(app, "ending.title");
    TextStyle style = {.size = 22, .color = UI_ACCENT, .bold = true, .max_width = 900};
    ui_text(app->ui, caption, vec2(UI_MARGIN, 84), long_text_fitted(app, caption, style));
    style = (TextStyle){.size = 72, .color = UI_GOLD, .bold = true, .max_width = 760};
    ui_text(app->ui, title, vec2(UI_MARGIN, 138), long_text_fitted(app, title, style));
}

// A pack's ending goes back to the menu that it was played from.
static void leave(App *app, const Play *play) {
    app_pop_to(app, app->data.pack->shipped ? app->screens.open.items[0] : &play->screen);
    if (!app->data.pack->shipped)
        app_pop(app);
    if (play_mode(play)->tells_story)
        credits_open(app);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    EndingMenu *menu = (EndingMenu *)screen;
    const Play *play = menu->menu.play;
    menu->page_age += seconds;
    draw_scene(app, play);
    const TextPlace next = draw_page(app, menu);
    const bool has_more = next.paragraph < paragraph_count(app, play);
    draw_totals(app, play, ui_box(UI_MARGIN, 586, 1120, 86));
    const char *last = play_mode(play)->tells_story ? "title.credits" : "play.leave";
    const UiButton button = {.label = app_text(app, has_more ? "dialogue.next" : last),
                             .bare = true};
    const bool pressed =
        ui_button_with(app->ui, ui_box(UI_MARGIN + 6, 510, 260, 48), button).activated;
    const UiButton skip = {.label = app_text(app, "dialogue.skip"), .bare = true};
    const bool skipped =
        has_more && ui_button_with(app->ui, ui_box(UI_MARGIN + 310, 510, 220, 48), skip).activated;
    if (pressed && has_more) {
        menu->page = next;
        menu->page_age = 0;
    } else if (pressed || skipped || ui_back(app->ui)) {
        leave(app, play);
    }
}

// The page covers the window, so the level need not be drawn under it.
static bool draw_nothing(App *app, Screen *screen, float seconds) {
    (void)app;
    (void)screen;
    (void)seconds;
    return false;
}

static const ScreenType ENDING = {
    .name = "ending", .undimmed = true, .backdrop = draw_nothing, .frame = run_frame};

void ending_open(App *app, Play *play) {
    EndingMenu *menu = NEW(EndingMenu);
    menu->menu.play = play;
    app_push(app, &menu->menu.screen, &ENDING);
}
