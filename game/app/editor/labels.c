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
    return editor_label(screen, "kind", kind ? kind->name : "floor");
}

const char *editor_kind_description(const EditorScreen *screen, const Kind *kind) {
    if (kind && kind->class == OBJECT_ENEMY)
        return about(screen, "", "enemy", kind->name);
    return editor_description(screen, "kind", kind ? kind->name : "floor");
}
