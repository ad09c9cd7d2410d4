#include "view/fixture_style.h"

const FixtureStyle FIXTURE_STYLES[ROLE_COUNT] = {
    [ROLE_BLOCK] = {.fallback = "crate", .round_fallbacks = true},
    [ROLE_GLASS] = {.form = FORM_SLAB, .glassy = true, .see_through = true},
    [ROLE_MIRROR] = {.form = FORM_SLAB, .glassy = true},
    [ROLE_DOOR] = {.form = FORM_LEAVES},
    [ROLE_GATE] = {.form = FORM_LEAVES},
    [ROLE_CRUSHER] = {.form = FORM_SLAB},
    [ROLE_CONVEYOR] = {.form = FORM_BELT},
    [ROLE_PIT] = {.form = FORM_HOLE},
    [ROLE_TARGET] = {.fallback = "generator"},
};
