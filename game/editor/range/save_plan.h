// Works out what saving a sheet's text would do: which file each section goes to, and what the
// definitions would then be. The range runs those, so it shows exactly what a save gives.
//
// A section goes back to the file that it came from. A new one, and a changed one from a file that
// cannot be written, goes with the section above it, or else to the pack, or else to the level.
#pragma once

#include "editor/range/sheet.h"

typedef enum {
    SECTION_KEPT,
    SECTION_EDITED,
    SECTION_NEW,
    SECTION_COPIED, // from a file that cannot be written
    SECTION_REMOVED,
} SectionFate;

typedef struct {
    SectionFate fate;
    const Excerpt *typed;  // NULL for a removed section
    const Excerpt *stored; // the one in force in the files; NULL for a new section
    const char *path;      // of the file that it lies in after the save
    DefOrigin origin;      // of that file
    bool conflicts;        // `stored` is not the version that was edited
} SectionPlan;

// It lasts until the sheet is refreshed.
typedef struct {
    DefFile *typed;
    LIST(SectionPlan) sections; // in the order of the text, and then the removed ones
    const char *enemy;          // the name of the text's first enemy, or NULL
    char *pack_file;            // for sections that have none above them; may be NULL
    bool changes, conflicts;    // of any section
    Diagnostics problems;
    Defs *defs; // NULL after errors; the caller may take it
} SavePlan;

SavePlan save_plan_create(const Sheet *sheet, const Text *text);
void save_plan_free(SavePlan *plan);

// Writes the pack's files, and changes the level as one undo step without saving it.
bool save_plan_carry_out(const SavePlan *plan, const Sheet *sheet, Editor *editor,
                         Diagnostics *diagnostics);
