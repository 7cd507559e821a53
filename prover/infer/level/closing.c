#include "prover/infer/level/closing.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/guarantee/resource.h"
#include "prover/engine/state/obligation.h"
#include "prover/infer/exploration.h"

FieldList closing_hold_fields(Proof *proof, CheckedCase *checked) {
  FieldList held = {0};
  if (proof->method->intrinsic != INTRINSIC_CLOSE)
    return held;
  for (const Class *class = proof->method->owner; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (field->is_static || field->is_ghost || field->is_synthetic ||
          !resources_is_type(proof->analysis, field->type))
        continue;
      const Term *object =
          memory_read(proof, checked->entry.memory, (Place){field, checked->scope.self});
      const Term *is_open = term_and(proof->terms, value_is_non_null(proof, object),
                                     term_distinct(proof->terms, object, checked->scope.self));
      checked->entry = resource_acquire(proof, checked->entry,
                                        (Resource){object, is_open, field->type, checked->end});
      LIST_PUSH(proof->arena, &held, field);
    }
  }
  return held;
}

/* Two fields may hold the same object, which says nothing of what the method means to close. */
static const Term *are_distinct(Proof *proof, ResourceList tokens, uint32_t count, uint32_t index) {
  const Term *distinct = value_is_non_null(proof, tokens.items[index].object);
  for (uint32_t other = 0; other < count; other++) {
    if (other != index)
      distinct = term_and(
          proof->terms, distinct,
          term_distinct(proof->terms, tokens.items[index].object, tokens.items[other].object));
  }
  return distinct;
}

static bool is_normally_closed(Proof *proof, StateList exits, uint32_t count, uint32_t index) {
  LIST_EACH (exit, exits) {
    const Term *is_closed =
        term_and(proof->terms, are_distinct(proof, exit.resources, count, index),
                 term_not(proof->terms, exit.resources.items[index].is_open));
    const Term *is_not_this =
        term_distinct(proof->terms, exit.resources.items[index].object,
                      store_get(exit.store, proof->method->parameters.items[0]->slot));
    if (!state_is_thrown(exit) &&
        exploration_is_possible(proof, exit, term_and(proof->terms, is_closed, is_not_this)))
      return true;
  }
  return false;
}

static bool report_if_left_open(Proof *proof, State exit, const Field *field, uint32_t index) {
  const Term *goal = term_not(proof->terms, exit.resources.items[index].is_open);
  Answer answer = obligation_decide(proof, exit, goal);
  if (answer == ANSWER_PROVED)
    return false;
  const char *message = arena_format(
      proof->arena, "an exception may leave `close()` with `%s` still open", field->name);
  Finding *finding = obligation_fail(proof, exit, goal, answer,
                                     (Complaint){FINDING_LEAK, NULL, message, "thrown here"});
  counterexample_note_throw(proof, finding, exit, NULL);
  if (finding) {
    finding->clue.field = field;
    finding->clue.resource = field->type.class;
    finding->hint = "close it in a `finally` block, or with try-with-resources";
  }
  return true;
}

void closing_check(Proof *proof, FieldList held, StateList exits) {
  LIST_EACH (field, held) {
    if (!is_normally_closed(proof, exits, held.count, field_index))
      continue;
    LIST_EACH (exit, exits) {
      if (state_is_thrown(exit) && report_if_left_open(proof, exit, field, field_index))
        break;
    }
  }
}
