#include "app/play/attempt.h"

#include "app/play/pilot.h"
#include "app/screens/parts.h"

// How long the world goes on after its outcome.
enum { TICKS_AFTER_WIN = 80, TICKS_AFTER_LOSS = 45 };

static void seat_crew(Attempt *attempt) {
    if (!attempt->by_bot)
        return;
    bot_team_free(&attempt->crew);
    attempt->crew = bot_team_create(attempt->world, SKILL_EXPERT);
}

void attempt_begin(Attempt *attempt, App *app, World *world, Recorder *recorder) {
    attempt_end(attempt);
    attempt->world = world;
    attempt->recorder = recorder;
    attempt->rewind = rewind_create();
    for (int i = 0; i < world->setup.player_count; i++)
        attempt->aims[i] = world->players[i].aim;
    seat_crew(attempt);
    inspector_new_run(attempt->inspector);
    scene_reset(app->scene, world);
    input_drop_presses(&app->input);
}

void attempt_end(Attempt *attempt) {
    if (!attempt->world)
        return;
    bot_team_free(&attempt->crew);
    rewind_free(attempt->rewind);
    recorder_free(attempt->recorder);
    world_free(attempt->world);
    *attempt = (Attempt){.inspector = attempt->inspector, .by_bot = attempt->by_bot};
}

bool attempt_is_over(const Attempt *attempt) {
    const Progress *progress = &attempt->world->progress;
    const int after = progress->outcome == OUTCOME_WON ? TICKS_AFTER_WIN : TICKS_AFTER_LOSS;
    return progress->outcome != OUTCOME_UNFINISHED && progress->tick >= progress->end_tick + after;
}

bool attempt_is_frozen(const Attempt *attempt) {
    return inspector_speed(attempt->inspector) == 0 || attempt_is_over(attempt);
}

float attempt_between_ticks(const Attempt *attempt) {
    return attempt->held || attempt_is_frozen(attempt) ? 1 : clock_between(&attempt->clock);
}

static void read_controls(Attempt *attempt, App *app, Command *commands) {
    const Settings *settings = &app->profile->settings;
    const bool drawn = attempt->lens.scale > 0;
    const PilotAids aids = {
        .pointer = drawn ? lens_from_pixel(attempt->lens, app->input.pointer) : vec2(0, 0),
        .aim_assist = settings->aim_assist,
        .auto_fire = settings->auto_fire,
    };
    for (int i = 0; i < attempt->world->setup.player_count; i++) {
        Intent intent = input_take_intent(&app->input, input_player_device(&app->input, i));
        intent.pointer_aims &= drawn;
        commands[i] = pilot_command(attempt->world, i, intent, aids, &attempt->aims[i]);
    }
}

static void sound_and_rumble(const Attempt *attempt, App *app) {
    const World *world = attempt->world;
    if (attempt->lens.scale > 0)
        sounds_play_events(app->audio, world,
                           sounds_listener(attempt->lens, canvas_pixels(app->canvas)));
    for (int i = 0; i < world->setup.player_count && !attempt->by_bot; i++) {
        const Rumble rumble = pilot_rumble(world, i);
        input_rumble(&app->input, input_player_device(&app->input, i),
                     rumble.strength * app->profile->settings.rumble, rumble.milliseconds);
    }
}

static void run_tick(Attempt *attempt, App *app) {
    World *world = attempt->world;
    Command commands[MAX_PLAYERS] = {{0}};
    if (attempt->by_bot)
        bot_team_think(&attempt->crew, world, commands);
    else
        read_controls(attempt, app, commands);
    rewind_record(attempt->rewind, world, commands);
    const Uint64 start = SDL_GetPerformanceCounter();
    world_step(world, commands);
    attempt->tick_ms =
        (float)(SDL_GetPerformanceCounter() - start) * 1000 / (float)SDL_GetPerformanceFrequency();
    if (attempt->recorder)
        recorder_add(attempt->recorder, world, commands);
    inspector_tick(attempt->inspector, world);
    attempt->hit_stop = scene_tick(app->scene, world);
    sound_and_rumble(attempt, app);
}

void attempt_obey_inspector(Attempt *attempt, App *app) {
    const int steps = inspector_take_steps(attempt->inspector);
    for (int i = 0; i < steps && !attempt_is_over(attempt); i++)
        run_tick(attempt, app);
    if (steps < 0 && rewind_back(attempt->rewind, attempt->world, -steps) > 0) {
        scene_reset(app->scene, attempt->world);
        inspector_reset(attempt->inspector);
        seat_crew(attempt);
    }
}

void attempt_advance(Attempt *attempt, App *app) {
    const float speed = app->profile->settings.game_speed * inspector_speed(attempt->inspector);
    int due = clock_advance(&attempt->clock, app->seconds, speed);
    for (; due > 0 && !attempt_is_over(attempt); due--) {
        attempt->held = attempt->hit_stop > 0;
        if (attempt->held)
            attempt->hit_stop--;
        else
            run_tick(attempt, app);
    }
    attempt_obey_inspector(attempt, app);
}

typedef struct {
    Label move, aim, fire, dash, pulse, swap;
} ControlLabels;

static Label translated(const App *app, const char *key) {
    Label label;
    string_set(label.text, sizeof label.text, app_text(app, key));
    return label;
}

static ControlLabels label_controls(const App *app) {
    const Input *input = &app->input;
    const int device = input_player_device(input, 0);
    const bool keyboard = device == DEVICE_KEYBOARD;
    ControlLabels labels = {parts_control_label(app, device, CONTROL_MOVE_UP),
                            parts_control_label(app, device, CONTROL_AIM_UP),
                            parts_control_label(app, device, CONTROL_FIRE),
                            parts_control_label(app, device, CONTROL_DASH),
                            parts_control_label(app, device, CONTROL_PULSE),
                            parts_control_label(app, device, CONTROL_SWAP)};
    if (keyboard && input->keys_aim)
        labels.fire = labels.aim;
    else if (keyboard)
        labels.aim = translated(app, "play.mouse");
    return labels;
}

void attempt_draw(Attempt *attempt, App *app, AttemptView view) {
    const Input *input = &app->input;
    const ControlLabels labels = label_controls(app);
    const int mouse_player = input_device_player(input, DEVICE_KEYBOARD);
    const bool mouse_flies = !attempt->by_bot && input->pointer_aims && mouse_player >= 0;
    const HudInfo hud = {labels.move.text,
                         labels.aim.text,
                         labels.fire.text,
                         labels.dash.text,
                         labels.pulse.text,
                         labels.swap.text,
                         .crosshair = view.crosshair && mouse_flies,
                         .crosshair_pixel = input->pointer,
                         .crosshair_player = mouse_player,
                         .note = view.note};
    const Frame frame = scene_draw(app->scene, attempt->world,
                                   (SceneView){.between_ticks = attempt_between_ticks(attempt),
                                               .hud = view.hud ? &hud : NULL,
                                               .inspector = view.hud ? attempt->inspector : NULL});
    attempt->lens = frame.lens;
    if (view.hud)
        inspector_draw_panels(attempt->inspector, &frame,
                              (InspectorView){.has_pointer = input->pointer_aims,
                                              .pointer = input->pointer,
                                              .tick_ms = attempt->tick_ms,
                                              .frame_ms = (float)app->seconds * 1000,
                                              .rewind_ticks = rewind_available(attempt->rewind)});
}
