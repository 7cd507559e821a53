/* Overrides and bridges.
 *
 * For each method that is called with dispatch and each class below its owner,
 * the program holds the method that runs. Whichever of the two comes later finds
 * the other through the owner's entry. */
#include "front/lower/entry.h"

/* Makes calls of `called` reach `target`, if they would not by their selector and result alone. */
static void add_bridge(Lowering *lowering, ClassEntry *entry, const Method *called,
                       const Method *target) {
  if (called->selector == target->selector && type_is_subtype(target->result, called->result))
    return;
  LIST_EACH (bridge, entry->bridges) {
    if (bridge->selector == called->selector)
      return;
  }
  MethodEntry *bridge = method_entry_like(lowering, entry->class, CODE_BRIDGE, called);
  bridge->target = target;
  bridge->method->is_bridge = true;
  bridge->method->is_implicit = true;
  bridge->method->is_pure = target->is_pure;
  bridge->method->throws = target->throws;
  if (target->owner == entry->class) {
    bridge->method->name_span = target->name_span;
    bridge->method->span = target->name_span;
  }
  LIST_PUSH(lowering->arena, &entry->bridges, bridge->method);
}

static void implement_in_lambda(Lowering *lowering, ClassEntry *entry, MethodSymbol *called) {
  const LambdaSymbol *function = entry->lambda->function;
  if (called->name != function->method->name || !class_is_interface(called->owner) ||
      called->parameters.count != function->method->parameters.count)
    return;
  MethodSymbol *inherited = method_implementation(lowering->table, called, function->interface);
  if (inherited->modifiers & AST_ABSTRACT)
    add_bridge(lowering, entry, lower_method(lowering, called),
               lower_lambda_method(lowering, entry));
}

/* Is the implementation of `called` plainly that of a supertype, whose own entry brings it in? */
static bool inherits_unchanged(const ClassSymbol *symbol, const MethodSymbol *called) {
  if (class_is_interface(called->owner) && symbol->interfaces.count > 0)
    return false;
  if (called->modifiers & AST_ABSTRACT && symbol->superclass &&
      symbol->superclass->arguments.count > 0)
    return false;
  LIST_EACH (method, symbol->methods) {
    if (method->name == called->name)
      return false;
  }
  return true;
}

static void implement(Lowering *lowering, ClassEntry *entry, MethodSymbol *called) {
  if (entry->lambda) {
    implement_in_lambda(lowering, entry, called);
    return;
  }
  if (inherits_unchanged(entry->symbol, called))
    return;
  MethodSymbol *found = method_implementation(lowering->table, called, entry->symbol);
  if (found == called)
    return;
  const Method *target = lower_method(lowering, found);
  if (target->is_abstract)
    return;
  /* An inherited method may implement what it does not override in its own class. */
  bool is_on_behalf = found->owner != entry->symbol &&
                      (!class_is_subclass(lowering->table, found->owner, called->owner) ||
                       !method_overrides(lowering->table, found, called, found->owner));
  if (is_on_behalf)
    method_add_overridden(lowering, target, called);
  if (is_on_behalf || found->owner == entry->symbol)
    add_bridge(lowering, entry, lower_method(lowering, called), target);
}

const Method *lower_virtual_method(Lowering *lowering, MethodSymbol *symbol) {
  const Method *method = lower_method(lowering, symbol);
  MethodEntry *entry = lowering->methods.items[method->number];
  if (entry->is_dispatched || method->is_final || method->is_static ||
      method->access == ACCESS_PRIVATE)
    return method;
  entry->is_dispatched = true;
  ClassEntry *owner = lowering->classes.items[method->owner->number];
  LIST_PUSH(lowering->arena, &owner->dispatched, symbol);
  LIST_EACH (descendant, owner->descendants)
    implement(lowering, descendant, symbol);
  return method;
}

/* A given class answers for the contracts of its interfaces, even if nothing calls them. */
static void implement_contracts(Lowering *lowering, ClassEntry *entry, ClassSymbol *interface) {
  LIST_EACH (method, interface->methods) {
    bool promises = method->specification || method->modifiers & AST_PURE ||
                    (method->declaration && method->declaration->contract) ||
                    (interface->declaration && interface->declaration->contract);
    if (promises && !(method->modifiers & (AST_STATIC | AST_PRIVATE)))
      implement(lowering, entry, method);
  }
}

/* Enters `entry` below `ancestor` and all above that. An ancestor that is reached a second time
 * has it as its last descendant. */
static void descend_from(Lowering *lowering, ClassEntry *entry, const Class *class) {
  ClassEntry *ancestor = lowering->classes.items[class->number];
  if (ancestor->descendants.count > 0 && LIST_LAST(ancestor->descendants) == entry)
    return;
  LIST_PUSH(lowering->arena, &ancestor->descendants, entry);
  LIST_EACH (called, ancestor->dispatched)
    implement(lowering, entry, called);
  if (class->is_interface && class->origin != ORIGIN_LIBRARY && entry->symbol &&
      entry->class->origin == ORIGIN_GIVEN)
    implement_contracts(lowering, entry, ancestor->symbol);
  if (class->superclass)
    descend_from(lowering, entry, class->superclass);
  LIST_EACH (interface, class->interfaces)
    descend_from(lowering, entry, interface);
}

void dispatch_add_class(Lowering *lowering, ClassEntry *entry) {
  descend_from(lowering, entry, entry->class);
}
