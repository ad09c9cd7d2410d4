#include "profile/rivals/export.h"

#include <inttypes.h>
#include <string.h>

#include "base/os/file_name.h"
#include "base/os/keep_beside.h"
#include "profile/rivals/run_replay.h"

void export_plain_name(char *name) {
    char *out = name;
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c >= ' ' && !strchr("./\\:*?\"<>|", *c))
            *out++ = *c;
    *out = '\0';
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
    Text bytes = {0}, wanted = {0};
    KeptFile copy = {0};
    RunReplay *replay = file_read(path, REPLAY_MAX_BYTES, &bytes, diagnostics)
                            ? run_replay_parse(path, bytes.data, bytes.length, diagnostics)
                            : NULL;
    if (replay) {
        char *name = name_for(replay, pilot);
        text_format(&wanted, "%s/exports/%s" REPLAY_SUFFIX, user_folder, name);
        copy = keep_beside(wanted.data, &bytes, diagnostics);
        free(name);
    }
    run_replay_free(replay);
    text_free(&wanted);
    text_free(&bytes);
    if (copy.how != KEPT_NOT)
        return copy.path;
    free(copy.path);
    return NULL;
}
