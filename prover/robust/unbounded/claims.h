/* claims.h: the candidates from which the induction picks its invariant.
 *
 * A claim has a *form*, a location class and an action. It speaks of each access `x` to that class
 * and each event `y` with that action. */
#pragma once

#include "prover/robust/unbounded/axioms.h"

typedef enum {
  /* If `x` is a latest write that is before `y` in the sequential order, then `y` has seen it in
   * the view. With VIEW_CURRENT that is robustness itself, at the destination of an edge between
   * threads. The other views, and the two excuses, are what the source of an edge must provide. */
  FORM_SEEN,
  FORM_EXCUSED, /* the same, with no view: only the excuses count */
  /* If `y` is the last of its thread, `x` is in its view. It holds of a thread that has a lock. */
  FORM_ORDERED,
  /* If `y` is the last of its thread, and `x` is of that thread, then the latest write to `channel`
   * carries `x`. It holds of a thread that does not have the lock. */
  FORM_HANDED_ON,
  /* The latest write to `channel` carries all that an earlier write `y` to it does: the release
   * sequence is never broken. Here `x` is anything, and the claim is filed under FENCES. */
  FORM_UNBROKEN,
} FormKind;

typedef struct Form {
  FormKind kind;
  View view;
  uint32_t channel;        /* a class with one location */
  bool excuses_fenced;     /* it is enough that the next full fence would see `x` */
  bool excuses_location;   /* it is enough that `y` accesses the location of `x` */
  bool is_of_writes;       /* it speaks only of an `x` that writes */
  bool is_of_own_accesses; /* it speaks only of an `x` of the thread of `y` */
} Form;

typedef struct Claims {
  const Axioms *axioms;
  LIST(Form) forms;
  bool *standing; /* by form, class and action: it has not been refuted */
} Claims;

/* All that may be of use stand. They live in the arena of the axioms. */
Claims claims_open(const Axioms *axioms);

/* Whether that claim stands, to be read or changed. */
bool *claims_entry(const Claims *claims, uint32_t form, uint32_t location_class, uint32_t action);

bool claims_any_stands(const Claims *claims, uint32_t form, uint32_t location_class);

/* Is `x` of the class, as a claim of that form needs it to be? */
const Term *claims_subject(const Claims *claims, uint32_t form, uint32_t location_class,
                           const Term *x);

/* The standing claims of one form, for these two events. */
const Term *claims_hold(const Claims *claims, uint32_t form, Moment moment, const Term *x,
                        const Term *y);

/* Asserts the standing claims of the execution before the new event. */
void claims_assume(const Claims *claims, Query *query);
