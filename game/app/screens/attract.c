#include "app/screens/attract.h"

#include "level/tiled/open.h"

#define SHOW_SECONDS 20.0f
#define FADE_SECONDS 0.5f
#define WINDING_SECONDS 0.02     // of each frame
#define CLEAR_OF_MENU (5 * TILE) // how far right of the middle the ship is shown
#define FARTHEST_RIGHT 0.85f     // of the window, the ship is never shifted beyond this

enum { SKIPPED_TICKS = 150, WARM_TICKS = 30, LEVEL_STRIDE = 7 }; // the stride changes the zone
enum { GOOD_CHAIN = 8, SCOUTED_TICKS = 45 * TICKS_PER_SECOND, LEAD_IN_TICKS = 180 };
enum { MOST_TRIES = 3, MOST_OBJECTS = 1000, MOST_TILES = 160 * 160 };

void attract_free(Attract *attract) {
    session_free(attract->scout);
    session_free(attract->session);
    level_free(attract->level);
    *attract = (Attract){.turn = attract->turn};
}

static void step(Attract *attract, Scene *scene) {
    session_tick(attract->session);
    scene_tick(scene, session_world(attract->session));
}

// The bosses stay a surprise, and a vast level would stall the menu.
static bool suits_demo(const Level *level) {
    return level->goal != GOAL_BOSS && level->objects.count <= MOST_OBJECTS &&
           level->width * level->height <= MOST_TILES;
}

// The first zone, and the levels that the player has won on any difficulty.
static int levels_reached(const App *app) {
    const Campaign *campaign = &app->data.pack->campaign;
    if (campaign->levels.count == 0)
        return 0;
    const Save *save = profile_campaign_save(app->profile, app->data.pack);
    int furthest = 0;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        furthest = max_int(furthest, save->cleared[difficulty]);
    const CampaignZone *first = &campaign->zones.items[campaign->levels.items[0].zone];
    return clamp_int(furthest, first->count, campaign->levels.count);
}

// Takes that level, or one shortly before it.
static Level *choose_level(const App *app, int index) {
    const Campaign *campaign = &app->data.pack->campaign;
    const int count = levels_reached(app);
    for (int back = 0; back < min_int(MOST_TRIES, count); back++) {
        Diagnostics ignored = {0}; // the campaign's menu reports them
        const char *path = campaign->levels.items[(index + count - back) % count].path;
        Level *level = level_load_any(path, app->data.defs, &ignored);
        diagnostics_free(&ignored);
        if (level && suits_demo(level))
            return level;
        level_free(level);
    }
    return NULL;
}

// Every session of one turn plays alike.
static Session *start_session(const Attract *attract) {
    const Setup setup = {
        .seed = (uint64_t)attract->turn, .difficulty = DIFFICULTY_NORMAL, .player_count = 1};
    const SessionOptions options = session_bot_options(SKILL_EXPERT);
    return session_create(world_create(attract->level, &setup), &options);
}

static void next_level(Attract *attract, App *app) {
    attract_free(attract);
    attract->defs = app->data.defs;
    attract->level = choose_level(app, 1 + attract->turn * LEVEL_STRIDE);
    attract->turn = (attract->turn + 1) % MAX_STAGE;
    attract->first_tick = SKIPPED_TICKS;
    if (attract->level) {
        attract->scout = start_session(attract);
        attract->session = start_session(attract);
    }
}

// Notes where the longest chain so far began, and ends the search at a good one.
static void scout_ahead(Attract *attract) {
    const Progress *progress = &session_world(attract->scout)->progress;
    const bool goes_on = session_tick_until(attract->scout, SCOUTED_TICKS);
    if (progress->chain == 0)
        attract->calm_tick = progress->tick;
    if (progress->chain > attract->longest_chain) {
        attract->longest_chain = progress->chain;
        attract->first_tick = attract->calm_tick - LEAD_IN_TICKS;
    }
    if (!goes_on || attract->longest_chain >= GOOD_CHAIN) {
        session_free(attract->scout);
        attract->scout = NULL;
    }
}

// Winds on to shortly before that chain. The work is spread over frames, so the menu stays usable.
static void wind_on(Attract *attract, App *app) {
    const double deadline = app_clock() + WINDING_SECONDS;
    while (!attract->is_ready && app_clock() < deadline) {
        if (attract->scout)
            scout_ahead(attract);
        else
            attract->is_ready = !session_tick_until(attract->session, attract->first_tick);
    }
    if (!attract->is_ready)
        return;
    scene_reset(app->scene, session_world(attract->session));
    for (int i = 0; i < WARM_TICKS; i++)
        step(attract, app->scene);
}

static void draw_shade(App *app, float opacity) {
    const Vec2 size = canvas_use_screen(app->canvas, 1);
    canvas_set_blend(app->canvas, BLEND_NORMAL);
    draw_rect(app->canvas, (Aabb){{0, 0}, size}, color_alpha(UI_INK, min_float(opacity, 1)));
}

void attract_resume(Attract *attract, App *app) {
    if (attract->session && attract->defs == app->data.defs)
        scene_reset(app->scene, session_world(attract->session));
}

bool attract_run(Attract *attract, App *app, float seconds) {
    if (attract->defs != app->data.defs || attract->age > SHOW_SECONDS)
        next_level(attract, app);
    if (attract->session && !attract->is_ready) {
        wind_on(attract, app);
        draw_shade(app, 1);
        return true;
    }
    // After fading in, it pauses while another window has the focus.
    const bool waits = app->input.unfocused && attract->age > FADE_SECONDS;
    if (waits)
        seconds = 0;
    attract->age += seconds;
    if (!attract->session)
        return false;
    const World *world = session_world(attract->session);
    if (world->progress.outcome != OUTCOME_UNFINISHED)
        attract->age = max_float(attract->age, SHOW_SECONDS - 3 * FADE_SECONDS);
    for (int due = clock_advance(&attract->clock, seconds, 1); due > 0; due--)
        step(attract, app->scene);
    const float between_ticks = clock_alpha(&attract->clock);
    Lens lens = scene_camera_lens(app->scene, between_ticks);
    const float ship = body_position(&world->players[0].body, between_ticks).x;
    const float limit =
        lens_from_pixel(lens, vec2_scale(canvas_pixels(app->canvas), FARTHEST_RIGHT)).x;
    lens.origin.x -= clamp_float(limit - ship, 0, CLEAR_OF_MENU);
    scene_draw(app->scene, world, (SceneView){.between_ticks = between_ticks, .lens = &lens});
    const float light = min_float(attract->age, SHOW_SECONDS - attract->age) / FADE_SECONDS;
    if (light < 1)
        draw_shade(app, 1 - light);
    return !waits;
}
