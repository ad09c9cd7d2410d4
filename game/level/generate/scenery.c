// Makes a level a place: its theme's landmarks on the walls, and lights and paint on the floor.
#include <string.h>

#include "level/generate/plan.h"

enum { LANDMARK_KINDS = 4, FITTING_KINDS = 3, TINTS = 3, LANDMARK_TRIES = 900, MOAT_PERCENT = 40 };

typedef struct {
    const char *type;
    int width, height;
} Landmark;

// clang-format off
static const struct {
    Landmark landmarks[LANDMARK_KINDS];
    const char *fittings[FITTING_KINDS]; // that lie where waves land
    const char *tints[TINTS];
} SCENERY[STOCK_THEME_COUNT] = {
    {{{"dock_crane", 8, 4}, {"dock_freighter", 8, 4}, {"dock_containers", 4, 3}, {"dock_customs", 5, 3}},
     {"bay", "hatch", "number"}, {"7fa8ff", "ffc060", "58e1ff"}},
    {{{"foundry_ladle", 5, 4}, {"foundry_furnace", 5, 4}, {"foundry_moulds", 6, 3}, {"foundry_press", 4, 3}},
     {"molten", "vent", "stain"}, {"ff8a30", "ff5a20", "ffc060"}},
    {{{"cryo_pods", 6, 3}, {"cryo_vault", 5, 5}, {"cryo_heliostat", 4, 4}, {"cryo_thaw", 4, 4}},
     {"frost", "drain", "puddle"}, {"70b0ff", "a8e8ff", "ffb070"}},
    {{{"reactor_ring", 8, 8}, {"reactor_mind", 6, 3}, {"reactor_beamline", 8, 3}, {"reactor_pump", 3, 3}},
     {"node", "fan", "warning"}, {"b79cff", "9cff60", "58e1ff"}},
    {{{"garden_tree", 8, 8}, {"garden_beds", 6, 3}, {"garden_dome", 5, 5}, {"garden_shelter", 6, 4}},
     {"garden_fern", "garden_moss", "garden_lamp"}, {"b4e65c", "ffe6b0", "c090ff"}},
    {{{"slipway_bow", 8, 6}, {"slipway_engine", 6, 4}, {"slipway_lifeboat", 5, 3}, {"slipway_lock", 8, 8}},
     {"slipway_plates", "slipway_weld", "slipway_cleat"}, {"ffe6b0", "7fa8ff", "ffd060"}},
};
// clang-format on

static bool overlap(TileRect a, TileRect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// A landmark stands on rock, close enough to a room to be seen from it.
static bool suits_landmark(const LevelPlan *plan, TileRect rect) {
    for (int i = 0; i < plan->landmark_count; i++)
        if (overlap(tiles_grown(rect, 3), plan->landmarks[i]))
            return false;
    return site_is_rock(&plan->site, rect) && !site_is_rock(&plan->site, tiles_grown(rect, 1));
}

static TileRect decor_tiles(const Schema *schema, const Thing *decor) {
    const Aabb box = thing_bounds(schema, decor);
    TileRect rect = {round_int(box.min.x), round_int(box.min.y), round_int(box.max.x - box.min.x),
                     round_int(box.max.y - box.min.y)};
    for (int i = 0; i < STOCK_THEME_COUNT * LANDMARK_KINDS; i++) {
        const Landmark *landmark = &SCENERY[i / LANDMARK_KINDS].landmarks[i % LANDMARK_KINDS];
        if (!thing_has(decor, PROPERTY_W) &&
            strcmp(landmark->type, decor->settings[PROPERTY_DECOR].text) == 0)
            rect = (TileRect){rect.x + 1 - landmark->width / 2, rect.y + 1 - landmark->height / 2,
                              landmark->width, landmark->height};
    }
    return rect;
}

// What a room stands on its own walls counts as a landmark, so that no other or a moat covers it.
static void note_own_landmarks(LevelPlan *plan, const PlacedRoom *placed) {
    const Room *room = placed->room;
    for (int i = 0; i < room->things.count && plan->landmark_count < MAX_LANDMARKS; i++) {
        const Thing *thing = &room->things.items[i];
        const Vec2 at = thing_position(thing);
        if (thing->kind->class == OBJECT_DECOR &&
            room_ground(room, (MapCell){floor_int(at.x), floor_int(at.y)}) != GROUND_OPEN)
            plan->landmarks[plan->landmark_count++] =
                transform_tiles(placed->transform, decor_tiles(room->blueprint->schema, thing));
    }
}

static void add_landmarks(LevelPlan *plan) {
    for (int i = 0; i < plan->site.room_count; i++)
        note_own_landmarks(plan, &plan->site.rooms[i]);
    const int wanted = min_int(2 * plan->site.room_count, MAX_LANDMARKS);
    const int first = rng_int(&plan->rng, 0, LANDMARK_KINDS - 1);
    const TileRect frame = plan->frame;
    for (int i = 0; i < LANDMARK_TRIES && plan->landmark_count < wanted; i++) {
        const Landmark *landmark =
            &SCENERY[plan->theme].landmarks[(first + plan->landmark_count) % LANDMARK_KINDS];
        TileRect rect = {.width = landmark->width, .height = landmark->height};
        rect.x = frame.x + rng_int(&plan->rng, 1, frame.width - rect.width - 1);
        rect.y = frame.y + rng_int(&plan->rng, 1, frame.height - rect.height - 1);
        if (!suits_landmark(plan, rect))
            continue;
        char keys[NAME_SIZE];
        snprintf(keys, sizeof keys, " type=%s", landmark->type);
        plan_rect(plan, "decor", rect, keys);
        plan->landmarks[plan->landmark_count++] = rect;
    }
}

static void dress_room(LevelPlan *plan, int index) {
    const Room *room = plan_room(plan, index);
    if (role_is_closet(room->role))
        return;
    const char *tint = SCENERY[plan->theme].tints[rng_int(&plan->rng, 0, TINTS - 1)];
    const char *fitting = SCENERY[plan->theme].fittings[rng_int(&plan->rng, 0, FITTING_KINDS - 1)];
    const bool dark = plan->dark || room->blueprint->header[HEADER_DARK].setting.number != 0;
    for (int i = 0; i < room->spots.count; i += 2) {
        const Vec2 at = cell_center(plan_cell(plan, index, room->spots.items[i]));
        plan_object(plan, "decor", at, vec2(0, 0), " type=%s", fitting);
        plan_object(plan, "light", at, vec2(0, 0), " r=%d tint=%s", dark ? 2 : 5, tint);
    }
}

static void dress_link(LevelPlan *plan, int index) {
    const Doorway door = plan->site.links[index].leaves;
    if (plan->locks[index] == LOCK_SECRET || plan->locks[index] == LOCK_NONE)
        return;
    const int facing = door.out.x > 0 ? 0 : door.out.y > 0 ? 90 : door.out.x < 0 ? 180 : 270;
    const Vec2 before = cell_center(cell_moved(door.at, door.out, -2));
    plan_object(plan, "decor", before, vec2(0, 0), " type=arrow facing=%d", facing);
    plan_object(plan, "light", before, vec2(0, 0), " r=3 tint=%s",
                index == plan->exit_link ? "58ff9c" : "ffe6b0");
}

void plan_add_scenery(LevelPlan *plan) {
    text_add(&plan->objects, "\n// Scenery.\n");
    plan->moat = plan_roll(plan, MOAT_PERCENT) && plan->layout != LAYOUT_CAVERN;
    plan_object(plan, "decor", cell_center(plan_cell(plan, 0, plan_room(plan, 0)->start)),
                vec2(2.5f, 2.5f), " type=pad");
    for (int i = 0; i < plan->site.room_count; i++)
        dress_room(plan, i);
    for (int i = 0; i < plan->site.link_count; i++)
        dress_link(plan, i);
    add_landmarks(plan);
}
