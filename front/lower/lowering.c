/* The work list that closes the program. */
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/entry.h"

static const Class *lower_named_class(Lowering *lowering, const char *binary_name) {
  return lower_class(lowering, class_table_reference(lowering->table, binary_name));
}

Class *lower_whole_class(Lowering *lowering, ClassSymbol *symbol) {
  LIST_EACH (method, class_complete(lowering->table, symbol)->methods)
    lower_method(lowering, method);
  return lower_class(lowering, symbol);
}

void lowering_open(Lowering *lowering, ClassTable *table, bool is_runnable) {
  const ClassTableOptions *options = class_table_options(table);
  Program *program = program_new(options->arena, options->names);
  *lowering = (Lowering){
      .arena = options->arena,
      .names = options->names,
      .table = table,
      .program = program,
      .is_runnable = is_runnable,
      .translations = g_hash_table_new(NULL, NULL),
  };
  program->object = lower_class(lowering, known_class(table, KNOWN_OBJECT));
  program->string = lower_class(lowering, known_class(table, KNOWN_STRING));
  program->class_class = lower_class(lowering, known_class(table, KNOWN_CLASS));
  program->throwable = lower_class(lowering, known_class(table, KNOWN_THROWABLE));
  program->runtime_exception = lower_class(lowering, known_class(table, KNOWN_RUNTIME_EXCEPTION));
  program->error = lower_class(lowering, known_class(table, KNOWN_ERROR));
  program->auto_closeable = lower_class(lowering, known_class(table, KNOWN_AUTO_CLOSEABLE));
  for (int fault = 0; fault < FAULT_COUNT; fault++)
    program->faults[fault] = lower_named_class(lowering, fault_class_name((Fault)fault));
}

static void finish_class(Lowering *lowering, ClassEntry *entry) {
  class_entry_finish(lowering, entry);
  if (!lowering->takes_public_members || !entry->symbol ||
      !lowering->takes_public_members(entry->class))
    return;
  LIST_EACH (method, entry->symbol->methods) {
    if (method->modifiers & AST_PUBLIC)
      lower_method(lowering, method);
  }
  LIST_EACH (field, entry->symbol->fields) {
    if (field->modifiers & AST_PUBLIC)
      lower_field(lowering, field);
  }
  LIST_EACH (member, entry->symbol->member_classes)
    lower_class(lowering, member);
}

void lowering_finish(Lowering *lowering) {
  uint32_t next_class = 0;
  uint32_t next_method = 0;
  BytecodeBudget spent = {0};
  do {
    while (next_class < lowering->classes.count || next_method < lowering->methods.count) {
      if (next_class < lowering->classes.count)
        finish_class(lowering, lowering->classes.items[next_class++]);
      else
        method_entry_finish(lowering, lowering->methods.items[next_method++]);
    }
  } while (bytecode_lower_round(lowering, &spent));
  program_seal(lowering->program);
}

void lowering_release(Lowering *lowering) {
  g_hash_table_destroy(lowering->translations);
}

void lowering_close(Lowering *lowering) {
  lowering_finish(lowering);
  lowering_release(lowering);
}

ClassEntry *class_entry_new(Lowering *lowering) {
  ClassEntry *entry = ARENA_NEW(lowering->arena, ClassEntry);
  entry->class = program_add_class(lowering->program);
  LIST_PUSH(lowering->arena, &lowering->classes, entry);
  return entry;
}

MethodEntry *method_entry_new(Lowering *lowering, const Class *owner, CodeKind kind) {
  MethodEntry *entry = ARENA_NEW(lowering->arena, MethodEntry);
  entry->kind = kind;
  entry->method =
      program_add_method(lowering->program, lowering->classes.items[owner->number]->class);
  entry->method->origin = owner->origin;
  LIST_PUSH(lowering->arena, &lowering->methods, entry);
  return entry;
}

ClassEntry *class_entry(Lowering *lowering, ClassSymbol *symbol) {
  const Class *class = lower_class(lowering, symbol);
  return lowering->classes.items[class->number];
}

const Unsupported *lower_unsupported(Lowering *lowering, Span span, const char *format, ...) {
  Unsupported *unsupported = ARENA_NEW(lowering->arena, Unsupported);
  va_list arguments;
  va_start(arguments, format);
  *unsupported = (Unsupported){span, arena_format_list(lowering->arena, format, arguments)};
  va_end(arguments);
  return unsupported;
}
