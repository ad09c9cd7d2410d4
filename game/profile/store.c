#include "profile/store.h"

#include <string.h>

#include "base/config.h"
#include "base/os/file.h"
#include "base/os/file_changes.h"
#include "base/os/keep_beside.h"

const char *const NOTICE_NAMES[NOTICE_TYPE_COUNT] = {
    "restored", "reset", "newer", "unreadable", "mistake", "not_saved", "run_waits", "run_ended",
};

void notices_add(Notices *notices, NoticeType type, const char *file, const char *detail) {
    StoreNotice notice = {.type = type};
    string_set(notice.file, sizeof notice.file, file);
    string_set(notice.detail, sizeof notice.detail, detail);
    LIST_PUSH(notices, notice);
}

void notices_add_error(Notices *notices, NoticeType type, const char *file,
                       const Diagnostics *diagnostics) {
    Text detail = {0};
    for (int i = 0; i < diagnostics->list.count && detail.length == 0; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity != SEVERITY_ERROR)
            continue;
        if (diagnostic->line > 0)
            text_format(&detail, "%s:%d: ", file, diagnostic->line);
        text_add(&detail, diagnostic->message);
    }
    notices_add(notices, type, file, text_string(&detail));
    text_free(&detail);
}

static void text_assign(Text *text, const Text *from) {
    text_clear(text);
    text_add_bytes(text, text_string(from), from->length);
}

bool store_text_is_newer(const Text *bytes, int format) {
    Diagnostics ignored = {0};
    Config config = {0};
    config_parse(&config, "", text_string(bytes), bytes->length, &ignored);
    const ConfigEntry *entry = config_find(&config.sections.items[0], "format");
    float found = 0;
    const bool newer = entry && number_parse(entry->value, &found) && found > (float)format;
    config_free(&config);
    diagnostics_free(&ignored);
    return newer;
}

static bool is_newer(const Store *store, const Text *bytes) {
    return store_text_is_newer(bytes, store->kind->format);
}

// A file that parses may still be a truncated copy of its backup. If it stops just before a
// heading, assume that the last sections were deleted on purpose.
static bool is_truncated_backup(const Text *bytes, const Text *backup) {
    if (bytes->length >= backup->length ||
        memcmp(text_string(bytes), backup->data, bytes->length) != 0)
        return false;
    const char *rest = backup->data + bytes->length;
    rest += strspn(rest, "\n");
    return *rest != '\0' && *rest != '[';
}

static void queue_set_aside(Store *store, const Text *bytes, const char *label) {
    text_assign(&store->aside, bytes);
    store->aside_label = label;
}

// The first name that is free, such as save.txt.damaged-2. The caller frees it.
static char *aside_path(const Store *store) {
    Text path = {0};
    int number = 1;
    do {
        text_clear(&path);
        text_format(&path, "%s.%s-%d", store->path, store->aside_label, number++);
    } while (file_exists(path.data));
    return path.data;
}

// Copies instead of renaming: a crash after a rename would leave no file, which means a fresh
// start.
static bool set_aside(Store *store, Diagnostics *diagnostics) {
    if (!store->aside_label)
        return true;
    char *path = aside_path(store);
    if (file_write(path, text_string(&store->aside), store->aside.length, diagnostics))
        store->aside_label = NULL;
    free(path);
    return store->aside_label == NULL;
}

static void recover(Store *store, const Text *damaged, const Text *backup, Notices *notices) {
    Diagnostics ignored = {0};
    const bool usable = store->kind->validate(store->backup_path, backup, &ignored) == FILE_VALID;
    queue_set_aside(store, damaged, "damaged");
    char *aside = aside_path(store);
    notices_add(notices, usable ? NOTICE_RESTORED : NOTICE_RESET, store->kind->name,
                path_name(aside));
    free(aside);

    if (usable)
        text_assign(&store->text, backup);
    // If this fails, the next write tries again and tells the player.
    if (set_aside(store, &ignored)) {
        if (usable) {
            if (file_write(store->path, backup->data, backup->length, &ignored))
                text_assign(&store->seen, backup);
        } else {
            file_remove(store->path, NULL);
            if (backup->length > 0)
                queue_set_aside(store, backup, "damaged");
        }
    }
    diagnostics_free(&ignored);
}

static void load(Store *store, const Text *backup, Notices *notices) {
    const char *name = store->kind->name;
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    if (!file_read(store->path, STORE_MAX_BYTES, &bytes, &diagnostics)) {
        store->locked = true;
        notices_add_error(notices, NOTICE_UNREADABLE, name, &diagnostics);
    } else if (is_newer(store, &bytes)) {
        store->locked = true;
        notices_add(notices, NOTICE_NEWER, name, "");
    } else {
        text_assign(&store->seen, &bytes);
        const FileState state = store->kind->validate(store->path, &bytes, &diagnostics);
        if (state == FILE_DAMAGED || is_truncated_backup(&bytes, backup))
            recover(store, &bytes, backup, notices);
        else {
            text_assign(&store->text, &bytes);
            if (state == FILE_HAS_MISTAKES)
                notices_add_error(notices, NOTICE_MISTAKE, name, &diagnostics);
        }
    }
    text_free(&bytes);
    diagnostics_free(&diagnostics);
}

void store_open(Store *store, const StoreKind *kind, const char *folder, Notices *notices) {
    *store = (Store){.kind = kind, .locked = folder == NULL};
    if (!folder)
        return;
    store->folder = string_copy(folder);
    store->path = path_join(folder, kind->name);
    Text backup_path = {0};
    text_format(&backup_path, "%s.backup", store->path);
    store->backup_path = backup_path.data;

    Diagnostics ignored = {0};
    Text backup = {0};
    if (!file_read(store->backup_path, STORE_MAX_BYTES, &backup, &ignored))
        text_clear(&backup);
    if (file_exists(store->path))
        load(store, &backup, notices);
    else if (backup.length > 0)
        queue_set_aside(store, &backup,
                        "old"); // keep the backup, in case the file was deleted by mistake
    text_free(&backup);
    diagnostics_free(&ignored);
}

void store_close(Store *store) {
    free(store->folder);
    free(store->path);
    free(store->backup_path);
    text_free(&store->text);
    text_free(&store->seen);
    text_free(&store->aside);
}

void store_set_canonical(Store *store, const Text *text) {
    store->hand_written |= !text_equal(text, &store->text);
    text_assign(&store->text, text);
}

bool store_was_touched(Store *store) {
    const Hash known = store->stamp;
    if (!store->locked)
        store->stamp = file_info(store->path).stamp;
    return store->stamp != known;
}

bool store_reread(Store *store) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool is_new = !store->locked &&
                        file_read(store->path, STORE_MAX_BYTES, &bytes, &ignored) &&
                        !text_equal(&bytes, &store->seen) && !is_newer(store, &bytes) &&
                        store->kind->validate(store->path, &bytes, &ignored) != FILE_DAMAGED;
    if (is_new) {
        text_assign(&store->text, &bytes);
        text_assign(&store->seen, &bytes);
        store->hand_written = false;
        store->from_outside = true;
    }
    text_free(&bytes);
    diagnostics_free(&ignored);
    return is_new;
}

// A person may keep to the game's layout, but another copy of the game also writes the backup.
static bool is_edited(const Store *store, const Text *bytes) {
    return store->hand_written || !text_equal(bytes, &store->seen) ||
           (store->from_outside && !file_holds(store->backup_path, bytes));
}

// False when the file must not be replaced now.
static bool preserve_outside_changes(Store *store, Notices *notices, Diagnostics *diagnostics) {
    if (!file_exists(store->path))
        return true;
    Text bytes = {0};
    bool preserved = file_read(store->path, STORE_MAX_BYTES, &bytes, diagnostics);
    if (preserved && is_edited(store, &bytes)) {
        store->locked = is_newer(store, &bytes);
        if (store->locked)
            notices_add(notices, NOTICE_NEWER, store->kind->name, "");
        else
            queue_set_aside(store, &bytes, "old");
        preserved = !store->locked && set_aside(store, diagnostics);
        if (preserved) {
            text_assign(&store->seen, &bytes);
            store->hand_written = store->from_outside = false;
        }
        store->aside_label = NULL; // the bytes are still in the file
    }
    text_free(&bytes);
    return preserved;
}

bool store_write(Store *store, const Text *text, Notices *notices) {
    if (text_equal(text, &store->text))
        return true;
    if (store->locked)
        return false;

    Diagnostics diagnostics = {0};
    const bool written = folder_make(store->folder, &diagnostics) &&
                         set_aside(store, &diagnostics) &&
                         preserve_outside_changes(store, notices, &diagnostics) &&
                         file_write(store->path, text->data, text->length, &diagnostics);
    if (written) {
        text_assign(&store->text, text);
        text_assign(&store->seen, text);
        store->hand_written = store->from_outside = false;
        // Without room for it the last backup stays, which is older but whole.
        file_write(store->backup_path, text->data, text->length, &diagnostics);
    } else if (!store->failing && !store->locked) {
        notices_add_error(notices, NOTICE_NOT_SAVED, store->kind->name, &diagnostics);
    }
    store->failing = !written;
    diagnostics_free(&diagnostics);
    return written;
}
