#include "profile/rivals/run_compare.h"

#include <inttypes.h>
#include <string.h>

#include "content/changes.h"
#include "profile/career/feats.h"
#include "profile/rivals/run_chunks.h"
#include "sim/query.h"

// The number, from 1, of the first line that differs, and where it starts. 0 when none does.
static int differing_line(const Text *a, const Text *b, size_t *start) {
    int line = 1;
    *start = 0;
    for (size_t i = 0; i < a->length && i < b->length && a->data[i] == b->data[i]; i++) {
        if (a->data[i] == '\n') {
            line++;
            *start = i + 1;
        }
    }
    return text_equal(a, b) ? 0 : line;
}

static bool can_be_locked(const char *upgrade) {
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++)
        for (int i = 0; i < feat_reward_count(feat); i++)
            if (feat->rewards[i].sort == LOCK_UPGRADE &&
                strcmp(feat->rewards[i].name, upgrade) == 0)
                return true;
    return false;
}

// To withhold any other would be a way to be offered only the best.
static bool withholds_only_locked(const RunState *first, Text *fault) {
    for (const char *at = first->withheld; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, " "), at);
        if (!can_be_locked(name)) {
            text_format(fault, "its offers leave out \"%s\", which is never locked", name);
            return false;
        }
    }
    return true;
}

bool first_state_is_plain(const RunState *first, Text *fault) {
    RunState *plain = NEW(RunState);
    *plain = run_state_like(first);
    plain->id = first->id;
    plain->known_seed = first->known_seed;
    plain->assisted = first->assisted;
    plain->unranked = first->unranked;
    const Crew crew = crew_of(first);
    crew_board(plain, &crew);
    Text recorded = {0}, derived = {0};
    run_state_write(first, &recorded);
    run_state_write(plain, &derived);
    size_t start = 0;
    const bool same = differing_line(&recorded, &derived, &start) == 0;
    if (!same)
        text_format(fault, "its first state is not that of a new run: it has \"%.*s\"",
                    (int)strcspn(recorded.data + start, "\n"), recorded.data + start);
    text_free(&recorded);
    text_free(&derived);
    free(plain);
    return same && withholds_only_locked(first, fault);
}

bool level_texts_agree(const Text *recorded, const Text *derived, Text *fault) {
    size_t start = 0;
    const int line = differing_line(recorded, derived, &start);
    if (line > 0)
        text_format(fault,
                    "its text is not that of the level that the run leads to: they differ "
                    "from line %d",
                    line);
    return line == 0;
}

bool figures_agree(const char *what, int64_t recorded, int64_t derived, Text *fault) {
    if (recorded != derived)
        text_format(fault, "%s is recorded as %" PRId64 ", but comes to %" PRId64, what, recorded,
                    derived);
    return recorded == derived;
}

static bool names_agree(const char *what, const char *recorded, const char *derived, Text *fault) {
    const bool same = strcmp(recorded, derived) == 0;
    if (!same)
        text_format(fault, "%s is recorded as \"%s\", but comes to \"%s\"", what, recorded,
                    derived);
    return same;
}

static bool stacks_agree(const Loadout *names, const Loadout *recorded, const Loadout *derived,
                         Text *fault) {
    for (int i = 0; i < names->upgrade_count; i++) {
        const char *name = names->upgrades[i].name;
        if (!figures_agree(name, loadout_stacks(recorded, name), loadout_stacks(derived, name),
                           fault))
            return false;
    }
    return true;
}

static bool loadouts_agree(const Loadout *recorded, const Loadout *derived, Text *fault) {
    bool same = names_agree("the ship", recorded->ship, derived->ship, fault) &&
                figures_agree("the hull", recorded->hp, derived->hp, fault) &&
                stacks_agree(recorded, recorded, derived, fault) &&
                stacks_agree(derived, recorded, derived, fault);
    for (int i = 0; same && i < CARRIED_WEAPONS; i++)
        same =
            names_agree("a weapon", recorded->weapons[i].name, derived->weapons[i].name, fault) &&
            figures_agree("its ammunition", recorded->weapons[i].ammo, derived->weapons[i].ammo,
                          fault);
    return same;
}

bool setups_agree(const Setup *recorded, const Setup *derived, Text *fault) {
    if (recorded->seed != derived->seed) {
        text_add(fault, "its seed does not follow from the run's");
        return false;
    }
    bool same = names_agree("the difficulty", DIFFICULTY_NAMES[recorded->difficulty],
                            DIFFICULTY_NAMES[derived->difficulty], fault) &&
                figures_agree("the escalation", recorded->escalation, derived->escalation, fault) &&
                figures_agree("the number of players", recorded->player_count,
                              derived->player_count, fault);
    Text detail = {0};
    for (int player = 0; same && player < derived->player_count; player++) {
        same = loadouts_agree(&recorded->loadouts[player], &derived->loadouts[player], &detail);
        if (!same)
            text_format(fault, "in player %d's loadout, %s", player + 1, detail.data);
    }
    text_free(&detail);
    return same;
}

// The last section of a heading is the one in force.
static const DefNode *find_section(const Defs *defs, const char *heading) {
    for (int i = defs->changes->nodes.count - 1; i >= 0; i--)
        if (strcmp(defs->changes->nodes.items[i].heading, heading) == 0)
            return &defs->changes->nodes.items[i];
    return NULL;
}

// What an earlier release shipped is stock too, so a run that used it would not count as changed.
bool defs_keep_stock(const Defs *recorded, const Defs *own, Text *fault) {
    for (int i = 0; i < own->changes->nodes.count; i++) {
        const DefNode *node = &own->changes->nodes.items[i];
        if (!node->stock || string_starts_with(node->heading, "theme ") ||
            node != find_section(own, node->heading))
            continue;
        const DefNode *other = find_section(recorded, node->heading);
        if (other && (!other->stock || other->fingerprint == node->fingerprint))
            continue;
        text_format(fault, "its definitions %s [%s]", other ? "have another release's" : "lack",
                    node->heading);
        return false;
    }
    return true;
}

static bool mark_is_kept(const char *what, bool recorded, bool derived, Text *fault) {
    if (derived && !recorded)
        text_format(fault, "%s, and its totals hide that", what);
    return recorded || !derived;
}

bool totals_agree(const RunTotals *recorded, const RunTotals *derived, Text *fault) {
    const struct {
        const char *what;
        int64_t recorded, derived;
    } figures[] = {
        {"the run's score", recorded->score, derived->score},
        {"the run's time in ticks", recorded->ticks, derived->ticks},
        {"the number of kills", recorded->kills, derived->kills},
        {"the damage taken", recorded->damage_taken, derived->damage_taken},
        {"the number of deaths", recorded->deaths, derived->deaths},
        {"the number of levels won", recorded->stage, derived->stage},
        {"the size of the crew", recorded->most_players, derived->most_players},
        {"the step of its terms", recorded->terms, derived->terms},
        {"the date", recorded->date, derived->date},
    };
    for (int i = 0; i < COUNT_OF(figures); i++)
        if (!figures_agree(figures[i].what, figures[i].recorded, figures[i].derived, fault))
            return false;
    return names_agree("the mode", recorded->mode, derived->mode, fault) &&
           names_agree("the difficulty", DIFFICULTY_NAMES[recorded->difficulty],
                       DIFFICULTY_NAMES[derived->difficulty], fault) &&
           names_agree("the result", OUTCOME_NAMES[recorded->outcome],
                       OUTCOME_NAMES[derived->outcome], fault) &&
           mark_is_kept("it did not start from the beginning", !recorded->from_start,
                        !derived->from_start, fault) &&
           mark_is_kept("it was assisted", recorded->assisted, derived->assisted, fault) &&
           mark_is_kept("it was rewound or reloaded", recorded->unranked, derived->unranked,
                        fault) &&
           mark_is_kept("it used changed definitions", recorded->changed_defs,
                        derived->changed_defs, fault) &&
           mark_is_kept("its seed was known", recorded->known_seed, derived->known_seed, fault);
}
