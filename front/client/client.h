/* client.h: writes the most general client of a class in Java, and translates it.
 *
 * The client is a member of the class, so its expressions mean what they would there. It gets a
 * program of its own, which can run with threads. */
#pragma once

#include "front/client/library.h"
#include "prover/engine/result.h"
#include "prover/explore/client.h"

/* An expression that makes an object. */
typedef struct MakerText {
  const char *text;
  Span span; /* zeroed if it comes from the command line */
} MakerText;

typedef struct ClientRequest {
  const Class *class;     /* of the program that the library was opened with */
  LIST(MakerText) makers; /* with none, the constructor that takes no arguments */
  bool takes_main;        /* a class with a `main` is a closed program */
  bool is_for_proof;      /* the program takes in all that any client could call */
  uint32_t threads;
  uint32_t calls;
  /* Is the method `pkg.Class.method` an operation? NULL for all. */
  bool (*selects)(const char *qualified_name, void *context);
  void *context;
  bool selects_by_owner; /* an inherited method may also go by the class that declares it */
} ClientRequest;

typedef struct BuiltClient {
  const Client *client;               /* NULL if there is nothing to explore */
  FindingList gaps;                   /* why not, and each method that cannot be called */
  LIST(const char *) partly_compared; /* the methods whose results are */
} BuiltClient;

/* The class in `classes`, or among their members, whose name stands at `name`; or NULL. */
AstClass *client_declaration_at(AstClassList classes, Span name);

/* All lives in the library's arena. A maker that does not compile is an error in `diagnostics`. */
BuiltClient client_build(ClientLibrary *library, const ClientRequest *request,
                         Diagnostics *diagnostics);
