#include "app/widgets/score_table.h"

#include <time.h>

#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "base/os/date.h"

#define SCORE_ROW 31.0f

enum {
    COLUMN_PLACE,
    COLUMN_SCORE,
    COLUMN_REACHED,
    COLUMN_TIME,
    COLUMN_TERMS,
    COLUMN_SHIP,
    COLUMN_CREW,
    COLUMN_DATE,
    COLUMNS
};

static const float RIGHT_EDGES[COLUMNS] = {22, 168, 246, 314, 372, 454, 502, 606};

static void table_row(App *app, const char *const cells[COLUMNS], Vec2 at, TextStyle style) {
    style.align = ALIGN_RIGHT;
    for (int i = 0; i < COLUMNS; i++) {
        style.max_width = RIGHT_EDGES[i] - (i > 0 ? RIGHT_EDGES[i - 1] + 8 : 0);
        ui_text(app->ui, cells[i], vec2(at.x + RIGHT_EDGES[i], at.y), style);
    }
}

static void draw_fleet(App *app, const Fleet *fleet, Vec2 right) {
    int kinds[MAX_PLAYERS];
    const int count = fleet_kinds(fleet, app->data.defs, kinds);
    for (int i = 0; i < count; i++)
        widget_ship(app, &app->data.defs->ships[kinds[i]], 0,
                    vec2(right.x - 14 - 19 * (float)i, right.y), count > 1 ? 21 : 27, 1);
}

static Phrase marked_score(const App *app, const ModeScore *score) {
    const Phrase points = TR_WITH(app->language, score->assisted ? "modes.marked" : "{1}",
                                  phrase_number(score->score).text);
    const Phrase seeded =
        TR_WITH(app->language, score->known_seed ? "scores.seeded" : "{1}", points.text);
    return TR_WITH(app->language, score->earlier ? "modes.earlier" : "{1}", seeded.text);
}

// An earlier best stays in sight here, even when new runs have filled the table.
static void draw_footnote(App *app, const ScoreTable *table, Aabb area) {
    const ModeScore *earlier = &table->best_earlier;
    Text note = {0};
    if (earlier->earlier)
        label_add_note(&note,
                       TR_WITH(app->language, "modes.earlier_best",
                               phrase_number(earlier->score).text, phrase_time(earlier->ticks).text)
                           .text);
    bool known_seed = false;
    for (int row = 0; row < table->count; row++)
        known_seed |= table->rows[row].known_seed;
    if (known_seed)
        label_add_note(
            &note,
            TR_WITH(app->language, "scores.seeded", app_text(app, "scores.known_seed")).text);
    if (table->count > 0 && table->rows[table->count - 1].assisted)
        label_add_note(&note,
                       TR_WITH(app->language, "modes.marked", app_text(app, "ui.assisted")).text);
    ui_text(app->ui, text_string(&note), area.max,
            (TextStyle){.size = 14,
                        .color = UI_MUTED,
                        .align = ALIGN_RIGHT,
                        .max_width = area.max.x - area.min.x});
    text_free(&note);
}

static Phrase reached_text(const App *app, const ModeScore *score) {
    if (mode_def(score->mode)->measure != MEASURE_DEPTH)
        return phrase_number(score->reached);
    if (!score->won)
        return phrase_number((int64_t)score->reached + 1);
    const int beyond = score->reached - DESCENT_LENGTH;
    return TR_WITH(app->language, beyond > 0 ? "scores.won_and_on" : "scores.won",
                   phrase_number(beyond).text);
}

static void score_row(App *app, const ModeScore *score, int place, Vec2 at) {
    const Phrase number = phrase_number(place), marked = marked_score(app, score);
    const Phrase reached = reached_text(app, score), time = phrase_time(score->ticks);
    const Phrase terms = phrase_number(score->terms), crew = phrase_number(score->player_count);
    const Phrase date = label_date(score->date);
    const char *const cells[COLUMNS] = {number.text,
                                        marked.text,
                                        reached.text,
                                        time.text,
                                        score->terms > 0 ? terms.text : "",
                                        "",
                                        score->player_count > 1 ? crew.text : "",
                                        date.text};
    const Color color = place == 1 ? UI_GOLD : UI_TEXT;
    table_row(app, cells, at, (TextStyle){.size = 18, .color = score->assisted ? UI_MUTED : color});
    draw_fleet(app, &score->fleet, vec2(at.x + RIGHT_EDGES[COLUMN_SHIP], at.y));
}

ScoreBoard score_board_now(const App *app, Mode mode) {
    const RunState state = run_state(mode, 0, app->profile->settings.difficulty,
                                     input_player_count(&app->input), date_utc(time(NULL)));
    return (ScoreBoard){mode, state.difficulty, state.player_count > 1, state.date};
}

Phrase score_board_title(const App *app, ScoreBoard board) {
    if (mode_def(board.mode)->daily)
        return TR_WITH(app->language, board.coop ? "scores.coop_day" : "scores.solo_day",
                       label_date(board.date).text);
    return TR_WITH(app->language, board.coop ? "scores.coop_on" : "scores.solo_on",
                   tr_name(app->language, "difficulty", DIFFICULTY_NAMES[board.difficulty]));
}

Aabb score_table_row(Aabb area, int row) {
    return ui_box(area.min.x - 8, area.min.y + SCORE_ROW * ((float)row + 0.5f),
                  area.max.x - area.min.x + 16, SCORE_ROW);
}

void score_table_draw(App *app, const ScoreTable *table, ScoreBoard board, Aabb area) {
    const ModeDef *mode = mode_def(board.mode);
    const char *const headings[COLUMNS] = {
        "",
        app_text(app, "ui.score"),
        tr_name(app->language, "modes.reached", MODE_NAMES[board.mode]),
        app_text(app, "ui.time"),
        mode->takes_terms ? app_text(app, "scores.terms") : "",
        app_text(app, "modes.ship"),
        board.coop ? app_text(app, "modes.crew") : "",
        app_text(app, "modes.date"),
    };
    table_row(app, headings, area.min, (TextStyle){.size = 15, .color = UI_MUTED});
    for (int row = 0; row < SCORES_PER_MODE; row++) {
        const Aabb box = score_table_row(area, row);
        const Vec2 at = vec2(area.min.x, ui_center(box).y);
        if (row % 2 == 0)
            draw_rect(app->canvas, box, ui_fade(app->ui, color_alpha(UI_RAISED, 0.6f)));
        const Phrase place = phrase_number(row + 1);
        const char *const vacant[COLUMNS] = {place.text, "–", "", "", "", "", "", ""};
        if (row < table->count)
            score_row(app, &table->rows[row], row + 1, at);
        else
            table_row(app, vacant, at, (TextStyle){.size = 18, .color = UI_FAINT});
    }
    draw_footnote(app, table, area);
}
