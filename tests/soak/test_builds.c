// Upgrades together, in a busy arena. `make soak-builds` plays every pair and not only a sample.
#include "base/math/angle.h"
#include "sim/query.h"
#include "soak/watch.h"
#include "support/body_watch.h"
#include "support/rule_watch.h"
#include "support/shipped_defs.h"
#include "support/test.h"

enum {
    FIGHT_TICKS = 240,
    REST_TICKS = 60, // without input, in which only effects can set off effects
    WATCH_TICKS = 60,
    MOST_STACKS = 10, // of an endless upgrade, but for the run with everything
    SAMPLED_PAIRS = 6,
    SAMPLED_COMBINATIONS = 2,
    HIGHEST_SCORE = 100000000, // a tenth of where a score stops
};

static const char ARENA[] = "goal = none\n"
                            "weapons = ricochet\n"
                            "[map]\n"
                            "################\n"
                            "#..............#\n"
                            "#..............#\n"
                            "#......P.......#\n"
                            "#..............#\n"
                            "#..........#...#\n"
                            "#..........#...#\n"
                            "#..............#\n"
                            "################\n"
                            "[objects]\n"
                            "pit x=1 y=7 w=2 h=1\n"
                            "bumper x=13.5 y=2\n"
                            "barrel x=4.5 y=1.5\n"
                            "crate x=9.5 y=1.5\n"
                            "turret x=1.5 y=1.5\n"
                            "hive x=13.5 y=6.5\n"
                            "bomb x=3.5 y=5.5\n"
                            "bouncer x=5.5 y=6.5\n"
                            "splitter x=9.5 y=6.5\n"
                            "riveter x=7.5 y=7\n"
                            "chaser x=3.5 y=3.5 wave=west count=8 together\n"
                            "chaser x=11 y=3 wave=east count=6 together plating=6\n"
                            "[triggers]\n"
                            "on start: spawn west, spawn east\n"
                            "on time 2: spawn west\n";

typedef struct {
    Defs *defs;
    Level *level;
    int runs, faults, slam_kills, longest_chain; // of effects
} Soak;

static Soak soak_open(void) {
    Diagnostics diagnostics = {0};
    Soak soak = {.defs = shipped_defs_load()};
    ck_assert_ptr_nonnull(soak.defs);
    soak.level = level_parse("arena.lvl", ARENA, strlen(ARENA), soak.defs, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(soak.level);
    diagnostics_free(&diagnostics);
    return soak;
}

static void soak_close(Soak *soak, const char *what) {
    ck_assert_int_eq(soak->faults, 0);
    ck_assert_int_gt(soak->slam_kills, 3 * soak->runs); // or most effects would never have run
    if (soak_minutes() > 0)
        printf("%s: %d runs, %d slam kills, at most %d effects since the player last acted\n", what,
               soak->runs, soak->slam_kills, soak->longest_chain);
    level_free(soak->level);
    defs_free(soak->defs);
}

// It flies at the nearest enemy with every button, which costs far less than the bot.
static Command charge(const World *world) {
    const Vec2 ship = world->players[0].body.shape.center;
    Vec2 way = {1024, 0};
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const Vec2 offset = vec2_sub(enemy->body.shape.center, ship);
        if (enemy_is_present(enemy) && enemy->body.shoved == 0 &&
            vec2_length_squared(offset) < vec2_length_squared(way))
            way = offset;
    }
    const int tick = world->progress.tick + (int)(world->setup.seed % 150);
    return command_make(vec2_normalize(way), angle_of(way),
                        BUTTON_FIRE | (tick % 30 < 20 ? BUTTON_DASH : 0) |
                            (tick % 75 == 74 ? BUTTON_PULSE : 0));
}

static void describe(const Loadout *loadout, Text *text) {
    text_add(text, loadout->ship);
    for (int i = 0; i < min_int(loadout->upgrade_count, MAX_NEEDS); i++)
        text_format(text, " %s", loadout->upgrades[i].name);
}

// Returns the most effects that ran without the player acting.
static int play(Soak *soak, const Loadout *loadout, int players) {
    Setup setup = {.seed = soak_seed() + (uint64_t)soak->runs++,
                   .difficulty = DIFFICULTY_NORMAL,
                   .player_count = players,
                   .invulnerable = true};
    for (int i = 0; i < players; i++) {
        setup.loadouts[i] = *loadout;
        setup.loadouts[i].hp = soak->runs % 2 ? 2 : 0; // some effects ask for a low hull
    }
    Text where = {0}, fault = {0};
    describe(loadout, &where);
    watch_for_hang();
    World *world = world_create(soak->level, &setup);
    BodyWatch bodies = body_watch_create(world);
    // A new wall sets enemies aside, and a hook can throw one and stop it within a tick. The body
    // watch would take either for a jump.
    const Trick trick = ship_def(world, 0)->trick;
    const bool displaces = trick == TRICK_WALL || trick == TRICK_HOOK;
    int chain = 0;
    for (int tick = 1; tick <= FIGHT_TICKS + REST_TICKS; tick++) {
        const Command command = tick <= FIGHT_TICKS ? charge(world) : (Command){0};
        world_step(world, (Command[MAX_PLAYERS]){command, command, command, command});
        if ((!displaces && !body_watch_check(&bodies, world, &fault)) ||
            !rule_watch_check(world, &fault)) {
            fprintf(stderr, "%s: %s\n", where.data, fault.data);
            soak->faults++;
            break;
        }
        ck_assert_msg(world->player_bullets.count < world->player_bullets.capacity,
                      "%s: the list of bullets is full", where.data);
        if (tick % WATCH_TICKS == 0)
            watch_world(world, where.data);
        chain = max_int(chain, world->players[0].chain);
    }
    ck_assert_msg(world->progress.score < HIGHEST_SCORE, "%s: %d points", where.data,
                  world->progress.score);
    soak->slam_kills += world->progress.slams;
    soak->longest_chain = max_int(soak->longest_chain, chain);
    body_watch_free(&bodies);
    world_free(world);
    text_free(&where);
    text_free(&fault);
    return chain;
}

// The tricks with which it is another upgrade than on the tug, as bits.
static unsigned tricks_of(const UpgradeDef *def) {
    unsigned tricks = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (def->changes[stat].type != CHANGE_NONE)
            tricks |= 1u << stat_trick(stat);
    for (int i = 0; i < def->effects.count; i++)
        tricks |= 1u << CUE_TRAITS[def->effects.items[i].cue].trick;
    return def->tags & TAG_BIT(TAG_DASH) ? ~0u : tricks & ~(1u << TRICK_DASH);
}

// With each ship whose trick matters to one of them, or else with the next ship in turn. None of
// them may need the limit that cuts a chain of effects short.
static void play_together(Soak *soak, const int *upgrades, int count) {
    const Defs *defs = soak->defs;
    Loadout loadout = {0};
    unsigned tricks = 0;
    for (int i = 0; i < count; i++) {
        const UpgradeDef *def = &defs->upgrades[upgrades[i]];
        loadout_add(&loadout, def->name, clamp_int(def->stacks, 1, MOST_STACKS));
        tricks |= tricks_of(def);
    }
    const int in_turn = soak->runs % defs->ship_count;
    for (int ship = 0; ship < defs->ship_count; ship++) {
        if (tricks ? !(tricks & (1u << defs->ships[ship].trick)) : ship != in_turn)
            continue;
        string_set(loadout.ship, sizeof loadout.ship, defs->ships[ship].name);
        ck_assert_msg(play(soak, &loadout, 1) < MAX_CHAIN, "%s and %s feed each other",
                      loadout.upgrades[0].name, loadout.upgrades[1].name);
    }
}

static bool is_pair(const Defs *defs, const int pair[2]) {
    return pair[0] < pair[1] && !defs->upgrades[pair[0]].rule && !defs->upgrades[pair[1]].rule;
}

TEST(no_pair_of_upgrades_runs_away) {
    Soak soak = soak_open();
    const int count = soak.defs->upgrade_count;
    Rng rng = rng_seeded(soak_seed());
    for (int i = 0, played = 0; soak_minutes() > 0 ? i < count * count : played < SAMPLED_PAIRS;
         i++) {
        const int index = soak_minutes() > 0 ? i : rng_int(&rng, 0, count * count - 1);
        const int pair[2] = {index / count, index % count};
        if (is_pair(soak.defs, pair)) {
            play_together(&soak, pair, 2);
            played++;
        }
    }
    soak_close(&soak, "Pairs");
}

TEST(no_combination_runs_away) {
    Soak soak = soak_open();
    const int count = soak.defs->combination_count;
    Rng rng = rng_seeded(soak_seed());
    const int first = rng_int(&rng, 0, count - 1);
    for (int i = 0; i < (soak_minutes() > 0 ? count : SAMPLED_COMBINATIONS); i++) {
        const CombinationDef *def = &soak.defs->combinations[(first + i) % count];
        play_together(&soak, def->needs, def->need_count);
    }
    soak_close(&soak, "Combinations");
}

TEST(every_upgrade_and_rule_at_once_stays_within_the_limits) {
    Soak soak = soak_open();
    const Defs *defs = soak.defs;
    for (int i = 0; i < (soak_minutes() > 0 ? 2 * defs->ship_count : 1); i++) {
        const bool with_rules = i >= defs->ship_count;
        Loadout loadout = {0};
        string_set(loadout.ship, sizeof loadout.ship, defs->ships[i % defs->ship_count].name);
        for (int kind = 0; kind < defs->upgrade_count; kind++)
            loadout_add(&loadout, defs->upgrades[kind].name,
                        defs->upgrades[kind].rule ? with_rules : defs->upgrades[kind].stacks);
        play(&soak, &loadout, with_rules ? MAX_PLAYERS : 1);
    }
    soak_close(&soak, "Everything");
}
