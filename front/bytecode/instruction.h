/* instruction.h: the code of a compiled method, decoded (JVMS 4.7.3, 6).
 *
 * The JVM's two hundred opcodes come down to a few kinds, with the type and the operator as data.
 * References into the constant pool are followed, and a place in the code is the index of an
 * instruction. Nothing is linked: names and descriptors are still text. */
#pragma once

#include "core/calculus/operator.h"
#include "front/java/symbols/class_file.h"

typedef enum { USE_STATIC, USE_VIRTUAL, USE_SPECIAL, USE_CONSTRUCTOR } MemberUse;

typedef struct MemberReference {
  MemberUse use; /* USE_VIRTUAL for the field of an object; USE_CONSTRUCTOR only in a handle */
  const char *owner;
  const char *name;
  const char *descriptor;
} MemberReference;

typedef enum {
  LOADABLE_CONSTANT,
  LOADABLE_CLASS,
  LOADABLE_METHOD_TYPE,
  LOADABLE_HANDLE,
  LOADABLE_PRIMITIVE_CLASS, /* with its descriptor for a name */
  LOADABLE_ENUM_CONSTANT,   /* its description, as the label of a switch */
  LOADABLE_DYNAMIC,         /* any other constant that a bootstrap method makes */
} LoadableKind;

/* What `ldc` loads, or a bootstrap method is given. Texts that do not apply are "". */
typedef struct Loadable {
  LoadableKind kind;
  Constant constant;      /* for an enum constant, its name */
  const char *text;       /* the name of a class or an enum, or the descriptor of a method type */
  MemberReference member; /* of a handle */
} Loadable;

typedef struct Bootstrap {
  MemberReference method;
  LIST(Loadable) arguments;
} Bootstrap;

typedef enum {
  JVM_NOP,
  JVM_PUSH,       /* `constant` */
  JVM_PUSH_CLASS, /* `class` */
  JVM_LOAD,       /* `local` */
  JVM_STORE,
  JVM_INCREMENT, /* `local`, by `number` */
  JVM_ARRAY_LOAD,
  JVM_ARRAY_STORE,
  JVM_SHUFFLE,    /* `shuffle` */
  JVM_OPERATION,  /* `op` */
  JVM_CONVERT,    /* to `result` */
  JVM_COMPARE,    /* -1, 0 or 1; `number` if an operand is NaN */
  JVM_IF_ZERO,    /* compares by `op` with zero or null */
  JVM_IF_COMPARE, /* compares two values by `op` */
  JVM_GOTO,
  JVM_SWITCH, /* a target for each of `keys`, and then the default */
  JVM_RETURN,
  JVM_GET_FIELD, /* `member` */
  JVM_PUT_FIELD,
  JVM_INVOKE,
  JVM_INVOKE_DYNAMIC, /* `member`, which has no owner, and `bootstrap` */
  JVM_NEW,            /* `class` */
  JVM_NEW_ARRAY,      /* the array `class`, with `number` lengths */
  JVM_LENGTH,
  JVM_THROW,
  JVM_CAST, /* `class` */
  JVM_INSTANCE_OF,
  JVM_MONITOR_ENTER,
  JVM_MONITOR_EXIT,
  JVM_UNSUPPORTED, /* subroutines, and constants that only method handles can make */
} JvmOpcode;

/* Takes `taken` words from the stack, and pushes those that the digits name; 0 is the deepest. */
typedef struct Shuffle {
  uint32_t taken;
  const char *pushed;
} Shuffle;

typedef struct JvmInstruction {
  JvmOpcode opcode;
  uint32_t offset; /* in bytes */
  TypeKind kind;   /* of the operands: int, long, float, double, a reference, or void */
  TypeKind result;
  Operator op;
  uint32_t local;
  int32_t number;
  union {
    Constant constant;
    const char *class; /* an internal name, or the descriptor of an array */
    Shuffle shuffle;
    MemberReference member;
    LIST(int32_t) keys;
  };
  const Bootstrap *bootstrap;
  LIST(uint32_t) targets;
} JvmInstruction;

/* A row of the exception table. It guards the instructions from `first` up to `end`. */
typedef struct JvmHandler {
  uint32_t first;
  uint32_t end;
  uint32_t target;
  const char *class;
} JvmHandler;

typedef LIST(JvmHandler) JvmHandlerList;

typedef struct JvmCode {
  uint32_t stack_size; /* both in words, of which a long or a double takes two */
  uint32_t local_count;
  LIST(JvmInstruction) instructions; /* at least one, and the last does not fall through */
  JvmHandlerList handlers;
} JvmCode;

/* Decodes `method` of `file` into `arena`, and its strings into `constants`. If its code is
 * damaged, returns NULL and says how in `*fault`. */
const JvmCode *jvm_decode(Arena *arena, Arena *constants, const ClassFile *file,
                          const ClassFileMember *method, const char **fault);

bool jvm_falls_through(const JvmInstruction *instruction);

/* A `monitorexit` is taken to match its `monitorenter`, and so not to throw. */
bool jvm_may_throw(const JvmInstruction *instruction);
