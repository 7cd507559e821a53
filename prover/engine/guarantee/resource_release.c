#include "prover/engine/guarantee/resource_release.h"

#include "prover/analysis/resources.h"
#include "prover/engine/state/classes.h"

/* The longest chain of wrappers that is followed. Anything further stays open. */
enum { MAX_WRAPPING_DEPTH = 4 };

/* A walk down a chain of wrappers. */
typedef struct Walk {
  Proof *proof;
  State state;
  ClosingList *given; /* NULL if no `close()` is run, so that only tokens matter */
} Walk;

ClosingList resource_given_cases(Proof *proof, Closing closing) {
  ClosingList cases = {0};
  if (closing.method) {
    if (resources_is_given_close(closing.method))
      LIST_PUSH(proof->arena, &cases, closing);
    return cases;
  }
  TargetList closes = resources_given_closes(proof->analysis, closing.class);
  LIST_EACH (close, closes) {
    Closing each = closing;
    each.method = close.method;
    each.guard =
        term_and(proof->terms, closing.guard,
                 classes_contain(proof, close.classes, object_class(proof, closing.object)));
    if (!term_is_false(each.guard))
      LIST_PUSH(proof->arena, &cases, each);
  }
  return cases;
}

static bool may_be(Closing closing, const Class *class) {
  return class_is_subtype(class, closing.class) || class_is_subtype(closing.class, class);
}

/* When may the `close()` of `wrapper` throw before it has closed what it wraps? One field that says
 * so speaks for all of them, since an inherited one may hold the same stream. */
static const Term *may_stop_early(Proof *proof, Closing wrapper) {
  const Term *may = term_boolean(proof->terms, false);
  LIST_EACH (field, proof->analysis->wrapped) {
    if (field->is_wrapped_on_return && may_be(wrapper, field->owner))
      may = term_or(proof->terms, may,
                    object_is_instance(proof, wrapper.object, type_of_class(field->owner)));
  }
  return may;
}

static void close_object(Walk *walk, Closing closing, unsigned depth);

/* `wrapper` runs a `close()` with no source. */
static void close_wrapped(Walk *walk, Closing wrapper, unsigned depth) {
  Proof *proof = walk->proof;
  if (depth == MAX_WRAPPING_DEPTH || term_is_false(wrapper.guard) || !proof_may_go_on(proof))
    return;
  LIST_EACH (field, proof->analysis->wrapped) {
    if (!may_be(wrapper, field->owner) || (!walk->given && !memory_knows_wrapper(proof, field)))
      continue;
    const Term *has_field = object_is_instance(proof, wrapper.object, type_of_class(field->owner));
    Closing inner = {.class = field->type.class,
                     .guard = term_and(proof->terms, wrapper.guard, has_field)};
    if (term_is_false(inner.guard))
      continue;
    inner.object = memory_read(proof, walk->state.memory, (Place){field, wrapper.object});
    inner.guard = term_and(proof->terms, inner.guard, value_is_non_null(proof, inner.object));
    if (inner.object->range.high > 0 || proof->policy.seeks_faults ||
        resources_has_owning_parameter(proof->method))
      close_object(walk, inner, depth + 1);
  }
}

static const Field *closer_of(const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_closer)
      return field;
  }
  const Field *inherited = NULL;
  LIST_EACH (extended, class->interfaces)
    inherited = inherited ? inherited : closer_of(extended);
  return inherited;
}

/* A connection closes the statements that it has made, and a channel its locks and its stream. */
static void close_dependents(Walk *walk, Closing closer, unsigned depth) {
  Proof *proof = walk->proof;
  ResourceList tokens = walk->state.resources;
  LIST_EACH (token, tokens) {
    const Field *field = token.type.class ? closer_of(token.type.class) : NULL;
    if (!field || depth == MAX_WRAPPING_DEPTH || !may_be(closer, field->type.class))
      continue;
    const Term *held =
        memory_read(proof, walk->state.memory, (Place){.field = field, .object = token.object});
    const Term *guard =
        term_and(proof->terms, closer.guard, term_equal(proof->terms, held, closer.object));
    close_object(walk, (Closing){.object = token.object, .class = token.type.class, .guard = guard},
                 depth + 1);
  }
}

/* An old object has a token only to show whether `close()` is called on it, whatever that does. */
static void close_object(Walk *walk, Closing closing, unsigned depth) {
  Proof *proof = walk->proof;
  TermTable *terms = proof->terms;
  const Term *is_new = value_is_newer(proof, closing.object, 0);
  const Term *is_released = closing.guard;
  ClosingList cases = resource_given_cases(proof, closing);
  LIST_EACH (each, cases) {
    closing.guard = term_and(terms, closing.guard, term_not(terms, each.guard));
    if (resources_hides_handle(proof->analysis, each.method))
      is_released =
          term_and(terms, is_released, term_not(terms, term_and(terms, each.guard, is_new)));
    if (depth > 0 && walk->given)
      LIST_PUSH(proof->arena, walk->given, each);
  }
  walk->state = resource_drop(proof, walk->state, closing.object, is_released);
  close_dependents(walk, closing, depth);
  closing.guard = term_and(terms, closing.guard, term_not(terms, may_stop_early(proof, closing)));
  close_wrapped(walk, closing, depth);
}

State resource_release_by(Proof *proof, State state, Closing closing, ClosingList *given) {
  Walk walk = {.proof = proof, .state = state, .given = given};
  close_object(&walk, closing, 0);
  return walk.state;
}

/* Only the outermost wrapper is known to have returned: a `PrintWriter` hides what the next throws.
 */
State resource_release_on_return(Proof *proof, State state, Closing closing, ClosingList *given) {
  TermTable *terms = proof->terms;
  closing.guard = term_and(terms, closing.guard, may_stop_early(proof, closing));
  if (term_is_false(closing.guard))
    return state;
  ClosingList cases = resource_given_cases(proof, closing);
  LIST_EACH (each, cases)
    closing.guard = term_and(terms, closing.guard, term_not(terms, each.guard));
  Walk walk = {.proof = proof, .state = state, .given = given};
  close_wrapped(&walk, closing, 0);
  return walk.state;
}

State resource_release(Proof *proof, State state, const Term *object, const Class *class) {
  if (state.resources.count == 0)
    return state;
  Closing closing = {.object = object, .class = class, .guard = term_boolean(proof->terms, true)};
  state = resource_release_by(proof, state, closing, NULL);
  return resource_drop(proof, state, object, closing.guard);
}
