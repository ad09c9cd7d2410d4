#include <stdio.h>

#include "app/cli.h"
#include "base/os/heap.h"

static Status run(const Arguments *arguments) {
    if (arguments->version) {
        puts("pushout " PUSHOUT_VERSION);
        return STATUS_OK;
    }
    if (!arguments->help)
        return arguments->command->run(arguments);
    Text help = {0};
    cli_help(arguments->command, &help);
    fputs(text_string(&help), stdout);
    text_free(&help);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    heap_keep_large_blocks_untouched();
    Arguments arguments;
    Text error = {0};
    Status status = STATUS_USAGE;
    if (cli_parse(&arguments, argc, (const char *const *)argv, &error))
        status = run(&arguments);
    else
        fprintf(stderr, "pushout: error: %s\nTry `pushout %s%s--help`.\n", text_string(&error),
                arguments.command ? arguments.command->name : "", arguments.command ? " " : "");
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        fputs("pushout: error: cannot write to standard output\n", stderr);
        status = STATUS_FAILED;
    }
    text_free(&error);
    cli_free(&arguments);
    return (int)status;
}
