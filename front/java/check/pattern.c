/* Patterns (JLS 14.30), and whether those of a switch leave a value unmatched. */
#include "front/java/check/outermost.h"
#include "front/java/check/rules.h"
#include "front/java/check/types/lattice.h"

/* The type arguments of a record pattern (JLS 18.5.5) */

/* Gives the variables in `declared` the values that stand in their places in `actual`. */
static void unify(const JavaType *declared, JavaType *actual, TypeSubstitution *solution) {
  LIST_EACH (variable, solution->variables)
    if (variable == declared)
      solution->values.items[variable_index] = actual;
  if (declared->kind != actual->kind)
    return;
  if (declared->kind == JAVA_ARRAY && java_is_reference(actual->element))
    unify(declared->element, actual->element, solution);
  if (declared->kind == JAVA_CLASS && declared->symbol == actual->symbol &&
      declared->arguments.count == actual->arguments.count)
    LIST_EACH (argument, declared->arguments)
      unify(argument, actual->arguments.items[argument_index], solution);
}

static void unify_with_subject(Checker *checker, ClassSymbol *record, JavaType *subject,
                               TypeSubstitution *solution) {
  subject = type_capture(checker, type_upper_bound(checker, subject));
  if (subject->kind == JAVA_INTERSECTION)
    LIST_EACH (part, subject->parts)
      unify_with_subject(checker, record, part, solution);
  const JavaType *above = subject->kind == JAVA_CLASS
                              ? java_as_super(checker->table, record->type, subject->symbol)
                              : NULL;
  if (above)
    unify(above, subject, solution);
}

/* `record` with the arguments that it must have as a `subject`, and `?` for the others. */
static JavaType *infer_record_type(Checker *checker, ClassSymbol *record, JavaType *subject) {
  TypeSubstitution solution = {.variables = record->type_parameters};
  while (solution.values.count < solution.variables.count)
    LIST_PUSH(checker->arena, &solution.values, java_wildcard_type(checker->table, NULL, false));
  unify_with_subject(checker, record, subject, &solution);
  return java_class_type(checker->table, record, solution.values);
}

/* Typing */

static MethodSymbolList check_accessors(Checker *checker, const AstPattern *pattern) {
  JavaType *type = pattern->type;
  if (type->kind == JAVA_ERROR)
    return (MethodSymbolList){0};
  if (type->kind != JAVA_CLASS || type->symbol->kind != AST_CLASS_RECORD) {
    checker_error(checker, pattern->written->span, "%s is not a record",
                  java_type_text(checker->table, type));
    return (MethodSymbolList){0};
  }
  MethodSymbolList accessors = class_accessors(checker->table, type->symbol);
  bool fits = accessors.count == pattern->components.count;
  LIST_EACH (accessor, accessors)
    fits &= accessor != NULL;
  if (fits)
    return accessors;
  checker_error(checker, pattern->span, "%s has %u component%s", type->symbol->name,
                accessors.count, accessors.count == 1 ? "" : "s");
  return (MethodSymbolList){0};
}

static JavaType *component_type(Checker *checker, JavaType *record, const MethodSymbol *accessor) {
  TypeSubstitution arguments = {.variables = record->symbol->type_parameters,
                                .values = type_capture(checker, record)->arguments};
  JavaType *type = arguments.values.count == arguments.variables.count
                       ? java_substitute(checker->table, accessor->result, &arguments)
                       : java_erasure(checker->table, accessor->result);
  return type_upward_projection(checker, type);
}

static void check_components(Checker *checker, AstPattern *pattern) {
  if (type_is_raw(checker, pattern->type))
    pattern->type = infer_record_type(checker, pattern->type->symbol, pattern->subject_type);
  MethodSymbolList accessors = check_accessors(checker, pattern);
  LIST_EACH (component, pattern->components) {
    JavaType *subject = checker_basic_type(checker, JAVA_ERROR);
    if (accessors.count > 0) {
      component->accessor = accessors.items[component_index];
      subject = component_type(checker, pattern->type, component->accessor);
    }
    check_matching(checker, component, checker_need_type(checker, component->span, subject));
  }
}

static void check_applicable(Checker *checker, const AstPattern *pattern) {
  JavaType *subject = pattern->subject_type;
  if (!java_is_primitive(subject) && !java_is_primitive(pattern->type))
    check_castable(checker, pattern->span, subject, pattern->type);
  else if (subject != pattern->type || !pattern->accessor)
    checker_unsupported(checker, pattern->span,
                        "uses a pattern that converts a primitive, which is a preview feature");
}

void check_matching(Checker *checker, AstPattern *pattern, JavaType *subject) {
  pattern->subject_type = subject;
  pattern->type = pattern->written ? check_type(checker, pattern->written) : subject;
  check_applicable(checker, pattern);
  if (pattern->is_record)
    check_components(checker, pattern);
  if (pattern->variable) {
    checker_declare(checker, pattern->variable, SYMBOL_BINDING, pattern->type);
    checker->outermost->has_bindings = true;
  }
}

void bring_pattern_into_scope(Checker *checker, const AstPattern *pattern) {
  if (pattern->variable && pattern->variable->symbol)
    checker_bring_into_scope(checker, pattern->variable->symbol);
  LIST_EACH (component, pattern->components)
    bring_pattern_into_scope(checker, component);
}

/* Coverage */

static bool is_erased_subtype(ClassTable *table, JavaType *sub, JavaType *super) {
  sub = java_erasure(table, sub);
  super = java_erasure(table, super);
  if (sub == super)
    return true;
  if (sub->kind == JAVA_ARRAY && super->kind == JAVA_ARRAY)
    return is_erased_subtype(table, sub->element, super->element);
  return super->kind == JAVA_CLASS && java_as_super(table, sub, super->symbol);
}

bool pattern_is_unconditional(ClassTable *table, const AstPattern *pattern) {
  return !pattern->is_record && is_erased_subtype(table, pattern->subject_type, pattern->type);
}

/* Does `pattern` match each object of `type`? */
static bool pattern_covers(ClassTable *table, const AstPattern *pattern, JavaType *type) {
  LIST_EACH (component, pattern->components)
    if (!pattern_is_unconditional(table, component))
      return false;
  return is_erased_subtype(table, type, pattern->type);
}

bool case_is_guarded(const AstCase *group) {
  const AstExpr *guard = group->guard;
  return guard && !(guard->constant && guard->constant->integer);
}

static bool has_covering_case(ClassTable *table, const AstSwitch *choice, JavaType *type) {
  LIST_EACH (group, choice->cases) {
    if (group.is_default)
      return true;
    LIST_EACH (pattern, group.patterns)
      if (!case_is_guarded(&group) && pattern_covers(table, pattern, type))
        return true;
  }
  return false;
}

static bool has_case_for(const AstSwitch *choice, const VariableSymbol *constant) {
  LIST_EACH (group, choice->cases)
    LIST_EACH (label, group.labels)
      if (label->resolution && label->resolution->kind == RESOLVED_FIELD &&
          label->resolution->variable == constant)
        return true;
  return false;
}

static bool covers_constants(const AstSwitch *choice, const ClassSymbol *symbol) {
  LIST_EACH (field, symbol->fields)
    if (field->is_enum_constant && !has_case_for(choice, field))
      return false;
  return !class_is_partial(symbol);
}

static bool covers_subclasses(Checker *checker, const AstSwitch *choice, ClassSymbol *symbol) {
  ClassSymbolList permitted = class_permitted_subclasses(checker->table, symbol);
  LIST_EACH (subclass, permitted)
    if (subclass == symbol || !class_is_subclass(checker->table, subclass, symbol) ||
        !switch_covers(checker, choice, subclass->erasure))
      return false;
  return permitted.count > 0 && (symbol->modifiers & AST_ABSTRACT);
}

bool switch_covers(Checker *checker, const AstSwitch *choice, JavaType *type) {
  type = java_erasure(checker->table, type);
  if (has_covering_case(checker->table, choice, type))
    return true;
  if (type->kind != JAVA_CLASS)
    return false;
  ClassSymbol *symbol = class_complete(checker->table, type->symbol);
  return symbol->kind == AST_CLASS_ENUM ? covers_constants(choice, symbol)
                                        : covers_subclasses(checker, choice, symbol);
}
