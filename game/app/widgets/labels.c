#include "app/widgets/labels.h"

const char *label_level_title(const App *app, const Level *level, const char *path) {
    if (!level || level->title[0] == '\0')
        return path_name(path);
    return level_translate(level, language_code(app->language), level->title);
}

Label label_key(const App *app, Label label) {
    static const char *const SHORT[] = {"LMB", "MMB", "RMB", "Wheel"};
    static const char *const KEYS[] = {"mouse.left", "mouse.middle", "mouse.right", "mouse.wheel"};
    const int index = string_find(label.text, SHORT, COUNT_OF(SHORT));
    if (index >= 0)
        string_set(label.text, sizeof label.text, app_text(app, KEYS[index]));
    return label;
}

Label label_control(const App *app, int device, Control control) {
    return label_key(app, input_label(&app->input, device, control));
}

Phrase label_level_number(const App *app, int stage) {
    return TR_WITH(app->language, "level.number", phrase_number(stage / LEVELS_PER_ZONE + 1).text,
                   phrase_number(stage % LEVELS_PER_ZONE + 1).text);
}

void label_add_note(Text *line, const char *note) {
    text_format(line, "%s%s", line->length > 0 ? "  ·  " : "", note);
}

const char *label_goal(const App *app, const Level *level) {
    return level->goal == GOAL_NONE ? app_text(app, "level.free")
                                    : tr_name(app->language, "hud.goal", GOAL_NAMES[level->goal]);
}
