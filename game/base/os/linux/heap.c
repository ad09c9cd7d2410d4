#include "base/os/heap.h"

#include <stdlib.h> // defines __GLIBC__

#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_keep_large_blocks_untouched(void) {
#ifdef __GLIBC__
    enum { LARGE_BYTES = 256 << 10 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES); // a threshold that is set no longer rises
#endif
}

void heap_release_unused(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
