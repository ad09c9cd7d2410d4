#include "app/play/play.h"

#include "app/chosen_ships.h"
#include "app/play/story.h"
#include "app/screen_stack.h"
#include "base/os/date.h"
#include "profile/career/locks.h"

RunState play_new_run(const App *app, Mode mode) {
    const time_t now = time(NULL);
    const uint64_t seed =
        hash_u64(hash_u64(HASH_START, (uint64_t)now), SDL_GetPerformanceCounter());
    RunState state = run_state(mode, seed >> 32, app->profile->settings.difficulty,
                               input_player_count(&app->input), date_utc(now));
    chosen_ships_give(app, state.loadouts);
    if (!mode_def(mode)->single_level && (app->data.pack->shipped || !mode_def(mode)->takes_pack))
        locks_withhold(app->profile, &state);
    return state;
}

Phrase play_stage_name(const App *app, const Play *play) {
    const char *stage_text = play_mode(play)->stage_text;
    if (stage_text)
        return TR_WITH(app->language, stage_text, phrase_number(play->before.stage + 1).text,
                       phrase_number(run_length(play->run)).text);
    return story_stage_name(app, story_campaign_level(app, play));
}

bool play_can_edit(const Play *play) {
    return play->run && !play->is_lesson && !play->stage.generated &&
           path_has_suffix(play->stage.path, ".lvl");
}

bool play_run_is_lost(const Play *play) {
    return play_mode(play)->one_life && play->result.progress.outcome != OUTCOME_WON;
}

const char *play_retry_label(const App *app, const Play *play) {
    return app_text(app, play_run_is_lost(play) ? play_again_key(play) : "results.retry");
}

const char *play_again_key(const Play *play) {
    return play->rival ? "race.again" : "results.again";
}

bool play_choose(App *app, Play *play, Choice choice) {
    const bool chosen = run_choose(play->run, choice);
    if (chosen)
        profile_keep_run(app->profile, play->run);
    return chosen;
}

bool play_is_other_pad(const App *app, int player, InputResult news) {
    const int own = input_player_device(&app->input, player);
    return news.device >= FIRST_PAD && news.device != own && input_is_connected(&app->input, own);
}

void play_request(App *app, Play *play, PlayAction action) {
    play->action = action;
    app_pop_to(app, &play->screen);
}

void play_inspect(App *app, Play *play) {
    if (!inspector_is_shown(play->attempt.inspector))
        inspector_toggle(play->attempt.inspector);
    play_request(app, play, PLAY_CONTINUE);
}

bool play_inspector_event(Play *play, const SDL_Event *event, InputResult news) {
    Inspector *inspector = play->attempt.inspector;
    if (news.controls & CONTROL_BIT(CONTROL_HITBOXES)) {
        inspector_toggle(inspector);
        return true;
    }
    // A key that is bound to a control is not passed to the inspector.
    return event->type == SDL_KEYDOWN && news.controls == 0 &&
           inspector_key_event(inspector, &event->key);
}
