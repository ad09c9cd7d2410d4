#include "app/play/attempt.h"

#include "app/play/controls.h"
#include "app/play/feedback.h"
#include "view/slow_motion.h"

// How long the world keeps running after its outcome.
enum { TICKS_AFTER_WIN = 80, TICKS_AFTER_LOSS = 45 };

static void explore(Attempt *attempt, App *app) {
    const World *world = session_world(attempt->session);
    if (attempt->explores)
        explored_follow(&attempt->explored, world,
                        secrecy_cache_get(&app->map_secrets, world->level, world));
}

void attempt_begin(Attempt *attempt, App *app, World *world, const Text *level_text,
                   const Text *defs_text) {
    attempt_end(attempt);
    SessionOptions options =
        attempt->by_bot ? session_bot_options(SKILL_EXPERT) : (SessionOptions){0};
    options.level_text = level_text;
    options.defs_text = defs_text;
    options.rewindable = true;
    options.clock = app_clock;
    attempt->session = session_create(world, &options);
    for (int i = 0; i < world->setup.player_count; i++)
        attempt->aims[i] = world->players[i].aim;
    ghost_follow(&attempt->flown, world);
    explore(attempt, app);
    inspector_new_run(attempt->inspector);
    scene_reset(app->scene, world);
    input_drop_presses(&app->input);
}

void attempt_end(Attempt *attempt) {
    if (attempt->flight && attempt->session)
        flight_end(attempt->flight, session_world(attempt->session));
    session_free(attempt->session);
    clip_free(attempt->last_seconds);
    ghost_free(&attempt->flown);
    ghost_free(&attempt->best);
    explored_free(&attempt->explored);
    *attempt = (Attempt){.inspector = attempt->inspector,
                         .by_bot = attempt->by_bot,
                         .flight = attempt->flight,
                         .logbook = attempt->logbook,
                         .explores = attempt->explores};
}

bool attempt_is_over(const Attempt *attempt) {
    const Progress *progress = &session_world(attempt->session)->progress;
    const int after = progress->outcome == OUTCOME_WON ? TICKS_AFTER_WIN : TICKS_AFTER_LOSS;
    return progress->outcome != OUTCOME_UNFINISHED && progress->tick >= progress->end_tick + after;
}

bool attempt_is_frozen(const Attempt *attempt) {
    return inspector_speed(attempt->inspector) == 0 || attempt_is_over(attempt);
}

float attempt_between_ticks(const Attempt *attempt) {
    return attempt_is_frozen(attempt) ? 1 : pacing_between_ticks(&attempt->pacing);
}

// Shows the last tick's events to the player.
static void present_tick(Attempt *attempt, App *app) {
    const World *world = session_world(attempt->session);
    inspector_tick(attempt->inspector, world);
    explore(attempt, app);
    attempt->pacing.hit_stop = scene_tick(app->scene, world);
    feedback_play_sounds(app, world, attempt->lens);
    if (!attempt->by_bot)
        feedback_rumble(app, world);
}

static void run_tick(Attempt *attempt, App *app) {
    if (!attempt->by_bot)
        controls_submit(app, attempt->session, attempt->lens, attempt->aims);
    session_tick(attempt->session);
    ghost_follow(&attempt->flown, session_world(attempt->session));
    if (attempt->flight)
        flight_follow(attempt->flight, session_world(attempt->session));
    if (attempt->logbook)
        logbook_tick(attempt->logbook, session_world(attempt->session));
    present_tick(attempt, app);
}

void attempt_apply_time_controls(Attempt *attempt, App *app) {
    const int steps = inspector_take_steps(attempt->inspector);
    for (int i = 0; i < steps && !attempt_is_over(attempt); i++)
        run_tick(attempt, app);
    if (steps < 0 && session_rewind(attempt->session, -steps) > 0) {
        scene_reset(app->scene, session_world(attempt->session));
        ghost_follow(&attempt->flown, session_world(attempt->session));
        inspector_reset(attempt->inspector);
    }
}

void attempt_advance(Attempt *attempt, App *app) {
    const float speed =
        app->profile->settings.game_speed * inspector_speed(attempt->inspector) *
        slow_motion_speed(session_world(attempt->session), &app->profile->settings.look);
    pacing_begin_frame(&attempt->pacing, app->seconds, speed);
    while (!attempt_is_over(attempt) && pacing_next_tick(&attempt->pacing))
        run_tick(attempt, app);
    attempt_apply_time_controls(attempt, app);
}
