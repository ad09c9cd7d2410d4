#include "app/play/results_figures.h"

#include "app/widgets/widgets.h"
#include "sim/fixtures/secret.h"

#define MARKS_WIDTH 68.0f
#define TALLEST_ROW 40.0f

enum { NO_MARKS = -1, MOST_ROWS = 9 };

typedef struct {
    const char *label;
    Phrase value;
    int marks; // toward the rank
    bool best;
} Row;

typedef struct {
    Row items[MOST_ROWS];
    int count;
} Rows;

static void add_row(Rows *rows, const char *label, Phrase value, int marks, bool best) {
    rows->items[rows->count++] = (Row){label, value, marks, best};
}

// A float has too few digits for a high score.
static int64_t counted(int64_t value, Counting counting) {
    return counting.share < 1 ? (int64_t)((double)value * (double)counting.share) : value;
}

static void draw_best_tag(App *app, Vec2 right_middle) {
    const char *text = app_text(app, "results.best");
    const TextStyle style = {.size = 13, .color = UI_INK, .align = ALIGN_CENTER, .bold = true};
    const float width = measure_text(app->canvas, text, style) + 18;
    const Aabb tag = ui_box(right_middle.x - width, right_middle.y - 10, width, 20);
    ui_slant(app->ui, tag, UI_GOLD);
    ui_text(app->ui, text, ui_center(tag), style);
}

static void draw_marks(App *app, int earned, Vec2 first) {
    for (int i = 0; i < MARKS_EACH; i++)
        ui_sprite(app->ui, "ui/star", vec2(first.x + 28 * (float)i, first.y), 26,
                  i < earned ? WHITE : UI_EDGE);
}

static void list_run(const Play *play, Counting counting, Rows *rows) {
    const RunState *run = &play->run->state;
    const bool by_wave = play_mode(play)->measure == MEASURE_WAVE;
    add_row(rows, "ui.score", phrase_number(counted(run->score, counting)), NO_MARKS, false);
    add_row(rows, "ui.time", phrase_time((int)counted(run->ticks, counting)), NO_MARKS, false);
    add_row(rows, "results.kills", phrase_number(counted(run->kills, counting)), NO_MARKS, false);
    add_row(rows, by_wave ? "results.wave" : "results.cleared",
            phrase_number(counted(by_wave ? run->wave : run->stage, counting)), NO_MARKS, false);
    add_row(rows, "results.chain", phrase_number(counted(run->best_chain, counting)), NO_MARKS,
            false);
    add_row(rows, "results.damage", phrase_number(counted(run->damage_taken, counting)), NO_MARKS,
            false);
}

static void list_level(const App *app, const Play *play, Counting counting, Rows *rows) {
    const LevelResult *result = &play->result;
    const Progress *progress = &result->progress;
    const NewBests *bests = &result->records.level;
    const RankMarks *marks = &result->marks;
    if (progress->outcome != OUTCOME_WON)
        add_row(rows, "ui.score", phrase_number(counted(progress->score, counting)), NO_MARKS,
                false);
    add_row(rows, "ui.time", phrase_time((int)counted(result->ticks, counting)), marks->time,
            bests->time);
    add_row(rows, "results.slams", phrase_number(counted(progress->slams, counting)),
            marks->nothing_to_slam ? NO_MARKS : marks->slams, false);
    add_row(rows, "results.damage", phrase_number(counted(progress->damage_taken, counting)),
            marks->damage, false);
    add_row(rows, "results.chain", phrase_number(counted(progress->best_chain, counting)), NO_MARKS,
            bests->chain);
    add_row(rows, "results.kills", phrase_number(counted(progress->kills, counting)), NO_MARKS,
            false);
    if (progress->returns > 0)
        add_row(rows, "results.returns", phrase_number(progress->returns), NO_MARKS, false);
    const int secrets = secrets_count(play_world(play));
    if (secrets > 0)
        add_row(rows, "results.secrets",
                TR_WITH(app->language, "results.out_of", phrase_number(progress->secrets).text,
                        phrase_number(secrets).text),
                NO_MARKS, false);
}

void results_draw_stats(App *app, const Play *play, Counting counting, Aabb area) {
    Rows rows = {0};
    if (play_run_is_lost(play))
        list_run(play, counting, &rows);
    else
        list_level(app, play, counting, &rows);
    const bool won = play->result.progress.outcome == OUTCOME_WON;
    if (won)
        area.max.x -= MARKS_WIDTH;
    const float pitch = (area.max.y - area.min.y) / (float)rows.count;
    for (int i = 0; i < rows.count; i++) {
        const Row *row = &rows.items[i];
        const Aabb box = ui_box(area.min.x, area.min.y + pitch * (float)i, area.max.x - area.min.x,
                                min_float(pitch - UI_GAP, TALLEST_ROW));
        const float y = ui_center(box).y;
        const float taken = widget_stat(app, box, app_text(app, row->label), row->value.text);
        if (won && row->marks != NO_MARKS)
            draw_marks(app, counting.share < 1 ? 0 : row->marks, vec2(box.max.x + 26, y));
        if (row->best && counting.shows_bests)
            draw_best_tag(app, vec2(box.max.x - taken - 12, y));
    }
}

void results_draw_score(App *app, const Play *play, Counting counting, Aabb area) {
    const Progress *progress = &play->result.progress;
    const Bonuses *earned = &progress->bonuses;
    const struct {
        const char *label;
        int points;
    } bonuses[] = {{"results.time_bonus", earned->time},
                   {"results.no_hit_bonus", earned->no_hit},
                   {"results.chain_bonus", earned->chain}};
    const int fought = progress->score - earned->time - earned->no_hit - earned->chain;
    widget_stat(app, ui_cut_top(&area, 36), app_text(app, "results.points"),
                phrase_number(counted(fought, counting)).text);
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        const Phrase points = TR_WITH(app->language, "results.plus",
                                      phrase_number(counted(bonuses[i].points, counting)).text);
        widget_stat(app, ui_cut_top(&area, 36), app_text(app, bonuses[i].label),
                    bonuses[i].points > 0 ? points.text : "–");
    }
    ui_text(app->ui, app_text(app, "ui.score"), vec2(area.min.x, area.min.y + 18),
            (TextStyle){.size = 19, .color = UI_MUTED});
    ui_text(app->ui, phrase_number(counted(progress->score, counting)).text,
            vec2(area.max.x, area.min.y + 58),
            (TextStyle){.size = 52,
                        .color = UI_GOLD,
                        .align = ALIGN_RIGHT,
                        .bold = true,
                        .max_width = area.max.x - area.min.x});
    if (play->result.records.level.score && progress->score > 0 && counting.shows_bests)
        draw_best_tag(app, vec2(area.max.x, area.min.y + 18));
}
