/* Statements (JLS 14): declarations, blocks, branches and loops. */
#include "front/java/check/contract/contract.h"
#include "front/java/check/flow/reachability.h"
#include "front/java/check/fold.h"
#include "front/java/check/outermost.h"
#include "front/java/check/rules.h"
#include "front/java/check/types/lattice.h"

/* Declarations */

static void check_inferred_variable(Checker *checker, AstVariable *variable) {
  AstExpr *initialiser = variable->initialiser;
  JavaType *type = initialiser ? check_value(checker, initialiser) : NULL;
  if (!type || type->kind == JAVA_NULL)
    type = checker_error(checker, variable->name.span, "'var' cannot tell the type of '%s'",
                         variable->name.text);
  checker_declare(checker, variable, SYMBOL_LOCAL, type_upward_projection(checker, type));
}

void check_local_variable(Checker *checker, AstVariable *variable) {
  AstExpr *initialiser = variable->initialiser;
  bool is_ghost = variable->modifiers & AST_GHOST;
  if (variable->type) {
    JavaType *type = check_type(checker, variable->type);
    checker_declare(checker, variable, SYMBOL_LOCAL, type);
    if (initialiser && is_ghost)
      check_ghost_initialiser(checker, initialiser, type);
    else if (initialiser)
      check_assignable(checker, initialiser, type);
  } else {
    check_inferred_variable(checker, variable);
  }
  VariableSymbol *symbol = variable->symbol;
  if (initialiser && (variable->modifiers & AST_FINAL) && !is_ghost)
    symbol->constant = fold_conversion(checker, initialiser->constant, symbol->type);
}

VariableSymbol *check_receiving_variable(Checker *checker, AstVariable *variable,
                                         JavaType *source) {
  JavaType *type = variable->type ? check_type(checker, variable->type)
                                  : type_upward_projection(checker, source);
  if (conversion_between(checker, source, NULL, type, CONTEXT_ASSIGNMENT) == SUBTYPING_NONE)
    conversion_refuse(checker, variable->name.span, source, type);
  return checker_declare(checker, variable, SYMBOL_LOCAL, type);
}

static void check_class_statement(Checker *checker, AstClass *declaration) {
  ClassSymbol *symbol =
      scope_declare_local_class(checker->table, checker->scope, declaration, NULL);
  Scope *link = scope_push(checker->table, checker->scope, SCOPE_LOCAL_CLASS);
  link->local_class = symbol;
  checker->scope = link;
  check_local_class(checker, class_complete(checker->table, symbol));
}

/* Branches and loops */

/* Checks `body`, where `condition`, if there is one, has the value `outcome`. */
static void check_guarded(Checker *checker, const AstExpr *condition, bool outcome, AstStmt *body) {
  const Scope *scope = checker->scope;
  if (condition)
    bring_bindings_into_scope(checker, condition, outcome);
  check_statement(checker, body);
  checker->scope = scope;
}

static void check_if(Checker *checker, AstStmt *statement) {
  AstExpr *condition = statement->branch.condition;
  check_condition(checker, condition);
  check_guarded(checker, condition, true, statement->branch.then);
  if (statement->branch.otherwise)
    check_guarded(checker, condition, false, statement->branch.otherwise);
}

void enter_jump_target(Checker *checker, AstStmt *statement) {
  Scope *link = scope_push(checker->table, checker->scope, SCOPE_STATEMENT);
  link->statement = statement;
  checker->scope = link;
  if (statement->contract)
    check_statement_contract(checker, statement);
}

static void check_loop(Checker *checker, AstStmt *statement) {
  AstLoop *loop = statement->loop;
  LIST_EACH (start, loop->start)
    check_statement(checker, start);
  enter_jump_target(checker, statement);
  if (statement->kind == AST_STMT_DO) {
    check_guarded(checker, NULL, true, loop->body);
    check_condition(checker, loop->condition);
    return;
  }
  if (loop->condition) {
    check_condition(checker, loop->condition);
    bring_bindings_into_scope(checker, loop->condition, true);
  }
  LIST_EACH (update, loop->updates)
    check_expr(checker, update);
  check_statement(checker, loop->body);
}

/* Resolves the hidden calls of a loop over an Iterable, and returns the type of its elements. */
static JavaType *check_iteration(Checker *checker, AstLoop *loop, JavaType *iterable) {
  Span span = loop->iterable->span;
  JavaType *error = checker_basic_type(checker, JAVA_ERROR);
  JavaType *needed = checker_need_type(checker, span, known_type(checker->table, KNOWN_ITERABLE));
  if (needed->kind == JAVA_ERROR)
    return needed;
  if (iterable->kind == JAVA_NULL || !type_is_subtype_of(checker, iterable, needed))
    return conversion_refuse(checker, span, iterable, needed);
  Resolution *iterator = check_hidden_call(checker, span, iterable, "iterator");
  if (!iterator || checker_need_type(checker, span, iterator->result)->kind == JAVA_ERROR)
    return error;
  Resolution *has_next = check_hidden_call(checker, span, iterator->result, "hasNext");
  Resolution *next = check_hidden_call(checker, span, iterator->result, "next");
  if (!has_next || !next)
    return error;
  loop->iterator = iterator->method;
  loop->has_next = has_next->method;
  loop->next = next->method;
  JavaType *supertype = java_as_super(checker->table, iterable, needed->symbol);
  return supertype && supertype->arguments.count == 1 ? supertype->arguments.items[0]
                                                      : known_type(checker->table, KNOWN_OBJECT);
}

static void check_for_each(Checker *checker, AstStmt *statement) {
  AstLoop *loop = statement->loop;
  JavaType *type =
      type_capture(checker, type_upper_bound(checker, check_value(checker, loop->iterable)));
  if (type->kind != JAVA_ERROR)
    type = type->kind == JAVA_ARRAY ? type->element : check_iteration(checker, loop, type);
  loop->element_type = checker_need_type(checker, loop->iterable->span, type);
  check_receiving_variable(checker, loop->element, loop->element_type);
  enter_jump_target(checker, statement);
  check_statement(checker, loop->body);
}

/* The pattern variables that a statement leaves in scope for those after it (JLS 6.3.2). */
static void introduce_bindings(Checker *checker, const AstStmt *statement) {
  if (statement->kind == AST_STMT_LABELLED) {
    introduce_bindings(checker, statement->labelled.body);
  } else if (statement->kind == AST_STMT_IF) {
    const AstStmt *otherwise = statement->branch.otherwise;
    bool then_goes_on = statement_can_complete(statement->branch.then);
    if (then_goes_on != (!otherwise || statement_can_complete(otherwise)))
      bring_bindings_into_scope(checker, statement->branch.condition, then_goes_on);
  } else if (statement->kind >= AST_STMT_WHILE && statement->kind <= AST_STMT_FOR &&
             statement->loop->condition && !statement_has_break(statement)) {
    bring_bindings_into_scope(checker, statement->loop->condition, false);
  }
}

/* Other statements */

static void check_expression_statement(Checker *checker, AstExpr *expr) {
  if (check_expr(checker, expr)->kind == JAVA_RETURNS)
    check_value(checker, expr);
}

static void check_synchronized(Checker *checker, AstStmt *statement) {
  AstExpr *monitor = statement->synchronized.monitor;
  JavaType *type = check_value(checker, monitor);
  if (java_is_primitive(type))
    checker_error(checker, monitor->span, "expected an object, found %s",
                  java_type_text(checker->table, type));
  check_statement(checker, statement->synchronized.body);
}

static void check_by_kind(Checker *checker, AstStmt *statement) {
  switch (statement->kind) {
  case AST_STMT_EMPTY:
    break;
  case AST_STMT_BLOCK:
    LIST_EACH (inner, statement->statements)
      check_statement(checker, inner);
    break;
  case AST_STMT_VARIABLES:
    LIST_EACH (variable, statement->variables)
      check_local_variable(checker, variable);
    break;
  case AST_STMT_CLASS:
    check_class_statement(checker, statement->local_class);
    break;
  case AST_STMT_EXPRESSION:
    check_expression_statement(checker, statement->expression);
    break;
  case AST_STMT_IF:
    check_if(checker, statement);
    break;
  case AST_STMT_WHILE:
  case AST_STMT_DO:
  case AST_STMT_FOR:
    check_loop(checker, statement);
    break;
  case AST_STMT_FOR_EACH:
    check_for_each(checker, statement);
    break;
  case AST_STMT_LABELLED:
    enter_jump_target(checker, statement);
    check_statement(checker, statement->labelled.body);
    break;
  case AST_STMT_SWITCH:
    check_switch_statement(checker, statement);
    break;
  case AST_STMT_BREAK:
  case AST_STMT_CONTINUE:
    statement->jump.target = checker_jump_target(checker, statement->span, statement->jump.label,
                                                 statement->kind == AST_STMT_CONTINUE);
    break;
  case AST_STMT_YIELD:
    check_yield(checker, statement);
    break;
  case AST_STMT_RETURN:
    check_return(checker, statement);
    break;
  case AST_STMT_THROW:
    check_throw(checker, statement);
    break;
  case AST_STMT_TRY:
    check_try(checker, statement->attempt);
    break;
  case AST_STMT_SYNCHRONIZED:
    check_synchronized(checker, statement);
    break;
  case AST_STMT_ASSERT:
    check_condition(checker, statement->assertion.condition);
    if (statement->assertion.message)
      check_value(checker, statement->assertion.message);
    break;
  case AST_STMT_MULTI_CALL:
    check_multi_call(checker, statement);
    break;
  case AST_STMT_ANNOTATION:
    check_annotation(checker, statement);
    break;
  case AST_STMT_UNSUPPORTED:
    checker_unsupported(checker, statement->span, "uses %s", statement->feature);
    break;
  }
}

void check_statement(Checker *checker, AstStmt *statement) {
  const Scope *scope = checker->scope;
  AstStmtKind kind = statement->kind;
  bool is_jump_target = kind >= AST_STMT_WHILE && kind <= AST_STMT_SWITCH;
  if (statement->contract && !is_jump_target)
    check_statement_contract(checker, statement);
  check_by_kind(checker, statement);
  if (kind == AST_STMT_VARIABLES || kind == AST_STMT_CLASS || kind == AST_STMT_ANNOTATION)
    return;
  checker->scope = ast_is_constructor_call(statement)
                       ? scope_push(checker->table, scope, SCOPE_EPILOGUE)
                       : scope;
  if (checker->outermost->has_bindings)
    introduce_bindings(checker, statement);
}
