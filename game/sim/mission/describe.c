#include "sim/mission/describe.h"

#include "collision/contact.h"
#include "sim/fixtures/checkpoint.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

// Everything that can be destroyed or taken counts as gone, until it is found in the world.
static void note_objects(const World *world, Situation *now) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        ThingState *thing = &now->facts.things[i];
        const bool entity = object->class == OBJECT_ENEMY || object->class == OBJECT_OBSTACLE ||
                            object->class == OBJECT_PICKUP;
        if (!entity || thing->presence == THING_LEFT_OUT)
            continue;
        if (world->spawns[i].remaining > 0)
            thing->presence = THING_THERE;
        else if (object->wave == NO_NAME || world->names[object->wave].spawned > 0)
            thing->presence = THING_GONE;
    }
}

static bool has_a_ship_on_it(const World *world, const Obstacle *plate) {
    for (int i = 0; i < world->setup.player_count; i++) {
        Contact contact;
        if (shape_collide(&world->players[i].body.shape, &plate->body.shape, &contact))
            return true;
    }
    return false;
}

static void note_fixture(const World *world, const Obstacle *obstacle, ThingState *thing) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const LevelObject *object = world_object(world, obstacle->object);
    if (traits->opens) {
        thing->active = obstacle->active;
        thing->used |= obstacle->active;
        thing->due = obstacle->time_left > 0 ? world->progress.tick + obstacle->time_left : 0;
    } else if (traits->contact == CONTACT_PRESSED) {
        thing->active = obstacle->active && !object->hold;
        if (obstacle->load > 0 && !has_a_ship_on_it(world, obstacle))
            thing->load = LOAD_PRESENT;
    } else if (traits->machine) {
        thing->active = !obstacle->stopped;
        thing->used = vec2_distance(obstacle->body.shape.center, object->shape.center) > 1;
    }
}

static void note_obstacles(const World *world, Solver *solver, Situation *now) {
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive)
            continue;
        if (obstacle->object == NO_OBJECT ||
            world_object(world, obstacle->object)->class != OBJECT_OBSTACLE) {
            solver_add_obstacle(solver, obstacle->kind, &obstacle->body.shape);
            continue;
        }
        ThingState *thing = &now->facts.things[obstacle->object];
        ThingInfo *info = &now->infos[obstacle->object];
        note_fixture(world, obstacle, thing);
        info->spent = obstacle_traits(world, obstacle)->spawns &&
                      !obstacle_has_more_to_spawn(world, obstacle);
        if (info->spent && !obstacle_is_required(world, obstacle))
            continue;
        thing->presence = THING_THERE;
        info->shape = obstacle->body.shape;
        info->displaced = obstacle->burning > 0 || obstacle->fuse > 0;
        if (obstacle->max_hp > 0 && obstacle->hp < obstacle->max_hp)
            info->wounded = true;
    }
}

// One enemy stands for all that come from its object. If it cannot be destroyed, nor can they all.
static void note_enemies(const World *world, Solver *solver, Situation *now) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive)
            continue;
        solver_add_enemy(solver, enemy->kind, &enemy->body.shape);
        if (enemy->object == NO_OBJECT)
            continue;
        const LevelObject *object = world_object(world, enemy->object);
        ThingState *thing = &now->facts.things[enemy->object];
        ThingInfo *info = &now->infos[enemy->object];
        const bool required = enemy_is_required(world, enemy);
        info->wounded |= enemy->hp < enemy->max_hp;
        if (thing->presence == THING_THERE && (object->class != OBJECT_ENEMY || !required))
            continue;
        thing->presence = THING_THERE;
        *info = (ThingInfo){.shape = enemy->body.shape,
                            .enemy = enemy->kind,
                            .required = required,
                            .spent = true,
                            .wounded = info->wounded,
                            .asleep = enemy->asleep,
                            .plated = enemy->plating > 0,
                            .displaced = enemy->state == ENEMY_DYING || enemy->burning > 0,
                            .facing = enemy->facing};
    }
}

// Returns whether there is ammunition to be had.
static bool note_pickups(const World *world, Solver *solver, Situation *now) {
    bool ammo = false;
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (!pickup->alive)
            continue;
        ammo |= pickup->kind == PICKUP_AMMO;
        if (pickup->object != NO_OBJECT) {
            now->facts.things[pickup->object].presence = THING_THERE;
            now->infos[pickup->object].shape = pickup->body.shape;
        } else if (pickup->kind == PICKUP_KEY) { // a drop glides to where it can be taken
            now->facts.tally->keys |= 1 << (pickup->detail % KEY_COLOR_COUNT);
        } else if (pickup->kind == PICKUP_WEAPON) {
            solver_add_weapon(solver, clamp_int(pickup->detail, 0, world->defs->weapon_count - 1));
        }
    }
    return ammo;
}

// An empty weapon counts while anything is left that may come with ammunition, or drop it.
static void note_ships(const World *world, Solver *solver, Situation *now, bool ammo) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        ammo |= object->wave != NO_NAME ||
                (now->facts.things[i].presence == THING_THERE && !now->infos[i].required &&
                 object_is_of_sort(world->defs, object, NAMES_MORTALS));
    }
    ammo |= world->progress.remaining > 1;
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *ship = &world->players[i];
        now->ships[i] = ship->body.shape.center;
        for (int slot = 0; slot < WEAPON_SLOTS; slot++)
            if (ship->weapons[slot] != NO_KIND &&
                (ammo || ship->ammo[slot] > 0 ||
                 ship_weapon(world, i, ship->weapons[slot])->ammo == 0))
                solver_add_weapon(solver, ship->weapons[slot]);
    }
}

static void note_script(const World *world, Situation *now) {
    const int tick = world->progress.tick;
    for (int i = 0; i < world->level->names.count; i++) {
        const NameState *name = &world->names[i];
        now->facts.names[i] = (NameFacts){.spawned = name->spawned > 0,
                                          .stopped = name->stopped,
                                          .awaited = wave_is_awaited(world, i),
                                          .taken = name->taken,
                                          .counter = name->counter};
    }
    for (int i = 0; i < world->level->triggers.count; i++) {
        const Trigger *trigger = &world->level->triggers.items[i];
        const TriggerState *state = &world->triggers[i];
        now->facts.triggers[i] =
            (TriggerFacts){.fired = state->fired > 0,
                           .met = (int)trigger_conditions_met(world, i),
                           .due = state->countdown > 0 ? tick + state->countdown : 0,
                           .resume = state->waiting > 0 ? tick + state->waiting : 0,
                           .step = state->next_action};
        const int has_held = state->ended | state->others_hold << 1 | state->holds;
        for (int j = 0; j < trigger->condition_count; j++) {
            const NameSort subject = condition_traits(&trigger->conditions[j])->subject;
            if (subject == NAMES_AREAS || subject == NAMES_PLATES)
                now->facts.names[trigger->conditions[j].name].left |=
                    (has_held >> j & 1) && condition_traits(&trigger->conditions[j])->on_end;
        }
    }
}

static bool a_ship_may_go_down(const World *world, const Situation *now) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const ObstacleDef *def = object_obstacle(world->defs, world_object(world, i));
        const int presence = now->facts.things[i].presence;
        if ((presence == THING_THERE || presence == THING_TO_COME) &&
            (now->infos[i].enemy != NO_KIND ||
             (def && (def->blast_radius > 0 || traits_move(obstacle_def_traits(def))))))
            return true;
    }
    return false;
}

// A return opens the gates that the ships have come through since.
static void note_checkpoint(const World *world, Situation *now, Confidence confidence) {
    const Obstacle *checkpoint = checkpoint_current(world);
    if (!checkpoint || checkpoint_lives_left(world, checkpoint) == 0 ||
        (confidence == FORECAST_LIKELY && !a_ship_may_go_down(world, now)))
        return;
    now->facts.things[checkpoint->object].presence = THING_GONE;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *gate = &world->obstacles.items[i];
        if (gate->alive && gate->object != NO_OBJECT && !vec2_is_zero(gate->crossed))
            now->facts.things[gate->object].active = true;
    }
}

void world_describe(const World *world, Solver *solver, Confidence confidence) {
    Situation *now =
        solver_begin(solver, world->setup.difficulty, world->builds, world->setup.player_count);
    now->in_play = true;
    now->facts.tally->clock = world->progress.tick;
    now->facts.tally->keys = world->progress.keys;
    now->facts.tally->exit_open = world->progress.exit_open;
    note_objects(world, now);
    note_obstacles(world, solver, now);
    note_enemies(world, solver, now);
    note_ships(world, solver, now, note_pickups(world, solver, now));
    note_script(world, now);
    note_checkpoint(world, now, confidence);
}

static void note_bullets(Solver *solver, const Bullets *bullets) {
    for (int i = 0; i < bullets->count; i++)
        solver_add_shot(solver, vec2(bullets->x[i], bullets->y[i]));
}

void world_describe_shots(const World *world, Solver *solver) {
    note_bullets(solver, &world->player_bullets);
    for (int i = 0; i < world->projectiles.count; i++)
        if (world->projectiles.items[i].alive)
            solver_add_shot(solver, world->projectiles.items[i].body.shape.center);
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive && world->enemies.items[i].body.shoved > 0)
            solver_add_shot(solver, world->enemies.items[i].body.shape.center);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && !vec2_is_zero(obstacle->body.velocity) &&
            obstacle_def(world, obstacle)->mass > 0)
            solver_add_shot(solver, obstacle->body.shape.center);
    }
    // An enemy's bullet can break an obstacle, and may outlive the enemy.
    for (int i = 0; i < world->enemy_bullets.count; i++) {
        const Shape at =
            shape_circle(vec2(world->enemy_bullets.x[i], world->enemy_bullets.y[i]), 1);
        if (world->enemy_bullets.info[i].shooter != NO_KIND)
            solver_add_enemy(solver, world->enemy_bullets.info[i].shooter, &at);
    }
}
