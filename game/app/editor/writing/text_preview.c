#include "app/editor/writing/text_preview.h"

#include "app/editor/writing/briefing_preview.h"
#include "app/play/briefing.h"
#include "app/play/debriefing.h"
#include "profile/story_text.h"
#include "view/hud/pages.h"

static bool is_story(TextPlace place) {
    return place.owner == TEXT_IN_HEADER &&
           (place.key == HEADER_BRIEFING || place.key == HEADER_DEBRIEFING);
}

static bool is_defeat(const EditorScreen *editor, TextPlace place) {
    const ActionSpec *action = editor_action_at(editor->editor, place);
    return action && ACTION_TRAITS[action->type].loses;
}

static bool is_in_hud(const EditorScreen *editor, TextPlace place) {
    return (place.owner == TEXT_IN_TRIGGER && !is_defeat(editor, place)) ||
           (place.owner == TEXT_IN_SELECTION && place.property == PROPERTY_TEXT);
}

const char *text_preview_advice(const TextPreview *preview, const EditorScreen *editor) {
    return is_story(preview->place)            ? "writing.advice.story"
           : is_in_hud(editor, preview->place) ? "writing.advice.hint"
           : is_defeat(editor, preview->place) ? "writing.advice.defeat"
                                               : "writing.advice.line";
}

Aabb text_preview_draw_ground(TextPreview *preview, EditorScreen *editor) {
    App *app = editor->app;
    const bool story = is_story(preview->place);
    preview->frame = story_ground_draw(app, editor->world, story ? STORY_GROUND_DIM : 0.35f);
    return story ? ui_box(680, 60, 560, 600) : ui_box(290, 40, 700, 440);
}

static void draw_story(TextPreview *preview, EditorScreen *editor, const TextBuffer *buffer) {
    StoryPage page = briefing_preview_page(editor, &preview->scroll);
    page.text = buffer->text.data;
    if (preview->caret != buffer->cursor.caret && buffer->text.length > 0) {
        const float share = (float)buffer->cursor.caret / (float)buffer->text.length;
        preview->scroll.target = share * preview->scroll.height - 100;
    }
    if (preview->place.key == HEADER_BRIEFING)
        briefing_draw_story(editor->app, &page);
    else
        debriefing_draw_story(editor->app, &page);
    if (ui_age(editor->app->ui) > 0.2f) // by when the list knows its height
        preview->caret = buffer->cursor.caret;
}

static int page_at(const char *text, const char *caret) {
    MessagePage page = message_page(text, 0);
    while (page.end < caret && page.number + 1 < page.count)
        page = message_page(text, page.number + 1);
    return page.number;
}

static void draw_in_hud(const TextPreview *preview, EditorScreen *editor,
                        const TextBuffer *buffer) {
    App *app = editor->app;
    const ActionSpec *action = editor_action_at(editor->editor, preview->place);
    const char *text = buffer->text.data;
    if (utf8_count(text) > 2 * FIELD_MAX_TEXT) // finding the page would be slow
        return;
    HudSample sample = {text, page_at(text, text + buffer->cursor.caret), false, NULL};
    if (action && ACTION_TRAITS[action->type].takes_speaker)
        sample = (HudSample){story_text(app->language, (StoryText){.text = text}), sample.page,
                             true, action->speaker};
    hud_draw_sample(&preview->frame, &(HudInfo){.campaign = &app->data.pack->campaign}, sample);
}

void text_preview_draw(TextPreview *preview, EditorScreen *editor, const TextBuffer *buffer) {
    if (is_story(preview->place))
        draw_story(preview, editor, buffer);
    else if (is_in_hud(editor, preview->place))
        draw_in_hud(preview, editor, buffer);
}
