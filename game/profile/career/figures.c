#include "profile/career/figures.h"

#define FIGURE_NAME(UPPER, name) #name,
static const char *const FIGURE_NAMES[FIGURE_COUNT] = {FIGURES(FIGURE_NAME)};

int figure_best(const Career *career, Figure figure) {
    return counts_get(&career->books[BOOK_FIGURES], FIGURE_NAMES[figure]);
}

void figure_reach(Career *career, Figure figure, int value) {
    counts_raise(&career->books[BOOK_FIGURES], FIGURE_NAMES[figure], value);
}

void figure_mark(Career *career, Figure figure, const char *member) {
    Counts *marks = &career->books[BOOK_MARKS];
    counts_set(marks, count_named(FIGURE_NAMES[figure], member).name, 1);
    figure_reach(career, figure, counts_starting(marks, FIGURE_NAMES[figure]));
}

bool figure_has_mark(const Career *career, Figure figure, const char *member) {
    return counts_has(&career->books[BOOK_MARKS], count_named(FIGURE_NAMES[figure], member).name);
}

void figures_count_marks(Career *career) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        figure_reach(career, figure,
                     counts_starting(&career->books[BOOK_MARKS], FIGURE_NAMES[figure]));
}
