/* parser.h: from the text of a Java, `.sj` or `.spec` file to its syntax tree. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "front/java/syntax/contract_ast.h"

/* How deeply brackets, blocks, types and prefix operators may nest. */
#define PARSER_MAX_NESTING ((int)limits_in_force().nesting)

/* How deep a tree may grow through chains such as `a + b + ...` and `else if`. Code that recurses
 * over a tree needs the stack for this many levels. */
#define PARSER_MAX_DEPTH (20 * PARSER_MAX_NESTING)

/* Parses `source` in the dialect that the extension of its path selects. The tree lives in `arena`.
 * Never returns NULL: after a syntax error, the unit holds the declarations that could be read. */
AstUnit *parse_unit(Arena *arena, NameTable *names, const Source *source, Diagnostics *diagnostics);

/* Likewise, but takes each contract for a comment. */
AstUnit *parse_unit_without_contracts(Arena *arena, NameTable *names, const Source *source,
                                      Diagnostics *diagnostics);
