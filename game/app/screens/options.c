#include "app/screens/options.h"

#include "app/screen_stack.h"
#include "app/screens/pads/pad_list.h"
#include "app/screens/rebind.h"
#include "app/transfer/downloads.h"
#include "base/os/path_syntax.h"
#include "platform/host.h"
#include "platform/transfer.h"
#include "profile/language_files.h"

typedef enum {
    TAB_GENERAL,
    TAB_DISPLAY,
    TAB_ACCESS,
    TAB_KEYBOARD,
    TAB_PAD,
    TAB_SAVES,
    TAB_COUNT
} OptionsTab;

enum { MAX_CHOICES = 32 };

typedef struct {
    Screen screen;
    int tab;
    UiScroll scroll;
    Rebind rebind;
    PathList languages;

    App *app;            // the rest is for the frame under way
    const char *focused; // the option's name
    bool changed, on_slider;
} OptionsScreen;

static const UiRange ZERO_TO_ONE = {0, 1, 0.05f};

static const char *label(const OptionsScreen *options, const char *name) {
    return tr_name(options->app->language, "option", name);
}

static Aabb next_row(const OptionsScreen *options) {
    return ui_list_row(options->app->ui, UI_ROW + 4);
}

static bool track_option(OptionsScreen *options, const char *name, bool changed) {
    if (ui_last_is_focused(options->app->ui))
        options->focused = name;
    options->changed |= changed;
    return changed;
}

static bool slider(OptionsScreen *options, const char *name, UiRange range, float *value) {
    const bool changed =
        ui_slider(options->app->ui, next_row(options), label(options, name), range, value);
    options->on_slider |= ui_last_is_focused(options->app->ui);
    return track_option(options, name, changed);
}

static bool toggle(OptionsScreen *options, const char *name, bool *value) {
    return track_option(
        options, name, ui_toggle(options->app->ui, next_row(options), label(options, name), value));
}

// The choices' texts are "NAME.WORD".
static int choice(OptionsScreen *options, const char *name, const char *const *words, int count,
                  int value) {
    const char *names[MAX_CHOICES];
    for (int i = 0; i < count; i++)
        names[i] = tr_name(options->app->language, name, words[i]);
    track_option(
        options, name,
        ui_choice(options->app->ui, next_row(options), label(options, name), names, count, &value));
    return value;
}

static void choose_language(OptionsScreen *options, Settings *settings) {
    const char *codes[MAX_CHOICES] = {"system"};
    const int count = min_int(options->languages.count + 1, MAX_CHOICES);
    for (int i = 1; i < count; i++)
        codes[i] = options->languages.items[i - 1];
    const int before = max_int(string_find(settings->language, codes, count), 0);
    const int after = choice(options, "language", codes, count, before);
    if (after != before)
        string_set(settings->language, sizeof settings->language, after > 0 ? codes[after] : "");
}

static void run_general(OptionsScreen *options, Settings *settings) {
    choose_language(options, settings);
    slider(options, "master_volume", ZERO_TO_ONE, &settings->master_volume);
    slider(options, "music_volume", ZERO_TO_ONE, &settings->music_volume);
    slider(options, "effects_volume", ZERO_TO_ONE, &settings->effects_volume);
    settings->difficulty = (Difficulty)choice(options, "difficulty", DIFFICULTY_NAMES,
                                              DIFFICULTY_COUNT, (int)settings->difficulty);
    toggle(options, "shove_preview", &settings->look.shove_preview);
    toggle(options, "show_pace", &settings->show_pace);
    toggle(options, "show_ghost", &settings->show_ghost);
}

static void run_display(OptionsScreen *options, Settings *settings) {
    static const char *const LEVELS[EFFECTS_LEVEL_COUNT] = {"low", "medium", "high"};
    Look *look = &settings->look;
    bool fullscreen = window_is_fullscreen(&options->app->window); // --size overrides the setting
    if (toggle(options, "fullscreen", &fullscreen)) {
        settings->fullscreen = fullscreen;
        window_set_fullscreen(&options->app->window, fullscreen);
    }
    if (!host_is_browser()) // a page always draws in step with the display
        toggle(options, "vsync", &settings->vsync);
    look->effects =
        (EffectsLevel)choice(options, "effects", LEVELS, EFFECTS_LEVEL_COUNT, (int)look->effects);
    slider(options, "shake", ZERO_TO_ONE, &look->shake);
    slider(options, "flashes", ZERO_TO_ONE, &look->flashes);
    slider(options, "hit_stop", ZERO_TO_ONE, &look->hit_stop);
    slider(options, "hud_size", (UiRange){0.75f, 1.5f, 0.05f}, &look->hud_size);
}

static void run_access(OptionsScreen *options, Settings *settings) {
    static const char *const PALETTES[PALETTE_COUNT] = {"standard", "deuteranopia", "protanopia",
                                                        "tritanopia"};
    Look *look = &settings->look;
    look->palette =
        (PaletteId)choice(options, "palette", PALETTES, PALETTE_COUNT, (int)look->palette);
    toggle(options, "high_contrast", &look->high_contrast);
    slider(options, "game_speed", (UiRange){0.5f, 1, 0.05f}, &settings->game_speed);
    toggle(options, "auto_fire", &settings->auto_fire);
    toggle(options, "invulnerable", &settings->invulnerable);
    toggle(options, "open_everything", &settings->open_everything);
}

static void run_bindings(OptionsScreen *options, bool for_pad) {
    bool focused = false;
    options->changed |= rebind_rows(&options->rebind, options->app, for_pad, &focused);
    if (focused)
        options->focused = "binding";
}

static void run_keyboard(OptionsScreen *options, Settings *settings) {
    (void)settings;
    run_bindings(options, false);
}

static void run_pad(OptionsScreen *options, Settings *settings) {
    Input *input = &options->app->input;
    if (ui_button_with(options->app->ui, next_row(options),
                       (UiButton){.label = label(options, "pads"),
                                  .detail = pad_list_summary(options->app).text})
            .activated)
        pad_list_open(options->app);
    track_option(options, "pads", false);
    slider(options, "dead_zone", (UiRange){0, 0.6f, 0.02f}, &settings->dead_zone);
    slider(options, "aim_assist", ZERO_TO_ONE, &settings->aim_assist);
    if (slider(options, "rumble", ZERO_TO_ONE, &settings->rumble))
        input_rumble(input, input->last_device, settings->rumble, 150);
    run_bindings(options, true);
}

static bool deed(OptionsScreen *options, const char *name) {
    const UiButton button = {.label = label(options, name), .disabled = !options->app->user_folder};
    const UiItem item = ui_button_with(options->app->ui, next_row(options), button);
    track_option(options, name, false);
    return item.activated;
}

static void run_saves(OptionsScreen *options, Settings *settings) {
    (void)settings;
    App *app = options->app;
    if (deed(options, host_is_browser() ? "download_all" : "export_all"))
        download_everything(app);
    if (!deed(options, host_is_browser() ? "import_file" : "import_drop"))
        return;
    if (host_is_browser())
        transfer_choose_files();
    else
        ui_toast(app->ui, TOAST_NOTE, app_text(app, "import.drop"));
}

static const struct {
    const char *label;
    void (*run)(OptionsScreen *options, Settings *settings);
} TABS[TAB_COUNT] = {
    {"options.tab.general", run_general}, {"options.tab.display", run_display},
    {"options.tab.access", run_access},   {"options.tab.keyboard", run_keyboard},
    {"options.tab.pad", run_pad},         {"options.tab.saves", run_saves},
};

// Draws the current position of each stick over the dead zone.
static void draw_sticks(App *app, Vec2 center) {
    const float radius = 62;
    const float *axes = app->input.devices[app->input.last_device].axes;
    for (int stick = 0; stick < 2; stick++) {
        const Vec2 at = vec2(center.x + (stick == 0 ? -80.0f : 80.0f), center.y);
        const Vec2 tilt = vec2_limit(vec2(axes[2 * stick], axes[2 * stick + 1]), 1);
        const bool live = vec2_length(tilt) > app->input.dead_zone;
        draw_disc(app->canvas, at, radius, ui_fade(app->ui, UI_INK));
        draw_arc(app->canvas, at, radius, 2, 0, 360, ui_fade(app->ui, UI_EDGE));
        draw_disc(app->canvas, at, radius * app->input.dead_zone,
                  ui_fade(app->ui, color_alpha(UI_BAD, 0.35f)));
        draw_disc(app->canvas, vec2_add_scaled(at, tilt, radius), 5,
                  ui_fade(app->ui, live ? UI_ACCENT : UI_MUTED));
    }
}

// Previews the palette's colours for players, keys and danger.
static void draw_colours(App *app, Vec2 center) {
    const Palette palette = palette_for(&app->profile->settings.look);
    draw_panel(app->canvas, ui_box(center.x - 166, center.y - 70, 332, 140), 6,
               ui_fade(app->ui, UI_INK), ui_fade(app->ui, UI_RAISED));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        char mark[NAME_SIZE];
        snprintf(mark, sizeof mark, "ui/mark_%d", i + 1);
        const float x = center.x - 105 + 70 * (float)i;
        ui_sprite(app->ui, mark, vec2(x, center.y - 40), 44, palette.players[i]);
        snprintf(mark, sizeof mark, "pickups/key_%s", KEY_COLOR_NAMES[i]);
        draw_glow(app->canvas, vec2(x, center.y + 43), 30,
                  ui_fade(app->ui, color_alpha(palette.keys[i], 0.4f)));
        ui_sprite(app->ui, mark, vec2(x, center.y + 43), 46, WHITE);
    }
    for (int i = 0; i < 7; i++) {
        const Vec2 at = vec2(center.x - 120 + 40 * (float)i, center.y + 3);
        draw_disc(app->canvas, at, 9, ui_fade(app->ui, palette.danger));
        draw_disc(app->canvas, at, 4.5f, ui_fade(app->ui, WHITE));
    }
}

static void draw_folder(App *app, Aabb area) {
    const char *key = !host_is_browser()      ? "options.folder"
                      : transfer_is_storing() ? "browser.stored"
                                              : "browser.not_stored";
    char *folder = path_as_shown(app->user_folder);
    const Phrase text = TR_WITH(app->language, key, folder);
    free(folder);
    const TextStyle style = {.size = 16,
                             .color = transfer_is_storing() ? UI_MUTED : UI_BAD,
                             .max_width = area.max.x - area.min.x};
    const float top = area.max.y - measure_paragraph(app->canvas, text.text, style);
    draw_rect(app->canvas, ui_box(area.min.x, top - 12, style.max_width, 1),
              ui_fade(app->ui, UI_EDGE));
    ui_paragraph(app->ui, text.text, vec2(area.min.x, top), style);
}

static void draw_about(const OptionsScreen *options, Aabb area) {
    App *app = options->app;
    ui_panel(app->ui, area);
    const Aabb inside = aabb_grown(area, -24);
    const float width = inside.max.x - inside.min.x;
    if (options->focused) {
        ui_text(app->ui, label(options, options->focused), vec2(inside.min.x, inside.min.y + 12),
                (TextStyle){.size = 24, .color = UI_ACCENT, .bold = true, .max_width = width});
        ui_paragraph(app->ui, tr_name(app->language, "about", options->focused),
                     vec2(inside.min.x, inside.min.y + 42),
                     (TextStyle){.size = 19, .color = UI_MUTED, .max_width = width});
    }
    const Vec2 figure = vec2(ui_center(area).x, inside.max.y - 70);
    if (options->tab == TAB_PAD)
        draw_sticks(app, figure);
    else if (options->tab == TAB_ACCESS)
        draw_colours(app, figure);
    else if ((options->tab == TAB_GENERAL || options->tab == TAB_SAVES) && app->user_folder)
        draw_folder(app, inside);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    OptionsScreen *options = (OptionsScreen *)screen;
    Ui *ui = app->ui;
    Settings *settings = &app->profile->settings;
    const char *names[TAB_COUNT];
    for (int i = 0; i < TAB_COUNT; i++)
        names[i] = app_text(app, TABS[i].label);
    ui_heading(ui, app_text(app, "title.options"),
               settings_are_assisted(settings) ? app_text(app, "options.assisted") : NULL);
    if (ui_tabs(ui, ui_box(UI_MARGIN, 140, 1120, 40), names, TAB_COUNT, &options->tab)) {
        screen->page.focus = 0;
        options->scroll = (UiScroll){0};
    }
    options->focused = NULL;
    options->changed = options->on_slider = false;
    ui_list_begin(ui, &options->scroll, ui_box(UI_MARGIN, 202, 716, 432));
    TABS[options->tab].run(options, settings);
    ui_list_end(ui);
    draw_about(options, ui_box(820, 202, 380, 432));
    const UiPrompt prompts[] = {
        {options->on_slider ? UI_NONE : UI_ACCEPT,
         app_text(app, options->tab == TAB_SAVES ? "ui.select" : "options.change"),
         options->on_slider ? "← →" : NULL},
        {UI_BACK, app_text(app, "ui.back"), NULL},
        {UI_ERASE, app_text(app, "rebind.clear"), NULL}};
    ui_prompts(ui, prompts, options->focused && strcmp(options->focused, "binding") == 0 ? 3 : 2);
    rebind_draw_wait(&options->rebind, app, seconds);
    if (options->changed)
        app_apply_settings(app);
    if (options->tab == TAB_PAD && app->input.last_device != DEVICE_KEYBOARD)
        app->idle = 0; // keep drawing, to show the sticks moving
    if (ui_back(ui))
        app_pop(app);
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    return rebind_event(&((OptionsScreen *)screen)->rebind, app, event, news);
}

static bool keep(App *app, Screen *screen) {
    (void)screen;
    profile_write(app->profile);
    return true;
}

static void close_options(App *app, Screen *screen) {
    profile_write(app->profile);
    path_list_free(&((OptionsScreen *)screen)->languages);
}

static const ScreenType OPTIONS = {.name = "options",
                                   .event = handle_event,
                                   .frame = run_frame,
                                   .keep = keep,
                                   .close = close_options};

void options_open(App *app) {
    OptionsScreen *options = NEW(OptionsScreen);
    options->app = app;
    options->languages = language_codes(data_search_path(&app->data));
    app_push(app, &options->screen, &OPTIONS);
}
