#include "level/generate/site.h"

#include <limits.h>

enum {
    EDGE = 12,             // tiles that stay rock round the site
    LONGEST_CORRIDOR = 15, // between the doorways that site_join links
    TURNED_PERCENT = 30,   // rooms are drawn to suit a wide screen, so most are only flipped
    TRIES = 40,
    HOMING_TRIES = 240,
    CHOICES = 3, // of the places that fit, the best of this many is taken
    WIDENING = 4,
};

static const TileRect USABLE = {EDGE, EDGE, SITE_SIDE - 2 * EDGE, SITE_SIDE - 2 * EDGE};

Ground site_ground(const Site *site, MapCell cell) {
    return tiles_hold(USABLE, cell) ? site->tiles[cell.y][cell.x].ground : GROUND_ROCK;
}

bool site_is_rock(const Site *site, TileRect rect) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (site_ground(site, (MapCell){x, y}) != GROUND_ROCK)
                return false;
    return true;
}

static TileRect tiles_union(TileRect a, TileRect b) {
    return tiles_between((MapCell){min_int(a.x, b.x), min_int(a.y, b.y)},
                         (MapCell){max_int(a.x + a.width, b.x + b.width) - 1,
                                   max_int(a.y + a.height, b.y + b.height) - 1});
}

static void dig(Site *site, MapCell cell, Ground ground, int room) {
    const TileRect tile = {cell.x, cell.y, 1, 1};
    site->bounds = site->bounds.width > 0 ? tiles_union(site->bounds, tile) : tile;
    site->tiles[cell.y][cell.x].ground = (uint8_t)ground;
    site->tiles[cell.y][cell.x].owner = (uint8_t)(room + 1);
    for (int i = 0; i < 9; i++)
        site->tiles[cell.y + i / 3 - 1][cell.x + i % 3 - 1].crowded = true;
}

static void dig_rect(Site *site, TileRect rect, int room) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            dig(site, (MapCell){x, y}, GROUND_OPEN, room);
}

static bool is_free(const Site *site, MapCell cell) {
    return tiles_hold(tiles_grown(USABLE, -2), cell) && !site->tiles[cell.y][cell.x].crowded;
}

static PlacedRoom placed_with(const Room *room, Transform transform) {
    PlacedRoom placed = {.room = room, .transform = transform};
    for (int i = 0; i < room->door_count; i++) {
        const Doorway *door = &room->doors[i];
        const MapCell at = transform_cell(transform, door->at);
        const MapCell beyond = transform_cell(transform, cell_moved(door->at, door->out, 1));
        placed.doors[i] = (Doorway){at, cell_moved(beyond, at, -1), door->use};
    }
    return placed;
}

static PlacedRoom placed_at_random(Rng *rng, const Room *room) {
    Transform transform = {0};
    transform.orientation.swap = rng_int(rng, 0, 99) < TURNED_PERCENT && room->role != ROOM_ARENA;
    transform.orientation.flip_x = rng_int(rng, 0, 1);
    transform.orientation.flip_y = rng_int(rng, 0, 1);
    return placed_with(room, transform);
}

static PlacedRoom placed_moved(const PlacedRoom *placed, MapCell from, MapCell to) {
    const Vec2 shift = vec2((float)(to.x - from.x), (float)(to.y - from.y));
    return placed_with(placed->room, transform_then(placed->transform, transform_shift(shift)));
}

static void add_room(Site *site, const PlacedRoom *placed) {
    const Room *room = placed->room;
    for (int i = 0; i < room->width * room->height; i++)
        if (room->ground[i] != GROUND_ROCK)
            dig(site,
                transform_cell(placed->transform, (MapCell){i % room->width, i / room->width}),
                room->ground[i], site->room_count);
    site->rooms[site->room_count++] = *placed;
}

static void use_door(PlacedRoom *placed, Doorway door) {
    for (int i = 0; i < placed->room->door_count; i++)
        placed->door_used[i] |= cell_distance(placed->doors[i].at, door.at) == 0;
}

static void add_link(Site *site, const Link *link) {
    dig_rect(site, doorway_tiles(link->leaves), link->to);
    dig_rect(site, doorway_tiles(link->arrives), link->to);
    for (int i = 0; i < link->leg_count; i++)
        dig_rect(site, link->legs[i], link->to);
    use_door(&site->rooms[link->from], link->leaves);
    use_door(&site->rooms[link->to], link->arrives);
    site->links[site->link_count++] = *link;
}

void site_place_first(Site *site, Rng *rng, const Room *room) {
    const PlacedRoom turned = placed_at_random(rng, room);
    const PlacedRoom placed = placed_moved(&turned, transform_cell(turned.transform, room->start),
                                           (MapCell){SITE_SIDE / 2, SITE_SIDE / 2});
    add_room(site, &placed);
}

// The middle of the first square of corridor outside a doorway.
static MapCell porch(Doorway door) {
    return cell_moved(door.at, door.out, 2);
}

static bool face_each_other(Doorway a, Doorway b) {
    return a.out.x == -b.out.x && a.out.y == -b.out.y;
}

// Lays a straight corridor, or one with a bend. False when it would touch what is there.
static bool route(const Site *site, Link *link, bool across_first) {
    const Doorway a = link->leaves, b = link->arrives;
    const int gap = cell_distance(a.at, b.at);
    link->leg_count = 0;
    if (face_each_other(a, b) && cell_distance(cell_moved(a.at, a.out, gap), b.at) == 0) {
        const MapCell along = cell_across(a.out);
        if (gap > 1)
            link->legs[link->leg_count++] =
                tiles_between(cell_moved(cell_moved(a.at, a.out, 1), along, -1),
                              cell_moved(cell_moved(b.at, b.out, 1), along, 1));
    } else {
        const MapCell from = porch(a), to = porch(b);
        const MapCell bend = across_first ? (MapCell){to.x, from.y} : (MapCell){from.x, to.y};
        link->legs[link->leg_count++] = tiles_grown(tiles_between(from, bend), 1);
        link->legs[link->leg_count++] = tiles_grown(tiles_between(bend, to), 1);
    }
    for (const TileRect *leg = link->legs; leg < link->legs + link->leg_count; leg++)
        for (int i = 0; i < leg->width * leg->height; i++)
            if (!is_free(site, (MapCell){leg->x + i % leg->width, leg->y + i / leg->width}))
                return false;
    return true;
}

static bool fits(const Site *site, const PlacedRoom *placed, const Link *link) {
    const Room *room = placed->room;
    for (int i = 0; i < room->width * room->height; i++) {
        if (room->ground[i] == GROUND_ROCK)
            continue;
        const MapCell cell =
            transform_cell(placed->transform, (MapCell){i % room->width, i / room->width});
        if (!is_free(site, cell))
            return false;
        for (int leg = 0; leg < link->leg_count; leg++)
            if (tiles_hold(tiles_grown(link->legs[leg], 1), cell))
                return false;
    }
    return true;
}

static bool is_spare(const PlacedRoom *placed, int door, DoorUse unfit) {
    return !placed->door_used[door] && placed->doors[door].use != unfit;
}

// Returns -1 when it has none.
static int draw_door(Rng *rng, const PlacedRoom *placed, DoorUse unfit) {
    int drawn = -1;
    for (int i = 0, seen = 0; i < placed->room->door_count; i++)
        if (is_spare(placed, i, unfit) && rng_int(rng, 0, seen++) == 0)
            drawn = i;
    return drawn;
}

// Where doorway `b` is to be, so that little or no corridor joins it to `a`.
static MapCell draw_arrival(Rng *rng, Doorway a, Doorway b, SiteAim aim) {
    static const int GAPS[] = {0, 0, 0, 1, 1, 2, 3};
    if (!face_each_other(a, b))
        return cell_moved(cell_moved(porch(a), a.out, rng_int(rng, 0, 2)), b.out, -2);
    if (aim == AIM_SNUG || rng_int(rng, 0, 5) > 0)
        return cell_moved(a.at, a.out, GAPS[rng_int(rng, 0, COUNT_OF(GAPS) - 1)]);
    return cell_moved(cell_moved(porch(a), a.out, 2), cell_across(a.out),
                      rng_int(rng, 0, 1) ? 3 : -3);
}

static int distance_home(const Site *site, const PlacedRoom *placed, Doorway entrance) {
    const PlacedRoom *home = &site->rooms[0];
    int nearest = SITE_SIDE;
    for (int i = 0; i < placed->room->door_count; i++)
        for (int j = 0; j < home->room->door_count; j++)
            if (is_spare(placed, i, DOOR_IN) && is_spare(home, j, DOOR_OUT) &&
                cell_distance(placed->doors[i].at, entrance.at) > 0)
                nearest =
                    min_int(nearest, cell_distance(porch(placed->doors[i]), porch(home->doors[j])));
    return nearest;
}

// Lower is better.
static int cost_of(const Site *site, const PlacedRoom *placed, const Link *link, SiteAim aim) {
    const TileRect all = tiles_union(site->bounds, placed_tiles(placed));
    const int corridor = cell_distance(link->leaves.at, link->arrives.at);
    switch (aim) {
    case AIM_ONWARD:
        return 3 * corridor + all.height - all.width;
    case AIM_HOME:
        return 2 * distance_home(site, placed, link->arrives) + corridor;
    default:
        return 3 * corridor + all.width + 2 * all.height;
    }
}

int site_attach(Site *site, Rng *rng, int from, const Room *room, SiteAim aim) {
    PlacedRoom best = {0};
    Link best_link = {0};
    int best_cost = INT_MAX;
    const int tries = aim == AIM_HOME ? HOMING_TRIES : TRIES;
    for (int i = 0, fitting = 0; i < tries && (fitting < CHOICES || aim == AIM_HOME); i++) {
        const PlacedRoom turned = placed_at_random(rng, room);
        const int exit =
            draw_door(rng, &site->rooms[from], aim == AIM_SNUG ? DOOR_USE_COUNT : DOOR_IN);
        const int entrance = draw_door(rng, &turned, DOOR_OUT);
        if (exit < 0 || entrance < 0)
            break;
        const Doorway a = site->rooms[from].doors[exit], b = turned.doors[entrance];
        if (cell_distance(a.out, b.out) == 0 || (aim == AIM_SNUG && !face_each_other(a, b)))
            continue;
        const PlacedRoom placed = placed_moved(&turned, b.at, draw_arrival(rng, a, b, aim));
        Link link = {from, site->room_count, .leaves = a, .arrives = placed.doors[entrance]};
        const int cost = cost_of(site, &placed, &link, aim);
        if ((aim == AIM_HOME && cost >= best_cost) || !route(site, &link, a.out.x != 0) ||
            !fits(site, &placed, &link))
            continue;
        fitting++;
        if (cost < best_cost) {
            best = placed;
            best_link = link;
            best_cost = cost;
        }
    }
    if (!best.room)
        return NO_ROOM;
    add_room(site, &best);
    add_link(site, &best_link);
    return best_link.to;
}

bool site_join(Site *site, int from, int to) {
    const PlacedRoom *a = &site->rooms[from], *b = &site->rooms[to];
    Link best = {0};
    int shortest = LONGEST_CORRIDOR + 1;
    for (int i = 0; i < a->room->door_count; i++) {
        for (int j = 0; j < b->room->door_count; j++) {
            Link link = {from, to, .leaves = a->doors[i], .arrives = b->doors[j]};
            const int length = cell_distance(link.leaves.at, link.arrives.at);
            if (is_spare(a, i, DOOR_IN) && is_spare(b, j, DOOR_OUT) && length < shortest &&
                (route(site, &link, true) || route(site, &link, false))) {
                best = link;
                shortest = length;
            }
        }
    }
    if (shortest <= LONGEST_CORRIDOR)
        add_link(site, &best);
    return shortest <= LONGEST_CORRIDOR;
}

static bool is_between(const Site *site, const Link *link, MapCell cell) {
    if (!tiles_hold(USABLE, cell) || site_ground(site, cell) != GROUND_ROCK)
        return false;
    for (int i = 0; i < 9; i++) {
        const SiteTile *tile = &site->tiles[cell.y + i / 3 - 1][cell.x + i % 3 - 1];
        if (tile->ground == GROUND_KEPT ||
            (tile->owner != 0 && tile->owner != link->from + 1 && tile->owner != link->to + 1))
            return false;
    }
    return true;
}

void site_widen(Site *site, const Link *link) {
    const MapCell ends[] = {link->leaves.at, link->arrives.at};
    for (int end = 0; end < COUNT_OF(ends); end++) {
        for (int y = -WIDENING; y <= WIDENING; y++) {
            for (int x = -WIDENING; x <= WIDENING; x++) {
                const MapCell cell = {ends[end].x + x, ends[end].y + y};
                if (x * x + y * y < WIDENING * WIDENING && is_between(site, link, cell))
                    dig(site, cell, GROUND_OPEN, link->to);
            }
        }
    }
}
