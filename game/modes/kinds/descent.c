#include "modes/kinds/descent.h"

const ModeDef DESCENT_MODE = {DESCENT_RULES, .takes_depth = true, .takes_terms = true,
                              .card_color = 0x58e1ffu};
