// Links the bodies that the rules find near each other.
#include "sim/crowd/graph.h"

#include "base/math/angle.h"
#include "sim/crowd/strength.h"
#include "sim/query.h"

// Bodies are linked when their own moves, and this much more, could bring them together.
#define WALKER_SLACK 2.0f
#define PUSH_SLACK 10.0f // with a ship or an obstacle; a faster crusher or belt raises it

#define GOLDEN_ANGLE 137.5f

// Twelve neighbours are two full rings of equal circles. The limits matter only in a heap, which
// comes apart as well by a few links of each body as by all of them.
enum { LINKS_PER_HITBOX = 12, TANGLES_PER_BODY = 4, ROOM_PER_BODY = 2 * LINKS_PER_HITBOX };

void crowd_graph_create(World *world) {
    const int bodies = body_index_count(world);
    Crowd *crowd = world->scratch.crowd = NEW(Crowd);
    *crowd = (Crowd){
        .members = {NEW_ARRAY(Member, bodies), 0, bodies},
        .links = {NEW_ARRAY(Link, ROOM_PER_BODY * bodies), 0, ROOM_PER_BODY * bodies},
        .member_of = NEW_ARRAY(int, bodies),
        .line = NEW_ARRAY(int, bodies),
        .fastest_push = PUSH_SLACK,
    };
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->class == OBJECT_OBSTACLE)
            crowd->fastest_push = max_float(crowd->fastest_push, object->speed);
    }
}

void crowd_graph_free(World *world) {
    Crowd *crowd = world->scratch.crowd;
    free(crowd->members.items);
    free(crowd->links.items);
    free(crowd->member_of);
    free(crowd->line);
    free(crowd);
}

void graph_clear(World *world) {
    Crowd *crowd = world->scratch.crowd;
    for (int i = 0; i < crowd->members.count; i++)
        crowd->member_of[body_index(world, crowd->members.items[i].body)] = 0;
    crowd->members.count = crowd->links.count = 0;
}

static float slack_of(const Crowd *crowd, EntityList list) {
    return list == LIST_ENEMIES ? WALKER_SLACK / 2 : crowd->fastest_push;
}

float crowd_reach(const World *world, EntityList list, int slot) {
    if (list == LIST_OBSTACLES && world->obstacles.items[slot].wall >= 0)
        return 0;
    const Crowd *crowd = world->scratch.crowd;
    const Body *body = body_view(world, (BodyRef){list, slot});
    return vec2_distance(body->previous, body->shape.center) + slack_of(crowd, list);
}

static Member *join(World *world, BodyRef entity) {
    Crowd *crowd = world->scratch.crowd;
    int *index = &crowd->member_of[body_index(world, entity)];
    if (*index == 0) {
        const Body *body = body_of(world, entity);
        const Vec2 step = vec2_sub(body->shape.center, body->previous);
        const float mass = body_mass(world, entity);
        const float strength = body_strength(world, entity);
        const bool unheld =
            entity.list == LIST_ENEMIES && world->enemies.items[entity.slot].held == 0;
        const bool shoved = body->shoved > 0;
        crowd->members.items[crowd->members.count] = (Member){
            .body = entity,
            .start = body->previous,
            .step = step,
            .target = step,
            .way = body_way(world, entity),
            .mass = mass,
            .weight = mass >= HEAVY_MASS ? mass : 0,
            .top_speed = max_float(vec2_length(step), body_pace(world, entity)),
            .strength = strength,
            .force = strength,
            .momentum = mass,
            .loose = unheld && mass < HEAVY_MASS && strength < STRENGTH_HEAVY,
            .en_route = body_is_en_route(world, entity),
            .is_wall =
                entity.list == LIST_OBSTACLES && world->obstacles.items[entity.slot].wall >= 0,
            .shoved = shoved,
            .first_impact = INFINITY,
            .first_link = NO_LINK,
        };
        *index = ++crowd->members.count;
    }
    return &crowd->members.items[*index - 1];
}

static bool is_full(const World *world, const Member *member) {
    const int hitboxes =
        member->body.list == LIST_ENEMIES
            ? enemy_def(world, &world->enemies.items[member->body.slot])->part_count
            : 1;
    return member->link_count >= LINKS_PER_HITBOX * hitboxes;
}

static LinkEnd attach(Crowd *crowd, Member *member, Shape shape) {
    const LinkEnd end = {(int)(member - crowd->members.items), member->first_link, .shape = shape};
    member->first_link = crowd->links.count;
    member->link_count++;
    return end;
}

// Circles on the very same spot would all part along one axis, and so form a line.
static Gap first_gap(const Shape *a, const Shape *b, int slots) {
    Gap gap = gap_between(a, b);
    if (a->type == SHAPE_CIRCLE && b->type == SHAPE_CIRCLE &&
        vec2_is_zero(vec2_sub(a->center, b->center)))
        gap.normal = angle_vector(GOLDEN_ANGLE * (float)(slots % 144));
    return gap;
}

static void add_link(World *world, const Collision *collision, bool one_way, MeetingHandler *then) {
    Crowd *crowd = world->scratch.crowd;
    Member *a = join(world, collider_ref(&collision->a));
    Member *b = join(world, collider_ref(&collision->b));
    if (crowd->links.count == crowd->links.capacity || (is_full(world, a) && is_full(world, b)))
        return;
    const Shape *shape_a = &collision->a.shape, *shape_b = &collision->b.shape;
    const Shape start_a = shape_at(*shape_a, vec2_sub(shape_a->center, a->step));
    const Shape start_b = shape_at(*shape_b, vec2_sub(shape_b->center, b->step));
    const Gap gap = first_gap(&start_a, &start_b, a->body.slot + b->body.slot);
    if (gap.width < -TANGLED_DEPTH && a->body.list == b->body.list && a->mass > 0 && b->mass > 0) {
        if (max_int(a->tangles, b->tangles) == TANGLES_PER_BODY)
            return;
        a->tangles++;
        b->tangles++;
    }
    const Link link = {.ends = {attach(crowd, a, *shape_a), attach(crowd, b, *shape_b)},
                       .contact = collision->contact,
                       .gap = gap,
                       .one_way = one_way,
                       .of_parts = collision->a.part > 0 || collision->b.part > 0,
                       .then = then};
    crowd->links.items[crowd->links.count++] = link;
}

void crowd_link(World *world, const Collision *collision, MeetingHandler *then) {
    add_link(world, collision, false, then);
}

void crowd_link_one_way(World *world, const Collision *collision) {
    add_link(world, collision, true, NULL);
}
