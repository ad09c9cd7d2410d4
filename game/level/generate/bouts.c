// Decides how long each bout is and what shuts the way to it, and writes the triggers that run it.
//
// Bout 2 has these counters: bout2_begun, bout2_beaten for its waves, and bout2_won. Its room's own
// triggers may raise bout2_called, which lets the waves come, and bout2_solved.
#include "level/generate/plan.h"

enum {
    MOST_ADDED_WAVES = 14, // by depth
    CHAMPION_WAVES = 4,    // that a champion takes as long as
    STRAGGLERS = 6,        // the exit opens with this many alive, so that nobody hunts for the last
    GUARD_WAVES = 5,       // that a champion or a generator has
    PASSENGERS = 8,
    CRACKED_PERCENT = 50,
    KEY_PERCENT = 8,
    GENERATOR_PERCENT = 20,
    WEAPON_PERCENT = 50,
    DARK_PERCENT = 8,
    DARK_DEPTH = 4,
    GENERATOR_HP = 36,
};

// In a level at depth 1. A layout with more flying between its fights has fewer.
static const int FIRST_WAVES[LAYOUT_COUNT] = {
    [LAYOUT_GAUNTLET] = 20, [LAYOUT_HUB] = 12,    [LAYOUT_RING] = 15,
    [LAYOUT_ARENA] = 15,    [LAYOUT_CAVERN] = 18, [LAYOUT_RAID] = 15};

// A bout's share of the level's time.
static int share_of(const LevelPlan *plan, const Bout *bout) {
    if (bout->again)
        return bout->after_any || plan->layout == LAYOUT_RAID ? 2 : 3;
    return plan_room(plan, bout->room)->spots.count > 0 ? 4 : 2;
}

static void share_waves(LevelPlan *plan) {
    const int total = FIRST_WAVES[plan->layout] +
                      min_int((plan->request.depth - 1) * 5 / 4, MOST_ADDED_WAVES) -
                      (plan->champion ? CHAMPION_WAVES : 0);
    int shares = 0;
    for (int i = 0; i < plan->bout_count; i++)
        shares += share_of(plan, &plan->bouts[i]);
    for (Bout *bout = plan->bouts; bout < plan->bouts + plan->bout_count; bout++) {
        const Room *room = plan_room(plan, bout->room);
        const int waves = (total * share_of(plan, bout) + shares / 2) / shares;
        const bool has_own_fight = room->wins && !bout->again;
        bout->waves = room->spots.count == 0           ? 0
                      : bout_is_open_ended(plan, bout) ? 2 * waves + 2
                                                       : max_int(waves - has_own_fight, 1);
    }
}

// The bout that is fought just before this one, in the room that its link leaves, or NULL.
static Bout *bout_before(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    const bool follows = index > 0 && bout->link != NO_LINK && bout->after == 1u << (index - 1);
    return follows && plan->layout != LAYOUT_HUB ? &plan->bouts[index - 1] : NULL;
}

// A cracked wall stands just behind a gate, so that no stray slam lets the ships leave a bout
// early.
static bool has_recess(const Link *link) {
    return link->leg_count < 2 && cell_distance(link->leaves.at, link->arrives.at) > 0;
}

static void pick_locks(LevelPlan *plan) {
    bool has_key = false;
    for (int i = 0; i < plan->bout_count; i++) {
        Bout *bout = &plan->bouts[i], *before = bout_before(plan, i);
        const RoomRole role = plan_room(plan, bout->room)->role;
        if (plan->layout == LAYOUT_CAVERN)
            bout->generator = i > 0;
        else if (i > 0 && !bout->again && role == ROOM_FIGHT)
            bout->generator = plan->layout == LAYOUT_HUB || plan_roll(plan, GENERATOR_PERCENT);
        if (bout->link == NO_LINK)
            continue;
        const bool plain = before && !bout->again && !plan_room(plan, before->room)->wins;
        if (plan->layout == LAYOUT_CAVERN) {
            plan->locks[bout->link] = LOCK_NONE;
        } else if (plain && has_recess(&plan->site.links[bout->link]) &&
                   (role == ROOM_VAULT || plan_roll(plan, CRACKED_PERCENT))) {
            plan->locks[bout->link] = LOCK_CRACKED;
        } else if (plain && !has_key && plan_roll(plan, KEY_PERCENT)) {
            plan->locks[bout->link] = LOCK_KEY;
            before->drops_key = has_key = true;
        }
    }
    if (plan->secret_link != NO_LINK)
        plan->locks[plan->secret_link] = LOCK_SECRET;
}

void plan_bouts(LevelPlan *plan) {
    share_waves(plan);
    pick_locks(plan);
    plan->dark = plan->request.depth >= DARK_DEPTH && plan->request.kind == GENERATED_ORDINARY &&
                 plan_roll(plan, DARK_PERCENT);
}

// Adds the condition that the bouts in `bouts` are won.
static void add_won(Text *out, unsigned bouts, bool any) {
    const char *joint = "";
    if (bouts == 0)
        text_add(out, "start");
    for (int i = 0; i < MAX_BOUTS; i++) {
        if (bouts >> i & 1) {
            text_format(out, "%scount bout%d_won 1", joint, i + 1);
            joint = any ? " or " : " and ";
        }
    }
}

static void add_gate(LevelPlan *plan, const Link *link, const char *name, unsigned after) {
    char keys[2 * NAME_SIZE];
    snprintf(keys, sizeof keys, " name=%s", name);
    plan_rect(plan, "gate", doorway_tiles(link->leaves), keys);
    text_add(&plan->triggers, "on ");
    add_won(&plan->triggers, after, false);
    text_format(&plan->triggers, ": open %s\n", name);
}

// A hatch beside the wall supplies things to slam through it.
static void add_cracked_wall(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    const Doorway door = plan->site.links[bout->link].leaves;
    const int number = index + 1;
    plan_rect(plan, "cracked_wall",
              doorway_tiles((Doorway){cell_moved(door.at, door.out, 1), .out = door.out}), "");
    plan_object(plan, "spawner", cell_center(cell_moved(door.at, door.out, -2)), vec2(0, 0),
                " type=chaser every=0.5 max=8 name=bout%d_hatch stopped", number);
    text_add(&plan->triggers, "on ");
    add_won(&plan->triggers, bout->after, false);
    text_format(&plan->triggers,
                " and not count bout%d_begun 1: start bout%d_hatch\n"
                "on count bout%d_begun 1: stop bout%d_hatch\n",
                number, number, number, number);
}

static void add_lock(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    const Link *link = &plan->site.links[bout->link];
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "bout%d_gate", index + 1);
    const Lock lock = plan->locks[bout->link];
    if (lock == LOCK_GATE || lock == LOCK_CRACKED)
        add_gate(plan, link, name, bout->after);
    if (lock == LOCK_CRACKED)
        add_cracked_wall(plan, index);
    if (lock == LOCK_KEY)
        plan_rect(plan, "door", doorway_tiles(link->leaves), " color=green");
    // Until then, the room that a ring returns to is shut from the inside too.
    if (bout->again && cell_distance(link->leaves.at, link->arrives.at) > 1) {
        snprintf(name, sizeof name, " name=bout%d_gate", index + 1);
        plan_rect(plan, "gate", doorway_tiles(link->arrives), name);
    }
}

// The first wave lies in wait as soon as the way is open. The bout begins when a ship comes in, or
// when that wave has been fought from outside.
static void add_opening(LevelPlan *plan, int index, bool waits, int overlap) {
    const Bout *bout = &plan->bouts[index];
    const int number = index + 1;
    Text *out = &plan->triggers;
    const bool has_entrance = bout->link != NO_LINK && !bout->again;
    if (waits) {
        text_add(out, "on ");
        add_won(out, has_entrance && plan->locks[bout->link] == LOCK_NONE ? 0 : bout->after,
                bout->after_any);
        if (has_entrance)
            text_format(out, " or enter bout%d_way_in", number);
        text_format(out, ": spawn bout%d_wave1\n", number);
    }
    text_add(out, "on ");
    if (has_entrance) {
        const Link *link = &plan->site.links[bout->link];
        const Doorway inside = {cell_moved(link->arrives.at, link->arrives.out, -1),
                                .out = link->arrives.out};
        char keys[NAME_SIZE];
        snprintf(keys, sizeof keys, " name=bout%d_way_in", number);
        plan_rect(plan, "area", doorway_tiles(inside), keys);
        text_format(out, "enter bout%d_way_in", number);
        if (waits)
            text_format(out, " or left bout%d_wave1 %d", number, overlap);
    } else {
        add_won(out, bout->after, bout->after_any);
    }
    text_format(out, ": add bout%d_begun\n", number);
}

static void add_waves(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    const int number = index + 1;
    const bool called = !bout->again && plan_room(plan, bout->room)->calls_waves;
    Text *out = &plan->triggers;
    int overlap = bout->waves > 0 ? plan_add_wave(plan, index, 1) : 0;
    add_opening(plan, index, bout->waves > 0 && !called, overlap);
    if (called && bout->waves > 0)
        text_format(out, "on count bout%d_called 1: spawn bout%d_wave1\n", number, number);
    for (int wave = 1; wave <= bout->waves; wave++) {
        text_format(out, "on left bout%d_wave%d %d", number, wave, overlap);
        if (bout_is_open_ended(plan, bout))
            text_format(out, " and not count bout%d_solved 1", number);
        text_format(out, ": add bout%d_beaten", number);
        if (wave < bout->waves) {
            overlap = plan_add_wave(plan, index, wave + 1);
            text_format(out, ", spawn bout%d_wave%d", number, wave + 1);
        }
        text_add(out, "\n");
    }
}

static void add_weapon(LevelPlan *plan) {
    if (plan->request.depth > 1 && !plan_roll(plan, WEAPON_PERCENT))
        return;
    const MapCell start = plan_cell(plan, 0, plan_room(plan, 0)->start);
    plan_object(plan, "weapon", cell_center((MapCell){start.x + 1, start.y + 1}), vec2(0, 0),
                " type=%s", roster_weapon(&plan->rng, plan->request.depth));
}

// Waves that follow `first` for as long as what is named `guarded` lives.
static void add_guards(LevelPlan *plan, int index, const char *guarded, const char *first) {
    char condition[3 * NAME_SIZE], name[2 * NAME_SIZE];
    string_set(condition, sizeof condition, first);
    for (int i = 1; i <= GUARD_WAVES; i++) {
        snprintf(name, sizeof name, "%s_guard%d", guarded, i);
        text_format(&plan->triggers, "on %s and not dead %s: spawn %s\n", condition, guarded, name);
        snprintf(condition, sizeof condition, "left %s %d", name,
                 plan_add_guard(plan, index, name));
    }
}

// It is never left to be shot at in an empty room.
static void add_generator(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    char name[NAME_SIZE], beaten[2 * NAME_SIZE];
    snprintf(name, sizeof name, "bout%d_generator", index + 1);
    snprintf(beaten, sizeof beaten, "count bout%d_beaten %d", index + 1, bout->waves);
    const MapCell at = plan_cell(plan, bout->room, plan_room(plan, bout->room)->start);
    plan_object(plan, "generator", cell_center(at), vec2(0, 0), " hp=%d name=%s drops=ammo",
                GENERATOR_HP + 4 * min_int(plan->request.depth, 30), name);
    add_guards(plan, index, name, beaten);
}

static void add_ending(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    const Room *room = plan_room(plan, bout->room);
    const int number = index + 1;
    const bool last = index == plan->bout_count - 1;
    Text *out = &plan->triggers;
    if (room->wins && !bout->again)
        text_format(out, "on count bout%d_solved 1", number);
    else
        text_format(out, "on count bout%d_beaten %d", number, bout->waves);
    if (last && bout->waves > 0 && !bout_is_open_ended(plan, bout) && !plan->champion)
        text_format(out, " and left bout%d_wave%d %d", number, bout->waves, STRAGGLERS);
    if (bout->generator)
        text_format(out, " and dead bout%d_generator", number);
    if (last && plan->champion) {
        plan_add_champion(plan, index);
        text_add(out, ": spawn champion\n");
        add_guards(plan, index, "champion", "left champion 1");
        text_add(out, "on dead champion");
    }
    text_format(out, ": add bout%d_won\n", number);
    if (!bout->again && !plan->dark && room->blueprint->header[HEADER_DARK].setting.number != 0)
        text_format(out, "on count bout%d_begun 1: darken\non count bout%d_won 1: lighten\n",
                    number, number);
}

void plan_write_bout(LevelPlan *plan, int index) {
    const Bout *bout = &plan->bouts[index];
    text_format(&plan->objects, "\n// Bout %d, in room %d.\n", index + 1, bout->room + 1);
    text_format(&plan->triggers, "\n// Bout %d, in room %d.\n", index + 1, bout->room + 1);
    if (bout->link != NO_LINK)
        add_lock(plan, index);
    if (!bout->again && index > 0) // none may fire at the start
        plan_add_posts(plan, bout->room);
    add_waves(plan, index);
    if (bout->generator)
        add_generator(plan, index);
    add_ending(plan, index);
    if (index == 0)
        add_weapon(plan);
}

void plan_write_exits(LevelPlan *plan) {
    text_add(&plan->objects, "\n// The ways out.\n");
    text_add(&plan->triggers, "\n// The way out.\n");
    add_gate(plan, &plan->site.links[plan->exit_link], "exit_gate", (1u << plan->bout_count) - 1);
    // The lift arrives occupied, so that the level ends with a break and not with a walk.
    const int lift = plan->site.links[plan->exit_link].to;
    plan_object(plan, "chaser", cell_center(plan_cell(plan, lift, plan_room(plan, lift)->start)),
                vec2(0, 0), " wave=passengers count=%d together asleep", PASSENGERS);
    text_format(&plan->triggers, "on count bout%d_won 1: spawn passengers\n", plan->bout_count);
    if (plan->secret_link == NO_LINK)
        return;
    const Doorway door = plan->site.links[plan->secret_link].leaves;
    plan_rect(plan, "secret", doorway_tiles(door), " name=secret");
    plan_object(plan, "scrap", cell_center(cell_moved(door.at, door.out, -1)), vec2(0, 0), "%s",
                "");
    plan_object(plan, "decor", cell_center(cell_moved(door.at, door.out, -1)), vec2(0, 0),
                " type=scrap");
}
