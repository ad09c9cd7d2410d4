// Checks that a challenge's measure, marks and limit on strokes agree.
#include "level/check/passes.h"

static const HeaderKey MARK_KEYS[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = HEADER_BRONZE, [MEDAL_SILVER] = HEADER_SILVER, [MEDAL_GOLD] = HEADER_GOLD};

static Place place_of(const Checker *checker, HeaderKey key) {
    const HeaderValue *value = &checker->blueprint->header[key];
    return document_place(checker->document, value->line, value->column);
}

static void check_mark(Checker *checker, Medal medal) {
    const Challenge *challenge = &checker->level->challenge;
    const Place place = place_of(checker, MARK_KEYS[medal]);
    const char *name = MEDAL_NAMES[medal], *metric = METRIC_NAMES[challenge->metric];
    const float written = checker->blueprint->header[MARK_KEYS[medal]].setting.number;
    const int mark = challenge->marks[medal];
    const Medal next = challenge_next_medal(challenge, medal);
    if (challenge->metric == METRIC_NONE)
        checker_report(checker, SEVERITY_ERROR, place,
                       "%s needs a measure: add measure = strokes, time, kills, chain or score",
                       name);
    else if (challenge->metric != METRIC_TIME && written != floorf(written))
        checker_report(checker, SEVERITY_ERROR, place,
                       "%s must be a whole number, since the measure is %s", name, metric);
    else if (next != MEDAL_NONE && !metric_beats(challenge->metric, challenge->marks[next], mark))
        checker_report(
            checker, SEVERITY_ERROR, place, "%s must be %s than %s, since the measure is %s", name,
            metric_prefers_less(challenge->metric) ? "more" : "less", MEDAL_NAMES[next], metric);
    else if (challenge->metric == METRIC_STROKES && challenge->strokes > 0 &&
             mark > challenge->strokes)
        checker_report(checker, SEVERITY_WARNING, place,
                       "%s allows %d strokes, but the level gives only %d", name, mark,
                       challenge->strokes);
}

void check_marks(Checker *checker) {
    const Challenge *challenge = &checker->level->challenge;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        if (challenge->marks[medal] > 0)
            check_mark(checker, medal);
    if (challenge->metric == METRIC_NONE || checker->blueprint->unread != UNREAD_NOTHING)
        return;
    if (challenge_next_medal(challenge, MEDAL_NONE) == MEDAL_NONE)
        checker_report(checker, SEVERITY_WARNING, place_of(checker, HEADER_MEASURE),
                       "no medal can be won: give the marks gold, silver and bronze");
}
