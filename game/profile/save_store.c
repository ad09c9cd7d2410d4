#include "profile/save_store.h"

#include "profile/merge/merge.h"

FileState save_validate(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    Save save;
    const bool whole = save_parse(&save, path, text_string(bytes), bytes->length, diagnostics);
    save_free(&save);
    return whole ? FILE_VALID : FILE_DAMAGED;
}

void save_read_store(Save *save, Store *store) {
    Diagnostics already_reported = {0};
    if (store->text.length > 0)
        save_parse(save, store->kind->name, store->text.data, store->text.length,
                   &already_reported);
    Text text = {0};
    save_write(save, &text);
    store_set_canonical(store, &text);
    save->sitting.told_of_waiting = save_count_waiting_runs(save) > 0;
    text_free(&text);
    diagnostics_free(&already_reported);
}

static void tell_of_waiting_run(Save *save, const Store *store, Notices *notices) {
    if (save->sitting.told_of_waiting || save_count_waiting_runs(save) == 0)
        return;
    save->sitting.told_of_waiting = true;
    notices_add(notices, NOTICE_RUN_WAITS, store->kind->name, "");
}

bool save_reread_store(Save *save, Store *store, Notices *notices) {
    Text before = {0};
    text_add(&before, text_string(&store->text));
    const bool changed = store_reread(store);
    if (changed) {
        Diagnostics ignored = {0};
        Save base, theirs = {0};
        save_parse(&base, store->kind->name, text_string(&before), before.length, &ignored);
        save_read_store(&theirs, store);
        save_merge(save, &base, &theirs);
        tell_of_waiting_run(save, store, notices);
        save_free(&base);
        save_free(&theirs);
        diagnostics_free(&ignored);
    }
    text_free(&before);
    return changed;
}

bool save_write_store(Save *save, Store *store, Notices *notices) {
    tell_of_waiting_run(save, store, notices);
    Text text = {0};
    save_write(save, &text);
    const bool written = store_write(store, &text, notices);
    text_free(&text);
    return written;
}
