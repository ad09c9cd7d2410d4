#include "soak/watch.h"

#include <malloc.h>
#include <signal.h>
#include <unistd.h>

#include "sim/state/fields.h"
#include "support/test.h"

enum { HANG_SECONDS = 60 };

// Defined only under ASan, which has a heap of its own.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static long from_environment(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value && value[0] != '\0' ? strtol(value, NULL, 10) : otherwise;
}

int soak_minutes(void) {
    return (int)from_environment("SOAK_MINUTES", 0);
}

uint64_t soak_seed(void) {
    return (uint64_t)from_environment("SOAK_SEED", 1);
}

void watch_for_hang(void) {
    signal(SIGALRM, SIG_DFL); // check's handler is inherited
    alarm(HANG_SECONDS);
}

void watch_world(World *world, const char *where) {
    const StateTables tables = world_tables(world);
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++) {
        for (int row = 0; row < table->count; row++) {
            for (int f = 0; f < table->field_count; f++) {
                const StateField *field = &table->fields[f];
                const uint64_t bits = table_get(table, row, field);
                if (!table_set(world, table, row, field, bits))
                    ck_abort_msg("%s, tick %d: %s[%d].%s is out of range with the bits %#x", where,
                                 world->progress.tick, table->name, row, field->name,
                                 (unsigned)bits);
            }
        }
    }
}

size_t heap_in_use(void) {
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
