// The registry of enemy behaviours. A line here gives the name for definition files, the enum value
// and the call to NAME_think, which a file in sim/enemies/ or sim/bosses/ defines.
#pragma once

#define BEHAVIOURS(X)                                                                              \
    X(IDLE, idle)                                                                                  \
    X(CHASER, chaser)                                                                              \
    X(SWARMER, swarmer)                                                                            \
    X(GUNNER, gunner)                                                                              \
    X(TURRET, turret)                                                                              \
    X(SNIPER, sniper)                                                                              \
    X(CHARGER, charger)                                                                            \
    X(SHIELDER, shielder)                                                                          \
    X(MINER, miner)                                                                                \
    X(DRONE, drone)                                                                                \
    X(HIVE, hive)                                                                                  \
    X(WARDEN, warden)                                                                              \
    X(MORTAR, mortar)                                                                              \
    X(DOZER, dozer)                                                                                \
    X(SPRINKLER, sprinkler)                                                                        \
    X(FOREMAN, foreman)                                                                            \
    X(SMELTER, smelter)                                                                            \
    X(GLACIER, glacier)                                                                            \
    X(OVERSEER, overseer)

#define BEHAVIOUR_ENUM(UPPER, lower) BEHAVIOUR_##UPPER,
typedef enum { BEHAVIOURS(BEHAVIOUR_ENUM) BEHAVIOUR_COUNT } Behaviour;
