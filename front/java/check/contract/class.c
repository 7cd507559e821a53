/* The contracts among the members of a class: invariants, `represents`, predicates and lemmas. */
#include "front/java/check/contract/context.h"

/* The model field that `expr` names on `this`. Reports an error and returns NULL if it is none. */
static VariableSymbol *check_model_field(Checker *checker, AstExpr *expr) {
  if (check_value(checker, expr)->kind == JAVA_ERROR)
    return NULL;
  const Resolution *resolution = expr->resolution;
  bool is_own = expr->kind == AST_EXPR_NAME ||
                (expr->kind == AST_EXPR_SELECT && expr->select.target->kind == AST_EXPR_THIS);
  if (is_own && resolution->kind == RESOLVED_FIELD && (resolution->variable->modifiers & AST_MODEL))
    return resolution->variable;
  checker_error(checker, expr->span, "'represents' needs a model field of this class");
  return NULL;
}

void check_represents(Checker *checker, AstClause *clause) {
  clause->field = check_model_field(checker, clause->items.items[0]);
  if (!clause->field)
    return;
  if (clause->is_such_that)
    checker_unsupported(checker, clause->span, "JML '\\such_that' is not supported");
  else
    check_value_for(checker, clause->expression, clause->field->type);
}

void check_read_frame(Checker *checker, AstClause *clause) {
  LIST_EACH (part, clause->measure)
    check_integer(checker, part);
  /* `$inv` is KeY's other spelling. */
  if (g_str_equal(clause->name.text, "\\inv") || g_str_equal(clause->name.text, "$inv"))
    return;
  VariableSymbol *field =
      class_lookup_field(checker->table, checker->scope->owner, clause->name.text);
  if (field && (field->modifiers & AST_MODEL))
    clause->field = field;
  else
    checker_error(checker, clause->name.span, "'accessible' needs \\inv or a model field here");
}

static void check_class_clause(Checker *checker, const Scope *body, AstClause *clause) {
  checker->scope = scope_of_member(checker->table, body, NULL, clause->modifiers & AST_STATIC);
  contract_show_binders(checker, contract_binders_after(checker, 0));
  check_clause(checker, clause);
}

/* A static invariant does not see what the instance invariants bind, nor the other way round. */
static void check_invariants(Checker *checker, const Scope *body, AstClauseList clauses,
                             bool is_static) {
  checker->contract->binders = (Binders){0};
  LIST_EACH (clause, clauses)
    if (clause->kind == AST_CLAUSE_INVARIANT && !(clause->modifiers & AST_STATIC) == !is_static)
      check_class_clause(checker, body, clause);
  checker->contract->binders = (Binders){0};
}

static void check_single_representations(Checker *checker, AstClauseList clauses) {
  LIST_EACH (clause, clauses)
    for (uint32_t i = 0; clause->kind == AST_CLAUSE_REPRESENTS && clause->field && i < clause_index;
         i++)
      if (clauses.items[i]->kind == clause->kind && clauses.items[i]->field == clause->field &&
          !clause->attribution->unsupported && !clauses.items[i]->attribution->unsupported)
        checker_error(checker, clause->span, "'%s' is represented twice", clause->field->name);
}

static void declare_parameters(Checker *checker, const Scope *body, AstVariableList parameters) {
  checker->scope = scope_of_member(checker->table, body, NULL, true);
  checker->contract->binders = (Binders){0};
  LIST_EACH (parameter, parameters) {
    for (uint32_t i = 0; i < parameter_index; i++)
      if (parameters.items[i]->name.text == parameter->name.text)
        checker_error(checker, parameter->name.span, "there are two parameters named '%s'",
                      parameter->name.text);
    contract_declare(checker, parameter);
  }
}

static void check_predicate(Checker *checker, const Scope *body, AstPredicate *predicate) {
  Attribution *outer = contract_begin_part(checker, &predicate->attribution);
  declare_parameters(checker, body, predicate->parameters);
  checker->contract->predicate = predicate;
  if (predicate->invariant)
    check_condition(checker, predicate->invariant);
  check_assertion(checker, predicate->body);
  checker->contract->predicate = NULL;
  contract_end_part(checker, outer);
}

static bool same_parameters(Checker *checker, AstVariableList left, AstVariableList right) {
  if (left.count != right.count)
    return false;
  LIST_EACH (parameter, left)
    if (java_erasure(checker->table, parameter->symbol->type) !=
        java_erasure(checker->table, right.items[parameter_index]->symbol->type))
      return false;
  return true;
}

/* Predicates may use each other, so all are typed before any is judged. */
static void check_predicates(Checker *checker, ClassSymbol *symbol, const Scope *body,
                             const AstClassContract *contract) {
  LIST_EACH (predicate, contract->predicates) {
    predicate->owner = symbol;
    check_predicate(checker, body, predicate);
  }
  LIST_EACH (predicate, contract->predicates) {
    if (predicate->attribution->unsupported)
      continue;
    for (uint32_t i = 0; i < predicate_index; i++) {
      const AstPredicate *earlier = contract->predicates.items[i];
      if (earlier->name.text == predicate->name.text &&
          same_parameters(checker, earlier->parameters, predicate->parameters))
        checker_error(checker, predicate->name.span, "predicate '%s' is defined twice",
                      predicate->name.text);
    }
    check_conjunctions(checker, predicate->body);
    check_well_founded(checker, predicate);
  }
}

static void check_lemma(Checker *checker, const Scope *body, AstLemma *lemma) {
  Attribution *outer = contract_begin_part(checker, &lemma->attribution);
  declare_parameters(checker, body, lemma->parameters);
  check_assertion(checker, lemma->premise);
  check_conjunctions(checker, lemma->premise);
  checker->contract->binders.certain.count = 0;
  check_assertion(checker, lemma->conclusion);
  check_conjunctions(checker, lemma->conclusion);
  contract_end_part(checker, outer);
}

void check_class_contract(Checker *checker, ClassSymbol *symbol, AstClassContract *contract) {
  const Scope *body = checker->scope;
  ContractContext context;
  contract_enter(checker, &context, AST_CLAUSE_INVARIANT);
  context.method = NULL;
  check_predicates(checker, symbol, body, contract);
  LIST_EACH (lemma, contract->lemmas)
    check_lemma(checker, body, lemma);
  check_invariants(checker, body, contract->clauses, false);
  check_invariants(checker, body, contract->clauses, true);
  LIST_EACH (clause, contract->clauses)
    if (clause->kind != AST_CLAUSE_INVARIANT)
      check_class_clause(checker, body, clause);
  check_single_representations(checker, contract->clauses);
  if (contract->guarantee)
    check_class_clause(checker, body, contract->guarantee);
  contract_leave(checker);
  checker->scope = body;
}
