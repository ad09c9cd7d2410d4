// The part of `list` that says how enemies can fight.
#pragma once

#include "app/commands/headless.h"

void list_attacks_add_json(json_t *root, const Defs *defs);
void list_attacks_print(const Defs *defs);
