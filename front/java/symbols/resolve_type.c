/* From written types to JavaType (JLS 6.5.4, 6.5.5). */
#include "front/java/symbols/completion.h"

typedef struct Resolver {
  ClassTable *table;
  const Scope *scope;
  bool ignores_arguments;
} Resolver;

/* What a name before a dot stands for: a type, or else a package. */
typedef struct Meaning {
  JavaType *type;
  Name package;
} Meaning;

static JavaType *error_type(const Resolver *resolver) {
  return java_basic_type(resolver->table, JAVA_ERROR);
}

static JavaType *unsupported_type(const Resolver *resolver, const char *feature) {
  JavaType *type = ARENA_NEW(class_table_options(resolver->table)->arena, JavaType);
  *type = (JavaType){JAVA_ERROR, .feature = feature};
  return type;
}

static JavaType *resolve_reference(const Resolver *resolver, AstType *written) {
  JavaType *type = scope_resolve_type(resolver->table, resolver->scope, written);
  if (type->kind >= JAVA_ERROR)
    return type;
  scope_error(resolver->table, resolver->scope, written->span,
              "a type argument cannot be '%s'; it must be a reference type",
              java_type_text(resolver->table, type));
  return written->type = error_type(resolver);
}

/* The arguments that `inner` takes from its qualifier or from the scope; false if they are raw. */
static bool outer_arguments(const Resolver *resolver, JavaType *qualifier, ClassSymbol *inner,
                            JavaTypeList *arguments) {
  ClassSymbol *outer = inner->outer_instance;
  if (!qualifier || !outer || outer->type_parameters.count == 0)
    return scope_outer_arguments(resolver->table, resolver->scope, inner, arguments);
  const JavaType *supertype = java_as_super(resolver->table, qualifier, outer);
  *arguments = supertype ? supertype->arguments : (JavaTypeList){0};
  return arguments->count > 0;
}

static JavaType *apply_arguments(const Resolver *resolver, const AstType *written,
                                 JavaType *qualifier, JavaType *named) {
  ClassTable *table = resolver->table;
  JavaTypeList own = {0};
  LIST_EACH (argument, written->named.arguments)
    LIST_PUSH(table->arena, &own, resolve_reference(resolver, argument));
  ClassSymbol *symbol = named->kind == JAVA_CLASS ? named->symbol : NULL;
  uint32_t expected = symbol ? symbol->own_type_parameter_count : 0;
  if (own.count > 0 && own.count != expected && !(symbol && symbol->origin == FROM_MISSING)) {
    scope_error(table, resolver->scope, written->span, "'%s' takes %u type argument%s, not %u",
                written->named.name, expected, expected == 1 ? "" : "s", own.count);
    return error_type(resolver);
  }
  JavaTypeList arguments = {0};
  if (!symbol || own.count != expected || !outer_arguments(resolver, qualifier, symbol, &arguments))
    return named;
  LIST_APPEND(table->arena, &arguments, own);
  JavaType *type = java_class_type(table, symbol, arguments);
  if (type->size <= JAVA_MAX_TYPE_SIZE)
    return type;
  scope_error(table, resolver->scope, written->span, "a generic type may have at most %d parts",
              JAVA_MAX_TYPE_SIZE);
  return error_type(resolver);
}

static JavaType *select_member_class(const Resolver *resolver, const AstType *written,
                                     JavaType *qualifier) {
  ClassTable *table = resolver->table;
  Name name = written->named.name;
  JavaType *erased = java_erasure(table, qualifier);
  if (erased->kind != JAVA_CLASS)
    return error_type(resolver);
  ClassSymbol *member = scope_member_class(table, resolver->scope, erased->symbol, name);
  if (!member)
    member = table_member_reference(table, erased->symbol, name);
  if (member->state != CLASS_NAMED && member->origin != FROM_MISSING)
    return member->erasure;
  /* One warning is enough for a missing class and its members. */
  if (erased->symbol->origin == FROM_MISSING)
    return class_load(table, member)->erasure;
  if (class_unseen_members(erased->symbol)) {
    scope_need_generated(table, resolver->scope, written->span, erased->symbol);
    return class_load(table, member)->erasure;
  }
  Name qualified = table_qualify(table, erased->symbol->qualified_name, name);
  return scope_need_class(table, resolver->scope, written->span, member, qualified)->erasure;
}

static Meaning resolve_name(const Resolver *resolver, AstType *written, bool may_be_package) {
  ClassTable *table = resolver->table;
  Name name = written->named.name;
  Meaning qualifier = {0};
  JavaType *named = NULL;
  if (written->named.qualifier)
    qualifier = resolve_name(resolver, written->named.qualifier, true);
  if (qualifier.type) {
    named = select_member_class(resolver, written, qualifier.type);
  } else if (qualifier.package) {
    const ClassSymbol *symbol = package_find_class(table, resolver->scope, qualifier.package, name);
    named = symbol ? symbol->erasure : NULL;
  } else {
    named = scope_find_type(table, resolver->scope, name);
  }
  if (!named) {
    Name qualified = qualifier.package ? table_qualify(table, qualifier.package, name) : name;
    if (may_be_package && written->named.arguments.count == 0)
      return (Meaning){.package = qualified};
    named = scope_missing_class(table, resolver->scope, written->span, qualified)->erasure;
  }
  if (resolver->ignores_arguments || named->kind == JAVA_ERROR)
    return (Meaning){named};
  written->type = apply_arguments(resolver, written, qualifier.type, named);
  return (Meaning){written->type};
}

ClassSymbol *scope_resolve_class(ClassTable *table, const Scope *scope, AstType *written) {
  if (written->kind != AST_TYPE_NAMED)
    return NULL;
  const JavaType *type = resolve_name(&(Resolver){table, scope, true}, written, false).type;
  return type->kind == JAVA_CLASS ? type->symbol : NULL;
}

/* The nearest class above all the alternatives of a handler. */
static JavaType *common_superclass(const Resolver *resolver, JavaTypeList alternatives) {
  ClassTable *table = resolver->table;
  LIST_EACH (alternative, alternatives)
    if (alternative->kind != JAVA_CLASS)
      return error_type(resolver);
  ClassSymbol *common = alternatives.items[0]->symbol;
  LIST_EACH (alternative, alternatives)
    while (!class_is_subclass(table, alternative->symbol, common))
      common = class_supertypes(table, common).items[0];
  return common->erasure;
}

static JavaType *resolve(const Resolver *resolver, AstType *written) {
  ClassTable *table = resolver->table;
  const Scope *scope = resolver->scope;
  switch (written->kind) {
  case AST_TYPE_VOID:
  case AST_TYPE_BOOLEAN:
  case AST_TYPE_BYTE:
  case AST_TYPE_SHORT:
  case AST_TYPE_CHAR:
  case AST_TYPE_INT:
  case AST_TYPE_LONG:
  case AST_TYPE_FLOAT:
  case AST_TYPE_DOUBLE:
    return java_basic_type(table, (JavaTypeKind)(JAVA_VOID + (written->kind - AST_TYPE_VOID)));
  case AST_TYPE_NAMED:
    return resolve_name(resolver, written, false).type;
  case AST_TYPE_ARRAY:
    return java_array_type(table, scope_resolve_type(table, scope, written->element));
  case AST_TYPE_WILDCARD: {
    AstType *bound = written->wildcard.bound;
    return java_wildcard_type(table, bound ? resolve_reference(resolver, bound) : NULL,
                              written->wildcard.is_super);
  }
  case AST_TYPE_UNION:
    return common_superclass(resolver, scope_resolve_types(table, scope, written->parts));
  case AST_TYPE_INTERSECTION:
  case AST_TYPE_RETURNS:
    return java_compound_type(table,
                              written->kind == AST_TYPE_RETURNS ? JAVA_RETURNS : JAVA_INTERSECTION,
                              scope_resolve_types(table, scope, written->parts));
  case AST_TYPE_BIGINT:
    return java_basic_type(table, JAVA_BIGINT);
  case AST_TYPE_SEQ:
    return java_basic_type(table, JAVA_SEQ);
  case AST_TYPE_LOCSET:
    return java_basic_type(table, JAVA_LOCSET);
  case AST_TYPE_TYPE:
    return java_basic_type(table, JAVA_TYPE_TYPE);
  case AST_TYPE_UNSUPPORTED:
    return unsupported_type(resolver, written->feature);
  }
  g_assert_not_reached();
}

/* Declarators share their type, whose error is reported once. */
JavaType *scope_resolve_type(ClassTable *table, const Scope *scope, AstType *written) {
  if (!written->type || written->type->kind != JAVA_ERROR)
    written->type = resolve(&(Resolver){table, scope}, written);
  return written->type;
}

JavaTypeList scope_resolve_types(ClassTable *table, const Scope *scope, AstTypeList written) {
  JavaTypeList types = {0};
  LIST_EACH (type, written)
    LIST_PUSH(table->arena, &types, scope_resolve_type(table, scope, type));
  return types;
}
