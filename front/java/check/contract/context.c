/* The bookkeeping of contract typing: contexts, attributions and bound variables. */
#include "front/java/check/contract/context.h"

static MethodSymbol *enclosing_method(const Scope *scope) {
  while (scope && scope->kind != SCOPE_MEMBER && scope->kind != SCOPE_LAMBDA)
    scope = scope->outer;
  return scope && scope->kind == SCOPE_MEMBER ? scope->method : NULL;
}

void contract_enter(Checker *checker, ContractContext *context, AstClauseKind clause) {
  *context = (ContractContext){
      .outer = checker->contract, .method = enclosing_method(checker->scope), .clause = clause};
  checker->contract = context;
}

void contract_leave(Checker *checker) {
  checker->contract = checker->contract->outer;
}

Attribution *contract_begin_part(Checker *checker, Attribution **slot) {
  Attribution *outer = checker->attribution;
  *slot = ARENA_NEW(checker->arena, Attribution);
  (*slot)->state = ATTRIBUTION_RUNNING;
  checker->attribution = *slot;
  return outer;
}

void contract_end_part(Checker *checker, Attribution *outer) {
  Attribution *part = checker->attribution;
  part->state = ATTRIBUTION_DONE;
  if (part->has_errors && !outer->has_errors)
    *outer = (Attribution){outer->state, true, part->unsupported, part->span};
  checker->attribution = outer;
}

AstForm *contract_rewrite(Checker *checker, AstExpr *expr, AstFormKind kind, ...) {
  AstForm *form = ARENA_NEW(checker->arena, AstForm);
  form->kind = kind;
  va_list operands;
  va_start(operands, kind);
  for (AstExpr *operand; (operand = va_arg(operands, AstExpr *));)
    LIST_PUSH(checker->arena, &form->operands, operand);
  va_end(operands);
  expr->kind = AST_EXPR_CONTRACT;
  expr->form = form;
  return form;
}

JavaType *contract_mismatch(Checker *checker, const AstExpr *expr, JavaType *found,
                            const char *wanted) {
  if (found->kind == JAVA_ERROR)
    return found;
  return checker_error(checker, expr->span, "expected %s, found %s", wanted,
                       java_type_text(checker->table, found));
}

void contract_declare(Checker *checker, AstVariable *variable) {
  checker_declare(checker, variable, SYMBOL_LOCAL, check_type(checker, variable->type));
}

static bool is_among(VariableSymbolList variables, const VariableSymbol *wanted) {
  LIST_EACH (variable, variables)
    if (variable == wanted)
      return true;
  return false;
}

/* The variable of that name and type that another alternative binds, or NULL. Sharing it lets
 * what follows both alternatives speak of it. */
static VariableSymbol *binder_of_alternative(Checker *checker, Name name, JavaType *type) {
  const Binders *binders = &checker->contract->binders;
  LIST_EACH (variable, binders->declared) {
    bool fits = java_type_same(checker->table, variable->type, type) ||
                (java_is_integral(variable->type) && java_is_integral(type));
    if (variable->name == name && fits && !is_among(binders->visible, variable))
      return variable;
  }
  return NULL;
}

void contract_bind(Checker *checker, AstExpr *binder, JavaType *type) {
  Binders *binders = &checker->contract->binders;
  AstVariable *variable = binder->form->variables.items[0];
  Name name = variable->name.text;
  LIST_EACH (earlier, binders->certain)
    if (earlier->name == name)
      checker_error(checker, binder->span, "'%s' is bound already; write '%s' to compare with it",
                    name, name);
  variable->symbol = binder_of_alternative(checker, name, type);
  if (variable->symbol)
    checker_bring_into_scope(checker, variable->symbol);
  else
    LIST_PUSH(checker->arena, &binders->declared,
              checker_declare(checker, variable, SYMBOL_LOCAL, type));
  LIST_PUSH(checker->arena, &binders->visible, variable->symbol);
  LIST_PUSH(checker->arena, &binders->certain, variable->symbol);
}

void contract_show_binders(Checker *checker, VariableSymbolSlots binders) {
  VariableSymbolList *visible = &checker->contract->binders.visible;
  LIST_EACH (variable, binders) {
    checker_bring_into_scope(checker, variable);
    if (!is_among(*visible, variable))
      LIST_PUSH(checker->arena, visible, variable);
  }
}

VariableSymbolSlots contract_binders_after(Checker *checker, uint32_t count) {
  VariableSymbolList visible = checker->contract->binders.visible;
  VariableSymbolSlots later = {0};
  for (uint32_t i = count; i < visible.count; i++)
    LIST_PUSH(checker->arena, &later, visible.items[i]);
  return later;
}
