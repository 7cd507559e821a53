/* encoding.h: how the parts of an answer or of an inferred value enter a support. */
#pragma once

#include "front/cache/declarations.h"
#include "prover/analysis/effects.h"

/* What all the supports of one analysis share. */
typedef struct Encodings {
  Arena *arena;
  Declarations *declarations;
  Analysis *analysis;
  GHashTable *shared;   /* the Support of each thing that `encode_shared` has met */
  GHashTable *by_first; /* each class, by its number in terms */
} Encodings;

Encodings *encodings_new(Declarations *declarations, Analysis *analysis);
void encodings_free(Encodings *encodings);

/* The making of one support. */
typedef struct Encoder {
  Encodings *encodings;
  Analysis *analysis;
  const StableNames *names;
  Builder builder;
  /* If set, the classes and fields are listed here, and count only by their names. */
  DependencyList *mentions;
} Encoder;

void encoder_start(Encoder *encoder, Encodings *encodings);
Support encoder_finish(Encoder *encoder);

#define ENCODE(encoder, ...) BUILDER_ADD(&(encoder)->builder, __VA_ARGS__)

/* Adds to the `mentions`, which must be set. */
void encoder_mention(Encoder *encoder, DependencyKind kind, const void *subject);

/* Adds what `encode` makes of `shared`, which it is asked only once. */
void encode_shared(Encoder *encoder, const void *shared, void (*encode)(Encoder *, const void *));

/* These two take NULL, and the second a stand-in for elements or for an unnamed field. */
void encode_class(Encoder *encoder, const Class *class);
void encode_field(Encoder *encoder, const Field *field);

void encode_type(Encoder *encoder, Type type);
void encode_flows(Encoder *encoder, FlowSet flows);
void encode_fields(Encoder *encoder, FieldList fields);

/* By their names alone. */
void encode_methods(Encoder *encoder, MethodList methods);
