// Other programs, the game among them, run without a shell.
#pragma once

#include <sys/types.h>

#include "base/text/text.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The program under test: $PUSHOUT.
const char *child_game(void);

// Starts it with its output and its messages in these files; NULL leaves either as it is. It is
// ended when the test ends.
pid_t child_start(const char *const *words, const char *output, const char *messages);

// Its exit status, or 128 and the signal that ended it.
int child_wait(pid_t child);

typedef struct {
    int status;
    char output[8192], messages[8192]; // their beginnings
} Finished;

Finished child_run(const char *const *words);
