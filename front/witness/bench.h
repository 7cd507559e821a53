/* bench.h: a front end of the search's own, for the Java that it writes.
 *
 * The code under test is read again, on demand, so that only what a witness can
 * reach is translated, and with all that the interpreter needs. */
#pragma once

#include "core/machine/watch/replay.h"
#include "front/java/classfile/class_path.h"
#include "front/java/symbols/members.h"
#include "front/witness/witness.h"

struct WitnessFinder {
  const Program *program;
  WitnessOptions options;
  GHashTable *class_names; /* of the witnesses of the current method */
  Arena *arena;            /* NULL until the first search, as is the rest */
  Diagnostics diagnostics;
  ClassPath *class_path;
  GHashTable *sources; /* from a binary name to the Source that declares the class */
};

typedef struct Bench {
  WitnessFinder *finder;
  const Source *subject; /* the file under test */
  Arena *arena;
  NameTable *names;
  Diagnostics diagnostics;
  ClassTable *table;
} Bench;

Bench *bench_new(WitnessFinder *finder, const Source *subject);
void bench_free(Bench *bench);

/* Translates `text`, a file with one top-level class, for running its method `entry`. Sets the
 * methods of `plan`. Code with errors only stops a run that reaches it, unless `is_strict`: then
 * any error in `text` gives NULL. A bench translates once. */
const Program *bench_translate(Bench *bench, const char *text, const char *entry, bool is_strict,
                               ReplayPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)
