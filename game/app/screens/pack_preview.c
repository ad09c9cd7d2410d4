#include "app/screens/pack_preview.h"

#include "app/error_summary.h"
#include "level/tiled/open.h"
#include "profile/story_text.h"

static void read_texts(const App *app, PackPreview *preview, Diagnostics *diagnostics) {
    Language *own =
        language_load(data_search_path(&preview->data), language_code(app->language), diagnostics);
    const Language *language = own ? own : app->language;
    preview->title = string_copy(story_pack_title(language, preview->data.pack));
    preview->about = string_copy(story_pack_about(language, preview->data.pack));
    language_free(own);
}

// A level with errors does not keep the others from being played.
static Level *read_first_level(const GameData *data) {
    const Campaign *campaign = &data->pack->campaign;
    if (campaign->levels.count == 0)
        return NULL;
    Diagnostics ignored = {0};
    Level *level = level_load_any(campaign->levels.items[0].path, data->defs, &ignored);
    diagnostics_free(&ignored);
    return level;
}

void pack_preview_read(const App *app, const char *path, PackPreview *preview) {
    Diagnostics diagnostics = {0};
    *preview = (PackPreview){.read = true, .path = path};
    if (data_with_pack(&preview->data, &app->data, path, &diagnostics)) {
        read_texts(app, preview, &diagnostics);
        preview->level = read_first_level(&preview->data);
    }
    errors_summarise(&diagnostics, &preview->problem);
    diagnostics_free(&diagnostics);
}

void pack_preview_free(PackPreview *preview) {
    level_free(preview->level);
    data_free(&preview->data);
    free(preview->title);
    free(preview->about);
    text_free(&preview->problem);
    *preview = (PackPreview){0};
}

PackProgress pack_preview_progress(const App *app, const PackPreview *preview) {
    const Pack *pack = preview->data.pack;
    const Save *save = profile_save(app->profile, pack->id);
    PackProgress progress = {.count = pack->campaign.levels.count};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const int cleared =
            min_int(save_cleared_in(save, &pack->campaign.level_ids, difficulty), progress.count);
        if (cleared >= progress.cleared) {
            progress.cleared = cleared;
            progress.difficulty = difficulty;
        }
    }
    for (int coop = 0; coop <= 1; coop++) {
        const ScoreTable table =
            save_scores(save, (ScoreBoard){MODE_CAMPAIGN, progress.difficulty, coop, 0});
        if (table.count > 0 && table.rows[0].score > progress.best_score)
            progress.best_score = table.rows[0].score;
    }
    return progress;
}
