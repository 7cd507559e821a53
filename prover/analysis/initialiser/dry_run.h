/* dry_run.h: runs an initialiser on the interpreter, to see which of its statements finish.
 *
 * No contract says that `Integer.parseInt("eighty")` always throws and that `parseInt("80")` never
 * does, but an initialiser has no inputs, so one run shows it. The run passes over a statement that
 * needs what can be different on a JVM: code that the interpreter lacks, the machine's
 * surroundings, state of another class that can change, or what such a statement may have set.
 * Those statements are left to a proof (prover/engine/rule/finishing.h). */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct InitialiserStatement {
  const Expr *code;
  bool is_settled; /* the run has finished it, and every run on a JVM goes the same way */
  bool is_apart;   /* it runs no given code, and reads no field of its class */
} InitialiserStatement;

typedef LIST(InitialiserStatement) InitialiserStatementList;

typedef struct DryRun {
  bool fails;
  ClassList needed; /* the classes that it has used; no handler would catch their failure */
  InitialiserStatementList statements; /* all, in order, unless it fails */
} DryRun;

/* Runs the initialisers of `earlier`, which have code, and then that of `class`. The result lives
 * in the arena of `analysis`. */
DryRun dry_run(Analysis *analysis, const Class *class, ClassList earlier);
