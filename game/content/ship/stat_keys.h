// What the readers of [ship] and [upgrade] share: each has keys of its own, stats and effects.
#pragma once

#include "content/keys.h"

// The stat that the entry is about, or STAT_COUNT once this has read it or reported it. It reads
// the keys of `table` into `def`, and a line that starts with `on` into `effects`.
Stat stat_keys_read(const DefReader *reader, const DefSection *section, KeyTable table,
                    const ConfigEntry *entry, char *def, ShipEffects *effects);
