#include "front/cache/inferred.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/infer/invariant/class_invariant.h"
#include "prover/infer/summary/containment.h"
#include "prover/infer/summary/summary.h"

bool inferred_is_kind(DependencyKind kind) {
  return kind == DEPENDS_ON_SUMMARY || kind == DEPENDS_ON_INVARIANTS ||
         kind == DEPENDS_ON_CONTAINMENT || kind == DEPENDS_ON_INITIALISER_VERDICT;
}

const Class *inferred_owner(Dependency dependency) {
  return dependency.kind == DEPENDS_ON_INVARIANTS ? dependency.subject
                                                  : ((const Method *)dependency.subject)->owner;
}

/* Mostly it is the group that the effects of `method` write, and is then known by that. */
static void add_group(Encoder *encoder, const Method *method, const Field *stand_in) {
  Analysis *analysis = encoder->analysis;
  bool is_own = field_group_of(stand_in) == effects_of_body(analysis, method)->writes.group;
  ENCODE(encoder, is_own);
  if (is_own)
    encoder_mention(encoder, DEPENDS_ON_BODY_EFFECTS, method);
  else
    encode_fields(encoder, field_group_members(analysis, encoder->encodings->arena, stand_in));
}

static void add_touches(Encoder *encoder, const Method *method, TouchList touches) {
  ENCODE(encoder, touches.count);
  LIST_EACH (touch, touches) {
    bool is_group = touch.field && field_group_of(touch.field);
    ENCODE(encoder, touch.parameter, is_group);
    if (is_group)
      add_group(encoder, method, touch.field);
    else
      encode_field(encoder, touch.field);
  }
}

/* With all that a report may say of it. */
static void add_assumption(Encoder *encoder, Assumption assumption) {
  ENCODE(encoder, assumption.kind, stable_name_of_method(encoder->names, assumption.method),
         stable_name_of_class(encoder->names, assumption.class));
  Hasher *hasher = &encoder->builder.hasher;
  if (assumption.method) {
    ENCODE(encoder, assumption.method->origin);
    hasher_add_text(hasher, assumption.method->signature);
  }
  Span place = assumption.place;
  if (assumption.kind == ASSUMES_STATED && place.source)
    hasher_add_bytes(hasher, place.source->text + place.start, place.end - place.start);
}

static void add_summary(Encoder *encoder, const Method *method, const Behaviour *summary) {
  ENCODE(encoder, summary != NULL);
  if (!summary)
    return;
  encode_flows(encoder, summary->thrown);
  add_touches(encoder, method, summary->on_return);
  add_touches(encoder, method, summary->on_throw);
  ENCODE(encoder, summary->never_returns, summary->returns_non_null, summary->returns_fresh,
         summary->has_precondition, summary->assumes.count);
  LIST_EACH (assumption, summary->assumes)
    add_assumption(encoder, assumption);
}

static void add_formulas(Encoder *encoder, FormulaList formulas) {
  Fingerprint fingerprint =
      fingerprint_of_formulas(encoder->encodings->arena, encoder->names, formulas);
  hasher_add_digest(&encoder->builder.hasher, fingerprint.digest);
  LIST_EACH (class, fingerprint.classes)
    encoder_mention(encoder, DEPENDS_ON_CLASS, class);
  LIST_EACH (field, fingerprint.fields)
    encoder_mention(encoder, DEPENDS_ON_FIELD, field);
  LIST_EACH (method, fingerprint.methods)
    encoder_mention(encoder, DEPENDS_ON_HEADING, method);
}

static void add_invariants(Encoder *encoder, const ClassInvariants *invariants) {
  add_formulas(encoder, invariants->resting);
  add_formulas(encoder, invariants->assumed);
  add_formulas(encoder, invariants->breakable);
  add_formulas(encoder, invariants->undecided);
  encode_methods(encoder, invariants->helpers);
  LIST_EACH (exemption, invariants->exemptions) {
    ENCODE(encoder, stable_name_of_method(encoder->names, exemption.method));
    encode_fields(encoder, exemption.fields);
  }
}

static void add_containment(Encoder *encoder, const Containment *containment) {
  encode_methods(encoder, containment->leaking);
  LIST_EACH (method, containment->leaking)
    encoder_mention(encoder, DEPENDS_ON_HEADING, method);
  LIST_EACH (keeper, containment->keepers) {
    ENCODE(encoder, stable_name_of_method(encoder->names, keeper.method), keeper.returns_one,
           keeper.does_more);
    encoder_mention(encoder, DEPENDS_ON_HEADING, keeper.method);
    add_touches(encoder, keeper.method, keeper.stores);
  }
}

InferredValue inferred_value(Encodings *encodings, Verifier *verifier, Dependency dependency) {
  const void *subject = dependency.subject;
  DependencyList mentions = {0};
  Encoder encoder;
  encoder_start(&encoder, encodings);
  encoder.mentions = &mentions;
  if (dependency.kind == DEPENDS_ON_SUMMARY)
    add_summary(&encoder, subject, summary_of(verifier, subject));
  else if (dependency.kind == DEPENDS_ON_INVARIANTS)
    add_invariants(&encoder, class_invariants_of(verifier, subject));
  else if (dependency.kind == DEPENDS_ON_CONTAINMENT)
    add_containment(&encoder, containment_of_acquirer(verifier, subject));
  else
    ENCODE(&encoder, containment_of_initialiser(verifier, subject));
  return (InferredValue){.digest = encoder_finish(&encoder).digest, .mentions = mentions};
}
