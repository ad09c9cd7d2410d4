#include "app/screens/pack_list.h"

#include "app/error_summary.h"
#include "app/screen_stack.h"
#include "app/screens/pack_details.h"
#include "app/screens/pack_entry.h"
#include "app/transfer/downloads.h"
#include "app/transfer/file_buttons.h"
#include "app/use_pack.h"
#include "content/pack/installed.h"
#include "platform/host.h"
#include "platform/transfer.h"

#define ROW_HEIGHT 68.0f

enum { HELP = -1, MOST_PACKS = UI_MAX_ITEMS - 1 };

typedef struct {
    char *path;
    PackPreview preview; // kept only while the row is in view
} PackRow;

typedef struct {
    Screen screen;
    LIST(PackRow) rows;
    FileWatch watch;
    UiScroll scroll;
    PackDetails details;
    int shown;     // the row in the details panel, or HELP
    int own_count; // the rows before the examples
    bool has_read; // a pack in this frame; one is enough, since it may be large
} PackList;

static void free_rows(PackList *list) {
    for (int i = 0; i < list->rows.count; i++) {
        free(list->rows.items[i].path);
        pack_preview_free(&list->rows.items[i].preview);
    }
    list->rows.count = 0;
}

// Frees `folder`.
static void add_folder(PackList *list, char *folder) {
    watch_add(&list->watch, folder);
    InstalledPacks packs = installed_list(folder);
    for (int i = 0; i < packs.count && list->rows.count < MOST_PACKS; i++)
        LIST_PUSH(&list->rows, (PackRow){.path = string_copy(packs.items[i].path)});
    installed_free(&packs);
    free(folder);
}

// The help has the place in the focus order between the player's packs and the examples.
static int focus_of(const PackList *list, int row) {
    return row == HELP ? list->own_count : row + (row >= list->own_count);
}

// The focus stays on its pack.
static void list_packs(App *app, PackList *list) {
    char *shown = list->shown != HELP ? string_copy(list->rows.items[list->shown].path) : NULL;
    free_rows(list);
    list->details = (PackDetails){0};
    watch_free(&list->watch);
    if (app->user_folder) {
        add_folder(list, path_join(app->user_folder, PACKS_FOLDER));
        add_folder(list, string_copy(app->user_levels));
    }
    list->own_count = list->rows.count;
    add_folder(list, path_join(app->data.levels, PACKS_FOLDER));
    list->shown = list->rows.count > 0 ? 0 : HELP;
    for (int i = 0; shown && i < list->rows.count; i++)
        if (strcmp(list->rows.items[i].path, shown) == 0)
            list->shown = i;
    list->screen.page.focus = focus_of(list, list->shown);
    free(shown);
    app->idle = 0;
}

static void show(PackList *list, int row) {
    if (list->shown != row)
        list->details = (PackDetails){0};
    list->shown = row;
}

static void draw_row(App *app, const PackRow *row, Aabb area) {
    const PackPreview *preview = &row->preview;
    const Pack *pack = preview->data.pack;
    const bool broken = preview->problem.length > 0;
    const float x = area.min.x + 20, y = ui_center(area).y, width = area.max.x - x - 100;
    ui_text(app->ui, pack ? preview->title : path_name(row->path), vec2(x, y - 11),
            (TextStyle){.size = 23, .color = UI_TEXT, .bold = true, .max_width = width});
    const TextStyle small = {.size = 16, .color = broken ? UI_BAD : UI_MUTED, .max_width = width};
    if (broken) {
        ui_text(app->ui, app_text(app, "packs.broken"), vec2(x, y + 15), small);
        ui_sprite(app->ui, "ui/warning", vec2(area.max.x - 36, y), 28, UI_BAD);
    }
    if (broken || !pack)
        return;
    ui_text(app->ui,
            pack->author[0] ? TR_WITH(app->language, "packs.by", pack->author).text
                            : path_name(row->path),
            vec2(x, y + 15), small);
    const PackProgress progress = pack_preview_progress(app, preview);
    const Phrase share =
        TR_WITH(app->language, "packs.progress", phrase_number(progress.cleared).text,
                phrase_number(progress.count).text);
    if (progress.count > 0)
        ui_text(app->ui, share.text, vec2(area.max.x - 18, y),
                (TextStyle){.size = 19,
                            .color = progress.cleared == progress.count ? UI_GOLD : UI_MUTED,
                            .align = ALIGN_RIGHT,
                            .max_width = 78});
}

// Its art and sound are read only now, so a pack may yet turn out to be broken.
static void open_row(App *app, PackRow *row) {
    Diagnostics diagnostics = {0};
    if (app_try_pack(app, row->path, &diagnostics))
        pack_entry_open_menu(app);
    else
        errors_summarise(&diagnostics, &row->preview.problem);
    app_report(app, &diagnostics);
}

static void run_row(App *app, PackList *list, int index) {
    PackRow *row = &list->rows.items[index];
    const Aabb area = ui_list_row(app->ui, ROW_HEIGHT);
    const UiItem item =
        ui_card(app->ui, area, row->preview.problem.length ? UI_BAD : UI_ACCENT, true);
    if (item.focused)
        show(list, index);
    if (!item.visible && !item.focused) {
        pack_preview_free(&row->preview);
        return;
    }
    if (!row->preview.read && !list->has_read) {
        pack_preview_read(app, row->path, &row->preview);
        list->has_read = true;
        app->idle = 0;
    }
    draw_row(app, row, area);
    if (item.activated)
        open_row(app, row);
}

static void draw_group(App *app, const char *key) {
    const Aabb row = ui_list_row(app->ui, 26);
    ui_text(app->ui, app_text(app, key), vec2(row.min.x + 2, ui_center(row).y),
            (TextStyle){.size = 18, .color = UI_ACCENT, .bold = true});
}

static void run_rows(App *app, PackList *list) {
    list->has_read = false;
    ui_list_begin(app->ui, &list->scroll, ui_box(UI_MARGIN, 146, 460, 486));
    draw_group(app, "packs.yours");
    for (int i = 0; i < list->own_count; i++)
        run_row(app, list, i);
    const UiItem help = ui_button_with(
        app->ui, ui_list_row(app->ui, UI_ROW),
        (UiButton){.label = app_text(app, host_is_browser() ? "browser.add_pack" : "packs.get"),
                   .centered = true});
    if (help.focused)
        show(list, HELP);
    if (help.activated)
        transfer_choose_files();
    if (list->rows.count > list->own_count) {
        ui_list_row(app->ui, 2);
        draw_group(app, "packs.examples");
    }
    for (int i = list->own_count; i < list->rows.count; i++)
        run_row(app, list, i);
    ui_list_end(app->ui);
}

static bool shows_own_pack(const PackList *list) {
    return list->shown != HELP && list->shown < list->own_count;
}

// The keys reach these without moving the focus, which would choose another pack on the way.
static void run_file_buttons(App *app, const PackList *list, Aabb area) {
    const PackRow *row = &list->rows.items[list->shown];
    const Aabb left = ui_cut_left(&area, (area.max.x - area.min.x - UI_GAP) / 2);
    const UiButton remove = {.label = app_text(app, "files.remove"),
                             .disabled = !shows_own_pack(list),
                             .centered = true};
    if (ui_button(app->ui, left, app_text(app, "files.download")) || ui_take(app->ui, UI_NEXT_TAB))
        download_pack(app, row->path);
    if (ui_button_with(app->ui, area, remove).activated ||
        (!remove.disabled && ui_take(app->ui, UI_ERASE)))
        removal_ask(app, row->path,
                    row->preview.data.pack ? row->preview.title : path_name(row->path));
}

static void draw_prompts(App *app, const PackList *list, bool scrolls) {
    UiPrompt prompts[5];
    int count = 0;
    const bool on_pack = list->shown != HELP && list->screen.page.focus <= list->rows.count;
    if (on_pack || host_is_browser())
        prompts[count++] =
            (UiPrompt){UI_ACCEPT, app_text(app, on_pack ? "ui.play" : "ui.select"), NULL};
    prompts[count++] = (UiPrompt){UI_BACK, app_text(app, "ui.back"), NULL};
    if (host_is_browser() && list->shown != HELP)
        prompts[count++] = (UiPrompt){UI_NEXT_TAB, app_text(app, "files.download"), NULL};
    if (host_is_browser() && shows_own_pack(list))
        prompts[count++] = (UiPrompt){UI_ERASE, app_text(app, "files.remove"), NULL};
    if (scrolls)
        prompts[count++] = (UiPrompt){UI_RIGHT, app_text(app, "ui.scroll"), NULL};
    ui_prompts(app->ui, prompts, count);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    PackList *list = (PackList *)screen;
    if (watch_changed(&list->watch, seconds))
        list_packs(app, list);
    ui_heading(app->ui, app_text(app, "title.packs"),
               app_text(app, host_is_browser() ? "browser.drop_pack" : "packs.drop"));
    run_rows(app, list);
    const bool has_buttons = host_is_browser() && list->shown != HELP;
    Aabb side = ui_box(564, 150, 636, 482);
    const Aabb panel = has_buttons ? ui_cut_top(&side, 482 - UI_ROW - UI_GAP) : side;
    const bool scrolls =
        pack_details_draw(app, list->shown != HELP ? &list->rows.items[list->shown].preview : NULL,
                          &list->details, panel);
    draw_prompts(app, list, scrolls);
    if (has_buttons)
        run_file_buttons(app, list, side);
    if (ui_back(app->ui))
        app_pop(app);
}

static void resume(App *app, Screen *screen) {
    list_packs(app, (PackList *)screen);
}

static void close_list(App *app, Screen *screen) {
    (void)app;
    PackList *list = (PackList *)screen;
    free_rows(list);
    free(list->rows.items);
    watch_free(&list->watch);
}

static const ScreenType PACK_LIST = {
    .name = "packs", .frame = run_frame, .resume = resume, .close = close_list};

void pack_list_open(App *app) {
    Diagnostics ignored = {0}; // if the folder cannot be made, the list is just empty
    char *folder = app->user_folder ? path_join(app->user_folder, PACKS_FOLDER) : NULL;
    if (folder)
        folder_make(folder, &ignored);
    free(folder);
    diagnostics_free(&ignored);
    PackList *list = NEW(PackList);
    list->shown = HELP;
    list_packs(app, list);
    app_push(app, &list->screen, &PACK_LIST);
}
