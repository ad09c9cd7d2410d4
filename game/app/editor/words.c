// The editor's texts for what has a name in a level file.
#include "app/editor/bench.h"

enum { KEY_SIZE = 4 * NAME_SIZE };

const char *bench_name(const Bench *bench, const char *group, const char *name) {
    char prefix[KEY_SIZE];
    snprintf(prefix, sizeof prefix, "editor.%s", group);
    return tr_name(bench->app->language, prefix, name);
}

static const char *about(const Bench *bench, const char *prefix, const char *group,
                         const char *name) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "%s%s.%s.about", prefix, group, name);
    const char *text = bench_text(bench, key);
    return text == key ? NULL : text;
}

const char *bench_about(const Bench *bench, const char *group, const char *name) {
    return about(bench, "editor.", group, name);
}

const char *bench_kind_name(const Bench *bench, const Kind *kind) {
    if (kind && kind->class == OBJECT_ENEMY)
        return tr_name(bench->app->language, "enemy", kind->name);
    return bench_name(bench, "kind", kind ? kind->name : "floor");
}

const char *bench_kind_about(const Bench *bench, const Kind *kind) {
    if (kind && kind->class == OBJECT_ENEMY)
        return about(bench, "", "enemy", kind->name);
    return bench_about(bench, "kind", kind ? kind->name : "floor");
}
