// The keys of definition files: one table for each sort of section, and the reader that they drive.
#pragma once

#include "base/config.h"
#include "content/defs.h"

// Each sets the defaults, then reads the section. `defs` already has the name of every kind.
void keys_read_enemy(EnemyDef *enemy, const ConfigSection *section, const Defs *defs,
                     Diagnostics *diagnostics);
void keys_read_weapon(WeaponDef *weapon, const ConfigSection *section, const Defs *defs,
                      Diagnostics *diagnostics);
void keys_read_obstacle(ObstacleDef *obstacle, const ConfigSection *section, const Defs *defs,
                        Diagnostics *diagnostics);
