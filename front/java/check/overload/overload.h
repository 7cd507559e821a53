/* overload.h: the choice among methods of one name (JLS 15.12.2). */
#pragma once

#include "front/java/check/poly.h"

/* A method as a member of some type. */
typedef struct Candidate {
  MethodSymbol *method;
  TypeSubstitution site;  /* for the type parameters of its class */
  bool is_raw;            /* the type is raw, so the signature is erased */
  JavaTypeList variables; /* what a call must infer: its type parameters, and those of a diamond */
  JavaType *result;       /* if it is not the declared one, else NULL */
} Candidate;

typedef LIST(Candidate) CandidateList;

typedef struct Overloads {
  Span span;
  const char *name; /* as a message shows it */
  JavaType *site;   /* the type that was searched, or NULL */
  CandidateList candidates;
  CandidateList inaccessible;
  JavaTypeList type_arguments;
  PolyList arguments;
} Overloads;

typedef enum { PHASE_STRICT, PHASE_LOOSE, PHASE_VARIADIC } Phase;

typedef struct Selection {
  /* The most specific applicable candidates, the preferred one first. Several are an ambiguity,
   * unless they have one signature. */
  CandidateList best;
  bool is_ambiguous;
  Phase phase;
} Selection;

/* Adds the methods called `name` of the type `site`. `receiver` is as for `access_is_allowed`. */
void overload_add_methods(Checker *checker, Overloads *overloads, JavaType *site, Name name,
                          JavaType *receiver);

/* Adds the static methods called `name` that the file imports, by name or else on demand. */
void overload_add_imported(Checker *checker, Overloads *overloads, Name name, bool on_demand);

/* Adds the constructors of the class `created`. For a diamond, its own arguments are its type
 * parameters. `is_for_subclass` holds for `super(...)` and for an anonymous class. */
void overload_add_constructors(Checker *checker, Overloads *overloads, JavaType *created,
                               bool is_diamond, bool is_for_subclass);

bool overload_takes_count(const MethodSymbol *method, uint32_t argument_count);

/* Reports nothing, and leaves the inference variables as they were. */
Selection overload_select(Checker *checker, const Overloads *overloads);

/* Reports why `selection` is empty or ambiguous. */
void overload_refuse(Checker *checker, const Overloads *overloads, Selection selection);

/* The call of the selected method, with the bounds that its arguments give. */
Invocation *overload_invoke(Checker *checker, const Overloads *overloads, Selection selection,
                            ResolutionKind kind);

/* Selects and invokes. Returns NULL after a failure, which it reports. */
Invocation *overload_resolve(Checker *checker, const Overloads *overloads, ResolutionKind kind);
