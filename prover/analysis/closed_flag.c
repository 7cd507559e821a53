#include "prover/analysis/closed_flag.h"

#include "prover/analysis/writers.h"

/* The writes in one method that may set `flag`. */
typedef struct Setters {
  const Field *flag;
  const Variable *self; /* NULL outside `close()` */
  bool has_own;         /* of `self` */
  bool has_other;
} Setters;

static void note_setter(const Expr *expr, void *context) {
  Setters *setters = context;
  if (expr->kind != EXPR_WRITE || expr->field.field != setters->flag)
    return;
  Operand value = expr->field.value;
  if (!value.variable && value.constant.integer == 0)
    return;
  if (setters->self && expr->field.object.variable == setters->self)
    setters->has_own = true;
  else
    setters->has_other = true;
}

static bool is_out_of_others_reach(const Field *field) {
  return !field->is_static && !field->is_ghost && field->access <= ACCESS_PACKAGE;
}

static bool is_set_only_by(Analysis *analysis, const Field *flag, const Method *close,
                           MethodList writers) {
  Setters setters = {.flag = flag, .self = close->parameters.items[0]};
  expr_walk(close->body, note_setter, &setters);
  if (!setters.has_own)
    return false;
  setters.self = NULL;
  LIST_EACH (writer, writers) {
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, writer);
    if (writer != close)
      expr_walk(writer->body, note_setter, &setters);
  }
  return !setters.has_other;
}

const Field *closed_flag_of(Analysis *analysis, const Method *close) {
  if (close->origin != ORIGIN_GIVEN)
    return NULL;
  ledger_note(analysis->ledger, DEPENDS_ON_BODY, close);
  LIST_EACH (field, close->owner->fields) {
    if (field->type.kind != TYPE_BOOLEAN || !is_out_of_others_reach(field))
      continue;
    Writers writers = writers_of(analysis, close->owner);
    MethodList all = LIST_COPY(analysis->arena, writers.entries);
    LIST_APPEND(analysis->arena, &all, writers.helpers);
    if (writers.is_complete && is_set_only_by(analysis, field, close, all))
      return field;
  }
  return NULL;
}

FieldList closed_flag_settled_fields(Analysis *analysis, const Class *class) {
  Writers writers = writers_of(analysis, class);
  FieldList settled = {0};
  LIST_EACH (field, class->fields) {
    if (writers.is_complete && is_out_of_others_reach(field) &&
        !field_list_has(writers.assigned, field))
      LIST_PUSH(analysis->arena, &settled, field);
  }
  return settled;
}
