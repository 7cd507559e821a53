/* One function for each production. */
#include "core/base/limits.h"
#include "front/ivy/lexer.h"
#include "front/ivy/syntax.h"

typedef struct Parser {
  IvyErrors *errors;
  Arena *arena;
  IvyToken token;
  Span previous;
  uint32_t depth;
} Parser;

static const char *const KEYWORDS[] = {
    "action",     "after",    "assert", "assume",     "axiom",  "call",     "conjecture",
    "definition", "derived",  "else",   "ensure",     "exists", "export",   "false",
    "forall",     "function", "if",     "individual", "init",   "instance", "instantiate",
    "invariant",  "isolate",  "local",  "module",     "object", "private",  "relation",
    "require",    "returns",  "true",   "type",       "var",    "with",     NULL};

/* Words and signs of Ivy that are not read. The words are still good as names. */
static const char *const UNSUPPORTED[] = {"alias",      "around",
                                          "attribute",  "autoinstance",
                                          "before",     "class",
                                          "concept",    "constructor",
                                          "delegate",   "destructor",
                                          "eventually", "explicit",
                                          "extract",    "for",
                                          "ghost",      "globally",
                                          "implement",  "implementation",
                                          "import",     "include",
                                          "interpret",  "let",
                                          "method",     "mixin",
                                          "mixord",     "old",
                                          "parameter",  "process",
                                          "progress",   "proof",
                                          "property",   "rely",
                                          "scenario",   "schema",
                                          "some",       "specification",
                                          "struct",     "temporal",
                                          "theorem",    "trusted",
                                          "variant",    "while",
                                          "<",          "<=",
                                          ">",          ">=",
                                          "+",          "-",
                                          "/",          "<<<",
                                          "..",         "$",
                                          "\"",         NULL};

void ivy_fail(IvyErrors *errors, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(errors->diagnostics->arena, format, arguments);
  va_end(arguments);
  diagnostic_error(errors->diagnostics, span, "%s", message);
  longjmp(errors->exit, 1);
}

/* Tokens */

static IvyToken after(const Parser *parser, IvyToken token) {
  return ivy_token_at(parser->arena, token.span.source, token.span.end);
}

static void advance(Parser *parser) {
  parser->previous = parser->token.span;
  parser->token = after(parser, parser->token);
}

static bool sees(const Parser *parser, const char *text) {
  return g_str_equal(parser->token.text, text);
}

static bool accept(Parser *parser, const char *text) {
  bool is_there = sees(parser, text);
  if (is_there)
    advance(parser);
  return is_there;
}

__attribute__((noreturn)) static void fail_unsupported(Parser *parser) {
  ivy_fail(parser->errors, parser->token.span,
           "%s`%s` is outside the part of Ivy that is supported",
           parser->token.kind == IVY_NUMBER ? "the numeral " : "", parser->token.text);
}

__attribute__((noreturn)) static void fail_expecting(Parser *parser, const char *wanted) {
  IvyToken token = parser->token;
  if (token.kind == IVY_END)
    ivy_fail(parser->errors, token.span, "expected %s, but the file ends", wanted);
  if (token.kind == IVY_NUMBER || g_strv_contains(UNSUPPORTED, token.text))
    fail_unsupported(parser);
  ivy_fail(parser->errors, token.span, "expected %s, not `%s`", wanted, token.text);
}

static void expect(Parser *parser, const char *text) {
  if (!accept(parser, text))
    fail_expecting(parser, arena_format(parser->arena, "`%s`", text));
}

static Span since(const Parser *parser, Span start) {
  return span_join(start, parser->previous);
}

static void nest(Parser *parser) {
  if (++parser->depth > limits_in_force().nesting)
    ivy_fail(parser->errors, parser->token.span, "this nests deeper than %u levels",
             limits_in_force().nesting);
}

/* Names */

static IvyName parse_word(Parser *parser) {
  IvyToken token = parser->token;
  if (token.kind != IVY_WORD || g_strv_contains(KEYWORDS, token.text))
    fail_expecting(parser, "a name");
  advance(parser);
  return (IvyName){.text = token.text, .span = token.span};
}

static void extend_name(Parser *parser, IvyName *name) {
  IvyName part = parse_word(parser);
  nest(parser);
  name->text = arena_format(parser->arena, "%s.%s", name->text, part.text);
  name->span = span_join(name->span, part.span);
}

/* name = word ("." word)* */
static IvyName parse_name(Parser *parser) {
  uint32_t depth = parser->depth;
  IvyName name = parse_word(parser);
  while (accept(parser, "."))
    extend_name(parser, &name);
  parser->depth = depth;
  return name;
}

/* In `forall X:a.b. c` the last dot ends the binders. */
static IvyName parse_quantified_sort(Parser *parser) {
  IvyName name = parse_word(parser);
  while (sees(parser, ".")) {
    IvyToken word = after(parser, parser->token);
    const char *next = after(parser, word).text;
    if (word.kind != IVY_WORD || word.span.start != parser->token.span.end ||
        !(g_str_equal(next, ".") || g_str_equal(next, ",")))
      break;
    advance(parser);
    extend_name(parser, &name);
  }
  return name;
}

/* binders = word (":" name)? ("," binders)? */
static IvyBinders parse_binders(Parser *parser, IvyName (*parse_sort)(Parser *)) {
  IvyBinders binders = {0};
  do {
    IvyBinder binder = {.name = parse_word(parser)};
    if (accept(parser, ":"))
      binder.sort = parse_sort(parser);
    LIST_PUSH(parser->arena, &binders, binder);
  } while (accept(parser, ","));
  return binders;
}

/* parameters = ("(" binders? ")")? */
static IvyBinders parse_parameters(Parser *parser) {
  if (!accept(parser, "(") || accept(parser, ")"))
    return (IvyBinders){0};
  IvyBinders binders = parse_binders(parser, parse_name);
  expect(parser, ")");
  return binders;
}

/* label = ("[" (word | number) "]")? */
static IvyName parse_label(Parser *parser) {
  if (!accept(parser, "["))
    return (IvyName){0};
  IvyToken token = parser->token;
  if (token.kind != IVY_WORD && token.kind != IVY_NUMBER)
    fail_expecting(parser, "a label");
  advance(parser);
  expect(parser, "]");
  return (IvyName){.text = token.text, .span = token.span};
}

/* Expressions */

static IvyExpr *parse_expr(Parser *parser);

static IvyExpr *new_expr(Parser *parser, IvyOperator kind, IvyExpr *first) {
  IvyExpr *expr = ARENA_NEW(parser->arena, IvyExpr);
  *expr = (IvyExpr){.kind = kind, .span = first ? first->span : parser->previous};
  if (first)
    LIST_PUSH(parser->arena, &expr->operands, first);
  return expr;
}

static IvyExpr *add_operand(Parser *parser, IvyExpr *expr, IvyExpr *operand) {
  LIST_PUSH(parser->arena, &expr->operands, operand);
  expr->span = since(parser, expr->span);
  return expr;
}

/* application = name ("(" (expr ("," expr)*)? ")")? */
static IvyExpr *parse_application(Parser *parser) {
  IvyToken next = after(parser, parser->token);
  if (g_strv_contains(UNSUPPORTED, parser->token.text) && next.kind == IVY_WORD &&
      !g_strv_contains(KEYWORDS, next.text))
    fail_unsupported(parser);
  IvyName name = parse_name(parser);
  IvyExpr *expr = new_expr(parser, IVY_APPLY, NULL);
  expr->name = name;
  if (accept(parser, "(") && !accept(parser, ")")) {
    do
      add_operand(parser, expr, parse_expr(parser));
    while (accept(parser, ","));
    expect(parser, ")");
  }
  expr->span = since(parser, name.span);
  return expr;
}

/* quantified = ("forall" | "exists") (binders "." | "(" binders ")") expr */
static IvyExpr *parse_quantified(Parser *parser, IvyOperator kind) {
  IvyExpr *expr = new_expr(parser, kind, NULL);
  if (sees(parser, "(")) {
    expr->binders = parse_parameters(parser);
    accept(parser, ".");
  } else {
    expr->binders = parse_binders(parser, parse_quantified_sort);
    expect(parser, ".");
  }
  return add_operand(parser, expr, parse_expr(parser));
}

static IvyExpr *parse_negation(Parser *parser);

/* primary = "true" | "false" | quantified | "(" expr ")" | application (":" name)? */
static IvyExpr *parse_primary(Parser *parser) {
  if (accept(parser, "true"))
    return new_expr(parser, IVY_TRUE, NULL);
  if (accept(parser, "false"))
    return new_expr(parser, IVY_FALSE, NULL);
  if (accept(parser, "forall"))
    return parse_quantified(parser, IVY_FORALL);
  if (accept(parser, "exists"))
    return parse_quantified(parser, IVY_EXISTS);
  if (sees(parser, "~"))
    return parse_negation(parser);
  if (accept(parser, "(")) {
    IvyExpr *expr = parse_expr(parser);
    expect(parser, ")");
    return expr;
  }
  if (parser->token.kind != IVY_WORD || g_strv_contains(KEYWORDS, parser->token.text))
    fail_expecting(parser, "an expression");
  IvyExpr *expr = parse_application(parser);
  if (accept(parser, ":"))
    expr->sort = parse_name(parser);
  return expr;
}

/* conditional = primary ("if" expr "else" conditional)? */
static IvyExpr *parse_conditional(Parser *parser) {
  IvyExpr *then = parse_primary(parser);
  if (!accept(parser, "if"))
    return then;
  nest(parser);
  IvyExpr *expr = add_operand(parser, new_expr(parser, IVY_CONDITIONAL, parse_expr(parser)), then);
  expect(parser, "else");
  expr->span = then->span;
  add_operand(parser, expr, parse_conditional(parser));
  parser->depth--;
  return expr;
}

/* comparison = conditional (("=" | "~=") conditional)? */
static IvyExpr *parse_comparison(Parser *parser) {
  IvyExpr *left = parse_conditional(parser);
  IvyOperator kind = sees(parser, "=") ? IVY_EQUAL : IVY_DISTINCT;
  if (!accept(parser, "=") && !accept(parser, "~="))
    return left;
  return add_operand(parser, new_expr(parser, kind, left), parse_conditional(parser));
}

/* negation = "~" negation | comparison */
static IvyExpr *parse_negation(Parser *parser) {
  if (!accept(parser, "~"))
    return parse_comparison(parser);
  nest(parser);
  IvyExpr *expr = new_expr(parser, IVY_NOT, NULL);
  add_operand(parser, expr, parse_negation(parser));
  parser->depth--;
  return expr;
}

static IvyExpr *parse_junction(Parser *parser, IvyOperator kind, const char *sign,
                               IvyExpr *(*parse_operand)(Parser *)) {
  IvyExpr *expr = parse_operand(parser);
  if (sees(parser, sign))
    expr = new_expr(parser, kind, expr);
  while (accept(parser, sign))
    add_operand(parser, expr, parse_operand(parser));
  return expr;
}

/* conjunction = negation ("&" negation)* */
static IvyExpr *parse_conjunction(Parser *parser) {
  return parse_junction(parser, IVY_AND, "&", parse_negation);
}

/* disjunction = conjunction ("|" conjunction)* */
static IvyExpr *parse_disjunction(Parser *parser) {
  return parse_junction(parser, IVY_OR, "|", parse_conjunction);
}

/* expr = disjunction (("->" | "<->") disjunction)*, which Ivy 1.7 groups to the left */
static IvyExpr *parse_expr(Parser *parser) {
  uint32_t depth = parser->depth;
  nest(parser);
  IvyExpr *expr = parse_disjunction(parser);
  while (sees(parser, "->") || sees(parser, "<->")) {
    expr = new_expr(parser, sees(parser, "->") ? IVY_IMPLIES : IVY_IFF, expr);
    advance(parser);
    nest(parser);
    add_operand(parser, expr, parse_disjunction(parser));
  }
  parser->depth = depth;
  return expr;
}

/* Statements */

static IvyStatement *parse_block(Parser *parser);
static IvyStatement *parse_statement(Parser *parser);

static IvyStatement *new_statement(Parser *parser, IvyStatementKind kind) {
  IvyStatement *statement = ARENA_NEW(parser->arena, IvyStatement);
  statement->kind = kind;
  return statement;
}

/* value = "*" | expr */
static IvyExpr *parse_value(Parser *parser) {
  return accept(parser, "*") ? NULL : parse_expr(parser);
}

/* if = "if" value block ("else" (block | if))? */
static IvyStatement *parse_if(Parser *parser) {
  IvyStatement *statement = new_statement(parser, IVY_IF);
  statement->value = parse_value(parser);
  LIST_PUSH(parser->arena, &statement->parts, parse_block(parser));
  if (accept(parser, "else"))
    LIST_PUSH(parser->arena, &statement->parts,
              sees(parser, "if") ? parse_statement(parser) : parse_block(parser));
  return statement;
}

/* local = "local" binders block | "var" binders (":=" value)? */
static IvyStatement *parse_local(Parser *parser, bool has_block) {
  IvyStatement *local = new_statement(parser, IVY_LOCAL);
  local->binders = parse_binders(parser, parse_name);
  local->span = parser->previous;
  if (!has_block) {
    if (local->binders.count == 1 && accept(parser, ":="))
      local->value = parse_value(parser);
    return local;
  }
  IvyStatement *block = new_statement(parser, IVY_BLOCK);
  LIST_PUSH(parser->arena, &block->parts, local);
  LIST_PUSH(parser->arena, &block->parts, parse_block(parser));
  return block;
}

/* condition = ("assume" | "require" | "assert" | "ensure") label expr */
static IvyStatement *parse_condition(Parser *parser, IvyStatementKind kind) {
  IvyStatement *statement = new_statement(parser, kind);
  parse_label(parser);
  statement->value = parse_expr(parser);
  return statement;
}

__attribute__((noreturn)) static void fail_several_targets(Parser *parser) {
  ivy_fail(parser->errors, parser->token.span,
           "an assignment to several targets is outside the part of Ivy that is supported");
}

/* assignment = "call"? application (":=" value)? */
static IvyStatement *parse_assignment(Parser *parser) {
  if (sees(parser, "while"))
    fail_unsupported(parser);
  if (sees(parser, "("))
    fail_several_targets(parser);
  if (!accept(parser, "call") && parser->token.kind != IVY_WORD)
    fail_expecting(parser, "a statement");
  IvyExpr *first = parse_application(parser);
  if (sees(parser, ","))
    fail_several_targets(parser);
  bool is_call = sees(parser, ";") || sees(parser, "}");
  IvyStatement *statement = new_statement(parser, is_call ? IVY_CALL : IVY_ASSIGN);
  if (!is_call)
    expect(parser, ":=");
  statement->target = is_call ? NULL : first;
  statement->value = is_call ? first : parse_value(parser);
  return statement;
}

static IvyStatement *parse_bare_statement(Parser *parser) {
  if (sees(parser, "{"))
    return parse_block(parser);
  if (accept(parser, "if"))
    return parse_if(parser);
  if (accept(parser, "local"))
    return parse_local(parser, true);
  if (accept(parser, "var"))
    return parse_local(parser, false);
  if (accept(parser, "assume"))
    return parse_condition(parser, IVY_ASSUME);
  if (accept(parser, "require"))
    return parse_condition(parser, IVY_REQUIRE);
  if (accept(parser, "assert") || accept(parser, "ensure"))
    return parse_condition(parser, IVY_ASSERT);
  return parse_assignment(parser);
}

static IvyStatement *parse_statement(Parser *parser) {
  Span start = parser->token.span;
  nest(parser);
  IvyStatement *statement = parse_bare_statement(parser);
  statement->span = since(parser, start);
  parser->depth--;
  return statement;
}

/* block = "{" (statement ";")* statement? "}", where a closing brace needs no ";" after it */
static IvyStatement *parse_block(Parser *parser) {
  IvyStatement *block = new_statement(parser, IVY_BLOCK);
  block->span = parser->token.span;
  expect(parser, "{");
  while (!accept(parser, "}")) {
    IvyStatement *part = parse_statement(parser);
    LIST_PUSH(parser->arena, &block->parts, part);
    if (!accept(parser, ";") && !sees(parser, "}") && part->kind != IVY_BLOCK &&
        part->kind != IVY_IF)
      fail_expecting(parser, "`;` or `}`");
  }
  return block;
}

/* Declarations */

static void parse_declaration(Parser *parser, IvyDeclarations *list);

static IvyDeclaration *declare(Parser *parser, IvyDeclarations *list, IvyDeclarationKind kind) {
  IvyDeclaration *declaration = ARENA_NEW(parser->arena, IvyDeclaration);
  *declaration = (IvyDeclaration){.kind = kind, .span = parser->previous};
  LIST_PUSH(parser->arena, list, declaration);
  return declaration;
}

/* members = "{" declaration* "}" */
static void parse_members(Parser *parser, IvyDeclarations *list) {
  nest(parser);
  expect(parser, "{");
  while (!accept(parser, "}"))
    parse_declaration(parser, list);
  parser->depth--;
}

/* type = "type" name ("=" "{" word ("," word)* "}")? */
static void parse_type(Parser *parser, IvyDeclaration *type) {
  type->name = parse_name(parser);
  if (!accept(parser, "="))
    return;
  expect(parser, "{");
  do
    LIST_PUSH(parser->arena, &type->parameters, (IvyBinder){.name = parse_word(parser)});
  while (accept(parser, ","));
  expect(parser, "}");
}

/* functions = name parameters (":" name)? ("=" expr)? ("," functions)? */
static void parse_functions(Parser *parser, IvyDeclarations *list, IvyDeclarationKind kind) {
  do {
    IvyDeclaration *function = declare(parser, list, kind);
    parse_label(parser);
    function->name = parse_name(parser);
    function->parameters = parse_parameters(parser);
    if (accept(parser, ":"))
      function->other = parse_name(parser);
    if (kind == IVY_DEFINITION || sees(parser, "=")) {
      expect(parser, "=");
      function->formula = parse_expr(parser);
    }
  } while (accept(parser, ","));
}

/* claim = ("axiom" | "invariant" | "conjecture") label expr */
static void parse_claim(Parser *parser, IvyDeclaration *claim) {
  claim->name = parse_label(parser);
  claim->formula = parse_expr(parser);
  claim->span = since(parser, claim->span);
}

/* action = "action" name parameters ("returns" parameters)? "=" block */
static IvyName parse_action(Parser *parser, IvyDeclaration *action) {
  action->name = parse_name(parser);
  action->parameters = parse_parameters(parser);
  if (accept(parser, "returns"))
    action->results = parse_parameters(parser);
  if (!accept(parser, "=") && !sees(parser, "{"))
    ivy_fail(parser->errors, action->name.span,
             "an action without a body is outside the part of Ivy that is supported");
  action->body = parse_block(parser);
  return action->name;
}

/* export = "export" (name | action) */
static void parse_export(Parser *parser, IvyDeclarations *list) {
  IvyDeclaration *export = declare(parser, list, IVY_EXPORT);
  export->name = accept(parser, "action") ? parse_action(parser, declare(parser, list, IVY_ACTION))
                                          : parse_name(parser);
}

/* init = "after" "init" block */
static void parse_init(Parser *parser, IvyDeclaration *init) {
  if (!accept(parser, "init"))
    ivy_fail(parser->errors, parser->previous,
             "`after` an action is outside the part of Ivy that is supported");
  init->span = since(parser, init->span);
  init->body = parse_block(parser);
}

/* names = name ("," name)* */
static IvyBinders parse_names(Parser *parser) {
  IvyBinders names = {0};
  do
    LIST_PUSH(parser->arena, &names, (IvyBinder){.name = parse_name(parser)});
  while (accept(parser, ","));
  return names;
}

static void refuse_parameters(Parser *parser) {
  if (sees(parser, "("))
    ivy_fail(parser->errors, parser->token.span,
             "an object with parameters is outside the part of Ivy that is supported");
}

/* instance = ("instantiate" | "instance") (name ":")? name ("(" names ")")? */
static void parse_instance(Parser *parser, IvyDeclaration *instance) {
  instance->other = parse_name(parser);
  if (accept(parser, ":")) {
    instance->name = instance->other;
    instance->other = parse_name(parser);
  }
  if (!sees(parser, "("))
    return;
  if (g_str_equal(after(parser, after(parser, parser->token)).text, ":"))
    refuse_parameters(parser);
  advance(parser);
  instance->parameters = parse_names(parser);
  expect(parser, ")");
}

/* module = "module" name parameters "="? members */
static void parse_module(Parser *parser, IvyDeclaration *module) {
  module->name = parse_name(parser);
  module->parameters = parse_parameters(parser);
  accept(parser, "=");
  parse_members(parser, &module->members);
}

/* object = ("object" name "="? members | "isolate" name "="? (members | names)) ("with" names)?
 *
 * A protocol is checked as a whole, so the lists of names say nothing. */
static void parse_object(Parser *parser, IvyDeclaration *object, bool is_isolate) {
  object->name = parse_name(parser);
  refuse_parameters(parser);
  accept(parser, "=");
  if (sees(parser, "{") || !is_isolate)
    parse_members(parser, &object->members);
  else
    parse_names(parser);
  if (accept(parser, "with"))
    parse_names(parser);
}

static void parse_declaration(Parser *parser, IvyDeclarations *list) {
  if (accept(parser, "type"))
    parse_type(parser, declare(parser, list, IVY_TYPE));
  else if (accept(parser, "relation") || accept(parser, "function") ||
           accept(parser, "individual") || accept(parser, "var") || accept(parser, "derived"))
    parse_functions(parser, list, IVY_FUNCTION);
  else if (accept(parser, "definition"))
    parse_functions(parser, list, IVY_DEFINITION);
  else if (accept(parser, "axiom"))
    parse_claim(parser, declare(parser, list, IVY_AXIOM));
  else if (accept(parser, "invariant") || accept(parser, "conjecture"))
    parse_claim(parser, declare(parser, list, IVY_INVARIANT));
  else if (accept(parser, "after"))
    parse_init(parser, declare(parser, list, IVY_INIT));
  else if (accept(parser, "action"))
    parse_action(parser, declare(parser, list, IVY_ACTION));
  else if (accept(parser, "export"))
    parse_export(parser, list);
  else if (accept(parser, "module"))
    parse_module(parser, declare(parser, list, IVY_MODULE));
  else if (accept(parser, "instantiate") || accept(parser, "instance"))
    parse_instance(parser, declare(parser, list, IVY_INSTANCE));
  else if (accept(parser, "object"))
    parse_object(parser, declare(parser, list, IVY_OBJECT), false);
  else if (accept(parser, "isolate"))
    parse_object(parser, declare(parser, list, IVY_OBJECT), true);
  else if (accept(parser, "private"))
    parse_members(parser, list);
  else if (sees(parser, "init"))
    fail_unsupported(parser);
  else
    fail_expecting(parser, "a declaration");
}

IvyDeclarations ivy_parse(IvyErrors *errors, const Source *source) {
  Arena *arena = errors->diagnostics->arena;
  Parser parser = {.errors = errors, .arena = arena, .token = ivy_token_at(arena, source, 0)};
  IvyDeclarations declarations = {0};
  while (parser.token.kind != IVY_END)
    parse_declaration(&parser, &declarations);
  return declarations;
}
