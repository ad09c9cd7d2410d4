// The fuzz targets without the fuzzer. A target ends the process when a promise is broken.
#include "base/math/rng.h"
#include "base/os/file.h"
#include "fuzz/targets.h"
#include "support/test.h"

enum { ROUNDS = 12 };

static const char *const SAMPLES[][2] = {
    {"level", "levels/examples/own-enemy.lvl"},
    {"level", "tests/frozen/level-1.lvl"},
    {"level", "tests/fuzz/mechanisms.lvl"},
    {"tmx", "assets/tiled/starter.tmx"},
    {"tmx", "tests/fuzz/sample.tmx"},
    {"tmx", "tests/fuzz/sample.tmj"},
    {"defs", "assets/defs/weapons.def"},
    {"defs", "tests/fuzz/attacks.def"},
    {"save", "tests/frozen/save-1.txt"},
    {"settings", "tests/frozen/settings-1.txt"},
    {"replay", "tests/frozen/replay-1.replay"},
    {"run", "tests/fuzz/run.replay"},
    {"link", "tests/frozen/link-1.txt"},
    {"script", "tests/frozen/input-1.txt"},
    {"campaign", "tests/fuzz/campaign.def"},
    {"svg", "tests/fuzz/sample.svg"},
    {"sound", "tests/fuzz/sample.wav"},
    {"png", "tests/fuzz/sample.png"},
    {"sound", "assets/sound/effects/hit-1.ogg"},
    {"rigs", "assets/sprites/rigs.def"},
    {"decor", "assets/themes/decor.def"},
    {"effects", "levels/packs/drowned-yard/sound/effects.def"},
    {"lang", "assets/lang/ja/hud.lang"},
    {"zip", "tests/frozen/pack-1.pushout"},
    {"manifest", "assets/template/pack.def"},
};

// The sample as it is, and then ever more damaged.
static void feed(const FuzzTarget *target, const char *path) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    ck_assert_msg(file_read(path, 1 << 20, &bytes, &diagnostics), "cannot read %s", path);
    Rng rng = rng_seeded(1);
    for (int round = 0; round < ROUNDS; round++) {
        target->feed(bytes.data, bytes.length);
        const int at = rng_int(&rng, 0, (int)bytes.length - 1);
        bytes.data[at] = (char)rng_int(&rng, 0, 127);
    }
    text_free(&bytes);
    diagnostics_free(&diagnostics);
}

TEST(every_reader_keeps_its_promises_on_damaged_samples) {
    for (int target = 0; target < FUZZ_TARGET_COUNT; target++) {
        int fed = 0;
        for (int i = 0; i < COUNT_OF(SAMPLES); i++)
            if (strcmp(SAMPLES[i][0], FUZZ_TARGETS[target].name) == 0) {
                feed(&FUZZ_TARGETS[target], SAMPLES[i][1]);
                fed++;
            }
        ck_assert_msg(fed > 0, "%s has no sample", FUZZ_TARGETS[target].name);
    }
}
