// Reads the `splits` or `becomes` line of a [bullet] section, as in
// `splits = spark after 1.2 count=5/6/8 spread=90 aimed`.
#pragma once

#include "content/sorts.h"

void bullet_split_read(const DefReader *reader, const ConfigEntry *entry, BulletSplit *split);
