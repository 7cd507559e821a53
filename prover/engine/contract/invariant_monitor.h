/* invariant_monitor.h: finds the candidate invariants that one run of a method may break.
 *
 * A run answers for the objects that it writes itself, and for the one that it constructs. Every
 * other method that writes the fields has a run of its own, so by induction it keeps the
 * candidates. Clauses that share a field form a group. Code that uses no field of a group cannot
 * tell whether its clauses hold, so they need not hold while that code runs. */
#pragma once

#include "prover/analysis/writers.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/rule/exec.h"

/* Where the candidates must hold. */
typedef enum {
  SCRUTINY_RETURNS, /* on normal exits: for the resting clauses */
  SCRUTINY_ENTRIES, /* wherever a method may be entered next: for the assumed ones */
} Scrutiny;

typedef struct MonitorTask {
  const ClassInvariants *candidates;
  const Writers *writers;
  Scrutiny scrutiny;
  FormulaList at_stake; /* the candidates that the method can break */
  bool is_serialisable;
  const Term *newborn;  /* the object that the method is to initialise, or NULL */
  const Term *original; /* if that is being deserialised: the old object that was written */
} MonitorTask;

typedef struct MonitorReport {
  FormulaList lost;
  FormulaList refuted; /* those of them that no larger budget would have kept */
  ExemptionList exemptions;
} MonitorReport;

/* The method has been entered, and its body is about to run. */
void invariant_monitor_start(Proof *proof, MonitorTask task);

/* In the proof's arena. */
MonitorReport invariant_monitor_report(const Proof *proof);

/* Around each expression. They do nothing in a proof with no monitor. */
State invariant_monitor_before_step(Proof *proof, const Frame *frame, State state,
                                    const Expr *expr);
void invariant_monitor_after_step(Proof *proof, State before, const Expr *expr);

/* Code with these `effects` is about to run without being followed. */
void invariant_monitor_call(Proof *proof, State state, const Effects *effects);

/* A copy of `object` is about to be made, which no constructor will see. */
void invariant_monitor_copy(Proof *proof, State state, const Term *object);

/* The writes between `start` and `end` are about to be forgotten. */
void invariant_monitor_forget(Proof *proof, State end, const Memory *start);

/* The method leaves by `exit`. With `is_delivered`, its caller keeps the newborn. */
void invariant_monitor_exit(Proof *proof, State exit, bool is_delivered);

/* Other code has got hold of the newborn. */
void invariant_monitor_publish(Proof *proof);

/* The run has missed a write, so all that is at stake is lost. */
void invariant_monitor_give_up(Proof *proof);

/* What `defaultReadObject()` does to the newborn. */
State invariant_monitor_read_fields(Proof *proof, State state);
