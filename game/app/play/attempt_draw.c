#include "app/play/attempt_draw.h"

#include "app/widgets/labels.h"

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
    ControlLabels labels = {
        label_control(app, device, CONTROL_MOVE_UP), label_control(app, device, CONTROL_AIM_UP),
        label_control(app, device, CONTROL_FIRE),    label_control(app, device, CONTROL_DASH),
        label_control(app, device, CONTROL_PULSE),   label_control(app, device, CONTROL_SWAP)};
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
    const bool mouse_aims = !attempt->by_bot && input->pointer_aims && mouse_player >= 0;
    const Settings *settings = &app->profile->settings;
    const World *world = session_world(attempt->session);
    const AttemptRace *race = &attempt->race;
    const bool undecided = world->progress.outcome == OUTCOME_UNFINISHED;
    const bool has_rival = undecided && race->is_on;
    const bool has_best = undecided && !race->is_on && attempt->best.samples.count > 0;
    const int lead = has_best ? ghost_lead(&attempt->flown, &attempt->best) : race->lead;
    // In a crew it could be taken for another player, unlike a rival, which has a name.
    const bool shows_best = has_best && settings->show_ghost && world->setup.player_count == 1;
    const Ghost *ghost = has_rival ? race->ghost : shows_best ? &attempt->best : NULL;
    const Label retry = label_control(app, input_player_device(input, 0), CONTROL_RETRY);
    const bool is_challenge = world->level->challenge.metric != METRIC_NONE;
    const HudInfo hud = {labels.move.text,
                         labels.aim.text,
                         labels.fire.text,
                         labels.dash.text,
                         labels.pulse.text,
                         labels.swap.text,
                         .retry = is_challenge ? retry.text : NULL,
                         .crosshair = view.crosshair && mouse_aims,
                         .crosshair_pixel = input->pointer,
                         .crosshair_player = mouse_player,
                         .note = view.note,
                         .explored = attempt_explored(attempt),
                         .purse = view.purse,
                         .campaign = &app->data.pack->campaign,
                         .rival = has_rival ? race->ghost : NULL,
                         .pace = has_rival ? race->pace.text : NULL,
                         .lead = has_rival || (has_best && settings->show_pace) ? &lead : NULL};
    const Frame frame = scene_draw(app->scene, world,
                                   (SceneView){.between_ticks = attempt_between_ticks(attempt),
                                               .hud = view.hud ? &hud : NULL,
                                               .inspector = view.hud ? attempt->inspector : NULL,
                                               .ghost = ghost});
    attempt->lens = frame.lens;
    if (view.hud)
        inspector_draw_panels(
            attempt->inspector, &frame,
            (InspectorView){.has_pointer = input->pointer_aims,
                            .pointer = input->pointer,
                            .tick_ms = (float)session_step_seconds(attempt->session) * 1000,
                            .frame_ms = (float)app->seconds * 1000,
                            .rewind_ticks = session_rewind_available(attempt->session)});
}
