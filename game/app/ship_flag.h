// The option --ship. Its name can be checked only once the definitions are known.
#pragma once

#include "app/app.h"
#include "app/arguments.h"

// Gives every loadout the ship that --ship names, if it was given. For a name that `defs` lacks it
// prints an error with a suggestion, and returns false.
bool ship_flag_apply(const Arguments *arguments, const Defs *defs, Loadout loadouts[MAX_PLAYERS]);

// False, with an error, when the campaign lists its ships and that of --ship is not among them.
bool ship_flag_may_fly(const Arguments *arguments, const Campaign *campaign,
                       Diagnostics *diagnostics);

// Makes that ship every player's choice for new runs. `defs` is NULL when the name has been
// checked.
bool ship_flag_choose(App *app, const Arguments *arguments, const Defs *defs);
