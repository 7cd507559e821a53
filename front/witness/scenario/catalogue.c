/* What the witness can name, and the calls around the method under test. */
#include "front/witness/scenario/catalogue.h"

#include "front/witness/callers.h"

#include <string.h>

enum { MOST_CALLS = 40, MOST_CALLERS = 8, USUAL_WEIGHT = 4, CALLER_WEIGHT = 64 };

Need *catalogue_add_need(Catalogue *catalogue, const char *key, const char *type) {
  Need *need = ARENA_NEW(catalogue->arena, Need);
  *need = (Need){catalogue->needs.count, key, type};
  LIST_PUSH(catalogue->arena, &catalogue->needs, need);
  return need;
}

void need_add_way(Catalogue *catalogue, Need *need, const char *text, uint32_t weight) {
  LIST_PUSH(catalogue->arena, &need->ways, (Way){text, .weight = weight});
}

/* Names and types */

static bool is_visible(const Catalogue *catalogue, const ClassSymbol *owner,
                       AstModifiers modifiers) {
  return modifiers & AST_PUBLIC ||
         (!(modifiers & AST_PRIVATE) && owner->package == catalogue->package);
}

bool catalogue_can_name(const Catalogue *catalogue, JavaType *type) {
  type = java_erasure(catalogue->table, type);
  if (type->kind == JAVA_ARRAY)
    return catalogue_can_name(catalogue, type->element);
  if (type->kind != JAVA_CLASS)
    return type->kind <= JAVA_DOUBLE;
  for (ClassSymbol *class = type->symbol; class; class = class->enclosing) {
    class_complete(catalogue->table, class);
    if (class->origin == FROM_MISSING || class->nesting > NESTING_MEMBER ||
        !is_visible(catalogue, class, class->modifiers))
      return false;
  }
  return true;
}

const char *catalogue_spelling(const Catalogue *catalogue, JavaType *type) {
  type = java_erasure(catalogue->table, type);
  if (type->kind == JAVA_ARRAY)
    return arena_format(catalogue->arena, "%s[]", catalogue_spelling(catalogue, type->element));
  if (type->kind != JAVA_CLASS)
    return java_type_text(catalogue->table, type);
  const ClassSymbol *class = class_complete(catalogue->table, type->symbol);
  bool is_in_sight =
      class->package == catalogue->package || strcmp(class->package, "java.lang") == 0;
  return class->qualified_name +
         (is_in_sight && class->package[0] ? strlen(class->package) + 1 : 0);
}

JavaType *catalogue_concrete(const Catalogue *catalogue, JavaType *type) {
  if (type->kind == JAVA_WILDCARD)
    return type->wildcard.bound ? catalogue_concrete(catalogue, type->wildcard.bound)
                                : known_type(catalogue->table, KNOWN_OBJECT);
  return type->kind == JAVA_CLASS ? type : java_erasure(catalogue->table, type);
}

JavaType *catalogue_seen_from(const Catalogue *catalogue, JavaType *type,
                              const MethodSymbol *method, JavaType *site) {
  JavaType *owner = java_as_super(catalogue->table, site, method->owner);
  if (!owner || owner->arguments.count == 0)
    return type;
  TypeSubstitution substitution = {method->owner->type_parameters, owner->arguments};
  return java_substitute(catalogue->table, type, &substitution);
}

/* Calls */

static bool can_pass_arguments(const Catalogue *catalogue, const MethodSymbol *method) {
  LIST_EACH (type, method->parameter_types) {
    if (!catalogue_can_name(catalogue, type))
      return false;
  }
  return is_visible(catalogue, method->owner, method->modifiers) &&
         !(method->modifiers & AST_MODEL) && method->result->kind != JAVA_RETURNS;
}

bool catalogue_can_call(const Catalogue *catalogue, const MethodSymbol *method) {
  const AstMethod *declaration = method->declaration;
  bool has_code = method->implicit != IMPLICIT_NONE || (declaration && declaration->body);
  bool may_require = method->origin <= FROM_SOURCEPATH && declaration && declaration->contract;
  return has_code && !may_require && can_pass_arguments(catalogue, method);
}

MethodSymbol *catalogue_simplest_constructor(const Catalogue *catalogue, ClassSymbol *symbol) {
  MethodSymbol *simplest = NULL;
  LIST_EACH (method, class_complete(catalogue->table, symbol)->methods) {
    if (method->is_constructor && catalogue_can_call(catalogue, method) &&
        (!simplest || method->parameter_types.count < simplest->parameter_types.count))
      simplest = method;
  }
  return simplest;
}

static bool is_overloaded(const Catalogue *catalogue, const MethodSymbol *method, JavaType *site) {
  MethodSymbolList namesakes = class_find_methods(catalogue->table, site->symbol, method->name);
  LIST_EACH (other, namesakes) {
    if (other != method && other->parameter_types.count == method->parameter_types.count)
      return true;
  }
  return method->is_variadic;
}

/* Where there is a choice of overloads, a cast makes it. */
Way *catalogue_add_call(Catalogue *catalogue, Need *need, const char *head, MethodSymbol *method,
                        JavaType *site, uint32_t depth) {
  Arena *arena = catalogue->arena;
  Way way = {.weight = USUAL_WEIGHT,
             .has_result = method->is_constructor || method->result->kind != JAVA_VOID};
  const char *arguments = "";
  bool casts = is_overloaded(catalogue, method, site);
  LIST_EACH (type, method->parameter_types) {
    Need *hole =
        catalogue_value(catalogue, catalogue_seen_from(catalogue, type, method, site), depth);
    const char *cast =
        casts && !java_is_primitive(type) ? arena_format(arena, "(%s) ", hole->type) : "";
    arguments = arena_format(arena, "%s%s%s" HOLE, arguments, type_index > 0 ? ", " : "", cast);
    LIST_PUSH(arena, &way.holes, hole);
  }
  way.text = arena_format(arena, "%s(%s)", head, arguments);
  LIST_PUSH(arena, &need->ways, way);
  return &LIST_LAST(need->ways);
}

static void add_member_call(Catalogue *catalogue, Need *need, MethodSymbol *method) {
  const char *host = catalogue_spelling(catalogue, catalogue->host->erasure);
  const char *head =
      method->is_constructor
          ? arena_format(catalogue->arena, "new %s", host)
          : arena_format(catalogue->arena, "%s.%s",
                         method->modifiers & AST_STATIC ? host : "target", method->name);
  catalogue_add_call(catalogue, need, head, method, catalogue->host->type, 0);
}

/* The methods that the host declares, or inherits from code that is not the library's. */
static void add_host_calls(Catalogue *catalogue, Need *need, bool wants_static) {
  ClassSymbolList ancestors = class_ancestors(catalogue->table, catalogue->host);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor->origin > FROM_SOURCEPATH || class_is_interface(ancestor))
      continue;
    LIST_EACH (method, class_complete(catalogue->table, ancestor)->methods) {
      bool is_static = method->modifiers & AST_STATIC;
      bool is_current = is_static ? wants_static && ancestor == catalogue->host
                                  : catalogue->receiver && !method->is_constructor &&
                                        method_implementation(catalogue->table, method,
                                                              catalogue->host) == method;
      if (is_current && need->ways.count < MOST_CALLS && catalogue_can_call(catalogue, method))
        add_member_call(catalogue, need, method);
    }
  }
}

static bool can_construct_host(const Catalogue *catalogue) {
  const ClassSymbol *host = catalogue->host;
  return !(host->modifiers & AST_ABSTRACT) && !host->outer_instance && host->kind != AST_CLASS_ENUM;
}

static bool declares(const MethodSymbol *symbol, const Method *method) {
  return symbol->span.source == method->name_span.source &&
         symbol->span.start == method->name_span.start &&
         symbol->is_constructor == (method->kind == METHOD_CONSTRUCTOR);
}

/* The last call, when the package cannot call the method itself. Its callers come first, the nearer
 * the more often. If it has none in sight, any call may do. */
static void add_indirect_calls(Catalogue *catalogue, const Method *wanted) {
  Need *call = catalogue->call;
  CallerList callers = callers_of(catalogue->arena, catalogue->bench->finder->program, wanted);
  LIST_EACH (caller, callers) {
    LIST_EACH (symbol, catalogue->host->methods) {
      bool is_possible = symbol->is_constructor ? can_construct_host(catalogue)
                                                : caller.method->is_static || catalogue->receiver;
      if (call->ways.count == MOST_CALLERS || !declares(symbol, caller.method) || !is_possible ||
          !catalogue_can_call(catalogue, symbol))
        continue;
      add_member_call(catalogue, call, symbol);
      LIST_LAST(call->ways).weight = MAX(CALLER_WEIGHT >> caller.distance, 1);
    }
  }
  if (call->ways.count > 0)
    return;
  add_host_calls(catalogue, call, true);
  LIST_EACH (method, catalogue->host->methods) {
    if (method->is_constructor && can_construct_host(catalogue) &&
        catalogue_can_call(catalogue, method))
      add_member_call(catalogue, call, method);
  }
}

/* A binary name starts with that of each class around it. */
static ClassSymbol *find_host(Catalogue *catalogue, const Class *owner) {
  g_autofree char *name = g_strdup(owner->binary_name);
  ClassSymbol *host = NULL;
  for (char *end = strchr(name, '$');; end = strchr(end + 1, '$')) {
    if (end)
      *end = '\0';
    ClassSymbol *class = class_table_find(catalogue->table, name);
    if (class && catalogue_can_name(catalogue, class->erasure))
      host = class;
    if (!end)
      return host;
    *end = '$';
  }
}

static MethodSymbol *find_callable(const Catalogue *catalogue, const Method *wanted) {
  LIST_EACH (method, catalogue->host->methods) {
    if (declares(method, wanted) && (!method->is_constructor || can_construct_host(catalogue)))
      return can_pass_arguments(catalogue, method) ? method : NULL;
  }
  return NULL;
}

static bool has_object(const Need *need) {
  LIST_EACH (way, need->ways) {
    if (!way.is_null)
      return true;
  }
  return false;
}

/* Could a static call leave something behind in the class? A constant, a string or a logger cannot.
 */
static bool has_static_state(const Class *class) {
  LIST_EACH (field, class->fields) {
    const Class *held = field->type.class;
    bool is_inert =
        field->type.dimensions == 0 && (!held || g_str_equal(held->name, "java.lang.String") ||
                                        g_str_has_suffix(held->name, ".Logger"));
    if (field->is_static && (!field->is_final || !is_inert))
      return true;
  }
  return false;
}

Catalogue *catalogue_new(Bench *bench, const Method *method, const Finding *finding) {
  Catalogue *catalogue = ARENA_NEW(bench->arena, Catalogue);
  *catalogue = (Catalogue){bench, bench->arena, bench->table,
                           name_intern(bench->names, method->owner->package)};
  catalogue->host = find_host(catalogue, method->owner);
  if (!catalogue->host)
    return NULL;
  catalogue_add_literals(catalogue, method, finding);
  MethodSymbol *callable = find_callable(catalogue, method);
  catalogue->is_direct = callable != NULL;
  if (!callable || !(callable->is_constructor || callable->modifiers & AST_STATIC)) {
    Need *receiver = catalogue_value(catalogue, catalogue->host->type, 0);
    catalogue->receiver = has_object(receiver) ? receiver : NULL;
    if (callable && !catalogue->receiver)
      return NULL;
  }
  catalogue->call = catalogue_add_need(catalogue, "", NULL);
  if (callable)
    add_member_call(catalogue, catalogue->call, callable);
  else
    add_indirect_calls(catalogue, method);
  catalogue->preparation = catalogue_add_need(catalogue, "", NULL);
  add_host_calls(catalogue, catalogue->preparation,
                 catalogue->receiver || has_static_state(method->owner));
  return catalogue->call->ways.count > 0 ? catalogue : NULL;
}
