// Verifies the replays that it is given, and hashes what a replay leaves out: the level generator,
// the bot and the upgrades. It needs no SDL, so it can be built for other CPUs.
#include <inttypes.h>
#include <stdio.h>

#include "bot/bot.h"
#include "replay/playback.h"
#include "support/generated.h"
#include "support/shipped_defs.h"

enum { DEPTHS = 8, BOT_TICKS = 900 };

static bool verifies(const char *path) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    Playback *playback = replay ? playback_create(replay, path, &diagnostics) : NULL;
    const int difference = playback ? playback_verify(playback) : 0;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (playback && difference != NO_TICK)
        fprintf(stderr, "%s: differs from tick %d\n", path, difference);
    if (playback)
        playback_free(playback);
    if (replay)
        replay_free(replay);
    return difference == NO_TICK;
}

static Hash hash_generated_level(Hash hash, const Defs *defs, int depth) {
    Diagnostics diagnostics = {0};
    Text text = generated_text(defs, (uint64_t)depth, depth);
    Level *level = level_parse("generated.lvl", text.data, text.length, defs, &diagnostics);
    if (!level)
        abort();
    Setup setup = {.seed = (uint64_t)depth, .difficulty = DIFFICULTY_HARD, .player_count = 1};
    for (int upgrade = 0; upgrade < defs->upgrade_count; upgrade++)
        loadout_add(&setup.loadouts[0], defs->upgrades[upgrade].name, (upgrade + depth) % 3 != 0);
    World *world = world_create(level, &setup);
    BotTeam team = bot_team_create(world, depth % 2 ? SKILL_EXPERT : SKILL_NOVICE);
    bot_team_play(&team, world, BOT_TICKS);
    hash = hash_u64(hash_string(hash, text.data), world_hash(world));
    bot_team_free(&team);
    world_free(world);
    level_free(level);
    text_free(&text);
    diagnostics_free(&diagnostics);
    return hash;
}

int main(int argc, char **argv) {
    Defs *defs = shipped_defs_load();
    if (!defs)
        return EXIT_FAILURE;
    Hash hash = HASH_START;
    for (int depth = 1; depth <= DEPTHS; depth++)
        hash = hash_generated_level(hash, defs, depth);
    defs_free(defs);

    int failed = 0;
    for (int i = 1; i < argc; i++)
        failed += !verifies(argv[i]);
    printf("%d of %d replays verify, generated play %016" PRIx64 "\n", argc - 1 - failed, argc - 1,
           hash);
    return failed == 0 && argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
