/* exposed_state.h: the real state behind the library's ghost fields.
 *
 * A ghost field such as `written` stands for fields that no contract names. Some of those can be
 * seen after all: a subclass reads the protected `count` of its ByteArrayOutputStream, and a
 * StringWriter gives out its buffer. Such a field belongs to the ghost field as to a data group of
 * JML: whatever may assign the one may assign the other. */
#pragma once

#include "front/lower/lowering.h"

/* Adds to the `assignable` clauses of all methods the state that the program can see in this way.
 * It is called once all methods are translated. */
void expose_library_state(Lowering *lowering);
