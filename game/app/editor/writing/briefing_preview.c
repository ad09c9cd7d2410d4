#include "app/editor/writing/briefing_preview.h"

#include "app/chosen_ships.h"
#include "app/play/briefing.h"
#include "app/play/story.h"
#include "app/screen_stack.h"
#include "content/pack/campaign/ships.h"

typedef struct {
    Screen base;
    EditorScreen *editor; // which does not change while this is over it
    World *world;
    Loadout loadout;
    UiScroll scroll;
} BriefingPreview;

// It is looked up by its name first, since comparing files asks the disk.
static const CampaignLevel *campaign_level(const EditorScreen *editor) {
    const Campaign *campaign = &editor->app->data.pack->campaign;
    const char *path = editor->editor->path;
    for (int i = 0; i < campaign->levels.count; i++) {
        const CampaignLevel *level = &campaign->levels.items[i];
        if (strcmp(path_name(level->path), path_name(path)) == 0 && file_is_same(level->path, path))
            return level;
    }
    return NULL;
}

bool briefing_is_replaced(const EditorScreen *editor) {
    return story_pack_briefing(editor->app, campaign_level(editor))[0] != '\0';
}

StoryPage briefing_preview_page(const EditorScreen *editor, UiScroll *scroll) {
    const CampaignLevel *told = campaign_level(editor);
    const Level *level = editor->editor->parsed->level;
    return (StoryPage){.level = level,
                       .path = editor->editor->path,
                       .stage = story_stage_name(editor->app, told),
                       .text = story_level_briefing(editor->app, told, level),
                       .at_once = true,
                       .scroll = scroll};
}

Frame story_ground_draw(App *app, const World *world, float dim) {
    const Frame frame = scene_draw(app->scene, world, (SceneView){.between_ticks = 1});
    ui_use_lens(app->ui);
    draw_rect(app->canvas, aabb_grown(ui_screen(app->ui), 1), color_alpha(UI_INK, dim));
    return frame;
}

static void draw_tag(App *app) {
    const TextStyle style = {.size = 17, .color = UI_INK, .align = ALIGN_CENTER, .bold = true};
    const char *text = app_text(app, "writing.preview");
    const float width = measure_text(app->canvas, text, style) + 40;
    const Aabb tag = ui_box(UI_WIDTH - UI_MARGIN - width, 662, width, 28);
    ui_slant(app->ui, tag, UI_GOLD);
    ui_text(app->ui, text, ui_center(tag), style);
}

static void run_frame(App *app, Screen *base, float seconds) {
    (void)seconds;
    BriefingPreview *preview = (BriefingPreview *)base;
    app_rest(app);
    story_ground_draw(app, preview->world, STORY_GROUND_DIM);
    StoryPage page = briefing_preview_page(preview->editor, &preview->scroll);
    page.at_once = false;
    const bool scrolls = briefing_draw_story(app, &page);
    briefing_draw_level(app, preview->world, &preview->loadout);
    draw_tag(app);
    const char *back = app_text(app, "ui.back");
    story_page_prompts(app, back, back, scrolls);
    if (story_page_button(app, app_text(app, "briefing.launch")) || ui_back(app->ui))
        app_pop(app);
}

static void enter(App *app, Screen *base) {
    scene_reset(app->scene, ((BriefingPreview *)base)->world);
}

static void close_preview(App *app, Screen *base) {
    (void)app;
    world_free(((BriefingPreview *)base)->world);
}

static const ScreenType PREVIEW = {.name = "briefing preview",
                                   .full_view = true,
                                   .enter = enter,
                                   .frame = run_frame,
                                   .close = close_preview};

void briefing_preview_open(EditorScreen *editor) {
    App *app = editor->app;
    const Level *level = editor->editor->parsed->level;
    Setup setup = {.seed = 1, .difficulty = app->profile->settings.difficulty, .player_count = 1};
    chosen_ships_give(app, setup.loadouts);
    campaign_fit_ships(&app->data.pack->campaign, level->defs, setup.loadouts, MAX_PLAYERS);
    BriefingPreview *preview = NEW(BriefingPreview);
    preview->editor = editor;
    preview->world = world_create(level, &setup);
    preview->loadout = setup.loadouts[0];
    app_push(app, &preview->base, &PREVIEW);
}
