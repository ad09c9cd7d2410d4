#include "view/hud/chore_look.h"

#include "view/actors/art.h"
#include "view/places/places.h"

static const struct {
    const char *symbol, *words;
    bool counted;
} ERRANDS[ERRAND_COUNT] = {
    [ERRAND_WAIT] = {"ui/clock", "hud.errand.wait", false},
    [ERRAND_EXIT] = {"ui/exit", "hud.goal.exit", false},
    [ERRAND_GO] = {"ui/flag", "hud.errand.go", false},
    [ERRAND_TAKE] = {"ui/goal", "hud.errand.take", false},
    [ERRAND_KEY] = {NULL, "hud.locked", false},
    [ERRAND_PRESS] = {"ui/plate", "hud.errand.press", true},
    [ERRAND_WEIGH] = {"ui/weight", "hud.errand.weigh", false},
    [ERRAND_KILL] = {"ui/skull", "hud.errand.kill", true},
    [ERRAND_BOSS] = {"ui/skull", "hud.goal.boss", false},
    [ERRAND_DESTROY] = {"ui/target", "hud.errand.destroy", true},
    [ERRAND_SLAM] = {"ui/dash", "hud.errand.slam", true},
    [ERRAND_PULSE] = {"ui/pulse", "hud.errand.pulse", false},
    [ERRAND_DEFEND] = {"ui/goal", "hud.goal.defend", false},
};

bool chore_look(const HudContext *context, const Chore *chore, ChoreLook *look) {
    if (chore->target_count == 0 ||
        places_hide(context->frame->places, chore->targets[0].shape.center))
        return false;
    const Language *language = context->frame->language;
    const Palette *palette = &context->frame->palette;
    const Errand errand = chore->targets[0].errand;
    const Need need = chore->need;
    const bool for_key = need.sort == NEED_KEY;
    look->symbol = errand == ERRAND_KEY ? art_pickup(context->canvas, PICKUP_KEY, need.subject)
                                        : canvas_sprite(context->canvas, ERRANDS[errand].symbol);
    look->color = for_key                 ? color_mix(palette->keys[need.subject], WHITE, 0.4f)
                  : errand == ERRAND_EXIT ? palette->good
                                          : palette->accent;
    look->order =
        TR_WITH(language, ERRANDS[for_key ? ERRAND_KEY : errand].words,
                for_key ? tr_name(language, "hud.color", KEY_COLOR_NAMES[need.subject]) : "");
    const bool counts = need.sort == NEED_KILL || (need.sort == NEED_PLATES && chore->left > 1);
    look->status = counts && ERRANDS[errand].counted && chore->left > 0
                       ? TR_WITH(language, chore->more_follow ? "hud.left_then_more" : "hud.left",
                                 phrase_number(chore->left).text)
                       : look->order;
    return true;
}

void chore_draw_icon(const HudContext *context, const ChoreLook *look, Vec2 center, float radius) {
    const Vec2 size = sprite_size(context->canvas, look->symbol);
    hud_icon(context, look->symbol, center, 1.5f * radius / max_float(size.x, 1), look->color);
}
