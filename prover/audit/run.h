/* run.h: one symbolic run of library code against a hostile client.
 *
 * The engine executes the code. Its rules for calls and loops give way to those under rule/,
 * because nothing that the library says of itself is trusted: bodies are followed, contracts and
 * `assert`s are passed over, and what a client can override is the client's code.
 *
 * A run decides nothing. It gathers the obligations of the unsafe operations, and the states in
 * which a client takes control. A run for a proof covers every execution. A run for a search covers
 * some, and exactly, but for the states that are `is_rough`. */
#pragma once

#include "core/calculus/formula.h"
#include "prover/audit/surface.h"
#include "prover/engine/rule/exec.h"

typedef struct Run Run;
typedef struct Invariant Invariant;
typedef struct JvmLayout JvmLayout;
typedef struct NativeMemory NativeMemory;
typedef struct Instances Instances;

/* One test of memory, as a constraint applies it. */
typedef struct Probed {
  MemoryTest test;
  const Term *base;
  const Term *offset;
  const Term *amount; /* the length or the alignment; NULL if the test has none */
  TypeKind kind;      /* for MEMORY_TYPED */
  bool has_base;      /* the constraint does not write it as `null` */
} Probed;

typedef LIST(Probed) ProbedList;

/* A safety constraint at a call. */
typedef struct Obligation {
  State state;
  const Term *goal;
  const Formula *constraint;
  ProbedList tests;
  const Expr *call;
  const Frame *frame; /* in which `call` stands */
  bool is_in_loop;
} Obligation;

typedef LIST(Obligation) ObligationList;

/* Code that the run could not follow. */
typedef struct Gap {
  State state;
  Span span;
  const char *reason;
  bool may_break_invariants;
} Gap;

/* A call that the client's code answers. */
typedef struct ClientCall {
  const Frame *frame;
  const Method *method;
  TermList arguments;
  Span span;
} ClientCall;

/* The part that the client plays in a search. */
typedef struct Opponent {
  void (*answer)(Run *run, const ClientCall *call, State state, StateList *out);
  State (*note_allocation)(Run *run, State state, const Term *size, bool fails);
} Opponent;

typedef struct RunPlan {
  Verifier *verifier;
  const Surface *surface;
  const Method *method;
  unsigned reference_width;
  const Invariant *invariant; /* that holds while a client has control; or NULL */
  bool is_sifting;            /* the run is to show that it keeps the invariant */
  Opponent *opponent;         /* NULL for a proof */
  uint32_t unrolling;         /* the rounds of a loop that are followed; 0 to infer its invariant */
  uint32_t horizon;           /* a search follows a call up to this many obligations; 0 for all */
  uint64_t work;              /* of the solver, beyond which the run is abandoned */
} RunPlan;

struct Run {
  Supervisor supervisor; /* first, so that a proof leads to its run */
  RunPlan plan;
  Proof *proof;
  Arena *arena;
  TermTable *terms;
  Result engine_result;
  CheckedCase checked;
  JvmLayout *layout;
  NativeMemory *native;
  Instances *instances;

  ObligationList obligations;
  StateList handovers; /* the states in which the invariant is due */
  LIST(Gap) gaps;
  LIST(Place) loaded; /* the array elements that were read */
  ProbedList tests;   /* those of the constraint that is being evaluated */
  bool is_demanding;  /* that constraint is to be proved, so it tells of no new block */
  bool is_surveying;  /* a loop is run only to see what it does, so inner ones guess nothing */
  uint32_t loop_depth;
  uint32_t client_calls;
  bool has_cut_loop; /* unrolling has left out some executions */
  bool has_met_horizon;
  bool reads_width;     /* the run depends on `reference_width` */
  bool takes_unclaimed; /* it may free or claim a block that belongs to a call further out */
};

/* How much a run had gathered, so that a trial can be taken back. */
typedef struct RunMark {
  uint32_t obligations;
  uint32_t handovers;
  uint32_t gaps;
  bool takes_unclaimed;
} RunMark;

Run *run_new(RunPlan plan);
void run_free(Run *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

static inline Run *run_of(const Proof *proof) {
  return (Run *)proof->supervisor;
}

static inline bool run_is_search(const Run *run) {
  return run->plan.opponent != NULL;
}

RunMark run_mark(const Run *run);
void run_take_back(Run *run, RunMark mark);

void run_gap(Run *run, Gap gap);

/* A state before any code has run. */
State run_start(Run *run);

/* A call of the plan's method, of which nothing is known but its constraints and the invariant.
 * Sets `arguments`. */
State run_enter(Run *run, TermList *arguments);

/* Runs that call, and hands control back to the client. */
void run_to_end(Run *run, State state, TermList arguments);

/* Adds the constraints that bind `method` to `state`. */
State run_assume_constraints(Run *run, State state, const Method *method, TermList arguments);

/* Did a limit, or a contract with no translation, cut the run short? */
bool run_is_abandoned(const Run *run);

/* Marks `state` as one that may have no real execution. */
State run_roughen(Run *run, State state);

const Term *run_integer(const Run *run, Integer value);
const Term *run_choice(const Run *run);

/* A location that only the audit has. */
const Field *run_ghost(Run *run, const char *name, TypeKind kind);

State run_write(Run *run, State state, Place place, const Term *value);
State run_forget(Run *run, State state, RegionList regions);

/* `state` with the static fields of `class` as its initialiser finds them. */
State run_zero_statics(Run *run, State state, const Class *class);
