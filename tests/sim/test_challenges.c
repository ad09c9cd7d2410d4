// The shipped challenges: the scripts in tests/challenges win gold, and lazy play does not.
#include "base/math/angle.h"
#include "level/check/check.h"
#include "modes/challenge_list.h"
#include "replay/script.h"
#include "sim/mission/strokes.h"
#include "support/shipped_defs.h"
#include "support/test.h"
#include "support/test_size.h"

#define ERROR_DEGREES 2.0f

typedef struct {
    const char *name;
    Level *level;
    Script gold;
} Trial;

static void try_each(void (*try_one)(const Trial *trial)) {
    Defs *defs = shipped_defs_load();
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        Diagnostics diagnostics = {0};
        char *path = challenge_path("levels", i), script[128];
        snprintf(script, sizeof script, "tests/challenges/%02d-%s.txt", i + 1, CHALLENGE_NAMES[i]);
        Trial trial = {CHALLENGE_NAMES[i], level_load(path, defs, &diagnostics), {0}};
        ck_assert_msg(trial.level && script_load(&trial.gold, script, &diagnostics), "%s", path);
        try_one(&trial);
        free(trial.gold.items);
        level_free(trial.level);
        free(path);
        diagnostics_free(&diagnostics);
    }
    defs_free(defs);
}

static void hold(World *world, Command command, int ticks) {
    for (int i = 0; i < ticks && world->progress.outcome == OUTCOME_UNFINISHED; i++)
        world_step(world, &command);
}

// The steps from `turned_from` on are aimed off by `degrees`.
static Medal play(const Trial *trial, uint64_t seed, int turned_from, float degrees) {
    World *world = world_create(trial->level, &(Setup){.seed = seed, .player_count = 1});
    for (int i = 0; i < trial->gold.count; i++) {
        Command command = trial->gold.items[i].command;
        if (i >= turned_from)
            command.aim = command_make(vec2(0, 0), command_aim(command) + degrees, 0).aim;
        hold(world, command, trial->gold.items[i].ticks);
    }
    if (turned_from < trial->gold.count)
        hold(world, (Command){0}, 4 * TICKS_PER_SECOND);
    const Medal medal = attempt_medal(trial->level, &world->progress);
    world_free(world);
    return medal;
}

static void win_gold(const Trial *trial) {
    for (int seed = 0; seed < test_size(1, 8); seed++)
        ck_assert_msg(play(trial, 77 + seed, trial->gold.count, 0) == MEDAL_GOLD, "%s",
                      trial->name);
}

TEST(each_script_wins_gold) {
    try_each(win_gold);
}

// A race against the clock or the chain has no one stroke that decides it.
static void miss_by_a_little(const Trial *trial) {
    const Metric metric = trial->level->challenge.metric;
    if (metric != METRIC_STROKES && metric != METRIC_KILLS)
        return;
    int last = trial->gold.count - 1;
    while (!(trial->gold.items[last].command.buttons & BUTTON_DASH))
        last--;
    for (int side = -1; side <= 1; side += 2)
        ck_assert_msg(play(trial, 1, last, (float)side * ERROR_DEGREES) == MEDAL_GOLD,
                      "%s, aimed off to side %d", trial->name, side);
}

TEST(the_last_stroke_may_be_aimed_two_degrees_off) {
    try_each(miss_by_a_little);
}

// It waits, and then flies at the nearest thing with the guns and the pulse going.
static void be_lazy(const Trial *trial) {
    World *world = world_create(trial->level, &(Setup){.seed = 1, .player_count = 1});
    hold(world, (Command){0}, test_size(30, 1200));
    ck_assert_msg(world->progress.outcome == OUTCOME_UNFINISHED, "%s", trial->name);
    for (int turn = 0; turn < test_size(12, 80); turn++) {
        const Vec2 ship = world->players[0].body.shape.center;
        Vec2 way = {40 * TILE, 0};
        for (int i = 0; i < world->enemies.count; i++) {
            const Vec2 offset = vec2_sub(world->enemies.items[i].body.shape.center, ship);
            if (world->enemies.items[i].alive && vec2_length(offset) < vec2_length(way))
                way = offset;
        }
        hold(world, command_make(way, angle_of(way), BUTTON_FIRE | (turn % 2 ? BUTTON_PULSE : 0)),
             15);
    }
    ck_assert_msg(world->progress.outcome != OUTCOME_WON && world->progress.kills == 0, "%s",
                  trial->name);
    world_free(world);
}

TEST(waiting_pushing_shooting_and_pulsing_win_nothing) {
    try_each(be_lazy);
}

static void cross_the_line(const Trial *trial) {
    for (int i = 0; i < trial->level->objects.count; i++) {
        const LevelObject *area = &trial->level->objects.items[i];
        if (area->class != OBJECT_AREA)
            continue;
        World *world = world_create(trial->level, &(Setup){.player_count = 1});
        const Aabb beyond = shape_bounds(&area->shape);
        ck_assert(world_place_player(world, 0, vec2(beyond.min.x + 4, area->shape.center.y)));
        hold(world, (Command){0}, 3);
        ck_assert_msg(world->progress.loss == LOSS_FAILED, "%s", trial->name);
        world_free(world);
    }
}

TEST(crossing_a_foul_line_loses) {
    try_each(cross_the_line);
}

TEST(the_list_names_every_file_and_each_checks_clean_and_fits_the_screen) {
    Defs *defs = shipped_defs_load();
    PathList paths = folder_list("levels/challenges", ".lvl");
    ck_assert_int_eq(paths.count, CHALLENGE_COUNT);
    for (int i = 0; i < paths.count; i++) {
        Diagnostics diagnostics = {0};
        Text text = {0};
        ck_assert_int_eq(challenge_at("levels", paths.items[i]), i);
        ck_assert(file_read(paths.items[i], LEVEL_MAX_BYTES, &text, &diagnostics));
        Level *level = level_check(paths.items[i], text.data, text.length, defs, (CheckOptions){0},
                                   &diagnostics);
        ck_assert_msg(diagnostics.list.count == 0, "%s", paths.items[i]);
        ck_assert(level->width <= 32 && level->height <= 18);
        ck_assert_str_ne(level_translate(level, "ja", level->briefing), level->briefing);
        level_free(level);
        text_free(&text);
        diagnostics_free(&diagnostics);
    }
    path_list_free(&paths);
    defs_free(defs);
}
