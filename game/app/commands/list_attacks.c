#include "app/commands/list_attacks.h"

#include "base/text/unicode.h"

typedef struct {
    const char *name, *help;
    uint32_t params; // of TAKES_PARAM
} ListedWord;

typedef struct {
    const char *title;
    LIST(ListedWord) words;
} WordList;

enum { LISTED_BEHAVIOURS, LISTED_MOVES, LISTED_FACINGS, LISTED_STEPS, WORD_LIST_COUNT };

static void gather(const Defs *defs, WordList lists[WORD_LIST_COUNT]) {
    lists[LISTED_BEHAVIOURS] = (WordList){.title = "behaviours"};
    lists[LISTED_MOVES] = (WordList){.title = "moves"};
    lists[LISTED_FACINGS] = (WordList){.title = "facings"};
    lists[LISTED_STEPS] = (WordList){.title = "steps"};
    for (int i = 0; i < defs->behaviour_count; i++)
        LIST_PUSH(&lists[LISTED_BEHAVIOURS].words,
                  (ListedWord){defs->behaviours[i].name, defs->behaviours[i].about, 0});
    for (const StanceTraits *way = MOVE_TRAITS; way < MOVE_TRAITS + MOVE_TYPE_COUNT; way++)
        LIST_PUSH(&lists[LISTED_MOVES].words, (ListedWord){way->name, way->help, way->parameters});
    for (const StanceTraits *way = FACE_TRAITS; way < FACE_TRAITS + FACE_TYPE_COUNT; way++)
        LIST_PUSH(&lists[LISTED_FACINGS].words,
                  (ListedWord){way->name, way->help, way->parameters});
    for (const StepTraits *step = STEP_TRAITS; step < STEP_TRAITS + STEP_TYPE_COUNT; step++)
        if (step->help)
            LIST_PUSH(&lists[LISTED_STEPS].words,
                      (ListedWord){step->name, step->help, step->parameters});
}

static json_t *word_json(const ListedWord *word) {
    json_t *params = json_array();
    for (StepParam param = 0; param < PARAM_TOTAL; param++)
        if (word->params >> param & 1)
            json_array_append_new(params, json_string(PARAM_TRAITS[param].name));
    return json_pack("{s:o,s:o,s:o}", "name", jsonl_text(word->name), "help",
                     jsonl_text(word->help), "parameters", params);
}

void list_attacks_add_json(json_t *root, const Defs *defs) {
    WordList lists[WORD_LIST_COUNT];
    gather(defs, lists);
    for (WordList *list = lists; list < lists + WORD_LIST_COUNT; list++) {
        json_t *words = json_array();
        for (int i = 0; i < list->words.count; i++)
            json_array_append_new(words, word_json(&list->words.items[i]));
        json_object_set_new(root, list->title, words);
        free(list->words.items);
    }
}

static void print_word(const ListedWord *word) {
    Text help = {0};
    text_add_printable(&help, word->help);
    printf("    %-11s %s", word->name, text_string(&help));
    const char *before = ": ";
    for (StepParam param = 0; param < PARAM_TOTAL; param++) {
        if (word->params >> param & 1) {
            printf("%s%s=", before, PARAM_TRAITS[param].name);
            before = " ";
        }
    }
    putchar('\n');
    text_free(&help);
}

void list_attacks_print(const Defs *defs) {
    WordList lists[WORD_LIST_COUNT];
    gather(defs, lists);
    for (WordList *list = lists; list < lists + WORD_LIST_COUNT; list++) {
        printf("\n%s\n", list->title);
        for (int i = 0; i < list->words.count; i++)
            print_word(&list->words.items[i]);
        free(list->words.items);
    }
}
