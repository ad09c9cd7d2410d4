// Handlers for slam kills and their chains, what those feed a ship, and plating.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define PLATING_COLOR RGB(0xc4d4ecu)
#define CAPTION_LIFT (1.9f * TILE)

enum { LINKS_PER_BURST = 6, HOTTEST_CHAIN = 18 };

// The latest slam event before the kill.
static bool was_against_a_wall(const EffectContext *context, const Event *kill) {
    const Event *events = context->world->events.items;
    for (int i = (int)(kill - events); i >= 0; i--)
        if (events[i].type == EVENT_SLAM)
            return fx_wall_at(context, events[i].position, vec2_normalize(events[i].direction)) !=
                   NULL;
    return false;
}

// The simulation tells of a live wall after the kill.
static bool was_against_a_live_wall(const EffectContext *context, const Event *kill) {
    const Events *events = &context->world->events;
    for (const Event *event = kill + 1; event < events->items + events->count; event++)
        if (event->type == EVENT_SLAM || event->type == EVENT_LIVE_SLAM)
            return event->type == EVENT_LIVE_SLAM;
    return false;
}

static const char *callout_key(const EffectContext *context, const Event *kill) {
    return was_against_a_live_wall(context, kill) ? "effect.live_slam"
           : was_against_a_wall(context, kill)    ? "effect.wall_slam"
                                                  : "effect.slam";
}

static Vec2 ship_of(const EffectContext *context, const Event *event) {
    return context->world->players[clamp_int(event->player, 0, MAX_PLAYERS - 1)].body.shape.center;
}

// Between the kill and the ship, where the player is looking, but never on the ship.
static Vec2 callout_place(const EffectContext *context, const Event *kill) {
    const Vec2 ship = ship_of(context, kill);
    Vec2 at = vec2_lerp(kill->position, ship, 0.3f);
    if (fabsf(at.y - ship.y) < CAPTION_LIFT)
        at.y = ship.y + (at.y > ship.y + TILE / 2 ? 1.3f : -1) * CAPTION_LIFT;
    return at;
}

// The HUD counts a chain, so the room only cheers when it reaches these lengths.
static const char *cheer_key(int links) {
    static const struct {
        int links;
        const char *key;
    } CHEERS[] = {{6, "effect.break"},
                  {12, "effect.pile_up"},
                  {24, "effect.demolition"},
                  {36, "effect.write_off"},
                  {60, "effect.total_loss"}};
    for (int i = 0; i < COUNT_OF(CHEERS); i++)
        if (CHEERS[i].links == links)
            return CHEERS[i].key;
    return NULL;
}

static Color chain_color(const EffectContext *context, int links) {
    return color_mix(context->palette.accent, WHITE, min_float((float)links / HOTTEST_CHAIN, 1));
}

void on_slam_kill(EffectContext *context, const Event *event) {
    const Vec2 at = event->position;
    const Color color = fx_player_color(context, event);
    const int link = event->kind;
    const char *cheer = cheer_key(link);
    if (cheer)
        fx_popup(context, POPUP_CHAIN, callout_place(context, event), chain_color(context, link),
                 cheer, link);
    else if (link <= 1)
        fx_popup(context, POPUP_CALLOUT, callout_place(context, event), context->palette.accent,
                 callout_key(context, event), 0);
    fx_sparks(context, at, color, (Burst){6, .speed = 12, .scatter = 14});
    fx_hit_stop(context, at, 4);
    if (link > 1 && link % LINKS_PER_BURST != 0) {
        fx_shake(context, at, 0.45f, vec2(0, 0));
        return;
    }
    fx_shock(context, at, 3.4f * TILE, color, 14);
    fx_sparks(context, at, color, (Burst){10, .speed = 14, .scatter = 20});
    fx_screen_flash(context, at, color_alpha(HOT, 0.06f));
    fx_shake(context, at, 0.75f, vec2(0, 0));
}

void on_hulk(EffectContext *context, const Event *event) {
    fx_debris(context, event->position, FX_SHARD, 5, STEEL,
              (Burst){2, event->direction, 50, .speed = 5});
    fx_light(context, event->position, 3 * TILE, color_alpha(AMBER, 0.35f), 12);
}

// A ring closes on each ship, as the HUD pays the bonus in.
void on_chain(EffectContext *context, const Event *event) {
    const World *world = context->world;
    for (int i = 0; i < world->setup.player_count && event->kind >= LINKS_PER_BURST; i++)
        if (player_is_up(&world->players[i]))
            fx_ring(context, world->players[i].body.shape.center, 3 * TILE, TILE / 2, 2,
                    color_alpha(chain_color(context, event->kind), 0.7f), 14);
}

void on_fed(EffectContext *context, const Event *event) {
    if (event->kind != PICKUP_HEALTH) {
        fx_flash(context, event->position, 12, context->palette.accent, 6);
        return;
    }
    fx_ring(context, event->position, 44, 14, 3, context->palette.good, 16);
    fx_popup(context, POPUP_NOTE, event->position, context->palette.good, "effect.repaired", 0);
}

// The shell flies off in pieces.
void on_cracked(EffectContext *context, const Event *event) {
    const float radius = clamp_float(event->amount, 8, 3 * TILE);
    fx_debris(context, event->position, FX_PLATE, 7 + radius / 4, PLATING_COLOR,
              (Burst){3 + round_int(radius / 4), .speed = 7, .scatter = radius});
    fx_ring(context, event->position, radius, 2.6f * radius, 2.5f, PLATING_COLOR, 10);
    fx_sparks(context, event->position, PLATING_COLOR, (Burst){6, .speed = 8, .scatter = radius});
}
