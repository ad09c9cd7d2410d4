// Seeded random attacks: whatever loads can be run, resumed on any tick, and fits the lists.
#include "sim/arena.h"
#include "sim/state/snapshot.h"
#include "support/test_size.h"

enum { SEEDS = 40, TICKS = 420 };

#define PICK(rng, list) (list)[rng_int(rng, 0, COUNT_OF(list) - 1)]

static void add_steps(Text *text, Rng *rng, int loops) {
    static const char *const DEEDS[] = {
        "shot lead=0.4",
        "fan needle count=1 + mod(i, 4) spread=random(10, 90)",
        "ring count=4/9/14 turn=7",
        "ring orb count=8 + phase hole=2 speed=60 + 20*time",
        "beam count=2 spin=30*flip",
        "lob count=2 flight=0.4",
        "summon dummy count=2",
        "breed dummy max=3",
        "lay mine speed=200",
        "shed part=gun",
        "shot from=gun aim=outward",
        "reverse",
    };
    static const char *const WAITS[] = {"wait 0.05", "wait 0.3/0.2/0.1", "wait 0.1*phase",
                                        "wait 0"};
    static const char *const HEADS[] = {"if sees", "unless hard", "if odd(volley)", "repeat 3",
                                        "repeat 1/2/4"};
    for (int left = rng_int(rng, 1, 3); left > 0; left--) {
        const int kind = rng_int(rng, 0, loops < 2 ? 3 : 2);
        if (kind == 3) {
            text_format(text, "(%s: ", PICK(rng, HEADS));
            add_steps(text, rng, loops + 1);
            text_add(text, ")");
        } else {
            text_add(text, kind == 2 ? PICK(rng, WAITS) : PICK(rng, DEEDS));
        }
        text_add(text, left > 1 ? ", " : "");
    }
}

static void write_level(Text *text, uint64_t seed) {
    static const char *const MOVE_LINES[] = {"still",  "chase",   "swarm",
                                             "circle", "line_up", "flee"};
    static const char *const EXTRAS[] = {"", "rush = 200\non_crash = crash\n", "loops = true\n",
                                         "hides = gun\n"};
    Rng rng = rng_seeded(seed);
    text_format(
        text,
        SANDBOX
        "it x=13.5 y=5.5\n[enemy it]\nhp = 500\nspeed = 90\nrange = 150\nreload = 0.3\n"
        "windup = 0.1\npart_gun = circle 6 at 20 0\nregrows = gun\nattacks = a0, a1\nmove = %s\n",
        PICK(&rng, MOVE_LINES));
    for (int attack = 0; attack < 2; attack++) {
        text_format(text, "[attack a%d]\nlength = 0.9\n%ssteps = ", attack, PICK(&rng, EXTRAS));
        add_steps(text, &rng, 0);
        text_add(text, "\nsteps_again = every 0.25: ");
        add_steps(text, &rng, 1);
        text_add(text, "\n");
    }
}

static int live_hazards(const World *world) {
    int count = 0;
    for (int i = 0; i < world->hazards.count; i++)
        count += world->hazards.items[i].alive;
    return count;
}

TEST(a_random_attack_stays_within_its_measure_and_resumes_from_any_tick) {
    int most_bullets = 0;
    for (int seed = 0; seed < test_size(SEEDS / 2, SEEDS); seed++) {
        Text text = {0};
        write_level(&text, (uint64_t)seed);
        const Setup setup = {.seed = (uint64_t)seed,
                             .difficulty = (Difficulty)(seed % DIFFICULTY_COUNT),
                             .player_count = 1,
                             .invulnerable = true};
        Arena *arena = arena_open_with(text.data, setup);
        World *world = arena->world, *twin = world_create(world->level, &setup);
        const EnemyOutput *output = &enemy_def(world, arena_enemy(arena, "it"))->output;
        Snapshot snapshot = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            const bool compares = tick % 37 == seed % 37;
            const Command idle[MAX_PLAYERS] = {0};
            if (compares) {
                snapshot_take(&snapshot, world);
                snapshot_restore(&snapshot, twin);
                world_step(twin, idle);
            }
            world_step(world, idle);
            ck_assert_msg(!compares || world_hash(world) == world_hash(twin), "%s", text.data);
            ck_assert_msg(world->enemy_bullets.count <= output->bullets &&
                              live_hazards(world) <= output->hazards,
                          "%s", text.data);
            most_bullets = max_int(most_bullets, world->enemy_bullets.count);
        }
        snapshot_free(&snapshot);
        world_free(twin);
        text_free(&text);
    }
    ck_assert_int_gt(most_bullets, 100);
}
