#include "bot/bot_game.h"

#include "base/os/file.h"
#include "bot/report/stop.h"
#include "sim/query.h"
#include "support/test.h"

static const Defs *shared_defs;

// Reading them takes longer than most games do, so it is done once, before the tests fork.
__attribute__((constructor)) static void load_shared_defs(void) {
    Diagnostics diagnostics = {0};
    shared_defs = defs_load("assets/defs", &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
}

Setup bot_game_setup(uint64_t seed, int players) {
    return (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .player_count = players};
}

BotGame bot_game_from_text(const char *text, Skill skill, Setup setup) {
    Diagnostics diagnostics = {0};
    BotGame game = {.defs = shared_defs};
    if (game.defs)
        game.level = level_parse("test.lvl", text, strlen(text), game.defs, &diagnostics);
    if (!game.level)
        diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    ck_assert_ptr_nonnull(game.level);
    game.world = world_create(game.level, &setup);
    game.team = bot_team_create(game.world, skill);
    return game;
}

BotGame bot_game_from_file(const char *path, Skill skill, Setup setup) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert_msg(file_read(path, LEVEL_MAX_BYTES, &text, &diagnostics), "cannot read %s", path);
    const BotGame game = bot_game_from_text(text_string(&text), skill, setup);
    text_free(&text);
    return game;
}

void bot_game_free(BotGame *game) {
    bot_team_free(&game->team);
    world_free(game->world);
    level_free(game->level);
}

void bot_game_play(BotGame *game, int ticks) {
    World *world = game->world;
    for (; ticks > 0 && world->progress.outcome == OUTCOME_UNFINISHED; ticks--) {
        Command commands[MAX_PLAYERS] = {0};
        bot_team_think(&game->team, world, commands);
        world_step(world, commands);
        for (int player = 0; player < game->team.count; player++)
            game->buttons |= commands[player].buttons;
        for (int i = 0; i < world->events.count; i++)
            game->events[world->events.items[i].type]++;
    }
}

Progress bot_game_result(const char *text, Skill skill, int ticks) {
    BotGame game = bot_game_from_text(text, skill, bot_game_setup(1, 1));
    bot_game_play(&game, ticks);
    const Progress progress = game.world->progress;
    bot_game_free(&game);
    return progress;
}

void assert_all_skills_win(const char *text, int ticks) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Progress result = bot_game_result(text, skill, ticks);
        ck_assert_msg(result.outcome == OUTCOME_WON, "%s: %s in\n%s", SKILL_NAMES[skill],
                      OUTCOME_NAMES[result.outcome], text);
        ck_assert_msg(skill != SKILL_EXPERT || result.damage_taken == 0, "hurt in\n%s", text);
    }
}

Progress bot_game_win(const char *text, int players, int ticks) {
    BotGame game = bot_game_from_text(text, SKILL_EXPERT, bot_game_setup(1, players));
    bot_game_play(&game, ticks);
    const Progress progress = game.world->progress;
    ck_assert_msg(progress.outcome == OUTCOME_WON, "%s, in\n%s",
                  bot_explain(game.world, NULL).sentence, text);
    bot_game_free(&game);
    return progress;
}
