#include "editor/names.h"

#include <string.h>

#include "level/objects.h"

NameList editor_names(const Editor *editor, NameSort sort) {
    const Level *level = editor->parsed->level;
    bool *fits = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->objects.count && sort != NAMES_NONE; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->name != NO_NAME && object_is_of_sort(editor->schema->defs, object, sort))
            fits[object->name] = true;
        if (object->wave != NO_NAME && wave_is_of_sort(sort))
            fits[object->wave] = true;
    }
    NameList names = {0};
    for (int i = 0; i < level->names.count; i++)
        if (fits[i])
            LIST_PUSH(&names, level->names.items[i]);
    free(fits);
    return names;
}

const char *editor_new_name(Editor *editor, const char *stem) {
    const Level *level = editor->parsed->level;
    const size_t length = strlen(stem);
    long highest = 0;
    for (int i = 0; i < level->names.count; i++) {
        const char *name = level->names.items[i];
        const long number = strncmp(name, stem, length) == 0 ? strtol(name + length, NULL, 10) : 0;
        highest = number > highest && number < INT32_MAX ? number : highest;
    }
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s%ld", stem, highest + 1);
    for (int i = editor->strings.count - 1; i >= 0; i--) // a panel asks in every frame
        if (strcmp(editor->strings.items[i], name) == 0)
            return editor->strings.items[i];
    return pool_add(&editor->strings, name);
}
