/* Definite assignment (JLS 16).
 *
 * Each local in scope and each blank final field has a bit, and a state is the
 * set of those that are assigned. Where there are more variables at a time than
 * bits, the rest pass for assigned. */
#include "front/java/check/fold.h"
#include "front/java/check/rules.h"

typedef uint64_t Assigned;

/* Unreachable code has every bit, and only there is the last one set. */
enum { MAX_TRACKED = 63 };
static const Assigned UNREACHABLE = UINT64_MAX;

/* The states after a condition. */
typedef struct Outcomes {
  Assigned when_true;
  Assigned when_false;
} Outcomes;

/* A jump that has not arrived yet. */
typedef struct Pending {
  AstStmtKind kind;
  const void *target; /* a statement or switch; NULL for a return */
  Outcomes state;     /* the two differ only for a yield */
} Pending;

typedef struct Analysis {
  Checker *checker;
  const VariableSymbol *tracked[MAX_TRACKED];
  uint32_t count;
  uint32_t field_count; /* the blank final fields come first */
  bool is_quiet;
  Assigned state;
  LIST(Pending) pending;
} Analysis;

static void visit_expr(Analysis *analysis, const AstExpr *expr);
static Outcomes visit_condition(Analysis *analysis, const AstExpr *expr);
static void visit_statement(Analysis *analysis, const AstStmt *statement);

static Assigned first_bits(uint32_t count) {
  return ((Assigned)1 << count) - 1;
}

static Assigned bit_of(const Analysis *analysis, const VariableSymbol *variable) {
  for (uint32_t i = 0; i < analysis->count; i++)
    if (analysis->tracked[i] == variable)
      return (Assigned)1 << i;
  return 0;
}

static void track(Analysis *analysis, const VariableSymbol *variable) {
  if (analysis->count == MAX_TRACKED)
    return;
  analysis->state &= ~((Assigned)1 << analysis->count);
  analysis->tracked[analysis->count++] = variable;
}

/* The variable that `expr` is, if it is a simple name or `this.name`; else NULL. */
static const VariableSymbol *variable_of(const AstExpr *expr) {
  bool is_simple = expr->kind == AST_EXPR_NAME ||
                   (expr->kind == AST_EXPR_SELECT && expr->select.target->kind == AST_EXPR_THIS &&
                    !expr->select.target->qualifier);
  return is_simple ? expr->resolution->variable : NULL;
}

static void read_variable(Analysis *analysis, Span span, const VariableSymbol *variable) {
  Assigned bit = bit_of(analysis, variable);
  if ((bit & ~analysis->state) && !analysis->is_quiet)
    checker_error(analysis->checker, span, "'%s' may not have been assigned yet", variable->name);
  analysis->state |= bit;
}

static void write_variable(Analysis *analysis, const AstExpr *target) {
  const VariableSymbol *variable = variable_of(target);
  Assigned bit = bit_of(analysis, variable);
  bool is_reachable = !(analysis->state >> MAX_TRACKED);
  if ((bit & analysis->state) && (variable->modifiers & AST_FINAL) && is_reachable &&
      !analysis->is_quiet)
    checker_error(analysis->checker, target->span, "'%s' is final, and has been assigned already",
                  variable->name);
  analysis->state |= bit;
}

/* Jumps */

static void leave(Analysis *analysis, AstStmtKind kind, const void *target, Outcomes state) {
  LIST_PUSH(analysis->checker->arena, &analysis->pending, (Pending){kind, target, state});
  analysis->state = UNREACHABLE;
}

static Outcomes both(Assigned state) {
  return (Outcomes){state, state};
}

static Outcomes meet(Outcomes one, Outcomes other) {
  return (Outcomes){one.when_true & other.when_true, one.when_false & other.when_false};
}

/* Takes the jumps of `kind` to `target`, and returns what they all have assigned. */
static Outcomes arrive(Analysis *analysis, AstStmtKind kind, const void *target) {
  Outcomes state = both(UNREACHABLE);
  uint32_t kept = 0;
  LIST_EACH (jump, analysis->pending)
    if (jump.kind == kind && jump.target == target)
      state = meet(state, jump.state);
    else
      analysis->pending.items[kept++] = jump;
  analysis->pending.count = kept;
  return state;
}

static void join_jumps(Analysis *analysis, AstStmtKind kind, const void *target) {
  analysis->state &= arrive(analysis, kind, target).when_true;
}

/* Switches */

/* Leaves the state in which the switch ends without a jump. */
static void visit_switch(Analysis *analysis, const AstSwitch *choice, bool is_exhaustive) {
  visit_expr(analysis, choice->selector);
  Assigned selected = analysis->state;
  uint32_t outside = analysis->count;
  Assigned after = UNREACHABLE;
  analysis->state = UNREACHABLE;
  LIST_EACH (group, choice->cases) {
    is_exhaustive |= group.is_default;
    analysis->state &= selected & ~(first_bits(analysis->count) ^ first_bits(outside));
    if (group.guard)
      analysis->state = visit_condition(analysis, group.guard).when_true;
    LIST_EACH (statement, group.body)
      visit_statement(analysis, statement);
    if (choice->has_arrows) {
      after &= analysis->state;
      analysis->state = UNREACHABLE;
    }
  }
  analysis->state &= is_exhaustive ? after : after & selected;
  analysis->count = outside;
}

/* Expressions */

static Outcomes visit_condition_from(Analysis *analysis, Assigned state, const AstExpr *expr) {
  analysis->state = state;
  return visit_condition(analysis, expr);
}

static bool is_branching(const AstExpr *expr) {
  return (expr->kind == AST_EXPR_BINARY && expr->op >= AST_OP_AND) ||
         (expr->kind == AST_EXPR_UNARY && expr->op == AST_OP_NOT) ||
         expr->kind == AST_EXPR_CONDITIONAL || expr->kind == AST_EXPR_SWITCH;
}

static Outcomes visit_condition(Analysis *analysis, const AstExpr *expr) {
  if (expr->constant && expr->constant->kind == TYPE_BOOLEAN)
    return expr->constant->integer ? (Outcomes){analysis->state, UNREACHABLE}
                                   : (Outcomes){UNREACHABLE, analysis->state};
  if (!is_branching(expr)) {
    visit_expr(analysis, expr);
    return both(analysis->state);
  }
  if (expr->kind == AST_EXPR_SWITCH) {
    visit_switch(analysis, expr->choice, true);
    return arrive(analysis, AST_STMT_YIELD, expr->choice);
  }
  if (expr->kind == AST_EXPR_CONDITIONAL) {
    Outcomes test = visit_condition(analysis, expr->conditional.condition);
    Outcomes then = visit_condition_from(analysis, test.when_true, expr->conditional.then);
    return meet(then, visit_condition_from(analysis, test.when_false, expr->conditional.otherwise));
  }
  if (expr->kind == AST_EXPR_UNARY) {
    Outcomes operand = visit_condition(analysis, expr->operand);
    return (Outcomes){operand.when_false, operand.when_true};
  }
  Outcomes left = visit_condition(analysis, expr->binary.left);
  if (expr->op == AST_OP_AND)
    return meet(visit_condition_from(analysis, left.when_true, expr->binary.right),
                (Outcomes){UNREACHABLE, left.when_false});
  return meet(visit_condition_from(analysis, left.when_false, expr->binary.right),
              (Outcomes){left.when_true, UNREACHABLE});
}

static void visit_each(Analysis *analysis, AstExprList expressions) {
  LIST_EACH (expr, expressions)
    visit_expr(analysis, expr);
}

static void visit_class(Analysis *analysis, const AstClass *declaration) {
  LIST_EACH (variable, declaration->symbol->captures)
    read_variable(analysis, declaration->name.span, variable);
}

static void visit_lambda(Analysis *analysis, const AstLambda *lambda) {
  Assigned before = analysis->state;
  uint32_t pending = analysis->pending.count;
  analysis->state |= first_bits(analysis->field_count);
  if (lambda->expression)
    visit_expr(analysis, lambda->expression);
  else
    visit_statement(analysis, lambda->block);
  analysis->pending.count = pending;
  analysis->state = before;
}

static void visit_assignment(Analysis *analysis, const AstExpr *expr) {
  if (expr->op != AST_OP_NONE || !variable_of(expr->binary.left))
    visit_expr(analysis, expr->binary.left);
  visit_expr(analysis, expr->binary.right);
  write_variable(analysis, expr->binary.left);
}

/* `expr` may be NULL. */
static void visit_expr(Analysis *analysis, const AstExpr *expr) {
  if (!expr || expr->constant)
    return;
  if (is_branching(expr)) {
    Outcomes outcomes = visit_condition(analysis, expr);
    analysis->state = outcomes.when_true & outcomes.when_false;
    return;
  }
  switch (expr->kind) {
  case AST_EXPR_NAME:
  case AST_EXPR_SELECT:
    if (!expr->resolution || expr->resolution->kind <= RESOLVED_TYPE)
      break;
    if (variable_of(expr))
      read_variable(analysis, expr->span, variable_of(expr));
    else
      visit_expr(analysis, expr->select.target);
    break;
  case AST_EXPR_INDEX:
    visit_expr(analysis, expr->index.array);
    visit_expr(analysis, expr->index.index);
    break;
  case AST_EXPR_CALL:
  case AST_EXPR_THIS_CALL:
  case AST_EXPR_SUPER_CALL:
  case AST_EXPR_METHOD_REFERENCE:
    visit_expr(analysis, expr->call->target);
    visit_each(analysis, expr->call->arguments);
    break;
  case AST_EXPR_NEW:
    visit_expr(analysis, expr->creation->outer);
    visit_each(analysis, expr->creation->arguments);
    if (expr->creation->body)
      visit_class(analysis, expr->creation->body);
    break;
  case AST_EXPR_NEW_ARRAY:
    visit_each(analysis, expr->new_array.dimensions);
    visit_expr(analysis, expr->new_array.initialiser);
    break;
  case AST_EXPR_ARRAY_INITIALISER:
    visit_each(analysis, expr->elements);
    break;
  case AST_EXPR_UNARY:
    visit_expr(analysis, expr->operand);
    break;
  case AST_EXPR_BINARY:
    visit_expr(analysis, expr->binary.left);
    visit_expr(analysis, expr->binary.right);
    break;
  case AST_EXPR_ASSIGN:
    visit_assignment(analysis, expr);
    break;
  case AST_EXPR_CAST:
    visit_expr(analysis, expr->cast.operand);
    break;
  case AST_EXPR_INSTANCEOF:
    visit_expr(analysis, expr->instance_of.operand);
    break;
  case AST_EXPR_LAMBDA:
    visit_lambda(analysis, expr->lambda);
    break;
  case AST_EXPR_CONDITIONAL: /* these two branch, and the rest mention no variable */
  case AST_EXPR_SWITCH:
  case AST_EXPR_NULL:
  case AST_EXPR_BOOLEAN:
  case AST_EXPR_CHAR:
  case AST_EXPR_INT:
  case AST_EXPR_LONG:
  case AST_EXPR_FLOAT:
  case AST_EXPR_DOUBLE:
  case AST_EXPR_STRING:
  case AST_EXPR_THIS:
  case AST_EXPR_SUPER:
  case AST_EXPR_CLASS_LITERAL:
  case AST_EXPR_TYPE:
  case AST_EXPR_CONTRACT:
  case AST_EXPR_UNSUPPORTED:
    break;
  }
}

/* Statements */

static void visit_declaration(Analysis *analysis, const AstVariable *variable) {
  if (variable->modifiers & AST_GHOST)
    return;
  track(analysis, variable->symbol);
  visit_expr(analysis, variable->initialiser);
  if (variable->initialiser)
    analysis->state |= bit_of(analysis, variable->symbol);
}

static void visit_if(Analysis *analysis, const AstStmt *statement) {
  Outcomes test = visit_condition(analysis, statement->branch.condition);
  analysis->state = test.when_true;
  visit_statement(analysis, statement->branch.then);
  Assigned after_then = analysis->state;
  analysis->state = test.when_false;
  if (statement->branch.otherwise)
    visit_statement(analysis, statement->branch.otherwise);
  analysis->state &= after_then;
}

static Outcomes visit_loop_test(Analysis *analysis, const AstLoop *loop) {
  if (loop->condition)
    return visit_condition(analysis, loop->condition);
  visit_expr(analysis, loop->iterable);
  return (Outcomes){analysis->state, loop->iterable ? analysis->state : UNREACHABLE};
}

static void visit_loop(Analysis *analysis, const AstStmt *statement) {
  const AstLoop *loop = statement->loop;
  LIST_EACH (start, loop->start)
    visit_statement(analysis, start);
  Outcomes test =
      statement->kind == AST_STMT_DO ? both(analysis->state) : visit_loop_test(analysis, loop);
  analysis->state = test.when_true;
  visit_statement(analysis, loop->body);
  join_jumps(analysis, AST_STMT_CONTINUE, statement);
  visit_each(analysis, loop->updates);
  if (statement->kind == AST_STMT_DO)
    test = visit_loop_test(analysis, loop);
  analysis->state = test.when_false;
  join_jumps(analysis, AST_STMT_BREAK, statement);
}

static void visit_try(Analysis *analysis, const AstTry *attempt) {
  Assigned before = analysis->state;
  uint32_t first_jump = analysis->pending.count;
  LIST_EACH (resource, attempt->resources)
    visit_expr(analysis, resource.variable ? resource.variable->initialiser : resource.expression);
  visit_statement(analysis, attempt->body);
  Assigned after = analysis->state;
  LIST_EACH (handler, attempt->handlers) {
    analysis->state = before;
    visit_statement(analysis, handler.body);
    after &= analysis->state;
  }
  uint32_t end_of_jumps = analysis->pending.count;
  analysis->state = before;
  if (attempt->finaliser)
    visit_statement(analysis, attempt->finaliser);
  for (uint32_t i = first_jump; i < end_of_jumps; i++) {
    analysis->pending.items[i].state.when_true |= analysis->state;
    analysis->pending.items[i].state.when_false |= analysis->state;
  }
  analysis->state |= after;
}

static void visit_assert(Analysis *analysis, const AstStmt *statement) {
  Assigned before = analysis->state;
  analysis->state = visit_condition(analysis, statement->assertion.condition).when_false;
  visit_expr(analysis, statement->assertion.message);
  analysis->state = before;
}

static void visit_multi_call(Analysis *analysis, const AstStmt *statement) {
  visit_expr(analysis, statement->multi_call.call);
  Assigned before = analysis->state;
  Assigned after = UNREACHABLE;
  LIST_EACH (handler, statement->multi_call.cases) {
    analysis->state = before;
    visit_statement(analysis, handler.body);
    after &= analysis->state;
  }
  analysis->state = after;
}

static void visit_statement(Analysis *analysis, const AstStmt *statement) {
  uint32_t outside = analysis->count;
  switch (statement->kind) {
  case AST_STMT_VARIABLES:
    LIST_EACH (variable, statement->variables)
      visit_declaration(analysis, variable);
    return;
  case AST_STMT_BLOCK:
    LIST_EACH (inner, statement->statements)
      visit_statement(analysis, inner);
    break;
  case AST_STMT_CLASS:
    visit_class(analysis, statement->local_class);
    break;
  case AST_STMT_EXPRESSION:
    visit_expr(analysis, statement->expression);
    break;
  case AST_STMT_IF:
    visit_if(analysis, statement);
    break;
  case AST_STMT_WHILE:
  case AST_STMT_DO:
  case AST_STMT_FOR:
  case AST_STMT_FOR_EACH:
    visit_loop(analysis, statement);
    break;
  case AST_STMT_LABELLED:
    visit_statement(analysis, statement->labelled.body);
    join_jumps(analysis, AST_STMT_BREAK, statement);
    break;
  case AST_STMT_SWITCH:
    visit_switch(analysis, statement->choice, statement->choice->is_enhanced);
    join_jumps(analysis, AST_STMT_BREAK, statement);
    break;
  case AST_STMT_BREAK:
  case AST_STMT_CONTINUE:
  case AST_STMT_RETURN:
    visit_expr(analysis, statement->jump.value);
    leave(analysis, statement->kind, statement->jump.target, both(analysis->state));
    break;
  case AST_STMT_YIELD:
    leave(analysis, AST_STMT_YIELD, statement->jump.choice,
          visit_condition(analysis, statement->jump.value));
    break;
  case AST_STMT_THROW:
    visit_expr(analysis, statement->expression);
    analysis->state = UNREACHABLE;
    break;
  case AST_STMT_TRY:
    visit_try(analysis, statement->attempt);
    break;
  case AST_STMT_SYNCHRONIZED:
    visit_expr(analysis, statement->synchronized.monitor);
    visit_statement(analysis, statement->synchronized.body);
    break;
  case AST_STMT_ASSERT:
    visit_assert(analysis, statement);
    break;
  case AST_STMT_MULTI_CALL:
    visit_multi_call(analysis, statement);
    break;
  case AST_STMT_EMPTY:
  case AST_STMT_ANNOTATION:
  case AST_STMT_UNSUPPORTED:
    break;
  }
  analysis->count = outside;
}

/* Bodies */

static void visit_initialiser(Analysis *analysis, const AstInitialiser *initialiser) {
  if (initialiser->block)
    visit_statement(analysis, initialiser->block);
  else if (!(initialiser->field->modifiers & (AST_GHOST | AST_MODEL)))
    visit_expr(analysis, initialiser->field->initialiser);
}

/* Tracks the blank final fields of `owner`, in the state in which its initialisers leave them. */
static void track_fields(Analysis *analysis, ClassSymbol *owner) {
  LIST_EACH (field, owner->fields)
    if ((field->modifiers & (AST_FINAL | AST_STATIC | AST_GHOST | AST_MODEL)) == AST_FINAL &&
        !field->initialiser)
      track(analysis, field);
  analysis->is_quiet = true;
  AstClass *declaration = owner->declaration;
  for (uint32_t i = 0; analysis->count > 0 && i < declaration->initialisers.count; i++) {
    AstInitialiser *initialiser = &declaration->initialisers.items[i];
    if (initialiser->has_static)
      continue;
    if (check_initialiser(analysis->checker->table, owner, initialiser)->unsupported)
      analysis->count = 0;
    else
      visit_initialiser(analysis, initialiser);
  }
  analysis->is_quiet = false;
  analysis->field_count = analysis->count;
}

static bool must_assign_fields(const MethodSymbol *method) {
  if (!method->is_constructor || method->implicit == IMPLICIT_CANONICAL_CONSTRUCTOR ||
      (method->declaration && method->declaration->kind == AST_METHOD_COMPACT_CONSTRUCTOR))
    return false;
  const AstExpr *call = constructor_call_of(method);
  return !call || call->kind != AST_EXPR_THIS_CALL;
}

void check_assignments_in_method(Checker *checker, MethodSymbol *method) {
  Analysis analysis = {.checker = checker};
  if (must_assign_fields(method))
    track_fields(&analysis, method->owner);
  if (method->declaration)
    visit_statement(&analysis, method->declaration->body);
  join_jumps(&analysis, AST_STMT_RETURN, NULL);
  for (uint32_t i = 0; i < analysis.field_count; i++)
    if (!(analysis.state >> i & 1))
      checker_error(checker, method->declaration ? method->span : analysis.tracked[i]->span,
                    "the final field '%s' may be left unassigned", analysis.tracked[i]->name);
}

void check_assignments_in_initialiser(Checker *checker, const AstInitialiser *initialiser) {
  Analysis analysis = {.checker = checker};
  visit_initialiser(&analysis, initialiser);
}
