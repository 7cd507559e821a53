/* What a class owes to its supertypes (JLS 8.1.1.1, 8.4.8.3). A proof about a call relies on it. */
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

static bool is_implemented(ClassTable *table, MethodSymbol *method, ClassSymbol *symbol) {
  if (!(method_implementation(table, method, symbol)->modifiers & AST_ABSTRACT))
    return true;
  /* Two methods of a generic class may come to have one signature in a subclass. */
  LIST_EACH (sibling, method->owner->methods)
    if (sibling->name == method->name && !(sibling->modifiers & AST_ABSTRACT) &&
        method_is_subsignature(table, sibling, method, symbol))
      return true;
  return false;
}

static MethodSymbol *unimplemented_method(Checker *checker, ClassSymbol *symbol) {
  ClassSymbolList ancestors = class_ancestors(checker->table, symbol);
  LIST_EACH (ancestor, ancestors)
    if (class_is_partial(ancestor) && !class_is_interface(ancestor) &&
        !type_is_object(checker, ancestor->erasure))
      return NULL;
  LIST_EACH (ancestor, ancestors)
    LIST_EACH (method, class_complete(checker->table, ancestor)->methods)
      if ((method->modifiers & (AST_ABSTRACT | AST_MODEL)) == AST_ABSTRACT &&
          !is_implemented(checker->table, method, symbol))
        return method;
  return NULL;
}

static bool must_be_concrete(const ClassSymbol *symbol) {
  bool has_constant_bodies = symbol->kind == AST_CLASS_ENUM && (symbol->modifiers & AST_SEALED);
  return !class_is_interface(symbol) && !(symbol->modifiers & AST_ABSTRACT) && !has_constant_bodies;
}

void check_inheritance(Checker *checker, ClassSymbol *symbol) {
  ClassTable *table = checker->table;
  Span span = symbol->declaration->name.span;
  LIST_EACH (method, symbol->methods) {
    if (!method->declaration || method->is_constructor ||
        (method->modifiers & (AST_STATIC | AST_PRIVATE)))
      continue;
    MethodSymbolList overridden = method_overridden(table, method);
    LIST_EACH (other, overridden)
      if (!check_override(checker, method, other))
        break;
  }
  if (!must_be_concrete(symbol) || class_missing_ancestor(table, symbol))
    return;
  const MethodSymbol *missing = unimplemented_method(checker, symbol);
  if (missing)
    checker_error(checker, span, "this class is not abstract, and does not implement %s of %s",
                  method_text(table, missing), missing->owner->name);
}
