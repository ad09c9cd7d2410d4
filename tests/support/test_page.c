#include "support/test_page.h"

#include "app/share/side_panel.h"
#include "app/share/side_talk.h"
#include "level/link.h"
#include "support/test.h"

static void update(TestPage *page) {
    stack_settle(page->game.app, 1);
    side_talk_update(page->game.app);
    stack_settle(page->game.app, 1);
    json_t *outbox = page->game.app->side_panel->outbox;
    for (size_t i = 0; i < json_array_size(outbox); i++) {
        json_t *message = json_array_get(outbox, i);
        json_object_set(page->heard, json_string_value(json_object_get(message, "type")), message);
    }
    json_array_clear(outbox);
}

// A desktop's frame would send the answers nowhere.
static void leave_to_test(App *app) {
    (void)app;
}

void test_page_listen(TestPage *page) {
    update(page);
    test_app_wait(&page->game, 0.1f);
    update(page);
}

void test_page_send(TestPage *page, const char *type, json_t *fields) {
    json_t *message = fields ? fields : json_object();
    json_object_set_new(message, "type", json_string(type));
    side_talk_handle(page->game.app, message);
    json_decref(message);
    test_page_listen(page);
}

TestPage test_page_open(void) {
    TestPage page = {test_app_open(), json_object()};
    SDL_SetWindowMinimumSize(page.game.app->window.handle, 1, 1);
    SDL_SetWindowSize(page.game.app->window.handle, 64, 36); // drawing is most of the cost
    page.game.app->routes.serve_page = leave_to_test;
    test_page_send(&page, "site", json_pack("{s:s}", "site", TEST_SITE));
    test_page_focus(&page, false);
    return page;
}

void test_page_close(TestPage *page) {
    json_decref(page->heard);
    test_app_close(&page->game);
}

void test_page_open_link(TestPage *page, const char *level) {
    Text text = {0}, address = {0};
    text_add(&text, level);
    ck_assert(link_write(TEST_SITE, &text, &address));
    test_page_send(page, "open", json_pack("{s:s}", "address", address.data));
    text_free(&text);
    text_free(&address);
}

void test_page_focus(TestPage *page, bool focused) {
    test_page_send(page, "box", json_pack("{s:b, s:b}", "shown", true, "focused", focused));
}

bool test_page_type(TestPage *page, const char *text) {
    const json_int_t revision = json_integer_value(test_page_heard(page, "text", "revision"));
    test_page_send(page, "typed", json_pack("{s:I, s:s}", "revision", revision, "text", text));
    return json_is_true(test_page_heard(page, "answer", "taken"));
}

const json_t *test_page_heard(const TestPage *page, const char *type, const char *field) {
    return json_object_get(json_object_get(page->heard, type), field);
}

const char *test_page_string(const TestPage *page, const char *type, const char *field) {
    const char *string = json_string_value(test_page_heard(page, type, field));
    return string ? string : "";
}

int test_page_count_files(const TestPage *page, const char *folder) {
    char *path = path_join(page->game.app->user_folder, folder);
    PathList files = folder_list(path, "");
    const int count = files.count;
    path_list_free(&files);
    free(path);
    return count;
}
