/* The clauses of methods, statements and loops, and the annotations in bodies. */
#include "front/java/check/contract/context.h"
#include "front/java/syntax/contract_words.h"

static JavaType *check_exception_type(Checker *checker, AstType *written) {
  return contract_need_exception(checker, written->span, check_type(checker, written));
}

static void check_whole_assertion(Checker *checker, AstExpr *assertion) {
  check_assertion(checker, assertion);
  check_conjunctions(checker, assertion);
}

static void check_signals(Checker *checker, AstClause *clause) {
  AstVariable *variable = clause->variable;
  checker->contract->signalled = check_exception_type(checker, variable->type);
  if (variable->name.text)
    checker_declare(checker, variable, SYMBOL_LOCAL, checker->contract->signalled);
  check_whole_assertion(checker, clause->expression);
}

static void check_measure(Checker *checker, AstExpr *measure) {
  if (check_value(checker, measure)->kind == JAVA_SEQ)
    checker_unsupported(checker, measure->span, "a sequence as a measure is not supported");
  else
    check_integer(checker, measure);
}

/* `set x += e` and `set x++` become `set x = x + e` and `set x = x + 1`. */
static void expand_update(Checker *checker, AstExpr *update) {
  AstExpr *value = arena_copy(checker->arena, update, sizeof *update);
  if (update->kind == AST_EXPR_UNARY) {
    AstExpr *one = ARENA_NEW(checker->arena, AstExpr);
    *one = (AstExpr){.kind = AST_EXPR_INT, .span = update->span, .integer = 1};
    bool adds = update->op == AST_OP_PRE_INCREMENT || update->op == AST_OP_POST_INCREMENT;
    value->op = adds ? AST_OP_ADD : AST_OP_SUBTRACT;
    value->binary.left = update->operand;
    value->binary.right = one;
  }
  value->kind = AST_EXPR_BINARY;
  update->kind = AST_EXPR_ASSIGN;
  update->op = AST_OP_NONE;
  update->binary.left = value->binary.left;
  update->binary.right = value;
}

/* A variable of a pattern has no written type; it is ghost, but names a value for good. */
static bool is_ghost_variable(const AstExpr *expr) {
  const Resolution *resolution = expr->resolution;
  if (!resolution || (resolution->kind != RESOLVED_LOCAL && resolution->kind != RESOLVED_FIELD))
    return false;
  const VariableSymbol *variable = resolution->variable;
  return (variable->modifiers & AST_GHOST) && variable->declaration->type;
}

static void check_set(Checker *checker, AstExpr *update) {
  if (update->op != AST_OP_NONE)
    expand_update(checker, update);
  AstExpr *target = update->binary.left;
  JavaType *type = check_value(checker, target);
  if (type->kind == JAVA_ERROR)
    return;
  if (target->kind == AST_EXPR_INDEX)
    checker_unsupported(checker, target->span, "'set' of an array element is not supported");
  else if (!is_ghost_variable(target))
    checker_error(checker, target->span, "'set' can assign only a ghost variable");
  check_value_for(checker, update->binary.right, type);
}

/* A skeleton may give the parameters other names than the class does. */
static void check_use(Checker *checker, const MethodSymbol *method, AstUse *use) {
  AstName object = use->object;
  if (!object.text) {
    if (method->modifiers & AST_STATIC)
      checker_error(checker, object.span, "a static method has no 'this'");
    return;
  }
  const AstMethod *written =
      checker->contract->is_skeletons ? method->specification : method->declaration;
  LIST_EACH (parameter, written->parameters) {
    if (parameter->name.text != object.text)
      continue;
    use->parameter = parameter_index;
    if (java_is_primitive(method->parameter_types.items[parameter_index]))
      checker_error(checker, object.span, "'%s' is not an object", object.text);
    return;
  }
  checker_error(checker, object.span, "'%s' is not a parameter", object.text);
}

/* Nothing proves `calls` and `retains`, so they may not speak for a body that can be read. */
static void check_uses(Checker *checker, AstClause *clause) {
  const MethodSymbol *method = checker->contract->method;
  if (!method || checker->contract->statement)
    return; /* out of place, which the parser allows only in a case that is unsupported */
  if (method->origin == FROM_GIVEN || method->origin == FROM_SOURCEPATH) {
    checker_error(checker, clause->span, "'%s' can describe only a method that has no source",
                  clause_keyword(checker->arena, clause->kind));
    return;
  }
  if (clause->kind == AST_CLAUSE_COVERS && !(method->modifiers & AST_PRIVATE))
    checker_error(checker, clause->span, "'covers' needs a private method");
  for (uint32_t i = 0; i < clause->uses.count; i++)
    check_use(checker, method, &clause->uses.items[i]);
}

static void check_clause_content(Checker *checker, AstClause *clause) {
  /* What is assumed cannot own anything. */
  if (clause->is_free && clause->expression) {
    check_condition(checker, clause->expression);
    return;
  }
  if (clause->kind == AST_CLAUSE_INVARIANT || clause->kind == AST_CLAUSE_LOOP_INVARIANT)
    admit_memory_tests(clause->expression);
  switch (clause->kind) {
  case AST_CLAUSE_BREAKS:
  case AST_CLAUSE_CONTINUES:
    check_jump_clause(checker, clause);
    [[fallthrough]];
  case AST_CLAUSE_REQUIRES:
  case AST_CLAUSE_ENSURES:
  case AST_CLAUSE_EXITS:
  case AST_CLAUSE_RETURNS:
  case AST_CLAUSE_LOOP_INVARIANT:
  case AST_CLAUSE_INVARIANT:
  case AST_CLAUSE_ASSERT:
    check_whole_assertion(checker, clause->expression);
    return;
  case AST_CLAUSE_SIGNALS:
    check_signals(checker, clause);
    return;
  case AST_CLAUSE_SIGNALS_ONLY:
    LIST_EACH (type, clause->types)
      check_exception_type(checker, type);
    return;
  case AST_CLAUSE_ASSIGNABLE:
  case AST_CLAUSE_ACCESSIBLE:
    LIST_EACH (location, clause->items)
      check_location(checker, location);
    if (clause->name.text)
      check_read_frame(checker, clause);
    return;
  case AST_CLAUSE_DECREASES:
    LIST_EACH (measure, clause->items)
      check_measure(checker, measure);
    return;
  case AST_CLAUSE_DIVERGES:
  case AST_CLAUSE_INITIALLY:
  case AST_CLAUSE_CONSTRAINT:
  case AST_CLAUSE_ASSUME:
    check_condition(checker, clause->expression);
    return;
  case AST_CLAUSE_GUARANTEES:
    check_exempt_fields(checker, clause);
    return;
  case AST_CLAUSE_CALLS:
  case AST_CLAUSE_RETAINS:
  case AST_CLAUSE_COVERS:
    check_uses(checker, clause);
    return;
  case AST_CLAUSE_UNSAFE:
    return;
  case AST_CLAUSE_REPRESENTS:
    check_represents(checker, clause);
    return;
  case AST_CLAUSE_SET:
    check_set(checker, clause->expression);
    return;
  case AST_CLAUSE_UNSUPPORTED:
    checker_unsupported(checker, clause->span, "%s is not supported", clause->feature);
    return;
  }
}

/* The cases inside `{| |}` share the clauses before it, which are checked once. */
void check_clause(Checker *checker, AstClause *clause) {
  ContractContext *context = checker->contract;
  if (!clause->attribution) {
    const Scope *scope = checker->scope;
    uint32_t visible = context->binders.visible.count;
    context->clause = clause->kind;
    context->is_read_frame = clause->kind == AST_CLAUSE_ACCESSIBLE && clause->name.text;
    context->known_flow = NULL;
    Attribution *outer = contract_begin_part(checker, &clause->attribution);
    check_clause_content(checker, clause);
    contract_end_part(checker, outer);
    clause->binders = contract_binders_after(checker, visible);
    checker->scope = scope;
  }
  contract_show_binders(checker, clause->binders);
}

/* Clauses for different flows never hold together, so each may bind a name anew. */
static bool is_for_one_flow(AstClauseKind kind) {
  return kind == AST_CLAUSE_SIGNALS || kind == AST_CLAUSE_BREAKS || kind == AST_CLAUSE_CONTINUES;
}

static void check_clauses_of_kind(Checker *checker, AstClauseList clauses, AstClauseKind kind) {
  LIST_EACH (clause, clauses) {
    if (clause->kind != kind)
      continue;
    if (is_for_one_flow(kind))
      checker->contract->binders.certain.count = 0;
    check_clause(checker, clause);
  }
}

/* One case keeps one level and one list of exceptions. */
static void check_guarantees_agree(Checker *checker, AstClauseList clauses) {
  const AstClause *first = NULL;
  LIST_EACH (clause, clauses) {
    if (clause->kind != AST_CLAUSE_GUARANTEES)
      continue;
    if (first && first->exempt.count + clause->exempt.count > 0)
      checker_error(checker, clause->span,
                    "a guarantee with 'except' must be the only guarantee of its case");
    first = clause;
  }
}

/* Adds the variables that the precondition binds to `entry`. */
static void check_case(Checker *checker, const AstSpecCase *spec_case, VariableSymbolList *entry) {
  ContractContext *context = checker->contract;
  const Scope *outside = checker->scope;
  context->binders = (Binders){.declared = *entry};
  check_clauses_of_kind(checker, spec_case->clauses, AST_CLAUSE_REQUIRES);
  *entry = context->binders.declared;
  const Scope *after_precondition = checker->scope;
  for (AstClauseKind kind = AST_CLAUSE_REQUIRES + 1; kind <= AST_CLAUSE_UNSUPPORTED; kind++) {
    context->binders = (Binders){0};
    check_clauses_of_kind(checker, spec_case->clauses, kind);
    checker->scope = after_precondition;
  }
  check_guarantees_agree(checker, spec_case->clauses);
  checker->scope = outside;
}

static void check_cases(Checker *checker, const AstContract *contract) {
  VariableSymbolList entry = {0};
  LIST_EACH (spec_case, contract->cases)
    check_case(checker, &spec_case, &entry);
  LIST_EACH (variable, entry)
    checker_bring_into_scope(checker, variable);
}

void check_method_contract(Checker *checker, MethodSymbol *method, AstContract *contract) {
  ContractContext context;
  contract_enter(checker, &context, AST_CLAUSE_REQUIRES);
  context.method = method;
  context.is_skeletons = method->specification && method->specification->contract == contract;
  check_unsafe_mark(checker, contract);
  check_cases(checker, contract);
  contract_leave(checker);
}

void check_statement_contract(Checker *checker, AstStmt *statement) {
  ContractContext context;
  contract_enter(checker, &context, AST_CLAUSE_REQUIRES);
  context.statement = statement;
  check_cases(checker, statement->contract);
  contract_leave(checker);
}

void check_annotation(Checker *checker, AstStmt *statement) {
  const Scope *scope = checker->scope;
  ContractContext context;
  contract_enter(checker, &context, statement->annotation->kind);
  check_clause(checker, statement->annotation);
  contract_leave(checker);
  checker->scope = scope;
}

void check_ghost_initialiser(Checker *checker, AstExpr *initialiser, JavaType *type) {
  ContractContext context;
  contract_enter(checker, &context, AST_CLAUSE_SET);
  check_value_for(checker, initialiser, type);
  contract_leave(checker);
}

/* Is each statement but the last an `if` with no `else`? */
static bool is_row_of_choices(AstStmtList statements) {
  for (uint32_t index = 0; index + 1 < statements.count; index++)
    if (statements.items[index]->kind != AST_STMT_IF || statements.items[index]->branch.otherwise)
      return false;
  return statements.count > 0;
}

/* model-body = "return" value ";" | "{" ("if" "(" value ")" model-body)* model-body "}"
 *            | "if" "(" value ")" model-body "else" model-body */
static void check_model_statement(Checker *checker, AstStmt *statement, JavaType *result) {
  if (statement->kind == AST_STMT_RETURN && statement->jump.value) {
    check_value_for(checker, statement->jump.value, result);
  } else if (statement->kind == AST_STMT_BLOCK && is_row_of_choices(statement->statements)) {
    for (uint32_t index = 0; index + 1 < statement->statements.count; index++) {
      AstStmt *choice = statement->statements.items[index];
      check_condition(checker, choice->branch.condition);
      check_model_statement(checker, choice->branch.then, result);
    }
    check_model_statement(checker, LIST_LAST(statement->statements), result);
  } else if (statement->kind == AST_STMT_IF && statement->branch.otherwise) {
    check_condition(checker, statement->branch.condition);
    check_model_statement(checker, statement->branch.then, result);
    check_model_statement(checker, statement->branch.otherwise, result);
  } else {
    checker_unsupported(checker, statement->span,
                        "a model method that does more than choose a value is not supported");
  }
}

void check_model_body(Checker *checker, MethodSymbol *method, AstStmt *body) {
  ContractContext context;
  contract_enter(checker, &context, AST_CLAUSE_SET);
  check_model_statement(checker, body, checker_need_type(checker, body->span, method->result));
  contract_leave(checker);
}
