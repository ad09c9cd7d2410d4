#include "level/compile.h"
#include "level/tiles.h"

static const float OUTER_THICKNESS = 4 * TILE;

static void add_wall(Level *level, Shape shape, int line) {
    LIST_PUSH(&level->walls, shape);
    LIST_PUSH(&level->wall_lines, line);
}

// Each wall marks only its corners, and a 2D prefix sum fills it in, so the cost does not depend on
// its size.
static void absorb_wall_objects(Level *level, int *lines) {
    const int stride = level->width + 1;
    int *cover = NEW_ARRAY(int, stride *(level->height + 1));
    int kept = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        TileRect rect;
        if (object->class != OBJECT_WALL ||
            !tiles_match_shape(&object->shape, level->width, level->height, &rect)) {
            level->objects.items[kept++] = *object;
            continue;
        }
        int *corner = &cover[rect.y * stride + rect.x];
        corner[0]++;
        corner[rect.width]--;
        corner[rect.height * stride]--;
        corner[rect.height * stride + rect.width]++;
        lines[rect.y * level->width + rect.x] = object->line;
    }
    level->objects.count = kept;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0, in_row = 0; x < level->width; x++) {
            in_row += cover[y * stride + x];
            cover[y * stride + x] = in_row + (y > 0 ? cover[(y - 1) * stride + x] : 0);
            level->solid[y * level->width + x] |= cover[y * stride + x] > 0;
        }
    }
    free(cover);
}

static void merge_solid(Level *level, const int *lines) {
    const int width = level->width, area = width * level->height;
    uint32_t *left = NEW_ARRAY(uint32_t, area);
    for (int i = 0; i < area; i++)
        left[i] = level->solid[i];
    for (int i = 0; i < area; i++)
        if (left[i])
            add_wall(level,
                     tiles_shape(tiles_take_rect(left, width, level->height, i % width, i / width)),
                     lines[i]);
    free(left);
}

void compile_walls(Level *level, const Blueprint *blueprint) {
    int *lines = NEW_ARRAY(int, level->width * level->height);
    level->solid = NEW_ARRAY(bool, level->width * level->height);
    for (int i = 0; i < blueprint->width * blueprint->height; i++) {
        level->solid[i] = blueprint_is_wall(blueprint, blueprint->tiles[i]);
        lines[i] = level->solid[i] ? blueprint->row_lines[i / blueprint->width] : 0;
    }
    absorb_wall_objects(level, lines);
    merge_solid(level, lines);
    free(lines);
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_WALL)
            add_wall(level, level->objects.items[i].shape, level->objects.items[i].line);

    const float right = (float)level->width * TILE, bottom = (float)level->height * TILE;
    const float out = OUTER_THICKNESS;
    add_wall(level, shape_box(-out, -out, right + out, 0), 0);
    add_wall(level, shape_box(-out, bottom, right + out, bottom + out), 0);
    add_wall(level, shape_box(-out, 0, 0, bottom), 0);
    add_wall(level, shape_box(right, 0, right + out, bottom), 0);
}
