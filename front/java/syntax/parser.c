/* Compilation units: packages, imports, modules and top-level classes. */
#include "front/java/syntax/lexer/lexer.h"
#include "front/java/syntax/parser/grammar.h"

#include <string.h>

/* dotted-name = name ("." name)* */
AstName parse_dotted_name(Parser *parser) {
  const Token *start = parser->token;
  g_autoptr(GString) text = g_string_new(parser_expect_name(parser).text);
  while (parser_accept(parser, TOKEN_DOT))
    g_string_append_printf(text, ".%s", parser_expect_name(parser).text);
  return (AstName){name_intern(parser->input->names, text->str), parser_span_from(parser, start)};
}

/* import = "import" ("static"? dotted-name ("." "*")? | "module" dotted-name) ";" */
void parse_import(Parser *parser) {
  const Token *start = parser_advance(parser);
  if (token_is_word(parser->token, "module") && parser->token[1].kind == TOKEN_IDENTIFIER) {
    parser_advance(parser);
    Name module = parse_dotted_name(parser).text;
    parser_expect(parser, TOKEN_SEMICOLON);
    LIST_PUSH(parser->arena, &parser->unit->imported_modules, module);
    return;
  }
  AstImport import = {.is_static = parser_accept(parser, TOKEN_STATIC)};
  do {
    import.is_on_demand = import.path.count > 0 && parser_accept(parser, TOKEN_STAR);
    if (!import.is_on_demand)
      LIST_PUSH(parser->arena, &import.path, parser_expect_name(parser));
  } while (!import.is_on_demand && parser_accept(parser, TOKEN_DOT));
  parser_expect(parser, TOKEN_SEMICOLON);
  import.span = parser_span_from(parser, start);
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &parser->unit->imports, import);
}

/* Modules */

static bool starts_module(const Token *token) {
  token += token_is_word(token, "open");
  return token_is_word(token, "module") && token[1].kind == TOKEN_IDENTIFIER;
}

/* directive = ("requires" ("transitive" | "static")* | "exports" | "opens" | "uses" | "provides")
 *             dotted-name (("to" | "with") dotted-name ("," dotted-name)*)? ";" */
static void parse_module_directive(Parser *parser, AstModule *module) {
  if (!parser_at(parser, TOKEN_IDENTIFIER) ||
      !word_among(parser->token->name, "requires exports opens uses provides"))
    parser_expected(parser, "a module directive");
  bool is_export = token_is_word(parser_advance(parser), "exports");
  bool is_transitive = false;
  while (parser_at(parser, TOKEN_STATIC) ||
         (token_is_word(parser->token, "transitive") && parser->token[1].kind != TOKEN_DOT &&
          parser->token[1].kind != TOKEN_SEMICOLON))
    is_transitive |= parser_advance(parser)->kind != TOKEN_STATIC;
  Name name = parse_dotted_name(parser).text;
  if (parser_accept_word(parser, "to") || parser_accept_word(parser, "with")) {
    do
      parse_dotted_name(parser);
    while (parser_accept(parser, TOKEN_COMMA));
  } else if (is_export || is_transitive) {
    NameList *names = is_export ? &module->exports : &module->transitive;
    LIST_PUSH(parser->arena, names, name);
  }
  parser_expect(parser, TOKEN_SEMICOLON);
}

/* module = "open"? "module" dotted-name "{" directive* "}" */
static void parse_module(Parser *parser) {
  parser_accept_word(parser, "open");
  parser_advance(parser);
  AstModule *module = parser->unit->module = ARENA_NEW(parser->arena, AstModule);
  module->name = parse_dotted_name(parser).text;
  parser_expect(parser, TOKEN_LEFT_BRACE);
  while (parser_before(parser, TOKEN_RIGHT_BRACE))
    parse_module_directive(parser, module);
  parser_expect(parser, TOKEN_RIGHT_BRACE);
}

/* Compact source files */

/* Whether a method or field starts here, in a file that need not declare its class. */
static bool starts_loose_member(const Parser *parser) {
  const Token *token = parser->token;
  return parser->input->error_count == 0 && parser->unit->package[0] == '\0' &&
         (starts_variable(token) || token->kind == TOKEN_VOID || token->kind == TOKEN_LESS);
}

/* The class that holds such members is named after the file. */
static AstClass *new_implicit_class(Parser *parser) {
  g_autofree char *file = g_path_get_basename(parser->unit->source->path);
  AstClass *implicit = ARENA_NEW(parser->arena, AstClass);
  implicit->span = implicit->name.span = parser_token_span(parser, parser->token);
  implicit->name.text = name_intern_range(parser->input->names, file, strcspn(file, "."));
  return implicit;
}

/* Such a file is a program, so without a `main` its loose members are just misplaced. Its classes
 * are members too (JLS 8.1.8). */
static void add_implicit_class(Parser *parser, AstClass *implicit) {
  AstUnit *unit = parser->unit;
  bool has_main = false;
  LIST_EACH (method, implicit->methods)
    has_main |= strcmp(method->name.text, "main") == 0;
  if (!has_main) {
    parser_error(parser, implicit->span, "a method or field must stand inside a class");
    return;
  }
  implicit->modifiers = AST_FINAL;
  implicit->span = (Span){.source = unit->source, .end = unit->source->length};
  implicit->name.span =
      (Span){.source = unit->source, .start = unit->source->length, .end = unit->source->length};
  implicit->classes = unit->classes;
  unit->classes = (AstClassList){0};
  LIST_PUSH(parser->arena, &unit->classes, implicit);
  LIST_PUSH(parser->arena, &unit->imported_modules, name_intern(parser->input->names, "java.base"));
}

/* Units */

/* top-level = member-prefix (package | import | module | class | ";") */
static void parse_top_level(Parser *parser, AstClass **implicit) {
  AstUnit *unit = parser->unit;
  Prefix prefix = {0};
  parse_member_prefix(parser, *implicit, &prefix);
  bool is_bare = !prefix.modifiers && !prefix.unsupported;
  bool is_in_header = is_bare && unit->classes.count == 0 && !*implicit;
  if (starts_class(parser->token)) {
    AstClass *declared = parse_class(parser, &prefix);
    if (declared->name.text)
      LIST_PUSH(parser->arena, &unit->classes, declared);
    return;
  }
  if (!starts_module(parser->token) && starts_loose_member(parser)) {
    *implicit = *implicit ? *implicit : new_implicit_class(parser);
    parse_declaration(parser, *implicit, &prefix);
    return;
  }
  refuse_contract(parser, &prefix, "anything but a class here");
  if (is_in_header && !unit->imports.count && !unit->package[0] &&
      parser_accept(parser, TOKEN_PACKAGE)) {
    unit->package = parse_dotted_name(parser).text;
    parser_expect(parser, TOKEN_SEMICOLON);
  } else if (is_in_header && parser_at(parser, TOKEN_IMPORT)) {
    parse_import(parser);
  } else if (is_in_header && starts_module(parser->token)) {
    parse_module(parser);
  } else if (!is_bare ||
             !(parser_accept(parser, TOKEN_SEMICOLON) || parser_at(parser, TOKEN_END))) {
    parser_expected(parser, "a class, interface, enum or record");
  }
}

static void parse_top_levels(Parser *parser) {
  AstClass *implicit = NULL;
  while (!parser_at(parser, TOKEN_END)) {
    const Token *start = parser->token;
    parse_top_level(parser, &implicit);
    /* What follows an error at this level is most likely the rest of a class closed too early. */
    if (parser_recover(parser, start))
      while (!parser_at(parser, TOKEN_END) && !starts_class(parser->token))
        parser_skip(parser);
  }
  if (implicit)
    add_implicit_class(parser, implicit);
}

static AstDialect dialect_of(const char *path) {
  if (g_str_has_suffix(path, ".sj"))
    return AST_DIALECT_MULTI_RETURN;
  return g_str_has_suffix(path, ".spec") ? AST_DIALECT_SPEC : AST_DIALECT_JAVA;
}

static void note_contract_comments(Parser *parser) {
  for (const Token *token = parser->token; token < parser->end; token++)
    if (token->kind == TOKEN_CONTRACT_OPEN)
      LIST_PUSH(parser->arena, &parser->unit->contract_comments,
                input_span(parser->input, token->start, token[token->to_partner].end));
}

static AstUnit *parse(Arena *arena, NameTable *names, const Source *source,
                      Diagnostics *diagnostics, bool ignores_contracts) {
  AstUnit *unit = ARENA_NEW(arena, AstUnit);
  *unit = (AstUnit){source, dialect_of(source->path), name_intern(names, "")};
  Input input;
  input_open(&input, arena, names, source, diagnostics);
  input.ignores_contracts = ignores_contracts;
  g_autoptr(GArray) tokens = lex(&input);
  const Token *first = &g_array_index(tokens, Token, 0);
  Parser parser = {&input, arena, unit, first, first + tokens->len - LEXER_LOOKAHEAD};
  note_contract_comments(&parser);
  if (!input.is_abandoned)
    parse_top_levels(&parser);
  unit->has_errors = input.error_count > 0;
  input_close(&input);
  return unit;
}

AstUnit *parse_unit(Arena *arena, NameTable *names, const Source *source,
                    Diagnostics *diagnostics) {
  return parse(arena, names, source, diagnostics, false);
}

AstUnit *parse_unit_without_contracts(Arena *arena, NameTable *names, const Source *source,
                                      Diagnostics *diagnostics) {
  return parse(arena, names, source, diagnostics, true);
}
