#include "app/commands/headless.h"
#include "sim/query.h"

static void add_field(Text *out, const char *before, float value) {
    text_add(out, before);
    text_add_number(out, value);
}

// Opens an object, after a comma unless it is the first of its array.
static void open_item(Text *out, const char *label, const char *name, Vec2 position) {
    text_add(out, out->data[out->length - 1] == '[' ? "{" : ",{");
    if (label) {
        text_format(out, "\"%s\":", label);
        text_add_json_string(out, name);
        text_add(out, ",");
    }
    add_field(out, "\"x\":", position.x);
    add_field(out, ",\"y\":", position.y);
}

static void add_player(Text *out, const Player *player) {
    const Aabb body = shape_bounds(&player->body.shape);
    open_item(out, NULL, NULL, player->body.shape.center);
    text_format(out, ",\"hp\":%d", player->hp);
    add_field(out, ",\"body\":[", body.min.x);
    add_field(out, ",", body.min.y);
    add_field(out, ",", body.max.x);
    add_field(out, ",", body.max.y);
    text_add(out, "]}");
}

static void add_thing(Text *out, const char *kind, const Body *body, float hp) {
    open_item(out, "kind", kind, body->shape.center);
    add_field(out, ",\"hp\":", hp);
    text_add(out, "}");
}

static void add_bullets(Text *out, const char *team, const Bullets *bullets) {
    for (int i = 0; i < bullets->count; i++) {
        open_item(out, "team", team, vec2(bullets->x[i], bullets->y[i]));
        text_add(out, "}");
    }
}

static void print_trace(const World *world) {
    Text out = {0};
    text_format(&out, "{\"tick\":%d,\"players\":[", world->progress.tick);
    for (int i = 0; i < world->setup.player_count; i++)
        add_player(&out, &world->players[i]);
    text_add(&out, "],\"enemies\":[");
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy))
            add_thing(&out, enemy_def(world, enemy)->name, &enemy->body, enemy->hp);
    }
    text_add(&out, "],\"obstacles\":[");
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive)
            add_thing(&out, obstacle_def(world, obstacle)->name, &obstacle->body, obstacle->hp);
    }
    text_add(&out, "],\"bullets\":[");
    add_bullets(&out, "player", &world->player_bullets);
    add_bullets(&out, "enemy", &world->enemy_bullets);
    for (int i = 0; i < world->projectiles.count; i++) {
        if (!world->projectiles.items[i].alive)
            continue;
        open_item(&out, "team", "player", world->projectiles.items[i].body.shape.center);
        text_add(&out, "}");
    }
    text_add(&out, "]}");
    puts(out.data);
    text_free(&out);
}

Status run_sim(const Arguments *arguments) {
    Headless headless;
    Script script = {0};
    Diagnostics diagnostics = {0};
    const SessionOptions options = {.seats = {SEAT_SCRIPT}, .script = &script};
    bool done = headless_open(&headless, arguments, options) &&
                script_load(&script, arguments->input, &diagnostics);
    headless_report(&diagnostics);
    if (done) {
        const World *world = session_world(headless.session);
        while (session_tick(headless.session))
            if (arguments->trace)
                print_trace(world);
        headless_print_result(world, arguments->json || arguments->trace);
        done = headless_save_recording(headless.session, arguments);
    }
    headless_close(&headless);
    free(script.items);
    return done ? STATUS_OK : STATUS_FAILED;
}
