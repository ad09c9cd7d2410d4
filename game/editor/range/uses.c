// Finds the sections that others use. It goes by the text alone, so it works while that has errors.
#include <string.h>

#include "editor/range/sources.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

enum { MAX_DEPTH = 32 };

// The keys that an heir has set, so that it does not use what its parent's name.
typedef struct {
    bool attacks, behaviour;
} Overrides;

typedef struct {
    const DefSources *sources;
    StringIndex seen;
    ExcerptList found;
    int depth;
} UseSearch;

static void follow(UseSearch *search, const Excerpt *excerpt, Overrides overrides);

static void visit(UseSearch *search, const Excerpt *excerpt, Overrides overrides) {
    if (!excerpt || string_index_find(&search->seen, excerpt->key) >= 0)
        return;
    string_index_set(&search->seen, excerpt->key, 0);
    LIST_PUSH(&search->found, excerpt);
    follow(search, excerpt, overrides);
}

static void visit_named(UseSearch *search, const ConfigEntry *entry, Sort sort,
                        Overrides overrides) {
    if (!entry)
        return;
    char *words = string_copy(entry->value);
    Text key = {0};
    string_lower(words);
    for (const char *at = words; *(at += strcspn(at, NAME_LETTERS));) {
        const int length = (int)strspn(at, NAME_LETTERS);
        char name[NAME_SIZE + 1];
        snprintf(name, sizeof name, "%.*s", length, at);
        excerpt_key(&key, sort, name, 0);
        visit(search, sources_find(search->sources, key.data), overrides);
        at += length;
    }
    text_free(&key);
    free(words);
}

static bool may_name_bullets(const Excerpt *excerpt, const char *key) {
    return excerpt->sort == SORT_BULLET ? strcmp(key, "splits") == 0 || strcmp(key, "becomes") == 0
                                        : strstr(key, "steps") || string_starts_with(key, "on_");
}

// The stored section that an excerpt is, or that a typed one stands for.
static const Excerpt *stored_as(const DefSources *sources, const Excerpt *excerpt) {
    return excerpt->file->origin == ORIGIN_TYPED ? sources_find(sources, excerpt->key) : excerpt;
}

// The section that `like` means when it gives the section's own name.
static const Excerpt *layer_below(const DefSources *sources, const Excerpt *excerpt) {
    const Excerpt *own = stored_as(sources, excerpt);
    for (int i = sources->all.count - 1; own && i >= 0; i--) {
        const Excerpt *other = sources->all.items[i];
        if (other->file->origin < own->file->origin && strcmp(other->key, own->key) == 0)
            return other;
    }
    return NULL;
}

// Those of a lower layer belong to the section that this one has replaced.
static void visit_numbered(UseSearch *search, const Excerpt *owner) {
    const DefSources *sources = search->sources;
    const Excerpt *own = stored_as(sources, owner);
    for (int i = 0; own && i < sources->all.count; i++) {
        const Excerpt *other = sources->all.items[i];
        if (other->number > 0 && other->sort == own->sort && strcmp(other->name, own->name) == 0 &&
            other->file->origin >= own->file->origin)
            visit(search, sources_find(sources, other->key), (Overrides){0});
    }
}

static void follow_parents(UseSearch *search, const Excerpt *excerpt, Overrides overrides) {
    const ConfigEntry *behaviour = config_find(excerpt->section, "behaviour"),
                      *like = config_find(excerpt->section, "like");
    if (!overrides.behaviour)
        visit_named(search, behaviour, SORT_BEHAVIOUR, overrides);
    overrides.behaviour |= behaviour != NULL;
    visit_named(search, like, excerpt->sort, overrides);
    const Excerpt *below = like && string_equal_fold(like->value, excerpt->name)
                               ? layer_below(search->sources, excerpt)
                               : NULL;
    if (below)
        follow(search, below, overrides);
}

static void follow(UseSearch *search, const Excerpt *excerpt, Overrides overrides) {
    if (search->depth == MAX_DEPTH)
        return;
    search->depth++;
    const ConfigSection *section = excerpt->section;
    const ConfigEntry *attacks = config_find(section, "attacks");
    if (!overrides.attacks)
        visit_named(search, attacks, SORT_ATTACK, (Overrides){0});
    overrides.attacks |= attacks != NULL;
    for (int i = 0; i < section->entries.count; i++)
        if (may_name_bullets(excerpt, section->entries.items[i].key))
            visit_named(search, &section->entries.items[i], SORT_BULLET, (Overrides){0});
    if (excerpt->number == 0) {
        visit_numbered(search, excerpt);
        follow_parents(search, excerpt, overrides);
    }
    search->depth--;
}

ExcerptList sources_used_by(const DefSources *sources, const DefFile *users) {
    UseSearch search = {.sources = sources};
    for (int i = 0; i < users->excerpts.count; i++)
        string_index_set(&search.seen, users->excerpts.items[i].key, 0);
    for (int i = 0; i < users->excerpts.count; i++)
        follow(&search, &users->excerpts.items[i], (Overrides){0});
    string_index_free(&search.seen);
    return search.found;
}
