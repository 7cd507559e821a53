/* Methods and constructors. */
#include "front/java/syntax/parser/grammar.h"

static bool needs_body(const Parser *parser, const AstClass *owner, const AstMethod *method) {
  if (parser->unit->dialect == AST_DIALECT_SPEC ||
      (method->modifiers & (AST_ABSTRACT | AST_NATIVE | AST_MODEL)))
    return false;
  bool is_interface = owner->kind == AST_CLASS_INTERFACE || owner->kind == AST_CLASS_ANNOTATION;
  return !is_interface || (method->modifiers & (AST_DEFAULT | AST_STATIC | AST_PRIVATE));
}

/* method-body = block | ("default" element-value)? ";" */
static void parse_method_body(Parser *parser, const AstClass *owner, AstMethod *method) {
  if (parser_at(parser, TOKEN_LEFT_BRACE)) {
    method->body = parse_block(parser);
    return;
  }
  if (owner->kind == AST_CLASS_ANNOTATION && parser_accept(parser, TOKEN_DEFAULT))
    parse_element_value(parser);
  if (!parser_accept(parser, TOKEN_SEMICOLON))
    parser_expected(parser, "'{' or ';'");
  else if (needs_body(parser, owner, method))
    parser_error(parser, method->name.span, "'%s' needs a body", method->name.text);
}

/* method-rest = name parameters? dimensions ("throws" types)? contract? method-body */
void parse_method_rest(Parser *parser, AstClass *owner, Prefix *prefix, AstMethod *method) {
  const Token *start = parser->token;
  BodyFacts outer = parser->body;
  parser->body = (BodyFacts){0};
  uint32_t errors_before = parser->input->error_count;
  method->name = parser_expect_name(parser);
  if (method->kind != AST_METHOD_COMPACT_CONSTRUCTOR)
    method->parameters = parse_typed_parameters(parser);
  if (method->result)
    method->result = parse_dimensions(parser, method->result);
  if (parser_accept(parser, TOKEN_THROWS))
    method->throws = parse_types(parser, TOKEN_COMMA);
  if (parser_at(parser, TOKEN_CONTRACT_OPEN))
    parse_member_comment(parser, owner, prefix);
  method->modifiers = prefix->modifiers;
  method->lombok = prefix->lombok;
  note_lombok_rewriting(parser, prefix);
  method->contract = method_contract(parser, prefix);
  parse_method_body(parser, owner, method);
  method->span.end = parser_span_from(parser, start).end;
  if (parser->input->error_count > errors_before)
    parser_note_unsupported(parser, start, "a syntax error");
  method->unsupported = parser->body.unsupported;
  method->has_annotations = parser->body.has_annotations;
  parser->body = outer;
  if (!parser->failed_at)
    LIST_PUSH(parser->arena, &owner->methods, method);
}
