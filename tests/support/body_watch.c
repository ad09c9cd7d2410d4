#include "support/body_watch.h"

#include "content/ship/rush.h"
#include "sim/contact/body.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"
#include "sim/ships/player.h"

#define OVERLAP_TOLERANCE 0.05f
#define SHIP_CLIP 4.05f // a ship slips past a corner that it clips by less
#define SPEED_TOLERANCE 0.3f
#define DRAWN_SPEED 5.0f // of an enemy that is being gathered

static float fastest_fixture(const World *world, bool belts) {
    float fastest = 0;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *fixture = &world->obstacles.items[i];
        if (fixture->alive && obstacle_traits(world, fixture)->carries == belts)
            fastest = max_float(fastest, world_object(world, fixture->object)->speed);
    }
    return fastest;
}

// A moving wall may hurry by a quarter, and what it carries may slide half as fast again.
static float fastest_carry(const World *world) {
    float fastest = 0;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *wall = &world->obstacles.items[i];
        if (obstacle_traits(world, wall)->follows_path)
            fastest = max_float(fastest, world_object(world, wall->object)->speed);
    }
    return 1.25f * 1.5f * fastest;
}

static float own_speed(const Body *body) {
    return body->shoved > 0 ? 0 : vec2_length(body->velocity);
}

static float top_speed(const World *world) {
    float top = fastest_fixture(world, false), dash = 0;
    for (int i = 0; i < world->setup.player_count; i++) {
        const Body *ship = &world->players[i].body;
        dash = max_float(dash, build_dash_speed(world->builds[i]));
        top = max_float(top, ship_stat(world, i, STAT_SPEED));
        if (world->players[i].dashing > 0 && world->players[i].rebounds > 0)
            top = max_float(top, build_rebound_speed(world->builds[i], world->players[i].rebounds));
        top = max_float(
            top, max_float(own_speed(ship), vec2_distance(ship->previous, ship->shape.center)));
    }
    for (int i = 0; i < world->events.count; i++) // a dash can end as it starts, or at a shove
        if (world->events.items[i].type == EVENT_DASH || world->events.items[i].type == EVENT_SHOVE)
            top = max_float(top, dash);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const bool rushes = (enemy->telegraph == TELEGRAPH_RUSH && enemy->timer <= 1) ||
                            (enemy->state == ENEMY_ATTACKING && enemy_def(world, enemy)->rushes);
        if (enemy->alive &&
            enemy_def(world, enemy)->mass >= HEAVY_MASS) // it pushes even when shoved
            top = max_float(top, vec2_length(enemy->body.velocity));
        if (enemy->alive && enemy->drawn > 0)
            top = max_float(top, DRAWN_SPEED);
        if (enemy->alive)
            top = max_float(top, rushes ? enemy_rush_speed(world, enemy) : own_speed(&enemy->body));
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive)
            top = max_float(top, own_speed(&world->obstacles.items[i].body));
    return top;
}

static bool report(const World *world, const Body *body, const char *name, const char *what,
                   Text *fault) {
    text_format(fault, "seed %llu, tick %d: %s at %g, %g (from %g, %g) %s",
                (unsigned long long)world->setup.seed, world->progress.tick, name,
                body->shape.center.x, body->shape.center.y, body->previous.x, body->previous.y,
                what);
    return false;
}

static bool hung_over_a_pit(const World *world, const Body *body) {
    const Shape before = shape_at(body->shape, body->previous);
    const WallFilter walkers = world_walls(world, BLOCKS_WALKERS),
                     shoved = world_walls(world, BLOCKS_SHOVED);
    return walls_overlap(&walkers, &before) && !walls_overlap(&shoved, &before);
}

// A hook can throw a body and slam it within one tick, so that no tick ends with it shoved.
static bool has_just_slammed(const World *world, const Body *body) {
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == EVENT_SLAM &&
            vec2_distance(world->events.items[i].position, body->shape.center) <=
                vec2_length(body->shape.half))
            return true;
    return false;
}

// One that brushes past can add its own speed.
static bool is_pushed_by_flier(const World *world, const Body *body, float excess) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Body *flier = &world->enemies.items[i].body;
        const float speed = max_float(vec2_distance(flier->previous, flier->shape.center),
                                      vec2_length(flier->velocity));
        if (world->enemies.items[i].alive && flier->shoved > 0 && speed >= excess &&
            vec2_distance(flier->shape.center, body->previous) <=
                flier->shape.half.x + body->shape.half.x + speed)
            return true;
    }
    return false;
}

// A body whose shove ends over the edge of a pit is put back on the floor as soon as it moves.
static bool jumped(const BodyWatch *watch, const World *world, BodyRef entity, float limit) {
    const Body *body = body_view(world, entity);
    const float moved = vec2_distance(body->previous, body->shape.center);
    return body->shoved == 0 &&
           watch->flown[body_index(world, entity)] < world->progress.tick - 2 && moved > limit &&
           !hung_over_a_pit(world, body) && !has_just_slammed(world, body) &&
           !is_pushed_by_flier(world, body, moved - limit);
}

static float depth_between(Shape a, Shape b) {
    Contact contact;
    return shape_collide(&a, &b, &contact) ? contact.depth : 0;
}

static bool sank_together(const Body *a, const Body *b, float allowed) {
    const float depth = depth_between(a->shape, b->shape);
    return depth > allowed &&
           depth > OVERLAP_TOLERANCE + depth_between(shape_at(a->shape, a->previous),
                                                     shape_at(b->shape, b->previous));
}

static bool is_watched(const BodyWatch *watch, const World *world, int slot) {
    const Obstacle *obstacle = &world->obstacles.items[slot];
    return obstacle->alive && obstacle->generation == watch->generations[slot] &&
           obstacle_def(world, obstacle)->mass > 0;
}

static const char *obstacle_fault(const BodyWatch *watch, const World *world, int slot,
                                  float limit) {
    const Body *body = &world->obstacles.items[slot].body;
    for (int i = 0; i < slot; i++) {
        const Obstacle *other = &world->obstacles.items[i];
        if (is_watched(watch, world, i) && sank_together(body, &other->body, OVERLAP_TOLERANCE))
            return "has sunk into another obstacle";
    }
    for (int i = 0; i < world->setup.player_count; i++)
        if (player_is_up(&world->players[i]) &&
            sank_together(body, &world->players[i].body, SHIP_CLIP))
            return "has sunk into a ship";
    return jumped(watch, world, (BodyRef){LIST_OBSTACLES, slot}, limit) ? "has jumped" : NULL;
}

static void note_flight(BodyWatch *watch, const World *world, BodyRef entity) {
    if (body_view(world, entity)->shoved > 0)
        watch->flown[body_index(world, entity)] = world->progress.tick;
}

static void remember(BodyWatch *watch, const World *world) {
    watch->top_speed = top_speed(world);
    for (int i = 0; i < world->enemies.count; i++)
        note_flight(watch, world, (BodyRef){LIST_ENEMIES, i});
    for (int i = 0; i < world->obstacles.count; i++) {
        note_flight(watch, world, (BodyRef){LIST_OBSTACLES, i});
        watch->generations[i] = world->obstacles.items[i].generation;
    }
}

BodyWatch body_watch_create(const World *world) {
    BodyWatch watch = {.generations = NEW_ARRAY(int, world->obstacles.capacity),
                       .flown = NEW_ARRAY(int, body_index_count(world))};
    remember(&watch, world);
    return watch;
}

void body_watch_free(BodyWatch *watch) {
    free(watch->generations);
    free(watch->flown);
}

// A push is never faster than the pusher, so nothing may outrun the fastest thing plus what carries
// it.
bool body_watch_check(BodyWatch *watch, const World *world, Text *fault) {
    const float limit = max_float(watch->top_speed, top_speed(world)) +
                        fastest_fixture(world, true) + fastest_carry(world) + SPEED_TOLERANCE;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && jumped(watch, world, enemy_ref(world, enemy), limit))
            return report(world, &enemy->body, enemy_def(world, enemy)->name, "has jumped", fault);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const char *what =
            is_watched(watch, world, i) ? obstacle_fault(watch, world, i, limit) : NULL;
        if (what)
            return report(world, &obstacle->body, obstacle_def(world, obstacle)->name, what, fault);
    }
    remember(watch, world);
    return true;
}
