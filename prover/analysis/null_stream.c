#include "prover/analysis/null_stream.h"

#include "prover/analysis/calls/targets.h"
#include "prover/analysis/origin.h"
#include "prover/analysis/specification.h"

typedef struct NullStreams {
  Analysis *analysis;
  Arena *scratch;
  ClassList filters;  /* the classes of those that may be around null */
  FieldList standard; /* the standard streams that may be null */
} NullStreams;

/* Where a null may go */

bool null_stream_is_standard(const Field *field) {
  return field->is_static && !field->is_final && field->owner->origin == ORIGIN_LIBRARY &&
         field->nullness == NULLNESS_NON_NULL;
}

/* The other filters refuse null at once, or take it to mean that they are closed. */
static bool defers_null(const Class *class) {
  static const char *const NAMES[] = {"java.io.FilterInputStream",
                                      "java.io.FilterOutputStream",
                                      "java.io.DataInputStream",
                                      "java.io.DataOutputStream",
                                      "java.io.BufferedOutputStream",
                                      "java.io.LineNumberInputStream",
                                      "java.util.zip.CheckedInputStream",
                                      "java.util.zip.CheckedOutputStream",
                                      "java.security.DigestInputStream",
                                      "java.security.DigestOutputStream",
                                      "javax.crypto.CipherInputStream",
                                      "javax.crypto.CipherOutputStream",
                                      NULL};
  return !origin_is_source(class->origin) && g_strv_contains(NAMES, class->name);
}

/* An element of an array or a collection may be missing, and so may a resource of the class path.
 */
static bool may_give_null(const Expr *producer) {
  if (producer->kind != EXPR_CALL)
    return producer->kind == EXPR_LOAD;
  const Method *callee = producer->call.method;
  const Class *result = callee->result.class;
  return (result && !result->superclass) || g_str_has_suffix(callee->name, "ResourceAsStream");
}

static void note_filter(NullStreams *streams, const Class *class, Producer step, Operand inner) {
  Origins origins = origins_of(streams->analysis, streams->scratch, step.method, step.expr, inner);
  bool may_be_null = origins.has_null;
  LIST_EACH (producer, origins.producers)
    may_be_null |= may_give_null(producer.expr);
  if (may_be_null)
    LIST_PUSH(streams->analysis->arena, &streams->filters, class);
}

/* Proofs take these streams for objects outright, so here the argument must surely be one. */
static bool is_surely_object(const NullStreams *streams, Producer call) {
  Origins origins = origins_of(streams->analysis, streams->scratch, call.method, call.expr,
                               call.expr->call.arguments.items[0]);
  bool is = !origins.has_null && !origins.is_open;
  LIST_EACH (producer, origins.producers) {
    const Expr *expr = producer.expr;
    is &= expr->kind == EXPR_NEW ||
          (expr->kind == EXPR_READ && null_stream_is_standard(expr->field.field));
  }
  return is;
}

static void note_redirection(NullStreams *streams, Producer call) {
  Analysis *analysis = streams->analysis;
  LIST_EACH (promise, specification_of(analysis, call.expr->call.method)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind == LOCATION_FIELD && null_stream_is_standard(location.field) &&
          !is_surely_object(streams, call))
        field_list_add(analysis->arena, &streams->standard, location.field);
    }
  }
}

static void note_step(Producer step, void *streams) {
  const Expr *expr = step.expr;
  if (expr->kind == EXPR_WRITE && defers_null(expr->field.field->owner) &&
      expr->field.field->is_wrapped)
    note_filter(streams, step.method->owner, step, expr->field.value);
  if (expr->kind != EXPR_CALL)
    return;
  const Method *callee = expr->call.method;
  OperandList arguments = expr->call.arguments;
  if (callee->kind == METHOD_CONSTRUCTOR && arguments.count > 1 && defers_null(callee->owner))
    note_filter(streams, expr->call.kind == CALL_CONSTRUCT ? callee->owner : step.method->owner,
                step, arguments.items[1]);
  else if (callee->is_static && callee->origin == ORIGIN_LIBRARY && arguments.count == 1)
    note_redirection(streams, step);
}

static const NullStreams *null_streams(Analysis *analysis) {
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_NULL_STREAMS});
  if (!*known) {
    NullStreams streams = {.analysis = analysis, .scratch = arena_new()};
    origins_walk_program(analysis, note_step, &streams);
    arena_free(g_steal_pointer(&streams.scratch));
    *known = arena_copy(analysis->arena, &streams, sizeof streams);
  }
  return *known;
}

/* Questions */

bool null_stream_may_be_standard(Analysis *analysis, const Field *field) {
  return field_list_has(null_streams(analysis)->standard, field);
}

static bool may_be_among(const Class *filter, const TypeSet *objects) {
  LIST_EACH (type, objects->exact) {
    if (type.class && class_is_subtype(type.class, filter))
      return true;
  }
  LIST_EACH (type, objects->outside) {
    if (type.class && class_is_subtype(filter, type.class))
      return true;
  }
  return false;
}

static bool is_closeable(const Analysis *analysis, Type type) {
  return type.dimensions == 0 && type.class &&
         class_is_subtype(type.class, analysis->program->auto_closeable);
}

bool null_stream_may_be_used(Analysis *analysis, const Method *caller, const Expr *call) {
  const Method *callee = call->call.method;
  LIST_EACH (argument, call->call.arguments) {
    const Variable *stream = argument.variable;
    bool is_made = argument_index == 0 && callee->kind == METHOD_CONSTRUCTOR;
    if (!stream || is_made ||
        !is_closeable(analysis, callee->parameters.items[argument_index]->type))
      continue;
    LIST_EACH (filter, null_streams(analysis)->filters) {
      if (may_be_among(filter, type_flow_of(analysis, caller, stream)) ||
          may_be_among(filter, type_flow_held(analysis, caller, stream)))
        return true;
    }
  }
  return false;
}
