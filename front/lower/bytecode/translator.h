/* translator.h: the state of the translation of one compiled method, and the rules that share it.
 *
 * The JVM's locals and stack are not variables of the core. A *frame* maps each of their words to
 * the operand that holds its value at this point, so loads, stores and shuffles emit nothing. A
 * variable stands for a word only where paths that disagree about it meet.
 *
 * Nothing relies on the code having been verified: a value of the wrong kind is reported as damage,
 * and a reference of the wrong class meets a cast. After a failure, the rules give stand-ins. */
#pragma once

#include "front/bytecode/control_flow.h"
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/code/rules.h"

/* The locals, and then the stack. The unit value fills a word that has no value, such as the second
 * of a long. */
typedef struct JvmFrame {
  Operand *words;
  uint32_t count;
} JvmFrame;

typedef struct Translator {
  Body *body;
  Arena *scratch; /* lasts as long as the translation */
  const JvmCode *code;
  JvmFrame frame;
  /* It has no source, and covers the offset of the instruction in hand. */
  Span span;
  bool is_damaged; /* that is what the body's failure says */
} Translator;

typedef struct MethodType {
  JavaTypeList parameters;
  JavaType *result;
} MethodType;

/* frame.c */

void translator_report_damage(Translator *translator, const char *fault);

JvmFrame frame_copy(Translator *translator, JvmFrame frame);
void frame_push(Translator *translator, Operand value);
void frame_store(Translator *translator, uint32_t local, Operand value);
void frame_shuffle(Translator *translator, Shuffle shuffle);

/* `kind` is one of the JVM's. For int, these may also give a boolean or a narrower integer. */
Operand frame_pop(Translator *translator, TypeKind kind);
Operand frame_load(Translator *translator, uint32_t local, TypeKind kind);

/* The value as one that a place of `type` can hold. */
Operand frame_coerce(Translator *translator, Operand value, Type type);
Operand frame_pop_as(Translator *translator, Type type);

/* Int for a boolean, a byte, a char or a short. */
TypeKind frame_kind(TypeKind kind);

/* `target := value`, where the target may be assigned elsewhere too. */
Expr *frame_assignment(Translator *translator, const Variable *target, Operand value);

/* link.c: each fails the body if what is named is malformed, missing or not to be used. */

JavaType *link_class(Translator *translator, const char *name);
JavaType *link_field_type(Translator *translator, const char *descriptor);
MethodType link_method_type(Translator *translator, const char *descriptor);
Type link_erasure(Translator *translator, JavaType *type);

/* These two give NULL on failure. */
VariableSymbol *link_field(Translator *translator, MemberReference reference);
MethodSymbol *link_method(Translator *translator, MemberReference reference);

/* Does it take whatever arguments it is given, as `VarHandle.get` does (JVMS 2.9.3)? */
bool link_is_polymorphic(const MethodSymbol *method);

/* demand.c */

/* May bytecode with a body use the member, or implement the interface with a lambda? */
bool demand_admits_field(Lowering *lowering, const VariableSymbol *field);
bool demand_admits_call(Lowering *lowering, MethodSymbol *method);
bool demand_admits_lambda(Lowering *lowering, ClassSymbol *interface);

/* structure.c */

/* The whole code, which starts with the translator's frame. */
const Expr *structure_translate(Translator *translator, const ControlFlow *flow);

/* step.c */

/* Any instruction but a jump. */
void step_translate(Translator *translator, const JvmInstruction *instruction);

/* Is it the field by which `assert` statements are turned off? Its value is a constant here. */
bool step_is_assertion_flag(MemberReference field);

/* Is it the enclosing instance of `user`, a source to which Lombok has added code? */
bool step_is_outer_field(const ClassSymbol *user, MemberReference field);

/* When does `branch` jump? `comparison` is the JVM_COMPARE whose result it tests, or NULL. */
Operand step_condition(Translator *translator, const JvmInstruction *branch,
                       const JvmInstruction *comparison);

/* invoke.c */

OperandList invoke_pop_arguments(Translator *translator, MethodType type);

/* `receiver` is unit for a static method. The result has the type that the descriptor gives. */
Operand invoke_member(Translator *translator, MemberReference reference, Operand receiver,
                      OperandList arguments);
Operand invoke_translate(Translator *translator, MemberReference reference);

/* dynamic.c */

Operand dynamic_translate(Translator *translator, const JvmInstruction *instruction);

/* If the method is one that the compiler left to reflection, emits it and returns true. */
bool dynamic_translate_implicit(Translator *translator);

/* lambda.c */

Operand lambda_translate(Translator *translator, const JvmInstruction *instruction, MethodType type,
                         OperandList captured);
