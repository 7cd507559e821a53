/* bytecode.h: bodies for the methods that only a class file has.
 *
 * A method that gets no body stays unknown code, which is always sound. So the program takes in
 * only what lies near its sources, and nothing that a contract speaks for. */
#pragma once

#include "front/lower/code/body.h"
#include "front/lower/entry.h"

/* demand.c */

typedef struct BytecodeBudget {
  uint32_t rounds;
  size_t bytes;
  size_t needed_bytes; /* of the methods that are read whatever the round */
} BytecodeBudget;

/* Gives bodies to the compiled methods that the program has so far, as far as `spent` allows.
 * Returns whether that may have added entries, which must be finished before the next round. */
bool bytecode_lower_round(Lowering *lowering, BytecodeBudget *spent);

/* Do contracts speak for the state of its objects? */
bool demand_is_described(Lowering *lowering, ClassSymbol *class);

/* exemption.c */

/* Takes from a new method of the class path the assumptions that its code denies. */
void bytecode_exempt(Lowering *lowering, MethodEntry *entry);

/* Takes in the overrides of `class` that depart from the library's contracts. No call names them.
 */
void bytecode_add_departures(Lowering *lowering, ClassSymbol *class);

/* generated.c */

/* Has Lombok added a static field that needs code for its value? The second emits that code. */
bool bytecode_has_generated_statics(const ClassSymbol *class);
void bytecode_lower_generated_statics(Body *body);

/* method.c */

/* Gives the compiled method its body, or returns why it has none. Damaged code is also an error. */
const Unsupported *bytecode_lower_method(Lowering *lowering, MethodEntry *entry);

/* link.c */

/* The symbol for a method in the class file of `owner`, even one that no source can name. NULL if
 * its descriptor is malformed. */
MethodSymbol *bytecode_method_symbol(Lowering *lowering, ClassSymbol *owner,
                                     const ClassFileMember *member);

VariableSymbol *bytecode_field_symbol(Lowering *lowering, ClassSymbol *owner,
                                      const ClassFileMember *member);

/* Its `<clinit>`, or NULL. */
const ClassFileMember *bytecode_find_initializer(const ClassFile *file);

/* The bridge by which the compiled class `site` overrides `called` with a method of its own, or
 * NULL. Only that shows the override where generic signatures are absent or cannot be read. */
MethodSymbol *bytecode_find_bridge(Lowering *lowering, ClassSymbol *site,
                                   const MethodSymbol *called);

/* lambda.c */

/* Emits the code of `body->method`, which belongs to the class of a compiled lambda. */
void bytecode_lower_lambda(Body *body, const ClassEntry *entry);
