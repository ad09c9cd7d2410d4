// What Jansson's configure would find on both systems.
#pragma once

#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
