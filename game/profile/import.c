#include "profile/import.h"

#include "profile/career/records.h"
#include "profile/merge/merge.h"

// The save itself changes only once the result is known to fit in its file.
static ImportResult absorb(Profile *profile, ImportedSave imported, const Save *theirs,
                           Diagnostics *diagnostics) {
    const bool has_career = !imported.pack_id[0];
    Save *save = profile_save(profile, imported.pack_id);
    Text before = {0}, after = {0};
    Save trial;
    save_write(save, &before);
    save_parse(&trial, imported.path, before.data, before.length, diagnostics);
    save_absorb(&trial, theirs);
    save_write(&trial, &after);
    ImportResult result = text_equal(&before, &after) ? IMPORT_NOTHING_NEW : IMPORT_MERGED;
    if (after.length > STORE_MAX_BYTES / 4 * 3 && after.length > before.length) {
        diagnose_error(diagnostics, (Place){.path = imported.path},
                       "together with yours, this save has too many records for one file");
        result = IMPORT_FAILED;
    } else if (result == IMPORT_MERGED) {
        save_absorb(save, theirs);
        if (has_career)
            career_settle(save);
    }
    save_free(&trial);
    text_free(&before);
    text_free(&after);
    return result;
}

// Otherwise the player might delete the only copy of those records.
static bool check_stored(Profile *profile, ImportedSave imported, Diagnostics *diagnostics) {
    const Store *store =
        imported.pack_id[0]
            ? &pack_saves_find(&profile->packs, imported.pack_id, &profile->notices)->store
            : &profile->save_store;
    if (store->locked || store->failing)
        diagnose_error(diagnostics, (Place){.path = imported.path},
                       "your own save cannot be written, so these records last only until you "
                       "quit: keep this file");
    return !store->locked && !store->failing;
}

ImportResult profile_import_save(Profile *profile, ImportedSave imported, const Campaign *campaign,
                                 const Defs *defs, Diagnostics *diagnostics) {
    if (store_text_is_newer(imported.bytes, SAVE_FORMAT)) {
        diagnose_error(diagnostics, (Place){.path = imported.path},
                       "this save is from a newer Pushout");
        return IMPORT_FAILED;
    }
    Save theirs;
    ImportResult result = IMPORT_FAILED;
    if (save_parse(&theirs, imported.path, text_string(imported.bytes), imported.bytes->length,
                   diagnostics)) {
        if (!imported.pack_id[0])
            career_catch_up(&theirs, campaign, defs);
        profile_hold(profile);
        result = absorb(profile, imported, &theirs, diagnostics);
        profile_write(profile);
        profile_release(profile);
        if (result != IMPORT_FAILED && !check_stored(profile, imported, diagnostics))
            result = IMPORT_FAILED;
    }
    save_free(&theirs);
    return result;
}
