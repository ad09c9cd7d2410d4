// Stands in for the web page: it sends the game the page's messages, and keeps the latest answer
// of each type.
#pragma once

#include <jansson.h>

#include "support/test_app.h"

#define TEST_SITE "https://games.example/play/"

typedef struct {
    TestApp game;
    json_t *heard; // by type
} TestPage;

// With the text box shown.
TestPage test_page_open(void);
void test_page_close(TestPage *page);

// These run a frame. test_page_send takes the fields over, and they may be NULL.
void test_page_listen(TestPage *page);
void test_page_send(TestPage *page, const char *type, json_t *fields);
void test_page_open_link(TestPage *page, const char *level);
void test_page_focus(TestPage *page, bool focused);
bool test_page_type(TestPage *page, const char *text); // whether the game has taken it

const json_t *test_page_heard(const TestPage *page, const char *type, const char *field);
const char *test_page_string(const TestPage *page, const char *type, const char *field); // or ""

// The number of files in the user's folder of that name.
int test_page_count_files(const TestPage *page, const char *folder);
