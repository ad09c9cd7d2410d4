#include "app/play/hangar.h"

#include "app/screen_stack.h"
#include "app/widgets/widgets.h"
#include "content/pack/campaign/ships.h"
#include "profile/ship_text.h"
#include "sim/query.h"
#include "view/panels.h"

#define CARD_TOP 150.0f
#define CARD_HEIGHT 490.0f
#define CARD_GAP 24.0f
#define WIDEST_CARD 400.0f
#define BAR_PITCH 25.0f

typedef enum { BAR_HULL, BAR_SPEED, BAR_DASH, BAR_SHOVE, BAR_GUNS, BAR_COUNT } Bar;

typedef struct {
    PlayMenu menu;
    Hash listed; // of the definitions that the rest is from, since they may be reloaded
    int ship_count;
    int kinds[MAX_PLAYERS];
    float bars[MAX_KINDS][BAR_COUNT]; // from 0 to 1, where 1 is the best of all the ships
    char names[MAX_KINDS][4 * NAME_SIZE];
} Hangar;

bool hangar_is_open_to(const App *app, const Play *play) {
    return play->run &&
           campaign_ships(&app->data.pack->campaign, play->stage.level->defs).count > 1 &&
           run_may_change_ships(&play->run->state);
}

static const Defs *defs_of(const Hangar *hangar) {
    return play_world(hangar->menu.play)->defs;
}

static void rate_ship(const Defs *defs, int kind, Difficulty difficulty, float bars[BAR_COUNT]) {
    Loadout loadout = {0};
    string_set(loadout.ship, sizeof loadout.ship, defs->ships[kind].name);
    ShipBuild *build = build_create(defs, &loadout, (int)difficulty);
    const float *stats = build->stats;
    bars[BAR_HULL] = stats[STAT_HULL];
    bars[BAR_SPEED] = stats[STAT_SPEED];
    bars[BAR_DASH] = stats[STAT_DASH_DISTANCE] * stats[STAT_DASHES];
    bars[BAR_SHOVE] = stats[STAT_SHOVE] * stats[STAT_SLAM_DAMAGE];
    bars[BAR_GUNS] = stats[STAT_FIRE_RATE] * stats[STAT_SHOT_DAMAGE] * (1 + stats[STAT_PELLETS]);
    build_free(build);
}

static void rate_ships(Hangar *hangar, Difficulty difficulty) {
    for (int kind = 0; kind < hangar->ship_count; kind++)
        rate_ship(defs_of(hangar), kind, difficulty, hangar->bars[kind]);
    for (Bar bar = 0; bar < BAR_COUNT; bar++) {
        float best = 0;
        for (int kind = 0; kind < hangar->ship_count; kind++)
            best = max_float(best, hangar->bars[kind][bar]);
        for (int kind = 0; kind < hangar->ship_count; kind++)
            hangar->bars[kind][bar] /= best;
    }
}

static void list_ships(const App *app, Hangar *hangar) {
    const World *world = play_world(hangar->menu.play);
    const Hash listed = hash_string(HASH_START, text_string(&world->defs->source));
    if (listed == hangar->listed)
        return;
    hangar->listed = listed;
    hangar->ship_count = world->defs->ship_count;
    for (int player = 0; player < world->setup.player_count; player++)
        hangar->kinds[player] = world->builds[player]->kind;
    for (int kind = 0; kind < hangar->ship_count; kind++)
        string_set(hangar->names[kind], sizeof hangar->names[kind],
                   ship_text_name(app->language, "ship", world->defs->ships[kind].name).text);
    rate_ships(hangar, world->setup.difficulty);
}

static void draw_bars(App *app, const float *bars, Aabb area, Color color) {
    static const char *const LABELS[BAR_COUNT] = {"hangar.hull", "hangar.speed", "hangar.dash",
                                                  "hangar.shove", "hangar.guns"};
    const float left = area.min.x + 76, width = area.max.x - left;
    for (Bar bar = 0; bar < BAR_COUNT; bar++) {
        const float y = area.min.y + BAR_PITCH * ((float)bar + 0.5f);
        ui_text(app->ui, app_text(app, LABELS[bar]), vec2(area.min.x, y),
                (TextStyle){.size = 16, .color = UI_MUTED, .max_width = 68});
        ui_slant(app->ui, ui_box(left, y - 4, width, 9), UI_EDGE);
        ui_slant(app->ui, ui_box(left, y - 4, max_float(width * bars[bar], 8), 9), color);
    }
}

static void run_card(App *app, Hangar *hangar, int player, Aabb area) {
    Ui *ui = app->ui;
    const Color color = palette_for(&app->profile->settings.look).players[player];
    const ShipDef *ship = &defs_of(hangar)->ships[hangar->kinds[player]];
    const Aabb inside = aabb_grown(area, -20);
    const float x = ui_center(area).x, top = area.min.y, width = inside.max.x - inside.min.x;
    draw_cut_panel(app->canvas, area, 18, ui_fade(ui, color_mix(UI_PANEL, color, 0.08f)),
                   ui_fade(ui, color));
    draw_glow(app->canvas, vec2(x, top + 92), 92, ui_fade(ui, color_alpha(color, 0.3f)));
    widget_ship(app, ship, player, vec2(x, top + 92), 112, 1);
    if (hangar->menu.play->before.player_count > 1)
        ui_text(ui, TR_WITH(app->language, "crew.player", phrase_number(player + 1).text).text,
                vec2(inside.min.x, top + 24),
                (TextStyle){.size = 18, .color = color, .bold = true});
    draw_bars(app, hangar->bars[hangar->kinds[player]], ui_box(inside.min.x, top + 232, width, 0),
              color);
    Text about = {0};
    ship_text_ship(app->language, defs_of(hangar), ship, &about);
    widget_fitted_text(app, text_string(&about), (Aabb){{inside.min.x, top + 372}, inside.max}, 18);
    text_free(&about);

    const ShipChoice choice = campaign_ships(&app->data.pack->campaign, defs_of(hangar));
    const char *names[MAX_KINDS];
    for (int i = 0; i < choice.count; i++)
        names[i] = hangar->names[choice.kinds[i]];
    int chosen = max_int(ship_choice_find(&choice, hangar->kinds[player]), 0);
    ui_choice(ui, ui_box(inside.min.x, top + 172, width, 48), NULL, names, choice.count, &chosen);
    hangar->kinds[player] = choice.kinds[chosen];
}

static void finish(App *app, const Hangar *hangar) {
    Play *play = hangar->menu.play;
    bool changed = false;
    for (int player = 0; player < play->before.player_count; player++) {
        if (hangar->kinds[player] == play_world(play)->builds[player]->kind)
            continue;
        const char *name = defs_of(hangar)->ships[hangar->kinds[player]].name;
        string_set(play->run->state.loadouts[player].ship, NAME_SIZE, name);
        string_set(app->ships[player], NAME_SIZE, name);
        changed = true;
    }
    if (changed)
        play_request(app, play, PLAY_REFIT);
    else
        app_pop(app);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Hangar *hangar = (Hangar *)screen;
    list_ships(app, hangar);
    const int count = hangar->menu.play->before.player_count;
    const float pitch =
        min_float((UI_WIDTH - 2 * UI_MARGIN + CARD_GAP) / (float)count, WIDEST_CARD);
    const float left = (UI_WIDTH - pitch * (float)count + CARD_GAP) / 2;
    ui_heading(app->ui, app_text(app, "hangar.title"), app_text(app, "hangar.caption"));
    const UiPrompt prompts[] = {{UI_RIGHT, app_text(app, "hangar.change"), "← →"},
                                {UI_ACCEPT, app_text(app, "hangar.done"), NULL}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    const bool accepted = ui_take(app->ui, UI_ACCEPT);
    for (int player = 0; player < count; player++)
        run_card(app, hangar, player,
                 ui_box(left + pitch * (float)player, CARD_TOP, pitch - CARD_GAP, CARD_HEIGHT));
    if (accepted || ui_back(app->ui))
        finish(app, hangar);
}

// A player's own keys or pad turn to that player's card. The pointer can reach any.
static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    const int player = input_device_player(&app->input, news.device);
    if (player != NO_PLAYER && event->type != SDL_MOUSEMOTION &&
        player < ((PlayMenu *)screen)->play->before.player_count)
        screen->page.focus = player;
    return false;
}

static const ScreenType HANGAR = {.name = "hangar", .event = handle_event, .frame = run_frame};

static void open_hangar(App *app, Play *play) {
    Hangar *hangar = NEW(Hangar);
    hangar->menu.play = play;
    app_push(app, &hangar->menu.screen, &HANGAR);
}

void hangar_button(App *app, Play *play, Aabb area) {
    if (!hangar_is_open_to(app, play))
        return;
    const World *world = play_world(play);
    const Phrase label =
        TR_WITH(app->language, world->setup.player_count > 1 ? "hangar.open_crew" : "hangar.open",
                ship_text_name(app->language, "ship", ship_def(world, 0)->name).text);
    if (ui_button_with(app->ui, area, (UiButton){.label = label.text, .bare = true}).activated)
        open_hangar(app, play);
}
