#include "core/calculus/program.h"

#include <string.h>

/* How many numbers stand for a class's unseen subclasses. One would make any two
 * of them the same class; this is more than any proof can tell apart. */
enum { UNSEEN_CLASS_COUNT = 1 << 20 };

bool origin_is_source(Origin origin) {
  return origin == ORIGIN_GIVEN || origin == ORIGIN_SOURCEPATH;
}

Program *program_new(Arena *arena, NameTable *names) {
  Program *program = ARENA_NEW(arena, Program);
  program->arena = arena;
  program->names = names;
  return program;
}

Class *program_add_class(Program *program) {
  Class *class = ARENA_NEW(program->arena, Class);
  class->number = program->classes.count;
  LIST_PUSH(program->arena, &program->classes, class);
  return class;
}

Field *program_add_field(Program *program, Class *owner) {
  Field *field = ARENA_NEW(program->arena, Field);
  field->owner = owner;
  field->number = program->field_count++;
  LIST_PUSH(program->arena, &owner->fields, field);
  return field;
}

Method *program_add_method(Program *program, Class *owner) {
  Method *method = ARENA_NEW(program->arena, Method);
  method->owner = owner;
  method->number = program->method_count++;
  LIST_PUSH(program->arena, &owner->methods, method);
  return method;
}

static void add_subtype(Program *program, const Class *super, const Class *sub) {
  LIST_PUSH(program->arena, &program->classes.items[super->number]->subtypes, sub);
}

/* Numbers the subtree of `root` from `next` on, and returns the first number left. */
static int64_t number_subtree(Program *program, const Class *root, int64_t next) {
  Class *class = program->classes.items[root->number];
  class->first = next++;
  LIST_EACH (sub, class->subtypes) {
    if (sub->superclass == class)
      next = number_subtree(program, sub, next);
  }
  if (class == program->object) {
    program->first_array = next;
    next += UNSEEN_CLASS_COUNT;
    program->last_array = next - 1;
  }
  if (!class->is_final && !class->is_sealed && !class->is_interface)
    next += UNSEEN_CLASS_COUNT;
  class->last = next - 1;
  return next;
}

void program_seal(Program *program) {
  LIST_EACH (class, program->classes) {
    if (class->superclass)
      add_subtype(program, class->superclass, class);
    LIST_EACH (interface, class->interfaces)
      add_subtype(program, interface, class);
  }
  number_subtree(program, program->object, 1);
}

const Class *program_find_class(const Program *program, const char *name) {
  LIST_EACH (class, program->classes) {
    if (strcmp(class->name, name) == 0)
      return class;
  }
  return NULL;
}

static const Class *innermost_numbered(const Class *class, int64_t number) {
  LIST_EACH (sub, class->subtypes) {
    if (sub->first <= number && number <= sub->last)
      return innermost_numbered(sub, number);
  }
  return class;
}

const Class *program_class_numbered(const Program *program, int64_t number) {
  return innermost_numbered(program->object, number);
}

const char *fault_class_name(Fault fault) {
  static const char *const NAMES[FAULT_COUNT] = {
      [FAULT_NULL_POINTER] = "java.lang.NullPointerException",
      [FAULT_ARRAY_INDEX] = "java.lang.ArrayIndexOutOfBoundsException",
      [FAULT_NEGATIVE_SIZE] = "java.lang.NegativeArraySizeException",
      [FAULT_ARRAY_STORE] = "java.lang.ArrayStoreException",
      [FAULT_DIVISION_BY_ZERO] = "java.lang.ArithmeticException",
      [FAULT_CLASS_CAST] = "java.lang.ClassCastException",
      [FAULT_OUT_OF_MEMORY] = "java.lang.OutOfMemoryError",
      [FAULT_STACK_OVERFLOW] = "java.lang.StackOverflowError",
  };
  return NAMES[fault];
}

const char *method_jvm_name(const Method *method) {
  if (method->kind == METHOD_ORDINARY)
    return method->name;
  return method->kind == METHOD_CONSTRUCTOR ? "<init>" : "<clinit>";
}

const char *guarantee_name(Guarantee guarantee) {
  static const char *const NAMES[] = {
      [GUARANTEE_NONE] = "none",     [GUARANTEE_NOLEAK] = "noleak",
      [GUARANTEE_BASIC] = "basic",   [GUARANTEE_RELAXED] = "relaxed",
      [GUARANTEE_STRONG] = "strong", [GUARANTEE_NOTHROW] = "nothrow",
  };
  return NAMES[guarantee];
}
