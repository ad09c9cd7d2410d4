#include "view/hud/objective.h"

#include "view/hud/boss_bar.h"
#include "view/hud/chore_look.h"
#include "view/hud/prompt.h"

#define COUNTER_GAP 14.0f
#define COUNTER_SYMBOL 21.0f
enum { HURRY_TICKS = 10 * TICKS_PER_SECOND };

static float middle_room(const HudContext *context) {
    return context->size.x - 2 * (STATUS_WIDTH + 2 * HUD_MARGIN);
}

// The share of health of the core that has least, or -1 when there is none.
static float weakest_core(const World *world) {
    float least = -1;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *core = &world->obstacles.items[i];
        if (!core->alive || obstacle_traits(world, core)->objective != OBJECTIVE_DEFEND ||
            core->max_hp <= 0)
            continue;
        const float share = max_float(core->hp / core->max_hp, 0);
        least = least < 0 ? share : min_float(least, share);
    }
    return least;
}

// A counter beside the goal: the wave, the time left, or the targets left.
typedef struct {
    const char *symbol; // or NULL
    Phrase phrase;
    Color color;
} GoalCounter;

enum { MAX_COUNTERS = 4 };

static int gather_stakes(const HudContext *context, GoalCounter *counters) {
    const Stakes stakes = context->hud->stakes;
    const Color hurry = stakes.clock_loses ? HUD_ALARM : context->frame->palette.good;
    int count = 0;
    if (stakes.count_needed > 0)
        counters[count++] = (GoalCounter){"ui/goal",
                                          TR_WITH(context->frame->language, "hud.count_of",
                                                  phrase_number(stakes.count).text,
                                                  phrase_number(stakes.count_needed).text),
                                          HUD_TEXT};
    if (stakes.ticks_left >= 0)
        counters[count++] =
            (GoalCounter){"ui/clock", phrase_time(stakes.ticks_left + TICKS_PER_SECOND - 1),
                          stakes.ticks_left < HURRY_TICKS ? hurry : HUD_TEXT};
    return count;
}

static int gather_counters(const HudContext *context, GoalCounter *counters) {
    const World *world = context->world;
    const Progress *progress = &world->progress;
    const Goal goal = world->level->goal;
    const int ticks_left = world_ticks_left(world);
    int count = gather_stakes(context, counters);
    if (progress->exit_open && goal != GOAL_EXIT)
        return count;
    if (progress->wave > 0 && !context->hud->waves_end && ticks_left < 0 && goal != GOAL_EXIT)
        counters[count++] = (GoalCounter){
            NULL, TR_WITH(context->frame->language, "hud.wave", phrase_number(progress->wave).text),
            HUD_DIM};
    if (ticks_left >= 0)
        counters[count++] =
            (GoalCounter){"ui/clock", phrase_time(ticks_left + TICKS_PER_SECOND - 1),
                          ticks_left < HURRY_TICKS ? context->frame->palette.good : HUD_TEXT};
    else if (progress->remaining > 0 && goal != GOAL_EXIT &&
             (goal == GOAL_DESTROY || context->hud->headway < 0 ||
              progress->wave >= progress->wave_count))
        counters[count++] = (GoalCounter){goal == GOAL_DESTROY ? "ui/goal" : "ui/skull",
                                          phrase_number(progress->remaining), HUD_TEXT};
    return count;
}

static float counter_width(const HudContext *context, const GoalCounter *counter) {
    const TextStyle style = {.size = 16, .bold = true};
    return 2 * COUNTER_GAP + (counter->symbol ? COUNTER_SYMBOL : 0.0f) +
           measure_text(context->canvas, counter->phrase.text, style);
}

// What stands between the player and the goal, on a tab under it.
static void draw_detour(const HudContext *context, float top) {
    ChoreLook look;
    if (context->world->progress.outcome != OUTCOME_UNFINISHED ||
        message_is_on(&context->hud->banner) || !chore_look(context, &context->hud->detour, &look))
        return;
    const TextStyle style = {
        .size = 14, .color = look.color, .bold = true, .max_width = middle_room(context) - 48};
    const float width =
        min_float(measure_text(context->canvas, look.order.text, style), style.max_width) + 48;
    const Aabb area = hud_box((context->size.x - width) / 2, top, width, 24);
    const HudContext panel = hud_panel(context, area, color_alpha(HUD_DIM, 0.4f));
    chore_draw_icon(&panel, &look, vec2(area.min.x + 20, top + 12), 10);
    hud_text(&panel, look.order.text, vec2(area.min.x + 34, top + 12), style);
}

static void draw_goal(const HudContext *context) {
    const World *world = context->world;
    GoalCounter counters[MAX_COUNTERS];
    int count = gather_counters(context, counters);
    const char *goal = prompt_goal(context->frame->language, world);
    if (!goal && count == 0)
        return;
    const Phrase lead =
        goal ? (Phrase){""} : counters[--count].phrase; // else a counter comes first
    const char *text = goal ? goal : lead.text;
    float counters_width = 0;
    for (int i = 0; i < count; i++)
        counters_width += counter_width(context, &counters[i]);
    TextStyle style = {.size = 16, .color = HUD_TEXT, .bold = true};
    const float text_width = min_float(measure_text(context->canvas, text, style),
                                       max_float(middle_room(context) - counters_width - 54, 20));
    const float core = world->level->goal == GOAL_DEFEND ? weakest_core(world) : -1;
    const float width = text_width + counters_width + 54, headway = context->hud->headway;
    const Aabb area = hud_box((context->size.x - width) / 2, HUD_MARGIN, width,
                              core >= 0      ? 44.0f
                              : headway >= 0 ? 40.0f
                                             : 32.0f);
    const Palette *palette = &context->frame->palette;
    const Color accent = world->progress.exit_open ? palette->good : palette->accent;
    const HudContext panel = hud_panel(context, area, accent);

    const float y = area.min.y + 16;
    hud_symbol(&panel, "ui/goal", vec2(area.min.x + 22, y), 0.75f, accent);
    style.max_width = text_width + 1;
    hud_text(&panel, text, vec2(area.min.x + 38, y), style);
    float x = area.min.x + 38 + text_width + COUNTER_GAP;
    for (int i = 0; i < count; i++) {
        const GoalCounter *counter = &counters[i];
        hud_slant(&panel, hud_box(x, y - 8, 1.2f, 16), color_alpha(HUD_DIM, 0.4f));
        if (counter->symbol)
            hud_symbol(&panel, counter->symbol, vec2(x + COUNTER_GAP + 7, y), 0.66f, HUD_DIM);
        hud_text(&panel, counter->phrase.text,
                 vec2(x + COUNTER_GAP + (counter->symbol ? COUNTER_SYMBOL : 0.0f), y),
                 (TextStyle){.size = 16, .color = counter->color, .bold = true});
        x += counter_width(context, counter);
    }
    if (core >= 0)
        hud_bar(&panel, hud_box(area.min.x + 16, y + 14, width - 34, 6), core,
                core < 0.35f ? HUD_ALARM : palette->good);
    else if (headway >= 0)
        hud_bar(&panel, hud_box(area.min.x + 16, y + 13, width - 34, 4), headway,
                color_mix(accent, WHITE, hud_highlight(context->hud->new_wave)));
    draw_detour(context, area.max.y + 4);
}

void objective_draw(const HudContext *context) {
    const Enemy *boss = world_boss(context->world);
    if (boss && enemy_is_present(boss) && !boss->asleep)
        boss_bar_draw(context, boss, middle_room(context));
    else
        draw_goal(context);
}
