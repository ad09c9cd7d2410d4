#include "app/widgets/labels.h"

#include "profile/story_text.h"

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

Label label_shortcut(const App *app, const char *key, SDL_GameControllerButton button) {
    Label label = input_button_label(&app->input, app->input.last_device, button);
    if (app->input.last_device == DEVICE_KEYBOARD)
        string_set(label.text, sizeof label.text, key);
    return label;
}

const char *label_pad_name(const App *app, const char *name) {
    return name[0] != '\0' ? name : app_text(app, "options.tab.pad");
}

Phrase label_pad_advice(const App *app, const char *name) {
    return TR_WITH(app->language, "pads.unmapped", label_pad_name(app, name));
}

Phrase label_pack_credit(const App *app, const Pack *pack) {
    Text line = {0};
    if (pack->author[0] != '\0')
        label_add_note(&line, TR_WITH(app->language, "packs.by", pack->author).text);
    if (pack->version[0] != '\0')
        label_add_note(&line, TR_WITH(app->language, "packs.version", pack->version).text);
    Phrase credit;
    string_set(credit.text, sizeof credit.text, text_string(&line));
    text_free(&line);
    return credit;
}

const char *label_campaign_title(const App *app) {
    const Pack *pack = app->data.pack;
    return pack->shipped ? app_text(app, "title.campaign") : story_pack_title(app->language, pack);
}

Phrase label_level_number(const App *app, int stage) {
    const Campaign *campaign = &app->data.pack->campaign;
    if (campaign->zones.count == 0 ||
        (campaign->zones.count == 1 && !campaign->zones.items[0].title.text))
        return phrase_number(stage + 1);
    const int zone = campaign->levels.items[min_int(stage, campaign->levels.count - 1)].zone;
    return TR_WITH(app->language, "level.number", phrase_number(zone + 1).text,
                   phrase_number(stage - campaign->zones.items[zone].first + 1).text);
}

Phrase label_date(int date) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%04d-%02d-%02d", date / 10000, date / 100 % 100,
             date % 100);
    return phrase;
}

void label_add_note(Text *line, const char *note) {
    text_format(line, "%s%s", line->length > 0 ? "  ·  " : "", note);
}

const char *label_goal(const App *app, const Level *level) {
    if (*level->objective)
        return level_translate(level, language_code(app->language), level->objective);
    return level->goal == GOAL_NONE ? app_text(app, "level.free")
                                    : tr_name(app->language, "hud.goal", GOAL_NAMES[level->goal]);
}
