#include "app/widgets/level_details.h"

#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"

void level_details_draw(App *app, const Level *level, const LevelRecord *record, Aabb area) {
    ui_panel(app->ui, area);
    if (!level)
        return;
    Aabb inside = aabb_grown(area, -22);
    const float width = inside.max.x - inside.min.x;
    map_preview_draw(app, level, NULL, ui_cut_top(&inside, inside.max.y - inside.min.y - 214));
    const Aabb head = ui_cut_top(&inside, 84);
    const float text_width = width - (record ? 76.0f : 0);
    ui_text(app->ui, label_level_title(app, level, app_text(app, "level.untitled")),
            vec2(head.min.x, head.min.y + 30),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = text_width});
    ui_text(app->ui, label_goal(app, level), vec2(head.min.x, head.min.y + 62),
            (TextStyle){.size = 18,
                        .color = widget_theme_color(level_theme(level)),
                        .max_width = text_width});
    if (record)
        widget_rank(app, record->rank, vec2(head.max.x - 34, head.min.y + 44), 68, 1);
    widget_stat(app, ui_cut_top(&inside, 34),
                app_text(app, record && record->assisted ? "level.best_assisted" : "level.best"),
                record ? phrase_number(record->score).text : "–");
    widget_stat(app, ui_cut_top(&inside, 34), app_text(app, "level.best_time"),
                record ? phrase_time(record->ticks).text : "–");
    widget_stat(app, ui_cut_top(&inside, 34), app_text(app, "level.par"),
                level->par > 0 ? phrase_time(level->par).text : "–");
}
