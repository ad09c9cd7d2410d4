#include "app/widgets/score_table.h"

#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"

#define SCORE_ROW 31.0f

enum {
    COLUMN_PLACE,
    COLUMN_SCORE,
    COLUMN_REACHED,
    COLUMN_TIME,
    COLUMN_SHIP,
    COLUMN_CREW,
    COLUMN_DATE,
    COLUMNS
};

static const float RIGHT_EDGES[COLUMNS] = {26, 180, 256, 334, 426, 484, 606};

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
    return TR_WITH(app->language, score->earlier ? "modes.earlier" : "{1}", points.text);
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

static void score_row(App *app, const ModeScore *score, int place, Vec2 at) {
    const Phrase number = phrase_number(place), marked = marked_score(app, score);
    const bool is_depth = mode_def(score->mode)->measure == MEASURE_DEPTH;
    const Phrase reached = phrase_number(score->reached + is_depth);
    const Phrase time = phrase_time(score->ticks), crew = phrase_number(score->player_count);
    const Phrase date = label_date(score->date);
    const char *const cells[COLUMNS] = {number.text, marked.text, reached.text, time.text,
                                        "",          crew.text,   date.text};
    const Color color = place == 1 ? UI_GOLD : UI_TEXT;
    table_row(app, cells, at, (TextStyle){.size = 19, .color = score->assisted ? UI_MUTED : color});
    draw_fleet(app, &score->fleet, vec2(at.x + RIGHT_EDGES[COLUMN_SHIP], at.y));
}

void score_table_draw(App *app, const ScoreTable *table, Mode mode, Aabb area) {
    const char *const headings[COLUMNS] = {
        "",
        app_text(app, "ui.score"),
        tr_name(app->language, "modes.reached", MODE_NAMES[mode]),
        app_text(app, "ui.time"),
        app_text(app, "modes.ship"),
        app_text(app, "modes.crew"),
        app_text(app, "modes.date"),
    };
    table_row(app, headings, area.min, (TextStyle){.size = 15, .color = UI_MUTED});
    for (int row = 0; row < SCORES_PER_MODE; row++) {
        const Vec2 at = vec2(area.min.x, area.min.y + SCORE_ROW * (float)(row + 1));
        if (row % 2 == 0)
            draw_rect(app->canvas,
                      ui_box(at.x - 8, at.y - SCORE_ROW / 2, area.max.x - at.x + 16, SCORE_ROW),
                      ui_fade(app->ui, color_alpha(UI_RAISED, 0.6f)));
        const Phrase place = phrase_number(row + 1);
        const char *const vacant[COLUMNS] = {place.text, "–", "", "", "", "", ""};
        if (row < table->count)
            score_row(app, &table->rows[row], row + 1, at);
        else
            table_row(app, vacant, at, (TextStyle){.size = 19, .color = UI_FAINT});
    }
    draw_footnote(app, table, area);
}
