#include "session/session.h"

#include "support/folder.h"
#include "support/test.h"

static const char ARENA[] = "goal = none\n[map]\n"
                            "################\n"
                            "#.............c#\n"
                            "#..............#\n"
                            "#.P............#\n"
                            "#.............c#\n"
                            "################\n";
static const char CORRIDOR[] = "[map]\n######\n#P.X.#\n######\n";

typedef struct {
    Text level_text;
    Defs *defs;
    Level *level;
    Setup setup;
} SessionFixture;

static SessionFixture fixture_open(const char *level, int players) {
    Diagnostics diagnostics = {0};
    SessionFixture fixture = {.setup = {.seed = 3, .player_count = players}};
    text_add(&fixture.level_text, level);
    fixture.defs = defs_load("assets/defs", &diagnostics);
    fixture.level = level_parse("test.lvl", level, strlen(level), fixture.defs, &diagnostics);
    ck_assert_ptr_nonnull(fixture.level);
    diagnostics_free(&diagnostics);
    return fixture;
}

static void fixture_close(SessionFixture *fixture) {
    level_free(fixture->level);
    defs_free(fixture->defs);
    text_free(&fixture->level_text);
}

static World *new_world(const SessionFixture *fixture) {
    return world_create(fixture->level, &fixture->setup);
}

static Session *start(const SessionFixture *fixture, SessionOptions options) {
    return session_create(new_world(fixture), &options);
}

static void run_ticks(Session *session, int count) {
    for (int i = 0; i < count; i++)
        ck_assert(session_tick(session));
}

static Hash state_hash(const Session *session) {
    return world_hash(session_world(session));
}

static Command fly(float x, float y) {
    return command_make(vec2(x, y), 0, BUTTON_FIRE);
}

TEST(a_persons_command_repeats_until_it_is_replaced) {
    SessionFixture fixture = fixture_open(ARENA, 1);
    Session *session = start(&fixture, (SessionOptions){0});
    World *expected = new_world(&fixture);
    session_submit(session, 0, fly(1, 0));
    run_ticks(session, 10);
    session_submit(session, 0, fly(0, -1));
    run_ticks(session, 5);
    for (int tick = 0; tick < 15; tick++)
        world_step(expected, (Command[MAX_PLAYERS]){tick < 10 ? fly(1, 0) : fly(0, -1)});
    ck_assert_uint_eq(state_hash(session), world_hash(expected));
    ck_assert_ptr_null(session_recorder(session));
    ck_assert_int_eq(session_rewind(session, 5), 0);
    world_free(expected);
    session_free(session);
    fixture_close(&fixture);
}

TEST(a_tick_gives_its_own_events_with_their_tick) {
    SessionFixture fixture = fixture_open(ARENA, 1);
    Session *session = start(&fixture, (SessionOptions){0});
    const World *world = session_world(session);
    int shots = 0;
    session_submit(session, 0, fly(0, 0));
    while (session_tick_until(session, 30))
        for (int i = 0; i < world->events.count; i++) {
            ck_assert_int_eq(world->events.items[i].tick, world->progress.tick);
            shots += world->events.items[i].type == EVENT_FIRE;
        }
    ck_assert_int_eq(world->progress.tick, 30);
    ck_assert_int_gt(shots, 1);
    session_free(session);
    fixture_close(&fixture);
}

TEST(a_person_a_bot_and_a_script_share_a_session) {
    SessionFixture fixture = fixture_open(ARENA, 3);
    const Script script = {(ScriptStep[]){{60, fly(0, 1)}}, .count = 1};
    Session *session = start(&fixture, (SessionOptions){{SEAT_PERSON, SEAT_BOT, SEAT_SCRIPT},
                                                        .skill = SKILL_NOVICE,
                                                        .script = &script});
    World *expected = new_world(&fixture);
    BotTeam bots = bot_team_create(expected, SKILL_NOVICE);
    for (int seat = 0; seat < 3; seat++)
        session_submit(session, seat, fly(1, 0)); // only the person's seat takes it
    while (session_tick(session))
        world_step(expected,
                   (Command[MAX_PLAYERS]){fly(1, 0), bot_think(bots.bots[1], expected), fly(0, 1)});
    ck_assert_int_eq(expected->progress.tick, 60);
    ck_assert_uint_eq(state_hash(session), world_hash(expected));
    bot_team_free(&bots);
    world_free(expected);
    session_free(session);
    fixture_close(&fixture);
}

TEST(tick_until_stops_at_the_outcome_and_the_world_can_be_taken_back) {
    SessionFixture fixture = fixture_open(CORRIDOR, 1);
    Session *session = start(&fixture, session_bot_options(SKILL_EXPERT));
    while (session_tick_until(session, 600)) {
    }
    World *world = session_release_world(session);
    ck_assert_int_eq(world->progress.outcome, OUTCOME_WON);
    ck_assert_int_eq(world->progress.tick, world->progress.end_tick);
    world_free(world);
    fixture_close(&fixture);
}

TEST(a_rewound_script_plays_again_to_the_same_end) {
    SessionFixture fixture = fixture_open(ARENA, 1);
    const Script script = {(ScriptStep[]){{20, fly(1, 0)}, {1, fly(0, 1)}, {19, fly(0, -1)}},
                           .count = 3};
    Session *session =
        start(&fixture, (SessionOptions){{SEAT_SCRIPT}, .script = &script, .rewindable = true});
    run_ticks(session, 40);
    const Hash end = state_hash(session);
    ck_assert(!session_tick(session));
    ck_assert_int_eq(session_rewind(session, 25), 25);
    ck_assert_int_eq(session_rewind_available(session), 15);
    run_ticks(session, 25);
    ck_assert(!session_tick(session));
    ck_assert_uint_eq(state_hash(session), end);
    session_free(session);
    fixture_close(&fixture);
}

TEST(a_rewound_bot_forgets_what_it_saw) {
    SessionFixture fixture = fixture_open(ARENA, 1);
    SessionOptions options = session_bot_options(SKILL_NOVICE);
    options.rewindable = true;
    Session *session = start(&fixture, options);
    run_ticks(session, 90);
    const Hash first = state_hash(session);
    ck_assert_int_eq(session_rewind(session, 1000), 90);
    run_ticks(session, 90);
    ck_assert_uint_eq(state_hash(session), first);
    session_free(session);
    fixture_close(&fixture);
}

TEST(a_recording_with_a_rewind_in_it_replays_and_seeks) {
    SessionFixture fixture = fixture_open(ARENA, 1);
    Session *live = start(&fixture, (SessionOptions){.level_text = &fixture.level_text,
                                                     .defs_text = &fixture.defs->source,
                                                     .rewindable = true});
    session_submit(live, 0, fly(1, 0));
    run_ticks(live, 50);
    session_rewind(live, 20);
    const Hash at_30 = state_hash(live);
    session_submit(live, 0, fly(0, -1));
    run_ticks(live, 10);

    const TestPath folder = test_folder_make(), path = test_folder_path(&folder, "a.replay");
    Diagnostics diagnostics = {0};
    ck_assert(recorder_save(session_recorder(live), NULL, path.text, &diagnostics));
    Session *replay =
        session_open_replay(replay_load(path.text, &diagnostics), path.text, &diagnostics);
    run_ticks(replay, 40);
    ck_assert(!session_tick(replay));
    ck_assert_uint_eq(state_hash(replay), state_hash(live));
    ck_assert_int_eq(session_playback(replay)->first_difference, NO_TICK);
    ck_assert(!session_seek(replay, 30, 20));
    ck_assert(session_seek(replay, 30, 20));
    ck_assert_uint_eq(state_hash(replay), at_30);

    test_folder_remove(&folder);
    ck_assert_ptr_null(
        session_open_replay(replay_load(path.text, &diagnostics), path.text, &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 1);
    diagnostics_free(&diagnostics);
    session_free(replay);
    session_free(live);
    fixture_close(&fixture);
}

static double count_seconds(void) {
    static int calls;
    return calls++;
}

TEST(the_step_is_timed_by_the_callers_clock) {
    SessionFixture fixture = fixture_open(CORRIDOR, 1);
    Session *session = start(&fixture, (SessionOptions){.clock = count_seconds});
    run_ticks(session, 3);
    ck_assert_double_eq(session_step_seconds(session), 1);
    session_free(session);
    fixture_close(&fixture);
}
