#include "front/cache/validator.h"

#include "front/cache/answers.h"
#include "front/cache/inferred.h"

typedef struct Known {
  Support support;
  bool is_settled;
  bool is_being_checked;
  bool is_worked_out; /* a value that this process has, and does not only know from a parcel */
} Known;

struct Validator {
  Encodings *encodings;
  const StableNames *names;
  ParcelFiles *files;
  Verifier *verifier;
  ParcelSink *sink;
  void *context;
  Support shared;
  GHashTable *known; /* by dependency */
};

Validator *validator_new(Declarations *declarations, ParcelFiles *files, Verifier *verifier,
                         ParcelSink *sink, void *context) {
  Validator *validator = g_new(Validator, 1);
  *validator = (Validator){.encodings = encodings_new(declarations, verifier->analysis),
                           .names = declarations_names(declarations),
                           .files = files,
                           .verifier = verifier,
                           .sink = sink,
                           .context = context,
                           .shared = declarations_shared(declarations),
                           .known = memo_new()};
  return validator;
}

void validator_free(Validator *validator) {
  g_hash_table_destroy(validator->known);
  encodings_free(validator->encodings);
  g_free(validator);
}

static Known *known_of(Validator *validator, Dependency dependency) {
  Arena *arena = validator->encodings->arena;
  const void **slot = memo_slot(validator->known, arena,
                                (MemoKey){dependency.kind, {dependency.subject, dependency.other}});
  if (!*slot)
    *slot = ARENA_NEW(arena, Known);
  return (Known *)*slot;
}

static FactList facts_of(const Validator *validator, Arena *arena, DependencyList dependencies) {
  FactList facts = {0};
  LIST_EACH (dependency, dependencies)
    LIST_PUSH(arena, &facts, fact_of(validator->names, dependency));
  return facts;
}

static bool resolve_all(const Validator *validator, Arena *arena, FactList facts,
                        DependencyList *dependencies) {
  LIST_EACH (fact, facts) {
    Dependency dependency;
    if (!fact_resolve(validator->names, fact, &dependency))
      return false;
    LIST_PUSH(arena, dependencies, dependency);
  }
  return true;
}

/* Answers */

static Support answer_to(Validator *validator, Dependency dependency) {
  Known *known = known_of(validator, dependency);
  if (!known->is_settled)
    *known = (Known){.support = answer_of(validator->encodings, dependency), .is_settled = true};
  return known->support;
}

static Support support_of_answers(Validator *validator, Arena *arena, DependencyList dependencies) {
  Builder builder;
  builder_start(&builder);
  builder_add(&builder, validator->shared);
  LIST_EACH (dependency, dependencies) {
    if (!inferred_is_kind(dependency.kind))
      builder_add(&builder, answer_to(validator, dependency));
  }
  return builder_finish(&builder, arena);
}

/* Values of inference */

static ParcelKey key_of_value(const Validator *validator, Dependency dependency) {
  Fact fact = fact_of(validator->names, dependency);
  const VerifyOptions *options = &validator->verifier->analysis->options;
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, fact.kind, fact.subject, options->required, options->wants_annotations);
  return (ParcelKey){.class = stable_name_of_class(validator->names, inferred_owner(dependency)),
                     .key = hasher_finish(&hasher).words[0]};
}

static Support support_of_value(Validator *validator, InferredValue value) {
  Builder builder;
  builder_start(&builder);
  hasher_add_digest(&builder.hasher, value.digest);
  LIST_EACH (mention, value.mentions)
    builder_add(&builder, answer_to(validator, mention));
  return builder_finish(&builder, validator->encodings->arena);
}

static bool recall_value(Validator *validator, Dependency dependency, InferredValue *value) {
  Parcel parcel;
  if (!parcel_files_find(validator->files, key_of_value(validator, dependency), &parcel) ||
      !validator_holds(validator, parcel))
    return false;
  *value = (InferredValue){.digest = parcel.head.value};
  return resolve_all(validator, validator->encodings->arena, parcel.mentions, &value->mentions);
}

static InferredValue work_out_value(Validator *validator, Dependency dependency) {
  InferredValue value = inferred_value(validator->encodings, validator->verifier, dependency);
  /* Another worker has made it, and knows what it rests on. */
  if (!ledger_has_closed(validator->verifier->analysis->ledger, dependency))
    return value;
  Arena *arena = arena_new();
  Parcel parcel = {.head.value = value.digest,
                   .mentions = facts_of(validator, arena, value.mentions),
                   .entry = ""};
  validator_seal(validator, arena,
                 ledger_contents(validator->verifier->analysis->ledger, arena, dependency),
                 &parcel);
  validator->sink(validator->context, key_of_value(validator, dependency), parcel_pack(parcel));
  arena_free(arena);
  return value;
}

/* Proofs use the value that this process has, so that one counts if there is one. Parcels of
 * different runs may rest on each other in a circle, which is broken by working one out. */
static Support value_of(Validator *validator, Dependency dependency) {
  Known *known = known_of(validator, dependency);
  bool is_at_hand = ledger_has_closed(validator->verifier->analysis->ledger, dependency);
  if (known->is_worked_out || (known->is_settled && !is_at_hand))
    return known->support;
  InferredValue value;
  bool may_recall = !is_at_hand && !known->is_being_checked;
  known->is_being_checked = true;
  bool is_recalled = may_recall && recall_value(validator, dependency, &value);
  if (known->is_worked_out)
    return known->support;
  if (!is_recalled)
    value = work_out_value(validator, dependency);
  *known = (Known){.support = support_of_value(validator, value),
                   .is_settled = true,
                   .is_worked_out = !is_recalled};
  return known->support;
}

/* Parcels */

static Digest sum_of_all(Validator *validator, Arena *arena, Support answers,
                         DependencyList dependencies) {
  Builder builder;
  builder_start(&builder);
  builder_add(&builder, answers);
  LIST_EACH (dependency, dependencies) {
    if (inferred_is_kind(dependency.kind))
      builder_add(&builder, value_of(validator, dependency));
  }
  return support_settle(builder_finish(&builder, arena), validator->names);
}

void validator_seal(Validator *validator, Arena *arena, DependencyList dependencies,
                    Parcel *parcel) {
  Support answers = support_of_answers(validator, arena, dependencies);
  parcel->facts = facts_of(validator, arena, dependencies);
  parcel->head.sums =
      (Sums){.answers = answers.digest, .all = sum_of_all(validator, arena, answers, dependencies)};
}

bool validator_holds(Validator *validator, Parcel parcel) {
  Arena *arena = arena_new();
  DependencyList dependencies = {0};
  bool holds = resolve_all(validator, arena, parcel.facts, &dependencies);
  if (holds) {
    Support answers = support_of_answers(validator, arena, dependencies);
    holds = digest_equal(answers.digest, parcel.head.sums.answers) &&
            digest_equal(sum_of_all(validator, arena, answers, dependencies), parcel.head.sums.all);
  }
  arena_free(arena);
  return holds;
}
