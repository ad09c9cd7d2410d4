// What check's configure script would find with MinGW. The file names in suites.make supply the
// rest.
#define HAVE_DECL_STRDUP 1
#define HAVE_GETTIMEOFDAY 1
#define HAVE_MALLOC 1
#define HAVE_REALLOC 1
#define HAVE_SNPRINTF 1
#define HAVE_STDARG_H 1
#define HAVE_STDINT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_VSNPRINTF 1
#define ENABLE_SUBUNIT 0

typedef int timer_t;
