// The score tables of a save.
#include "base/list_drop.h"
#include "profile/save.h"

// Assisted runs come after the others, so that they never push one off the table.
static bool score_beats(const ModeScore *a, const ModeScore *b) {
    if (a->assisted != b->assisted)
        return b->assisted;
    if (mode_def(a->mode)->ranking == RANKING_SCORE)
        return a->score > b->score;
    return a->reached != b->reached ? a->reached > b->reached : a->ticks < b->ticks;
}

static void table_insert(ScoreTable *table, const ModeScore *score) {
    int row = 0;
    while (row < table->count && !score_beats(score, &table->rows[row]))
        row++;
    if (row == SCORES_PER_MODE)
        return;
    table->count = min_int(table->count + 1, SCORES_PER_MODE);
    for (int below = table->count - 1; below > row; below--)
        table->rows[below] = table->rows[below - 1];
    table->rows[row] = *score;
}

ScoreBoard score_board_of(const ModeScore *score) {
    return (ScoreBoard){score->mode, score->difficulty, score->player_count > 1, score->date};
}

static bool is_in_any_day(const ModeScore *score, ScoreBoard board) {
    return score->mode == board.mode && score->difficulty == board.difficulty &&
           score_board_of(score).coop == board.coop;
}

static bool score_is_in(const ModeScore *score, ScoreBoard board) {
    return is_in_any_day(score, board) &&
           (!mode_def(board.mode)->daily || score->date == board.date);
}

int save_next_score_date(const Save *save, ScoreBoard board, bool later) {
    const int sign = later ? 1 : -1;
    int nearest = 0;
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *score = &save->scores.items[i];
        if (is_in_any_day(score, board) && sign * score->date > sign * board.date &&
            (nearest == 0 || sign * score->date < sign * nearest))
            nearest = score->date;
    }
    return nearest;
}

ScoreTable save_scores(const Save *save, ScoreBoard board) {
    ScoreTable table = {0};
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *score = &save->scores.items[i];
        if (!score_is_in(score, board))
            continue;
        table_insert(&table, score);
        if (score->earlier &&
            (!table.best_earlier.earlier || score_beats(score, &table.best_earlier)))
            table.best_earlier = *score;
    }
    return table;
}

const ModeScore *save_fleet_score(const Save *save, Mode mode, Difficulty difficulty,
                                  const Fleet *fleet) {
    const ModeScore *best = NULL;
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *score = &save->scores.items[i];
        if (score->mode == mode && score->difficulty == difficulty &&
            fleet_equal(&score->fleet, fleet) && (!best || score_beats(score, best)))
            best = score;
    }
    return best;
}

// From 1. Of two equal scores, the older comes first.
static int place_of(const Save *save, int index) {
    const ModeScore *score = &save->scores.items[index];
    int place = 1;
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *other = &save->scores.items[i];
        place += score_is_in(other, score_board_of(score)) &&
                 (i < index ? !score_beats(score, other) : score_beats(other, score));
    }
    return place;
}

// The row that a run got at its ending, before it went on, or -1.
static int row_of_ending(const Save *save, const ModeScore *score) {
    for (int i = 0; score->run != 0 && mode_def(score->mode)->has_route && i < save->scores.count;
         i++)
        if (save->scores.items[i].run == score->run && save->scores.items[i].won)
            return i;
    return -1;
}

int save_add_score(Save *save, ModeScore score) {
    const int ending = row_of_ending(save, &score);
    if (ending >= 0 && score_beats(&save->scores.items[ending], &score))
        return 0; // it turned to assists after the win
    if (ending >= 0)
        LIST_DROP(&save->scores, ending);
    LIST_PUSH(&save->scores, score);
    const int place = place_of(save, save->scores.count - 1);
    for (int i = save->scores.count - 1; i >= 0; i--) {
        const ModeScore *kept = &save->scores.items[i];
        if (score_is_in(kept, score_board_of(&score)) && !kept->earlier &&
            place_of(save, i) > SCORES_PER_MODE &&
            kept != save_fleet_score(save, kept->mode, kept->difficulty, &kept->fleet))
            LIST_DROP(&save->scores, i);
    }
    return place <= SCORES_PER_MODE ? place : 0;
}

static bool score_equal(const ModeScore *a, const ModeScore *b) {
    return a->run == b->run && a->score == b->score && a->ticks == b->ticks &&
           a->reached == b->reached && a->date == b->date && a->mode == b->mode &&
           a->difficulty == b->difficulty && a->player_count == b->player_count &&
           a->assisted == b->assisted && a->earlier == b->earlier &&
           fleet_equal(&a->fleet, &b->fleet);
}

static int count_equal(const Save *save, int rows, const ModeScore *score) {
    int count = 0;
    for (int i = 0; i < rows; i++)
        count += score_equal(&save->scores.items[i], score);
    return count;
}

// The score is that of an ending, and the save has the row of the run that went on from it.
static bool was_replaced(const Save *save, const ModeScore *score) {
    for (int i = 0; score->run != 0 && mode_def(score->mode)->has_route && i < save->scores.count;
         i++) {
        const ModeScore *row = &save->scores.items[i];
        if (row->run == score->run && row->ticks > score->ticks && !score_beats(score, row))
            return true;
    }
    return false;
}

// Rows of older saves have no id, so two of them may be alike.
void save_add_scores_of(Save *save, const Save *other) {
    for (int i = 0; i < other->scores.count; i++) {
        const ModeScore *score = &other->scores.items[i];
        if (count_equal(save, save->scores.count, score) <= count_equal(other, i, score) &&
            !was_replaced(save, score))
            save_add_score(save, *score);
    }
}
