#include "sim/ships/cues.h"

#include "base/math/angle.h"
#include "sim/query.h"
#include "sim/ships/effect_actions.h"

#define NEAR_WALL (SHIP_HALF + 1.5f * TILE)

enum { LOW_HULL = 2, TRAIL_TICKS = 3 };

// What each ship has used up in this tick.
typedef struct CueBudgets {
    struct {
        int cues, effects, shots;
    } used[MAX_PLAYERS];
    bool held;
} CueBudgets;

int cues_timers_before(const World *world, int player) {
    int count = 0;
    for (int i = 0; i < player; i++)
        count += world->builds[i]->effects.count;
    return count;
}

void cues_create(World *world) {
    world->effect_timers =
        NEW_ARRAY(EffectTimer, cues_timers_before(world, world->setup.player_count));
    world->waiting_cues.capacity = CUES_PER_TICK * world->setup.player_count;
    world->waiting_cues.items = NEW_ARRAY(CueCall, world->waiting_cues.capacity);
    world->scratch.cue_budgets = NEW(CueBudgets);
}

void cues_free(World *world) {
    free(world->effect_timers);
    free(world->waiting_cues.items);
    free(world->scratch.cue_budgets);
}

static bool is_near_wall(const World *world, const Player *ship) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    const Shape around = shape_circle(ship->body.shape.center, NEAR_WALL);
    return walls_overlap(&walls, &around);
}

static bool holds(const World *world, ShipCondition condition, const CueCall *call) {
    const Player *ship = &world->players[call->player];
    const bool truths[IF_COUNT] = {
        [IF_ALWAYS] = true,
        [IF_DASHING] = ship->dashing > 0,
        [IF_STILL] = ship->dashing == 0 && vec2_is_zero(ship->move),
        [IF_CHARGED] = ship->pulse >= 1,
        [IF_UNHURT] = ship->hp == ship->max_hp,
        [IF_LOW_HULL] = ship->hp <= LOW_HULL,
        [IF_NEAR_WALL] = condition == IF_NEAR_WALL && is_near_wall(world, ship),
        [IF_BURNING] = call->burning,
        [IF_CHILLED] = call->chilled,
    };
    return truths[condition];
}

static bool is_due(World *world, const ShipEffect *effect, EffectTimer *timer,
                   const CueCall *call) {
    const Player *ship = &world->players[call->player];
    const bool needs_ship = effect->at_ship || EFFECT_TRAITS[effect->type].on_ship;
    if ((needs_ship && !player_is_up(ship)) || !holds(world, effect->condition, call) ||
        call->link % effect_whole(effect, PARAMETER_LINKS) != 0 ||
        world->progress.tick < timer->ready_at ||
        ++timer->count < effect_whole(effect, PARAMETER_EVERY))
        return false;
    timer->count = 0;
    const float chance = effect->values[PARAMETER_CHANCE];
    if (chance < 1 && !rng_chance(&world->progress.rng, chance))
        return false;
    timer->ready_at = world->progress.tick + effect_whole(effect, PARAMETER_COOLDOWN);
    return true;
}

// No effect announces a cue by itself, so this never runs within itself.
static void answer(World *world, const CueCall *call) {
    const ShipBuild *build = world->builds[call->player];
    Player *ship = &world->players[call->player];
    EffectTimer *timers = world->effect_timers + cues_timers_before(world, call->player);
    int *effects_run = &world->scratch.cue_budgets->used[call->player].effects;
    const bool chains = CUE_TRAITS[call->cue].chains;
    for (int i = build->first_effect[call->cue]; i < build->first_effect[call->cue + 1]; i++) {
        const ShipEffect *effect = &build->effects.items[i];
        if (*effects_run == EFFECTS_PER_TICK || (chains && ship->chain == MAX_CHAIN))
            return;
        if (!is_due(world, effect, &timers[i], call))
            continue;
        ++*effects_run;
        ship->chain += chains;
        CueCall placed = *call;
        if (effect->at_ship)
            placed.position = ship->body.shape.center;
        effect_run(world, effect, &placed);
    }
}

static bool is_heard(const World *world, Cue cue, int player) {
    if (player == NO_PLAYER)
        return false;
    const int *first = &world->builds[player]->first_effect[cue];
    return first[0] < first[1] && world->scratch.cue_budgets->used[player].cues < CUES_PER_TICK;
}

static void announce(World *world, CueCall call) {
    world->scratch.cue_budgets->used[call.player].cues++;
    if (world->scratch.cue_budgets->held)
        world->waiting_cues.items[world->waiting_cues.count++] = call;
    else
        answer(world, &call);
}

void cue_at(World *world, Cue cue, int player, Vec2 position, Vec2 direction) {
    if (is_heard(world, cue, player))
        announce(world, (CueCall){cue, player, position, .degrees = angle_of(direction)});
}

void cue_at_ship(World *world, Cue cue, int player) {
    if (is_heard(world, cue, player))
        announce(world, (CueCall){cue, player, world->players[player].body.shape.center,
                                  .degrees = world->players[player].aim});
}

static CueCall about_enemy(CueCall call, const Enemy *enemy) {
    call.burning = enemy->burning > 0;
    call.chilled = enemy->chilled > 0;
    call.unpaid = enemy->worth == WORTH_NOTHING;
    return call;
}

void cue_of_kill(World *world, Cue cue, int player, const Enemy *enemy) {
    if (!is_heard(world, cue, player))
        return;
    const Vec2 at = enemy->body.shape.center;
    const float degrees = angle_of(vec2_sub(at, world->players[player].body.shape.center));
    announce(
        world,
        about_enemy((CueCall){cue, player, at, degrees, .link = world->progress.chain + 1}, enemy));
}

void cue_trail(World *world, int player, const Body *body) {
    if (world->progress.tick % TRAIL_TICKS == 0)
        cue_at(world, CUE_TRAIL, player, body->shape.center, body->velocity);
}

void cue_about(World *world, Cue cue, int player, BodyRef target, Vec2 direction) {
    if (!is_heard(world, cue, player))
        return;
    const Handle handle = target.list == LIST_SHIPS
                              ? (Handle){0}
                              : group_handle(world, body_group(world, target), target.slot);
    const CueCall call = {cue,
                          player,
                          body_view(world, target)->shape.center,
                          angle_of(direction),
                          handle,
                          .at_obstacle = target.list == LIST_OBSTACLES};
    announce(world, target.list == LIST_ENEMIES
                        ? about_enemy(call, &world->enemies.items[target.slot])
                        : call);
}

void cues_begin_tick(World *world) {
    CueBudgets *budgets = world->scratch.cue_budgets;
    *budgets = (CueBudgets){0};
    for (int i = 0; i < world->waiting_cues.count; i++)
        answer(world, &world->waiting_cues.items[i]);
    world->waiting_cues.count = 0;
    for (int i = 0; i < world->setup.player_count; i++) {
        if (world->progress.tick == 1)
            cue_at_ship(world, CUE_START, i);
        if (world->progress.tick % TICKS_PER_SECOND == 0 && player_is_up(&world->players[i]))
            cue_at_ship(world, CUE_SECOND, i);
    }
}

void cues_hold(World *world) {
    world->scratch.cue_budgets->held = true;
}

bool cues_allow_shots(World *world, int player, int count) {
    int *shots = &world->scratch.cue_budgets->used[player].shots;
    if (*shots + count > EFFECT_SHOTS_PER_TICK)
        return false;
    *shots += count;
    return true;
}
