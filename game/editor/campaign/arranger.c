#include "editor/campaign/arranger.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/file_name.h"
#include "base/text/unicode.h"
#include "content/pack/pack.h"
#include "editor/campaign/rewrite.h"

enum { MAX_NEW_NAME = 80 }; // bytes, well within a pack's limit on paths

Arranger arranger_open(const char *root) {
    Arranger arranger = {.root = string_copy(root), .path = path_join(root, PACK_MANIFEST)};
    arranger_refresh(&arranger);
    return arranger;
}

void arranger_free(Arranger *arranger) {
    lineup_free(&arranger->lineup);
    diagnostics_free(&arranger->problems);
    history_free(&arranger->history);
    text_free(&arranger->bytes);
    free(arranger->root);
    free(arranger->path);
}

bool arranger_refresh(Arranger *arranger) {
    lineup_free(&arranger->lineup);
    diagnostics_free(&arranger->problems);
    arranger->problems = (Diagnostics){0};
    Text bytes = {0};
    if (file_read(arranger->path, CONFIG_MAX_BYTES, &bytes, &arranger->problems))
        lineup_read(&arranger->lineup, arranger->root, &bytes, &arranger->problems);
    const bool changed = !text_equal(&bytes, &arranger->bytes);
    text_free(&arranger->bytes);
    arranger->bytes = bytes;
    if (changed) {
        history_free(&arranger->history);
        arranger->history = (History){0};
    }
    return changed;
}

static bool notice_outside_change(Arranger *arranger) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool same = file_read(arranger->path, CONFIG_MAX_BYTES, &bytes, &ignored) &&
                      text_equal(&bytes, &arranger->bytes);
    text_free(&bytes);
    diagnostics_free(&ignored);
    if (!same)
        arranger_refresh(arranger);
    return !same;
}

static bool save(Arranger *arranger, const Text *bytes, Diagnostics *diagnostics) {
    if (!file_write(arranger->path, text_string(bytes), bytes->length, diagnostics))
        return false;
    text_clear(&arranger->bytes);
    text_add_bytes(&arranger->bytes, text_string(bytes), bytes->length);
    arranger_refresh(arranger);
    return true;
}

static const char *zone_name(const LevelGroup *group) {
    return group->section ? group->section->name : "";
}

static bool says(const Arranger *arranger, const Text *bytes, const LevelOrder *order) {
    const Lineup *old = &arranger->lineup;
    Diagnostics ignored = {0};
    Lineup new;
    bool same = lineup_read(&new, arranger->root, bytes, &ignored) &&
                new.campaign.levels.count == old->files.count - order->counts[lineup_left_out(old)];
    for (int group = 0, level = 0; same && group < lineup_left_out(old); group++)
        for (int i = 0; same && i < order->counts[group]; i++, level++)
            same = strcmp(new.files.items[level], old->files.items[order->levels[level]]) == 0 &&
                   strcmp(zone_name(&new.groups.items[lineup_slot_of(&new, level).group]),
                          zone_name(&old->groups.items[group])) == 0;
    lineup_free(&new);
    diagnostics_free(&ignored);
    return same;
}

// A campaign that gets its order from the zones or the files' names is given a list only if it
// must.
static ArrangeResult write_order(Arranger *arranger, const LevelOrder *order,
                                 Diagnostics *diagnostics) {
    Text bytes = {0};
    bool right = false;
    for (int lists_all = 0; lists_all < 2 && !right; lists_all++) {
        text_clear(&bytes);
        manifest_rewrite(&arranger->lineup, &arranger->bytes, order, lists_all, &bytes);
        right = says(arranger, &bytes, order);
    }
    ArrangeResult result = ARRANGE_CANNOT_SAY;
    if (notice_outside_change(arranger)) { // reading back a long campaign takes a while
        result = ARRANGE_OUTDATED;
    } else if (right) {
        Text before = {0};
        text_add_bytes(&before, arranger->bytes.data, arranger->bytes.length);
        result = save(arranger, &bytes, diagnostics) ? ARRANGE_DONE : ARRANGE_NOT_WRITTEN;
        if (result == ARRANGE_DONE && !text_equal(&before, &bytes) &&
            text_equal(&arranger->bytes, &bytes))
            history_record(&arranger->history, &before, &bytes, false);
        text_free(&before);
    }
    text_free(&bytes);
    return result;
}

// Fills in the order. ARRANGE_DONE means that there is a change to write.
static ArrangeResult plan_move(const Lineup *lineup, LineupSlot to, LevelOrder *order) {
    const int level = order->moved, out = lineup_left_out(lineup);
    const int from = lineup_slot_of(lineup, level).group;
    const LevelGroup *groups = lineup->groups.items;
    const int gap = groups[to.group].first + to.position, place = gap - (gap > level);
    for (int i = 0, next = 0; i < lineup->files.count; i++) {
        next += i != place && next == level;
        order->levels[i] = i == place ? level : next++;
    }
    const bool keeps_sizes = groups[from].section && groups[from].count == 1 && to.group != out;
    for (int i = 0; i <= out; i++)
        order->counts[i] = groups[i].count + (keeps_sizes ? 0 : (i == to.group) - (i == from));
    if (from == to.group && (place == level || from == out))
        return ARRANGE_SAME;
    if (keeps_sizes && place == level)
        return ARRANGE_EMPTY_ZONE;
    const int count = lineup->files.count - order->counts[out];
    return count == 0                    ? ARRANGE_LAST_LEVEL
           : count > CAMPAIGN_MAX_LEVELS ? ARRANGE_FULL
                                         : ARRANGE_DONE;
}

ArrangeResult arranger_move(Arranger *arranger, int level, LineupSlot to,
                            Diagnostics *diagnostics) {
    if (notice_outside_change(arranger))
        return ARRANGE_OUTDATED;
    const Lineup *lineup = &arranger->lineup;
    LevelOrder order = {NEW_ARRAY(int, lineup->files.count), NEW_ARRAY(int, lineup->groups.count),
                        level};
    ArrangeResult result = plan_move(lineup, to, &order);
    if (result == ARRANGE_DONE)
        result = write_order(arranger, &order, diagnostics);
    free(order.levels);
    free(order.counts);
    return result;
}

// The name must be a file's on every system, and one that a list in pack.def reads as it is.
static bool is_good_name(const char *file) {
    const size_t length = strlen(file);
    bool good = length <= MAX_NEW_NAME && file[0] != '.' && file[0] != ' ' &&
                path_has_suffix(file, ".lvl") && !strstr(file, " .lvl") &&
                file_name_is_legal(file) && !strpbrk(file, ",[]");
    for (uint32_t character; (character = utf8_next(&file));)
        good &= !char_is_control(character) && char_fold(character) == character;
    return good;
}

ArrangeResult arranger_add_new(Arranger *arranger, const char *file, const Text *bytes,
                               LineupSlot to, Diagnostics *diagnostics) {
    Lineup *lineup = &arranger->lineup;
    if (notice_outside_change(arranger))
        return ARRANGE_OUTDATED;
    if (!is_good_name(file))
        return ARRANGE_BAD_NAME;
    if (lineup->campaign.levels.count == CAMPAIGN_MAX_LEVELS)
        return ARRANGE_FULL;
    char *folder = path_join(arranger->root, "levels"), *path = path_join(folder, file);
    bool taken = file_exists(path);
    for (int i = 0; i < lineup->files.count; i++)
        taken |= level_names_match(lineup->files.items[i], file);
    const bool written = !taken && folder_make(folder, diagnostics) &&
                         file_write(path, text_string(bytes), bytes->length, diagnostics);
    free(folder);
    free(path);
    if (!written)
        return taken ? ARRANGE_NAME_TAKEN : ARRANGE_NOT_WRITTEN;
    LIST_PUSH(&lineup->files, string_copy(file));
    lineup->groups.items[lineup_left_out(lineup)].count++;
    return arranger_move(arranger, lineup->files.count - 1, to, diagnostics);
}

typedef bool HistoryStep(History *history, Text *bytes);

static ArrangeResult move_in_history(Arranger *arranger, HistoryStep *step, HistoryStep *step_back,
                                     Diagnostics *diagnostics) {
    if (notice_outside_change(arranger))
        return ARRANGE_OUTDATED;
    Text bytes = {0};
    text_add_bytes(&bytes, text_string(&arranger->bytes), arranger->bytes.length);
    ArrangeResult result = step(&arranger->history, &bytes) ? ARRANGE_DONE : ARRANGE_SAME;
    if (result == ARRANGE_DONE && !save(arranger, &bytes, diagnostics)) {
        step_back(&arranger->history, &bytes);
        result = ARRANGE_NOT_WRITTEN;
    }
    text_free(&bytes);
    return result;
}

ArrangeResult arranger_undo(Arranger *arranger, Diagnostics *diagnostics) {
    return move_in_history(arranger, history_undo, history_redo, diagnostics);
}

ArrangeResult arranger_redo(Arranger *arranger, Diagnostics *diagnostics) {
    return move_in_history(arranger, history_redo, history_undo, diagnostics);
}
