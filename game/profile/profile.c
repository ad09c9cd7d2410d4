#include "profile/profile.h"

#include <string.h>

#include "base/config.h"
#include "base/os/folder_lock.h"
#include "profile/career/records.h"
#include "replay/library.h"

static bool has_any_entry(const char *path, const Text *bytes) {
    Diagnostics ignored = {0};
    Config config = {0};
    config_parse(&config, path, text_string(bytes), bytes->length, &ignored);
    int entries = 0;
    for (int i = 0; i < config.sections.count; i++)
        entries += config.sections.items[i].entries.count;
    config_free(&config);
    diagnostics_free(&ignored);
    return entries > 0;
}

static FileState validate_settings(const char *path, const Text *bytes, Diagnostics *diagnostics) {
    if (!has_any_entry(path, bytes))
        return FILE_DAMAGED;
    Settings settings;
    return settings_parse(&settings, path, text_string(bytes), bytes->length, diagnostics)
               ? FILE_VALID
               : FILE_HAS_MISTAKES;
}

static const StoreKind SETTINGS_FILE = {"settings.txt", SETTINGS_FORMAT, validate_settings};
static const StoreKind SAVE_FILE = {"save.txt", SAVE_FORMAT, save_validate};

static void set_canonical_settings(Profile *profile) {
    Text text = {0};
    settings_write(&profile->settings, &text);
    store_set_canonical(&profile->settings_store, &text);
    text_free(&text);
    profile->written_settings = profile->settings;
}

Profile *profile_open(const char *folder) {
    Profile *profile = NEW(Profile);
    profile->settings = profile->written_settings = settings_default();
    profile->replay_folder = folder ? path_join(folder, LIBRARY_FOLDER) : NULL;
    profile->ghost_folder = folder ? path_join(folder, "ghosts") : NULL;
    profile->journal = journal_create();
    profile->packs = pack_saves_start(folder);
    // A file and its backup are compared, so neither may be written in between.
    FolderLock *lock = folder ? folder_lock(folder, FOLDER_LOCK_WAIT_MS) : NULL;
    store_open(&profile->settings_store, &SETTINGS_FILE, folder, &profile->notices);
    store_open(&profile->save_store, &SAVE_FILE, folder, &profile->notices);
    folder_unlock(lock);

    Diagnostics already_reported = {0};
    const Text *settings = &profile->settings_store.text;
    if (settings->length > 0) {
        settings_parse(&profile->settings, SETTINGS_FILE.name, settings->data, settings->length,
                       &already_reported);
        set_canonical_settings(profile);
    }
    if (profile->save_store.text.length > 0)
        save_read_store(&profile->save, &profile->save_store);
    diagnostics_free(&already_reported);
    return profile;
}

void profile_check_bindings(Profile *profile, BindingValidator *is_valid) {
    const Settings defaults = settings_default();
    for (BindingType type = 0; type < BINDING_TYPE_COUNT; type++) {
        for (int i = 0; i < CONTROL_COUNT * BINDINGS_PER_CONTROL; i++) {
            const int control = i / BINDINGS_PER_CONTROL, slot = i % BINDINGS_PER_CONTROL;
            char *name = profile->settings.bindings[type][control][slot];
            if (name[0] == '\0' || is_valid(type, name))
                continue;
            Text detail = {0};
            text_format(&detail, "%s: [%s] %s%s: there is no key or button called \"%s\"",
                        SETTINGS_FILE.name, DEVICE_NAMES[type], CONTROL_NAMES[control],
                        slot > 0 ? "_2" : "", name);
            notices_add(&profile->notices, NOTICE_MISTAKE, SETTINGS_FILE.name, detail.data);
            text_free(&detail);
            string_set(name, NAME_SIZE, defaults.bindings[type][control][slot]);
            set_canonical_settings(profile);
        }
    }
}

void profile_close(Profile *profile) {
    if (!profile)
        return;
    store_close(&profile->settings_store);
    store_close(&profile->save_store);
    save_free(&profile->save);
    pack_saves_free(&profile->packs);
    free(profile->replay_folder);
    free(profile->ghost_folder);
    journal_free(profile->journal);
    free(profile->notices.items);
    free(profile);
}

Save *profile_save(Profile *profile, const char *pack_id) {
    return pack_id[0] ? &pack_saves_find(&profile->packs, pack_id, &profile->notices)->save
                      : &profile->save;
}

Save *profile_campaign_save(Profile *profile, const Pack *pack) {
    Save *save = profile_save(profile, pack->id);
    if (!pack->shipped)
        save_follow_levels(save, &pack->campaign.level_ids);
    return save;
}

static bool reread_saves(Profile *profile) {
    bool merged = save_reread_store(&profile->save, &profile->save_store, &profile->notices);
    if (merged)
        career_settle(&profile->save);
    for (int i = 0; i < profile->packs.open.count; i++) {
        PackSave *file = profile->packs.open.items[i];
        merged |= save_reread_store(&file->save, &file->store, &profile->notices);
    }
    return merged;
}

// Without the lock, as when another copy has hung, the merge still leaves only a moment's gap.
void profile_hold(Profile *profile) {
    if (profile->holds++ > 0)
        return;
    Diagnostics ignored = {0};
    const char *folder = profile->save_store.folder;
    if (folder && folder_make(folder, &ignored))
        profile->lock = folder_lock(folder, FOLDER_LOCK_WAIT_MS);
    diagnostics_free(&ignored);
    reread_saves(profile);
}

void profile_release(Profile *profile) {
    if (--profile->holds > 0)
        return;
    folder_unlock(profile->lock);
    profile->lock = NULL;
}

// A write is atomic, so reading needs no lock.
bool profile_refresh(Profile *profile, int64_t now) {
    if (now == profile->refreshed)
        return false;
    profile->refreshed = now;
    bool touched = store_was_touched(&profile->save_store);
    for (int i = 0; i < profile->packs.open.count; i++)
        touched |= store_was_touched(&profile->packs.open.items[i]->store);
    return touched && reread_saves(profile);
}

// Taking over another copy's options would change this one's window, or its assists in mid-run.
static bool write_settings(Profile *profile) {
    Store *store = &profile->settings_store;
    const bool reread = store_reread(store);
    Diagnostics ignored = {0};
    Settings stored;
    Text text = {0};
    settings_parse(&stored, SETTINGS_FILE.name, text_string(&store->text), store->text.length,
                   &ignored);
    if (reread) {
        settings_write(&stored, &text);
        store_set_canonical(store, &text);
        text_clear(&text);
    }
    settings_copy_changes(&stored, &profile->written_settings, &profile->settings);
    settings_write(&stored, &text);
    const bool written = store_write(store, &text, &profile->notices);
    if (written)
        profile->written_settings = profile->settings;
    text_free(&text);
    diagnostics_free(&ignored);
    return written;
}

bool profile_write(Profile *profile) {
    profile_hold(profile);
    const bool saved = save_write_store(&profile->save, &profile->save_store, &profile->notices);
    const bool packs_saved = pack_saves_write(&profile->packs, &profile->notices);
    const bool settings_saved = write_settings(profile);
    profile_release(profile);
    return saved && packs_saved && settings_saved;
}

bool profile_next_notice(Profile *profile, StoreNotice *notice) {
    Notices *notices = &profile->notices;
    if (notices->count == 0)
        return false;
    *notice = notices->items[0];
    notices->count--;
    memmove(notices->items, notices->items + 1, (size_t)notices->count * sizeof *notice);
    return true;
}
