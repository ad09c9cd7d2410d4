#include "app/play/descent/speech.h"

#include "app/widgets/descent_marks.h"
#include "profile/story_text.h"
#include "view/portrait.h"

void speech_draw(App *app, const char *speaker, const char *line, Aabb area) {
    const Campaign *campaign = &app->data.pack->campaign;
    const int index = campaign_find_speaker(campaign, speaker);
    if (index == NO_SPEAKER)
        return;
    const Speaker *who = &campaign->speakers.items[index];
    const char *name = story_text(app->language, who->name);
    const Vec2 size = vec2_sub(area.max, area.min);
    const Aabb face = size.y > size.x ? ui_cut_top(&area, size.x) : ui_cut_left(&area, size.y);
    portrait_draw(app->canvas,
                  (Portrait){who->portrait.name, name, ui_fade(app->ui, RGB(who->color))}, face);
    ui_panel(app->ui, area);
    area = aabb_grown(area, -16);
    ui_text(app->ui, name, vec2(area.min.x, area.min.y + 10),
            (TextStyle){.size = 20,
                        .color = RGB(who->color),
                        .bold = true,
                        .max_width = area.max.x - area.min.x});
    area.min.y += 28;
    fitted_paragraph_draw(app, line, area, (TextStyle){.size = 20, .color = UI_TEXT});
}
