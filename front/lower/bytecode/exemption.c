/* The methods on the class path that are exempt from an assumption, since their code denies it.
 *
 * An override takes the library's contract for the method that it overrides, and unknown code is
 * taken to leave private fields alone and to throw what it declares. These speak only of code that
 * is not seen. */
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/bytecode/survey.h"

/* Overrides */

static bool is_queried(const MethodSymbol *overridden) {
  return overridden->modifiers & AST_CALLBACK;
}

/* The contract of `ArrayList.add`, unlike that of `List.add`, describes one body. */
static bool is_of_concrete_collection(const MethodSymbol *overridden) {
  const ClassSymbol *owner = overridden->owner;
  return g_str_has_prefix(owner->package, "java.util") && !class_is_interface(owner) &&
         !(owner->modifiers & AST_ABSTRACT);
}

static bool departs_from_library(Lowering *lowering, MethodSymbol *symbol) {
  if (symbol->is_constructor || symbol->modifiers & (AST_STATIC | AST_PRIVATE | AST_ABSTRACT) ||
      !survey_enters(lowering, symbol->owner))
    return false;
  MethodSymbolList all = method_overridden(lowering->table, symbol);
  LIST_EACH (overridden, all) {
    if (overridden->owner->origin != FROM_BUILTIN)
      continue;
    unsigned traits = survey_traits(lowering, symbol);
    if (traits & (TRAIT_ASSIGNS_STATIC | TRAIT_THROWS_SNEAKILY) ||
        is_of_concrete_collection(overridden) ||
        (traits & TRAIT_CHANGES_STATE && is_queried(overridden) &&
         !demand_is_described(lowering, symbol->owner)))
      return true;
  }
  return false;
}

/* It is then known by its code, or is unknown code, and the library may call it back. The prover
 * knows `close` and the steps of a lock by what they override. */
static void disinherit(Method *method) {
  uint32_t kept = 0;
  LIST_EACH (overridden, method->overridden) {
    if (overridden->intrinsic == INTRINSIC_CLOSE || overridden->intrinsic == INTRINSIC_LOCK ||
        overridden->intrinsic == INTRINSIC_UNLOCK)
      return;
  }
  LIST_EACH (overridden, method->overridden) {
    if (overridden->origin == ORIGIN_SPEC || origin_is_source(overridden->origin))
      method->overridden.items[kept++] = overridden;
  }
  method->overridden.count = kept;
  method->is_pure &= kept > 0;
  method->intrinsic = INTRINSIC_NONE;
  method->is_hidden_step = true;
}

void bytecode_add_departures(Lowering *lowering, ClassSymbol *class) {
  if (lowering->is_runnable || !survey_enters(lowering, class))
    return;
  LIST_EACH (method, class->methods) {
    if (departs_from_library(lowering, method))
      lower_method(lowering, method);
  }
}

/* Reflection */

static bool may_be_given_users_object(const Method *method) {
  LIST_EACH (parameter, method->parameters) {
    const Class *class = parameter->type.class;
    if (class && !class->is_final && (parameter_index > 0 || method->is_static))
      return true;
  }
  return false;
}

/* It has no contract to keep, nor any meaning to the prover by what it overrides. */
static bool is_undescribed(const Method *method) {
  LIST_EACH (overridden, method->overridden) {
    if (overridden->origin != ORIGIN_CLASS_FILE)
      return false;
  }
  return method->intrinsic == INTRINSIC_NONE;
}

/* A `Field` serves objects of any class, also those that an earlier call has handed over. */
static bool may_reflect_on_user(const Method *method, unsigned traits) {
  const Class *result = method->result.class;
  return traits & TRAIT_SETS_ANY_FIELD ||
         (traits & TRAIT_REFLECTS && may_be_given_users_object(method)) ||
         (traits & TRAIT_MAKES_PROXY && result && !result->is_final);
}

void bytecode_exempt(Lowering *lowering, MethodEntry *entry) {
  Method *method = entry->method;
  if (lowering->is_runnable || g_str_equal(entry->symbol->name, "<clinit>"))
    return;
  if (departs_from_library(lowering, entry->symbol))
    disinherit(method);
  unsigned traits = survey_traits(lowering, entry->symbol);
  if (is_undescribed(method) && may_reflect_on_user(method, traits))
    method->intrinsic = INTRINSIC_REFLECTION;
  if (traits & TRAIT_THROWS_SNEAKILY) {
    JavaType *anything = known_type(lowering->table, KNOWN_THROWABLE);
    LIST_PUSH(lowering->arena, &method->throws, lower_type(lowering, anything).class);
  }
}
