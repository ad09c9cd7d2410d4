#include "level/generate/generate.h"

#include "level/check/check.h"
#include "level/generate/motifs.h"
#include "support/generated.h"
#include "support/test.h"

enum { MAX_MOTIF_WIDTH = 13 };

static const char SOLID[] = "#M_oOLC";

static int flood(char rows[][MAX_MOTIF_WIDTH + 1], int height, int x, int y) {
    if (x < 0 || y < 0 || y >= height || rows[y][x] == '\0' || strchr(SOLID, rows[y][x]))
        return 0;
    rows[y][x] = CELL_WALL;
    return 1 + flood(rows, height, x - 1, y) + flood(rows, height, x + 1, y) +
           flood(rows, height, x, y - 1) + flood(rows, height, x, y + 1);
}

TEST(every_motif_has_open_doorways_its_markers_and_no_floor_out_of_reach) {
    for (const Motif *motif = MOTIFS; motif < MOTIFS + MOTIF_COUNT; motif++) {
        char rows[MOTIF_MAX_ROWS][MAX_MOTIF_WIDTH + 1] = {""};
        const int width = (int)strlen(motif->rows[0]);
        int height = 0, open = 0, prizes = 0, enemies = 0;
        for (; motif->rows[height]; height++) {
            ck_assert(string_set(rows[height], sizeof *rows, motif->rows[height]));
            ck_assert_msg((int)strlen(rows[height]) == width, "%s is ragged", motif->name);
            for (const char *cell = rows[height]; *cell; cell++) {
                open += !strchr(SOLID, *cell);
                prizes += *cell == CELL_PRIZE;
                enemies += *cell == CELL_ENEMY;
            }
        }
        for (int i = 1; i <= 2; i++)
            ck_assert_msg(rows[0][width - i] == CELL_FLOOR && rows[height - i][0] == CELL_FLOOR,
                          "%s has a blocked doorway", motif->name);
        ck_assert_msg(prizes == 1 && (motif->class == MOTIF_SMALL || enemies >= 2),
                      "%s lacks markers", motif->name);
        ck_assert_msg(flood(rows, height, 0, height - 1) == open, "%s is cut in two", motif->name);
    }
}

static Level *checked_level(const Defs *defs, uint64_t seed, int depth) {
    Diagnostics diagnostics = {0};
    Text text = generated_text(defs, seed, depth);
    Level *level =
        level_check("generated", text.data, text.length, defs, CHECK_STRICT, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_msg(diagnostics.list.count == 0, "seed %d at depth %d", (int)seed, depth);
    text_free(&text);
    return level;
}

TEST(generated_levels_pass_check_at_any_depth_and_differ_in_their_walls) {
    const int depths[] = {1, 2, 3, 3, 3, 3, 5, 7, 9, 12, 14, 17, 23, 28, 60, GENERATE_MAX_DEPTH};
    Defs *defs = defs_load("assets/defs", &(Diagnostics){0});
    Hash maps[COUNT_OF(depths)];
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Level *level = checked_level(defs, (uint64_t)i, depths[i]);
        ck_assert_int_eq(level->theme, generate_theme((uint64_t)i, depths[i]));
        maps[i] = hash_bytes(HASH_START, (const uint8_t *)level->solid,
                             (size_t)level->width * (size_t)level->height);
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert_uint_ne(maps[i], maps[earlier]);
        level_free(level);
    }
    defs_free(defs);
}

static float enemy_health(const Defs *defs, int depth) {
    float total = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        Level *level = checked_level(defs, seed, depth);
        for (int i = 0; i < level->objects.count; i++) {
            const LevelObject *object = &level->objects.items[i];
            if (object->class == OBJECT_ENEMY)
                total += defs->enemies[object->kind].hp * (float)object->count;
        }
        level_free(level);
    }
    return total;
}

TEST(deeper_levels_hold_more_to_fight) {
    Defs *defs = defs_load("assets/defs", &(Diagnostics){0});
    const float middle = enemy_health(defs, 6);
    ck_assert_float_gt(middle, 1.5f * enemy_health(defs, 1));
    ck_assert_float_gt(enemy_health(defs, 16), 1.5f * middle);
    defs_free(defs);
}

TEST(no_level_has_both_an_anchor_and_plating) {
    int anchored = 0;
    for (int i = 0; i < 120; i++) {
        Text text = generated_shipped((uint64_t)i, 13 + i % 8);
        if (strstr(text.data, "\nanchor ")) {
            anchored++;
            ck_assert_msg(!strstr(text.data, "plating=") && !strstr(text.data, "\nwelder "),
                          "seed %d", i);
        }
        text_free(&text);
    }
    ck_assert_int_gt(anchored, 10);
}

// Everyone's Daily depends on this. It changes only with the generator itself.
TEST(a_seed_gives_the_same_text_everywhere) {
    Text text = generated_shipped(20310425, 8);
    ck_assert_uint_eq(hash_string(HASH_START, text.data), 17621709294003875196u);
    text_free(&text);
}
