#include "front/java/check/check.h"

#include "front/java/check/access.h"
#include "front/java/check/contract/contract.h"
#include "front/java/check/flow/reachability.h"
#include "front/java/check/fold.h"
#include "front/java/check/outermost.h"
#include "front/java/check/rules.h"

/* Starts on a body. `around` is the checker of the body that it stands in, or NULL. */
static Checker begin_body(ClassTable *table, const Checker *around, Outermost *outermost,
                          const Scope *scope, Attribution *attribution) {
  const ClassTableOptions *options = class_table_options(table);
  attribution->state = ATTRIBUTION_RUNNING;
  return (Checker){.table = table,
                   .arena = options->arena,
                   .names = options->names,
                   .scope = scope,
                   .attribution = attribution,
                   .outermost = around ? around->outermost : outermost,
                   .cut_type_count = java_cut_type_count(table)};
}

static void end_body(Checker *checker, const Checker *around) {
  checker_met_huge_type(checker, (Span){0});
  if (!around)
    access_finish(checker);
  checker->attribution->state = ATTRIBUTION_DONE;
}

/* Is the body fit for the checks that need all of it, and that a compiler would make? */
static bool is_whole_program_code(const Checker *checker) {
  return !checker->attribution->unsupported && !access_is_in_skeleton(checker);
}

static void note_unsupported(Checker *checker, const AstUnsupported *unsupported) {
  checker_unsupported(checker, unsupported->span, "uses %s", unsupported->feature);
}

/* Methods */

static void need_signature(Checker *checker, const MethodSymbol *method) {
  LIST_EACH (type, method->parameter_types)
    checker_need_type(checker, method->span, type);
  checker_need_type(checker, method->span, method->result);
  LIST_EACH (type, method->throws)
    checker_need_type(checker, method->span, type);
}

static void check_specification(Checker *checker, MethodSymbol *method) {
  checker->scope = method->specification_scope;
  LIST_EACH (written, method->specification->parameters) {
    VariableSymbol *renamed = arena_copy(checker->arena, written->symbol, sizeof *renamed);
    renamed->name = written->name.text;
    renamed->declaration = written;
    checker_bring_into_scope(checker, renamed);
  }
  if (method->specification->contract)
    check_method_contract(checker, method, method->specification->contract);
  if (method->specification->body && (method->modifiers & AST_MODEL) && !method->declaration)
    check_model_body(checker, method, method->specification->body);
}

static void check_unwritten_super_call(Checker *checker, MethodSymbol *constructor) {
  const ClassSymbol *owner = constructor->owner;
  if (!owner->superclass || owner->kind == AST_CLASS_ENUM || constructor_call_of(constructor))
    return;
  AstExpr *call = ARENA_NEW(checker->arena, AstExpr);
  *call = (AstExpr){.kind = AST_EXPR_SUPER_CALL,
                    .focus = constructor->span.start,
                    .span = constructor->span,
                    .call = ARENA_NEW(checker->arena, AstCall)};
  constructor->super_call = call;
  bool may_be_a_sketch = !constructor->declaration && access_is_in_skeleton(checker);
  if (may_be_a_sketch &&
      !class_find_nullary_method(checker->table, owner->superclass->symbol, constructor->name))
    checker_unsupported(checker, constructor->span,
                        "is a constructor that its skeleton leaves out");
  else
    check_expr(checker, call);
}

static void check_code(Checker *checker, MethodSymbol *method, AstStmt *body) {
  if (method->is_constructor)
    check_unwritten_super_call(checker, method);
  if (method->is_constructor && constructor_call_of(method))
    checker->scope = scope_push(checker->table, checker->scope, SCOPE_PROLOGUE);
  if (body)
    check_statement(checker, body);
  if (!is_whole_program_code(checker))
    return;
  if (!method->declaration || !(method->declaration->lombok & LOMBOK_SNEAKY_THROWS))
    check_declared(checker, checker->thrown, method->throws);
  if (body && method->result->kind != JAVA_VOID && statement_can_complete(body))
    checker_error(checker, (Span){body->span.source, body->span.end - 1, body->span.end},
                  "%s can end without returning a value", method_text(checker->table, method));
  check_assignments_in_method(checker, method);
}

static void check_declared_method(Checker *checker, MethodSymbol *method) {
  const AstMethod *declaration = method->declaration;
  LIST_EACH (parameter, method->parameters)
    checker_bring_into_scope(checker, parameter);
  if (declaration->contract)
    check_method_contract(checker, method, declaration->contract);
  if (declaration->unsupported)
    note_unsupported(checker, declaration->unsupported);
  if (declaration->unsupported && checker->scope->unit->has_errors)
    return;
  if (declaration->body && (method->modifiers & AST_MODEL))
    check_model_body(checker, method, declaration->body);
  else if (declaration->body)
    check_code(checker, method, declaration->body);
}

bool check_is_faulty(ClassTable *table, MethodSymbol *method) {
  if (method->origin == FROM_GIVEN && method->declaration && !method->has_checked_declaration) {
    method->has_checked_declaration = true;
    Attribution attribution = {0};
    Outermost outermost = {0};
    Checker checker = begin_body(table, NULL, &outermost, method->scope, &attribution);
    check_overrides(&checker, method);
  }
  return method->is_faulty;
}

static void attribute_method(ClassTable *table, const Checker *around, MethodSymbol *method) {
  if (method->attribution.state != ATTRIBUTION_NOT_STARTED)
    return;
  check_is_faulty(table, method);
  const Scope *scope = method->scope;
  if (!scope && method->owner->scope)
    scope = scope_of_member(table, method->owner->scope, method, method->modifiers & AST_STATIC);
  Outermost outermost = {0};
  Checker checker = begin_body(table, around, &outermost, scope, &method->attribution);
  if (method->specification)
    check_specification(&checker, method);
  checker.scope = scope;
  if (method->declaration)
    check_declared_method(&checker, method);
  else if (method->is_constructor && method->implicit != IMPLICIT_NONE && scope)
    check_code(&checker, method, NULL);
  if (method->declaration && method->declaration->body)
    need_signature(&checker, method);
  end_body(&checker, around);
}

const Attribution *check_method(ClassTable *table, MethodSymbol *method) {
  attribute_method(table, NULL, method);
  return &method->attribution;
}

/* Initialisers */

/* An instance initialiser may throw what every constructor declares (JLS 11.2.3). */
static void check_initialiser_throws(Checker *checker, const ClassSymbol *owner, bool is_static) {
  if (is_static)
    check_declared(checker, checker->thrown, (JavaTypeList){0});
  else if (owner->nesting != NESTING_ANONYMOUS)
    LIST_EACH (method, owner->methods)
      if (method->is_constructor)
        check_declared(checker, checker->thrown, method->throws);
}

static void check_initialiser_code(Checker *checker, const AstInitialiser *initialiser) {
  const AstVariable *field = initialiser->field;
  if (!field) {
    check_statement(checker, initialiser->block);
  } else if (!field->symbol) {
    checker_unsupported(checker, field->name.span, "uses a declaration that has an error");
  } else {
    JavaType *type = checker_need_type(checker, field->name.span, field->symbol->type);
    if (field->modifiers & (AST_GHOST | AST_MODEL))
      check_ghost_initialiser(checker, field->initialiser, type);
    else
      check_assignable(checker, field->initialiser, type);
  }
}

/* The scope of the class body that `span` is in: that of the declaration, or of the skeleton. */
static const Scope *body_scope(const ClassSymbol *owner, Span span) {
  const Scope *skeleton = owner->specification_scope;
  return skeleton && skeleton->unit->source == span.source ? skeleton : owner->scope;
}

static void attribute_initialiser(ClassTable *table, const Checker *around, ClassSymbol *owner,
                                  AstInitialiser *initialiser) {
  if (initialiser->attribution)
    return;
  class_complete(table, owner);
  initialiser->attribution = ARENA_NEW(class_table_options(table)->arena, Attribution);
  bool is_static =
      initialiser->has_static || (initialiser->field && initialiser->field->symbol &&
                                  (initialiser->field->symbol->modifiers & AST_STATIC));
  Span span = initialiser->field ? initialiser->field->name.span : initialiser->block->span;
  const Scope *scope = scope_of_member(table, body_scope(owner, span), NULL, is_static);
  Outermost outermost = {0};
  Checker checker = begin_body(table, around, &outermost, scope, initialiser->attribution);
  if (initialiser->unsupported)
    note_unsupported(&checker, initialiser->unsupported);
  if (!initialiser->unsupported || !scope->unit->has_errors)
    check_initialiser_code(&checker, initialiser);
  if (is_whole_program_code(&checker)) {
    check_initialiser_throws(&checker, owner, is_static);
    check_assignments_in_initialiser(&checker, initialiser);
  }
  VariableSymbol *field = initialiser->field ? initialiser->field->symbol : NULL;
  if (field && (field->modifiers & AST_FINAL) && !initialiser->attribution->unsupported)
    field->constant =
        fold_conversion(&checker, initialiser->field->initialiser->constant, field->type);
  end_body(&checker, around);
}

const Attribution *check_initialiser(ClassTable *table, ClassSymbol *owner,
                                     AstInitialiser *initialiser) {
  attribute_initialiser(table, NULL, owner, initialiser);
  return initialiser->attribution;
}

const Constant *check_field_constant(ClassTable *table, VariableSymbol *field) {
  AstInitialiser *initialiser = field->initialiser;
  if ((field->modifiers & AST_FINAL) && initialiser && !initialiser->attribution &&
      (java_is_primitive(field->type) || field->type == known_type(table, KNOWN_STRING)) &&
      fold_may_apply(initialiser->field->initialiser))
    attribute_initialiser(table, NULL, field->owner, initialiser);
  return field->constant;
}

/* Classes */

static void attribute_clauses(ClassTable *table, const Checker *around, ClassSymbol *symbol) {
  if (class_complete(table, symbol)->contract_attribution.state != ATTRIBUTION_NOT_STARTED)
    return;
  Outermost outermost = {0};
  Checker checker =
      begin_body(table, around, &outermost, symbol->scope, &symbol->contract_attribution);
  if (symbol->declaration && symbol->declaration->contract)
    check_class_contract(&checker, symbol, symbol->declaration->contract);
  checker.scope = symbol->specification_scope;
  if (symbol->specification && symbol->specification->contract)
    check_class_contract(&checker, symbol, symbol->specification->contract);
  end_body(&checker, around);
}

const Attribution *check_class_clauses(ClassTable *table, ClassSymbol *symbol) {
  attribute_clauses(table, NULL, symbol);
  return &symbol->contract_attribution;
}

/* A local class needs all that its superclass captures. */
static void use_superclass(ClassTable *table, const Checker *around, ClassSymbol *symbol) {
  Attribution attribution = {0};
  Checker checker = begin_body(table, around, NULL, symbol->scope, &attribution);
  access_class(&checker, symbol->scope, class_load(table, symbol->superclass->symbol));
}

static void attribute_class(ClassTable *table, const Checker *around, AstClass *declaration) {
  ClassSymbol *symbol = declaration->symbol;
  if (!symbol)
    return;
  if (class_complete(table, symbol)->declaration == declaration && around && symbol->superclass)
    use_superclass(table, around, symbol);
  for (uint32_t i = 0; i < declaration->initialisers.count; i++)
    attribute_initialiser(table, around, symbol, &declaration->initialisers.items[i]);
  attribute_clauses(table, around, symbol);
  LIST_EACH (method, symbol->methods)
    attribute_method(table, around, method);
  LIST_EACH (member, declaration->classes)
    attribute_class(table, around, member);
}

void check_local_class(Checker *checker, ClassSymbol *symbol) {
  attribute_class(checker->table, checker, symbol->declaration);
}

void check_unit(ClassTable *table, AstUnit *unit) {
  if (unit->has_errors)
    return;
  scope_check_imports(table, unit->scope);
  LIST_EACH (declaration, unit->classes)
    attribute_class(table, NULL, declaration);
}
