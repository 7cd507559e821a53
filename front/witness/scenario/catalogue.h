/* catalogue.h: the Java that a witness can be made of, as a grammar.
 *
 * A Need is something to fill in: a value of a type, or a call. Each of its Ways
 * is a piece of Java with holes for further needs. All generic types are used
 * raw, and a type variable is taken to be String where its bound allows. */
#pragma once

#include "front/witness/bench.h"

/* Stands in the text of a way for each of its holes, in order. */
#define HOLE "\x01"

typedef struct Need Need;
typedef LIST(Need *) NeedList;

/* A class that the witness declares, in the place of a callback or a stream. */
typedef struct StandIn {
  const char *name;
  const char *text;
  JavaType *type;
  JavaTypeList parameters; /* of its constructor */
} StandIn;

typedef struct Way {
  const char *text; /* an expression, which for a call of an instance method starts `target.` */
  NeedList holes;
  uint32_t weight;
  bool is_null;
  bool has_result; /* of a call */
} Way;

struct Need {
  uint32_t number;
  const char *key;
  const char *type; /* erased, as the witness spells it */
  LIST(Way) ways;   /* the plainest first; a value has at least one */
};

typedef struct Catalogue {
  Bench *bench;
  Arena *arena;
  ClassTable *table;
  Name package;
  LIST(int64_t) integers; /* that are worth a try */
  TextList strings;       /* likewise, as literals */
  bool names_files;       /* some strings are the names of files */
  bool holds_any_file;    /* a file of any name exists, in memory; the JVM cannot be told so */
  NeedList needs;
  LIST(StandIn *) stand_ins;

  ClassSymbol *host; /* the innermost class around the method that the package can name */
  bool is_direct;    /* the package can call the method itself */
  Need *receiver;    /* NULL if there is none to make */
  Need *preparation; /* the calls that may come first */
  Need *call;        /* the last one */
} Catalogue;

/* It lives as long as `bench`. NULL if nothing that the package can call leads to the method. */
Catalogue *catalogue_new(Bench *bench, const Method *method, const Finding *finding);

/* For the files that make up the catalogue. */

Need *catalogue_add_need(Catalogue *catalogue, const char *key, const char *type);

/* The need for a value of `type`, which is `depth` calls away from the last one. */
Need *catalogue_value(Catalogue *catalogue, JavaType *type, uint32_t depth);

/* Adds `head(…)` with a hole for each parameter of `method`, as a member of `site`. */
Way *catalogue_add_call(Catalogue *catalogue, Need *need, const char *head, MethodSymbol *method,
                        JavaType *site, uint32_t depth);

/* May the witness call it, and can it run? Methods with contracts may have preconditions. */
bool catalogue_can_call(const Catalogue *catalogue, const MethodSymbol *method);
bool catalogue_can_name(const Catalogue *catalogue, JavaType *type);
const char *catalogue_spelling(const Catalogue *catalogue, JavaType *type);

/* `type` with a class in the place of a variable or a wildcard. */
JavaType *catalogue_concrete(const Catalogue *catalogue, JavaType *type);

/* A type in the signature of `method`, as seen from `site`. */
JavaType *catalogue_seen_from(const Catalogue *catalogue, JavaType *type,
                              const MethodSymbol *method, JavaType *site);

/* The constructor of `symbol` that can be called and has the fewest parameters, or NULL. */
MethodSymbol *catalogue_simplest_constructor(const Catalogue *catalogue, ClassSymbol *symbol);

/* The stand-in for an interface or an abstract class, or NULL if it can have none. */
const StandIn *catalogue_stand_in(Catalogue *catalogue, JavaType *type, uint32_t depth);

/* One for any object, whose `equals`, `hashCode`, `toString` and `compareTo` can fail. */
const StandIn *catalogue_object_stand_in(Catalogue *catalogue);

/* Fills in `integers` and `strings`, from the counterexample and from the method's constants. */
void catalogue_add_literals(Catalogue *catalogue, const Method *method, const Finding *finding);
void catalogue_add_primitives(Catalogue *catalogue, Need *need, JavaTypeKind kind);

void need_add_way(Catalogue *catalogue, Need *need, const char *text, uint32_t weight);
