// Makes a room from a motif: stretched, mirrored and perhaps turned on its side.
#include <string.h>

#include "level/generate/plan.h"

enum { HOME_WEIGHT = 4, STRETCH_PERCENT = 30, TURN_PERCENT = 30, NO_STRETCH = ROOM_MAX_SIDE };

static const MotifClass CLASS_OF_ROLE[ROOM_ROLE_COUNT] = {
    [ROOM_START] = MOTIF_SMALL, [ROOM_HALL] = MOTIF_HALL,   [ROOM_ARENA] = MOTIF_ARENA,
    [ROOM_VAULT] = MOTIF_HALL,  [ROOM_CACHE] = MOTIF_SMALL, [ROOM_EXIT] = MOTIF_SMALL,
};

// No level has a motif twice.
static int motif_weight(const LevelPlan *plan, const PlanRoom *room, const Motif *motif) {
    if (motif->class != CLASS_OF_ROLE[room->role] || motif->from_depth > plan->depth)
        return 0;
    for (int i = 0; i < plan->room_count; i++)
        if (plan->rooms[i].motif == motif)
            return 0;
    return motif->home == plan->theme ? HOME_WEIGHT : 1;
}

static const Motif *pick_motif(LevelPlan *plan, const PlanRoom *room) {
    int total = 0;
    for (int i = 0; i < MOTIF_COUNT; i++)
        total += motif_weight(plan, room, &MOTIFS[i]);
    int drawn = rng_int(&plan->rng, 0, total - 1);
    const Motif *motif = MOTIFS;
    while ((drawn -= motif_weight(plan, room, motif)) >= 0)
        motif++;
    return motif;
}

// How one axis of a motif is stretched in a room.
typedef struct {
    int half;    // tiles before the middle
    int doubled; // the motif's row or column that comes twice, or NO_STRETCH
} MotifAxis;

static MotifAxis pick_axis(LevelPlan *plan, int length, bool stretches) {
    if (!stretches || !plan_roll(plan, STRETCH_PERCENT))
        return (MotifAxis){length - 1, NO_STRETCH};
    return (MotifAxis){length, rng_int(&plan->rng, 0, length - 3)}; // never the doorways
}

static char swapped(char cell, const char *pairs) {
    const char *found = strchr(pairs, cell);
    return (char)(found ? pairs[(found - pairs) ^ 1] : cell);
}

static char cell_at(const Motif *motif, MotifAxis across, MotifAxis down, int x, int y) {
    const int column = across.half - abs(x), row = down.half - abs(y);
    char cell = motif->rows[row - (row > down.doubled)][column - (column > across.doubled)];
    // Stretching lengthens walls and the like, but must not duplicate a pillar, barrel or marker.
    if ((column == across.doubled || row == down.doubled) && strchr("oO!" CELL_MARKERS, cell))
        return CELL_FLOOR;
    if (x > 0)
        cell = swapped(cell, "<>{}");
    if (y > 0)
        cell = swapped(cell, "^v");
    return cell;
}

void plan_shape_room(LevelPlan *plan, PlanRoom *room) {
    const Motif *motif = room->motif = pick_motif(plan, room);
    int rows = 1;
    while (motif->rows[rows])
        rows++;
    const bool stretches = motif->class != MOTIF_SMALL;
    const MotifAxis across = pick_axis(plan, (int)strlen(motif->rows[0]), stretches);
    const MotifAxis down = pick_axis(plan, rows, stretches);
    // An arena is never turned, so that it stays wide like the screen.
    const bool turned = motif->class != MOTIF_ARENA && plan_roll(plan, TURN_PERCENT);
    room->half = turned ? (Spot){down.half, across.half} : (Spot){across.half, down.half};
    for (int y = -down.half; y <= down.half; y++) {
        for (int x = -across.half; x <= across.half; x++) {
            const char cell = cell_at(motif, across, down, x, y);
            if (turned)
                room->cells[x + across.half][y + down.half] = swapped(cell, "<^>v");
            else
                room->cells[y + down.half][x + across.half] = cell;
        }
    }
}

Spots room_spots(const PlanRoom *room, MotifCell cell) {
    Spots spots = {0};
    for (int y = 0; y <= 2 * room->half.y; y++)
        for (int x = 0; x <= 2 * room->half.x; x++)
            if (room->cells[y][x] == (char)cell && spots.count < MAX_SPOTS)
                spots.items[spots.count++] =
                    (Spot){room->center.x - room->half.x + x, room->center.y - room->half.y + y};
    return spots;
}
