#include "front/cache/encoding.h"

#include "prover/analysis/field_set.h"

Encodings *encodings_new(Declarations *declarations, Analysis *analysis) {
  Arena *arena = arena_new();
  Encodings *encodings = ARENA_NEW(arena, Encodings);
  *encodings = (Encodings){.arena = arena,
                           .declarations = declarations,
                           .analysis = analysis,
                           .shared = g_hash_table_new(NULL, NULL),
                           .by_first = g_hash_table_new(g_int64_hash, g_int64_equal)};
  LIST_EACH (class, analysis->program->classes)
    g_hash_table_insert(encodings->by_first, &class->first, class);
  return encodings;
}

void encodings_free(Encodings *encodings) {
  g_hash_table_destroy(encodings->shared);
  g_hash_table_destroy(encodings->by_first);
  arena_free(encodings->arena);
}

void encoder_start(Encoder *encoder, Encodings *encodings) {
  *encoder = (Encoder){.encodings = encodings,
                       .analysis = encodings->analysis,
                       .names = declarations_names(encodings->declarations)};
  builder_start(&encoder->builder);
}

Support encoder_finish(Encoder *encoder) {
  return builder_finish(&encoder->builder, encoder->encodings->arena);
}

void encode_shared(Encoder *encoder, const void *shared, void (*encode)(Encoder *, const void *)) {
  Encodings *encodings = encoder->encodings;
  const Support *known = g_hash_table_lookup(encodings->shared, shared);
  if (!known) {
    Encoder own;
    encoder_start(&own, encodings);
    encode(&own, shared);
    Support made = encoder_finish(&own);
    known = arena_copy(encodings->arena, &made, sizeof made);
    g_hash_table_insert(encodings->shared, (void *)shared, (void *)known);
  }
  builder_add(&encoder->builder, *known);
}

void encoder_mention(Encoder *encoder, DependencyKind kind, const void *subject) {
  LIST_EACH (known, *encoder->mentions) {
    if (known.kind == kind && known.subject == subject)
      return;
  }
  LIST_PUSH(encoder->encodings->arena, encoder->mentions,
            (Dependency){.kind = kind, .subject = subject});
}

static void add_declaration(Encoder *encoder, DependencyKind kind, const void *subject) {
  Dependency dependency = {.kind = kind, .subject = subject};
  if (encoder->mentions)
    encoder_mention(encoder, kind, subject);
  else
    hasher_add_digest(&encoder->builder.hasher,
                      declarations_support(encoder->encodings->declarations, dependency).digest);
}

void encode_class(Encoder *encoder, const Class *class) {
  ENCODE(encoder, stable_name_of_class(encoder->names, class));
  if (class)
    add_declaration(encoder, DEPENDS_ON_CLASS, class);
}

void encode_field(Encoder *encoder, const Field *field) {
  ENCODE(encoder, field != NULL, field && field->owner);
  if (field && !field->owner)
    ENCODE(encoder, field_is_unnamed(field), field->type.kind);
  if (!field || !field->owner)
    return;
  ENCODE(encoder, stable_name_of_field(encoder->names, field));
  add_declaration(encoder, DEPENDS_ON_FIELD, field);
  builder_add_field(&encoder->builder, field);
}

void encode_type(Encoder *encoder, Type type) {
  ENCODE(encoder, type.leaf, type.dimensions);
  encode_class(encoder, type.class);
}

/* Adds the largest part of `interval` that starts it and that one class names: the class with all
 * below it, the class alone, or its unseen subclasses. Returns the first number left. */
static int64_t encode_first_part(Encoder *encoder, int64_t first, int64_t last) {
  const Program *program = encoder->analysis->program;
  const Class *own = g_hash_table_lookup(encoder->encodings->by_first, &first);
  const Class *class = own ? own : program_class_numbered(program, first);
  bool is_to_end = class->last <= last;
  encode_class(encoder, class);
  ENCODE(encoder, own != NULL, is_to_end, first == program->first_array);
  return own && !is_to_end ? first + 1 : class->last + 1;
}

void encode_flows(Encoder *encoder, FlowSet flows) {
  LIST_EACH (interval, flows) {
    for (int64_t next = interval.first; next <= interval.last;)
      next = encode_first_part(encoder, next, interval.last);
  }
  encode_class(encoder, NULL);
}

void encode_fields(Encoder *encoder, FieldList fields) {
  ENCODE(encoder, fields.count);
  LIST_EACH (field, fields)
    encode_field(encoder, field);
}

void encode_methods(Encoder *encoder, MethodList methods) {
  ENCODE(encoder, methods.count);
  LIST_EACH (method, methods)
    ENCODE(encoder, stable_name_of_method(encoder->names, method));
}
