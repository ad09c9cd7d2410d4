#include "profile/rivals/export.h"

#include <inttypes.h>
#include <string.h>

#include "base/os/file_name.h"
#include "profile/rivals/run_replay.h"

void export_plain_name(char *name) {
    char *out = name;
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c >= ' ' && !strchr("./\\:*?\"<>|", *c))
            *out++ = *c;
    *out = '\0';
}

static bool is_free_for(const char *path, const Text *bytes) {
    Diagnostics ignored = {0};
    Text held = {0};
    const bool is_free =
        !file_exists(path) ||
        (file_read(path, REPLAY_MAX_BYTES, &held, &ignored) && text_equal(&held, bytes));
    text_free(&held);
    diagnostics_free(&ignored);
    return is_free;
}

static char *name_for(const RunReplay *replay, const char *pilot) {
    char whose[NAME_SIZE];
    string_set(whose, sizeof whose, pilot);
    export_plain_name(whose);
    const int64_t score =
        replay->is_run ? replay->totals.score : replay->steps.items[0].level.summary.score;
    Text name = {0};
    text_format(&name, "%s.%s-%" PRId64, whose[0] ? whose : "Pilot",
                replay->is_run ? replay->totals.mode : "level", score);
    char *legal = file_name_made_legal(name.data);
    text_free(&name);
    return legal;
}

char *replay_export(const char *path, const char *user_folder, const char *pilot,
                    Diagnostics *diagnostics) {
    Text bytes = {0}, copy = {0};
    char *folder = path_join(user_folder, "exports");
    RunReplay *replay = file_read(path, REPLAY_MAX_BYTES, &bytes, diagnostics)
                            ? run_replay_parse(path, bytes.data, bytes.length, diagnostics)
                            : NULL;
    if (replay && folder_make(folder, diagnostics)) {
        char *name = name_for(replay, pilot);
        text_format(&copy, "%s/%s" REPLAY_SUFFIX, folder, name);
        for (int number = 2; !is_free_for(copy.data, &bytes); number++) {
            text_clear(&copy);
            text_format(&copy, "%s/%s-%d" REPLAY_SUFFIX, folder, name, number);
        }
        free(name);
        if (!file_write(copy.data, bytes.data, bytes.length, diagnostics))
            text_free(&copy);
    }
    run_replay_free(replay);
    free(folder);
    text_free(&bytes);
    return copy.data;
}
