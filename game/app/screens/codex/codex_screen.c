#include "app/screens/codex/codex_screen.h"

#include "app/screen_stack.h"
#include "app/screens/codex/build_page.h"
#include "app/screens/codex/fighter_page.h"
#include "app/screens/codex/parts.h"
#include "app/screens/codex/past_run_list.h"
#include "app/screens/codex/statistics_page.h"

#define TOP 166.0f
#define BOTTOM 652.0f
#define GRID_WIDTH 420.0f
#define CELL_GAP 4.0f

enum { TAB_STATISTICS = SHELF_COUNT, TAB_RUNS, TAB_COUNT };

static const char *const TAB_NAMES[TAB_COUNT] = {
    "enemies", "bosses", "weapons", "upgrades", "combinations", "statistics", "runs"};

typedef struct {
    Screen screen;
    Catalogue catalogue;
    PenView pen;
    UiScroll scroll; // of the runs
    int tab;
    int focus[TAB_COUNT];
    bool has_read; // a new entry, which the save has yet to be told
} Codex;

Aabb codex_page_area(void) {
    return (Aabb){{UI_MARGIN + GRID_WIDTH + 10, TOP}, {UI_WIDTH - UI_MARGIN, BOTTOM}};
}

static void draw_new_mark(App *app, Vec2 center) {
    draw_disc(app->canvas, center, 7, ui_fade(app->ui, UI_INK));
    draw_disc(app->canvas, center, 5, ui_fade(app->ui, WHITE));
}

static bool run_cell(App *app, const CodexEntry *entry, Aabb cell) {
    const UiItem item = ui_item(app->ui, cell, true);
    const Color color = entry_color(app->data.defs, entry);
    const Color rest = entry->met ? color_mix(UI_PANEL, color, 0.1f) : UI_RAISED;
    const Color edge = color_mix(UI_RAISED, color, entry->met ? 0.35f : 0.12f);
    const float size = min_float(cell.max.x - cell.min.x, cell.max.y - cell.min.y);
    if (item.glow > 0.01f)
        draw_panel(app->canvas, aabb_grown(cell, 2), 7,
                   ui_fade(app->ui, color_alpha(WHITE, item.glow)), (Color){0});
    draw_panel(app->canvas, cell, 5, ui_fade(app->ui, color_mix(rest, color, 0.3f * item.glow)),
               ui_fade(app->ui, color_mix(edge, WHITE, item.glow)));
    entry_draw(app, entry, ui_center(cell), 0.84f * size, 0);
    if (entry->locked && !entry->met)
        ui_sprite(app->ui, "ui/lock", ui_center(cell), 0.4f * size, UI_MUTED);
    if (entry->is_new)
        draw_new_mark(app, vec2(cell.max.x - 6, cell.min.y + 6));
    return item.focused;
}

// The cells are as large as lets all of them fit. Returns the entry that has the focus, or NULL.
static CodexEntry *run_grid(App *app, Shelf *shelf) {
    int columns = 3;
    while (columns * floor_int((float)columns * 1.15f * (BOTTOM - TOP) / GRID_WIDTH) < shelf->count)
        columns++;
    const int rows = max_int((shelf->count + columns - 1) / columns, 1);
    const float width = (GRID_WIDTH + CELL_GAP) / (float)columns;
    const float height = min_float((BOTTOM - TOP + CELL_GAP) / (float)rows, 1.2f * width);
    CodexEntry *focused = NULL;
    for (int i = 0; i < shelf->count; i++) {
        const int row = i / columns;
        if (run_cell(app, &shelf->items[i],
                     ui_box(UI_MARGIN + width * (float)(i % columns), TOP + height * (float)row,
                            width - CELL_GAP, height - CELL_GAP)))
            focused = &shelf->items[i];
    }
    return focused;
}

static void run_shelf(App *app, Codex *codex, float seconds) {
    CodexEntry *entry = run_grid(app, &codex->catalogue.shelves[codex->tab]);
    if (!entry)
        return;
    if (entry->is_new) {
        career_add_tally(&app->profile->save.career, app->data.defs, entry->kind, TALLY_READ, 1);
        entry->is_new = false;
        codex->has_read = true;
    }
    if (codex->tab >= SHELF_UPGRADES)
        build_page_draw(app, &codex->catalogue, entry, codex_page_area());
    else if (entry->met)
        fighter_page_run(app, entry, &codex->pen, codex_page_area(), seconds);
    else
        unmet_card_draw(app, entry, codex_page_area());
}

static int first_new(const Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++)
        if (shelf->items[i].is_new)
            return i;
    return -1;
}

static void run_tabs(App *app, Codex *codex) {
    Phrase labels[TAB_COUNT];
    const char *names[TAB_COUNT];
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        const bool has_new = tab < SHELF_COUNT && first_new(&codex->catalogue.shelves[tab]) >= 0;
        labels[tab] = TR_WITH(app->language, has_new ? "{1} •" : "{1}",
                              tr_name(app->language, "codex.tab", TAB_NAMES[tab]));
        names[tab] = labels[tab].text;
    }
    UiPage *page = &codex->screen.page;
    codex->focus[codex->tab] = page->focus;
    if (ui_tabs(app->ui, ui_box(UI_MARGIN, 122, UI_WIDTH - 2 * UI_MARGIN, 34), names, TAB_COUNT,
                &codex->tab))
        page->focus = codex->focus[codex->tab];
}

static Phrase caption(const App *app, const Codex *codex) {
    if (codex->tab >= SHELF_COUNT)
        return (Phrase){""};
    const Shelf *shelf = &codex->catalogue.shelves[codex->tab];
    return TR_WITH(app->language, "codex.met", phrase_number(shelf_count_met(shelf)).text,
                   phrase_number(shelf->count).text);
}

static void run_prompts(App *app, const Codex *codex) {
    if (codex->tab == TAB_RUNS && app->profile->save.career.runs.count > 0)
        ui_default_prompts(app->ui);
    else
        ui_prompts(app->ui, &(UiPrompt){UI_BACK, app_text(app, "ui.back"), NULL}, 1);
    if (codex->tab < SHELF_COUNT && shelf_count_met(&codex->catalogue.shelves[codex->tab]) == 0)
        return;
    ui_text(app->ui, tr_name(app->language, "codex.note", TAB_NAMES[codex->tab]),
            vec2(UI_WIDTH - UI_MARGIN, 676),
            (TextStyle){.size = 16, .color = UI_MUTED, .align = ALIGN_RIGHT, .max_width = 860});
}

// A race from a past run adds to the career, and a reload replaces the definitions.
static void read_again(App *app, Screen *screen) {
    Codex *codex = (Codex *)screen;
    pen_view_free(&codex->pen);
    catalogue_free(&codex->catalogue);
    codex->catalogue = catalogue_make(app->data.defs, app->profile);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    Codex *codex = (Codex *)screen;
    if (codex->catalogue.defs != app->data.defs)
        read_again(app, screen);
    run_tabs(app, codex);
    ui_heading(app->ui, app_text(app, "title.codex"), caption(app, codex).text);
    const Aabb area = {{UI_MARGIN, TOP}, {UI_WIDTH - UI_MARGIN, BOTTOM}};
    if (codex->tab == TAB_STATISTICS)
        statistics_page_draw(app, &codex->catalogue, area);
    else if (codex->tab == TAB_RUNS)
        past_run_list_run(app, &codex->scroll, area);
    else
        run_shelf(app, codex, seconds);
    run_prompts(app, codex);
    if (ui_back(app->ui))
        app_pop(app);
}

static void close_codex(App *app, Screen *screen) {
    Codex *codex = (Codex *)screen;
    if (codex->has_read)
        profile_write(app->profile);
    pen_view_free(&codex->pen);
    catalogue_free(&codex->catalogue);
}

static const ScreenType CODEX = {
    .name = "codex", .frame = run_frame, .resume = read_again, .close = close_codex};

// Each shelf opens at its first new entry.
void codex_open(App *app) {
    Codex *codex = NEW(Codex);
    read_again(app, &codex->screen);
    for (ShelfId shelf = 0; shelf < SHELF_COUNT; shelf++)
        codex->focus[shelf] = max_int(first_new(&codex->catalogue.shelves[shelf]), 0);
    codex->screen.page.focus = codex->focus[codex->tab];
    app_push(app, &codex->screen, &CODEX);
}
