#include "level/generate/plan.h"

#include "level/format/write.h"

int plan_first_bout(const LevelPlan *plan, int room) {
    for (int i = 0; i < plan->bout_count; i++)
        if (plan->bouts[i].room == room)
            return i;
    return -1;
}

static void add_pair(Text *out, const char *first, const char *second, Vec2 values) {
    text_add(out, first);
    text_add_number(out, values.x);
    text_add(out, second);
    text_add_number(out, values.y);
}

void plan_object(LevelPlan *plan, const char *kind, Vec2 center, Vec2 size, const char *format,
                 ...) {
    Text *out = &plan->objects;
    text_add(out, kind);
    add_pair(out, " x=", " y=", vec2_sub(center, tiles_bounds(plan->frame).min));
    if (size.x > 0)
        add_pair(out, " w=", " h=", size);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, format, arguments);
    va_end(arguments);
    text_add(out, "\n");
}

void plan_rect(LevelPlan *plan, const char *kind, TileRect rect, const char *keys) {
    const Aabb box = tiles_bounds(rect);
    plan_object(plan, kind, vec2_lerp(box.min, box.max, 0.5f), vec2_sub(box.max, box.min), "%s",
                keys);
}

void plan_translate(LevelPlan *plan, const Translation *translation) {
    Text key = {0};
    text_format(&key, "%s %s", translation->language, translation->original);
    if (string_index_find(&plan->translated, key.data) < 0) {
        string_index_set(&plan->translated, pool_add(&plan->strings, key.data), 0);
        write_translation(translation, &plan->translations);
        text_add(&plan->translations, "\n");
    }
    text_free(&key);
}
