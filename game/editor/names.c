#include "editor/names.h"

#include <string.h>

NameList editor_names(const Editor *editor, NameSort sort) {
    const Level *level = editor->parsed->level;
    NameList names = {0};
    for (int i = 0; i < level->names.count; i++)
        if (sort != NAMES_NONE && level_name_is(level, i, sort))
            LIST_PUSH(&names, level->names.items[i]);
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

NameMaker name_maker_create(const Level *level) {
    NameMaker maker = {0};
    for (int i = 0; i < level->names.count; i++)
        name_maker_take(&maker, level->names.items[i]);
    return maker;
}

void name_maker_take(NameMaker *maker, const char *name) {
    string_index_set(&maker->taken, name, 0);
}

void name_maker_free(NameMaker *maker) {
    string_index_free(&maker->taken);
    string_index_free(&maker->next_number);
    pool_free(&maker->strings);
}

const char *name_maker_next(NameMaker *maker, const char *like, int first) {
    enum { STEM_SIZE = 40 }; // leaves room for the number in the longest name
    char stem[STEM_SIZE], name[2 * STEM_SIZE];
    string_set(stem, sizeof stem, like);
    for (size_t end = strlen(stem); end > 0 && strchr("0123456789", stem[end - 1]); end--)
        stem[end - 1] = '\0';
    int number = max_int(string_index_find(&maker->next_number, stem), first);
    do
        snprintf(name, sizeof name, "%s%d", stem, number++);
    while (string_index_find(&maker->taken, name) >= 0);
    string_index_set(&maker->next_number, pool_add(&maker->strings, stem), number);
    const char *made = pool_add(&maker->strings, name);
    name_maker_take(maker, made);
    return made;
}
