#include "app/known_packs.h"

#include "app/data.h"
#include "base/os/user_folder.h"

static InstalledPacks list_under(const char *parent, const char *name) {
    char *folder = parent ? path_join(parent, name) : NULL;
    const InstalledPacks packs = installed_list(folder);
    free(folder);
    return packs;
}

InstalledPacks known_packs(void) {
    Diagnostics ignored = {0}; // whoever loads the data reports that it is missing
    GameData data;
    data_find(&data, &ignored);
    char *user = user_folder_path();
    const InstalledPacks lists[] = {list_under(user, PACKS_FOLDER), list_under(user, "levels"),
                                    list_under(data.levels, PACKS_FOLDER)};
    const InstalledPacks *examples = &lists[COUNT_OF(lists) - 1];
    for (int i = 0; i < examples->count; i++)
        examples->items[i].example = true;
    InstalledPacks all = {0};
    for (int broken = 0; broken < 2; broken++)
        for (int list = 0; list < COUNT_OF(lists); list++)
            for (int i = 0; i < lists[list].count; i++)
                if ((lists[list].items[i].pack == NULL) == broken)
                    LIST_PUSH(&all, lists[list].items[i]);
    for (int list = 0; list < COUNT_OF(lists); list++)
        free(lists[list].items);
    free(user);
    data_free(&data);
    diagnostics_free(&ignored);
    return all;
}
