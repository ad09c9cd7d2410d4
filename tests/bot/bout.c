#include "bot/bout.h"

#include "base/os/file.h"
#include "sim/query.h"
#include "support/test.h"

Setup bout_setup(uint64_t seed, int players) {
    return (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .player_count = players};
}

Bout bout_from_text(const char *text, Skill skill, Setup setup) {
    Diagnostics diagnostics = {0};
    Bout bout = {.defs = defs_load("assets/defs", NULL, &diagnostics)};
    if (bout.defs)
        bout.level = level_parse("bout.lvl", text, strlen(text), bout.defs, &diagnostics);
    if (!bout.level)
        diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    ck_assert_ptr_nonnull(bout.level);
    bout.world = world_create(bout.level, bout.defs, &setup);
    bout.crew = bot_team_create(bout.world, skill);
    return bout;
}

Bout bout_from_file(const char *path, Skill skill, Setup setup) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert_msg(file_read(path, LEVEL_MAX_BYTES, &text, &diagnostics), "cannot read %s", path);
    const Bout bout = bout_from_text(text_string(&text), skill, setup);
    text_free(&text);
    return bout;
}

void bout_free(Bout *bout) {
    bot_team_free(&bout->crew);
    world_free(bout->world);
    level_free(bout->level);
    free(bout->defs);
}

void bout_play(Bout *bout, int ticks) {
    World *world = bout->world;
    for (; ticks > 0 && world->progress.outcome == OUTCOME_UNFINISHED; ticks--) {
        Command commands[MAX_PLAYERS] = {0};
        bot_team_think(&bout->crew, world, commands);
        world_step(world, commands);
        for (int player = 0; player < bout->crew.count; player++)
            bout->buttons |= commands[player].buttons;
        for (int i = 0; i < world->events.count; i++)
            bout->events[world->events.items[i].type]++;
    }
}

Progress bout_result(const char *text, Skill skill, int ticks) {
    Bout bout = bout_from_text(text, skill, bout_setup(1, 1));
    bout_play(&bout, ticks);
    const Progress progress = bout.world->progress;
    bout_free(&bout);
    return progress;
}

void assert_all_skills_win(const char *text, int ticks) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Progress result = bout_result(text, skill, ticks);
        ck_assert_msg(result.outcome == OUTCOME_WON, "%s: %s in\n%s", SKILL_NAMES[skill],
                      OUTCOME_NAMES[result.outcome], text);
        ck_assert_msg(skill != SKILL_EXPERT || result.damage_taken == 0, "hurt in\n%s", text);
    }
}
