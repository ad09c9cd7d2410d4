#include "app/screens/race_start.h"

#include <string.h>

#include "app/play/race.h"
#include "app/screen_pack.h"
#include "app/viewer/replay_pack.h"
#include "level/tiled/open.h"
#include "modes/challenge_list.h"
#include "replay/library.h"

// A friend's file can lie among the numbered ones.
static bool is_own(const App *app, const char *path, ReplayFolder folder) {
    const char *library = app->profile->replay_folder, *name = path_name(path);
    if (!library)
        return false;
    Text own = {0};
    text_format(&own, "%s/%s/%s", library, REPLAYS_FOLDERS[folder], name);
    const bool is_there = file_is_same(own.data, path);
    text_free(&own);
    return is_there &&
           (!library_is_numbered(folder) || strspn(name, "0123456789") == strcspn(name, "."));
}

Phrase race_rival_name(const App *app, const char *path) {
    for (ReplayFolder folder = 0; folder < REPLAYS_COUNT; folder++)
        if (is_own(app, path, folder))
            return TR_WITH(app->language, folder == REPLAYS_BEST ? "race.own_best" : "race.own",
                           "");
    const char *name = path_name(path);
    Phrase phrase;
    string_set(phrase.text, sizeof phrase.text, name);
    phrase.text[strcspn(phrase.text, ".")] = '\0';
    return phrase.text[0] ? phrase : TR_WITH(app->language, "race.rival", "");
}

// The file of the campaign or the challenges that has this level, so that a win counts for it.
// NULL when there is none. The caller frees it.
static char *find_level(const App *app, Hash hash) {
    PathList paths = campaign_paths(&app->data.pack->campaign);
    for (int i = 0; app->data.pack->shipped && i < CHALLENGE_COUNT; i++)
        LIST_PUSH(&paths, challenge_path(app->data.levels, i));
    Diagnostics ignored = {0};
    char *found = NULL;
    for (int i = 0; i < paths.count && !found; i++) {
        Level *level = level_load_any(paths.items[i], app->data.defs, &ignored);
        if (level && level->hash == hash)
            found = string_copy(paths.items[i]);
        level_free(level);
    }
    diagnostics_free(&ignored);
    path_list_free(&paths);
    return found;
}

// With its first level open, and its pack in force. NULL after errors, which it reports.
static Rival *load_rival(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    RunReplay *replay = run_replay_load(path, &diagnostics);
    Rival *rival = replay ? rival_create(replay, race_rival_name(app, path).text) : NULL;
    if (rival) {
        const RunStep *first = &replay->steps.items[run_replay_next_level(replay, NO_RUN_STEP, 1)];
        rival_turn_to(rival, first->level.summary.label.stage, path, &diagnostics);
    }
    const bool opened = rival && rival->playback;
    const bool lacks_pack = opened && !replay_pack_use(app, rival->level) && replay->is_run;
    if (lacks_pack)
        diagnose_error(&diagnostics, (Place){.path = path}, "%s",
                       TR_WITH(app->language, "race.needs_pack", rival->level->pack.title).text);
    app_report(app, &diagnostics);
    if (opened && !lacks_pack)
        return rival;
    rival_free(rival);
    return NULL;
}

RaceStart race_start(App *app, const char *path, PlayRequest options, bool may_end_run) {
    Rival *rival = load_rival(app, path);
    if (!rival) {
        app_undo_pack(app);
        return RACE_FAILED;
    }
    options.rival = rival;
    options.state = race_first_state(rival);
    if (!may_end_run && save_run(profile_save(app->profile, app->data.pack->id), options.state.mode,
                                 options.state.difficulty)) {
        rival_free(rival);
        app_undo_pack(app);
        return RACE_WOULD_END_RUN;
    }
    char *level = rival->replay->is_run ? NULL : find_level(app, rival->playback->level->hash);
    options.path = level;
    const bool opened = play_open(app, &options) || app_undo_pack(app);
    free(level);
    return opened ? RACE_STARTED : RACE_FAILED;
}
