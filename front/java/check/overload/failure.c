/* What to say when a call has no method, or more than one. */
#include "front/java/check/overload/overload.h"
#include "front/java/check/types/inference.h"

/* The type of an argument if it stood alone; NULL for a lambda or method reference. */
static JavaType *own_type(Checker *checker, const Poly *argument) {
  if (argument->kind == POLY_STANDALONE)
    return argument->expr ? argument->expr->type : argument->type;
  if (argument->kind == POLY_CHOICE)
    return own_type(checker, argument->results.items[0]);
  if (argument->function)
    return NULL;
  uint32_t mark = inference_mark(checker);
  JavaType *type = inference_resolve(checker, argument->invocation->resolution->result);
  inference_undo(checker, mark);
  return type;
}

static const char *arguments_text(Checker *checker, PolyList arguments) {
  const char *text = "";
  LIST_EACH (argument, arguments) {
    JavaType *type = own_type(checker, argument);
    text = arena_format(checker->arena, "%s%s%s", text, argument_index > 0 ? ", " : "",
                        type ? java_type_text(checker->table, type) : "a function");
  }
  return text;
}

/* Would `method` be applicable if type arguments did not matter? */
static bool fits_loosely(Checker *checker, const MethodSymbol *method, PolyList arguments) {
  if (!overload_takes_count(method, arguments.count))
    return false;
  LIST_EACH (argument, arguments) {
    if (method->is_variadic && argument_index + 1 >= method->parameter_types.count)
      return true;
    JavaType *parameter =
        java_erasure(checker->table, method->parameter_types.items[argument_index]);
    if (argument->kind == POLY_STANDALONE &&
        conversion_between(checker, argument->type, NULL, parameter, CONTEXT_LOOSE) ==
            SUBTYPING_NONE)
      return false;
  }
  return true;
}

static bool needs_inference(const Candidate *candidate, PolyList arguments) {
  LIST_EACH (argument, arguments)
    if (argument->kind != POLY_STANDALONE && !poly_needs_target(argument))
      return true;
  return candidate->variables.count > 0;
}

/* Might the failure come from what we cannot see, or from the limits of our inference? */
static bool is_in_doubt(Checker *checker, const Overloads *overloads, Selection selection) {
  Span span = overloads->span;
  if (!selection.is_ambiguous && overloads->site &&
      checker_doubts_members(checker, span, overloads->site, overloads->name))
    return true;
  if (overloads->candidates.count == 0)
    return false;
  LIST_EACH (argument, overloads->arguments) {
    JavaType *type = own_type(checker, argument);
    if (type && checker_doubts_type(checker, span, type))
      return true;
  }
  LIST_EACH (candidate, overloads->candidates) {
    LIST_EACH (parameter, candidate.method->parameter_types)
      if (overload_takes_count(candidate.method, overloads->arguments.count) &&
          checker_need_type(checker, span, parameter)->kind == JAVA_ERROR)
        return true;
    if (needs_inference(&candidate, overloads->arguments) &&
        fits_loosely(checker, candidate.method, overloads->arguments)) {
      checker_unsupported(checker, span, "calls %s with type arguments that could not be inferred",
                          overloads->name);
      return true;
    }
  }
  return false;
}

void overload_refuse(Checker *checker, const Overloads *overloads, Selection selection) {
  if (is_in_doubt(checker, overloads, selection))
    return;
  ClassTable *table = checker->table;
  Span span = overloads->span;
  const char *arguments = arguments_text(checker, overloads->arguments);
  Overloads hidden = *overloads;
  hidden.candidates = overloads->inaccessible;
  CandidateList forbidden = overload_select(checker, &hidden).best;
  if (selection.is_ambiguous)
    checker_error(checker, span, "the call is ambiguous: both %s and %s take (%s)",
                  method_text(table, selection.best.items[0].method),
                  method_text(table, selection.best.items[1].method), arguments);
  else if (forbidden.count > 0)
    checker_error(checker, span, "%s of %s is not accessible from here",
                  method_text(table, forbidden.items[0].method),
                  forbidden.items[0].method->owner->name);
  else if (overloads->candidates.count == 1)
    checker_error(checker, span, "%s cannot be called with (%s)",
                  method_text(table, overloads->candidates.items[0].method), arguments);
  else if (overloads->candidates.count + overloads->inaccessible.count > 0)
    checker_error(checker, span, "no '%s' can be called with (%s)", overloads->name, arguments);
  else if (overloads->site)
    checker_error(checker, span, "%s has no method '%s'", java_type_text(table, overloads->site),
                  overloads->name);
  else
    checker_error(checker, span, "unknown method '%s'", overloads->name);
}
