#include "front/lower/contract/template.h"

#include "front/java/symbols/members.h"
#include "front/java/syntax/contract_ast.h"
#include "front/lower/entry.h"

#include <string.h>

static bool is_spec(Provenance origin) {
  return origin == FROM_BUILTIN || origin == FROM_SPECS;
}

static ClassSymbol *package_defaults(Lowering *lowering, const ClassSymbol *member) {
  g_autofree char *name = g_strconcat(member->package, ".PackageDefaults", NULL);
  ClassSymbol *defaults = class_table_find(lowering->table, name);
  return defaults && is_spec(defaults->origin) ? defaults : NULL;
}

bool template_makes_immutable(Lowering *lowering, ClassSymbol *symbol) {
  if (symbol->origin != FROM_CLASS_FILE || symbol->modifiers & AST_ABSTRACT)
    return false;
  const ClassSymbol *defaults = package_defaults(lowering, symbol);
  return defaults && defaults->modifiers & AST_IMMUTABLE &&
         !class_is_subclass(lowering->table, symbol, known_class(lowering->table, KNOWN_THROWABLE));
}

/* Patterns */

/* `Duration.between(Temporal,Temporal)`, or `BigDecimal.new(char[])`. The caller frees it. */
static char *title_of(Lowering *lowering, const MethodSymbol *symbol) {
  GString *title = g_string_new(symbol->owner->name);
  g_string_append_printf(title, ".%s(", symbol->is_constructor ? "new" : symbol->name);
  LIST_EACH (type, symbol->parameter_types) {
    const char *text = java_type_text(lowering->table, java_erasure(lowering->table, type));
    const char *dot = strrchr(text, '.');
    g_string_append_printf(title, "%s%s", type_index > 0 ? "," : "", dot ? dot + 1 : text);
  }
  g_string_append_c(title, ')');
  return g_string_free(title, FALSE);
}

/* A pattern may leave out the class, and the parameters. */
static bool matches(const char *pattern, const char *title) {
  g_autofree char *whole = g_strconcat(strchr(pattern, '.') ? "" : "*.", pattern,
                                       strchr(pattern, '(') ? "" : "(*)", NULL);
  return g_pattern_match_simple(whole, title);
}

/* The last pattern that matches decides. One that starts with `!` excludes. */
static bool clause_covers(const AstClause *clause, const char *title) {
  bool is_covered = false;
  LIST_EACH (pattern, clause->patterns) {
    bool excludes = pattern[0] == '!';
    if (matches(pattern + excludes, title))
      is_covered = !excludes;
  }
  return is_covered;
}

static bool covers(const MethodSymbol *template, const char *title) {
  const AstMethod *written = template->declaration;
  if (!written || !written->contract)
    return false;
  LIST_EACH (spec_case, written->contract->cases) {
    LIST_EACH (clause, spec_case.clauses) {
      if (clause->kind == AST_CLAUSE_COVERS && clause_covers(clause, title))
        return true;
    }
  }
  return false;
}

/* The choice of a template */

/* Only a method that has a `this`, or gives a reference, can take a contract that may name it. */
static bool fits(const MethodSymbol *template, const MethodSymbol *symbol) {
  return (template->modifiers & AST_STATIC || !(symbol->modifiers & AST_STATIC)) &&
         (template->result->kind == JAVA_VOID || java_is_reference(symbol->result));
}

static MethodSymbol *template_in(Lowering *lowering, ClassSymbol *spec, const MethodSymbol *symbol,
                                 const char *title) {
  LIST_EACH (method, class_complete(lowering->table, spec)->methods) {
    if (method->modifiers & AST_PRIVATE && is_spec(method->origin) && fits(method, symbol) &&
        covers(method, title))
      return method;
  }
  return NULL;
}

static ClassSymbolList places_of_templates(Lowering *lowering, ClassSymbol *owner) {
  ClassSymbolList places = {0};
  ClassSymbolList ancestors = class_ancestors(lowering->table, owner);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor->package == owner->package && is_spec(ancestor->origin))
      LIST_PUSH(lowering->arena, &places, ancestor);
  }
  ClassSymbol *defaults = package_defaults(lowering, owner);
  if (defaults) {
    ClassSymbolList bases = class_ancestors(lowering->table, defaults);
    LIST_APPEND(lowering->arena, &places, bases);
  }
  return places;
}

MethodSymbol *template_for(Lowering *lowering, const MethodSymbol *symbol) {
  if (lowering->is_runnable || symbol->origin != FROM_CLASS_FILE ||
      !(symbol->modifiers & (AST_PUBLIC | AST_PROTECTED)))
    return NULL;
  g_autofree char *title = title_of(lowering, symbol);
  ClassSymbolList places = places_of_templates(lowering, symbol->owner);
  LIST_EACH (place, places) {
    MethodSymbol *found = template_in(lowering, place, symbol, title);
    if (found)
      return found;
  }
  return NULL;
}

/* Its use */

/* The template's parameter stands for each argument that is a reference. That of a static template
 * stands for the receiver too. */
static bool stands_for(const Method *template, uint32_t written, const Method *method,
                       uint32_t actual) {
  if (method->parameters.items[actual]->type.kind != TYPE_REFERENCE)
    return false;
  return template->is_static || (written == 0) == (actual == 0);
}

static void copy_callbacks(Arena *arena, Method *method, const Method *template) {
  CallbackContract *callbacks = &method->callbacks;
  callbacks->states_calls = template->callbacks.states_calls;
  callbacks->calls_escaped = template->callbacks.calls_escaped;
  callbacks->states_retained = template->callbacks.states_retained;
  for (uint32_t actual = 0; actual < method->parameters.count; actual++) {
    LIST_EACH (callback, template->callbacks.calls) {
      if (!stands_for(template, callback.parameter, method, actual))
        continue;
      callback.parameter = actual;
      LIST_PUSH(arena, &callbacks->calls, callback);
    }
    LIST_EACH (retained, template->callbacks.retained) {
      if (stands_for(template, retained, method, actual))
        LIST_PUSH(arena, &callbacks->retained, actual);
    }
  }
}

static void apply(Arena *arena, Method *method, const Method *template) {
  method->contract = template->contract;
  method->declares_pure = template->declares_pure;
  method->is_pure = template->is_pure;
  method->is_strictly_pure = template->is_strictly_pure;
  method->is_callback = template->is_callback;
  copy_callbacks(arena, method, template);
}

static void refuse_parameter(const Formula *formula, void *context) {
  const Lowering *lowering = context;
  if (formula->kind == FORMULA_VARIABLE && formula->variable->role == VARIABLE_PARAMETER)
    diagnostic_error(class_table_options(lowering->table)->diagnostics, formula->span,
                     "with 'covers', only 'calls' and 'retains' can name a parameter");
}

static void refuse_parameters(const Formula *formula, void *lowering) {
  formula_walk(formula, refuse_parameter, lowering);
}

void template_apply_all(Lowering *lowering) {
  g_autoptr(GHashTable) checked = g_hash_table_new(NULL, NULL);
  LIST_EACH (entry, lowering->methods) {
    const Method *template = entry->template;
    if (!template)
      continue;
    if (template->contract && g_hash_table_add(checked, (void *)template))
      contract_each_formula(template->contract, refuse_parameters, lowering);
    apply(lowering->arena, entry->method, template);
  }
}
