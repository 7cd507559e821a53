/* parser.h: from the text of a Java, `.sj` or `.spec` file to its syntax tree. */
#pragma once

#include "core/base/diagnostic.h"
#include "front/java/syntax/contract_ast.h"

enum {
  /* How deeply brackets, blocks, types and prefix operators may nest. */
  PARSER_MAX_NESTING = 1000,
  /* How deep a tree may grow through chains such as `a + b + ...` and `else if`. Code that
   * recurses over a tree needs the stack for this many levels. */
  PARSER_MAX_DEPTH = 20000,
};

/* Parses `source` in the dialect that the extension of its path selects. The tree lives in `arena`.
 * Never returns NULL: after a syntax error, the unit holds the declarations that could be read. */
AstUnit *parse_unit(Arena *arena, NameTable *names, const Source *source, Diagnostics *diagnostics);
