/* specification.h: all that binds a method or a statement, with the defaults filled in. */
#pragma once

#include "prover/analysis/analysis.h"

/* A guarantee, and where it was asked for. */
typedef struct Level {
  Guarantee guarantee;
  FieldList exempt;
  Span span; /* zeroed if no clause names it */
} Level;

/* One case of a contract. */
typedef struct Promise {
  const ContractCase *written; /* an empty one if the method has no contract */
  const Method *declarer;      /* NULL for a statement */
  Level level;                 /* its own, or its class's default; not `--require` */
  FlowSet may_throw;
  FormulaList non_null_parameters;
  const Formula *non_null_result; /* or NULL */
  FormulaList initial_conditions; /* of a constructor: from its class and those above */
  FormulaList constraints;        /* likewise, for every way out */
} Promise;

typedef LIST(const Promise *) PromiseList;

typedef struct Specification {
  const Method *method; /* NULL for a statement */
  PromiseList promises; /* own, then inherited; at least one */
  bool has_contract;    /* callers use the promises, and not the body */
  bool is_record;       /* of what `infer` found: to be proved, but callers see the body */
  bool has_obligations;
  bool keeps_invariants; /* those of its class are unwritten conditions */
  bool is_distrusted;    /* see VerifyOptions */
  bool is_pure;
  bool is_query; /* pure, or each case of a given contract assigns nothing */
  bool is_closed;
  FormulaList free_invariants;
  const Unsupported *unsupported;
} Specification;

const Specification *specification_of(Analysis *analysis, const Method *method);
const Specification *specification_of_statement(Analysis *analysis, const Contract *contract);

/* The library's query that an abstract method only declares again, as an interface may `equals`;
 * otherwise `method` itself. A virtual call of the one is a call of the other. */
const Method *specification_restated(Analysis *analysis, const Method *method);

/* The exceptions that some case allows. */
FlowSet specification_may_throw(Arena *arena, const Specification *specification);

/* Does it plainly say that the result is never null? */
bool specification_promises_object(const Specification *specification);

/* Does a clause of a statement's contract name this jump? */
bool promise_names_jump(Analysis *analysis, const Promise *promise, Flow jump);

/* Does a postcondition call the method itself, and so leave its value to the body? */
bool specification_names_itself(const Specification *specification);
/* Does it allow for a call that never ends, in so many words? */
bool promise_may_diverge(const Promise *promise);

/* Is `method` the library's, or a class file's that inherits what the library says? Then a user's
 * override need not meet its contract. */
bool specification_is_librarys(const Method *method);

/* Has `method` a `requires` or a rule against null that its own proof, or its callers, rely on? */
bool specification_has_precondition(Analysis *analysis, const Method *method);
