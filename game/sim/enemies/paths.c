#include "sim/enemies/paths.h"

#include "level/objects.h"
#include "sim/enemies/patrol.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/navigation/funnel.h"
#include "sim/navigation/goals.h"
#include "sim/navigation/level_mesh.h"

#define STANDOFF 12.5f     // small bodies go round pillars as round squares, which saves cells
#define NEAR_X (22 * TILE) // a little more than the view
#define NEAR_Y (14 * TILE)
#define SHORTEST_DETOUR (4 * TILE) // a patrol looks for one of up to 64 tiles

// A level of ordinary size can afford to search more often, which makes its enemies quicker to
// react.
enum { SMALL_LEVEL_CELLS = 24000, SMALL_LEVEL_ENEMIES = 400, SMALL_LEVEL_PLAN_TICKS = 4 };

enum { FAR_TURNS = 5, DETOUR_DOUBLINGS = 5, NO_BODY = -1 };

typedef struct Paths {
    NavBody bodies[MAX_KINDS];
    int body_count;
    int body_of_kind[MAX_KINDS]; // NO_BODY for a kind that does not move by itself
    bool is_post[MAX_KINDS];
    int plan_ticks; // between two turns of a body
    SlotList due;   // the enemies that get a new course on this turn
    Posts posts;
    Search search;
} Paths;

static uint32_t layer_of(const EnemyDef *def) {
    return def->flies ? BLOCKS_FLYERS : BLOCKS_WALKERS;
}

static int find_or_add_body(Paths *paths, const EnemyDef *def) {
    const Shape *shape = &def->parts[0].shape;
    for (int i = 0; i < paths->body_count; i++) {
        const NavBody *body = &paths->bodies[i];
        if (body->layers == layer_of(def) && body->shape.type == shape->type &&
            vec2_is_zero(vec2_sub(body->shape.half, shape->half)))
            return i;
    }
    paths->bodies[paths->body_count] = (NavBody){*shape, layer_of(def), STANDOFF};
    return paths->body_count++;
}

// Counts the bodies of the enemies that the level places, and of all that those breed.
static void estimate_use(const World *world, const Paths *paths, MeshPlan *plan) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        plan->posts_in_use += object->class == OBJECT_ENEMY && paths->is_post[object->kind];
    }
    plan->posts_in_use += solids_count(world) - solids_first_moving(world);
    const KindSet kinds = level_enemy_kinds(world->level, world->defs);
    bool body_seen[MAX_KINDS] = {false};
    for (int kind = 0; kind < world->defs->enemy_count; kind++)
        if (kinds.has[kind] && paths->body_of_kind[kind] != NO_BODY)
            body_seen[paths->body_of_kind[kind]] = true;
    int bodies = 0;
    for (int i = 0; i < paths->body_count; i++)
        bodies += body_seen[i];
    plan->bodies_in_use = max_int(1, bodies);
}

static bool is_small(const World *world, const MeshPlan *plan) {
    int enemies = 0;
    for (int i = 0; i < world->level->objects.count; i++)
        if (world_object(world, i)->class == OBJECT_ENEMY)
            enemies += world_object(world, i)->count;
    return enemies <= SMALL_LEVEL_ENEMIES && mesh_cells_expected(plan) <= SMALL_LEVEL_CELLS;
}

void paths_create(World *world) {
    Paths *paths = world->scratch.paths = NEW(Paths);
    for (int kind = 0; kind < world->defs->enemy_count; kind++) {
        const EnemyDef *def = &world->defs->enemies[kind];
        paths->body_of_kind[kind] = def->speed > 0 ? find_or_add_body(paths, def) : NO_BODY;
        paths->is_post[kind] = def->speed == 0 && def->mass == 0;
    }
    paths->due.items = NEW_ARRAY(int, world->enemies.capacity);
    paths->posts =
        posts_create(world->enemies.capacity + solids_count(world) - solids_first_moving(world));
    MeshPlan plan = level_mesh_plan(world, paths->bodies, paths->body_count);
    plan.posts = &paths->posts;
    estimate_use(world, paths, &plan);
    paths->plan_ticks = is_small(world, &plan) ? SMALL_LEVEL_PLAN_TICKS : level_mesh_period(&plan);
    paths->search = search_create(&plan);
}

void paths_free(World *world) {
    Paths *paths = world->scratch.paths;
    search_free(&paths->search);
    posts_free(&paths->posts);
    free(paths->due.items);
    free(paths);
}

static bool is_near_a_ship(const World *world, const Enemy *enemy) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Vec2 away = vec2_sub(enemy->body.shape.center, world->players[i].body.shape.center);
        if (fabsf(away.x) < NEAR_X && fabsf(away.y) < NEAR_Y)
            return true;
    }
    return false;
}

// A moving wall is worth going round only while it stands.
static void list_parked_walls(const World *world, Posts *posts) {
    const bool *absent = world_walls(world, BLOCKS_ALL).absent;
    for (int i = solids_first_moving(world); i < solids_count(world); i++) {
        const int slot = solids_owner(world, i);
        if (slot >= 0 ? vec2_is_zero(world->obstacles.items[slot].heading)
                      : i >= solids_first_built(world) && !absent[i])
            posts_add(posts, world->enemies.capacity + i,
                      (Wall){solids_list(world)[i].shape, BLOCKS_ALL});
    }
}

// Lists the posts, and notes the bodies of newcomers, which would be seen to wait for their turn.
static void survey_enemies(const World *world, Paths *paths, bool *has_newcomer) {
    posts_restart(&paths->posts);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->course.planned || !enemy->alive || enemy_is_on_patrol(enemy))
            continue;
        const int body = paths->body_of_kind[enemy->kind];
        if (paths->is_post[enemy->kind])
            posts_add(&paths->posts, i,
                      (Wall){enemy->body.shape, layer_of(enemy_def(world, enemy))});
        else if (body != NO_BODY && !enemy->asleep && enemy->spawning == 0)
            has_newcomer[body] |= is_near_a_ship(world, enemy);
    }
    list_parked_walls(world, &paths->posts);
    PostCursor at = {0};
    for (const Wall *post; (post = posts_next_change(&paths->posts, &at));)
        mesh_note_change(paths->search.mesh, post);
}

static void begin_search(const World *world, Search *search, int body) {
    search_begin(search, body, world_walls(world, BLOCKS_ALL).absent);
    for (int i = 0; i < world->setup.player_count; i++)
        if (player_is_up(&world->players[i]))
            goals_add_ship(search, &world->players[i].body.shape);
    const SlotList *cores = &obstacle_lists(world)->cores;
    for (int i = 0; i < cores->count; i++) {
        const Obstacle *core = &world->obstacles.items[cores->items[i]];
        goals_add_wall(search, &core->body.shape, core->wall);
    }
}

// With no way to a target that it sees across a pit or through glass, it goes to the edge and
// waits. One that sees through a gap too narrow for it stays where it is.
static void go_to_the_edge(const World *world, Enemy *enemy) {
    const WallFilter walls = world_walls(world, layer_of(enemy_def(world, enemy)));
    const Shape *body = &enemy->body.shape;
    EnemyTarget target;
    if (!enemy->sees || !tactics_find_target(world, enemy, &target))
        return;
    const Move move = walls_move(&walls, body, vec2_sub(target.position, body->center));
    bool meets_the_edge = false;
    for (int i = 0; i < move.contact_count; i++)
        meets_the_edge |= !(solids_list(world)[move.contacts[i].wall].layers & BLOCKS_SIGHT);
    if (!meets_the_edge)
        return;
    enemy->course =
        (Course){.points = {{target.position, target.distance, PASSING_NEAR}}, .count = 1};
}

// Enemies keep different distances from corners, so that a crowd uses the width of a corridor.
static float berth_of(int slot) {
    static const float BERTHS[] = {0.15f, 0.6f, 0.3f, 0.8f, 0, 0.45f, 0.7f};
    return BERTHS[slot % COUNT_OF(BERTHS)];
}

// Far from the ships a course stays good for longer, so most searches need not go that far.
static void list_due(const World *world, Paths *paths, int body, bool regular) {
    const bool far_too = (world->progress.tick / paths->plan_ticks + body) % FAR_TURNS == 0;
    paths->due.count = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (paths->body_of_kind[enemy->kind] != body || !enemy->alive || enemy->asleep ||
            enemy_is_on_patrol(enemy))
            continue;
        const bool near = is_near_a_ship(world, enemy);
        if (regular ? near || far_too || enemy->course.count == 0 : near && !enemy->course.planned)
            paths->due.items[paths->due.count++] = i;
    }
}

static void plan_course(World *world, Search *search, int slot) {
    Enemy *enemy = &world->enemies.items[slot];
    const Traveller traveller = {enemy->body.shape.center, enemy->body.velocity,
                                 is_near_a_ship(world, enemy) ? berth_of(slot) : 0};
    if (!funnel_course(search, traveller, &enemy->course))
        go_to_the_edge(world, enemy);
    enemy->course.planned = true;
}

static void take_turn(World *world, Paths *paths, int body, bool regular) {
    list_due(world, paths, body, regular);
    if (paths->due.count == 0)
        return;
    do {
        begin_search(world, &paths->search, body);
        for (int i = 0; i < paths->due.count; i++)
            plan_course(world, &paths->search, paths->due.items[i]);
    } while (mesh_must_repeat(paths->search.mesh));
}

void paths_update(World *world) {
    Paths *paths = world->scratch.paths;
    bool has_newcomer[MAX_KINDS] = {false};
    survey_enemies(world, paths, has_newcomer);
    const int turn = world->progress.tick % paths->plan_ticks;
    for (int body = 0; body < paths->body_count; body++)
        if (body * paths->plan_ticks / paths->body_count == turn)
            take_turn(world, paths, body, true);
        else if (has_newcomer[body])
            take_turn(world, paths, body, false);
}

// The search widens by steps, so that it stays local whether or not there is a way.
static bool search_finds(Search *search, Vec2 point, Vec2 start) {
    const int cell = mesh_locate(search->mesh, start).cell;
    const float straight = vec2_distance(point, start);
    for (int doubling = 0; cell != NO_CELL && doubling < DETOUR_DOUBLINGS; doubling++) {
        search_settle_below(search, straight + SHORTEST_DETOUR * (float)(1 << doubling));
        if (search_has_settled(search, cell))
            return true;
    }
    return false;
}

bool paths_plan_to(World *world, Enemy *enemy, Vec2 point) {
    Search *search = &world->scratch.paths->search;
    const int body = world->scratch.paths->body_of_kind[enemy->kind];
    const Traveller traveller = {enemy->body.shape.center, enemy->body.velocity, 0};
    const Shape place = shape_circle(point, 1);
    if (body == NO_BODY)
        return false;
    bool found;
    do {
        search_begin(search, body, world_walls(world, BLOCKS_ALL).absent);
        goals_add_ship(search, &place);
        found = search_finds(search, point, traveller.position) &&
                funnel_course(search, traveller, &enemy->course);
    } while (mesh_must_repeat(search->mesh));
    enemy->course.planned = true;
    return found;
}

bool paths_has_room(const World *world, const Enemy *enemy, Vec2 motion) {
    const WallFilter walls = world_walls(world, layer_of(enemy_def(world, enemy)));
    return walls_sweep(&walls, &enemy->body.shape, motion, NULL) < 0 &&
           !posts_block(&world->scratch.paths->posts, walls.layers, &enemy->body.shape, motion);
}

bool paths_way_is_straight(const World *world, const Enemy *enemy, const EnemyTarget *target) {
    const Shape *body = &enemy->body.shape;
    const WallFilter walls = world_walls(world, layer_of(enemy_def(world, enemy)));
    Vec2 motion = vec2_sub(target->position, body->center);
    Hit hit;
    const int wall = walls_sweep(&walls, body, motion, &hit);
    if (wall >= 0) {
        // The wall behind a ship may stop a large body, but by then it has reached the ship.
        motion = vec2_scale(motion, hit.t);
        const Shape stopped = shape_at(*body, vec2_add(body->center, motion));
        if (wall != target->wall && !shape_contains(&stopped, target->position))
            return false;
    }
    return !posts_block(&world->scratch.paths->posts, walls.layers, body, motion);
}
