// The bot plays run after run, and each mode gets the same share of the time.
#include "base/os/date.h"
#include "bot/bot.h"
#include "modes/autoplay.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "soak/watch.h"
#include "support/shipped_campaign.h"
#include "support/test.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    SHORT_SHARE = 15 * TICKS_PER_SECOND,
    LONGEST_LEVEL = 12 * TICKS_PER_MINUTE,
    WATCH_INTERVAL = 20,  // ticks
    HEAP_SLACK = 1 << 19, // the allocator counts its own caches as in use
};

typedef struct {
    Defs *defs;
    Rng rng;
    int share; // ticks for each mode
    int ticks[MODE_COUNT];
    int levels;
} ModeSoak;

static void assert_replay_opens(const Recorder *recorder, const char *where) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    recorder_write(recorder, NULL, &bytes);
    Replay *replay = replay_parse(where, bytes.data, bytes.length, &diagnostics);
    Playback *playback = replay ? playback_create(replay, where, &diagnostics) : NULL;
    if (!playback) {
        diagnostics_print(&diagnostics, stderr);
        ck_abort_msg("%s: its replay is refused", where);
    }
    playback_free(playback);
    replay_free(replay);
    text_free(&bytes);
    diagnostics_free(&diagnostics);
}

static void play_level(ModeSoak *soak, const Autoplay *autoplay, Skill skill) {
    const RunState *state = &autoplay->run->state;
    World *world = autoplay->world;
    Text where = {0};
    text_format(&where, "%s, %s, seed %u, %s, %d x %s", MODE_NAMES[state->mode],
                autoplay->stage.path, (unsigned)state->seed, DIFFICULTY_NAMES[state->difficulty],
                state->player_count, SKILL_NAMES[skill]);
    BotTeam crew = bot_team_create(world, skill);
    Recorder *recorder = recorder_create(world, &autoplay->stage.text, &soak->defs->source);
    int *spent = &soak->ticks[state->mode];
    for (; world->progress.outcome == OUTCOME_UNFINISHED && *spent < soak->share; ++*spent) {
        Command commands[MAX_PLAYERS] = {0};
        bot_team_think(&crew, world, commands);
        world_step(world, commands);
        recorder_add(recorder, world, commands);
        if (world->progress.tick % WATCH_INTERVAL == 0) {
            watch_for_hang();
            watch_world(world, where.data);
        }
        if (world->progress.tick == LONGEST_LEVEL) {
            if (state->mode != MODE_SURVIVAL)
                printf("Left unfinished: %s\n", where.data);
            break;
        }
    }
    assert_replay_opens(recorder, where.data);
    recorder_free(recorder);
    bot_team_free(&crew);
    text_free(&where);
    soak->levels++;
}

static void play_run(ModeSoak *soak, Mode mode) {
    Rng *rng = &soak->rng;
    const uint64_t seed = rng_next(rng);
    const Difficulty difficulty = (Difficulty)rng_int(rng, 0, DIFFICULTY_COUNT - 1);
    const int players = rng_chance(rng, 0.6f) ? 1 : rng_int(rng, 2, MAX_PLAYERS);
    const Skill skill = (Skill)rng_int(rng, 0, SKILL_COUNT - 1);
    const RunState state = run_state(mode, seed, difficulty, players, date_utc(rng_next(rng)));
    PathList campaign = shipped_campaign_paths();
    const char *path =
        mode == MODE_LEVEL ? campaign.items[rng_int(rng, 0, campaign.count - 1)] : NULL;
    Diagnostics diagnostics = {0};
    Autoplay autoplay = {.run =
                             shipped_run_create(&state, "levels", path, soak->defs, &diagnostics)};
    ck_assert_ptr_nonnull(autoplay.run);
    while (soak->ticks[mode] < soak->share && autoplay_next(&autoplay, &diagnostics)) {
        play_level(soak, &autoplay, skill);
        if (autoplay.world->progress.outcome == OUTCOME_UNFINISHED)
            break;
    }
    ck_assert_int_eq(diagnostics.errors, 0);
    autoplay_free(&autoplay);
    run_free(autoplay.run);
    path_list_free(&campaign);
    diagnostics_free(&diagnostics);
}

static Mode least_played(const ModeSoak *soak) {
    int least = 0;
    for (int mode = 1; mode < MODE_COUNT; mode++)
        if (soak->ticks[mode] < soak->ticks[least])
            least = mode;
    return (Mode)least;
}

TEST(every_mode_plays_on_with_no_hang_no_nan_and_no_growth) {
    Diagnostics diagnostics = {0};
    ModeSoak soak = {.rng = rng_seeded(soak_seed()),
                     .share = max_int(soak_minutes() * TICKS_PER_MINUTE / MODE_COUNT, SHORT_SHARE)};
    soak.defs = defs_load("assets/defs", &diagnostics);
    ck_assert_ptr_nonnull(soak.defs);
    const size_t heap_before = heap_in_use();
    int runs = 0;
    for (; soak.ticks[least_played(&soak)] < soak.share; runs++) {
        play_run(&soak, least_played(&soak));
        ck_assert_uint_le(heap_in_use(), heap_before + HEAP_SLACK);
    }
    if (soak_minutes() > 0)
        printf("Modes: %d ticks in %d runs and %d levels; the heap went from %zu to %zu kB\n",
               soak.share * MODE_COUNT, runs, soak.levels, heap_before / 1000,
               heap_in_use() / 1000);
    defs_free(soak.defs);
    diagnostics_free(&diagnostics);
}
