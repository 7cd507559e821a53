/* obligation.h: deciding what a state entails, and reporting what it does not. */
#pragma once

#include "prover/engine/state/state.h"

/* What to say if an obligation does not follow. */
typedef struct Complaint {
  FindingKind kind;
  const Site *site; /* NULL for the place where the state's abrupt flow began */
  const char *message;
  const char *label;
} Complaint;

/* Does this run prove obligations, or take them as met? */
bool obligations_are_checked(const Proof *proof);

/* Does `state` entail `goal`? Unless it does, the solver's model shows why not. */
Answer obligation_decide(Proof *proof, State state, const Term *goal);

/* Reports that `goal` (NULL if it is not a term) got `answer` just now. Returns the
 * finding if that is a failure worth adding notes to; the model is then still current. */
Finding *obligation_fail(Proof *proof, State state, const Term *goal, Answer answer,
                         Complaint complaint);

/* Decides and reports `goal` if obligations are checked, and then assumes it. */
Finding *obligation_check(Proof *proof, State *state, const Term *goal, Complaint complaint);

/* Reports that the code at `site` is not modelled, unless no execution gets there. */
void obligation_unsupported(Proof *proof, State state, const Site *site, const char *reason);

/* The constant that `term` has in the current model, or NULL. */
const Term *obligation_model_value(Proof *proof, const Term *term);

/* Where the abrupt flow of `state` began, in the current model. NULL for a normal flow. */
const Site *obligation_site(Proof *proof, State state);

/* Adds a note that points into the callee, if `site` is within one whose source we have. */
void obligation_note_callee(Proof *proof, Finding *finding, const Site *site);
