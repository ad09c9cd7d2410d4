// The side panel, with its tabs for properties and for problems.
#include "app/editor/bench.h"

static NameList offers_for(Bench *bench, Property property) {
    Editor *editor = bench->editor;
    NameList offers = logic_names(editor, property == PROPERTY_WAVE    ? NAMES_WAVES
                                          : property == PROPERTY_OPENS ? NAMES_BARRIERS
                                                                       : NAMES_NONE);
    if (property == PROPERTY_WAVE)
        LIST_PUSH(&offers, logic_new_name(editor, "wave"));
    for (int i = 1; property == PROPERTY_DECOR && i < bench->decor.sections.count; i++)
        LIST_PUSH(&offers, bench->decor.sections.items[i].name);
    return offers;
}

static void set_property(Bench *bench, Property property, const Setting *setting, bool for_brush) {
    Editor *editor = bench->editor;
    Thing *brush = &bench->brush;
    if (for_brush && setting) {
        brush->settings[property] = *setting;
        brush->given |= PROPERTY_BIT(property);
    } else if (for_brush &&
               (property == PROPERTY_NAME || !(brush->kind->required & PROPERTY_BIT(property)))) {
        thing_unset(brush, property);
    } else if (!for_brush) {
        const Reading *before = editor->now;
        editor_begin_group(editor);
        if (selection_set(editor, property, setting) && property == PROPERTY_WAVE) {
            schedule_close_gaps(editor, before);
            if (setting)
                schedule_wave(editor, setting->text);
        }
        editor_end_group(editor);
    }
}

static void run_properties(Bench *bench, const Thing *thing, uint32_t properties, bool for_brush) {
    const Schema *schema = bench->editor->schema;
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (!(properties & PROPERTY_BIT(i)) || (thing_ignores(thing, i) && !thing_has(thing, i)))
            continue;
        const LevelField *field = &schema->properties[i];
        Setting setting = thing_get(schema, thing, i);
        NameList offers = offers_for(bench, i);
        const RowResult result =
            row_field(bench, field, bench_name(bench, "field", field->key), &setting, offers);
        free((void *)offers.items);
        if (result != ROW_SAME)
            set_property(bench, i, result == ROW_SET ? &setting : NULL, for_brush);
    }
}

static void draw_subject(Bench *bench, const Thing *thing, const char *caption) {
    Ui *ui = bench->app->ui;
    Aabb row = ui_list_row(ui, 52);
    const Aabb icon = ui_cut_left(&row, 52);
    draw_panel(bench->app->canvas, icon, 6, UI_INK, UI_EDGE);
    palette_draw_icon(bench, thing, aabb_grown(icon, -4));
    const float width = row.max.x - row.min.x - 4;
    ui_text(ui, bench_kind_name(bench, thing->kind), vec2(row.min.x + 4, row.min.y + 16),
            (TextStyle){.size = 22, .color = UI_TEXT, .bold = true, .max_width = width});
    ui_text(ui, caption, vec2(row.min.x + 4, row.min.y + 39),
            (TextStyle){.size = 14, .color = UI_MUTED, .max_width = width});
}

static void describe(Bench *bench, const Kind *kind) {
    const char *about = bench_kind_about(bench, kind);
    if (about)
        row_note(bench, about);
}

static void run_thing(Bench *bench) {
    const Reading *now = bench->editor->now;
    const Language *language = bench->app->language;
    const uint32_t position = PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y);
    const int count = selection_count(bench->editor);
    if (count == 0 && (bench->tool == TOOL_SELECT || bench->tool >= TOOL_ERASE)) {
        row_note(bench, bench_text(bench, "editor.nothing_selected"));
    } else if (count == 0) {
        const Thing brush = bench->brush;
        draw_subject(bench, &brush, bench_text(bench, "editor.in_hand"));
        if (brush.kind)
            run_properties(bench, &brush, brush.kind->properties & ~position, true);
        if (brush.kind && brush.kind->class == OBJECT_WALL) // which is in hand at first
            row_note(bench, bench_text(bench, "editor.first_steps"));
        else
            describe(bench, brush.kind);
    } else {
        const Thing *first = &now->things.items[selection_first(bench->editor)];
        uint32_t shared = count > 1 ? ~position : ~0u;
        for (int i = 0; i < now->things.count; i++)
            shared &= now->selected[i] ? now->things.items[i].kind->properties : ~0u;
        draw_subject(bench, first,
                     (count > 1 ? TR_WITH(language, "editor.selected", phrase_number(count).text)
                                : TR_WITH(language, "editor.line", phrase_number(first->line).text))
                         .text);
        run_properties(bench, first, shared, false);
        if (count == 1)
            describe(bench, first->kind);
    }
}

// A line that does not read is not on the map, so it is mended here, as text.
static void run_line(Bench *bench, Reading *now, int line) {
    const char *old = document_line(&now->document, line);
    char text[UI_TEXT_SIZE];
    if (!old || !string_set(text, sizeof text, old) ||
        !ui_text_field(bench->app->ui, ui_list_row(bench->app->ui, BENCH_ROW), NULL, text,
                       sizeof text))
        return;
    if (*text)
        document_replace(&now->document, line, text);
    else
        document_remove(&now->document, line);
    editor_commit(bench->editor);
}

static void run_problems(Bench *bench) {
    Ui *ui = bench->app->ui;
    Reading *now = bench->editor->now;
    if (now->problems.list.count == 0 && now->audited)
        row_note(bench, bench_text(bench, "editor.no_problems"));
    for (int i = 0; i < now->problems.list.count; i++) {
        const Diagnostic *problem = &now->problems.list.items[i];
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD;
        const TextStyle style = {.size = 14, .color = UI_TEXT, .max_width = 244};
        const Aabb row =
            ui_list_row(ui, measure_paragraph(bench->app->canvas, problem->message, style) + 36);
        const UiItem item = ui_card(ui, row, color, true);
        Shape shape;
        if (item.visible) {
            ui_text(ui,
                    TR_WITH(bench->app->language,
                            problem->severity == SEVERITY_ERROR ? "editor.error" : "editor.warning",
                            phrase_number(problem->line).text)
                        .text,
                    vec2(row.min.x + BENCH_PAD, row.min.y + 16),
                    (TextStyle){.size = 14, .color = color, .bold = true});
            ui_paragraph(ui, problem->message, vec2(row.min.x + BENCH_PAD, row.min.y + 28), style);
        }
        if (item.activated) {
            bench->open_line = problem->line;
            if (reading_locate(now, problem, &shape))
                lens_look_at(bench, shape.center);
        }
        if (bench->open_line == problem->line &&
            (i + 1 == now->problems.list.count || problem[1].line != problem->line))
            run_line(bench, now, problem->line);
    }
}

void panel_run(Bench *bench, Aabb area) {
    static void (*const RUN[TAB_COUNT])(Bench *) = {run_thing, panel_triggers, panel_level,
                                                    run_problems};
    Ui *ui = bench->app->ui;
    const Diagnostics *problems = &bench->editor->now->problems;
    const int count = problems->errors + problems->warnings;
    const char *const names[TAB_COUNT] = {
        bench_text(bench, "editor.tab.thing"), bench_text(bench, "editor.tab.triggers"),
        bench_text(bench, "editor.tab.level"), bench_text(bench, "editor.tab.problems")};
    bench_draw_plate(bench, area);
    area = aabb_grown(area, -BENCH_PAD);
    int tab = (int)bench->tab;
    const Aabb tabs = ui_cut_top(&area, 28);
    ui_tabs(ui, tabs, names, TAB_COUNT, &tab);
    bench->tab = (Tab)tab;
    if (count > 0) {
        const Vec2 badge = {tabs.max.x - 2, tabs.min.y + 1};
        draw_disc(bench->app->canvas, badge, 9, problems->errors ? UI_BAD : UI_GOLD);
        ui_text(ui, count > 9 ? "9+" : phrase_number(count).text, badge,
                (TextStyle){.size = 12, .color = UI_INK, .align = ALIGN_CENTER, .bold = true});
    }
    area.min.y += 4;
    ui_list_begin(ui, &bench->tab_scrolls[tab], area);
    RUN[tab](bench);
    ui_list_end(ui);
}
