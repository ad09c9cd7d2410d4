#include "balance/workers.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Small enough that a pipe takes it whole, so that all workers can share one.
typedef struct {
    int index;
    char item[PIPE_BUF - sizeof(int)];
} Message;

static void *item_at(const Jobs *jobs, int index) {
    return (char *)jobs->items + (size_t)index * jobs->size;
}

static _Noreturn void work(const Jobs *jobs, int first, int step, int pipe) {
    for (int i = first; i < jobs->count; i += step) {
        jobs->job(item_at(jobs, i), jobs->context);
        Message message = {.index = i};
        memcpy(message.item, item_at(jobs, i), jobs->size);
        if (write(pipe, &message, sizeof message) != sizeof message)
            _exit(EXIT_FAILURE);
    }
    _exit(EXIT_SUCCESS);
}

static int gather(const Jobs *jobs, int workers) {
    int ends[2];
    if (jobs->size > sizeof((Message *)NULL)->item || pipe(ends) != 0)
        return 0;
    for (int worker = 0; worker < workers; worker++)
        if (fork() == 0) {
            close(ends[0]);
            work(jobs, worker, workers, ends[1]);
        }
    close(ends[1]);

    int received = 0;
    for (Message message; read(ends[0], &message, sizeof message) == sizeof message; received++)
        memcpy(item_at(jobs, message.index), message.item, jobs->size);
    close(ends[0]);
    while (wait(NULL) > 0)
        continue;
    return received;
}

bool workers_run(const Jobs *jobs, int workers) {
    if (gather(jobs, workers) == jobs->count)
        return true;
    fputs("balance: error: a worker process did not finish its runs\n", stderr);
    return false;
}
