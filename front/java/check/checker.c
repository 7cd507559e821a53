#include "front/java/check/checker.h"

#include "front/java/check/types/subtype.h"

static JavaType *give_up(Checker *checker, Span span, const char *reason) {
  if (!checker->attribution->unsupported) {
    checker->attribution->unsupported = reason;
    checker->attribution->span = span;
  }
  return checker_basic_type(checker, JAVA_ERROR);
}

bool checker_met_huge_type(Checker *checker, Span span) {
  if (java_cut_type_count(checker->table) == checker->cut_type_count)
    return false;
  checker_unsupported(checker, span, "has a generic type of more than %d parts",
                      JAVA_MAX_TYPE_SIZE);
  return true;
}

JavaType *checker_error(Checker *checker, Span span, const char *format, ...) {
  if (checker_met_huge_type(checker, span))
    return checker_basic_type(checker, JAVA_ERROR);
  if (checker->attribution->unsupported && !checker->attribution->has_errors && !checker->contract)
    return checker_basic_type(checker, JAVA_ERROR);
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(checker->arena, format, arguments);
  va_end(arguments);
  if (checker->contract)
    scope_contract_error(checker->table, checker->scope, span, message);
  else
    scope_error(checker->table, checker->scope, span, "%s", message);
  checker->attribution->has_errors = true;
  return give_up(checker, span, arena_format(checker->arena, "has an error: %s", message));
}

JavaType *checker_unsupported(Checker *checker, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *reason = arena_format_list(checker->arena, format, arguments);
  va_end(arguments);
  return give_up(checker, span, reason);
}

static JavaType *lack_class(Checker *checker, Span span, const ClassSymbol *missing) {
  return checker_unsupported(checker, span, "needs the missing type %s", missing->qualified_name);
}

JavaType *checker_need_type(Checker *checker, Span span, JavaType *type) {
  if (checker_met_huge_type(checker, span))
    return checker_basic_type(checker, JAVA_ERROR);
  JavaType *leaf = type;
  while (leaf->kind == JAVA_ARRAY || leaf->kind == JAVA_VARIABLE)
    leaf = leaf->kind == JAVA_ARRAY ? leaf->element : type_upper_bound(checker, leaf);
  if (leaf->kind == JAVA_ERROR && leaf->feature)
    return checker_unsupported(checker, span, "%s is not supported", leaf->feature);
  if (leaf->kind == JAVA_ERROR)
    return give_up(checker, span, "uses a declaration that has an error");
  if (leaf->kind == JAVA_CLASS && class_load(checker->table, leaf->symbol)->origin == FROM_MISSING)
    return lack_class(checker, span, leaf->symbol);
  return type;
}

typedef struct Doubt {
  Checker *checker;
  ClassSymbol *missing;
} Doubt;

static bool has_missing_ancestor(JavaType *type, void *context) {
  Doubt *doubt = context;
  JavaType *bound = type_upper_bound(doubt->checker, type);
  if (bound->kind == JAVA_CLASS)
    doubt->missing = class_missing_ancestor(doubt->checker->table, bound->symbol);
  if (bound->kind == JAVA_INTERSECTION)
    LIST_EACH (part, bound->parts)
      if (has_missing_ancestor(part, doubt))
        break;
  return doubt->missing != NULL;
}

bool checker_doubts_type(Checker *checker, Span span, JavaType *type) {
  Doubt doubt = {checker, NULL};
  if (java_type_mentions(type, has_missing_ancestor, &doubt))
    lack_class(checker, span, doubt.missing);
  else if (type->has_unknowns)
    checker_unsupported(checker, span, "has type arguments that could not be inferred");
  return doubt.missing || type->has_unknowns;
}

bool class_is_partial(const ClassSymbol *symbol) {
  if (symbol->origin == FROM_BUILTIN || symbol->origin == FROM_SPECS)
    return !symbol->class_file;
  return symbol->scope && symbol->scope->unit->has_errors;
}

/* The built-in Object is taken to be whole, or no member could ever be unknown. */
static ClassSymbol *partial_ancestor(Checker *checker, ClassSymbol *symbol) {
  ClassSymbolList ancestors = class_ancestors(checker->table, symbol);
  LIST_EACH (ancestor, ancestors)
    if (class_is_partial(ancestor) && !type_is_object(checker, ancestor->erasure))
      return ancestor;
  return NULL;
}

bool checker_doubts_generated(Checker *checker, Span span, ClassSymbol *symbol, const char *member,
                              LombokFeatures kinds) {
  if (!(class_unseen_members(class_load(checker->table, symbol)) & kinds))
    return false;
  scope_need_generated(checker->table, checker->scope, span, symbol);
  checker_unsupported(checker, span,
                      "needs %s, which Lombok may add to %s: compile the project first", member,
                      symbol->name);
  return true;
}

bool checker_doubts_members(Checker *checker, Span span, JavaType *type, const char *member) {
  type = type_upper_bound(checker, type);
  if (type->kind == JAVA_INTERSECTION)
    LIST_EACH (part, type->parts)
      if (checker_doubts_members(checker, span, part, member))
        return true;
  if (type->kind != JAVA_CLASS)
    return false;
  if (checker_doubts_type(checker, span, type->symbol->erasure))
    return true;
  ClassSymbolList ancestors = class_ancestors(checker->table, type->symbol);
  LombokFeatures kinds =
      LOMBOK_GENERATED & ~(g_ascii_strcasecmp(member, "log") ? LOMBOK_LOGGER : 0);
  LIST_EACH (ancestor, ancestors)
    if (checker_doubts_generated(checker, span, ancestor, member, kinds))
      return true;
  ClassSymbol *partial = partial_ancestor(checker, type->symbol);
  if (partial)
    checker_unsupported(checker, span, "needs %s, which is not among the known members of %s",
                        member, partial->qualified_name);
  return partial != NULL;
}

JavaType *checker_basic_type(const Checker *checker, JavaTypeKind kind) {
  return java_basic_type(checker->table, kind);
}

Resolution *checker_resolve_as(Checker *checker, AstExpr *expr, ResolutionKind kind) {
  expr->resolution = ARENA_NEW(checker->arena, Resolution);
  expr->resolution->kind = kind;
  return expr->resolution;
}

Span checker_focus(const AstExpr *expr, const char *name) {
  uint32_t end = MIN(expr->focus + (uint32_t)strlen(name), expr->span.end);
  return (Span){expr->span.source, expr->focus, MAX(end, expr->focus)};
}

JavaType *check_type(Checker *checker, AstType *written) {
  JavaType *type = scope_resolve_type(checker->table, checker->scope, written);
  checker->attribution->has_errors |= type->kind == JAVA_ERROR;
  return checker_need_type(checker, written->span, type);
}

void checker_bring_into_scope(Checker *checker, VariableSymbol *variable) {
  Scope *link = scope_push(checker->table, checker->scope, SCOPE_VARIABLE);
  link->variable = variable;
  checker->scope = link;
}

static bool is_declared_in_code(const Scope *scope, Name name) {
  for (; scope && scope->kind != SCOPE_MEMBER; scope = scope->outer)
    if (scope->kind == SCOPE_VARIABLE && scope->variable->name == name &&
        !(scope->variable->modifiers & AST_GHOST))
      return true;
  return false;
}

VariableSymbol *checker_declare(Checker *checker, AstVariable *variable, VariableKind kind,
                                JavaType *type) {
  VariableSymbol *symbol = ARENA_NEW(checker->arena, VariableSymbol);
  *symbol = (VariableSymbol){.kind = kind,
                             .modifiers = variable->modifiers | (checker->contract ? AST_GHOST : 0),
                             .name = variable->name.text,
                             .span = variable->name.span,
                             .type = type,
                             .owner = checker->scope->owner,
                             .declaration = variable};
  variable->symbol = symbol;
  bool is_unnamed = g_str_equal(symbol->name, "_");
  if (!checker->contract && !is_unnamed && is_declared_in_code(checker->scope, symbol->name))
    checker_error(checker, symbol->span, "the variable '%s' is already declared", symbol->name);
  checker_bring_into_scope(checker, symbol);
  return symbol;
}
