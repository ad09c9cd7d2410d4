#include "content/sorts.h"

#include <stddef.h>
#include <string.h>

#include "base/text/value.h"

#define LIST_OF(list) (((Defs *)NULL)->list) // only for its size

const SortTraits SORTS[SORT_COUNT] = {
#define SORT(UPPER, heading, list, count, read, ...)                                               \
    {#heading,                                                                                     \
     offsetof(Defs, list),                                                                         \
     offsetof(Defs, count),                                                                        \
     sizeof LIST_OF(list)[0],                                                                      \
     COUNT_OF(LIST_OF(list)),                                                                      \
     read,                                                                                         \
     __VA_ARGS__},
#include "content/sort_table.h"
#undef SORT
};

int sorts_list_headings(const char *headings[2 * SORT_COUNT]) {
    int count = 0;
    for (const SortTraits *sort = SORTS; sort < SORTS + SORT_COUNT; sort++) {
        headings[count++] = sort->heading;
        if (sort->numbered && strcmp(sort->numbered, sort->heading) != 0)
            headings[count++] = sort->numbered;
    }
    return count;
}

static size_t name_offset(Sort sort, int kind) {
    return SORTS[sort].list_offset + (size_t)kind * SORTS[sort].size;
}

int defs_count(const Defs *defs, Sort sort) {
    return *(const int *)((const char *)defs + SORTS[sort].count_offset);
}

const char *defs_name(const Defs *defs, Sort sort, int kind) {
    return (const char *)defs + name_offset(sort, kind);
}

int defs_find(const Defs *defs, Sort sort, const char *name) {
    for (int kind = 0; kind < defs_count(defs, sort); kind++)
        if (string_equal_fold(defs_name(defs, sort, kind), name))
            return kind;
    return NO_KIND;
}

int defs_require(const Defs *defs, Sort sort, const char *name, Place place,
                 Diagnostics *diagnostics) {
    const int kind = defs_find(defs, sort, name), count = defs_count(defs, sort);
    if (kind != NO_KIND)
        return kind;
    const char **names = NEW_ARRAY(const char *, count);
    for (int i = 0; i < count; i++)
        names[i] = defs_name(defs, sort, i);
    diagnose_unknown(diagnostics, place, SORTS[sort].heading, name, names, count);
    free((void *)names);
    return NO_KIND;
}

int defs_declare(Defs *defs, Sort sort, const char *name) {
    int *count = (int *)((char *)defs + SORTS[sort].count_offset);
    if (*count == SORTS[sort].limit)
        return NO_KIND;
    string_set((char *)defs + name_offset(sort, *count), NAME_SIZE, name);
    return (*count)++;
}
