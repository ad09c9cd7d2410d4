// One tick of the bot: perceive, update the plan, choose a desired move, choose a target, dodge,
// and shoot.
#include "bot/bot.h"

#include "base/math/angle.h"
#include "bot/collapse.h"
#include "bot/combat/beginner.h"
#include "bot/combat/boss.h"
#include "bot/combat/gun.h"
#include "bot/combat/positioning.h"
#include "bot/combat/pulse.h"
#include "bot/decks.h"
#include "bot/fixtures.h"
#include "bot/ships/pilot.h"
#include "bot/steering.h"
#include "sim/query.h"

#define BRAKING_STICK 0.05f
#define ENGAGE_RANGE (8 * TILE)
#define DISENGAGE_RANGE (11 * TILE)

enum {
    EXPERT_LAG = TICKS_PER_SECOND * 3 / 20, // 150 ms, about as quick as a person gets
    NOVICE_LAG = TICKS_PER_SECOND / 4,
    CLOSE_IN_TICKS = 3 * TICKS_PER_SECOND,
    MAX_HELD_FIRE_TICKS = 50, // while lining up a slam
};

const char *const SKILL_NAMES[SKILL_COUNT] = {"expert", "novice", "reckless", "shooter"};

#define EXPERT_TRAITS                                                                              \
    .lag = EXPERT_LAG, .turn_rate = 30, .max_threats = MAX_THREATS, .max_bodies = MAX_THREATS,     \
    .dodges = true

static const SkillTraits TRAITS[SKILL_COUNT] = {
    [SKILL_EXPERT] = {EXPERT_TRAITS, .shoves = true, .seeks_slams = true},
    [SKILL_SHOOTER] = {EXPERT_TRAITS},
    [SKILL_NOVICE] = {.lag = NOVICE_LAG,
                      .aim_error = 11,
                      .turn_rate = 14,
                      .max_threats = 5,
                      .max_bodies = 16,
                      .dodge_hold = 12,
                      .dodge_error = 20,
                      .dash_cooldown = 3 * TICKS_PER_SECOND,
                      .hesitation = 3 * TICKS_PER_SECOND,
                      .backs_off = true,
                      .dodges = true,
                      .shoves = true},
    [SKILL_RECKLESS] = {.aim_error = 2,
                        .turn_rate = 20,
                        .max_threats = MAX_THREATS,
                        .max_bodies = MAX_THREATS},
};

struct Bot {
    int player;
    const SkillTraits *traits;
    Wishes wishes;
    NavGrid grid;
    Perception *perceptions; // the last `lag + 1`, in a ring
    int ticks_thought;
    BotPlan plan;
    Steering steering;
    Positioning positioning;
    Beginner beginner;
    Collapse collapse;
    Vec2 flight; // from a falling floor, or zero
    Pilot pilot;
    Gun gun;
    AimTarget target;
    Vec2 move;
    bool engaged;
    int held_fire;
    int hold_dodge_until, next_dash; // ticks
    Rng rng;
};

Bot *bot_create(const World *world, int player, Skill skill, uint64_t seed) {
    Bot *bot = NEW(Bot);
    bot->player = player;
    bot->traits = &TRAITS[skill];
    bot->grid = nav_grid_create(world);
    bot->perceptions = NEW_ARRAY(Perception, bot->traits->lag + 1);
    bot->plan = plan_create(&bot->grid);
    bot->gun.aim = world->players[player].aim;
    bot->rng = rng_seeded(seed);
    bot->gun.rng = rng_seeded(rng_next(&bot->rng));
    bot->steering.rng = rng_seeded(rng_next(&bot->rng));
    bot->beginner.rng = rng_seeded(rng_next(&bot->rng));
    bot->pilot.rng = rng_seeded(~seed);
    bot->wishes = wishes_create(world);
    return bot;
}

void bot_free(Bot *bot) {
    if (!bot)
        return;
    plan_free(&bot->plan);
    collapse_free(&bot->collapse);
    wishes_free(&bot->wishes);
    nav_grid_free(&bot->grid);
    free(bot->perceptions);
    free(bot);
}

static void build_context(Bot *bot, const World *world, BotContext *context) {
    const int ring = bot->traits->lag + 1;
    context_begin(context, world, bot->player, &bot->grid, &bot->wishes);
    context->traits = bot->traits;
    context->missile = plan_missile(&bot->plan, world);
    context->on_itinerary = itinerary_is_running(&bot->plan.itinerary, world->progress.tick);
    context->takes_risks = bot->steering.risky_ticks > 0;
    bot->steering.risky_ticks -= context->takes_risks;
    context->dash_is_ready = context->ship->dash_charges > 0 && context->ship->dashing == 0 &&
                             context->ship->line.state == LINE_STOWED &&
                             !(context->ship->buttons & BUTTON_DASH);
    context->may_dash =
        bot->traits->dodges && context->dash_is_ready && world->progress.tick >= bot->next_dash;
    if (bot->traits->shoves)
        context_note_stronghold(context);
    Perception *perception = &bot->perceptions[bot->ticks_thought % ring];
    perception_update(perception, world, bot->player, bot->traits->lag);
    perception_narrow(perception, bot->traits->max_threats, bot->traits->max_bodies);
    context->perception = &bot->perceptions[++bot->ticks_thought % ring];
}

static AimTarget find_task_target(const BotPlan *plan, const BotContext *context) {
    const Task *task = &plan->task;
    if (plan->means == MEANS_BANK)
        return target_by_mirror(context, task->type == TASK_KILL ? TARGET_ENEMY : TARGET_OBSTACLE,
                                task->slot);
    if (task->type == TASK_KILL)
        return target_enemy(context, task->slot);
    return task->type == TASK_DESTROY ? target_obstacle(context, task->slot) : (AimTarget){0};
}

static bool should_engage(const Bot *bot, const BotContext *context, AimTarget task_target) {
    if (task_target.type == TARGET_NONE || task_target.banked || context->on_itinerary)
        return false;
    // With a wall between the ship and its weapon's range, the bot must keep to the route.
    const float distance = vec2_distance(context->position, task_target.point) - task_target.radius;
    const float range =
        task_target.plated && bot->traits->shoves ? TILE : gun_preferred_range(context);
    const Vec2 step =
        vec2_approach(context->position, task_target.point, max_float(distance - range, 0));
    return distance < (bot->engaged ? DISENGAGE_RANGE : ENGAGE_RANGE) &&
           nav_grid_is_clear(context->grid, SHIP_HALF / 2, context->position, step) &&
           !context_forbids(context, context->position, step);
}

// Holds fire on a weak enemy, since killing it first would leave nothing to slam.
static bool holds_fire_for_slam(Bot *bot, const BotContext *context) {
    if (bot->plan.task.type == TASK_CRACK && bot->target.type == TARGET_ENEMY &&
        context_saves_enemy(context, &context->world->enemies.items[bot->target.slot]))
        return true;
    const bool lining_up = bot->engaged && bot->positioning.lining_up && context->ship->hp > 2 &&
                           bot->target.type == TARGET_ENEMY &&
                           context->perception->enemies_in_pulse < 3 && !gun_sets_up(context);
    const Enemy *enemy = lining_up ? &context->world->enemies.items[bot->target.slot] : NULL;
    if (!enemy || enemy->hp > 9 || enemy->max_hp < 4) {
        bot->held_fire = max_int(bot->held_fire - 1, 0) * (context->ship->dashing == 0);
        return false;
    }
    return ++bot->held_fire < MAX_HELD_FIRE_TICKS;
}

// The slot of the enemy that the task is about, or -1.
static int task_enemy(const Bot *bot) {
    return bot->plan.task.type == TASK_KILL ? bot->plan.task.slot : -1;
}

// The same, once the ship has failed to hurt it for a while.
static int stubborn_enemy(const Bot *bot) {
    return bot->plan.no_progress_ticks > CLOSE_IN_TICKS ? task_enemy(bot) : -1;
}

static bool is_too_busy_to_slam(const Bot *bot, const BotContext *context) {
    const Task *task = &bot->plan.task;
    const bool moves_cargo = bot->plan.means == MEANS_PUSH || bot->plan.means == MEANS_RAM;
    return (moves_cargo &&
            (task->type != TASK_CRACK || context->perception->enemies_in_pulse == 0)) ||
           task->type == TASK_HOLD || (context->wishes->racing && task->type != TASK_KILL) ||
           context->on_itinerary;
}

// The direction of a dash that is meant to shove, or zero. The novice aims one with care only when
// its rough tries have come to nothing, or when it has to send something into a boss.
static Vec2 find_slam(Bot *bot, const BotContext *context) {
    if (!bot->traits->shoves || is_too_busy_to_slam(bot, context))
        return vec2(0, 0);
    const bool dislodge = bot->target.shielded && stubborn_enemy(bot) >= 0;
    const bool careful = bot->traits->seeks_slams || dislodge || boss_to_shove(context) ||
                         (bot->engaged && bot->positioning.lining_up);
    const Vec2 aimed = careful && context->may_dash
                           ? pilot_find_shove(context, task_enemy(bot), dislodge)
                           : vec2(0, 0);
    if (bot->traits->hesitation == 0)
        return aimed;
    return vec2_is_zero(aimed) ? beginner_shove(&bot->beginner, context,
                                                bot->target.shielded ? bot->target.slot : -1)
                               : beginner_keys(aimed);
}

static unsigned choose_pulse(Bot *bot, const BotContext *context, bool cornered) {
    const bool wanted = pulse_is_wanted(context, cornered, stubborn_enemy(bot));
    return (bot->traits->hesitation > 0 ? beginner_pulses(&bot->beginner, context, wanted) : wanted)
               ? BUTTON_PULSE
               : 0;
}

static unsigned choose_move(Bot *bot, const BotContext *context, Manoeuvre desired) {
    const Vec2 way_off = vec2_is_zero(bot->flight) ? decks_way_off(context) : bot->flight;
    if (!vec2_is_zero(way_off))
        desired = (Manoeuvre){.move = way_off, .ticks = PREDICTION_TICKS};
    const Vec2 slam = find_slam(bot, context);
    if (!vec2_is_zero(slam) && vec2_dot(slam, way_off) >= 0) {
        bot->move = slam;
        return BUTTON_DASH;
    }
    if (!bot->traits->dodges) {
        bot->move = desired.move;
        return 0;
    }
    const int tick = context->world->progress.tick;
    if (tick < bot->hold_dodge_until)
        return choose_pulse(bot, context, false);
    desired.dash &= context->may_dash;
    const Dodge dodge = dodge_choose(context, desired, bot->move);
    bot->move = dodge.manoeuvre.move;
    // Near a crusher the dodge is exact and is not held, or it could carry the ship underneath.
    if (dodge.swerves && context->perception->crusher_count == 0) {
        const float error = bot->traits->dodge_error;
        bot->move = vec2_rotate(bot->move, rng_float(&bot->rng, -error, error));
        bot->hold_dodge_until = tick + bot->traits->dodge_hold;
    }
    return (dodge.manoeuvre.dash ? BUTTON_DASH : 0) | choose_pulse(bot, context, dodge.cornered);
}

// On ice a ship slides on unless the stick is held against it.
static Vec2 with_braking(const BotContext *context, Vec2 move) {
    const Vec2 velocity = context->ship->body.velocity;
    const bool slides = context->near_ice && vec2_length(move) < BRAKING_STICK &&
                        vec2_length(velocity) > 4 * BRAKING_STICK;
    return slides ? vec2_scale(vec2_normalize(velocity), -BRAKING_STICK) : move;
}

Command bot_think(Bot *bot, const World *world) {
    if (!player_is_up(&world->players[bot->player]))
        return command_make(vec2(0, 0), bot->gun.aim, 0);
    BotContext context;
    build_context(bot, world, &context);
    bot->flight = collapse_update(&bot->collapse, &context, &bot->wishes);
    plan_update(&bot->plan, &context, bot->engaged);

    AimTarget task_target = find_task_target(&bot->plan, &context);
    const bool was_engaged = bot->engaged;
    bot->engaged = should_engage(bot, &context, task_target);
    Manoeuvre desired = {.ticks = PREDICTION_TICKS};
    if (bot->engaged) {
        desired.move = positioning_steer(&bot->positioning, &context, task_target,
                                         bot->plan.no_progress_ticks > CLOSE_IN_TICKS);
    } else {
        AimTarget blocker;
        desired = steering_follow_route(&bot->steering, &bot->plan, &context, &blocker);
        bot->plan.route.lost |= was_engaged;
        context.chosen_pad = bot->plan.route.jumps ? &bot->plan.route.pad : NULL;
        context.on_itinerary = itinerary_is_running(&bot->plan.itinerary, world->progress.tick);
        task_target = blocker.type != TARGET_NONE ? blocker : task_target;
    }
    if (boss_steer(&context, &desired.move))
        desired = (Manoeuvre){.move = desired.move, .ticks = PREDICTION_TICKS};
    bot->target = target_choose(&context, bot->target, task_target);

    unsigned buttons = choose_move(bot, &context, desired);
    if (buttons & BUTTON_DASH)
        bot->next_dash = world->progress.tick + bot->traits->dash_cooldown;
    buttons |= gun_update(&bot->gun, &context, bot->target, bot->move);
    if (holds_fire_for_slam(bot, &context))
        buttons &= ~(unsigned)BUTTON_FIRE;
    const Controls wanted = {with_braking(&context, bot->move), bot->gun.aim, buttons,
                             desired.dash && bot->plan.means == MEANS_RAM};
    const Controls controls = pilot_fly(&bot->pilot, &context, wanted);
    bot->gun.aim = controls.aim;
    return command_make(controls.move, controls.aim, controls.buttons);
}
