/* builtin_specs.h: the `.spec` files under specs/, which the build puts into the binary. */
#pragma once

#include <stddef.h>

typedef struct BuiltinSpec {
  const char *path; /* below specs/: `java/lang/String.spec` */
  const char *text;
} BuiltinSpec;

/* Sorted by path, as `strcmp` orders. */
extern const BuiltinSpec BUILTIN_SPECS[];
extern const size_t BUILTIN_SPEC_COUNT;

/* Likewise the classes under front/java/runtime, which give a running program its threads. */
extern const BuiltinSpec RUNTIME_SPECS[];
extern const size_t RUNTIME_SPEC_COUNT;

/* Likewise the classes under front/witness/java, which witnesses take in. */
extern const BuiltinSpec WITNESS_HELPERS[];
extern const size_t WITNESS_HELPER_COUNT;

/* And the parts of the HTML report, under front/report/html. */
extern const BuiltinSpec REPORT_PARTS[];
extern const size_t REPORT_PART_COUNT;

/* The text of the spec at `path`, or NULL. */
const char *builtin_spec_find(const char *path);

/* Likewise among the runtime's classes. */
const char *runtime_spec_find(const char *path);

/* The library of a program that runs with threads: the runtime's class, or else the spec. */
const char *runnable_spec_find(const char *path);
