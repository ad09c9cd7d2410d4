#include "app/editor/panel.h"

#include "app/editor/actions.h"
#include "app/editor/labels.h"
#include "app/editor/map_camera.h"
#include "app/editor/palette.h"
#include "app/editor/panel_level.h"
#include "app/editor/panel_triggers.h"
#include "app/editor/rows.h"
#include "app/editor/stamp_tool.h"

static NameList suggestions_for(EditorScreen *screen, Property property) {
    Editor *editor = screen->editor;
    NameList suggestions = editor_names(editor, property == PROPERTY_WAVE
                                                    ? NAMES_WAVES
                                                    : editor->schema->properties[property].refers);
    if (property == PROPERTY_WAVE)
        LIST_PUSH(&suggestions, editor_new_name(editor, "wave"));
    const Decor *decor = scene_decor(screen->app->scene);
    for (int i = 0; property == PROPERTY_DECOR && i < decor->count; i++)
        LIST_PUSH(&suggestions, decor->kinds[i].name);
    return suggestions;
}

static void set_property(EditorScreen *screen, Property property, const Setting *setting,
                         bool for_brush) {
    Editor *editor = screen->editor;
    Thing *brush = &screen->brush;
    if (for_brush && setting) {
        brush->settings[property] = *setting;
        brush->given |= PROPERTY_BIT(property);
    } else if (for_brush && (property == PROPERTY_NAME || property == PROPERTY_PATH ||
                             !(brush->kind->required & PROPERTY_BIT(property)))) {
        thing_unset(brush, property);
    } else if (!for_brush) {
        const ParsedLevel *before = editor->parsed;
        editor_begin_group(editor);
        if (selection_set(editor, property, setting) && property == PROPERTY_WAVE) {
            schedule_close_gaps(editor, before);
            if (setting)
                schedule_wave(editor, setting->text);
        }
        editor_end_group(editor);
    }
}

static void run_properties(EditorScreen *screen, const Thing *thing, PropertySet properties,
                           bool for_brush) {
    const Schema *schema = screen->editor->schema;
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (!(properties & PROPERTY_BIT(i)) || (thing_ignores(thing, i) && !thing_has(thing, i)))
            continue;
        const LevelField *field = &schema->properties[i];
        Setting setting = thing_get(schema, thing, i);
        NameList suggestions = suggestions_for(screen, i);
        const RowResult result = row_field(screen, field, editor_label(screen, "field", field->key),
                                           &setting, suggestions);
        free((void *)suggestions.items);
        if (result != ROW_SAME)
            set_property(screen, i, result == ROW_SET ? &setting : NULL, for_brush);
    }
}

static void draw_header(EditorScreen *screen, const Thing *thing, const char *title,
                        const char *caption) {
    Ui *ui = screen->app->ui;
    Aabb row = ui_list_row(ui, 52);
    const Aabb icon = ui_cut_left(&row, 52);
    draw_panel(screen->app->canvas, icon, 6, UI_INK, UI_EDGE);
    palette_draw_icon(screen, thing, aabb_grown(icon, -4));
    const float width = row.max.x - row.min.x - 4;
    ui_text(ui, title, vec2(row.min.x + 4, row.min.y + 16),
            (TextStyle){.size = 22, .color = UI_TEXT, .bold = true, .max_width = width});
    ui_text(ui, caption, vec2(row.min.x + 4, row.min.y + 39),
            (TextStyle){.size = 14, .color = UI_MUTED, .max_width = width});
    if (thing->kind && thing->kind->class == OBJECT_ENEMY &&
        ui_button_with(ui, ui_list_row(ui, PANEL_ROW),
                       (UiButton){.label = editor_text(screen, "range.open"), .detail = "F4"})
            .activated)
        editor_perform(screen, EDITOR_RANGE);
}

static void describe(EditorScreen *screen, const Kind *kind) {
    const char *about = editor_kind_description(screen, kind);
    if (about)
        row_note(screen, about);
}

static void run_thing(EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const Language *language = screen->app->language;
    const PropertySet position = PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y);
    const int count = selection_count(screen->editor);
    if (screen->tool == TOOL_STAMP) {
        stamp_tool_run_panel(screen);
    } else if (count == 0 && screen->tool == TOOL_PATH) {
        row_note(screen, editor_text(screen, "editor.path.help"));
    } else if (count == 0 && parsed->region.width > 0) {
        row_note(screen, editor_text(screen, "editor.walls_selected"));
    } else if (count == 0 && (screen->tool == TOOL_SELECT || screen->tool >= TOOL_ERASE)) {
        row_note(screen, editor_text(screen, "editor.nothing_selected"));
    } else if (count == 0) {
        const Thing brush = screen->brush;
        draw_header(screen, &brush, editor_kind_label(screen, brush.kind),
                    editor_text(screen, "editor.in_hand"));
        if (brush.kind)
            run_properties(screen, &brush, brush.kind->properties & ~position, true);
        if (brush.kind && brush.kind->class == OBJECT_WALL) // the initial brush
            row_note(screen, editor_text(screen, "editor.first_steps"));
        else
            describe(screen, brush.kind);
    } else {
        const Thing *first = &parsed->things.items[selection_first(screen->editor)];
        PropertySet shared = count > 1 ? ~position : ~(PropertySet)0;
        bool mixed = false;
        for (int i = 0; i < parsed->things.count; i++) {
            mixed |= parsed->selected[i] && parsed->things.items[i].kind != first->kind;
            shared &=
                parsed->selected[i] ? parsed->things.items[i].kind->properties : ~(PropertySet)0;
        }
        draw_header(screen, first,
                    mixed ? editor_text(screen, "editor.mixed")
                          : editor_kind_label(screen, first->kind),
                    (count > 1 ? TR_WITH(language, "editor.selected", phrase_number(count).text)
                               : TR_WITH(language, "editor.line", phrase_number(first->line).text))
                        .text);
        run_properties(screen, first, shared, false);
        if (count == 1)
            describe(screen, first->kind);
    }
}

// A line that does not parse is not on the map, so it is edited here as text.
static void run_line(EditorScreen *screen, ParsedLevel *parsed, int line) {
    const char *old = document_line(&parsed->document, line);
    char text[UI_TEXT_SIZE];
    if (!old || !string_set(text, sizeof text, old) ||
        !ui_text_field(screen->app->ui, ui_list_row(screen->app->ui, PANEL_ROW), NULL, text,
                       sizeof text))
        return;
    if (*text)
        document_replace(&parsed->document, line, text);
    else
        document_remove(&parsed->document, line);
    editor_commit(screen->editor);
}

static void run_problems(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    ParsedLevel *parsed = screen->editor->parsed;
    if (parsed->problems.list.count == 0 && parsed->checked)
        row_note(screen, editor_text(screen, "editor.no_problems"));
    for (int i = 0; i < parsed->problems.list.count; i++) {
        const Diagnostic *problem = &parsed->problems.list.items[i];
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD;
        const TextStyle style = {.size = 14, .color = UI_TEXT, .max_width = 244};
        const Aabb row =
            ui_list_row(ui, measure_paragraph(screen->app->canvas, problem->message, style) + 36);
        const UiItem item = ui_card(ui, row, color, true);
        Shape shape;
        if (item.visible) {
            ui_text(ui,
                    TR_WITH(screen->app->language,
                            problem->severity == SEVERITY_ERROR ? "editor.error" : "editor.warning",
                            phrase_number(problem->line).text)
                        .text,
                    vec2(row.min.x + PANEL_PAD, row.min.y + 16),
                    (TextStyle){.size = 14, .color = color, .bold = true});
            ui_paragraph(ui, problem->message, vec2(row.min.x + PANEL_PAD, row.min.y + 28), style);
        }
        if (item.activated) {
            screen->open_line = problem->line;
            if (parsed_level_locate(parsed, problem, &shape))
                map_camera_look_at(screen, shape.center);
        }
        if (screen->open_line == problem->line &&
            (i + 1 == parsed->problems.list.count || problem[1].line != problem->line))
            run_line(screen, parsed, problem->line);
    }
}

void panel_run(EditorScreen *screen, Aabb area) {
    static void (*const RUN[TAB_COUNT])(EditorScreen *) = {run_thing, panel_triggers, panel_level,
                                                           run_problems};
    Ui *ui = screen->app->ui;
    const Diagnostics *problems = &screen->editor->parsed->problems;
    const int count = problems->errors + problems->warnings;
    const char *const names[TAB_COUNT] = {
        editor_text(screen, "editor.tab.thing"), editor_text(screen, "editor.tab.triggers"),
        editor_text(screen, "editor.tab.level"), editor_text(screen, "editor.tab.problems")};
    draw_panel_background(screen, area);
    area = aabb_grown(area, -PANEL_PAD);
    int tab = (int)screen->tab;
    const Aabb tabs = ui_cut_top(&area, 28);
    ui_tabs(ui, tabs, names, TAB_COUNT, &tab);
    screen->tab = (PanelTab)tab;
    if (count > 0) {
        const Vec2 badge = {tabs.max.x - 2, tabs.min.y + 1};
        draw_disc(screen->app->canvas, badge, 9, problems->errors ? UI_BAD : UI_GOLD);
        ui_text(ui, count > 9 ? "9+" : phrase_number(count).text, badge,
                (TextStyle){.size = 12, .color = UI_INK, .align = ALIGN_CENTER, .bold = true});
    }
    area.min.y += 4;
    ui_list_begin(ui, &screen->tab_scrolls[tab], area);
    RUN[tab](screen);
    ui_list_end(ui);
}
