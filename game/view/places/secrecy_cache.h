// Keeps the Secrecy of the levels whose maps were drawn last, since each takes a flood to make.
#pragma once

#include "view/places/secrecy.h"

enum { SECRECY_CACHE_SIZE = 32 }; // more than the maps on one screen

typedef struct {
    Hash key;
    Secrecy *secrecy;
} CachedSecrecy;

// Starts zeroed.
typedef struct {
    CachedSecrecy items[SECRECY_CACHE_SIZE]; // the last one used comes first
    int count;
} SecrecyCache;

// As secrecy_create, but the cache owns the result, which lasts until the next call.
const Secrecy *secrecy_cache_get(SecrecyCache *cache, const Level *level, const World *world);

void secrecy_cache_free(SecrecyCache *cache);
