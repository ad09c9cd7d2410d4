#include "level/solver/layout.h"

static const float HAIRLINE = 0.01f; // half of a gap that nothing gets through
static const float INSCRIBED = 0.7f; // a square of this share of a circle's size lies inside it
static const float BUMPER_GAIN = 8;  // units a tick

enum { LANE_PROBES = 400000 };

typedef LIST(Patch) Patches;

typedef struct {
    Layout *layout;
    Patches floor, air;
    LIST(Wall) walls;
    int lane_probes;
} Builder;

Zone zone_of_touch(const Shape *shape, float slack) {
    const Shape ship = shape_rect(shape->center, vec2(SHIP_HALF + slack, SHIP_HALF + slack));
    return zone_around(shape, &ship);
}

static Zone zone_against(const Shape *wall) {
    const Shape ship = shape_rect(wall->center, vec2(SHIP_HALF, SHIP_HALF));
    return zone_blocking(wall, &ship);
}

static uint32_t layers_of(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    const uint32_t blocks = def ? obstacle_def_blocks(def) : 0;
    const FixtureTraits *traits = object_traits(defs, object);
    if (!blocks || traits_move(traits) || (object_can_die(defs, object) && !traits->breaks_by_slam))
        return 0;
    return blocks | (traits->opens || traits->breaks_by_slam ? 0 : BLOCKS_FOREVER);
}

bool layouts_agree(const Level *level, Difficulty a, Difficulty b) {
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if ((object->from_difficulty <= a) != (object->from_difficulty <= b) &&
            (layers_of(level->defs, object) & BLOCKS_FOREVER))
            return false;
    }
    return true;
}

static bool same_wall(const Wall *a, const Wall *b) {
    return a->layers == b->layers && a->shape.type == b->shape.type &&
           vec2_is_zero(vec2_sub(a->shape.center, b->shape.center)) &&
           vec2_is_zero(vec2_sub(a->shape.half, b->shape.half));
}

static void add_wall(Builder *builder, Wall wall, int object) {
    Layout *layout = builder->layout;
    const bool forever = wall.layers & BLOCKS_FOREVER;
    // Equal circles cross everywhere, and would split the trees very finely.
    if (forever && builder->walls.count > 0 &&
        same_wall(&wall, &builder->walls.items[builder->walls.count - 1]))
        return;
    LIST_PUSH(&builder->walls, wall);
    LIST_PUSH(&layout->wall_objects, object);
    if (forever && (wall.layers & BLOCKS_WALKERS))
        LIST_PUSH(&builder->floor, (Patch){zone_against(&wall.shape), SOLID_PATCH, 0});
    if ((wall.layers & BLOCKS_ALL) != BLOCKS_ALL)
        return;
    const Shape point = shape_rect(wall.shape.center, vec2(HAIRLINE, HAIRLINE));
    const Zone zone = zone_around(&wall.shape, &point);
    if (forever)
        LIST_PUSH(&builder->air, (Patch){zone, SOLID_PATCH, 0});
    else
        LIST_PUSH(&builder->air, (Patch){zone, object, hash_word(HASH_START, (uint64_t)object)});
    layout->thinnest_wall =
        min_float(layout->thinnest_wall, 2 * min_float(wall.shape.half.x, wall.shape.half.y));
}

static void create_walls(Builder *builder) {
    Layout *layout = builder->layout;
    const Level *level = layout->level;
    for (int i = 0; i < level->walls.count; i++)
        add_wall(builder, (Wall){level->walls.items[i], BLOCKS_ALL | BLOCKS_FOREVER}, NONE);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const uint32_t layers = layers_of(layout->defs, object);
        if (layers && (!(layers & BLOCKS_FOREVER) || object->from_difficulty <= layout->difficulty))
            add_wall(builder, (Wall){object->shape, layers}, i);
    }
    layout->walls = walls_create(builder->walls.items, builder->walls.count, 0);
}

// Belts that run alike share a key, so a row of short ones counts as one long one.
static Hash key_of(const Layout *layout, Feature feature) {
    const LevelObject *object = layout_object(layout, feature.object);
    if (feature.sort != FEATURE_CURRENT)
        return hash_word(HASH_START, (uint64_t)layout->features.count);
    const Hash hash = hash_float(hash_float(HASH_START, object->facing), object->speed);
    return hash_int(hash_int(hash_int(hash, object->name), object->stopped),
                    (int)object->from_difficulty);
}

static void add_feature(Builder *builder, FeatureSort sort, int object, Aabb box) {
    Layout *layout = builder->layout;
    const Feature feature = {sort, object, box};
    LIST_PUSH(&builder->floor, (Patch){{box, 0}, layout->features.count, key_of(layout, feature)});
    LIST_PUSH(&layout->features, feature);
}

static bool area_is_delicate(const Layout *layout, const LevelObject *area) {
    const IndexRun run = name_index_run(&layout->watchers, area->name);
    for (const int *trigger = run.begin; area->name != NO_NAME && trigger < run.end; trigger++)
        if (layout->triggers[*trigger].delicate)
            return true;
    return false;
}

static Aabb box_against(Shape shape) {
    if (shape.type == SHAPE_CIRCLE)
        shape = shape_rect(shape.center, vec2_scale(shape.half, INSCRIBED));
    return zone_against(&shape).core;
}

static void add_features(Builder *builder, int index) {
    Layout *layout = builder->layout;
    const LevelObject *object = layout_object(layout, index);
    const FixtureTraits *traits = layout_traits(layout, index);
    const Aabb bounds = shape_bounds(&object->shape), solid = box_against(object->shape);
    const bool in_the_way = traits_move(traits) && !object_can_die(layout->defs, object);
    Aabb plug;
    if (traits->opens && layers_of(layout->defs, object))
        add_feature(builder, FEATURE_BARRIER, index, solid);
    if (traits->breaks_by_slam)
        add_feature(builder, FEATURE_CRACKED, index, solid);
    if (traits->objective == OBJECTIVE_DEFEND && !traits_move(traits))
        add_feature(builder, FEATURE_PLUG, index, solid);
    if (in_the_way && layout_find_plug(layout, object, &builder->lane_probes, &plug))
        add_feature(builder, FEATURE_PLUG, index, plug);
    if (in_the_way && object->stopped)
        add_feature(builder, FEATURE_PARKED, index, solid);
    if (traits->carries || traits->blows)
        add_feature(builder, FEATURE_CURRENT, index, bounds);
    if (traits->teleports && layout->destinations[index] != NONE)
        add_feature(builder, FEATURE_TELEPORTER, index, bounds);
    if (traits->contact == CONTACT_PRESSED)
        add_feature(builder, FEATURE_SENSOR, index, aabb_grown(bounds, SHIP_HALF));
    if (object->class == OBJECT_AREA && area_is_delicate(layout, object))
        add_feature(builder, FEATURE_SENSOR, index, bounds);
    if (traits_move(traits) || traits->carries || traits->blows)
        LIST_PUSH(&layout->lanes,
                  (Lane){index, traits_move(traits) ? layout_lane(layout, object) : bounds});
    layout->keeps_momentum |= traits->slippery || traits->rebounds;
    if (traits->carries || traits->blows || traits_move(traits) || traits->rebounds)
        layout->tailwind =
            max_float(layout->tailwind, traits->rebounds ? BUMPER_GAIN : object->speed);
}

static void survey_enemies(Layout *layout) {
    const Defs *defs = layout->defs;
    const KindSet kinds = level_enemy_kinds(layout->level, defs);
    for (int kind = 0; kind < defs->enemy_count; kind++) {
        layout->has_shells |= kinds.has[kind] && defs->enemies[kind].output.hazards > 0;
        layout->has_bosses |= kinds.has[kind] && defs->enemies[kind].boss;
    }
}

Layout *layout_create(const Level *level, Difficulty difficulty) {
    Layout *layout = NEW(Layout);
    *layout = (Layout){
        .level = level, .defs = level->defs, .difficulty = difficulty, .thinnest_wall = TILE};
    Builder builder = {.layout = layout, .lane_probes = LANE_PROBES};
    layout_index_names(layout);
    survey_enemies(layout);
    create_walls(&builder);
    for (int i = 0; i < level->objects.count; i++)
        add_features(&builder, i);
    layout->floor = space_create(level_bounds(level), builder.floor.items, builder.floor.count);
    layout->air = space_create(level_bounds(level), builder.air.items, builder.air.count);
    layout_measure_currents(layout);
    free(builder.floor.items);
    free(builder.air.items);
    free(builder.walls.items);
    return layout;
}

void layout_free(Layout *layout) {
    space_free(layout->floor);
    space_free(layout->air);
    free(layout->features.items);
    free(layout->headways);
    free(layout->lanes.items);
    walls_free(layout->walls);
    free(layout->wall_objects.items);
    layout_free_names(layout);
    free(layout);
}
