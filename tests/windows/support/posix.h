// On Windows this comes before each test file that uses POSIX, and stands in for that.
// A test that reaches a call for which Windows has no twin ends there, and is reported as left out.
#pragma once

#include <direct.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

int setenv(const char *name, const char *value, int replace);
int unsetenv(const char *name);
char *mkdtemp(char *pattern);
#define mkdir(path, mode) _mkdir(path)
#define S_IFLNK 0120000 // as a zip stores it

#define NEEDS_POSIX "needs POSIX's "
int needs_posix(const char *call);

#define chmod(...) needs_posix("chmod")
#define fork() needs_posix("fork")
#define geteuid() needs_posix("geteuid")
#define getrlimit(...) needs_posix("getrlimit")
#define kill(...) needs_posix("kill")
#define lstat(...) needs_posix("lstat")
#define mkfifo(...) needs_posix("mkfifo")
#define nanosleep(...) needs_posix("nanosleep")
#define pipe(...) needs_posix("pipe")
#define seteuid(...) needs_posix("seteuid")
#define setrlimit(...) needs_posix("setrlimit")
#define symlink(...) needs_posix("symlink")
#define waitpid(...) needs_posix("waitpid")
