#include "app/commands/trace.h"

#include "app/commands/json_lines.h"
#include "sim/query.h"

// Adds "x" and "y" to the object, and returns it.
static json_t *with_position(json_t *object, Vec2 position) {
    json_object_set_new(object, "x", jsonl_float(position.x));
    json_object_set_new(object, "y", jsonl_float(position.y));
    return object;
}

static json_t *player_json(const Player *player) {
    const Aabb body = shape_bounds(&player->body.shape);
    json_t *object = with_position(json_object(), player->body.shape.center);
    json_object_set_new(object, "hp", json_integer(player->hp));
    json_object_set_new(object, "body",
                        json_pack("[oooo]", jsonl_float(body.min.x), jsonl_float(body.min.y),
                                  jsonl_float(body.max.x), jsonl_float(body.max.y)));
    return object;
}

static json_t *entity_json(const char *kind, const Body *body, float hp) {
    json_t *object =
        with_position(json_pack("{s:o}", "kind", jsonl_text(kind)), body->shape.center);
    json_object_set_new(object, "hp", jsonl_float(hp));
    return object;
}

static json_t *enemy_json(const World *world, const Enemy *enemy) {
    json_t *object = entity_json(enemy_def(world, enemy)->name, &enemy->body, enemy->hp);
    if (enemy->plating > 0)
        json_object_set_new(object, "plating", jsonl_float(enemy->plating));
    return object;
}

static void add_bullet(json_t *list, const char *team, Vec2 position) {
    json_array_append_new(list, with_position(json_pack("{s:s}", "team", team), position));
}

static void add_bullets(json_t *list, const char *team, const Bullets *bullets) {
    for (int i = 0; i < bullets->count; i++)
        add_bullet(list, team, vec2(bullets->x[i], bullets->y[i]));
}

void trace_print(const World *world) {
    json_t *players = json_array(), *enemies = json_array(), *hulks = json_array();
    json_t *obstacles = json_array(), *bullets = json_array();
    for (int i = 0; i < world->setup.player_count; i++)
        json_array_append_new(players, player_json(&world->players[i]));
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy))
            json_array_append_new(enemy_is_hulk(enemy) ? hulks : enemies, enemy_json(world, enemy));
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive)
            json_array_append_new(obstacles, entity_json(obstacle_def(world, obstacle)->name,
                                                         &obstacle->body, obstacle->hp));
    }
    add_bullets(bullets, "player", &world->player_bullets);
    add_bullets(bullets, "enemy", &world->enemy_bullets);
    for (int i = 0; i < world->projectiles.count; i++)
        if (world->projectiles.items[i].alive)
            add_bullet(bullets, "player", world->projectiles.items[i].body.shape.center);
    jsonl_print(json_pack("{s:i, s:o, s:o, s:o, s:o, s:o}", "tick", world->progress.tick, "players",
                          players, "enemies", enemies, "obstacles", obstacles, "bullets", bullets,
                          "hulks", hulks));
}
