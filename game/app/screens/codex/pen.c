#include "app/screens/codex/pen.h"

#include "base/math/angle.h"
#include "sim/query.h"

#define ORBIT_LEAD 28.0f // degrees ahead of itself that the circling ship steers for
#define DASH_RANGE (2.5f * TILE)

enum {
    WATCH_TICKS = 5 * TICKS_PER_SECOND, // the ship circles for this long, and then attacks
    SHOW_TICKS = 10 * TICKS_PER_SECOND,
    BOSS_SHOW_TICKS = 25 * TICKS_PER_SECOND,
    FIRST_SHOT_TICK = 25,
    TICKS_AFTER_END = 60,
    DASH_EVERY = 20,
};

typedef struct {
    int width, height; // in tiles, with the walls; both are odd
} RoomSize;

static const RoomSize SMALL_ROOM = {17, 9}, LARGE_ROOM = {29, 15};

static bool shows_boss(const Defs *defs, KindRef kind) {
    return kind.sort == SORT_ENEMY && defs->enemies[kind.kind].boss;
}

// A block of slow enemies, from the top left.
static void write_crowd(int x, int y, int columns, int rows, Text *text) {
    for (int i = 0; i < columns * rows; i++)
        text_format(text, "weed x=%d.5 y=%d.5 facing=180\n", x + i % columns, y + i / columns);
}

// What works on allies is given some.
static void write_cast(const Defs *defs, KindRef kind, RoomSize size, Text *text) {
    const int x = size.width * 2 / 3, y = size.height / 2;
    text_format(text, "[objects]\nstart x=2.5 y=%d.5\n", y);
    if (kind.sort == SORT_WEAPON) {
        write_crowd(x - 1, y - 2, 4, 5, text);
        return;
    }
    const EnemyDef *def = &defs->enemies[kind.kind];
    text_format(text, "%s x=%d y=%d.5 facing=180\n", def->name, x, y);
    if (def->abilities.links > 0)
        text_format(text, "%s x=%d y=2 facing=180\n", def->name, x - 3);
    else if (def->wards || abilities_have_aura(&def->abilities))
        write_crowd(x - 3, y - 1, 2, 3, text);
}

static void write_level(const Defs *defs, KindRef kind, Text *text) {
    const RoomSize size = shows_boss(defs, kind) ? LARGE_ROOM : SMALL_ROOM;
    text_add(text, "format = 1\ngoal = survive\ntime = 3600\n");
    if (kind.sort == SORT_WEAPON)
        text_format(text, "weapons = %s\n", defs->weapons[kind.kind].name);
    text_add(text, "[map]\n");
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++)
            text_add(text, x % (size.width - 1) == 0 || y % (size.height - 1) == 0 ? "#" : ".");
        text_add(text, "\n");
    }
    write_cast(defs, kind, size, text);
}

Pen pen_make(const Defs *defs, KindRef kind, Diagnostics *diagnostics) {
    Text text = {0};
    write_level(defs, kind, &text);
    Pen pen = {.kind = kind,
               .level = level_parse("codex", text.data, text.length, defs, diagnostics)};
    text_free(&text);
    const Setup setup = {
        .seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = 1, .invulnerable = true};
    pen.world = pen.level ? world_create(pen.level, &setup) : NULL;
    return pen;
}

void pen_free(Pen *pen) {
    if (pen->world)
        world_free(pen->world);
    level_free(pen->level);
    *pen = (Pen){0};
}

static const Enemy *nearest_enemy(const World *world, Vec2 to) {
    const Enemy *nearest = NULL;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) &&
            (!nearest || vec2_distance(enemy->body.shape.center, to) <
                             vec2_distance(nearest->body.shape.center, to)))
            nearest = enemy;
    }
    return nearest;
}

// Toward a point a little further round an ellipse that keeps clear of the walls.
static Vec2 circling_move(const Level *level, Vec2 ship) {
    const Vec2 middle = vec2_scale(level_bounds(level).max, 0.5f);
    const Vec2 half = vec2(middle.x - 2.2f * TILE, middle.y - 1.7f * TILE);
    const Vec2 offset = vec2_sub(ship, middle);
    const Vec2 ahead =
        angle_vector(angle_of(vec2(offset.x / half.x, offset.y / half.y)) + ORBIT_LEAD);
    return vec2_normalize(vec2_sub(vec2(ahead.x * half.x, ahead.y * half.y), offset));
}

static Command routine(const Pen *pen, const Enemy *target) {
    const World *world = pen->world;
    const Vec2 ship = world->players[0].body.shape.center;
    const Vec2 to = target ? vec2_sub(target->body.shape.center, ship) : vec2(1, 0);
    const int tick = world->progress.tick;
    if (!target || (pen->kind.sort == SORT_WEAPON && tick < FIRST_SHOT_TICK))
        return command_make(vec2(0, 0), angle_of(to), 0);
    if (pen->kind.sort == SORT_WEAPON)
        return command_make(vec2(0, 0), angle_of(to), BUTTON_FIRE);
    if (tick < WATCH_TICKS || shows_boss(world->defs, pen->kind))
        return command_make(circling_move(pen->level, ship), angle_of(to), 0);
    if (enemy_def(world, target)->mass == 0)
        return command_make(circling_move(pen->level, ship), angle_of(to), BUTTON_FIRE);
    const bool dashes = vec2_length(to) < DASH_RANGE && tick % DASH_EVERY == 0;
    return command_make(vec2_normalize(to), angle_of(to), dashes ? BUTTON_DASH : 0);
}

void pen_step(Pen *pen) {
    const Enemy *target = nearest_enemy(pen->world, pen->world->players[0].body.shape.center);
    const Command command = routine(pen, target);
    pen->ticks_empty = target || shows_boss(pen->world->defs, pen->kind) ? 0 : pen->ticks_empty + 1;
    world_step(pen->world, &command);
}

bool pen_is_over(const Pen *pen) {
    const Progress *progress = &pen->world->progress;
    return pen->ticks_empty > TICKS_AFTER_END || progress->outcome != OUTCOME_UNFINISHED ||
           progress->tick >
               (shows_boss(pen->world->defs, pen->kind) ? BOSS_SHOW_TICKS : SHOW_TICKS);
}
