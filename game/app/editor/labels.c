#include "app/editor/labels.h"

enum { KEY_SIZE = 4 * NAME_SIZE };

const char *editor_text(const EditorScreen *screen, const char *key) {
    return app_text(screen->app, key);
}

const char *editor_label(const EditorScreen *screen, const char *group, const char *name) {
    char prefix[KEY_SIZE];
    snprintf(prefix, sizeof prefix, "editor.%s", group);
    return tr_name(screen->app->language, prefix, name);
}

static const char *about(const EditorScreen *screen, const char *prefix, const char *group,
                         const char *name) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%s%s.%s.about", prefix, group, name);
    const char *text = editor_text(screen, key);
    return text == key ? NULL : text;
}

const char *editor_description(const EditorScreen *screen, const char *group, const char *name) {
    return about(screen, "editor.", group, name);
}

const char *editor_kind_label(const EditorScreen *screen, const Kind *kind) {
    if (kind && kind->class == OBJECT_ENEMY)
        return tr_name(screen->app->language, "enemy", kind->name);
    const char *name = kind ? kind->name : "floor", *label = editor_label(screen, "kind", name);
    return label != name ? label : tr_name(screen->app->language, "obstacle", name);
}

const char *editor_choice_label(const EditorScreen *screen, const LevelField *field, int choice) {
    const Schema *schema = screen->editor->schema;
    const char *name = field->choices[choice], *label = editor_label(screen, "choice", name);
    if (field->choices == schema->enemy_names)
        return tr_name(screen->app->language, "enemy", name);
    if (field->choices == schema->ship_names && choice > 0)
        return tr_name(screen->app->language, "ship", name);
    if (field->choices == METRIC_NAMES)
        return tr_name(screen->app->language, "metric", name);
    if (field->choices == schema->weapon_names ||
        (field->choices == schema->drop_names && choice >= PLAIN_DROPS))
        return tr_name(screen->app->language, "weapon", name);
    if (field->choices == schema->header[HEADER_THEME].choices && label == name)
        return tr_name(screen->app->language, "theme", name);
    return label;
}

const char *editor_kind_description(const EditorScreen *screen, const Kind *kind) {
    if (kind && kind->class == OBJECT_ENEMY)
        return about(screen, "", "enemy", kind->name);
    const char *name = kind ? kind->name : "floor",
               *text = editor_description(screen, "kind", name);
    return text ? text : about(screen, "", "obstacle", name);
}
