#include "sim/state/snapshot.h"

#include <string.h>

#include "base/memory.h"

size_t snapshot_size(const World *world) {
    const StateTables tables = world_tables(world);
    size_t size = 0;
    for (int i = 0; i < tables.count; i++)
        size += (size_t)tables.items[i].count * tables.items[i].row_size;
    return size;
}

void snapshot_take(Snapshot *snapshot, const World *world) {
    const StateTables tables = world_tables(world);
    // A Text that grew by itself would take half as much room again.
    const size_t room = snapshot_size(world) + 1;
    snapshot->rows = (Text){.data = memory_resized(snapshot->rows.data, room), .capacity = room};
    for (int i = 0; i < tables.count; i++) {
        const StateTable *table = &tables.items[i];
        snapshot->counts[i] = table->count;
        text_add_bytes(&snapshot->rows, table->rows, (size_t)table->count * table->row_size);
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world) {
    const StateTables tables = world_tables(world);
    const char *rows = snapshot->rows.data;
    for (int i = 0; i < tables.count; i++) {
        const size_t size = (size_t)snapshot->counts[i] * tables.items[i].row_size;
        memcpy(tables.items[i].rows, rows, size);
        table_resize(&tables.items[i], snapshot->counts[i]);
        rows += size;
    }
    world_refresh(world);
}

StateTables snapshot_tables(const Snapshot *snapshot, const World *world) {
    StateTables tables = world_tables(world);
    char *rows = snapshot->rows.data;
    for (int i = 0; i < tables.count; i++) {
        tables.items[i].rows = rows;
        tables.items[i].count = snapshot->counts[i];
        rows += (size_t)snapshot->counts[i] * tables.items[i].row_size;
    }
    return tables;
}

void snapshot_free(Snapshot *snapshot) {
    text_free(&snapshot->rows);
}
