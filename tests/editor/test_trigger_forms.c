#include "base/math/rng.h"
#include "editor/text_edit.h"
#include "editor/trigger_draft.h"
#include "editor/trigger_edit.h"
#include "editor/wiring.h"
#include "session.h"

// Its first trigger is on line 10.
#define ROOM                                                                                       \
    "[map]\nP.........\n[objects]\nplate x=2 y=.5 name=a\nplate x=3 y=.5 name=b\n"                 \
    "gate x=8 y=.5 name=way\nteleporter x=5 y=.5 to=far\narea x=9 y=.5 name=far\n[triggers]\n"

enum { FIRST_LINE = 10 };

static TriggerDraft first_draft(const Editor *editor) {
    const Blueprint *blueprint = &editor->parsed->blueprint;
    return trigger_draft(blueprint, blueprint_trigger_at(blueprint, FIRST_LINE));
}

static const char *put(Editor *editor, const TriggerDraft *draft) {
    editor_put_trigger(editor, &draft->trigger, draft->actions);
    return document_line(&editor->parsed->document, FIRST_LINE);
}

TEST(changing_one_part_of_a_trigger_keeps_all_the_others) {
    EditorTest session =
        open_session(ROOM "on enter far or time 5 and not count n -2 after 1 every 3: "
                          "hint \"Hi\", add n 4, open way // mine\n");
    Editor *editor = session.editor;
    TriggerDraft draft = first_draft(editor);
    draft_set_event(editor, &draft, 0, WHEN_PRESSED);
    draft_set_action(editor, &draft, 0, DO_SAY);
    draft_set_action(editor, &draft, 2, DO_TOGGLE);
    ck_assert_str_eq(put(editor, &draft),
                     "on pressed a or time 5 and not count n -2 after 1 every 3 once: "
                     "say \"Hi\", add n 4, toggle way // mine");
    draft = first_draft(editor);
    draft_remove_condition(&draft, 1);
    draft_swap_actions(&draft, 0, 2);
    draft_remove_action(&draft, 1);
    ck_assert_str_eq(put(editor, &draft), "on pressed a or not count n -2 after 1 every 3 once: "
                                          "toggle way, say \"Hi\" // mine");
    close_session(&session);
}

TEST(a_trigger_is_left_alone_when_a_part_of_it_would_be_lost) {
    EditorTest session = open_session(ROOM "on start: open way, opn b\n");
    TriggerDraft draft = first_draft(session.editor);
    ck_assert(!editor_trigger_is_whole(session.editor, FIRST_LINE));
    ck_assert_str_eq(put(session.editor, &draft), "on start: open way, opn b");
    assert_contains(session.editor->refusal.data, "opn");

    document_replace(&session.editor->parsed->document, FIRST_LINE, "on time 3600 and slam: win");
    editor_commit(session.editor);
    draft = first_draft(session.editor);
    draft.trigger.delay = 1;
    ck_assert_str_eq(put(session.editor, &draft), "on time 3600 and slam: win");
    draft = first_draft(session.editor);
    draft.trigger.conditions[1].name = "once";
    ck_assert_str_eq(put(session.editor, &draft), "on time 3600 and slam: win");
    close_session(&session);
}

TEST(any_series_of_picks_gives_a_trigger_that_reads_back) {
    EditorTest session = open_session(ROOM "on start every 2: win\n");
    Editor *editor = session.editor;
    Rng rng = rng_seeded(3);
    for (int round = 0; round < 200; round++) {
        TriggerDraft draft = first_draft(editor);
        const TriggerEvent event = rng_int(&rng, 0, WHEN_COUNT - 1);
        const ActionType type = rng_int(&rng, 0, DO_COUNT - 1);
        draft_set_event(editor, &draft, rng_int(&rng, 0, draft.trigger.condition_count - 1), event);
        draft_set_action(editor, &draft, rng_int(&rng, 0, draft.trigger.action_count - 1), type);
        if (round % 16 == 0) {
            draft_add_condition(editor, &draft, event, round % 32 == 0);
            draft_add_action(editor, &draft, type);
        }
        put(editor, &draft);
        ck_assert_str_eq(text_string(&editor->refusal), "");
        const TriggerDraft read = first_draft(editor);
        ck_assert(read.trigger.condition_count == draft.trigger.condition_count &&
                  read.trigger.action_count == draft.trigger.action_count &&
                  read.trigger.every == 2);
        editor_free_retired(editor);
    }
    close_session(&session);
}

static bool has_wire(const Wiring *wiring, WireType type, float from_x, float to_x) {
    for (int i = 0; i < wiring->wires.count; i++) {
        const Wire *wire = &wiring->wires.items[i];
        if (wire->type == type && fabsf(wire->from.x - from_x * TILE) < 1 &&
            fabsf(wire->to.x - to_x * TILE) < 1)
            return true;
    }
    return false;
}

TEST(arrows_run_from_every_condition_through_counters_and_out_of_teleporters) {
    EditorTest session = open_session(ROOM "on pressed a and time 3 or pressed b: toggle way\n"
                                           "on pressed a: add n\non count n 2: open way\n");
    Wiring wiring = wiring_create(session.editor->parsed->level, session.defs);
    ck_assert(has_wire(&wiring, WIRE_CHANGE, 2, 8) && has_wire(&wiring, WIRE_CHANGE, 3, 8));
    ck_assert(has_wire(&wiring, WIRE_CHANGE, 2, 5) && has_wire(&wiring, WIRE_OPEN, 5, 8));
    ck_assert(has_wire(&wiring, WIRE_TELEPORT, 5, 9));
    ck_assert_int_eq(wiring.wires.count, 5);
    wiring_free(&wiring);
    close_session(&session);
}

TEST(a_translation_follows_its_text_and_is_copied_where_the_old_words_stay) {
    EditorTest session = open_session(ROOM "on start: hint \"Go\", lose \"Go\"\n"
                                           "[translations]\nja \"Go\" = \"行け\" // short\n");
    Editor *editor = session.editor;
    ck_assert(editor_set_text(editor, (TextPlace){TEXT_IN_TRIGGER, .line = FIRST_LINE}, "Run\n!"));
    assert_contains(editor->bytes.data,
                    "ja \"Go\" = \"行け\" // short\nja \"Run\\n!\" = \"行け\"\n");
    editor_set_text(editor, (TextPlace){TEXT_IN_TRIGGER, .line = FIRST_LINE, .action = 1}, "");
    assert_contains(editor->bytes.data, "on start: hint \"Run\\n!\", lose\n");
    close_session(&session);
}
