/* Overrides, bridges and forwarders.
 *
 * For each method that is called with dispatch and each class below its owner,
 * the program holds the method that runs. Whichever of the two comes later finds
 * the other through the owner's entry.
 *
 * A class may meet an interface's contract with a method that it inherits from a class that knows
 * nothing of the interface. The contract does not bind that method, so the class gets a
 * *forwarder*: a private method that only calls it, that the contract binds, and that nothing
 * calls. So does a class for each given method that it inherits from outside a `constraint`. */
#include "front/java/syntax/contract_ast.h"
#include "front/lower/bytecode/bytecode.h"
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

/* Does `found` implement `called` in the class `site` although it does not in its own? */
static bool is_on_behalf(Lowering *lowering, ClassSymbol *site, MethodSymbol *found,
                         MethodSymbol *called) {
  return found != called && found->owner != site &&
         (!class_is_subclass(lowering->table, found->owner, called->owner) ||
          !method_overrides(lowering->table, found, called, found->owner));
}

static void implement(Lowering *lowering, ClassEntry *entry, MethodSymbol *called) {
  if (entry->lambda) {
    implement_in_lambda(lowering, entry, called);
    return;
  }
  if (inherits_unchanged(entry->symbol, called))
    return;
  MethodSymbol *found = method_implementation(lowering->table, called, entry->symbol);
  MethodSymbol *bridge =
      found->owner == entry->symbol ? NULL : bytecode_find_bridge(lowering, entry->symbol, called);
  found = bridge ? bridge : found;
  if (found == called)
    return;
  const Method *target = lower_method(lowering, found);
  if (target->is_abstract)
    return;
  bool is_adopted = is_on_behalf(lowering, entry->symbol, found, called);
  if (is_adopted)
    method_add_overridden(lowering, target, called);
  if (is_adopted || found->owner == entry->symbol)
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

static bool promises_something(const MethodSymbol *method) {
  const AstClass *owner = method->owner->declaration;
  return method->origin != FROM_BUILTIN &&
         (method->specification || (method->modifiers | method->owner->modifiers) & AST_PURE ||
          (method->declaration && method->declaration->contract) || (owner && owner->contract));
}

static void add_forwarder(Lowering *lowering, ClassEntry *entry, MethodSymbol *called,
                          const Method *target) {
  LIST_EACH (forwarder, entry->forwarders) {
    if (forwarder->selector == target->selector) {
      method_add_overridden(lowering, forwarder, called);
      return;
    }
  }
  MethodEntry *forwarder = method_entry_like(lowering, entry->class, CODE_BRIDGE, target);
  forwarder->target = target;
  forwarder->method->access = ACCESS_PRIVATE;
  forwarder->method->is_implicit = true;
  method_add_overridden(lowering, forwarder->method, called);
  LIST_PUSH(lowering->arena, &entry->forwarders, forwarder->method);
}

/* Does a given superclass already implement `called` with `found`, and answer for that? */
static bool is_met_above(Lowering *lowering, const ClassSymbol *symbol, MethodSymbol *called,
                         const MethodSymbol *found) {
  ClassSymbol *above = symbol->superclass ? symbol->superclass->symbol : NULL;
  return above && above->origin == FROM_GIVEN &&
         class_is_subclass(lowering->table, above, called->owner) &&
         method_implementation(lowering->table, called, above) == found;
}

static void inherit_in_class(Lowering *lowering, ClassEntry *entry, MethodSymbol *called) {
  MethodSymbol *found = method_implementation(lowering->table, called, entry->symbol);
  if (found->modifiers & AST_ABSTRACT || !is_on_behalf(lowering, entry->symbol, found, called))
    return;
  bool has_promise = promises_something(called);
  if (has_promise || found->origin == FROM_GIVEN || found->origin == FROM_SOURCEPATH)
    implement(lowering, entry, called);
  if (has_promise && !is_met_above(lowering, entry->symbol, called, found))
    add_forwarder(lowering, entry, called, lower_method(lowering, found));
}

/* A lambda inherits from Object what its interface declares again, such as `toString`. */
static void inherit_in_lambda(Lowering *lowering, ClassEntry *entry, MethodSymbol *called) {
  ClassSymbol *object = known_class(lowering->table, KNOWN_OBJECT);
  if (!promises_something(called))
    return;
  LIST_EACH (found, object->methods) {
    if (method_overrides(lowering->table, found, called, entry->lambda->function->interface))
      add_forwarder(lowering, entry, called, lower_method(lowering, found));
  }
}

/* Takes in what a given class inherits for the methods of `ancestor`, even if nothing calls them:
 * the library may, and the class answers for their contracts. */
static void add_inherited(Lowering *lowering, ClassEntry *entry, const ClassSymbol *ancestor) {
  LIST_EACH (method, ancestor->methods) {
    if (!(method->modifiers & AST_ABSTRACT) && !class_is_interface(ancestor))
      continue;
    if (method->modifiers & (AST_STATIC | AST_PRIVATE))
      continue;
    if (entry->lambda)
      inherit_in_lambda(lowering, entry, method);
    else
      inherit_in_class(lowering, entry, method);
  }
}

static bool states_constraint(const ClassSymbol *symbol) {
  if (!symbol->declaration || !symbol->declaration->contract)
    return false;
  LIST_EACH (clause, symbol->declaration->contract->clauses) {
    if (clause->kind == AST_CLAUSE_CONSTRAINT)
      return true;
  }
  return false;
}

/* Is `symbol` bound by a `constraint` that its superclass `above` knows nothing of? */
static bool adds_constraint(Lowering *lowering, ClassSymbol *symbol, ClassSymbol *above) {
  ClassSymbolList ancestors = class_ancestors(lowering->table, symbol);
  LIST_EACH (ancestor, ancestors) {
    if (states_constraint(ancestor) && !class_is_subclass(lowering->table, above, ancestor))
      return true;
  }
  return false;
}

static ClassSymbol *given_superclass(const ClassSymbol *symbol) {
  ClassSymbol *above = symbol->superclass ? symbol->superclass->symbol : NULL;
  return above && above->origin == FROM_GIVEN ? above : NULL;
}

/* The methods that a class inherits from given classes must keep the constraints that it adds. */
static void add_constrained(Lowering *lowering, ClassEntry *entry) {
  ClassSymbol *above = given_superclass(entry->symbol);
  if (!above || !adds_constraint(lowering, entry->symbol, above))
    return;
  const AstModifiers exempt = AST_STATIC | AST_PRIVATE | AST_ABSTRACT | AST_HELPER | AST_MODEL;
  for (; above; above = given_superclass(above)) {
    LIST_EACH (method, above->methods) {
      if (!method->is_constructor && !(method->modifiers & exempt) &&
          method_implementation(lowering->table, method, entry->symbol) == method)
        add_forwarder(lowering, entry, method, lower_method(lowering, method));
    }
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
  if (class->is_abstract && ancestor != entry && entry->class->origin == ORIGIN_GIVEN &&
      !entry->class->is_interface)
    add_inherited(lowering, entry, ancestor->symbol);
  if (class->superclass)
    descend_from(lowering, entry, class->superclass);
  LIST_EACH (interface, class->interfaces)
    descend_from(lowering, entry, interface);
}

void dispatch_add_class(Lowering *lowering, ClassEntry *entry) {
  descend_from(lowering, entry, entry->class);
  if (!entry->lambda && entry->class->origin == ORIGIN_GIVEN)
    add_constrained(lowering, entry);
}
