#include "view/fixture_style.h"

#include "view/places/pads.h"

const FixtureStyle FIXTURE_STYLES[ROLE_COUNT] = {
    [ROLE_BLOCK] = {.fallback = "crate", .round_fallbacks = true},
    [ROLE_GLASS] = {.form = FORM_SLAB, .glassy = true, .see_through = true},
    [ROLE_MIRROR] = {.form = FORM_SLAB, .glassy = true},
    [ROLE_DOOR] = {.form = FORM_LEAVES},
    [ROLE_GATE] = {.form = FORM_LEAVES},
    [ROLE_CRUSHER] = {.form = FORM_SLAB},
    [ROLE_CONVEYOR] = {.form = FORM_BELT},
    [ROLE_PIT] = {.form = FORM_HOLE},
    [ROLE_BRIDGE] = {.form = FORM_DECK},
    [ROLE_FERRY] = {.form = FORM_DECK, .map_color = 0x6b6440},
    [ROLE_TARGET] = {.fallback = "generator"},
    [ROLE_MOVING_WALL] = {.form = FORM_SLIDING, .map_color = 0xff9a4a},
    [ROLE_BREAKABLE_WALL] = {.form = FORM_MASONRY, .map_color = 0x7d8497},
    [ROLE_CRACKED_WALL] = {.form = FORM_MASONRY, .map_color = 0xb5823c},
    [ROLE_BUMPER] = {.map_color = 0xd5dcee},
    [ROLE_LIVE_WALL] = {.form = FORM_SLAB, .map_color = 0x9a8cff},
    [ROLE_ICE] = {.form = FORM_ICE, .map_color = 0x4f80ab},
    [ROLE_FAN] = {.form = FORM_WIND, .map_color = 0x3f7278},
    [ROLE_TELEPORTER] = {.floor_details = teleporter_draw_details},
    [ROLE_CHECKPOINT] = {.floor_details = checkpoint_draw_details},
    [ROLE_FALSE_WALL] = {.form = FORM_SLAB, .see_through = true},
    [ROLE_SECRET] = {.form = FORM_SLAB, .see_through = true},
    [ROLE_CART] = {.map_color = 0x7fe8c0},
};
