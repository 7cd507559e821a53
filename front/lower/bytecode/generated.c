/* The static fields that Lombok adds to a source, such as a logger. Each gets its value from the
 * statement that assigns it in the compiled initialiser. */
#include "front/lower/bytecode/translator.h"

static bool is_generated_static(const VariableSymbol *field) {
  return field->owner->generated && !field->span.source && field->modifiers & AST_STATIC &&
         !field->constant;
}

bool bytecode_has_generated_statics(const ClassSymbol *class) {
  LIST_EACH (field, class->fields) {
    if (is_generated_static(field))
      return true;
  }
  return false;
}

static bool assigns_generated_static(const ClassSymbol *class, MemberReference target) {
  LIST_EACH (field, class->fields) {
    if (is_generated_static(field) && g_str_equal(field->name, target.name))
      return g_str_equal(target.owner, class->generated->name);
  }
  return false;
}

/* The instructions from `first` to `last`, unless they cannot be translated by themselves. The
 * field may then hold anything. */
static void emit_statement(Translator *translator, uint32_t first, uint32_t last) {
  Body *body = translator->body;
  translator->frame = frame_copy(translator, (JvmFrame){0});
  translator->frame.count = translator->code->local_count;
  Block block;
  block_open(body, &block);
  for (uint32_t at = first; at <= last && !body->unsupported; at++) {
    const JvmInstruction *next = &translator->code->instructions.items[at];
    if (next->targets.count > 0 || next->opcode == JVM_INVOKE_DYNAMIC)
      body_fail(body, translator->span, "it is no plain assignment");
    else
      step_translate(translator, next);
  }
  const Expr *statement = block_close(body, &block, translator->span);
  if (!body->unsupported)
    body_emit(body, statement);
  body->unsupported = NULL;
}

void bytecode_lower_generated_statics(Body *body) {
  const ClassSymbol *class = body->owner;
  if (body->unsupported || !bytecode_has_generated_statics(class))
    return;
  const ClassFileMember *initializer = bytecode_find_initializer(class->generated);
  Translator translator = {.body = body, .scratch = arena_new(), .span = body->method->span};
  const char *fault = NULL;
  if (initializer)
    translator.code =
        jvm_decode(translator.scratch, body->arena, class->generated, initializer, &fault);
  uint32_t first = 0;
  for (uint32_t at = 0; translator.code && at < translator.code->instructions.count; at++) {
    const JvmInstruction *next = &translator.code->instructions.items[at];
    if (next->opcode != JVM_PUT_FIELD)
      continue;
    if (assigns_generated_static(class, next->member))
      emit_statement(&translator, first, at);
    first = at + 1;
  }
  arena_free(translator.scratch);
}
