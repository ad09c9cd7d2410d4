#include "view/inspector/hitbox_owner.h"

#include "base/math/angle.h"
#include "sim/fixtures/bridge.h"
#include "sim/fixtures/checkpoint.h"
#include "sim/ships/built_wall.h"
#include "sim/weapons/enemy_bullets.h"
#include "sim/weapons/rail.h"

static HitboxOwner of_body(const World *world, const char *kind, const Body *body, int object) {
    const int path = world_object(world, object)->path;
    return (HitboxOwner){.kind = kind,
                         .follows = path == NO_NAME ? NULL : world->level->names.items[path],
                         .velocity = body->velocity,
                         .travel = vec2_sub(body->shape.center, body->previous),
                         .line = world_object(world, object)->line};
}

static HitboxOwner with_health(HitboxOwner owner, float hp, float max_hp) {
    owner.hp = hp;
    owner.max_hp = max_hp;
    return owner;
}

static HitboxOwner of_player(const World *world, int slot) {
    const Player *player = &world->players[slot];
    int start = NO_OBJECT;
    for (int i = 0; i < world->level->objects.count && start == NO_OBJECT; i++)
        if (world->level->objects.items[i].class == OBJECT_START)
            start = i;
    return with_health(of_body(world, "ship", &player->body, start), (float)player->hp,
                       (float)player->max_hp);
}

static HitboxOwner of_enemy(const World *world, int slot) {
    const Enemy *enemy = &world->enemies.items[slot];
    HitboxOwner owner = of_body(world, enemy_def(world, enemy)->name, &enemy->body, enemy->object);
    if (!enemy->patrol.follows) // a child shares its parent's object, but not its path
        owner.follows = NULL;
    return with_health(owner, enemy->hp, enemy->max_hp);
}

static HitboxOwner of_obstacle(const World *world, int slot) {
    const Obstacle *obstacle = &world->obstacles.items[slot];
    const char *kind = obstacle_def(world, obstacle)->name;
    const LevelObject *object = world_object(world, obstacle->object);
    HitboxOwner owner = of_body(world, kind, &obstacle->body, obstacle->object);
    owner.leads_to = object->to == NO_NAME ? NULL : world->level->names.items[object->to];
    owner.name = object->name == NO_NAME ? NULL : world->level->names.items[object->name];
    owner.stopped = obstacle->stopped;
    owner.shuts_in = bridge_is_cracked(world, obstacle) ? BRIDGE_WARNING_TICKS - obstacle->held
                                                        : obstacle->time_left;
    owner.spawns = obstacle_traits(world, obstacle)->spawns;
    owner.made = obstacle->made;
    if (obstacle_traits(world, obstacle)->blows || obstacle_traits(world, obstacle)->carries)
        owner.velocity =
            vec2_scale(angle_vector(object->facing), obstacle->stopped ? 0 : object->speed);
    owner.has_lives = object->lives > 0;
    owner.lives_left = checkpoint_lives_left(world, obstacle);
    return with_health(owner, obstacle->hp, obstacle->max_hp);
}

static HitboxOwner of_pickup(const World *world, int slot) {
    const Pickup *pickup = &world->pickups.items[slot];
    return of_body(world, PICKUP_NAMES[pickup->kind], &pickup->body, pickup->object);
}

static HitboxOwner of_zone(const World *world, int slot) {
    const LevelObject *object = world_object(world, slot);
    return (HitboxOwner){object->class == OBJECT_EXIT ? "exit" : "area", .line = object->line};
}

static HitboxOwner of_projectile(const World *world, int slot) {
    const Projectile *projectile = &world->projectiles.items[slot];
    return of_body(world, world->defs->weapons[projectile->weapon].name, &projectile->body,
                   NO_OBJECT);
}

static HitboxOwner of_hazard(const World *world, int slot) {
    return (HitboxOwner){.kind = world->hazards.items[slot].type == HAZARD_BEAM ? "beam" : "shell"};
}

static HitboxOwner of_blast(const World *world, int slot) {
    (void)world;
    (void)slot;
    return (HitboxOwner){.kind = "blast"};
}

static HitboxOwner of_rail(const World *world, int slot) {
    return (HitboxOwner){.kind = world->defs->weapons[world_rails(world)->items[slot].weapon].name};
}

static HitboxOwner of_wall(const World *world, int slot) {
    const Level *level = world->level;
    return (HitboxOwner){
        "wall", .line = slot < level->wall_lines.count ? level->wall_lines.items[slot] : 0};
}

static HitboxOwner of_built_wall(const World *world, int slot) {
    return (HitboxOwner){"wall", .life = built_wall_at(world, slot)->life};
}

static HitboxOwner of_bullet(const char *kind, const Bullets *bullets, int slot) {
    const Vec2 velocity = {bullets->vx[slot], bullets->vy[slot]};
    return (HitboxOwner){kind, .velocity = velocity, .travel = velocity,
                         .life = bullets->info[slot].life};
}

static HitboxOwner of_player_bullet(const World *world, int slot) {
    const Bullets *bullets = &world->player_bullets;
    return of_bullet(world->defs->weapons[bullets->info[slot].weapon].name, bullets, slot);
}

static HitboxOwner of_enemy_bullet(const World *world, int slot) {
    const BulletInfo *info = &world->enemy_bullets.info[slot];
    const BulletDef *def = enemy_bullet_def(world, info);
    const int fuse = enemy_bullet_fuse(world, info);
    HitboxOwner owner = of_bullet(def->name, &world->enemy_bullets, slot);
    owner.life = fuse >= 0 ? fuse + 1 : owner.life;
    owner.splits = def->split.kind == NO_KIND ? NULL : world->defs->bullets[def->split.kind].name;
    return owner;
}

static HitboxOwner (*const OWNERS[ENTITY_LIST_COUNT])(const World *world, int slot) = {
    [LIST_SHIPS] = of_player,
    [LIST_ENEMIES] = of_enemy,
    [LIST_OBSTACLES] = of_obstacle,
    [LIST_PICKUPS] = of_pickup,
    [LIST_PROJECTILES] = of_projectile,
    [LIST_HAZARDS] = of_hazard,
    [LIST_BLASTS] = of_blast,
    [LIST_RAILS] = of_rail,
    [LIST_PLAYER_BULLETS] = of_player_bullet,
    [LIST_ENEMY_BULLETS] = of_enemy_bullet,
    [LIST_OBJECTS] = of_zone,
    [LIST_WALLS] = of_wall,
    [LIST_BUILT_WALLS] = of_built_wall,
};

HitboxOwner hitbox_owner(const World *world, Group group, Hitbox hitbox) {
    return OWNERS[GROUP_TRAITS[group].list](world, hitbox.slot);
}

ShownHitbox shown_hitbox(const World *world, Group group, Hitbox hitbox, float between_ticks) {
    const Vec2 travel = hitbox_owner(world, group, hitbox).travel;
    const Path path = group_path(world, group, hitbox);
    return (ShownHitbox){
        group,
        shape_at(hitbox.shape, vec2_add_scaled(hitbox.shape.center, travel, between_ticks - 1)),
        GROUP_STYLES[group].whole_path ? vec2_sub(path.to, path.from) : vec2(0, 0)};
}
