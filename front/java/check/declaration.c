/* What a method owes to those that it overrides (JLS 8.4.8.3). A proof about a call relies on it.
 */
#include "front/java/check/rules.h"

/* Is the erased result of `method` one that a caller of `other` can take? */
static bool has_fitting_result(Checker *checker, const MethodSymbol *method,
                               const MethodSymbol *other) {
  JavaType *ours = java_erasure(checker->table, method->result);
  JavaType *theirs = java_erasure(checker->table, other->result);
  if (java_is_reference(ours) && java_is_reference(theirs))
    return type_is_subtype_of(checker, method->result, theirs) ||
           checker_doubts_type(checker, method->span, ours);
  return ours->kind == JAVA_ERROR || theirs->kind == JAVA_ERROR ||
         java_type_same(checker->table, ours, theirs);
}

static JavaType *undeclared_exception(Checker *checker, const MethodSymbol *method,
                                      const MethodSymbol *other) {
  JavaTypeList declared = {0};
  LIST_EACH (exception, other->throws)
    LIST_PUSH(checker->arena, &declared, java_erasure(checker->table, exception));
  LIST_EACH (exception, method->throws)
    if (!exception_is_allowed(checker, exception, declared) &&
        !checker_doubts_type(checker, method->span, exception))
      return exception;
  return NULL;
}

/* Returns false after an error. */
static bool check_override(Checker *checker, const MethodSymbol *method,
                           const MethodSymbol *other) {
  bool is_hidden_from_interface =
      class_is_interface(method->owner) && !(other->modifiers & AST_PUBLIC);
  if (is_hidden_from_interface || ((method->modifiers | other->modifiers) & AST_MODEL))
    return true;
  const char *fault = NULL;
  JavaType *exception = undeclared_exception(checker, method, other);
  if (other->modifiers & AST_FINAL)
    fault = "which is final";
  else if (!has_fitting_result(checker, method, other))
    fault = "which has another result type";
  else if (exception)
    fault = arena_format(checker->arena, "which does not throw %s",
                         java_type_text(checker->table, exception));
  if (fault)
    checker_error(checker, method->span, "%s cannot override that of %s, %s",
                  method_text(checker->table, method), other->owner->name, fault);
  return !fault;
}

void check_overrides(Checker *checker, MethodSymbol *method) {
  MethodSymbolList overridden = method_overridden(checker->table, method);
  LIST_EACH (other, overridden) {
    if (other->implicit == IMPLICIT_UNSEEN || check_override(checker, method, other))
      continue;
    method->is_faulty = true;
    if (!method->attribution.unsupported)
      method->attribution =
          (Attribution){.state = method->attribution.state,
                        .unsupported = "does not fit the method that it overrides",
                        .span = method->span};
    return;
  }
}
