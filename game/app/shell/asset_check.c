#include "app/shell/asset_check.h"

#include "modes/descent/route.h"
#include "view/actors/art.h"
#include "view/environment/theme.h"

static const char *const DEFS[] = {
    "combinations",      "attacks",     "boss_attacks", "bosses",    "bullets",       "enemies",
    "obstacles",         "ships",       "stress",       "upgrades",  "weapons",       "workforce",
    "yard_boss_attacks", "yard_bosses", "yard_sump",    "yard_toys", "yard_veterans", "descent"};
static const char *const TEXTS[] = {
    "cards",     "builds", "challenges", "defeat", "earning", "editor", "effects",
    "generator", "hud",    "inspector",  "menus",  "modes",   "names",  "options",
    "range",     "route",  "rivals",     "ships",  "story",   "stress", "writing",
    "deals",     "codex",  "transfer",   "pads",   "share"};
static const char *const MENU_SPRITES[] = {"boat",     "cup",    "icon", "lock",  "logo",
                                           "rule",     "scrap",  "star", "terms", "yard",
                                           "download", "remove", "pad",  "link"};
static const char *const STAND_INS[] = {"unknown", "unknown_combination", "unknown_rule"};

static void need_files(const char *folder, const char *const *names, int count, const char *type,
                       Diagnostics *diagnostics) {
    for (int i = 0; i < count; i++) {
        Text path = {0};
        text_format(&path, "%s/%s.%s", folder, names[i], type);
        if (!file_exists(path.data))
            diagnose_error(diagnostics, (Place){.path = path.data},
                           "this file of the game is missing: install it again");
        text_free(&path);
    }
}

void asset_check(const App *app, Diagnostics *diagnostics) {
    char *defs = path_join(app->data.assets, "defs");
    char *english = path_join(app->data.assets, "lang/en");
    need_files(defs, DEFS, COUNT_OF(DEFS), "def", diagnostics);
    need_files(english, TEXTS, COUNT_OF(TEXTS), "lang", diagnostics);
    need_files(english, (const char *const[]){"starter"}, 1, "lvl", diagnostics);
    free(defs);
    free(english);
    art_require(app->canvas, "ui/", MENU_SPRITES, COUNT_OF(MENU_SPRITES), diagnostics);
    art_require(app->canvas, "ui/medal_", MEDAL_NAMES, MEDAL_COUNT, diagnostics);
    art_require(app->canvas, "ui/rank_", RANK_NAMES, RANK_COUNT, diagnostics);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (mode_def(mode)->card_color)
            art_require(app->canvas, "ui/mode_", &MODE_NAMES[mode], 1, diagnostics);
    art_require(app->canvas, "ui/stop_", STOP_NAMES, STOP_COUNT, diagnostics);
    art_require(app->canvas, "upgrades/", STAND_INS, COUNT_OF(STAND_INS), diagnostics);
    const Defs *shipped = app->data.defs;
    for (const ThemeDef *theme = shipped->themes; theme < shipped->themes + shipped->theme_count;
         theme++)
        if (theme->look.count == 1 || theme->replaceable)
            theme_require_sprites(app->canvas, theme->name, diagnostics);
    for (int i = 0; i < shipped->weapon_count; i++)
        art_require(app->canvas, "fx/shot_", &shipped->weapons[i].shot.stand_in, 1, diagnostics);
    art_report_fallbacks(app->canvas, app->data.assets, app->data.defs, diagnostics);
}
