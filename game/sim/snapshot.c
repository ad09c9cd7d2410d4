#include "sim/snapshot.h"

#include <string.h>

#include "sim/scratch.h"

void snapshot_take(Snapshot *snapshot, const World *world) {
    const Sheets sheets = world_sheets(world);
    text_clear(&snapshot->rows);
    for (int i = 0; i < sheets.count; i++) {
        const Sheet *sheet = &sheets.items[i];
        snapshot->counts[i] = sheet->count;
        text_add_bytes(&snapshot->rows, sheet->rows, (size_t)sheet->count * sheet->row_size);
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world) {
    const Sheets sheets = world_sheets(world);
    const char *rows = snapshot->rows.data;
    for (int i = 0; i < sheets.count; i++) {
        const size_t size = (size_t)snapshot->counts[i] * sheets.items[i].row_size;
        memcpy(sheets.items[i].rows, rows, size);
        sheet_resize(&sheets.items[i], snapshot->counts[i]);
        rows += size;
    }
    world->events.count = 0;
    world->scratch->mark_count = 0;
    world_refresh(world);
}

void snapshot_free(Snapshot *snapshot) {
    text_free(&snapshot->rows);
}
