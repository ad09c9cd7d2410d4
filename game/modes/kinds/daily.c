// Daily: a Descent that is the same for every player on one UTC date.
#include "modes/kinds/descent.h"

const ModeDef DAILY_MODE = {DESCENT_RULES, .daily = true, .card_color = 0xffc24du};
