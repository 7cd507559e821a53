#include "front/lower/code/pattern.h"

#include "front/java/check/check.h"
#include "front/lower/code/rules.h"

/* Steps */

static void add_components(Body *body, Match *match, uint32_t record) {
  AstPatternList components = match->items[record].pattern->components;
  uint32_t first = match->count;
  LIST_EACH (component, components)
    LIST_PUSH(body->arena, match, (MatchStep){.pattern = component, .record = record});
  for (uint32_t index = first; index < first + components.count; index++)
    add_components(body, match, index);
}

Match match_of(Body *body, const AstPattern *pattern) {
  Match match = {0};
  LIST_PUSH(body->arena, &match, (MatchStep){.pattern = pattern});
  add_components(body, &match, 0);
  return match;
}

static bool takes_null(Body *body, const AstPattern *component) {
  return !java_is_primitive(component->type) &&
         pattern_is_unconditional(body->lowering->table, component);
}

static bool is_unnamed(const AstPattern *pattern) {
  return pattern->variable && g_str_equal(pattern->variable->name.text, "_");
}

static bool test_alike(Body *body, const AstPattern *one, const AstPattern *other) {
  ClassTable *table = body->lowering->table;
  return java_erasure(table, one->type) == java_erasure(table, other->type) &&
         is_unnamed(one) == is_unnamed(other);
}

static bool can_share(Body *body, const AstPattern *component) {
  return (component->is_record || component->variable) && !takes_null(body, component);
}

static bool fetch_alike(Body *body, const MatchStep *one, const MatchStep *other) {
  return one->record == other->record && one->pattern->accessor == other->pattern->accessor &&
         can_share(body, one->pattern) && can_share(body, other->pattern);
}

/* An accessor that no one wrote has no effect, so it may as well run again. */
void match_share(Body *body, Match before, Match match) {
  for (uint32_t index = 1; index < MIN(before.count, match.count); index++) {
    MatchStep *earlier = &before.items[index];
    MatchStep *step = &match.items[index];
    if (!test_alike(body, earlier[-1].pattern, step[-1].pattern) ||
        !fetch_alike(body, earlier, step))
      return;
    if (step->pattern->accessor->implicit == IMPLICIT_ACCESSOR)
      continue;
    if (!earlier->kept)
      earlier->kept = body_temporary(body, lower_type(body->lowering, step->pattern->subject_type));
    step->kept = earlier->kept;
    step->is_fetched = true;
  }
}

/* MatchException */

static void throw_match_exception(Body *body, Operand message, Operand cause, Span span) {
  lower_library_throw(body, "java.lang.MatchException",
                      known_type(body->lowering->table, KNOWN_STRING),
                      OPERANDS(body, message, cause), span);
}

void lower_match_failure(Body *body, Span span) {
  throw_match_exception(body, operand_null(), operand_null(), span);
}

/* `catch Throwable#t throw new MatchException(t.toString(), t)` */
static Handler wrapping_handler(Body *body, Span span) {
  const Class *throwable = body->lowering->program->throwable;
  const Variable *thrown = body_variable(body, NULL, type_of_class(throwable));
  Operand cause = operand_of_variable(thrown);
  Block block;
  block_open(body, &block);
  Operand message =
      lower_known_call(body, KNOWN_THROWABLE, "toString", NULL, OPERANDS(body, cause), span);
  throw_match_exception(body, message, cause, span);
  return flow_handler(body, (Flow){.kind = FLOW_EXCEPTION, .class = throwable}, thrown,
                      block_close(body, &block, span));
}

/* Matching */

static Operand call_accessor(Body *body, MethodSymbol *accessor, Operand record, Span span) {
  const Expr *call = lower_invocation(body, accessor, false, record, (OperandList){0}, span);
  if (accessor->implicit == IMPLICIT_ACCESSOR)
    return emit_value(body, call);
  const Variable *result = body_temporary(body, call->type);
  Block block;
  block_open(body, &block);
  emit_move(body, result, emit_value(body, call), span);
  const Expr *attempted = block_close(body, &block, span);
  HandlerList handlers = {0};
  LIST_PUSH(body->arena, &handlers, wrapping_handler(body, span));
  emit_try(body, attempted, handlers, span);
  return operand_of_variable(result);
}

static Operand fetch_component(Body *body, Match match, const MatchStep *step) {
  if (step->is_fetched)
    return operand_of_variable(step->kept);
  const AstPattern *pattern = step->pattern;
  Operand record = operand_of_variable(match.items[step->record].object);
  Operand value = call_accessor(body, pattern->accessor, record, pattern->span);
  value =
      lower_conversion(body, value, pattern->subject_type, pattern->subject_type, pattern->span);
  if (!step->kept)
    return value;
  emit_move(body, step->kept, value, pattern->span);
  return operand_of_variable(step->kept);
}

static bool is_unconditional(Body *body, const AstPattern *pattern) {
  return pattern->accessor && pattern_is_unconditional(body->lowering->table, pattern);
}

/* Takes `value`, which has passed the step. The scope of a pattern's variable may reach beyond its
 * statement, so the outermost block declares it. */
static void bind(Body *body, MatchStep *step, Operand value) {
  const AstPattern *pattern = step->pattern;
  const Variable *target = NULL;
  if (pattern->is_record) {
    target = step->object = body_temporary(body, lower_type(body->lowering, pattern->type));
  } else if (pattern->variable && !is_unnamed(pattern)) {
    target = body_local(body, pattern->variable->symbol);
    LIST_PUSH(body->arena, &body->outermost->locals, target);
  } else {
    return;
  }
  emit_move(body, target, value, pattern->span);
  if (!is_unconditional(body, pattern))
    body_note_never_null(body, target);
}

/* Runs the steps from number `index` on, whose value is `value`. If all pass, sets `matched`, which
 * may be NULL. Returns the outcome of the first test. */
static Operand run_steps(Body *body, Match match, uint32_t index, Operand value,
                         const Variable *matched) {
  MatchStep *step = &match.items[index];
  Span span = step->pattern->span;
  Operand yes = operand_integer(TYPE_BOOLEAN, true);
  bool is_tested = !step->is_sure && !is_unconditional(body, step->pattern);
  Operand passes =
      is_tested
          ? emit_instance_of(body, value, lower_type(body->lowering, step->pattern->type), span)
          : yes;
  Block block;
  block_open(body, &block);
  bind(body, step, value);
  if (index + 1 < match.count)
    run_steps(body, match, index + 1, fetch_component(body, match, step + 1), matched);
  else if (matched)
    emit_move(body, matched, yes, span);
  const Expr *rest = block_close(body, &block, span);
  if (is_tested)
    emit_if(body, passes, rest, NULL, span);
  else
    body_emit(body, rest);
  return passes;
}

Operand lower_match(Body *body, Match match, Operand value) {
  bool tests_components = false;
  LIST_EACH (step, match)
    tests_components |= step_index > 0 && !is_unconditional(body, step.pattern);
  if (!tests_components)
    return run_steps(body, match, 0, value, NULL);
  Operand matched = emit_copy(body, operand_integer(TYPE_BOOLEAN, false), type_plain(TYPE_BOOLEAN),
                              match.items[0].pattern->span);
  run_steps(body, match, 0, value, matched.variable);
  return matched;
}
