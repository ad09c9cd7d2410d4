#include "modes/mode.h"

#define MODE_NAME(id, name, def) name,
const char *const MODE_NAMES[MODE_COUNT] = {MODES(MODE_NAME)};

#define MODE_ADDRESS(id, name, def) &(def),
static const ModeDef *const MODE_DEFS[MODE_COUNT] = {MODES(MODE_ADDRESS)};

const ModeDef *mode_def(Mode mode) {
    return MODE_DEFS[mode];
}
