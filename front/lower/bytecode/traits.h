/* traits.h: what one method's instructions show that unknown code is assumed not to do.
 *
 * The survey adds these up over the calls between methods. Paths and values are ignored. */
#pragma once

#include "front/bytecode/instruction.h"
#include "front/lower/entry.h"

typedef enum {
  TRAIT_ASSIGNS_STATIC = 1,
  TRAIT_ACQUIRES = 2, /* it opens one of the JDK's resources, or takes a lock */
  TRAIT_REFLECTS = 4, /* it assigns by a handle, an updater or `Unsafe`, or calls a `Method` */
  TRAIT_SETS_ANY_FIELD = 8, /* it assigns by a `Field` */
  TRAIT_MAKES_PROXY = 16,
  TRAIT_THROWS_SNEAKILY = 32, /* it may throw a checked exception that it does not declare */
  /* It assigns a field of an object, or changes an array or a collection that a field holds. A
   * caller shares this trait only if the call may be on the caller's own state. */
  TRAIT_CHANGES_STATE = 64,
  TRAIT_USES_UNSAFE = 128,  /* it calls a memory operation of `Unsafe` */
  TRAIT_NAMES_UNSAFE = 256, /* it has that class, or its name, as a constant */
  TRAIT_INVOKES = 512,      /* it calls a `Method` or a method handle */
} Trait;

/* The class that `member` is looked up in. */
ClassSymbol *traits_owner_of(Lowering *lowering, MemberReference member);

/* Those of a method that the survey does not enter. */
unsigned traits_of_library_call(Lowering *lowering, MemberReference call);

/* Those that `code` has apart from its calls and its assignments of fields. */
unsigned traits_of_code(const ClassFileMember *method, const JvmCode *code);

/* Does the call that is instruction `at` of `method` declare, or make and throw, a checked
 * exception that `method` neither catches nor declares? Kotlin and Scala allow that. */
bool traits_throws_undeclared(Lowering *lowering, const ClassFileMember *method,
                              const JvmCode *code, uint32_t at);

/* May `call`, in `code` of the class `caller`, be on `this` or on what a field holds? */
bool traits_may_call_on_state(Lowering *lowering, ClassSymbol *caller, const JvmCode *code,
                              MemberReference call);
