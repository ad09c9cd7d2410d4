#include "view/hud/hud.h"

#include "view/hud/challenge_panel.h"
#include "view/hud/headway.h"
#include "view/hud/markers.h"
#include "view/hud/messages.h"
#include "view/hud/minimap.h"
#include "view/hud/objective.h"
#include "view/hud/prompt.h"
#include "view/hud/reading.h"
#include "view/hud/returns.h"
#include "view/hud/score.h"
#include "view/hud/status.h"
#include "view/hud/threats.h"
#include "view/hud/trail.h"

#define HULL_TRAIL_SPEED 0.04f  // points a tick
#define BOSS_TRAIL_SPEED 0.002f // of the whole bar, a tick
#define GAUGE_EASE 0.2f         // of the gap, a tick
enum {
    PAYOUT_TICKS = 50,
    SHOT_WARNING_TICKS = 24,
    BANNER_TICKS = 130,
    BOSS_BANNER_TICKS = 170,
    TOAST_TICKS = 110,
};

Hud *hud_create(const Language *language) {
    Hud *hud = NEW(Hud);
    *hud = (Hud){
        .language = language, .guide = guide_create(), .stakes.ticks_left = -1, .headway = -1};
    return hud;
}

void hud_free(Hud *hud) {
    if (hud)
        guide_free(hud->guide);
    free(hud);
}

// Shows a message. If it is already showing, extends it without fading it in again.
static void message_keep(HudMessage *message, int detail, int ticks) {
    const int age = message_is_on(message) && message->detail == detail ? message->age : 0;
    *message = (HudMessage){age, age + ticks, detail};
}

static void show_banner(Hud *hud, BannerType type, int detail) {
    if (message_is_on(&hud->banner) && hud->banner_type == BANNER_BOSS)
        return;
    hud->banner_type = type;
    hud->banner = (HudMessage){0, type == BANNER_BOSS ? BOSS_BANNER_TICKS : BANNER_TICKS, detail};
}

static void show_toast(Hud *hud, ToastType type, int detail) {
    if (type != hud->toast_type)
        hud->toast = (HudMessage){0};
    hud->toast_type = type;
    message_keep(&hud->toast, detail, TOAST_TICKS);
}

static void note_player_event(PlayerGauges *gauges, const Event *event) {
    if (event->type == EVENT_PLAYER_HURT)
        gauges->hurt = HIGHLIGHT_TICKS;
    else if (event->type == EVENT_SWAP)
        gauges->swapped = HIGHLIGHT_TICKS;
    else if (event->type == EVENT_PULSE_READY)
        gauges->charged = HIGHLIGHT_TICKS;
    else if (event->type == EVENT_FED && event->kind == PICKUP_HEALTH)
        gauges->mended = HIGHLIGHT_TICKS;
    else if (event->type == EVENT_FED)
        gauges->reloaded = HIGHLIGHT_TICKS;
}

static void note_event(Hud *hud, const World *world, const Event *event) {
    const int amount = round_int(event->amount);
    if (event->player >= 0 && event->player < MAX_PLAYERS)
        note_player_event(&hud->gauges[event->player], event);
    switch (event->type) {
    case EVENT_SLAM_KILL:
        hud->slammed = HIGHLIGHT_TICKS;
        break;
    case EVENT_RETURNED:
        hud->returned = HIGHLIGHT_TICKS;
        break;
    case EVENT_WAVE:
        hud->new_wave = HIGHLIGHT_TICKS;
        break;
    case EVENT_CHAIN:
        hud->payout = (HudMessage){0, PAYOUT_TICKS, amount};
        hud->paid_chain = event->kind;
        break;
    case EVENT_ENEMY_FIRE:
        hud->shots[hud->next_shot] = (RecentShot){event->position, SHOT_WARNING_TICKS};
        hud->next_shot = (hud->next_shot + 1) % RECENT_SHOTS;
        break;
    case EVENT_EXIT_OPENED:
        if (world->level->goal != GOAL_EXIT)
            show_banner(hud, BANNER_EXIT, 0);
        break;
    case EVENT_BOSS_ENTRANCE:
        show_banner(hud, BANNER_BOSS, event->kind);
        break;
    case EVENT_BOSS_PHASE:
        show_banner(hud, BANNER_PHASE, amount + 1);
        break;
    case EVENT_HINT:
        reading_add(&hud->texts, world->level, event->kind);
        break;
    case EVENT_DRY:
        show_toast(hud, TOAST_DRY, event->kind);
        break;
    case EVENT_LOCKED:
        show_toast(hud, TOAST_LOCKED, amount);
        break;
    case EVENT_PICKUP:
        if (event->kind == PICKUP_WEAPON || event->kind == PICKUP_KEY)
            show_toast(hud, event->kind == PICKUP_KEY ? TOAST_KEY : TOAST_WEAPON, amount);
        break;
    default:
        break;
    }
}

// A challenge is tried again and again, and its way is the puzzle: it has no banner and no trail.
static bool is_challenge(const World *world) {
    return world->level->challenge.metric != METRIC_NONE;
}

void hud_reset(Hud *hud, const World *world) {
    *hud = (Hud){.language = hud->language,
                 .score = world->progress.score,
                 .scrap = world->progress.scrap,
                 .waves_end = prompt_waves_end(world->level),
                 .has_stakes = stakes_exist(world->level),
                 .stakes = stakes_of(world),
                 .guide = hud->guide};
    hud->headway = headway_of(world, hud->waves_end);
    for (int i = 0; i < world->setup.player_count; i++)
        hud->gauges[i].repair = world->players[i].repair;
    guide_reset(hud->guide);
    reading_reset(&hud->texts, world);
    if (world->progress.tick == 0 && world->level->title[0] != '\0' && !is_challenge(world))
        show_banner(hud, BANNER_TITLE, 0);
}

static void age_gauges(PlayerGauges *gauges, const Player *player) {
    const float drain = gauges->hurt > 0 ? 0 : HULL_TRAIL_SPEED;
    gauges->hp_trail = max_float(gauges->hp_trail - drain, (float)player->hp);
    gauges->hurt = max_int(gauges->hurt - 1, 0);
    gauges->swapped = max_int(gauges->swapped - 1, 0);
    gauges->charged = max_int(gauges->charged - 1, 0);
    gauges->mended = max_int(gauges->mended - 1, 0);
    gauges->reloaded = max_int(gauges->reloaded - 1, 0);
    gauges->repair =
        min_float(lerp_float(gauges->repair, player->repair, GAUGE_EASE), player->repair);
}

static void follow_goal(Hud *hud, const World *world) {
    if (hud->has_stakes)
        hud->stakes = stakes_of(world);
    const float headway = headway_of(world, hud->waves_end);
    hud->headway =
        headway < 0 || hud->headway < 0 ? headway : lerp_float(hud->headway, headway, GAUGE_EASE);
    guide_tick(hud->guide, world);
    const Advice *advice = guide_advice(hud->guide);
    const bool between = advice->next.opens_way && advice->next.target_count == 0;
    if (trail_is_wanted(advice) && !between)
        hud->detour = advice->next.opens_way && advice->next.need.sort != NEED_ENTER ? advice->next
                                                                                     : (Chore){0};
}

static void count_scrap(Hud *hud, const World *world) {
    const int due = world->progress.scrap - hud->scrap;
    hud->collected = due > 0 ? HIGHLIGHT_TICKS : max_int(hud->collected - 1, 0);
    hud->scrap += due > 0 ? (due + 7) / 8 : due;
}

void hud_tick(Hud *hud, const World *world) {
    HudMessage *const messages[] = {&hud->banner, &hud->toast, &hud->payout};
    for (int i = 0; i < COUNT_OF(messages); i++)
        messages[i]->age += message_is_on(messages[i]);
    for (int i = 0; i < world->setup.player_count; i++)
        age_gauges(&hud->gauges[i], &world->players[i]);
    hud->slammed = max_int(hud->slammed - 1, 0);
    hud->returned = max_int(hud->returned - 1, 0);
    hud->new_wave = max_int(hud->new_wave - 1, 0);
    for (int i = 0; i < RECENT_SHOTS; i++)
        hud->shots[i].ticks_left = max_int(hud->shots[i].ticks_left - 1, 0);

    const Enemy *boss = world_boss(world);
    hud->boss_trail =
        boss ? max_float(hud->boss_trail - BOSS_TRAIL_SPEED, boss->hp / boss->max_hp) : 0;

    for (int i = 0; i < world->events.count; i++)
        note_event(hud, world, &world->events.items[i]);
    reading_tick(&hud->texts, world, hud->language);
    follow_goal(hud, world);
    count_scrap(hud, world);

    // The float of a large bonus is not exact, so holding it back must never lower the score.
    const int score = world->progress.score;
    const int due = max_int(score - hud_unpaid_bonus(hud), min_int(hud->score, score));
    hud->score = due - max_int(due - hud->score, 0) / 8 * 7;
}

// The crosshair grows with recoil, and has a dot in the pulse's colour while a pulse is ready.
static void draw_crosshair(const HudContext *context) {
    const Player *player = &context->world->players[context->info->crosshair_player];
    const Vec2 at = lens_from_pixel(canvas_lens(context->canvas), context->info->crosshair_pixel);
    const float kick =
        player->shots_fired > 0 ? max_float(1 - (float)player->since_shot / 8, 0) : 0;
    hud_symbol(context, "ui/crosshair", at, 1 + 0.2f * kick + 0.3f * player->heat, WHITE);
    if (player->pulse >= 1)
        draw_disc(context->canvas, at, 2.6f, context->frame->palette.accent);
}

static HudContext begin_drawing(const Hud *hud, const Frame *frame, const HudInfo *info) {
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    return (HudContext){.hud = hud,
                        .frame = frame,
                        .info = info,
                        .world = frame->world,
                        .canvas = frame->canvas,
                        .size = canvas_use_screen(frame->canvas, frame->look->hud_size),
                        .opacity = 1};
}

void hud_draw(Hud *hud, const Frame *frame, const HudInfo *info) {
    const Lens lens = canvas_lens(frame->canvas);
    HudContext context = begin_drawing(hud, frame, info);
    const Focuses focuses = hud_find_focuses(&context);
    const bool in_play = frame->world->progress.outcome == OUTCOME_UNFINISHED;
    context.focuses = &focuses;
    context.panels = &hud->panels;
    hud->panels.count = 0;
    if (in_play) {
        if (!is_challenge(frame->world))
            trail_draw(&context);
        trail_draw_gate_links(&context);
    }
    returns_draw_fade(&context);
    status_draw_alarm(&context);
    status_draw(&context);
    const float under_score = challenge_panel_draw_strokes(
        &context,
        is_challenge(frame->world) ? challenge_panel_draw(&context) : score_draw(&context));
    challenge_panel_draw_retry(&context);
    const float beside_map = minimap_draw(&context, under_score);
    objective_draw(&context);
    hud->texts_height = in_play ? messages_draw(&context) / context.size.y : 0;
    score_draw_chain(&context, vec2(beside_map, under_score));
    hud->panel_count = hud->panels.count;
    if (in_play) {
        trail_draw_gate_tag(&context);
        markers_draw(&context, &hud->glide);
        threats_draw(&context);
    }
    if (info->crosshair)
        draw_crosshair(&context);
    canvas_set_lens(frame->canvas, lens);
}

const char *hud_new_speaker(const Hud *hud) {
    return hud->texts.new_speaker;
}

float hud_texts_height(const Hud *hud) {
    return hud->texts_height;
}

void hud_draw_sample(const Frame *frame, const HudInfo *info, HudSample sample) {
    const Lens lens = canvas_lens(frame->canvas);
    const HudContext context = begin_drawing(NULL, frame, info);
    messages_draw_sample(&context, sample);
    canvas_set_lens(frame->canvas, lens);
}
