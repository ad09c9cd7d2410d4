// One tick of thought: look, plan, pick a target, wish for a move, and let the dodge have its say.
#include "bot/bot.h"

#include "base/math/angle.h"
#include "bot/combat/footwork.h"
#include "bot/combat/gun.h"
#include "bot/combat/slam.h"
#include "bot/fixtures.h"
#include "bot/travel.h"
#include "sim/query.h"

#define CLUTTER_RANGE (9 * TILE)
#define ENGAGE_RANGE (8 * TILE)
#define DISENGAGE_RANGE (11 * TILE)

enum {
    EXPERT_LAG = TICKS_PER_SECOND * 3 / 20, // 150 ms, about as quick as a person gets
    NOVICE_LAG = TICKS_PER_SECOND / 4,
    IMPATIENCE_TICKS = 3 * TICKS_PER_SECOND,
    MAX_HELD_FIRE_TICKS = 50, // while it lines up a slam
    PULSE_FOES = 4,
    PULSE_BULLETS = 30,
};

const char *const SKILL_NAMES[SKILL_COUNT] = {"expert", "novice", "reckless"};

static const Traits TRAITS[SKILL_COUNT] = {
    [SKILL_EXPERT] = {.lag = EXPERT_LAG,
                      .turn_rate = 30,
                      .attention = MAX_MOVERS,
                      .dodges = true,
                      .seeks_slams = true},
    [SKILL_NOVICE] = {.lag = NOVICE_LAG,
                      .aim_error = 11,
                      .turn_rate = 14,
                      .attention = 5,
                      .flinch = 12,
                      .dodge_error = 20,
                      .dash_rest = 3 * TICKS_PER_SECOND,
                      .dodges = true},
    [SKILL_RECKLESS] = {.aim_error = 2, .turn_rate = 20, .attention = MAX_MOVERS},
};

struct Bot {
    int player;
    const Traits *traits;
    bool needs_loads;
    Terrain terrain;
    Sight *sights; // the last `lag + 1`, in a ring
    int thoughts;
    BotPlan plan;
    Travel travel;
    Footwork footwork;
    Gun gun;
    AimTarget target;
    Vec2 move;
    bool engaged;
    int held_fire;
    int flinch_until, next_dash; // ticks
    Rng rng;
};

Bot *bot_create(const World *world, int player, Skill skill, uint64_t seed) {
    Bot *bot = NEW(Bot);
    bot->player = player;
    bot->traits = &TRAITS[skill];
    bot->terrain = terrain_create(world);
    bot->sights = NEW_ARRAY(Sight, bot->traits->lag + 1);
    bot->plan = plan_create(&bot->terrain);
    bot->gun.aim = world->players[player].aim;
    bot->rng = rng_seeded(seed);
    bot->gun.rng = rng_seeded(rng_next(&bot->rng));
    bot->travel.rng = rng_seeded(rng_next(&bot->rng));
    for (int slot = 0; slot < world->obstacles.count; slot++)
        bot->needs_loads |= fixture_needs_weight(world, &world->obstacles.items[slot]);
    return bot;
}

void bot_free(Bot *bot) {
    if (!bot)
        return;
    plan_free(&bot->plan);
    terrain_free(&bot->terrain);
    free(bot->sights);
    free(bot);
}

static void gather_clutter(Situation *now) {
    const World *world = now->world;
    // Where there is too much, only the nearest counts.
    for (float range = CLUTTER_RANGE;; range *= 0.7f) {
        int count = 0;
        for (int slot = 0; slot < world->obstacles.count; slot++) {
            const Obstacle *obstacle = &world->obstacles.items[slot];
            const Shape *shape = &obstacle->body.shape;
            if (!obstacle->alive ||
                fabsf(shape->center.x - now->position.x) > shape->half.x + range ||
                fabsf(shape->center.y - now->position.y) > shape->half.y + range)
                continue;
            if (obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED ||
                (obstacle->wall >= 0 && obstacle->max_hp == 0))
                continue;
            if (count < MAX_CLUTTER)
                now->clutter[count] = obstacle;
            count++;
        }
        now->clutter_count = min_int(count, MAX_CLUTTER);
        if (count <= MAX_CLUTTER || range < TILE)
            return;
    }
}

static bool made_a_dent(const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const EventType type = events->items[i].type;
        if (events->items[i].player != NO_PLAYER &&
            (type == EVENT_ENEMY_HIT || type == EVENT_WEAK_HIT || type == EVENT_SLAM ||
             type == EVENT_OBSTACLE_HIT))
            return true;
    }
    return false;
}

static void look(Bot *bot, const World *world, Situation *now) {
    const int ring = bot->traits->lag + 1;
    now->world = world;
    now->traits = bot->traits;
    now->player = bot->player;
    now->ship = &world->players[bot->player];
    now->position = now->ship->body.shape.center;
    now->terrain = &bot->terrain;
    now->needs_loads = bot->needs_loads;
    now->core = fixture_nearest_core(world, now->position);
    now->made_a_dent = made_a_dent(&world->events);
    now->bold = bot->travel.bold > 0;
    bot->travel.bold -= now->bold;
    now->may_dash = bot->traits->dodges && now->ship->dash_charges > 0 && now->ship->dashing == 0 &&
                    !(now->ship->buttons & BUTTON_DASH) && world->progress.tick >= bot->next_dash;
    Sight *sight = &bot->sights[bot->thoughts % ring];
    sight_take(sight, world, now->position, bot->traits->lag);
    sight->mover_count = min_int(sight->mover_count, bot->traits->attention);
    now->sight = &bot->sights[++bot->thoughts % ring];
    terrain_update(&bot->terrain, world, &now->ship->body.shape);
    gather_clutter(now);
}

static AimTarget find_quarry(const Errand *errand, const Situation *now) {
    if (errand->type == ERRAND_HUNT)
        return target_enemy(now, errand->slot);
    return errand->type == ERRAND_BREAK ? target_obstacle(now, errand->slot) : (AimTarget){0};
}

static bool should_engage(const Bot *bot, const Situation *now, AimTarget quarry) {
    if (quarry.type == TARGET_NONE)
        return false;
    // A route that winds may be the only way to get within the weapon's range.
    const float distance = vec2_distance(now->position, quarry.point) - quarry.radius;
    const Vec2 step = vec2_approach(now->position, quarry.point,
                                    max_float(distance - gun_preferred_range(now), 0));
    return distance < (bot->engaged ? DISENGAGE_RANGE : ENGAGE_RANGE) &&
           terrain_is_clear(now->terrain, SHIP_HALF / 2, now->position, step);
}

static bool pulse_would_scatter_loads(const Situation *now) {
    for (int i = 0; i < now->clutter_count; i++)
        if (fixture_is_precious(now->world, now->clutter[i], now->needs_loads) &&
            vec2_distance(now->clutter[i]->body.shape.center, now->position) < PULSE_RADIUS + TILE)
            return true;
    return false;
}

static bool wants_pulse(const Situation *now, bool cornered) {
    if (now->ship->pulse < 1 || now->ship->buttons & BUTTON_PULSE)
        return false;
    if (pulse_would_scatter_loads(now))
        return cornered && now->ship->hp == 1;
    return cornered || now->sight->foes_in_pulse >= PULSE_FOES ||
           now->sight->bullets_in_pulse >= PULSE_BULLETS;
}

// Shooting first would leave nothing to slam.
static bool saves_it_for_a_slam(Bot *bot, const Situation *now) {
    const bool lining_up = bot->engaged && bot->footwork.lining_up && now->ship->hp > 2 &&
                           bot->target.type == TARGET_ENEMY && now->sight->foes_in_pulse < 3;
    const Enemy *enemy = lining_up ? &now->world->enemies.items[bot->target.slot] : NULL;
    if (!enemy || enemy->hp > 9 || enemy->max_hp < 4) {
        bot->held_fire = max_int(bot->held_fire - 1, 0) * (now->ship->dashing == 0);
        return false;
    }
    return ++bot->held_fire < MAX_HELD_FIRE_TICKS;
}

// Shields and wards leave even a novice little choice but to shove.
static Vec2 find_slam(const Bot *bot, const Situation *now) {
    if (!now->may_dash || !(bot->traits->seeks_slams || bot->target.shielded))
        return vec2(0, 0);
    const Errand *errand = &bot->plan.errand;
    return errand->type == ERRAND_HAUL
               ? vec2(0, 0)
               : slam_find(now, errand->type == ERRAND_HUNT ? errand->slot : -1,
                           bot->target.shielded && bot->plan.futile > IMPATIENCE_TICKS);
}

static unsigned fly(Bot *bot, const Situation *now, Manoeuvre wish) {
    const Vec2 slam = find_slam(bot, now);
    if (!vec2_is_zero(slam)) {
        bot->move = slam;
        return BUTTON_DASH;
    }
    if (!bot->traits->dodges) {
        bot->move = wish.move;
        return 0;
    }
    const int tick = now->world->progress.tick;
    if (tick < bot->flinch_until)
        return 0;
    wish.dash &= now->may_dash;
    const Evasion evasion = dodge_choose(now, wish, bot->move);
    bot->move = evasion.manoeuvre.move;
    // A crusher gives time to think, and a flinch would carry the ship under it.
    if (evasion.swerves && now->sight->press_count == 0) {
        const float error = bot->traits->dodge_error;
        bot->move = vec2_rotate(bot->move, rng_float(&bot->rng, -error, error));
        bot->flinch_until = tick + bot->traits->flinch;
    }
    return (evasion.manoeuvre.dash ? BUTTON_DASH : 0) |
           (wants_pulse(now, evasion.cornered) ? BUTTON_PULSE : 0);
}

Command bot_think(Bot *bot, const World *world) {
    if (!player_is_up(&world->players[bot->player]))
        return command_make(vec2(0, 0), bot->gun.aim, 0);
    Situation now;
    look(bot, world, &now);
    plan_update(&bot->plan, &now, bot->engaged);

    AimTarget quarry = find_quarry(&bot->plan.errand, &now);
    const bool was_engaged = bot->engaged;
    bot->engaged = should_engage(bot, &now, quarry);
    Manoeuvre wish = {.ticks = FORESIGHT};
    if (bot->engaged) {
        wish.move =
            footwork_steer(&bot->footwork, &now, quarry, bot->plan.futile > IMPATIENCE_TICKS);
    } else {
        AimTarget blocker;
        wish = travel_steer(&bot->travel, &bot->plan, &now, &blocker);
        bot->plan.route.lost |= was_engaged;
        quarry = blocker.type != TARGET_NONE ? blocker : quarry;
    }
    bot->target = target_choose(&now, bot->target, quarry);

    unsigned buttons = fly(bot, &now, wish);
    if (buttons & BUTTON_DASH)
        bot->next_dash = world->progress.tick + bot->traits->dash_rest;
    buttons |= gun_work(&bot->gun, &now, bot->target, bot->move);
    if (saves_it_for_a_slam(bot, &now))
        buttons &= ~(unsigned)BUTTON_FIRE;
    return command_make(bot->move, bot->gun.aim, buttons);
}

int bot_choose_upgrade(const Upgrade *offers, int count) {
    // What keeps the ship alive comes first, then what kills faster. Any other is worth 0.
    static const int WORTH[UPGRADE_COUNT] = {
        [UPGRADE_HULL_PLATING] = 9,    [UPGRADE_TWIN_DASH] = 8,   [UPGRADE_SALVAGE] = 8,
        [UPGRADE_OVERCLOCK] = 7,       [UPGRADE_PIERCING] = 6,    [UPGRADE_SHOCK_SLAM] = 6,
        [UPGRADE_REACTIVE_ARMOUR] = 5, [UPGRADE_MIRROR_DASH] = 4, [UPGRADE_HEAVY_PROW] = 4,
        [UPGRADE_GRAZE_COIL] = 3,      [UPGRADE_PULSE_SHOT] = 3,  [UPGRADE_AFTERBURNER] = 2,
        [UPGRADE_ECHO_PULSE] = 2,      [UPGRADE_GRAZE_FEED] = 1,  [UPGRADE_MAGNET] = 1,
    };
    int best = 0;
    for (int i = 1; i < count; i++)
        best = WORTH[offers[i]] > WORTH[offers[best]] ? i : best;
    return best;
}
