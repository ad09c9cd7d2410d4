#include "view/places/secrecy_cache.h"

#include <string.h>

static CachedSecrecy *move_to_front(SecrecyCache *cache, int index) {
    const CachedSecrecy moved = cache->items[index];
    memmove(cache->items + 1, cache->items, (size_t)index * sizeof moved);
    cache->items[0] = moved;
    return cache->items;
}

const Secrecy *secrecy_cache_get(SecrecyCache *cache, const Level *level, const World *world) {
    const Hash key = secrecy_key(level, world);
    int index = 0;
    while (index < cache->count && cache->items[index].key != key)
        index++;
    const bool known = index < cache->count;
    if (!known) {
        cache->count = min_int(cache->count + 1, SECRECY_CACHE_SIZE);
        index = cache->count - 1;
    }
    CachedSecrecy *entry = move_to_front(cache, index);
    if (!known || secrecy_hides_a_ship(entry->secrecy, world)) {
        secrecy_free(entry->secrecy);
        *entry = (CachedSecrecy){key, secrecy_create(level, world)};
    }
    return entry->secrecy;
}

void secrecy_cache_free(SecrecyCache *cache) {
    for (int i = 0; i < cache->count; i++)
        secrecy_free(cache->items[i].secrecy);
    *cache = (SecrecyCache){0};
}
