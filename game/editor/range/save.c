// Writes the sections of a plan into their files.
#include <string.h>

#include "base/os/file.h"
#include "editor/range/save_plan.h"

static bool writes_to(const SectionPlan *section, const char *path) {
    return section->fate != SECTION_KEPT && strcmp(section->path, path) == 0;
}

// New sections follow the last one of the file that the text shows, or else end the file.
static void edit_file(const SavePlan *plan, const DefFile *file, Text *bytes) {
    const char *path = file->document.path;
    Document document = def_file_edit(file);
    Text added = {0};
    int after = 0;
    for (int i = 0; i < plan->sections.count; i++) {
        const SectionPlan *section = &plan->sections.items[i];
        if (section->stored && section->stored->file == file)
            after = max_int(after, section->stored->last);
        else if (writes_to(section, path))
            text_format(&added, "%s%s", added.length > 0 ? "\n" : "", section->typed->text);
    }
    if (added.length > 0)
        def_file_insert(&document, after > 0 ? after : document.lines.count, added.data);
    for (int at = file->excerpts.count - 1; at >= 0; at--) {
        for (int i = 0; i < plan->sections.count; i++) {
            const SectionPlan *section = &plan->sections.items[i];
            if (section->stored == &file->excerpts.items[at] && writes_to(section, path))
                def_file_replace(&document, section->stored,
                                 section->typed ? section->typed->text : NULL);
        }
    }
    document_write(&document, bytes);
    document_free(&document);
    text_free(&added);
}

static bool write_file(const SavePlan *plan, const DefFile *file, Editor *editor,
                       Diagnostics *diagnostics) {
    const Place place = {.path = file->document.path};
    Text bytes = {0};
    edit_file(plan, file, &bytes);
    bool written = text_equal(&bytes, &file->document.original);
    if (!written && file->unreadable) {
        diagnose_error(diagnostics, place, "this file cannot be read, so it was left as it is");
    } else if (!written && file->origin == ORIGIN_LEVEL) {
        written = editor_replace(editor, &bytes);
        if (!written)
            diagnose_error(diagnostics, place, "%s", text_string(&editor->refusal));
        text_clear(&editor->refusal);
    } else if (!written) {
        written = file_write(place.path, bytes.data, bytes.length, diagnostics);
    }
    text_free(&bytes);
    return written;
}

static bool write_new_file(const SavePlan *plan, const Sheet *sheet, Diagnostics *diagnostics) {
    bool needed = false;
    for (int i = 0; plan->pack_file && i < plan->sections.count; i++)
        needed |= writes_to(&plan->sections.items[i], plan->pack_file);
    if (!needed || sources_file(&sheet->sources, plan->pack_file))
        return true;
    Text start = {0};
    text_add(&start, "format = 1\n");
    DefFile *file = def_file_parse(plan->pack_file, &start, ORIGIN_PACK, diagnostics);
    file->unreadable = file_exists(plan->pack_file); // in another case, where that is the same name
    const bool written = folder_make(sheet->sources.folders.pack, diagnostics) &&
                         write_file(plan, file, NULL, diagnostics);
    def_file_free(file);
    text_free(&start);
    return written;
}

bool save_plan_carry_out(const SavePlan *plan, const Sheet *sheet, Editor *editor,
                         Diagnostics *diagnostics) {
    bool written = write_new_file(plan, sheet, diagnostics);
    for (int i = 0; written && i < sheet->sources.files.count; i++) {
        const DefFile *file = sheet->sources.files.items[i];
        if (sources_can_write(&sheet->sources, file))
            written = write_file(plan, file, editor, diagnostics);
    }
    return written;
}
