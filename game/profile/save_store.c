#include "profile/save_store.h"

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
    text_free(&text);
    diagnostics_free(&already_reported);
}

bool save_write_store(const Save *save, Store *store, Notices *notices) {
    Text text = {0};
    save_write(save, &text);
    const bool written = store_write(store, &text, notices);
    text_free(&text);
    return written;
}
