#include "profile/pack_saves.h"

#include <string.h>

#define SAVES_FOLDER "saves"

PackSave *pack_saves_find(PackSaves *saves, const char *id, Notices *notices) {
    for (int i = 0; i < saves->open.count; i++)
        if (strcmp(saves->open.items[i]->id, id) == 0)
            return saves->open.items[i];
    PackSave *file = NEW(PackSave);
    string_set(file->id, sizeof file->id, id);
    snprintf(file->name, sizeof file->name, "pack-%s.txt", id);
    file->kind = (StoreKind){file->name, SAVE_FORMAT, save_validate};
    store_open(&file->store, &file->kind, saves->folder, notices);
    save_read_store(&file->save, &file->store); // so no file is made until there is progress
    LIST_PUSH(&saves->open, file);
    return file;
}

PackSaves pack_saves_start(const char *user_folder) {
    return (PackSaves){.folder = user_folder ? path_join(user_folder, SAVES_FOLDER) : NULL};
}

bool pack_saves_write(PackSaves *saves, Notices *notices) {
    bool written = true;
    for (int i = 0; i < saves->open.count; i++) {
        PackSave *file = saves->open.items[i];
        written &= save_write_store(&file->save, &file->store, notices);
    }
    return written;
}

void pack_saves_free(PackSaves *saves) {
    for (int i = 0; i < saves->open.count; i++) {
        store_close(&saves->open.items[i]->store);
        save_free(&saves->open.items[i]->save);
        free(saves->open.items[i]);
    }
    free((void *)saves->open.items);
    free(saves->folder);
}
