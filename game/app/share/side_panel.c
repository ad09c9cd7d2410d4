#include "app/share/side_panel.h"

#include "base/memory.h"

SidePanel *side_panel_create(void) {
    SidePanel *panel = NEW(SidePanel);
    panel->outbox = json_array();
    return panel;
}

void side_panel_free(SidePanel *panel) {
    if (!panel)
        return;
    json_decref(panel->outbox);
    json_decref(panel->told_level);
    free(panel->site);
    free(panel->waiting);
    text_free(&panel->file);
    text_free(&panel->bytes);
    text_free(&panel->text);
    free(panel);
}

void side_panel_post(SidePanel *panel, const char *type, json_t *fields) {
    json_object_set_new(fields, "type", json_string(type));
    json_array_append_new(panel->outbox, fields);
}
