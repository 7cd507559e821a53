/* library.h: the classes that a client is translated against, all with no contracts.
 *
 * The built-in models of java.util are for one thread. So the JDK's own code takes their place:
 * its source if `lib/src.zip` is installed, and else its class files. */
#pragma once

#include "front/java/classfile/archive.h"
#include "front/java/classfile/class_path.h"
#include "front/java/symbols/class_table.h"
#include "front/lower/lower.h"

typedef struct ClientLibrary {
  const LowerRequest *request; /* for its arena, names, search paths and encoding */
  Diagnostics diagnostics;     /* of code that the user has not asked about; no one sees them */
  GHashTable *given;           /* the binary name of a given top-level class, to its Source */
  const Jdk *jdk;              /* or NULL */
  ClassPath *class_path;
  Archive *jdk_sources; /* NULL until it is needed, and if there is none */
  bool has_sought_sources;
} ClientLibrary;

/* `program` has the given classes. The library must stay where it is. */
void client_library_open(ClientLibrary *library, const LowerRequest *request,
                         const Program *program);
void client_library_close(ClientLibrary *library);

/* A new table, which finds the given classes on demand. */
ClassTable *client_library_table(ClientLibrary *library);
