#include "app/play/play.h"
#include "app/commands/headless.h"
#include "app/commands/windowed.h"
#include "app/launch.h"
#include "app/play/play_screen.h"
#include "app/screens/level_select.h"
#include "app/screens/pack_entry.h"
#include "app/screens/replay_card.h"
#include "app/ship_flag.h"
#include "modes/challenge_list.h"

static bool open_pack_menu(App *app, const Arguments *arguments) {
    if (!pack_entry_open_menu(app))
        return false;
    if (cli_has(arguments, FLAG_DIFFICULTY))
        level_select_open(app);
    return true;
}

static bool open_play(App *app, const Arguments *arguments) {
    if (cli_has(arguments, FLAG_PLAYERS))
        input_seat_players(&app->input, arguments->players);
    if (cli_has(arguments, FLAG_DIFFICULTY))
        app->profile->settings.difficulty = arguments->difficulty;
    if (!windowed_use_pack(app, arguments) ||
        !ship_flag_choose(app, arguments, arguments->operands.count > 0 ? NULL : app->data.defs))
        return false;
    if (arguments->race)
        return replay_card_race(app, arguments->race,
                                &(PlayRequest){.record = arguments->record,
                                               .hitboxes = arguments->hitboxes,
                                               .at_once = true});
    const ModeDef *mode = mode_def(arguments->mode);
    if (arguments->operands.count == 0 && mode->single_level)
        return !arguments->pack || open_pack_menu(app, arguments); // the title is open already
    app->profile->locks_lifted = true;
    PlayRequest request = {.state = play_new_run(app, arguments->mode),
                           .path = mode->single_level ? arguments->operands.items[0] : NULL,
                           .record = arguments->record,
                           .hitboxes = arguments->hitboxes,
                           .at_once = true};
    const RunState *under_way = save_run(profile_campaign_save(app->profile, app->data.pack),
                                         arguments->mode, request.state.difficulty);
    const bool resumes = under_way && (!mode->daily || under_way->date == request.state.date);
    if (resumes)
        request.state = *under_way; // starting a new run would overwrite it
    if (arguments->ship && !run_may_change_ships(&request.state))
        fputs("pushout: warning: --ship is not used, since the run under way has its own\n",
              stderr);
    if (cli_has(arguments, FLAG_SEED) && (resumes || mode->daily))
        fprintf(stderr, "pushout: warning: --seed is not used, since %s has its own\n",
                resumes ? "the run under way" : "a Daily");
    else if (cli_has(arguments, FLAG_SEED))
        request.state.seed = arguments->seed;
    request.state.known_seed |= cli_has(arguments, FLAG_SEED) && !resumes && !mode->daily;
    if (cli_has(arguments, FLAG_TERMS) && resumes)
        fputs("pushout: warning: --terms is not used, since the run under way has its own\n",
              stderr);
    else if (cli_has(arguments, FLAG_TERMS))
        request.state.descent.terms = arguments->terms;
    return play_open(app, &request);
}

static Status check_and_launch(const Arguments *arguments) {
    if (arguments->race && !windowed_replay_reads(arguments->race))
        return STATUS_FAILED;
    if (arguments->operands.count > 0 ? !windowed_level_reads(arguments)
                                      : !windowed_pack_opens(arguments))
        return STATUS_FAILED;
    return launch_run(arguments, open_play);
}

Status run_play(const Arguments *arguments) {
    if (!cli_has(arguments, FLAG_CHALLENGE))
        return check_and_launch(arguments);
    GameData data = {0};
    Diagnostics diagnostics = {0};
    char *path =
        data_find(&data, &diagnostics) ? challenge_path(data.levels, arguments->challenge) : NULL;
    headless_print_diagnostics(&diagnostics);
    data_free(&data);
    Arguments of_level = *arguments;
    const char *operand = path;
    of_level.operands.items = &operand;
    of_level.operands.count = 1;
    const Status status = path ? check_and_launch(&of_level) : STATUS_FAILED;
    free(path);
    return status;
}
