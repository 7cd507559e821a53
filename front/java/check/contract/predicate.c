/* Instances of predicates. A predicate is named like a static method. */
#include "front/java/check/contract/context.h"

/* A predicate, with the scope in which the types of its parameters are written. */
typedef struct Candidate {
  AstPredicate *predicate;
  const Scope *scope;
} Candidate;

typedef LIST(Candidate) CandidateList;

static void add_declared(Checker *checker, ClassSymbol *owner, const AstClass *declaration,
                         const Scope *scope, Name name, CandidateList *found) {
  if (!declaration || !declaration->contract)
    return;
  LIST_EACH (predicate, declaration->contract->predicates) {
    if (predicate->name.text != name)
      continue;
    predicate->owner = owner;
    LIST_PUSH(checker->arena, found, (Candidate){predicate, scope});
  }
}

static void add_members(Checker *checker, ClassSymbol *symbol, Name name, CandidateList *found) {
  ClassSymbolList ancestors = class_ancestors(checker->table, symbol);
  LIST_EACH (owner, ancestors) {
    class_complete(checker->table, owner);
    add_declared(checker, owner, owner->declaration, owner->scope, name, found);
    add_declared(checker, owner, owner->specification, owner->specification_scope, name, found);
  }
}

static void add_imported(Checker *checker, Name name, CandidateList *found) {
  LIST_EACH (import, checker->scope->unit->imports) {
    if (!import.is_static || (!import.is_on_demand && LIST_LAST(import.path).text != name))
      continue;
    ClassSymbol *symbol = import_qualifier(checker->table, checker->scope, &import);
    if (symbol)
      add_members(checker, symbol, name, found);
  }
}

/* A method that can take the call hides the predicates further out, and those of another arity. */
static bool has_method(Checker *checker, ClassSymbol *symbol, const AstCall *call) {
  MethodSymbolList methods = class_find_methods(checker->table, symbol, call->name);
  LIST_EACH (method, methods)
    if (method->is_variadic || method->parameter_types.count == call->arguments.count)
      return true;
  return false;
}

static bool has_arity(CandidateList candidates, uint32_t count) {
  LIST_EACH (candidate, candidates)
    if (candidate.predicate->parameters.count == count)
      return true;
  return false;
}

/* Returns true if the search ends at `symbol`. */
static bool search_class(Checker *checker, ClassSymbol *symbol, const AstCall *call,
                         CandidateList *found) {
  add_members(checker, symbol, call->name, found);
  if (!has_arity(*found, call->arguments.count) && has_method(checker, symbol, call)) {
    found->count = 0;
    return true;
  }
  return found->count > 0;
}

static CandidateList find_candidates(Checker *checker, const AstCall *call) {
  CandidateList found = {0};
  if (call->target) {
    ClassSymbol *symbol = call->target->type ? NULL : check_as_class(checker, call->target);
    if (!symbol && call->target->resolution && call->target->resolution->kind == RESOLVED_TYPE &&
        call->target->type->kind == JAVA_CLASS)
      symbol = call->target->type->symbol;
    if (symbol)
      search_class(checker, symbol, call, &found);
    return found;
  }
  for (ClassSymbol *around = checker->scope->owner; around; around = around->enclosing)
    if (search_class(checker, around, call, &found))
      return found;
  add_imported(checker, call->name, &found);
  return found;
}

static JavaType *parameter_type(Checker *checker, Candidate candidate, uint32_t index) {
  AstType *written = candidate.predicate->parameters.items[index]->type;
  return written->type ? written->type
                       : scope_resolve_type(checker->table, candidate.scope, written);
}

/* Among predicates of one name and arity, the first argument decides: it is the root. */
static bool takes_root(Checker *checker, Candidate candidate, const AstCall *call) {
  AstExpr *root = call->arguments.count > 0 ? call->arguments.items[0] : NULL;
  if (!root || ast_is_form(root, AST_FORM_BINDER) || ast_is_form(root, AST_FORM_WILDCARD))
    return true;
  JavaType *given = java_erasure(checker->table, check_value(checker, root));
  JavaType *wanted = java_erasure(checker->table, parameter_type(checker, candidate, 0));
  if (given->kind == JAVA_CLASS && wanted->kind == JAVA_CLASS)
    return class_is_subclass(checker->table, given->symbol, wanted->symbol);
  return given == wanted || (java_is_integral(given) && java_is_integral(wanted));
}

static Candidate choose_candidate(Checker *checker, CandidateList found, const AstCall *call) {
  CandidateList fitting = {0};
  LIST_EACH (candidate, found)
    if (candidate.predicate->parameters.count == call->arguments.count)
      LIST_PUSH(checker->arena, &fitting, candidate);
  if (fitting.count > 1)
    LIST_EACH (candidate, fitting)
      if (takes_root(checker, candidate, call))
        return candidate;
  return fitting.count > 0 ? fitting.items[0] : found.items[0];
}

AstPredicate *contract_find_predicate(Checker *checker, AstExpr *call) {
  if (call->kind != AST_EXPR_CALL)
    return NULL;
  CandidateList found = find_candidates(checker, call->call);
  if (found.count == 0)
    return NULL;
  Candidate chosen = choose_candidate(checker, found, call->call);
  for (uint32_t i = 0; i < chosen.predicate->parameters.count; i++)
    parameter_type(checker, chosen, i);
  return chosen.predicate;
}

void check_predicate_instance(Checker *checker, AstExpr *call, AstPredicate *predicate) {
  AstExprList arguments = call->call->arguments;
  AstVariableList parameters = predicate->parameters;
  if (arguments.count != parameters.count)
    checker_error(checker, call->span, "predicate '%s' takes %u argument%s, but %u %s given",
                  predicate->name.text, parameters.count, parameters.count == 1 ? "" : "s",
                  arguments.count, arguments.count == 1 ? "is" : "are");
  LIST_EACH (argument, arguments) {
    JavaType *type = arguments.count == parameters.count
                         ? parameters.items[argument_index]->type->type
                         : checker_basic_type(checker, JAVA_ERROR);
    check_pattern(checker, argument, checker_need_type(checker, argument->span, type));
  }
  AstForm *form = contract_rewrite(checker, call, AST_FORM_PREDICATE, NULL);
  form->operands = arguments;
  form->predicate = predicate;
}
