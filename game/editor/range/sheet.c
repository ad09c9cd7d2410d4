#include "editor/range/sheet.h"

#include <string.h>

bool excerpts_equal(const Excerpt *a, const Excerpt *b) {
    return a && b ? strcmp(a->text, b->text) == 0 : a == b;
}

DefFile *sheet_parse(const Text *text, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    DefFile *file =
        def_file_parse(SHEET_PATH, text, ORIGIN_TYPED, diagnostics ? diagnostics : &ignored);
    diagnostics_free(&ignored);
    return file;
}

void sheet_note_saved(Sheet *sheet, const Text *text) {
    def_file_free(sheet->base);
    sheet->base = sheet_parse(text, NULL);
}

static void add_section(Text *text, const Excerpt *excerpt) {
    if (excerpt)
        text_format(text, "%s%s", text->length > 0 ? "\n" : "", excerpt->text);
}

static void finish_edit(Document *document, Text *text) {
    text_clear(text);
    document_write(document, text);
    document_free(document);
}

// Takes the file's version of each section that was not edited here. `base` gets the new base.
static void merge(const Sheet *sheet, Text *text, Text *base, ConflictChoice choice) {
    DefFile *typed = sheet_parse(text, NULL);
    Document document = def_file_edit(typed);
    for (int i = typed->excerpts.count - 1; i >= 0; i--) {
        const Excerpt *mine = &typed->excerpts.items[i],
                      *old = def_file_find(sheet->base, mine->key),
                      *theirs = sources_find(&sheet->sources, mine->key);
        const bool given_up = choice == KEEP_FILES && theirs && !excerpts_equal(theirs, old);
        if (excerpts_equal(mine, old) || excerpts_equal(mine, theirs) || given_up) {
            def_file_replace(&document, mine, theirs ? theirs->text : NULL);
            old = theirs;
        }
        add_section(base, old);
    }
    for (int i = 0; i < sheet->base->excerpts.count; i++) {
        const Excerpt *old = &sheet->base->excerpts.items[i],
                      *theirs = sources_find(&sheet->sources, old->key);
        if (theirs && !def_file_find(typed, old->key) &&
            (choice == KEEP_TYPED || excerpts_equal(theirs, old)))
            add_section(base, old); // it was deleted here
    }
    finish_edit(&document, text);
    def_file_free(typed);
}

static void add_used_sections(const Sheet *sheet, Text *text, Text *base) {
    DefFile *typed = sheet_parse(text, NULL), *known = sheet_parse(base, NULL);
    Document document = def_file_edit(typed);
    ExcerptList used = sources_used_by(&sheet->sources, typed);
    for (int i = 0; i < used.count; i++) {
        if (def_file_find(known, used.items[i]->key))
            continue;
        def_file_insert(&document, document.lines.count, used.items[i]->text);
        add_section(base, used.items[i]);
    }
    finish_edit(&document, text);
    free((void *)used.items);
    def_file_free(known);
    def_file_free(typed);
}

static void read_shipped(Sheet *sheet, Diagnostics *diagnostics) {
    Defs *shipped = defs_load(sheet->sources.folders.shipped, diagnostics);
    if (shipped) {
        defs_free(sheet->shipped);
        sheet->shipped = shipped;
    }
}

void sheet_refresh(Sheet *sheet, const Editor *editor, Text *text, ConflictChoice choice) {
    const DefFolders folders = sheet->sources.folders;
    Diagnostics ignored = {0}; // the game reports them, since it reads these files too
    Text base = {0};
    sources_free(&sheet->sources);
    sheet->sources = sources_read(folders, editor);
    read_shipped(sheet, &ignored);
    merge(sheet, text, &base, choice);
    add_used_sections(sheet, text, &base);
    sheet_note_saved(sheet, &base);
    text_free(&base);
    diagnostics_free(&ignored);
}

static const Excerpt *find_kind(const Sheet *sheet, Sort sort, const char *name) {
    Text key = {0};
    excerpt_key(&key, sort, name, 0);
    const Excerpt *excerpt = sources_find(&sheet->sources, key.data);
    text_free(&key);
    return excerpt;
}

Sheet *sheet_open(DefFolders folders, const Editor *editor, const char *enemy, Text *text,
                  Diagnostics *diagnostics) {
    Sheet *sheet = NEW(Sheet);
    sheet->sources = sources_read(folders, editor);
    read_shipped(sheet, diagnostics);
    const Excerpt *own = find_kind(sheet, SORT_ENEMY, enemy);
    if (!own)
        diagnose_error(diagnostics, (Place){.path = editor->path},
                       "no file defines the enemy %s any more", enemy);
    if (!own || !sheet->shipped) {
        sheet_free(sheet);
        return NULL;
    }
    text_clear(text);
    add_section(text, own);
    sheet_note_saved(sheet, text);
    sheet_refresh(sheet, editor, text, KEEP_TYPED);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    sources_free(&sheet->sources);
    defs_free(sheet->shipped);
    def_file_free(sheet->base);
    free(sheet);
}

void sheet_start_enemy(Sheet *sheet, const Editor *editor, const char *parent, Text *text) {
    enum { STEM_LENGTH = NAME_SIZE - 8 };
    char name[2 * NAME_SIZE];
    int number = 2;
    do
        snprintf(name, sizeof name, "%.*s_%d", STEM_LENGTH, parent, number++);
    while (find_kind(sheet, SORT_ENEMY, name) || find_kind(sheet, SORT_OBSTACLE, name));
    text_clear(text);
    sheet_note_saved(sheet, text);
    text_format(text, "[enemy %s]\nlike = %s\n", name, parent);
    sheet_refresh(sheet, editor, text, KEEP_TYPED);
}
