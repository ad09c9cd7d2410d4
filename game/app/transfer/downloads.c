#include "app/transfer/downloads.h"

#include <time.h>

#include "base/os/date.h"
#include "base/os/file_tree.h"
#include "base/os/keep_beside.h"
#include "base/os/path_syntax.h"
#include "content/pack/contents.h"
#include "content/pack/installed.h"
#include "platform/host.h"
#include "platform/transfer.h"
#include "profile/transfer/user_export.h"
#include "profile/transfer/user_files.h"

static void write_to_exports(App *app, const char *name, const Text *bytes) {
    Diagnostics diagnostics = {0};
    Text path = {0};
    text_format(&path, "%s/exports/%s", app->user_folder, name);
    const KeptFile kept = keep_beside(path.data, bytes, &diagnostics);
    char *shown = path_as_shown(kept.path);
    if (kept.how != KEPT_NOT)
        ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "download.written", shown).text);
    free(shown);
    app_report(app, &diagnostics);
    free(kept.path);
    text_free(&path);
}

void download_bytes(App *app, const char *name, const Text *bytes) {
    if (!host_is_browser()) {
        write_to_exports(app, name, bytes);
        return;
    }
    transfer_download(name, bytes);
    ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "download.started", name).text);
}

void download_file(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    if (file_read(path, PACK_MAX_BYTES, &bytes, &diagnostics))
        download_bytes(app, path_name(path), &bytes);
    text_free(&bytes);
    app_report(app, &diagnostics);
}

void download_and_remove(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    download_file(app, path);
    file_tree_remove(path, &diagnostics);
    app_report(app, &diagnostics);
}

void download_pack(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    Text zip = {0}, name = {0};
    text_format(&name, "%s%s", path_name(path), folder_exists(path) ? PACK_SUFFIX : "");
    if (pack_read_as_zip(path, &zip, &diagnostics))
        download_bytes(app, name.data, &zip);
    text_free(&zip);
    text_free(&name);
    app_report(app, &diagnostics);
}

void download_everything(App *app) {
    char name[NAME_SIZE] = "pushout-export.zip";
    struct tm local;
    if (date_local(time(NULL), &local))
        strftime(name, sizeof name, "pushout-%Y-%m-%d.zip", &local);
    profile_write(app->profile);
    Diagnostics diagnostics = {0};
    Text zip = {0};
    if (user_export(app->user_folder, USER_MAX_BYTES, &zip, &diagnostics))
        download_bytes(app, name, &zip);
    if (diagnostics.list.count == 0)
        transfer_note_exported();
    if (diagnostics.errors == 0 && diagnostics.warnings > 0)
        ui_toast(app->ui, TOAST_PROBLEM,
                 TR_WITH(app->language, "download.left_out",
                         phrase_number(diagnostics.warnings).text,
                         diagnostics.list.items[0].message)
                     .text);
    text_free(&zip);
    app_report(app, &diagnostics);
}
