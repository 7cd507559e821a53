/* proof.h: the context of one proof attempt.
 *
 * Addresses are numbered in the order of their allocation. Objects that existed on
 * entry are negative, null is 0, and the `clock` is the greatest number handed out so
 * far. So ranges alone tell a new object from all that came before it. */
#pragma once

#include "prover/analysis/analysis.h"
#include "prover/engine/result.h"
#include "prover/engine/verifier.h"
#include "prover/heap/heap_prover.h"

typedef struct Allocation Allocation;
typedef struct AssumedInvariants AssumedInvariants;
typedef struct Forgetting Forgetting;
typedef struct PendingInvariant PendingInvariant;
typedef struct Site Site;

/* What a run over the code is for. */
typedef enum {
  PURPOSE_OBLIGATIONS, /* prove all but `noleak` */
  PURPOSE_RESOURCES,   /* prove `noleak`, taking all other obligations as met */
  PURPOSE_VALUE,       /* turn the body of a pure method into a term */
} Purpose;

typedef struct Comparison {
  const Term *left;
  const Term *right;
} Comparison;

/* How far calls are followed into their bodies. */
typedef struct Budget {
  uint32_t call_depth;
  uint64_t steps;
  uint64_t work;        /* of the solver */
  uint64_t total_work;  /* beyond this the proof is abandoned; 0 for the solver's own limit */
  uint64_t total_steps; /* likewise; 0 for the engine's own */
  bool is_frugal;       /* follows no loop in another file or within a loop, nor many overrides */
  bool is_quick;        /* guesses no loop invariant, and never tries hard */
} Budget;

/* What a run is to do, and how hard it tries. It never changes: a part of the run that needs
 * another policy is made by a copy of the Proof. */
typedef struct Policy {
  Purpose purpose;
  Budget budget;  /* zeroed for the engine's own; scaled by the option `work_factor` */
  bool is_closed; /* every access needs a chunk */
  bool is_in_loop;
  bool proves_required;       /* it checks the guarantee that the options require */
  bool checks_outside_writes; /* see rule/outside_write.c */
  bool omits_initialisers;    /* takes class initialisers to leak nothing, as is shown apart */
  bool ends_at_doubt;         /* stops at the first call whose resources cannot be followed */
  bool may_turn_coarse;       /* once unknown code has ruled out `strong`: see call/coarse.h */
  bool drops_rough;  /* proves nothing, so it leaves a path at a body that it passes over */
  bool is_terse;     /* nobody reads its findings, so they get no models */
  bool seeks_faults; /* reports lost exceptions, and only the leaks that begin here */
  struct SummaryGroup *group; /* if it is making a summary itself */
  const KeeperList *keepers;  /* set if callees are taken to leak nothing, as is shown apart */
  TermList *unseen_results;   /* set if it is to show that an initialiser finishes: finishing.h */
  const Lemma *lemma;         /* the lemma under proof, which may use only earlier ones */
  const Predicate *predicate; /* the predicate whose `inv` is under proof */
  const struct FrameCheck *frame_check; /* the `accessible` clause under proof */
} Policy;

/* The names that a run has made so far. They only grow. */
typedef struct Symbols {
  Integer clock;
  uint32_t literal_count;
  uint32_t shown_objects;
  uint32_t array_class_count;
  uint32_t serial; /* numbers the layouts, definitions and memories */
  const Symbol *class_of;
  const Symbol *element_class_of;
  const Symbol *length_of;
  const Symbol *is_subclass;
  const Symbol *holder_of;
  const Symbol *file_of; /* what a `File` or a `Path` names */
  const struct Memory *entry_memory;
  const struct Memory *timeless; /* the memory that predicates read final fields from */

  LIST(Allocation *) allocations;
  LIST(const Site *) sites;
  TermList inputs;         /* the values on entry that a counterexample shows */
  TermList thrown;         /* the exceptions that callees' contracts have thrown */
  ClassList named_classes; /* those whose number is in some term */
  ClassList tested_interfaces;
  LIST(Comparison) comparisons; /* those that the code has made, to guess loop invariants from */
  VariableList shown_variables; /* whose names stand for their values, for `explain` */
  LIST(const PendingInvariant *) pending_invariants; /* written ones, of other objects */
  LIST(const struct NativeBlock *) native_blocks;    /* see call/native_memory.h */
  LIST(const Forgetting *) forgettings;              /* see explain/advice.h */
  bool may_delete_file; /* the run may have deleted a temporary file that it has made */
  GHashTable *memo;
} Symbols;

/* What a run has spent, and whether it can still give a verdict. */
typedef struct Meter {
  uint64_t steps;
  uint64_t trial_steps; /* of those, and of the solver's work, what trials took */
  uint64_t trial_work;
  bool is_imprecise; /* a contract could not be translated, so failures mean nothing */
  bool is_coarse;    /* see call/coarse.h */
  bool is_abandoned; /* a limit was reached, or nothing more can change the verdict */
} Meter;

/* Where findings and assumptions go. */
typedef struct Sink {
  Arena *arena;
  Result *result;
  FindingList *findings;                   /* those of `result`, or a list apart */
  LIST(const struct Snapshot *) snapshots; /* for `explain` */
  struct Sink *trial_of; /* for a trial run, which reports nothing: the sink of the real one */
} Sink;

/* A small value. Its copies share all but the policy, the sink and `constructing`. */
struct Proof {
  Verifier *verifier;
  Analysis *analysis;
  const Program *program;
  Arena *arena;
  TermTable *terms;
  Solver *solver;
  HeapProver *heap;

  const Method *method; /* NULL for a lemma or a predicate */
  Span subject;         /* the name of what is being proved */
  Policy policy;
  Symbols *symbols;
  Meter *meter;
  Sink *sink;
  AssumedInvariants *assumed_invariants; /* NULL if no inferred invariant is taken to hold */
  struct InvariantMonitor *monitor;      /* NULL unless the run checks candidates for invariants */
  struct Supervisor *supervisor;         /* NULL unless some rules are replaced: see exec.h */
  TermList constructing;                 /* the objects whose constructors are running */
};

/* The proof adds its findings and assumptions to `result`, which lives in `result_arena`. */
Proof *proof_new(Verifier *verifier, Span subject, Policy policy, Result *result,
                 Arena *result_arena);
void proof_free(Proof *proof);

/* `proof`, for a run that only gathers facts and reports nothing. */
Proof proof_on_trial(const Proof *proof);

/* `proof`, for what must be reported even within a trial. */
Proof proof_in_earnest(const Proof *proof);

/* `proof`, with its findings going to a list apart. */
Proof proof_reporting_to(const Proof *proof, FindingList *findings);

bool proof_is_trial(const Proof *proof);

/* Has it used the solver work that it has for following calls? */
bool proof_work_is_spent(const Proof *proof);

/* Counts one step of work. False once the proof has been abandoned. */
bool proof_may_step(Proof *proof);

/* The same within a step that may be long, which it does not count again. */
bool proof_may_go_on(Proof *proof);

/* Sets numbers aside for any objects that unseen code allocates. */
Range proof_reserve_addresses(Proof *proof);

/* The empty range of addresses, for code that allocates nothing. */
Range proof_no_addresses(const Proof *proof);

/* A result takes further findings only if they make its verdict worse. */
enum { PROOF_MOST_FINDINGS = 8 };

/* Adds a finding, unless it is there already or would be noise. Then the result is NULL. */
__attribute__((format(printf, 4, 5))) Finding *proof_report(Proof *proof, FindingKind kind,
                                                            Span span, const char *format, ...);

/* Adds a note to `finding`, which may be NULL. */
__attribute__((format(printf, 4, 5))) void proof_note(Proof *proof, Finding *finding, Span span,
                                                      const char *format, ...);

/* Reports a part of a contract that has no translation. */
void proof_lacks(Proof *proof, Span span, const char *reason);

/* Records what the verdict rests on without proof. */
void proof_assumes(Proof *proof, Assumption assumption);

typedef enum {
  MEMO_ALLOCATED,
  MEMO_ALLOCATION,
  MEMO_ARRAY_CLASS,
  MEMO_ARRAY_TYPE,
  MEMO_BELOW,
  MEMO_CIRCULAR,
  MEMO_CLASS,
  MEMO_DEFINITION,
  MEMO_ERASED_CAST,
  MEMO_ESCAPE,
  MEMO_FAMILY,
  MEMO_FUNCTION,
  MEMO_GROUND,
  MEMO_INITIAL_VALUE,
  MEMO_INTERFACE,
  MEMO_KEY,
  MEMO_LAYOUT,
  MEMO_LEMMA,
  MEMO_LITERAL,
  MEMO_MEMORY_SYMBOL,
  MEMO_MODEL_OBJECT,
  MEMO_NAME,
  MEMO_NAME_USES,
  MEMO_ASSUMED,
  MEMO_PROVENANCE,
  MEMO_READ,
  MEMO_NUMBERED_VARIABLE,
  MEMO_QUANTIFIER,
  MEMO_SEQUENCE_DEFINITION,
  MEMO_READ_FRAME,
  MEMO_READ_FRAME_FACTS,
  MEMO_READ_FRAME_PREMISE,
  MEMO_SET_MEANING,
  MEMO_SET_MEMBER,
  MEMO_SET_OPERATOR,
  MEMO_SHARED,
  MEMO_SOMEONE,
  MEMO_TYPED,
  MEMO_UNDEFINED,
  MEMO_VERSION,
  MEMO_WRAPPER,
} MemoKind;

/* What the proof remembers under `key`, at first NULL. The slot never moves. */
const void **proof_memo(Proof *proof, MemoKey key);
