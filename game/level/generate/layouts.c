// Picks a level's layout and its rooms, places them, and lists the bouts that are fought in them.
#include <string.h>

#include "level/generate/plan.h"

enum {
    ATTEMPTS = 60, // at the layout that was drawn; as many more are made at a gauntlet
    PICKS = 4,     // of rooms for one place, before the attempt is given up
    SECRET_PERCENT = 65,
    FOURTH_ROOM_DEPTH = 6,
    MARGIN = 7, // tiles of map round the rooms
};

const char *const LAYOUT_NAMES[LAYOUT_COUNT] = {"gauntlet", "hub",    "ring",
                                                "arena",    "cavern", "raid"};

// Returns the new room's index, or NO_ROOM. The first room is added with `from` as NO_ROOM.
static int add_room(LevelPlan *plan, int from, RoomRole role, int doors, SiteAim aim) {
    if (from == NO_ROOM && plan->site.room_count > 0)
        return NO_ROOM;
    if (!role_is_closet(role) && !catalog_has(&plan->catalog, role))
        role = ROOM_FIGHT;
    for (int i = 0; i < PICKS; i++) {
        CatalogEntry *entry = catalog_pick(&plan->catalog, &plan->rng, role);
        if (!entry)
            break;
        if (entry->room.door_count < doors)
            continue;
        int index = 0;
        if (from == NO_ROOM)
            site_place_first(&plan->site, &plan->rng, &entry->room);
        else
            index = site_attach(&plan->site, &plan->rng, from, &entry->room, aim);
        if (index != NO_ROOM) {
            entry->taken = true;
            plan->sources[index] = entry;
            return index;
        }
    }
    return NO_ROOM;
}

static unsigned last_bout(const LevelPlan *plan) {
    return plan->bout_count > 0 ? 1u << (plan->bout_count - 1) : 0;
}

// Adds a room whose bout follows the bouts in `after`.
static int add_fight(LevelPlan *plan, int from, RoomRole role, int doors, SiteAim aim,
                     unsigned after) {
    const int room = add_room(plan, from, role, doors, aim);
    if (room != NO_ROOM)
        plan->bouts[plan->bout_count++] =
            (Bout){room, room == 0 ? NO_LINK : plan->site.link_count - 1, .after = after};
    return room;
}

static int add_next(LevelPlan *plan, int from, RoomRole role, SiteAim aim) {
    return add_fight(plan, from, role, 1, aim, last_bout(plan));
}

static Bout *add_encore(LevelPlan *plan, int room, unsigned after) {
    plan->bouts[plan->bout_count] = (Bout){room, NO_LINK, after, .again = true};
    return &plan->bouts[plan->bout_count++];
}

static bool add_exit(LevelPlan *plan, int from) {
    plan->exit_link = plan->site.link_count;
    return from != NO_ROOM && add_room(plan, from, ROOM_EXIT, 1, AIM_COMPACT) != NO_ROOM;
}

static bool tries_role(const LevelPlan *plan, RoomRole role) {
    const CatalogEntry *trial = catalog_trial(&plan->catalog);
    return trial && trial->role == role;
}

// A champion needs a plain room to be fought in.
static RoomRole last_role(LevelPlan *plan) {
    return plan->champion || plan_roll(plan, 30) ? ROOM_FIGHT : ROOM_FEATURE;
}

static bool lay_gauntlet(LevelPlan *plan) {
    int room = add_next(plan, NO_ROOM, ROOM_FIGHT, AIM_ONWARD);
    if (room == NO_ROOM)
        return false;
    const bool passage = tries_role(plan, ROOM_PASSAGE) || plan_roll(plan, 75);
    room = add_next(plan, room, passage ? ROOM_PASSAGE : ROOM_FEATURE, AIM_ONWARD);
    plan->centrepiece = room;
    if (plan->request.depth >= FOURTH_ROOM_DEPTH)
        room = add_next(plan, room, ROOM_FIGHT, AIM_ONWARD);
    return add_exit(plan, add_next(plan, room, last_role(plan), AIM_ONWARD));
}

static bool lay_hub(LevelPlan *plan) {
    const int hub = add_fight(plan, NO_ROOM, ROOM_FIGHT, 3, AIM_COMPACT, 0);
    if (hub == NO_ROOM)
        return false;
    const unsigned opening = last_bout(plan);
    plan->centrepiece = add_fight(plan, hub, ROOM_FEATURE, 1, AIM_COMPACT, opening);
    unsigned wings = last_bout(plan);
    if (plan->centrepiece == NO_ROOM ||
        add_fight(plan, hub, ROOM_FIGHT, 1, AIM_COMPACT, opening) == NO_ROOM)
        return false;
    wings |= last_bout(plan);
    add_encore(plan, hub, wings)->after_any = true;
    add_encore(plan, hub, wings | last_bout(plan));
    return add_exit(plan, hub);
}

static bool lay_ring(LevelPlan *plan) {
    const int first = add_fight(plan, NO_ROOM, ROOM_FIGHT, 3, AIM_COMPACT, 0);
    if (first == NO_ROOM)
        return false;
    int room = plan->centrepiece = add_next(plan, first, ROOM_FEATURE, AIM_HOME);
    if (plan->request.depth >= FOURTH_ROOM_DEPTH)
        room = add_next(plan, room, ROOM_FIGHT, AIM_HOME);
    room = add_next(plan, room, ROOM_FIGHT, AIM_HOME);
    if (room == NO_ROOM || !site_join(&plan->site, room, first))
        return false;
    add_encore(plan, first, last_bout(plan))->link = plan->site.link_count - 1;
    return add_exit(plan, first);
}

static bool lay_arena(LevelPlan *plan) {
    return add_exit(plan, add_next(plan, NO_ROOM, ROOM_ARENA, AIM_COMPACT));
}

static bool lay_cavern(LevelPlan *plan) {
    int room = add_next(plan, NO_ROOM, ROOM_CAVE, AIM_COMPACT);
    if (room == NO_ROOM)
        return false;
    const int more = plan->request.depth >= FOURTH_ROOM_DEPTH ? 3 : 2;
    for (int i = 0; i < more; i++)
        room = add_next(plan, room, ROOM_CAVE, AIM_COMPACT);
    plan->centrepiece = room;
    return add_exit(plan, room);
}

static bool lay_raid(LevelPlan *plan) {
    const int first = add_next(plan, NO_ROOM, ROOM_FIGHT, AIM_COMPACT);
    if (first == NO_ROOM)
        return false;
    const int second = add_next(plan, first, ROOM_FIGHT, AIM_ONWARD);
    plan->centrepiece = add_next(plan, second, ROOM_VAULT, AIM_ONWARD);
    if (plan->centrepiece == NO_ROOM)
        return false;
    add_encore(plan, second, last_bout(plan));
    add_encore(plan, first, last_bout(plan));
    return add_exit(plan, first);
}

static bool (*const LAYERS[LAYOUT_COUNT])(LevelPlan *) = {lay_gauntlet, lay_hub,    lay_ring,
                                                          lay_arena,    lay_cavern, lay_raid};

// A seed shuffles the layouts once for each zone, so that neither two depths of a lane nor two
// lanes of a depth have the same.
static LevelLayout draw_layout(const GenerateRequest *request) {
    LevelLayout deck[] = {LAYOUT_GAUNTLET, LAYOUT_HUB, LAYOUT_RING, LAYOUT_ARENA, LAYOUT_CAVERN};
    const int step = request->depth - 1;
    Rng rng = rng_seeded(hash_int(hash_u64(HASH_START, request->seed), -step / DEPTHS_PER_THEME));
    for (int i = 1; i < COUNT_OF(deck); i++) {
        const int other = rng_int(&rng, 0, i);
        const LevelLayout moved = deck[other];
        deck[other] = deck[i];
        deck[i] = moved;
    }
    return deck[(step + 2 * request->lane) % COUNT_OF(deck)];
}

static LevelLayout pick_layout(const LevelPlan *plan) {
    static const LevelLayout FOR_TRIAL[ROOM_ROLE_COUNT] = {[ROOM_FEATURE] = LAYOUT_HUB,
                                                           [ROOM_ARENA] = LAYOUT_ARENA,
                                                           [ROOM_CAVE] = LAYOUT_CAVERN,
                                                           [ROOM_VAULT] = LAYOUT_RAID};
    const CatalogEntry *trial = catalog_trial(&plan->catalog);
    if (trial && (trial->role != ROOM_FIGHT || plan->request.kind != GENERATED_VAULT))
        return FOR_TRIAL[trial->role];
    if (plan->request.kind == GENERATED_VAULT)
        return LAYOUT_RAID;
    const LevelLayout layout = draw_layout(&plan->request);
    const bool lacks_rooms = (layout == LAYOUT_ARENA && !catalog_has(&plan->catalog, ROOM_ARENA)) ||
                             (layout == LAYOUT_CAVERN && !catalog_has(&plan->catalog, ROOM_CAVE));
    return lacks_rooms ? LAYOUT_GAUNTLET : layout;
}

static void add_secret(LevelPlan *plan) {
    if (!tries_role(plan, ROOM_SECRET) && !plan_roll(plan, SECRET_PERCENT))
        return;
    const int first = rng_int(&plan->rng, 0, plan->bout_count - 1);
    for (int i = 0; i < plan->bout_count && plan->secret_link == NO_LINK; i++) {
        const int room = plan->bouts[(first + i) % plan->bout_count].room;
        if (add_room(plan, room, ROOM_SECRET, 1, AIM_SNUG) != NO_ROOM)
            plan->secret_link = plan->site.link_count - 1;
    }
}

static bool attempt(LevelPlan *plan) {
    memset(&plan->site, 0, sizeof plan->site);
    catalog_return_all(&plan->catalog);
    plan->bout_count = plan->centrepiece = 0;
    plan->secret_link = NO_LINK;
    if (!LAYERS[plan->layout](plan))
        return false;
    add_secret(plan);
    const CatalogEntry *trial = catalog_trial(&plan->catalog);
    return !plan->catalog.failed && (!trial || trial->taken);
}

static void report_failure(const LevelPlan *plan) {
    const GenerateRequest *request = &plan->request;
    const bool has_basics =
        catalog_has(&plan->catalog, ROOM_FIGHT) && catalog_has(&plan->catalog, ROOM_EXIT);
    const char *folder = request->rooms.pack ? request->rooms.pack : request->rooms.levels;
    diagnose_error(plan->catalog.diagnostics,
                   (Place){.path = has_basics && request->trial ? request->trial : folder},
                   "no level can be made for depth %d in the theme %s: %s", request->depth,
                   STOCK_THEME_NAMES[plan->theme],
                   has_basics ? "the rooms do not fit together, so give them more doorways"
                              : "rooms/ needs a room of the role fight, and one of the role exit");
}

bool plan_lay_out(LevelPlan *plan) {
    plan->layout = pick_layout(plan);
    for (int i = 0; i < 2 * ATTEMPTS && !plan->catalog.failed; i++) {
        if (i == ATTEMPTS)
            plan->layout = LAYOUT_GAUNTLET;
        if (!attempt(plan))
            continue;
        for (int link = 0; plan->layout == LAYOUT_CAVERN && link < plan->exit_link; link++)
            site_widen(&plan->site, &plan->site.links[link]);
        plan->frame = tiles_grown(plan->site.bounds, MARGIN);
        return true;
    }
    if (!plan->catalog.failed)
        report_failure(plan);
    return false;
}
