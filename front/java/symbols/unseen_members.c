/* Stand-ins for the methods that a class has and that its source does not show.
 *
 * Without them a call would seem to run an inherited method, or none at all, and a private field
 * would seem to have no writers but those in the text. */
#include "front/java/symbols/unseen_members.h"

#include "front/java/symbols/completion.h"

static MethodSymbol *add_stand_in(ClassTable *table, ClassSymbol *symbol, const char *name,
                                  JavaType *result, const char *reason) {
  MethodSymbol *method =
      implicit_method_new(table, symbol, IMPLICIT_UNSEEN, name, AST_PUBLIC, result);
  method->is_faulty = true;
  method->attribution =
      (Attribution){.state = ATTRIBUTION_DONE, .unsupported = reason, .span = method->span};
  LIST_PUSH(table->arena, &symbol->methods, method);
  return method;
}

static void override(ClassTable *table, ClassSymbol *symbol, const MethodSymbol *inherited,
                     const char *reason) {
  MethodSymbol *method =
      add_stand_in(table, symbol, inherited->name, java_erasure(table, inherited->result), reason);
  LIST_EACH (parameter, inherited->parameters)
    method_add_parameter(table, method, parameter->name, java_erasure(table, parameter->type));
}

/* Abstract methods that are left so */

static bool must_be_concrete(const ClassSymbol *symbol) {
  bool has_constant_bodies = symbol->kind == AST_CLASS_ENUM && (symbol->modifiers & AST_SEALED);
  return !class_is_interface(symbol) && !(symbol->modifiers & AST_ABSTRACT) && !has_constant_bodies;
}

/* A missing class, or one of which we have just a spec, may implement anything. */
static bool shows_all_it_inherits(ClassTable *table, ClassSymbol *symbol) {
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    bool is_sketched = class_is_partial(ancestor) && !ancestor->class_file &&
                       !class_is_interface(ancestor) &&
                       ancestor != known_class(table, KNOWN_OBJECT);
    if (is_sketched || ancestor->origin == FROM_MISSING)
      return false;
  }
  return true;
}

static bool is_left_abstract(ClassTable *table, MethodSymbol *method, ClassSymbol *symbol) {
  if ((method->modifiers & (AST_ABSTRACT | AST_MODEL)) != AST_ABSTRACT ||
      !(method_implementation(table, method, symbol)->modifiers & AST_ABSTRACT))
    return false;
  /* Two methods of a generic class may come to have one signature in a subclass. */
  LIST_EACH (sibling, method->owner->methods)
    if (sibling->name == method->name && !(sibling->modifiers & AST_ABSTRACT) &&
        method_is_subsignature(table, sibling, method, symbol))
      return false;
  return true;
}

static void add_lacking(ClassTable *table, ClassSymbol *symbol, const MethodSymbol *method) {
  const char *fault =
      arena_format(table->arena, "this class is not abstract, and does not implement %s of %s",
                   method_text(table, method), method->owner->name);
  if (!symbol->scope->unit->has_errors)
    scope_error(table, symbol->scope, symbol->declaration->name.span, "%s", fault);
  if (method->owner != symbol)
    override(table, symbol, method, arena_format(table->arena, "has an error: %s", fault));
}

/* What Lombok may have overridden */

/* `size`, `getSize`, `isSize`, `setSize` or `withSize`, for a field `size`. */
static bool may_be_accessor(const ClassSymbol *symbol, const MethodSymbol *method) {
  static const char *const PREFIXES[] = {"get", "is", "set", "with", "toBuilder", "build", "self"};
  for (size_t at = 0; at < G_N_ELEMENTS(PREFIXES); at++)
    if (g_str_has_prefix(method->name, PREFIXES[at]))
      return true;
  return class_own_field(symbol, method->name);
}

static bool may_be_generated(ClassTable *table, const ClassSymbol *symbol,
                             const MethodSymbol *inherited) {
  static const char *const OBJECT_METHODS[] = {"equals", "hashCode", "toString", "canEqual", NULL};
  LombokFeatures features = class_unseen_members(symbol);
  if (!features || inherited->owner == symbol || inherited->is_constructor ||
      (inherited->modifiers & (AST_STATIC | AST_PRIVATE | AST_FINAL | AST_MODEL)))
    return false;
  if (g_strv_contains(OBJECT_METHODS, inherited->name))
    return features & LOMBOK_OBJECT_METHODS;
  if (features & LOMBOK_DELEGATES)
    return inherited->owner != known_class(table, KNOWN_OBJECT);
  return (features & LOMBOK_ACCESSORS) && inherited->parameters.count <= 1 &&
         may_be_accessor(symbol, inherited);
}

ClassSymbol *class_with_unseen_overload(ClassTable *table, ClassSymbol *symbol,
                                        const MethodSymbol *method) {
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  LIST_EACH (ancestor, ancestors) {
    LombokFeatures features = class_unseen_members(ancestor);
    if (features & LOMBOK_DELEGATES ||
        (features & LOMBOK_ACCESSORS && may_be_accessor(ancestor, method)))
      return ancestor;
  }
  return NULL;
}

static bool is_overridden_in(ClassTable *table, MethodSymbol *inherited, ClassSymbol *symbol) {
  const MethodSymbol *found = method_implementation(table, inherited, symbol);
  return found->owner == symbol || (found->modifiers & AST_FINAL);
}

/* Such a class, like a builder, is not read as source, and may use the private members. */
static bool has_generated_class(const ClassSymbol *symbol) {
  return symbol->member_classes.count > symbol->declaration->classes.count && symbol->generated;
}

void class_add_unseen_members(ClassTable *table, ClassSymbol *symbol) {
  static const char *const GENERATED = "may be generated by Lombok: compile the project first";
  bool must_implement = symbol->origin == FROM_GIVEN && must_be_concrete(symbol) &&
                        shows_all_it_inherits(table, symbol);
  ClassSymbolList ancestors = class_ancestors(table, symbol);
  for (uint32_t at = 0; at < ancestors.count && (must_implement || class_unseen_members(symbol));
       at++) {
    MethodSymbolList methods = class_complete(table, ancestors.items[at])->methods;
    LIST_EACH (method, methods) {
      if (may_be_generated(table, symbol, method) && !is_overridden_in(table, method, symbol))
        override(table, symbol, method, GENERATED);
      else if (must_implement && is_left_abstract(table, method, symbol))
        add_lacking(table, symbol, method);
    }
  }
  if ((class_unseen_members(symbol) & ~LOMBOK_LOGGER) || has_generated_class(symbol))
    add_stand_in(table, symbol, "<lombok>", java_basic_type(table, JAVA_VOID),
                 "stands for the members that Lombok adds");
}
