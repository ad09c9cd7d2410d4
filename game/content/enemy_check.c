// The checks of an [enemy] that need every kind to have been read, and the warnings for its keys
// that have no effect.
#include "content/attack/idle_steps.h"
#include "content/attack/output.h"
#include "content/attack/phases.h"

static bool splits_for_ever(const Defs *defs, int kind) {
    for (int deaths = 0; deaths < defs->enemy_count; deaths++) {
        if (kind == NO_KIND || defs->enemies[kind].death_spawns == 0)
            return false;
        kind = defs->enemies[kind].spawns;
    }
    return kind != NO_KIND && defs->enemies[kind].death_spawns > 0;
}

static bool check_offspring(const DefReader *reader, const DefSection *section) {
    const Defs *defs = reader->defs;
    const EnemyDef *enemy = &defs->enemies[section->kind];
    const ConfigSection *merged = &section->merged;
    Diagnostics *diagnostics = reader->diagnostics;
    const int errors_before = diagnostics->errors;
    if (enemy->death_spawns > 0 && enemy->spawns == NO_KIND)
        diagnose_error(diagnostics, config_find(merged, "death_spawns")->key_place,
                       "death_spawns needs a line such as spawns = swarmer, to say of what");
    else if (splits_for_ever(defs, section->kind))
        diagnose_error(
            diagnostics, config_find(merged, "spawns")->value_place,
            "each death would leave more of these for ever; let the last break into nothing");
    if (enemy->lays != NO_KIND && defs->obstacles[enemy->lays].mass == 0)
        diagnose_error(diagnostics, config_find(merged, "lays")->value_place,
                       "a %s cannot be laid: only an obstacle with a mass can",
                       defs->obstacles[enemy->lays].name);
    return diagnostics->errors == errors_before;
}

static bool uses(KeyUse use, Variable variable) {
    return (use.variables >> variable & 1) != 0;
}

// `section` is the enemy's own, or one of its [phase] sections.
static void warn_of_fight_keys(const DefReader *reader, const DefSection *section, KeyUse use) {
    static const char NO_ATTACK[] = "it has no attack; give it attacks, or another behaviour";
    const struct {
        const char *key;
        bool used;
        const char *reason;
    } keys[] = {
        {"speed", use.speed || uses(use, VARIABLE_CLEAR),
         "it never moves; give it a move, or another behaviour"},
        {"turn", uses(use, VARIABLE_TURN), "it never turns at that rate"},
        {"range", uses(use, VARIABLE_RANGE), "it neither keeps a distance nor attacks from one"},
        {"reload", uses(use, VARIABLE_RELOAD), NO_ATTACK},
        {"pause", use.attacks, NO_ATTACK},
        {"relentless", use.attacks, NO_ATTACK},
        {"windup", uses(use, VARIABLE_WINDUP),
         use.attacks ? "each of its attacks has its own" : NO_ATTACK},
        {"shots", uses(use, VARIABLE_SHOTS),
         use.attacks ? "none of its attacks uses shots" : NO_ATTACK},
        {"shot_speed", uses(use, VARIABLE_SHOT_SPEED),
         use.attacks ? "none of its attacks uses that speed" : NO_ATTACK},
        {"regrows", use.sheds, "none of its attacks sheds a part"},
        {"regrow_every", use.sheds, "none of its attacks sheds a part"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!keys[i].used)
            keys_warn_unused(reader, section, keys[i].key, keys[i].reason);
}

static void warn_of_missing_keys(const DefReader *reader, const DefSection *section, KeyUse use) {
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    const Place place = section->own->place;
    if (use.spawns && enemy->spawns == NO_KIND)
        diagnose_warning(reader->diagnostics, place,
                         "%s would call children, but needs a line such as spawns = swarmer",
                         enemy->name);
    if (use.lays && enemy->lays == NO_KIND)
        diagnose_warning(reader->diagnostics, place,
                         "%s would lay obstacles, but needs a line such as lays = mine",
                         enemy->name);
    if (enemy->speed == 0 && uses(use, VARIABLE_CLEAR))
        diagnose_warning(reader->diagnostics, place,
                         "%s tests clear, which is never true without a line such as speed = 60",
                         enemy->name);
    if (enemy->speed == 0 && use.speed)
        keys_warn_unused(reader, section, "move", "it has no speed");
}

static void warn_of_idle_attacks(const DefReader *reader, const DefSection *section, KeyUse use) {
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    const ConfigEntry *on_death = config_find(section->own, "on_death");
    if (on_death)
        idle_steps_warn(reader, on_death->value_place, enemy->on_death, NO_FORMULA);
    if (use.attacks && !use.starts)
        diagnose_warning(reader->diagnostics, section->own->place,
                         "%s never attacks, since the when of its attack never holds for it",
                         enemy->name);
    else if (use.blocker)
        diagnose_warning(reader->diagnostics, section->own->place,
                         "%s can wait for ever for the when of %s, and so never make its other "
                         "attacks: to skip steps, put if before them",
                         enemy->name, use.blocker);
}

static void warn_of_ability_keys(const DefReader *reader, const DefSection *section) {
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    if (!abilities_have_aura(&enemy->abilities))
        keys_warn_unused(reader, section, "reach", "it neither anchors, links, welds nor pulls");
    if (enemy->abilities.welds == 0)
        keys_warn_unused(reader, section, "weld_every", "it has no welds");
    if (enemy->abilities.blast_radius == 0)
        keys_warn_unused(reader, section, "blast_damage",
                         "without a blast_radius there is no blast");
    if (enemy->abilities.backfires && enemy->output.bullets == 0)
        keys_warn_unused(reader, section, "backfires", "it fires no bullets");
    if (enemy->abilities.ploughs && !enemy->rushes)
        keys_warn_unused(reader, section, "ploughs", "it has no rush");
}

// Such an enemy would take no slam at all.
static void check_rebound(const DefReader *reader, const DefSection *section) {
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    if (enemy->abilities.rebounds > 0 && (enemy->boss || enemy->mass == 0 || enemy->mass >= 3))
        diagnose_error(reader->diagnostics, section->own->place,
                       "%s rebounds, so it needs a mass above 0 and under 3, and cannot be a boss",
                       enemy->name);
}

static void warn_of_stagger_keys(const DefReader *reader, const DefSection *section) {
    static const char *const NEED_STAGGER[] = {"blow", "pushout", "stagger_mass"};
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    if (!enemy->boss) {
        keys_warn_unused(reader, section, "stagger", "only a boss is staggered");
        keys_warn_unused(reader, section, "plating_growth", "only a boss's plating comes back");
    } else if (enemy->stagger > 0 && enemy->plating == 0) {
        keys_warn_unused(reader, section, "stagger", "it has no plating to lose");
    }
    for (int i = 0; i < COUNT_OF(NEED_STAGGER) && !enemy_def_staggers(enemy); i++)
        keys_warn_unused(reader, section, NEED_STAGGER[i],
                         "it is not a boss with a line such as stagger = 5");
    if (enemy->flies && enemy->pushout)
        keys_warn_unused(reader, section, "pushout", "what flies cannot fall");
}

void enemy_def_check(const DefReader *reader, const DefSection *section) {
    if (!check_offspring(reader, section))
        return;
    const int errors_before = reader->diagnostics->errors;
    KeyUse use = enemy_def_measure(reader, section);
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    check_rebound(reader, section);
    if (enemy->abilities.rebounds > 0) // it springs back at that speed
        use.variables |= 1u << VARIABLE_SHOT_SPEED;
    const int first_warning = reader->diagnostics->list.count;
    if (reader->diagnostics->errors > errors_before)
        return;
    warn_of_fight_keys(reader, section, use);
    for (int i = 0; i < reader->sections->list.count; i++)
        if (phase_belongs_to(&reader->sections->list.items[i], section))
            warn_of_fight_keys(reader, &reader->sections->list.items[i], use);
    if (!use.spawns && enemy->death_spawns == 0)
        keys_warn_unused(reader, section, "spawns",
                         "it has no death_spawns, and no summon or breed without a kind");
    if (!use.lays)
        keys_warn_unused(reader, section, "lays", "none of its attacks has a lay without a kind");
    if (enemy->output.child_kinds == 0 && enemy->warded_by_minions)
        keys_warn_unused(reader, section, "warded_by_minions", "it has no children");
    warn_of_ability_keys(reader, section);
    warn_of_stagger_keys(reader, section);
    warn_of_missing_keys(reader, section, use);
    warn_of_idle_attacks(reader, section, use);
    diagnostics_sort(reader->diagnostics, first_warning);
}
