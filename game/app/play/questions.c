#include "app/play/questions.h"

#include "app/play/descent/cleared.h"
#include "app/play/descent/deals_screen.h"
#include "app/play/descent/homecoming.h"
#include "app/play/descent/route_screen.h"
#include "app/play/descent/summary_screen.h"
#include "app/play/ending.h"
#include "app/play/results.h"
#include "app/play/upgrade.h"
#include "modes/descent/descent.h"

bool questions_ask(App *app, Play *play) {
    deals_leave_if_done(app, play);
    switch (run_question(play->run)) {
    case QUESTION_UPGRADE:
        upgrade_open(app, play);
        return true;
    case QUESTION_DEALS:
        deals_open(app, play);
        return true;
    case QUESTION_WAY:
        route_open(app, play);
        return true;
    case QUESTION_NONE:
        break;
    }
    return false;
}

void questions_show_result(App *app, Play *play) {
    if (!play_mode(play)->has_route)
        results_open(app, play);
    else if (play->result.progress.outcome == OUTCOME_WON)
        cleared_open(app, play);
    else
        summary_open(app, play);
}

void questions_show_end(App *app, Play *play) {
    if (!play_mode(play)->has_route) {
        ending_open(app, play);
    } else if (descent_can_go_on(&play->run->state) && !play->debriefed) {
        play->debriefed = true;
        homecoming_open(app, play);
    } else {
        summary_open(app, play);
    }
}
