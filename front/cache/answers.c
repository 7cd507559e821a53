#include "front/cache/answers.h"

#include "front/cache/call_answers.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/flow/escape.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/reliance.h"
#include "prover/analysis/writers.h"

static void add_subtypes(Encoder *encoder, const void *shared) {
  const Class *class = shared;
  ENCODE(encoder, stable_name_of_class(encoder->names, class), class->subtypes.count);
  LIST_EACH (sub, class->subtypes)
    encode_shared(encoder, sub, add_subtypes);
}

static void name_fields(Encoder *encoder, const Class *class) {
  LIST_EACH (field, class->fields)
    builder_add_field(&encoder->builder, field);
}

static void add_writers(Encoder *encoder, Writers writers) {
  encode_methods(encoder, writers.entries);
  encode_methods(encoder, writers.helpers);
  encode_fields(encoder, writers.assigned);
  encode_fields(encoder, writers.reflected);
  ENCODE(encoder, writers.is_complete, writers.is_finalised);
}

static void add_initialiser(Encoder *encoder, const Class *class) {
  Analysis *analysis = encoder->analysis;
  ENCODE(encoder, initialiser_fails(analysis, class));
  ClassList unsettled = initialiser_unsettled(analysis, class);
  ENCODE(encoder, unsettled.count);
  LIST_EACH (each, unsettled)
    encode_class(encoder, each);
  InitialiserStatementList statements = initialiser_statements(analysis, class);
  LIST_EACH (statement, statements) {
    if (!statement.is_settled)
      ENCODE(encoder, statement_index);
  }
  encode_fields(encoder, initialiser_writes(analysis, class));
  encode_methods(encoder, initialiser_acquirers(analysis, class));
}

static void add_initial_value(Encoder *encoder, InitialValue value) {
  ENCODE(encoder, value.is_non_null, value.constant != NULL, value.type != NULL,
         value.length != NULL);
  if (value.constant)
    hasher_add_text(&encoder->builder.hasher,
                    constant_to_source(encoder->encodings->arena, *value.constant));
  if (value.type)
    encode_type(encoder, *value.type);
  if (value.length)
    ENCODE(encoder, (uint64_t)value.length->integer);
  encode_methods(encoder, value.contracts);
}

static void add_answer(Encoder *encoder, Dependency dependency) {
  Analysis *analysis = encoder->analysis;
  const void *subject = dependency.subject;
  const Method *other = dependency.other;
  switch (dependency.kind) {
  case DEPENDS_ON_BODY:
  case DEPENDS_ON_METHODS:
  case DEPENDS_ON_FIELDS:
  case DEPENDS_ON_HEADING:
  case DEPENDS_ON_CLASS:
  case DEPENDS_ON_FIELD:
    builder_add(&encoder->builder,
                declarations_support(encoder->encodings->declarations, dependency));
    break;
  case DEPENDS_ON_SUBTYPES:
    add_subtypes(encoder, subject);
    break;
  case DEPENDS_ON_OWN_FIELDS:
    for (const Class *class = subject; class; class = class->superclass)
      name_fields(encoder, class);
    break;
  case DEPENDS_ON_EVERY_FIELD:
    LIST_EACH (class, analysis->program->classes)
      name_fields(encoder, class);
    break;
  case DEPENDS_ON_EFFECTS:
    encode_targets(encoder, targets_of_any(analysis, subject));
    break;
  case DEPENDS_ON_BODY_EFFECTS:
    encode_effects(encoder, effects_of_body(analysis, subject));
    break;
  case DEPENDS_ON_CALLS:
    encode_calls(encoder, subject);
    break;
  case DEPENDS_ON_OVERRIDES:
    encode_overrides(encoder, subject);
    break;
  case DEPENDS_ON_DISPATCH:
    encode_target_list(encoder, dispatch_overrides(analysis, other, subject));
    break;
  case DEPENDS_ON_ANSWERS_FOR:
    ENCODE(encoder, number_set_has(call_graph_answering_for(analysis, subject), other->number));
    break;
  case DEPENDS_ON_CALLERS:
    encode_methods(encoder, call_graph_callers(analysis, subject, false));
    encode_methods(encoder, call_graph_callers(analysis, subject, true));
    break;
  case DEPENDS_ON_ANSWERING:
    encode_method_set(encoder, call_graph_answering_for(analysis, subject));
    break;
  case DEPENDS_ON_RECURSION:
    ENCODE(encoder, call_graph_leads_back(analysis, subject, other));
    break;
  case DEPENDS_ON_ORDER:
    ENCODE(encoder, call_graph_order(analysis, subject, other));
    break;
  case DEPENDS_ON_RELIANCE:
    ENCODE(encoder, reliance_exists(analysis, subject, other));
    break;
  case DEPENDS_ON_CONFINEMENT:
    ENCODE(encoder, escape_is_confined(analysis, subject));
    break;
  case DEPENDS_ON_WRITERS:
    add_writers(encoder, writers_of(analysis, subject));
    break;
  case DEPENDS_ON_IDLE_FIELDS:
    encode_fields(encoder, writers_idle_fields(analysis, encoder->encodings->arena, subject));
    break;
  case DEPENDS_ON_INITIALISER:
    add_initialiser(encoder, subject);
    break;
  case DEPENDS_ON_EARLY_CALL:
    ENCODE(encoder, initialiser_may_run(analysis, subject, other));
    break;
  case DEPENDS_ON_INITIAL_VALUE:
    add_initial_value(encoder, initialiser_value(analysis, subject, other));
    break;
  case DEPENDS_ON_SUMMARY:
  case DEPENDS_ON_INVARIANTS:
  case DEPENDS_ON_CONTAINMENT:
  case DEPENDS_ON_INITIALISER_VERDICT:
  case DEPENDS_ON_RECORD:
    g_assert_not_reached();
  }
}

Support answer_of(Encodings *encodings, Dependency dependency) {
  Encoder encoder;
  encoder_start(&encoder, encodings);
  add_answer(&encoder, dependency);
  return encoder_finish(&encoder);
}
