#include "app/screens/codex/statistics_page.h"

#include "app/screens/codex/parts.h"
#include "profile/career/figures.h"

#define HEADLINE_HEIGHT 100.0f
#define GAP 12.0f
#define PAD 18.0f

typedef struct {
    const char *key;
    Phrase value;
    const char *icon;
    float share; // of the ring round the icon that is lit
    Color color;
} Headline;

static Aabb cut_column(Aabb *area, float width) {
    const Aabb column = ui_cut_left(area, width);
    area->min.x += GAP - UI_GAP;
    return column;
}

static float share_of(int part, int whole) {
    return clamp_float((float)part / (float)max_int(whole, 1), 0, 1);
}

static void draw_headline(App *app, const Headline *headline, int order, Aabb area) {
    const Vec2 middle = {area.min.x + 52, ui_center(area).y};
    const float left = area.min.x + 100, width = area.max.x - left - 10;
    ui_panel(app->ui, area);
    draw_arc(app->canvas, middle, 33, 6, 0, 360, ui_fade(app->ui, UI_RAISED));
    if (headline->share > 0)
        draw_arc(app->canvas, middle, 33, 6, -90,
                 360 * headline->share * ui_arrival(app->ui, order),
                 ui_fade(app->ui, headline->color));
    ui_sprite(app->ui, headline->icon, middle, 32, headline->color);
    ui_text(app->ui, headline->value.text, vec2(left, middle.y - 12),
            (TextStyle){.size = 34, .color = headline->color, .bold = true, .max_width = width});
    ui_text(app->ui, app_text(app, headline->key), vec2(left, middle.y + 22),
            (TextStyle){.size = 16, .color = UI_MUTED, .max_width = width});
}

static Phrase out_of(const App *app, int part, int whole) {
    return TR_WITH(app->language, "results.out_of", phrase_number(part).text,
                   phrase_number(whole).text);
}

static void draw_headlines(App *app, const Catalogue *catalogue, Aabb area) {
    const Career *career = &app->profile->save.career;
    const int minutes = career_total(career, TOTAL_TICKS) / (60 * TICKS_PER_SECOND);
    const int kills = career_total(career, TOTAL_KILLS);
    const int slams = career_total(career, TOTAL_SLAM_KILLS);
    const int runs = career_total(career, TOTAL_RUNS), won = career_total(career, TOTAL_RUNS_WON);
    int met = 0, all = 0;
    for (ShelfId shelf = 0; shelf < SHELF_COUNT; shelf++) {
        met += shelf_count_met(&catalogue->shelves[shelf]);
        all += catalogue->shelves[shelf].count;
    }
    const Headline headlines[] = {
        {"codex.total.time",
         TR_WITH(app->language, minutes < 60 ? "codex.minutes" : "codex.hours",
                 phrase_number(minutes % 60).text, phrase_number(minutes / 60).text),
         "ui/clock", share_of(minutes % 60, 60), UI_TEXT},
        {"summary.slams", phrase_percent(app->language, slams, kills), "ui/spark",
         share_of(slams, kills), UI_BAD},
        {"codex.total.runs", out_of(app, won, runs), "ui/flag", share_of(won, runs), UI_GOLD},
        {"codex.total.met", out_of(app, met, all), "ui/target", share_of(met, all), UI_ACCENT}};
    const float width = (area.max.x - area.min.x + GAP) / (float)COUNT_OF(headlines) - GAP;
    for (int i = 0; i < COUNT_OF(headlines); i++)
        draw_headline(app, &headlines[i], 2 * i, cut_column(&area, width));
}

static void draw_table(App *app, const char *key, const Reading *rows, int count, Aabb area) {
    ui_panel(app->ui, area);
    area = aabb_grown(area, -PAD);
    ui_text(app->ui, app_text(app, key), vec2(area.min.x, area.min.y + 6),
            (TextStyle){.size = 19, .color = UI_ACCENT, .bold = true});
    area.min.y += 22;
    readings_draw_rows(app, rows, count, area);
}

static void draw_totals(App *app, Aabb area) {
    static const Total SHOWN[] = {TOTAL_KILLS,      TOTAL_SLAM_KILLS,  TOTAL_BOSSES,
                                  TOTAL_LEVELS_WON, TOTAL_LEVELS_LOST, TOTAL_DASHES,
                                  TOTAL_PULSES,     TOTAL_GRAZES,      TOTAL_SCRAP};
    Count keys[COUNT_OF(SHOWN)];
    Reading rows[COUNT_OF(SHOWN)];
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        keys[i] = count_named("codex.total", TOTAL_NAMES[SHOWN[i]]);
        rows[i] = (Reading){keys[i].name,
                            phrase_number(career_total(&app->profile->save.career, SHOWN[i]))};
    }
    draw_table(app, "codex.totals", rows, COUNT_OF(rows), area);
}

static void draw_bests(App *app, Aabb area) {
    static const struct {
        Figure figure;
        const char *key;
    } SHOWN[] = {{FIGURE_CHAIN, "codex.best.chain"},
                 {FIGURE_MULTIPLIER, "codex.best.multiplier"},
                 {FIGURE_DASH_KILLS, "codex.best.dash"},
                 {FIGURE_PULSE_KILLS, "codex.best.pulse"},
                 {FIGURE_LONG_SHOT, "codex.best.long_shot"},
                 {FIGURE_DEPTH, "codex.best.depth"},
                 {FIGURE_TERMS, "codex.best.terms"},
                 {FIGURE_COMBINATIONS, "codex.best.combinations"},
                 {FIGURE_SURVIVAL_MINUTES, "codex.best.survival"}};
    Reading rows[COUNT_OF(SHOWN)];
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        const int best = figure_best(&app->profile->save.career, SHOWN[i].figure);
        rows[i] = (Reading){SHOWN[i].key, best > 0 ? phrase_number(best) : (Phrase){"–"}};
    }
    draw_table(app, "codex.bests", rows, COUNT_OF(rows), area);
}

typedef struct {
    const char *key;
    Sort sort;
    Tally tally;
} Favourite;

static void draw_favourite(App *app, const Catalogue *catalogue, const Favourite *favourite,
                           Aabb area) {
    const CodexEntry *entry = catalogue_most(catalogue, favourite->sort, favourite->tally);
    const Vec2 middle = {area.min.x + 48, ui_center(area).y};
    const float left = area.min.x + 96;
    ui_panel(app->ui, area);
    ui_text(app->ui, app_text(app, favourite->key), vec2(left, middle.y - 17),
            (TextStyle){.size = 16, .color = UI_MUTED, .max_width = area.max.x - left - PAD});
    if (!entry) {
        ui_text(app->ui, "?", middle, (TextStyle){40, UI_EDGE, ALIGN_CENTER, .bold = true});
        ui_text(app->ui, app_text(app, "codex.none_yet"), vec2(left, middle.y + 11),
                (TextStyle){.size = 22, .color = UI_FAINT});
        return;
    }
    const Color color = entry_color(catalogue->defs, entry);
    draw_glow(app->canvas, middle, 48, ui_fade(app->ui, color_alpha(color, 0.3f)));
    entry_draw(app, entry, middle, 64, 0);
    const float taken = ui_text(app->ui, phrase_number(entry->tallies[favourite->tally]).text,
                                vec2(area.max.x - PAD, middle.y + 11),
                                (TextStyle){24, UI_GOLD, ALIGN_RIGHT, .bold = true});
    ui_text(
        app->ui, entry_title(app->language, entry).text, vec2(left, middle.y + 11),
        (TextStyle){24, UI_TEXT, .bold = true, .max_width = area.max.x - left - PAD - taken - 10});
}

void statistics_page_draw(App *app, const Catalogue *catalogue, Aabb area) {
    static const Favourite FAVOURITES[] = {{"codex.most.slammed", SORT_ENEMY, TALLY_SLAMMED},
                                           {"codex.most.killed_you", SORT_ENEMY, TALLY_KILLED_YOU},
                                           {"codex.most.kills", SORT_WEAPON, TALLY_KILLED},
                                           {"codex.most.picked", SORT_UPGRADE, TALLY_PICKED}};
    draw_headlines(app, catalogue, ui_cut_top(&area, HEADLINE_HEIGHT));
    area.min.y += GAP - UI_GAP;
    const float width = (area.max.x - area.min.x + GAP) / 3 - GAP;
    draw_totals(app, cut_column(&area, width));
    draw_bests(app, cut_column(&area, width));
    const float height = (area.max.y - area.min.y + UI_GAP) / (float)COUNT_OF(FAVOURITES) - UI_GAP;
    for (int i = 0; i < COUNT_OF(FAVOURITES); i++)
        draw_favourite(app, catalogue, &FAVOURITES[i], ui_cut_top(&area, height));
}
