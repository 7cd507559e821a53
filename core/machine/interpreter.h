/* interpreter.h: runs a program in the core calculus as `java -ea` would.
 *
 * The program must be sealed and closed over these roots: `main`, every method
 * of INTERPRETER_SUPPORT_CLASS, and the initialiser of each class. The support
 * class mentions all else that the interpreter needs of the library. Library
 * methods must keep their bodies, also where they have a contract. Contracts and
 * ghost code are passed over. */
#pragma once

#include "core/calculus/program.h"
#include "core/machine/violation.h"

#include <stdio.h>

#define INTERPRETER_SUPPORT_CLASS "java.lang.VirtualMachine"

/* A program that has threads also has all methods of this class. One that is named like
 * `Object_wait` runs in the place of the library's method with those parameters. */
#define INTERPRETER_SUBSTITUTES_CLASS "surety.Substitutes"

enum {
  INTERPRETER_CALL_DEPTH = 20000, /* one more call raises StackOverflowError */
  INTERPRETER_HEAP_MEBIBYTES = 1024,
};

typedef struct RunRequest {
  const Method *main;    /* static, with one `String[]` parameter */
  const Class *launched; /* the class to initialise first; NULL for the owner of `main` */
  NameList arguments;    /* in UTF-8; they need not be interned */
  FILE *output;          /* System.out */
  FILE *errors;          /* System.err, and the report of an uncaught exception */
  size_t heap_limit;     /* in bytes; 0 for INTERPRETER_HEAP_MEBIBYTES */
} RunRequest;

typedef struct RunResult {
  int exit_status; /* 0, 1 after an uncaught exception, or the argument of System.exit */
  /* Set if the run was cut short, by a method that has neither a body nor a native
   * model, or by the heap limit. Then there is no exit status. */
  const Unsupported *stopped;
  Violation violation; /* that stopped it */
} RunResult;

/* `stopped` lives in the program's arena. */
RunResult interpreter_run(const Program *program, const RunRequest *request);
