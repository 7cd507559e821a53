/* client.h: a class under exploration, with the code that makes its objects and calls them.
 *
 * The program can run with threads (see core/machine/interpreter.h). A closed program is a client
 * whose one thread makes one call, of `main`. */
#pragma once

#include "core/calculus/program.h"

enum { CLIENT_MOST_THREADS = 8, CLIENT_MOST_CALLS = 16 };

#define CLIENT_MOST_OPERATIONS 1000

/* `static Object make()` */
typedef struct Maker {
  const Method *method;
  const char *text; /* `new Queue(2)` */
} Maker;

/* A method of the class with one choice of arguments. */
typedef struct Operation {
  const Method *method;  /* `static Object call(Object subject)`; gives what surety.Results does */
  const Method *target;  /* the method of the class */
  const char *text;      /* `offer(1)` */
  const char *code;      /* the call in Java, on an Object named `subject` */
  bool has_fresh_result; /* no other call can change it */
} Operation;

typedef LIST(Operation) OperationList;

typedef struct Client {
  const Program *program;
  const Class *class;
  LIST(Maker) makers;
  OperationList operations;
  bool is_closed;
  uint32_t threads;
  uint32_t calls; /* of each thread */
} Client;
