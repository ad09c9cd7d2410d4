#include "profile/career/counts.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static Count *find(const Counts *counts, const char *name) {
    for (int i = 0; i < counts->count; i++)
        if (strcmp(counts->items[i].name, name) == 0)
            return &counts->items[i];
    return NULL;
}

bool counts_has(const Counts *counts, const char *name) {
    return find(counts, name) != NULL;
}

int counts_get(const Counts *counts, const char *name) {
    const Count *count = find(counts, name);
    return count ? count->value : 0;
}

void counts_set(Counts *counts, const char *name, int value) {
    Count *held = find(counts, name);
    Count added = {.value = value};
    if (held)
        held->value = value;
    else if (string_set(added.name, sizeof added.name, name))
        LIST_PUSH(counts, added);
}

void counts_drop(Counts *counts, const char *name) {
    Count *held = find(counts, name);
    if (held)
        memmove(held, held + 1, (size_t)(counts->items + --counts->count - held) * sizeof *held);
}

void counts_add(Counts *counts, const char *name, int amount) {
    if (amount <= 0)
        return;
    const int held = counts_get(counts, name);
    counts_set(counts, name, amount > INT_MAX - held ? INT_MAX : held + amount);
}

void counts_raise(Counts *counts, const char *name, int value) {
    if (value > counts_get(counts, name))
        counts_set(counts, name, value);
}

Count count_named(const char *first, const char *second) {
    Count count = {0};
    snprintf(count.name, sizeof count.name, "%s.%s", first, second);
    return count;
}

int counts_starting(const Counts *counts, const char *first) {
    const Count prefix = count_named(first, "");
    int found = 0;
    for (int i = 0; i < counts->count; i++)
        found += string_starts_with(counts->items[i].name, prefix.name);
    return found;
}

void counts_read(Counts *counts, const ConfigSection *section, Diagnostics *diagnostics) {
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        int value = 0;
        if (strlen(entry->key) >= COUNT_NAME_SIZE)
            diagnose_error(diagnostics, entry->key_place, "a name here has at most %d bytes",
                           COUNT_NAME_SIZE - 1);
        else if (config_int(entry, 0, INT_MAX, &value, diagnostics))
            counts_set(counts, entry->key, value);
    }
}

void counts_write(const Counts *counts, const char *heading, Text *out) {
    if (counts->count > 0)
        text_format(out, "\n[%s]\n", heading);
    for (int i = 0; i < counts->count; i++)
        text_format(out, "%s = %d\n", counts->items[i].name, counts->items[i].value);
}
