#include "app/widgets/challenge_marks.h"

#include "app/widgets/labels.h"
#include "view/medal_look.h"

void challenge_draw_marks(App *app, const Challenge *challenge, Medal won, Aabb row) {
    const float pitch = (row.max.x - row.min.x) / MEDAL_GOLD, size = row.max.y - row.min.y;
    Vec2 at = {row.min.x + size / 2, ui_center(row).y};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (challenge->marks[medal] == 0)
            continue;
        const float light = medal <= won ? 1 : 0.45f;
        ui_sprite(app->ui, medal_sprite(medal), at, size, color_alpha(WHITE, light));
        ui_text(app->ui, metric_mark_text(challenge->metric, challenge->marks[medal]).text,
                vec2(at.x + size / 2 + 2, at.y + size / 10),
                (TextStyle){.size = 23,
                            .color = medal_color(medal),
                            .bold = true,
                            .max_width = pitch - size - 6});
        at.x += pitch;
    }
}

void challenge_describe_rules(const App *app, const Level *level, Text *line) {
    const Challenge *challenge = &level->challenge;
    text_add(line, "");
    if (level->ship != NO_KIND)
        label_add_note(line, tr_name(app->language, "ship", level->defs->ships[level->ship].name));
    if (challenge->strokes > 0)
        label_add_note(line,
                       TR_WITH(app->language,
                               challenge->strokes == 1 ? "challenge.stroke" : "challenge.strokes",
                               phrase_number(challenge->strokes).text)
                           .text);
    if (challenge->no_guns)
        label_add_note(line, app_text(app, "challenge.no_guns"));
    if (challenge->no_pulse)
        label_add_note(line, app_text(app, "challenge.no_pulse"));
}

const ChallengeRecord *challenge_best(const App *app, int index, const char *path,
                                      const Level *level) {
    char key[LEVEL_KEY_SIZE];
    medal_key(index, path, level, key);
    return save_challenge_record(profile_save(app->profile, app->data.pack->id), key,
                                 input_player_count(&app->input) > 1);
}

Phrase challenge_record_text(const App *app, Metric metric, const ChallengeRecord *record) {
    const char *key = metric == METRIC_TIME ? "challenge.seconds" : "challenge.result_in";
    return TR_WITH(app->language, key, metric_text(metric, record->result).text,
                   metric_text(METRIC_TIME, record->ticks).text);
}
