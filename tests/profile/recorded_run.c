#include "profile/recorded_run.h"

#include "modes/autoplay.h"
#include "support/test.h"

enum { NOON = 1934884800, SCRAP_IN_HAND = 200 };

static LevelSources sources_of(const RecordedRun *game) {
    const bool has_route = game->run && mode_def(game->run->state.mode)->has_route;
    return (LevelSources){has_route ? "levels" : game->folder.text, game->pack, NULL, game->defs};
}

static void create_run(RecordedRun *game, const RunState *state) {
    Diagnostics diagnostics = {0};
    const char *levels = mode_def(state->mode)->has_route ? "levels" : game->folder.text;
    game->run =
        run_create(state, &(LevelSources){levels, game->pack, NULL, game->defs}, &diagnostics);
    ck_assert_ptr_nonnull(game->run);
    diagnostics_free(&diagnostics);
}

RecordedRun recorded_start(const RunState *state) {
    Diagnostics diagnostics = {0};
    RecordedRun game = {.folder = test_folder_make()};
    test_folder_write(&game.folder, "campaign/1-a.lvl",
                      "title = A\n[map]\nP..X\n[objects]\nscrap x=2.5 y=0.5\n");
    test_folder_write(&game.folder, "campaign/2-b.lvl", "title = B\n[map]\nP...X\n");
    test_folder_write(&game.folder, "campaign/3-c.lvl", "title = C\n[map]\nP.X\n");
    game.defs = defs_load("assets/defs", &diagnostics);
    game.pack = pack_open_shipped("assets", game.folder.text, &diagnostics);
    game.profile = profile_open(game.folder.text);
    create_run(&game, state);
    diagnostics_free(&diagnostics);
    return game;
}

void recorded_end(RecordedRun *game) {
    run_free(game->run);
    profile_close(game->profile);
    pack_close(game->pack);
    defs_free(game->defs);
    test_folder_remove(&game->folder);
}

void recorded_restart(RecordedRun *game) {
    const RunState *state = &game->run->state;
    profile_close(game->profile);
    game->profile = profile_open(game->folder.text);
    const RunState *saved = save_run(&game->profile->save, state->mode, state->difficulty);
    ck_assert_ptr_nonnull(saved);
    run_free(game->run);
    create_run(game, saved);
}

static void play(RecordedRun *game, int ticks, Outcome decided) {
    Diagnostics diagnostics = {0};
    RunStage stage;
    ck_assert(run_load_stage(game->run, &stage, &diagnostics));
    profile_begin_level(game->profile, game->run);
    Setup setup = run_setup(game->run);
    setup.invulnerable = game->invulnerable;
    World *world = world_create(stage.level, &setup);
    if (decided != OUTCOME_UNFINISHED) {
        world->progress.outcome = decided;
        world->progress.tick = world->progress.end_tick = TICKS_PER_SECOND;
        world->progress.score = 100;
        world->progress.scrap = SCRAP_IN_HAND;
        game->run->state.unranked = true;
    }
    Recorder *recorder = recorder_create(world, &stage.text, &game->defs->source);
    const Command commands[MAX_PLAYERS] = {{.move_x = 127}, {.move_x = 127}};
    for (int i = 0; i < ticks && world->progress.outcome == OUTCOME_UNFINISHED; i++) {
        world_step(world, commands);
        recorder_add(recorder, world, commands);
    }
    profile_finish_level(game->profile, game->run, &stage, world, recorder, NOON);
    recorder_free(recorder);
    world_free(world);
    stage_free(&stage);
    diagnostics_free(&diagnostics);
}

void recorded_fly(RecordedRun *game, int ticks) {
    play(game, ticks, OUTCOME_UNFINISHED);
}

void recorded_decide(RecordedRun *game, Outcome outcome) {
    play(game, 0, outcome);
}

void recorded_choose(RecordedRun *game) {
    ck_assert(run_choose(game->run, autoplay_choice(game->run)));
    profile_keep_run(game->profile, game->run);
}

void recorded_choose_all(RecordedRun *game) {
    while (run_question(game->run) != QUESTION_NONE)
        recorded_choose(game);
}

RunReplay *recorded_load(const RecordedRun *game, const char *name) {
    Diagnostics diagnostics = {0};
    char *path = path_join(game->profile->replay_folder, name);
    RunReplay *replay = run_replay_load(path, &diagnostics);
    ck_assert_msg(replay && replay->is_run, "%s holds no run", name);
    free(path);
    return replay;
}

Verdict recorded_verify(const RecordedRun *game, const RunReplay *replay) {
    Diagnostics diagnostics = {0};
    Text file = {0};
    run_replay_write(replay, &file);
    RunReplay *read = run_replay_parse("a.replay", file.data, file.length, &diagnostics);
    ck_assert_ptr_nonnull(read);
    const LevelSources sources = sources_of(game);
    Verdict verdict = {.report = run_verify(read, &sources, "a.replay", &diagnostics)};
    if (diagnostics.errors > 0)
        string_set(verdict.error, sizeof verdict.error, diagnostics.list.items[0].message);
    ck_assert(verdict.report.verified == (diagnostics.errors == 0));
    run_replay_free(read);
    text_free(&file);
    diagnostics_free(&diagnostics);
    return verdict;
}
