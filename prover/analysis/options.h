/* options.h: the options that bear on what is proved. */
#pragma once

#include "core/calculus/program.h"

typedef struct VerifyOptions {
  Guarantee required; /* as if each verified method promised it */
  bool may_run_out_of_memory;
  bool has_exact_integers; /* `--ints=math` */
  bool is_non_null_default;
  bool is_world_closed;   /* `--world closed`: the given code is the whole program */
  bool wants_annotations; /* for `explain` */
  bool infers_invariants; /* and takes them to hold on entry: for `infer`, `check`, `--require` */
  double work_factor;     /* multiplies each limit on steps and on the solver's work; 0 for 1 */
  MethodList distrusted;  /* whose findings are suppressed: no caller may rely on their contracts */
  /* A project's own resources: what an acquirer returns stays open until it is the receiver or an
   * argument of a releaser. */
  MethodList acquirers;
  MethodList releasers;
} VerifyOptions;
