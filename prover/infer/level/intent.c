#include "prover/infer/level/intent.h"

#include "core/calculus/expr.h"
#include "core/calculus/formula.h"

typedef struct Inquiry {
  const Method *method;
  const Finding *broken;
  Span handler;
  const Field *field;
  bool is_found;
} Inquiry;

static bool lies_within(Span inner, Span outer) {
  return inner.source == outer.source && outer.start <= inner.start && inner.end <= outer.end;
}

static void note_write_outside(const Expr *expr, void *context) {
  Inquiry *inquiry = context;
  inquiry->is_found |= expr->kind == EXPR_WRITE && expr->field.field == inquiry->field &&
                       !lies_within(expr->span, inquiry->handler);
}

/* A number that only the handler writes counts failures. */
static void note_count_of_failures(const Expr *expr, void *context) {
  Inquiry *inquiry = context;
  if (expr->kind != EXPR_WRITE || !type_kind_is_integer(expr->field.field->type.kind))
    return;
  Inquiry outside = {.handler = inquiry->handler, .field = expr->field.field};
  expr_walk(inquiry->method->body, note_write_outside, &outside);
  inquiry->is_found |= !outside.is_found;
}

static void note_second_field(const Formula *formula, void *context) {
  Inquiry *inquiry = context;
  if (formula->kind != FORMULA_FIELD || !type_kind_is_integer(formula->type.kind))
    return;
  inquiry->is_found |= inquiry->field && inquiry->field != formula->field;
  inquiry->field = formula->field;
}

/* A relation between counters, such as `calls <= successes`, lacks the count of failures. */
static bool relates_counters(const Formula *formula) {
  Inquiry fields = {0};
  formula_walk(formula, note_second_field, &fields);
  return fields.is_found;
}

/* A `finally` block runs on normal exits too, so one that is cut short has meant nothing. */
static void note_handlers(const Expr *expr, void *context) {
  Inquiry *inquiry = context;
  const Finding *broken = inquiry->broken;
  for (uint32_t index = 0; expr->kind == EXPR_TRY && index < expr->attempt.handlers.count;
       index++) {
    const Handler *handler = &expr->attempt.handlers.items[index];
    bool is_catch = handler->value && handler->value->name;
    if (!is_catch && !handler->is_finally)
      continue;
    inquiry->handler = handler->body->span;
    bool throws_within = lies_within(broken->clue.thrown, inquiry->handler);
    inquiry->is_found |=
        lies_within(broken->span, inquiry->handler) && (is_catch || !throws_within);
    if (is_catch && throws_within && relates_counters(broken->clue.formula))
      expr_walk(handler->body, note_count_of_failures, inquiry);
  }
}

bool intent_excuses(const Method *method, const Finding *broken) {
  Inquiry inquiry = {.method = method, .broken = broken};
  expr_walk(method->body, note_handlers, &inquiry);
  return inquiry.is_found;
}
