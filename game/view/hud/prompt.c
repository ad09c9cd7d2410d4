#include "view/hud/prompt.h"

#include <string.h>

#include "sim/query.h"

enum { LONGEST_ACTION = 8 };

const char *prompt_key(const HudInfo *info, const Language *language, const char *action) {
    static const char *const ACTIONS[] = {"move", "aim", "fire", "dash", "pulse", "swap"};
    const char *const own[] = {info->move, info->aim,   info->fire,
                               info->dash, info->pulse, info->swap};
    const int index = string_find(action, ACTIONS, COUNT_OF(ACTIONS));
    if (index < 0)
        return NULL;
    return own[index] ? own[index] : tr_name(language, "hud.key", ACTIONS[index]);
}

void prompt_add_for_ship(const char *text, size_t length, const Frame *frame, Text *out) {
    static const char *const PLACEHOLDERS[] = {"{shove}", "{rush}"};
    const Trick trick = frame->world ? ship_def(frame->world, 0)->trick : TRICK_DASH;
    const char *const phrases[] = {tr_name(frame->language, "trick.shove", TRICK_NAMES[trick]),
                                   tr_name(frame->language, "trick.rush", TRICK_NAMES[trick])};
    text_add(out, "");
    for (size_t at = 0; at < length;) {
        size_t taken = 0;
        for (int i = 0; i < COUNT_OF(PLACEHOLDERS) && taken == 0; i++) {
            const size_t size = strlen(PLACEHOLDERS[i]);
            if (size <= length - at && memcmp(text + at, PLACEHOLDERS[i], size) == 0) {
                text_add(out, phrases[i]);
                taken = size;
            }
        }
        if (taken == 0)
            text_add_bytes(out, text + at, ++taken);
        at += taken;
    }
}

// The key for the placeholder that `text` starts with, or NULL.
static const char *key_at(const char *text, const HudInfo *info, const Language *language) {
    char action[LONGEST_ACTION + 1] = {0};
    for (int i = 0; text[0] == '{' && i < LONGEST_ACTION && text[i + 1] != '\0'; i++) {
        if (text[i + 1] == '}')
            return prompt_key(info, language, action);
        action[i] = text[i + 1];
    }
    return NULL;
}

bool prompt_next_span(const char **text, const HudInfo *info, const Language *language,
                      HintSpan *span) {
    const char *start = *text;
    if (*start == '\0')
        return false;
    const char *key = key_at(start, info, language);
    span->is_key = key != NULL;
    string_set(span->text, sizeof span->text, key ? key : start);
    if (key) {
        *text = strchr(start, '}') + 1;
        return true;
    }
    size_t length = 1;
    while (span->text[length] != '\0' && !key_at(start + length, info, language))
        length++;
    span->text[length] = '\0';
    *text += length;
    return true;
}

const char *prompt_goal(const Language *language, const World *world) {
    static const char *const KEYS[GOAL_COUNT] = {
        [GOAL_EXIT] = "hud.goal.exit",       [GOAL_CLEAR] = "hud.goal.clear",
        [GOAL_SURVIVE] = "hud.goal.survive", [GOAL_DESTROY] = "hud.goal.destroy",
        [GOAL_DEFEND] = "hud.goal.defend",   [GOAL_BOSS] = "hud.goal.boss",
        [GOAL_SCRIPT] = "hud.goal.script",
    };
    const Level *level = world->level;
    if (world->progress.outcome == OUTCOME_WON)
        return tr(language, "hud.goal.done");
    if (level->goal != GOAL_NONE && level->goal != GOAL_EXIT && world->progress.exit_open)
        return tr(language, KEYS[GOAL_EXIT]);
    if (*level->objective)
        return level_translate(level, language_code(language), level->objective);
    return KEYS[level->goal] ? tr(language, KEYS[level->goal]) : NULL;
}

static bool wave_has_enemies(const Level *level, int name) {
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_ENEMY && level->objects.items[i].wave == name)
            return true;
    return false;
}

bool prompt_waves_end(const Level *level) {
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; trigger->every > 0 && j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (action_traits(action)->spawns && wave_has_enemies(level, action->name))
                return false;
        }
    }
    return true;
}

void prompt_add_plain(const char *text, const HudInfo *info, const Language *language,
                      Text *plain) {
    enum { LONGEST_HINT = 1500 }; // bytes; what follows could not fit on any screen
    HintSpan span;
    while (plain->length < LONGEST_HINT && prompt_next_span(&text, info, language, &span))
        text_format(plain, span.is_key ? "[%s]" : "%s", span.text);
}
