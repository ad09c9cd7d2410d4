#include "app/play/defeat_text.h"

#include <stdio.h>

static const char *const LOSSES[LOSS_COUNT] = {"destroyed",  "destroyed", "core",
                                               "impossible", "failed",    "strokes"};

static const struct {
    const char *name;
    const char *threat; // the key of its label, unless the killer's own body did the harm
} HARMS[HARM_COUNT] = {
    [HARM_NONE] = {"none", NULL},
    [HARM_BULLET] = {"bullet", "death.bullet"},
    [HARM_BEAM] = {"beam", "death.beam"},
    [HARM_SHELL] = {"shell", "death.blast"},
    [HARM_EXPLOSION] = {"explosion", "death.blast"},
    [HARM_RAM] = {"ram", NULL},
    [HARM_CONTACT] = {"contact", NULL},
    [HARM_PIN] = {"pin", NULL},
    [HARM_FIXTURE] = {"fixture", NULL},
};

typedef struct {
    char text[3 * NAME_SIZE];
} Key;

// The first that has a text of "PREFIX.CAUSE.KIND", "PREFIX.CAUSE.HABIT" and "PREFIX.CAUSE". The
// habit is the killer's behaviour or role, so that a user's own kind gets the text that fits it.
// For a level that has become impossible, it is the reason, and for a lost core its role.
static Key cause_key(const Language *language, const char *prefix, const Defeat *defeat) {
    const EnemyDef *enemy = defeat_enemy(defeat);
    const ObstacleDef *obstacle = defeat->core ? defeat->core : defeat_obstacle(defeat);
    const char *habit = defeat->loss == LOSS_IMPOSSIBLE ? SNAG_NAMES[defeat->snag.sort]
                        : enemy && enemy->behaviour != NO_KIND
                            ? defeat->defs->behaviours[enemy->behaviour].name
                        : obstacle ? ROLE_NAMES[obstacle->role]
                                   : "";
    const char *cause =
        defeat->loss == LOSS_DESTROYED ? HARMS[defeat->blow.harm].name : LOSSES[defeat->loss];
    Key key;
    snprintf(key.text, sizeof key.text, "%s.%s.%s", prefix, cause, enemy ? enemy->name : habit);
    if (tr(language, key.text) == key.text)
        snprintf(key.text, sizeof key.text, "%s.%s.%s", prefix, cause, habit);
    if (tr(language, key.text) == key.text)
        snprintf(key.text, sizeof key.text, "%s.%s", prefix, cause);
    return key;
}

const char *defeat_title(const Language *language, const Defeat *defeat) {
    return tr_name(language, "loss",
                   defeat->core ? ROLE_NAMES[defeat->core->role] : LOSSES[defeat->loss]);
}

const char *defeat_killer_label(const Language *language, const Defeat *defeat) {
    if (defeat_enemy(defeat))
        return tr_name(language, "enemy", defeat_enemy(defeat)->name);
    return defeat_obstacle(defeat) ? tr_name(language, "obstacle", defeat_obstacle(defeat)->name)
                                   : NULL;
}

// The killer as a sentence names it.
static const char *killer_noun(const Language *language, const Defeat *defeat) {
    const EnemyDef *enemy = defeat_enemy(defeat);
    const ObstacleDef *obstacle = defeat_obstacle(defeat);
    if (!enemy && !obstacle)
        return tr(language, "killer.unknown");
    const char *name = enemy ? enemy->name : obstacle->name;
    const char *noun = tr_name(language, enemy ? "killer.enemy" : "killer.obstacle", name);
    return noun != name ? noun : defeat_killer_label(language, defeat);
}

Phrase defeat_cause(const Language *language, const Defeat *defeat) {
    return TR_WITH(language, cause_key(language, "cause", defeat).text,
                   killer_noun(language, defeat));
}

Phrase defeat_tip(const Language *language, const Defeat *defeat) {
    if (defeat->words)
        return TR_WITH(language, "tip.words",
                       level_translate(defeat->level, language_code(language), defeat->words));
    return TR_WITH(language, cause_key(language, "tip", defeat).text, "");
}

const char *defeat_threat_label(const Language *language, const Defeat *defeat) {
    const char *key = HARMS[defeat->blow.harm].threat;
    return key ? tr(language, key) : NULL;
}

const char *defeat_victim_label(const Language *language, const Defeat *defeat) {
    if (defeat->loss == LOSS_CORE)
        return tr_name(language, "obstacle",
                       ROLE_NAMES[defeat->core ? defeat->core->role : ROLE_CORE]);
    return tr(language, defeat->blow.struck.type == SHAPE_CIRCLE ? "death.core" : "death.hull");
}
