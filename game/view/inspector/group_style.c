#include "view/inspector/group_style.h"

// A range has a hue near that of the group that it belongs to or acts on.
const GroupStyle GROUP_STYLES[GROUP_COUNT] = {
    [GROUP_PLAYER] = {.rgb = 0x4fe3ff},
    [GROUP_HURT] = {.rgb = 0xffffff},
    [GROUP_GRAZE] = {0x4a8cff, .look = LOOK_BACKDROP},
    [GROUP_MAGNET] = {0x3fae5c, .look = LOOK_RANGE},
    [GROUP_PULSE] = {0x9ff0ff, LOOK_BACKDROP, .brief = true},
    [GROUP_CLEARING] = {0x7aa7c8, LOOK_RANGE, .brief = true},
    [GROUP_WRECK] = {.rgb = 0x2f93ad},
    [GROUP_REVIVE] = {0xa6ffd8, .look = LOOK_RANGE},
    [GROUP_ENEMY] = {.rgb = 0xff6242},
    [GROUP_FLYER] = {.rgb = 0xffa98f},
    [GROUP_ARRIVAL] = {0xb8553f, .look = LOOK_RANGE},
    [GROUP_ALARM] = {0xd98a6a, .look = LOOK_RANGE},
    [GROUP_WARD] = {0x8f9bff, .look = LOOK_RANGE},
    [GROUP_TETHER] = {0xc3c9ff, LOOK_RANGE, .whole_path = true},
    [GROUP_AURA] = {0xd9b36a, .look = LOOK_RANGE},
    [GROUP_LINK] = {0xff8ae0, .whole_path = true},
    [GROUP_OBSTACLE] = {.rgb = 0xffd23d},
    [GROUP_FLOOR] = {.rgb = 0xc79a5b},
    [GROUP_PLATE] = {.rgb = 0xf0e6b4},
    [GROUP_TELEPORTER] = {.rgb = 0x62d0c0},
    [GROUP_GATEWAY] = {0x8c8a4e, .look = LOOK_RANGE},
    [GROUP_SENSOR] = {0xffa12e, .look = LOOK_BACKDROP},
    [GROUP_DOORWAY] = {0xbfae3a, .look = LOOK_BACKDROP},
    [GROUP_WALL_SWEEP] = {0xfff3a0, .look = LOOK_BACKDROP},
    [GROUP_PICKUP] = {.rgb = 0x5cf078},
    [GROUP_ZONE] = {0x21c7a8, .look = LOOK_BACKDROP},
    [GROUP_PROJECTILE] = {.rgb = 0xa98bff},
    [GROUP_BLAST] = {0xff3b5c, LOOK_BACKDROP, .brief = true},
    [GROUP_RAIL] = {0xe9ffb0, .whole_path = true, .brief = true},
    [GROUP_HAZARD] = {0xe45cff, .whole_path = true, .brief = true},
    [GROUP_AIM] = {0xf2b3ff, LOOK_RANGE, .whole_path = true},
    [GROUP_WALL] = {0xb4c3de, .look = LOOK_SEAM},
    [GROUP_PLAYER_BULLET] = {.rgb = 0xc8ff5a},
    [GROUP_ENEMY_BULLET] = {.rgb = 0xff5cae},
    [GROUP_SEEKER] = {0x7f9c3a, .look = LOOK_RANGE},
    [GROUP_TOW_LINE] = {0x7dffe9, .whole_path = true},
    [GROUP_BUILT_WALL] = {.rgb = 0x6fb7ff},
};

Color group_color(Group group) {
    return RGB(GROUP_STYLES[group].rgb);
}

const char *group_label(const InspectorContext *context, Group group) {
    return tr_name(context->frame->language, "inspector.group", GROUP_NAMES[group]);
}
