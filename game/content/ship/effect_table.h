// What a cue can set off. Each row is
//
//     EFFECT(ENUM, name, function, traits)
//
// The functions are in sim/ships/effect_actions.c, and effects.h explains the traits.

// clang-format off
EFFECT(BLAST, blast, effect_blast, .main = PARAMETER_RADIUS, .takes = PARAMETER_BIT(DAMAGE))
EFFECT(FAN, fan, effect_fan, .main = PARAMETER_NUMBER, .takes = PARAMETER_BIT(ANGLE) | PARAMETER_BIT(SPREAD), .fires = true)
EFFECT(RING, ring, effect_ring, .main = PARAMETER_NUMBER, .takes = PARAMETER_BIT(ANGLE), .fires = true)
EFFECT(SHOVE, shove, effect_shove, .main = PARAMETER_STRENGTH, .takes = PARAMETER_BIT(RADIUS), .needs_body = true)
EFFECT(PULL, pull, effect_pull, .main = PARAMETER_STRENGTH, .takes = PARAMETER_BIT(RADIUS), .needs_body = true)
EFFECT(IGNITE, ignite, effect_ignite, .main = PARAMETER_TIME, .takes = PARAMETER_BIT(RADIUS), .needs_body = true)
EFFECT(STUN, stun, effect_stun, .main = PARAMETER_TIME, .takes = PARAMETER_BIT(RADIUS), .needs_body = true)
EFFECT(DROP, drop, effect_drop, .main = PARAMETER_NONE, .takes = PARAMETER_BIT(NUMBER), .drops = true)
EFFECT(PULSE, pulse, effect_pulse, .main = PARAMETER_NONE, .takes = PARAMETER_BIT(AFTER), .on_ship = true)
EFFECT(REPAIR, repair, effect_repair, .main = PARAMETER_NUMBER, .on_ship = true)
EFFECT(AMMO, ammo, effect_ammo, .main = PARAMETER_SHARE, .on_ship = true)
EFFECT(PULSE_CHARGE, pulse_charge, effect_pulse_charge, .main = PARAMETER_SHARE, .on_ship = true)
EFFECT(DASH_CHARGE, dash_charge, effect_dash_charge, .main = PARAMETER_NUMBER, .on_ship = true)
EFFECT(SHIELD, shield, effect_shield, .main = PARAMETER_TIME, .on_ship = true)
EFFECT(QUAKE, quake, effect_quake, .main = PARAMETER_RADIUS, .takes = PARAMETER_BIT(DAMAGE))
EFFECT(ARC, arc, effect_arc, .main = PARAMETER_NUMBER, .takes = PARAMETER_BIT(DAMAGE) | PARAMETER_BIT(RADIUS), .usual_radius = 128)
EFFECT(CHILL, chill, effect_chill, .main = PARAMETER_TIME, .takes = PARAMETER_BIT(RADIUS), .needs_body = true)
EFFECT(GATHER, gather, effect_gather, .main = PARAMETER_RADIUS)
EFFECT(CLEAR, clear, effect_clear, .main = PARAMETER_RADIUS)
EFFECT(MINE, mine, effect_mine, .main = PARAMETER_RADIUS, .takes = PARAMETER_BIT(DAMAGE))
EFFECT(FLAMES, flames, effect_flames, .main = PARAMETER_TIME, .takes = PARAMETER_BIT(RADIUS), .usual_radius = 28)
EFFECT(FROST, frost, effect_frost, .main = PARAMETER_TIME, .takes = PARAMETER_BIT(RADIUS), .usual_radius = 28)
EFFECT(FRENZY, frenzy, effect_frenzy, .main = PARAMETER_TIME, .on_ship = true)
EFFECT(GUARD, guard, effect_guard, .main = PARAMETER_NONE, .on_ship = true)
// clang-format on
