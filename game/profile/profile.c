#include "profile/profile.h"

#include <string.h>

#include "base/config.h"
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
}

Profile *profile_open(const char *folder) {
    Profile *profile = NEW(Profile);
    profile->settings = settings_default();
    profile->replay_folder = folder ? path_join(folder, LIBRARY_FOLDER) : NULL;
    profile->ghost_folder = folder ? path_join(folder, "ghosts") : NULL;
    profile->journal = journal_create();
    profile->packs = pack_saves_start(folder);
    store_open(&profile->settings_store, &SETTINGS_FILE, folder, &profile->notices);
    store_open(&profile->save_store, &SAVE_FILE, folder, &profile->notices);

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

bool profile_write(Profile *profile) {
    const bool saved = save_write_store(&profile->save, &profile->save_store, &profile->notices);
    const bool packs_saved = pack_saves_write(&profile->packs, &profile->notices);
    Text text = {0};
    settings_write(&profile->settings, &text);
    const bool settings_saved = store_write(&profile->settings_store, &text, &profile->notices);
    text_free(&text);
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
