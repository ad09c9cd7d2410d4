// Warns of the keys of a weapon or an obstacle that the simulation never reads for such a kind. A
// value of 0 gets no warning, since it asks for nothing.
#include "content/keys.h"
#include "content/stock.h"

typedef struct {
    const char *key;
    bool given;
    const char *reason; // NULL when the key has an effect
} KeyUse;

static void warn_of(const DefReader *reader, const DefSection *section, const KeyUse *uses,
                    int count) {
    for (const KeyUse *use = uses; use < uses + count; use++)
        if (use->given && use->reason)
            keys_warn_unused(reader, section, use->key, use->reason);
}

#define NO_BLAST "without a blast_radius there is no blast"

// By the type of the weapon; NULL where the key has an effect.
typedef const char *const ReasonsByType[SHOT_TYPE_COUNT];

static ReasonsByType SPEED = {[SHOT_RAY] = "a ray arrives at once"};
static ReasonsByType RADIUS = {[SHOT_RAY] = "every ray has the same width"};
static ReasonsByType BOUNCES = {
    [SHOT_WAVE] = "a wave ends at a wall; only bullets and rays bounce",
    [SHOT_DISC] = "a disc slides along walls; only bullets and rays bounce",
    [SHOT_WELL] = "a well opens at a wall",
};
static ReasonsByType BOUNCE_GAIN = {
    [SHOT_RAY] = "a ray does the same damage after a bounce; only a bullet gains",
    [SHOT_WAVE] = "a wave never bounces",
    [SHOT_DISC] = "a disc never bounces",
    [SHOT_WELL] = "a well never bounces",
    [SHOT_BALL] = "a ball slows at each bounce; only a bullet gains",
};
static ReasonsByType PIERCE = {
    [SHOT_RAY] = "a ray already passes through every enemy",
    [SHOT_WAVE] = "a wave already passes through every enemy",
    [SHOT_DISC] = "a disc already passes through every enemy",
    [SHOT_WELL] = "a well opens at the first enemy",
    [SHOT_BALL] = "a ball ploughs on until it is spent",
};
static ReasonsByType HOMING = {
    [SHOT_RAY] = "only a bullet steers, and this is a ray",
    [SHOT_WAVE] = "only a bullet steers, and this is a wave",
    [SHOT_DISC] = "only a bullet steers, and this is a disc",
    [SHOT_WELL] = "only a bullet steers, and this is a well",
    [SHOT_BALL] = "only a bullet steers, and this is a ball",
};
static ReasonsByType BLAST = {
    [SHOT_RAY] = "only a bullet explodes, and this is a ray",
    [SHOT_WAVE] = "only a bullet explodes, and this is a wave",
    [SHOT_DISC] = "only a bullet explodes, and this is a disc",
    [SHOT_WELL] = "only a bullet explodes, and this is a well",
    [SHOT_BALL] = "only a bullet explodes, and this is a ball",
};

// Mirrors and upgrades bounce any bullet, so its bounce_gain needs no bounces. An enemy bullet that
// a ship sends back is a bullet of the first weapon, whatever that weapon's type.
void weapon_def_check(const DefReader *reader, const DefSection *section) {
    const WeaponDef *weapon = &reader->defs->weapons[section->kind];
    const ShotType type = section->kind == 0 ? SHOT_BULLET : weapon->type;
    const bool has_blast = weapon->blast_radius > 0;
    const KeyUse uses[] = {
        {"speed", true, SPEED[type]},
        // The rail of release 1.0 gives one, which is not its user's mistake.
        {"radius", !section_is_stock(reader->sections, section), RADIUS[type]},
        {"bounces", weapon->bounces > 0, BOUNCES[type]},
        {"bounce_gain", weapon->bounce_gain > 0, BOUNCE_GAIN[type]},
        {"pierce", weapon->pierce > 0, PIERCE[type]},
        {"homing", weapon->homing > 0, HOMING[type]},
        {"reach", true, weapon->type == SHOT_WELL ? NULL : "only a well has one"},
        {"linger", true, weapon->type == SHOT_WELL ? NULL : "only a well lingers"},
        {"blast_radius", has_blast, BLAST[type]},
        {"blast_damage", weapon->blast_damage > 0,
         BLAST[type] || has_blast ? BLAST[type] : NO_BLAST},
    };
    warn_of(reader, section, uses, COUNT_OF(uses));
}

static const char *why_unbreakable(const ObstacleDef *obstacle) {
    if (obstacle_def_traits(obstacle)->contact != CONTACT_SOLID)
        return "it lies flat on the floor, where nothing can hit or break it";
    return obstacle->hp == 0 ? "without hp it cannot be broken" : NULL;
}

// A trap goes off by itself, but pays only a ship that has damaged it.
void obstacle_def_check(const DefReader *reader, const DefSection *section) {
    const ObstacleDef *obstacle = &reader->defs->obstacles[section->kind];
    const FixtureTraits *traits = obstacle_def_traits(obstacle);
    const char *unbreakable = why_unbreakable(obstacle);
    const char *lasting = traits->trap ? NULL : unbreakable;
    const bool has_blast = obstacle->blast_radius > 0;
    const bool moves = traits->moving_wall || traits->follows_path || traits->carries ||
                       traits->blows || traits->ferries;
    const KeyUse uses[] = {
        {"hp", obstacle->hp > 0, unbreakable},
        {"speed", obstacle->speed > 0,
         moves ? NULL : "only a crusher, a conveyor, a moving wall, a ferry or a fan has one"},
        {"blast_radius", has_blast, lasting},
        {"blast_damage", obstacle->blast_damage > 0, lasting || has_blast ? lasting : NO_BLAST},
        {"drop_chance", obstacle->drop_chance > 0, lasting},
        {"score", obstacle->score > 0 && !traits->secret,
         traits->objective == OBJECTIVE_DEFEND ? "ships cannot damage a core" : unbreakable},
    };
    warn_of(reader, section, uses, COUNT_OF(uses));
}
