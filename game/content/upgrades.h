// The upgrades. Each is a rule in the simulation; assets/defs/upgrades.def says how often it
// stacks.
#pragma once

#define UPGRADES(X)                                                                                \
    X(MIRROR_DASH, mirror_dash)                                                                    \
    X(SHOCK_SLAM, shock_slam)                                                                      \
    X(HEAVY_PROW, heavy_prow)                                                                      \
    X(TWIN_DASH, twin_dash)                                                                        \
    X(AFTERBURNER, afterburner)                                                                    \
    X(GRAZE_COIL, graze_coil)                                                                      \
    X(GRAZE_FEED, graze_feed)                                                                      \
    X(ECHO_PULSE, echo_pulse)                                                                      \
    X(PULSE_SHOT, pulse_shot)                                                                      \
    X(BANK_SHOT, bank_shot)                                                                        \
    X(PIERCING, piercing)                                                                          \
    X(TAIL_GUN, tail_gun)                                                                          \
    X(SALVAGE, salvage)                                                                            \
    X(HULL_PLATING, hull_plating)                                                                  \
    X(REACTIVE_ARMOUR, reactive_armour)                                                            \
    X(OVERCLOCK, overclock)                                                                        \
    X(KINETIC_ROUNDS, kinetic_rounds)                                                              \
    X(MAGNET, magnet)

#define UPGRADE_ENUM(UPPER, lower) UPGRADE_##UPPER,
typedef enum { UPGRADES(UPGRADE_ENUM) UPGRADE_COUNT } Upgrade;

extern const char *const UPGRADE_NAMES[UPGRADE_COUNT];
