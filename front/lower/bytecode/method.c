/* The body of one compiled method. */
#include "front/lower/bytecode/translator.h"

/* Each jump has a copy of the frame, and the passes over the core recurse into its blocks. */
enum { MOST_FRAME_WORDS = 1024, MOST_BASIC_BLOCKS = 8000 };

static void bind_parameters(Translator *translator) {
  const Method *method = translator->body->method;
  translator->frame = frame_copy(translator, (JvmFrame){0});
  translator->frame.count = translator->code->local_count;
  uint32_t local = 0;
  LIST_EACH (parameter, method->parameters) {
    frame_store(translator, local, operand_of_variable(parameter));
    local += parameter->type.kind == TYPE_LONG || parameter->type.kind == TYPE_DOUBLE ? 2 : 1;
  }
  if (method->is_static)
    return;
  translator->body->self = method->parameters.items[0];
  body_note_never_null(translator->body, translator->body->self);
}

/* Most refusals are over a field. Finding them first keeps the callees out of the program. */
static void link_fields(Translator *translator) {
  LIST_EACH (instruction, translator->code->instructions) {
    bool is_access = instruction.opcode == JVM_GET_FIELD || instruction.opcode == JVM_PUT_FIELD;
    if (is_access && !step_is_assertion_flag(instruction.member) &&
        !step_is_outer_field(translator->body->owner, instruction.member))
      link_field(translator, instruction.member);
  }
}

static void translate_code(Translator *translator) {
  Body *body = translator->body;
  const JvmCode *code = translator->code;
  const ControlFlow *flow = control_flow_of(translator->scratch, code);
  if (!flow || flow->blocks.count > MOST_BASIC_BLOCKS ||
      code->local_count + code->stack_size > MOST_FRAME_WORDS) {
    body_fail(body, translator->span, flow ? "it is too large" : "it has a loop with two entries");
    return;
  }
  bind_parameters(translator);
  link_fields(translator);
  if (body->unsupported || dynamic_translate_implicit(translator))
    return;
  const Expr *translated = structure_translate(translator, flow);
  if (body->method->is_synchronized)
    lower_within_monitor(body, lower_own_monitor(body), translated, translator->span);
  else
    body_emit(body, translated);
}

const Unsupported *bytecode_lower_method(Lowering *lowering, MethodEntry *entry) {
  Method *method = entry->method;
  const MethodSymbol *symbol = entry->symbol;
  const ClassFile *file = class_code_file(symbol->owner);
  Body body;
  Block block;
  body_open(&body, lowering, symbol->owner, method);
  block_open(&body, &block);
  Span span = method_is_generated(symbol) ? method->span : (Span){0};
  Translator translator = {.body = &body, .scratch = arena_new(), .span = span};
  const char *fault = NULL;
  translator.code = jvm_decode(translator.scratch, lowering->arena, file, symbol->compiled, &fault);
  if (translator.code)
    translate_code(&translator);
  else
    translator_report_damage(&translator, fault);
  if (translator.is_damaged)
    diagnostic_error(class_table_options(lowering->table)->diagnostics, (Span){0},
                     "the class file '%s' is damaged in '%s': %s", file->path, symbol->name,
                     body.unsupported->reason);
  if (!body.unsupported) {
    method->body = block_close(&body, &block, span);
    method->slot_count = body.slots.count;
  }
  arena_free(translator.scratch);
  body_close(&body);
  return body.unsupported;
}
