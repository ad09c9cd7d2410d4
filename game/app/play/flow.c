#include "app/play/flow.h"

#include "app/play/briefing.h"
#include "app/play/debriefing.h"
#include "app/play/dialogue.h"
#include "app/play/level_end.h"
#include "app/play/level_start.h"
#include "app/play/pause.h"
#include "app/play/questions.h"
#include "app/play/race.h"
#include "app/screen_stack.h"

void play_show_results(App *app, Play *play) {
    play_finish_level(app, play);
    const bool tells = play->result.progress.outcome == OUTCOME_WON && !play->told_after;
    play->told_after |= tells;
    if (!tells || !dialogue_open(app, play, DIALOGUE_AFTER))
        questions_show_result(app, play);
    if (tells)
        debriefing_open_own(app, play);
}

// Returns whether it opened the debriefing.
static bool debrief(App *app, Play *play) {
    if (!play->has_result || play->result.progress.outcome != OUTCOME_WON || play->debriefed ||
        story_debriefing(app, play)[0] == '\0')
        return false;
    play->debriefed = true;
    debriefing_open(app, play);
    return true;
}

static void continue_run(App *app, Play *play) {
    if (debrief(app, play))
        return;
    if (run_leads_on(play->run, &play->stage))
        run_lead_on(play->run, &play->stage);
    if (questions_ask(app, play))
        return;
    Diagnostics diagnostics = {0};
    if (run_is_over(play->run)) {
        questions_show_end(app, play);
    } else if (play_load_stage(app, play, &diagnostics)) {
        play_begin_level(app, play);
    } else {
        app_pop(app);
    }
    app_report(app, &diagnostics);
}

// A new run with the last one's difficulty, terms and ships.
static RunState run_again(const App *app, const RunState *last) {
    RunState state = play_new_run(app, last->mode);
    state.difficulty = last->difficulty;
    state.descent.terms = last->descent.terms;
    for (int player = 0; player < last->player_count; player++)
        string_set(state.loadouts[player].ship, NAME_SIZE, last->loadouts[player].ship);
    return state;
}

static void retry(App *app, Play *play) {
    play_finish_level(app, play);
    if (play->run && play_mode(play)->one_life) {
        play->run->state = run_again(app, &play->before);
        race_restart(play);
        play->skip_briefing = true;
        continue_run(app, play);
        return;
    }
    if (play->run)
        play_undo_level_result(play);
    play_begin_at_start(app, play);
}

static void give_up(App *app, Play *play) {
    play_finish_level(app, play);
    if (play->run && play_mode(play)->has_route && run_is_over(play->run))
        questions_show_result(app, play);
    else
        app_pop(app);
}

static void refit(App *app, Play *play) {
    play->before = play->after_win = play->run->state;
    play_begin_at_start(app, play);
    briefing_open(app, play);
}

// The editor lists the file's errors itself. Any that remain show again when it closes.
static void edit(App *app, Play *play) {
    play->in_editor = app->routes.open_editor(app, play->stage.path);
    if (play->in_editor && app->live.level_problem.length > 0) {
        text_clear(&app->live.level_problem);
        app->live.level_changed = true;
    }
}

void play_start(App *app, Play *play) {
    play_begin_level(app, play);
    if (play->run && run_question(play->run) != QUESTION_NONE) { // it was suspended there
        app_pop_to(app, &play->screen);
        questions_ask(app, play);
    }
}

void play_perform(App *app, Play *play, PlayAction action) {
    if (action == PLAY_PAUSE)
        pause_open(app, play);
    else if (action == PLAY_RETRY)
        retry(app, play);
    else if (action == PLAY_RESULTS)
        questions_show_result(app, play);
    else if (action == PLAY_NEXT)
        continue_run(app, play);
    else if (action == PLAY_REFIT)
        refit(app, play);
    else if (action == PLAY_LEAVE)
        app_pop(app);
    else if (action == PLAY_GIVE_UP)
        give_up(app, play);
    else if (action == PLAY_EDIT)
        edit(app, play);
}
