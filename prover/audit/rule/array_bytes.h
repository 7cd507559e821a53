/* array_bytes.h: the values that raw accesses find in arrays and leave there, lowest byte first.
 *
 * A proof must hold in either byte order, so it knows only whole elements. Nor does any run know
 * the values in native memory. */
#pragma once

#include "prover/audit/run.h"

typedef struct Pointer {
  const Term *base;
  const Term *offset;
} Pointer;

const Term *array_bytes_read(Run *run, State *state, Pointer pointer, Type type);
State array_bytes_write(Run *run, State state, Pointer pointer, Type type, const Term *value);
State array_bytes_forget(Run *run, State state, Pointer pointer, const Term *length);
