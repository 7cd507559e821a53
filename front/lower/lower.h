/* lower.h: from Java files to a program in the core calculus.
 *
 * This is the whole front end behind one call. It reads each file once, and
 * translates the selected methods with all that they can reach. A body that has
 * no translation is marked `unsupported` and stops nothing. It recurses over
 * syntax trees, so it needs the stack that PARSER_MAX_DEPTH asks for. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/calculus/program.h"
#include "front/java/classfile/jdk.h"

typedef struct LowerRequest {
  Arena *arena; /* holds the result, and the sources that its spans point into */
  NameTable *names;
  Diagnostics *diagnostics;

  /* Each ends with a NULL. All but the first may be NULL. */
  const char *const *paths;      /* `.java` and `.sj` files, and folders of them */
  const char *const *sourcepath; /* folders */
  const char *const *classpath;  /* folders, jars and jmods */
  const char *const *specs;      /* `.spec` files, and folders of them */
  const char *const *excluded;   /* patterns for the source files and folders to leave out */
  const char *encoding;          /* as for `source_read` */

  /* Is `pkg.Class.member` wanted? NULL selects everything. Without it, all given files are checked
   * for errors; with it, those that hold something selected. A lambda goes by its host's name. */
  bool (*selects)(const char *qualified_name, void *context);
  void *context;

  /* Also takes in what the interpreter needs: its support class, and class initialisers. */
  bool is_runnable;
  /* Also takes in the given methods that are not selected, which type flow rests on. */
  bool wants_all_bodies;
  /* Fills in `Translation.unsafe_users`, as a method that the user has marked `unsafe` does. */
  bool wants_unsafe_users;
  /* Fills in `Translation.counts`, which checks each selected body for well-formedness. */
  bool wants_counts;
} LowerRequest;

/* Why a body that is counted was not lowered. */
typedef struct LoweringMiss {
  Span span;
  const char *reason;
} LoweringMiss;

typedef struct LoweringCounts {
  uint32_t files;
  uint32_t bodies;  /* the selected methods and constructors that are written with a body */
  uint32_t lowered; /* those with a well-formed translation, of their lambdas too */
  LIST(LoweringMiss) misses;
} LoweringCounts;

typedef struct Translation {
  Program *program; /* closed and sealed, not optimised; NULL after an input error */

  /* The selected members of the given sources, by file and then by position. The methods include
   * abstract and native ones, implicit ones (`is_implicit`), and the one method of each lambda and
   * method reference (`owner->is_lambda`), which may inherit a contract. Last come the class
   * initialisers, and the forwarders, which stand for inherited methods that must meet a contract.
   */
  MethodList methods;
  LIST(const Predicate *) predicates;
  LIST(const Lemma *) lemmas;
  LIST(const ReadFrame *) read_frames;

  /* If `is_runnable`: the top-level class of the first file that has a `main`, preferably the one
   * named like the file, and a static method that starts it. Both are NULL if there is none. */
  const Class *launched;
  const Method *main;

  MethodList unsafe_users; /* the methods of the class path whose code may lead to `Unsafe` */

  const Jdk *jdk; /* whose classes were used, or NULL */
  LoweringCounts counts;
} Translation;

Translation lower_program(const LowerRequest *request);

/* The files that declare the classes of ORIGIN_GIVEN, each once. */
SourceList lower_given_sources(Arena *arena, const Program *program);
