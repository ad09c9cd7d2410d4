#include "base/string_index.h"

#include <string.h>

#include "base/math/hash.h"
#include "base/memory.h"

static IndexSlot *slot_for(const StringIndex *index, const char *key) {
    const Hash hash = hash_string(HASH_START, key), mask = (Hash)index->capacity - 1;
    Hash at = (hash ^ hash >> 32) & mask;
    while (index->slots[at].key && strcmp(index->slots[at].key, key) != 0)
        at = (at + 1) & mask;
    return &index->slots[at];
}

int string_index_find(const StringIndex *index, const char *key) {
    const IndexSlot *slot = index->count ? slot_for(index, key) : NULL;
    return slot && slot->key ? slot->value : -1;
}

void string_index_set(StringIndex *index, const char *key, int value) {
    if (index->count * 2 >= index->capacity) {
        const StringIndex old = *index;
        index->capacity = old.capacity ? old.capacity * 2 : 16;
        index->slots = NEW_ARRAY(IndexSlot, index->capacity);
        for (int i = 0; i < old.capacity; i++)
            if (old.slots[i].key)
                *slot_for(index, old.slots[i].key) = old.slots[i];
        free(old.slots);
    }
    IndexSlot *slot = slot_for(index, key);
    index->count += !slot->key;
    *slot = (IndexSlot){key, value};
}

void string_index_free(StringIndex *index) {
    free(index->slots);
    *index = (StringIndex){0};
}
