// What the readers of [ship], [upgrade] and [combination] share: each has keys of its own, stats
// and effects.
#pragma once

#include "base/text/scan.h"
#include "content/keys.h"

// The stat that the entry is about, or STAT_COUNT once this has read it or reported it. It reads
// the keys of `table` into `def`, and a line that starts with `on` into `effects`.
Stat stat_keys_read(const DefReader *reader, const DefSection *section, KeyTable table,
                    const ConfigEntry *entry, char *def, ShipEffects *effects);

// Reads a step such as "+2", "+15%" or "x1.5".
StatChange stat_keys_read_change(const ConfigEntry *entry, Stat stat, Diagnostics *diagnostics);

// Reads the next item of a list, up to one of `stops`, into `word`.
Value stat_keys_next_value(const char *key, Scan *scan, const char *stops, Text *word);
