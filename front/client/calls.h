/* calls.h: the calls that a client can make of a method, with each choice of small arguments. */
#pragma once

#include "front/java/symbols/members.h"
#include "prover/explore/client.h"

typedef struct CallChoices {
  OperationList operations; /* each has its `text` and `code` */
  /* If there are none: the parameter for which no value is known, or NULL if there are too many. */
  const VariableSymbol *unmade;
} CallChoices;

/* `method` is a member of the class `subject`. */
CallChoices calls_of(ClassTable *table, const ClassSymbol *subject, const MethodSymbol *method);
