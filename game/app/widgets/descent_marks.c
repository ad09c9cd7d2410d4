#include "app/widgets/descent_marks.h"

#include "app/widgets/labels.h"
#include "modes/descent/route.h"
#include "modes/descent/terms.h"
#include "profile/ship_text.h"

#define SMALLEST_TEXT 11.0f

Color stop_color(Stop stop) {
    static const uint32_t COLORS[STOP_COUNT] = {
        [STOP_UPGRADE] = 0x58e1ffu, [STOP_SHOP] = 0x6ff0b0u,   [STOP_ELITE] = 0xff9a52u,
        [STOP_REPAIR] = 0xb4e65cu,  [STOP_GAMBLE] = 0xbf9cffu, [STOP_VAULT] = 0xffc24du,
        [STOP_BOSS] = 0xff6a5cu};
    return RGB(COLORS[stop]);
}

const char *stop_name(const App *app, Stop stop) {
    return tr_name(app->language, "stop", STOP_NAMES[stop]);
}

void stop_draw(App *app, Stop stop, Vec2 center, float size, Color tint) {
    char sprite[2 * NAME_SIZE];
    snprintf(sprite, sizeof sprite, "ui/stop_%s", STOP_NAMES[stop]);
    ui_sprite(app->ui, sprite, center, size, tint);
}

float scrap_draw(App *app, const char *amount, Vec2 at, TextStyle style) {
    const float gem = 1.1f * style.size, gap = 0.25f * style.size;
    const float width = gem + gap + measure_text(app->canvas, amount, style);
    const float left = at.x - (style.align == ALIGN_RIGHT    ? width
                               : style.align == ALIGN_CENTER ? width / 2
                                                             : 0);
    ui_sprite(app->ui, "ui/scrap", vec2(left + gem / 2, at.y), gem,
              color_alpha(WHITE, (float)style.color.a / 255));
    style.align = ALIGN_LEFT;
    ui_text(app->ui, amount, vec2(left + gem + gap, at.y), style);
    return width;
}

Phrase rule_name(const App *app, const char *rule) {
    return ship_text_name(app->language, "upgrade", rule);
}

const char *about_text(const App *app, const char *sort, const char *name) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.%s.about", sort, name);
    const char *about = app_text(app, key);
    return about == key ? "" : about;
}

float fitted_paragraph_draw(App *app, const char *text, Aabb area, TextStyle style) {
    style.max_width = area.max.x - area.min.x;
    while (style.size > SMALLEST_TEXT &&
           measure_paragraph(app->canvas, text, style) > area.max.y - area.min.y)
        style.size--;
    return ui_paragraph(app->ui, text, area.min, style);
}

bool run_rules_draw(App *app, const DescentState *descent, Aabb area) {
    const bool daily = descent->rule[0] != '\0';
    if (!daily && descent->terms == 0)
        return false;
    Text about = {0};
    if (daily)
        text_format(&about, "%s", about_text(app, "upgrade", descent->rule));
    for (int step = 0; !daily && step < min_int(descent->terms, HARDEST_TERMS); step++)
        label_add_note(&about, rule_name(app, TERMS[step]).text);
    const Phrase title =
        daily ? TR_WITH(app->language, "descent.rule", rule_name(app, descent->rule).text)
              : TR_WITH(app->language, "terms.step", phrase_number(descent->terms).text);
    ui_sprite(app->ui, daily ? "ui/rule" : "ui/terms", vec2(area.min.x + 22, area.min.y + 24), 46,
              WHITE);
    area.min.x += 54;
    ui_text(app->ui, title.text, vec2(area.min.x, area.min.y + 11),
            (TextStyle){.size = 18,
                        .color = daily ? UI_GOLD : UI_BAD,
                        .bold = true,
                        .max_width = area.max.x - area.min.x});
    area.min.y += 23;
    fitted_paragraph_draw(app, text_string(&about), area,
                          (TextStyle){.size = 16, .color = UI_TEXT});
    text_free(&about);
    return true;
}
