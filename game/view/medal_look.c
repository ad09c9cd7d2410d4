#include "view/medal_look.h"

#include <stdio.h>

#include "base/math/units.h"

const char *medal_sprite(Medal medal) {
    static const char *const SPRITES[MEDAL_COUNT] = {"ui/medal_none", "ui/medal_bronze",
                                                     "ui/medal_silver", "ui/medal_gold"};
    return SPRITES[medal];
}

Color medal_color(Medal medal) {
    static const uint32_t COLORS[MEDAL_COUNT] = {0x9fb0d0u, 0xeb9d68u, 0xdfe8f8u, 0xffd24du};
    return RGB(COLORS[medal]);
}

const char *metric_label(const Language *language, Metric metric) {
    return tr_name(language, "metric", METRIC_NAMES[metric]);
}

Phrase metric_text(Metric metric, int result) {
    if (metric != METRIC_TIME)
        return phrase_number(result);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d.%02d", result / TICKS_PER_SECOND,
             result % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return phrase;
}

Phrase metric_mark_text(Metric metric, int mark) {
    if (metric != METRIC_TIME || mark % (TICKS_PER_SECOND / 10) != 0)
        return metric_text(metric, mark);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d.%d", mark / TICKS_PER_SECOND,
             mark % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return phrase;
}
