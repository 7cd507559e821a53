/* The operands that only a contract can hold. */
#include "front/java/syntax/parser/grammar.h"

AstExpr *new_form(Parser *parser, AstFormKind kind, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_CONTRACT, start);
  expr->form = ARENA_NEW(parser->arena, AstForm);
  expr->form->kind = kind;
  return expr;
}

void form_add(Parser *parser, AstExpr *form, AstExpr *operand) {
  LIST_PUSH(parser->arena, &form->form->operands, operand);
}

AstExpr *new_true(Parser *parser) {
  AstExpr *truth = new_expr(parser, AST_EXPR_BOOLEAN, parser->token - 1);
  truth->integer = true;
  return truth;
}

const char *jml_feature(Parser *parser, const Token *word) {
  return arena_format(parser->arena, "JML '%s'", word->name);
}

static AstExpr *new_unsupported(Parser *parser, const Token *start, const char *feature) {
  AstExpr *expr = new_expr(parser, AST_EXPR_UNSUPPORTED, start);
  expr->feature = feature;
  return expr;
}

/* Passes an unsupported word with its arguments. */
static AstExpr *skip_unsupported_word(Parser *parser, const Token *start) {
  const Token *word = parser_advance(parser);
  if (parser_at(parser, TOKEN_LEFT_PAREN)) {
    if (parser->token->to_partner == 0)
      parser_fail(parser, "this '(' is not closed", NULL);
    parser_skip(parser);
  }
  return new_unsupported(parser, start, jml_feature(parser, word));
}

/* bound-variables = modifiers type name dimensions ("," type? name dimensions)* */
static AstVariableList parse_bound_variables(Parser *parser) {
  AstVariableList variables = {0};
  Prefix prefix = {0};
  AstType *type = NULL;
  do {
    if (!type || starts_modifier(parser->token) || starts_variable(parser->token)) {
      prefix = (Prefix){0};
      parse_modifiers(parser, &prefix);
      type = parse_type(parser);
    }
    AstVariable *variable = new_variable(parser, &prefix, type);
    variable->name = parser_expect_name(parser);
    variable->type = parse_dimensions(parser, type);
    LIST_PUSH(parser->arena, &variables, variable);
  } while (parser_accept(parser, TOKEN_COMMA));
  return variables;
}

/* Without parentheses, a `;` may end either the range or the whole clause. */
static bool accept_body_separator(Parser *parser, bool is_enclosed) {
  if (!parser_at(parser, TOKEN_SEMICOLON))
    return false;
  if (!is_enclosed && starts_contract_item(parser->token + 1))
    return false;
  parser_advance(parser);
  return true;
}

static AstExpr *new_binary(Parser *parser, AstOperator op, AstExpr *left, AstExpr *right) {
  AstExpr *expr = new_expr(parser, AST_EXPR_BINARY, parser->token - 1);
  expr->op = op;
  expr->binary.left = left;
  expr->binary.right = right;
  return expr;
}

static AstExpr *new_use(Parser *parser, const AstVariable *variable) {
  AstExpr *use = new_expr(parser, AST_EXPR_NAME, parser->token - 1);
  use->name = variable->name.text;
  return use;
}

/* bounds = expression ";" expression, which stand for `low <= index && index < high` */
static AstExpr *parse_bounds(Parser *parser, const AstVariable *index) {
  AstExpr *low = parse_expression(parser);
  AstExpr *above = new_binary(parser, AST_OP_LESS_EQUAL, low, new_use(parser, index));
  parser_expect(parser, TOKEN_SEMICOLON);
  AstExpr *high = parse_expression(parser);
  AstExpr *below = new_binary(parser, AST_OP_LESS, new_use(parser, index), high);
  return new_binary(parser, AST_OP_AND, above, below);
}

/* `condition ? 1 : 0` */
static AstExpr *new_indicator(Parser *parser, AstExpr *condition) {
  AstExpr *choice = new_expr(parser, AST_EXPR_CONDITIONAL, parser->token - 1);
  choice->conditional.condition = condition;
  choice->conditional.then = new_expr(parser, AST_EXPR_INT, parser->token - 1);
  choice->conditional.then->integer = 1;
  choice->conditional.otherwise = new_expr(parser, AST_EXPR_INT, parser->token - 1);
  return choice;
}

/* `\bsum` and `\num_of` are written out as sums.
 * quantifier = quantifier-word "*"? bound-variables ";" (expression? ";")? expression */
static AstExpr *parse_quantifier(Parser *parser, AstFormKind kind) {
  const Token *start = parser_advance(parser);
  if (token_is_word(start, "\\forall") && parser_accept(parser, TOKEN_STAR))
    kind = AST_FORM_SEPARATE_ALL;
  /* KeY also writes `\infinite_union(int i; a[i].*)`. */
  bool opens_late = parser_accept(parser, TOKEN_LEFT_PAREN);
  bool is_enclosed = opens_late || start[-1].kind == TOKEN_LEFT_PAREN;
  AstExpr *expr = new_form(parser, kind, start);
  expr->form->variables = parse_bound_variables(parser);
  parser_expect(parser, TOKEN_SEMICOLON);
  AstExpr *first = token_is_word(start, "\\bsum")
                       ? parse_bounds(parser, expr->form->variables.items[0])
                   : parser_at(parser, TOKEN_SEMICOLON) ? new_true(parser)
                                                        : parse_expression(parser);
  bool has_range = accept_body_separator(parser, is_enclosed);
  form_add(parser, expr, has_range ? first : new_true(parser));
  AstExpr *body = has_range ? parse_expression(parser) : first;
  form_add(parser, expr, token_is_word(start, "\\num_of") ? new_indicator(parser, body) : body);
  if (opens_late)
    parser_expect(parser, TOKEN_RIGHT_PAREN);
  return finish_expr(parser, expr);
}

/* sequence = "\seq_def" type name ";" expression ";" expression ";" expression */
static AstExpr *parse_sequence_definition(Parser *parser) {
  AstExpr *expr = new_form(parser, AST_FORM_SEQ_DEF, parser_advance(parser));
  expr->form->variables = parse_bound_variables(parser);
  if (expr->form->variables.count > 1)
    parser_fail(parser, "'\\seq_def' takes one variable", NULL);
  for (int part = 0; part < 3; part++) {
    parser_expect(parser, TOKEN_SEMICOLON);
    form_add(parser, expr, parse_expression(parser));
  }
  return finish_expr(parser, expr);
}

static AstExpr *parse_binding_form(Parser *parser, const BackslashWord *word) {
  bool is_function = word->form == AST_FORM_MIN || word->form == AST_FORM_MAX;
  if (is_function && parser->token[1].kind == TOKEN_LEFT_PAREN)
    return skip_unsupported_word(parser, parser->token);
  if (word->form == AST_FORM_SEQ_DEF)
    return parse_sequence_definition(parser);
  return parse_quantifier(parser, word->form);
}

/* `\seq(a, b)` and `\locset(a, b)` */
static AstExpr *parse_literal_of_type(Parser *parser, const BackslashWord *word) {
  if (word->type != AST_TYPE_SEQ && word->type != AST_TYPE_LOCSET)
    return skip_unsupported_word(parser, parser->token);
  AstExpr *expr = new_form(parser, word->form, parser_advance(parser));
  expr->form->operands = parse_arguments(parser);
  return finish_expr(parser, expr);
}

static AstExpr *skip_unsupported_quantifier(Parser *parser) {
  const Token *start = parser->token;
  const Token *before = start - 1;
  if (start[1].kind == TOKEN_LEFT_PAREN)
    return skip_unsupported_word(parser, start);
  if (before->kind == TOKEN_LEFT_PAREN && before->to_partner > 0)
    parser->token = before + before->to_partner;
  else
    parse_quantifier(parser, AST_FORM_FORALL);
  return new_unsupported(parser, start, jml_feature(parser, start));
}

/* function = function-word arguments | "\type" "(" type ")" */
static AstExpr *parse_function(Parser *parser, const BackslashWord *word) {
  const Token *start = parser_advance(parser);
  AstExpr *expr = new_form(parser, word->form, start);
  if (word->form == AST_FORM_TYPE) {
    parser_expect(parser, TOKEN_LEFT_PAREN);
    expr->form->type = parse_type(parser);
    parser_expect(parser, TOKEN_RIGHT_PAREN);
    return finish_expr(parser, expr);
  }
  expr->form->operands = parse_arguments(parser);
  finish_expr(parser, expr);
  int count = (int)expr->form->operands.count;
  if (word->form == AST_FORM_OLD && count == 2)
    return new_unsupported(parser, start, "JML '\\old' with a label");
  if (word->arity == ARITY_ANY ? count == 0 : count != word->arity) {
    const char *wanted = word->arity == 3   ? "three arguments"
                         : word->arity == 2 ? "two arguments"
                                            : "one argument";
    parser_fail_at(parser, expr->span,
                   arena_format(parser->arena, "'%s' takes %s", start->name, wanted));
  }
  return expr;
}

static AstExpr *parse_atom(Parser *parser, AstFormKind kind) {
  const Token *start = parser_advance(parser);
  AstExpr *expr = new_form(parser, kind, start);
  if (kind == AST_FORM_INVARIANT_FOR)
    form_add(parser, expr, new_expr(parser, AST_EXPR_THIS, start));
  return expr;
}

static void fail_unknown_word(Parser *parser) {
  parser_fail(parser, arena_format(parser->arena, "unknown JML word '%s'", parser->token->name),
              NULL);
}

static AstExpr *parse_backslash_word(Parser *parser) {
  const Token *start = parser->token;
  const BackslashWord *word = backslash_word(start->name);
  if (!word) {
    fail_unknown_word(parser);
    return new_true(parser);
  }
  switch (word->shape) {
  case SHAPE_ATOM:
    return word->is_supported ? parse_atom(parser, word->form)
                              : skip_unsupported_word(parser, start);
  case SHAPE_FUNCTION:
    return parse_function(parser, word);
  case SHAPE_QUANTIFIER:
    return word->is_supported ? parse_binding_form(parser, word)
                              : skip_unsupported_quantifier(parser);
  case SHAPE_TYPE:
    return start[1].kind == TOKEN_LEFT_PAREN ? parse_literal_of_type(parser, word) : NULL;
  case SHAPE_INFIX:
    break;
  }
  return NULL;
}

/* jump-flow = ("break" | "continue") name? */
static AstExpr *parse_jump_flow(Parser *parser, AstFormKind kind) {
  AstExpr *expr = new_form(parser, kind, parser_advance(parser));
  if (parser_at(parser, TOKEN_IDENTIFIER))
    expr->form->name = parser_advance(parser)->name;
  return finish_expr(parser, expr);
}

/* return-flow = "return" ("#" integer)? */
static AstExpr *parse_return_flow(Parser *parser) {
  AstExpr *expr = new_form(parser, AST_FORM_RETURN_FLOW, parser_advance(parser));
  expr->form->point = parse_return_point(parser);
  return finish_expr(parser, expr);
}

/* binder = "?" name */
static AstExpr *parse_binder(Parser *parser) {
  AstExpr *expr = new_form(parser, AST_FORM_BINDER, parser_advance(parser));
  AstVariable *variable = ARENA_NEW(parser->arena, AstVariable);
  variable->name = parser_expect_name(parser);
  LIST_PUSH(parser->arena, &expr->form->variables, variable);
  return finish_expr(parser, expr);
}

AstExpr *parse_contract_primary(Parser *parser) {
  switch (parser->token->kind) {
  case TOKEN_BACKSLASH_WORD:
    return parse_backslash_word(parser);
  case TOKEN_QUESTION:
    return parse_binder(parser);
  case TOKEN_UNDERSCORE:
    return new_form(parser, AST_FORM_WILDCARD, parser_advance(parser));
  case TOKEN_RETURN:
    return parse_return_flow(parser);
  case TOKEN_BREAK:
    return parse_jump_flow(parser, AST_FORM_BREAK_FLOW);
  case TOKEN_CONTINUE:
    return parse_jump_flow(parser, AST_FORM_CONTINUE_FLOW);
  case TOKEN_INFORMAL:
    return new_unsupported(parser, parser_advance(parser), "JML informal description");
  default:
    return NULL;
  }
}

/* A suffix of `length` tokens that applies to `target` alone. */
static AstExpr *pass_suffix(Parser *parser, int length, AstFormKind kind, AstExpr *target,
                            const Token *start) {
  parser->token += length;
  AstExpr *expr = new_form(parser, kind, start);
  form_add(parser, expr, target);
  return expr;
}

/* object = "::" class-type arguments */
static AstExpr *parse_object(Parser *parser, AstExpr *target, const Token *start) {
  AstExpr *expr = pass_suffix(parser, 1, AST_FORM_OBJECT, target, start);
  expr->form->type = parse_element_type(parser);
  AstExprList patterns = parse_arguments(parser);
  LIST_APPEND(parser->arena, &expr->form->operands, patterns);
  return finish_expr(parser, expr);
}

static AstExpr *new_selection(Parser *parser, AstExpr *target, Name name, const Token *start) {
  AstExpr *expr = new_expr(parser, AST_EXPR_SELECT, start);
  expr->select.target = target;
  expr->select.name = name;
  return finish_expr(parser, expr);
}

/* `s[i..j].length` is that of a part of a sequence. */
static bool selects_in_each(const AstExpr *target, const Token *selected) {
  return (ast_is_form(target, AST_FORM_ALL_ELEMENTS) ||
          ast_is_form(target, AST_FORM_ELEMENT_RANGE)) &&
         (selected->kind == TOKEN_STAR ||
          (selected->kind == TOKEN_IDENTIFIER && !token_is_word(selected, "length")));
}

/* `a[*].f`, `a[i..j].f` and `a[*].*` are written out as the union over the elements. */
static AstExpr *parse_selection_in_each(Parser *parser, const AstExpr *group, const Token *start) {
  const Token *selected = parser->token + 1;
  parser->token += 2;
  AstExpr *array = ast_form_operand(group, 0);
  AstVariable *index = new_variable(parser, &(Prefix){0}, new_type(parser, AST_TYPE_INT, start));
  index->name =
      (AstName){.text = name_intern(parser->input->names, "\\element"), .span = group->span};

  AstExpr *first = new_expr(parser, AST_EXPR_INT, selected);
  AstExpr *below =
      new_binary(parser, AST_OP_LESS, new_use(parser, index),
                 new_selection(parser, array, name_intern(parser->input->names, "length"), start));
  AstExpr *range =
      new_binary(parser, AST_OP_AND,
                 new_binary(parser, AST_OP_LESS_EQUAL, first, new_use(parser, index)), below);
  if (ast_is_form(group, AST_FORM_ELEMENT_RANGE)) {
    AstExpr *from =
        new_binary(parser, AST_OP_LESS_EQUAL, ast_form_operand(group, 1), new_use(parser, index));
    AstExpr *up_to =
        new_binary(parser, AST_OP_LESS_EQUAL, new_use(parser, index), ast_form_operand(group, 2));
    range = new_binary(parser, AST_OP_AND, range, new_binary(parser, AST_OP_AND, from, up_to));
  }

  AstExpr *element = new_expr(parser, AST_EXPR_INDEX, start);
  element->index.array = array;
  element->index.index = new_use(parser, index);
  bool is_whole = selected->kind == TOKEN_STAR;
  AstExpr *each = new_form(parser, is_whole ? AST_FORM_ALL_FIELDS : AST_FORM_LOCATIONS, start);
  form_add(parser, each,
           is_whole ? element : new_selection(parser, element, selected->name, start));

  AstExpr *all = new_form(parser, AST_FORM_INFINITE_UNION, start);
  LIST_PUSH(parser->arena, &all->form->variables, index);
  form_add(parser, all, range);
  form_add(parser, all, each);
  return finish_expr(parser, all);
}

/* contract-suffix = "[" "*" "]" | "." "*" | "." backslash-word | object */
AstExpr *parse_contract_suffix(Parser *parser, AstExpr *target, const Token *start) {
  const Token *token = parser->token;
  if (token->kind == TOKEN_DOUBLE_COLON)
    return parse_object(parser, target, start);
  if (token->kind == TOKEN_LEFT_BRACKET && token[1].kind == TOKEN_STAR &&
      token[2].kind == TOKEN_RIGHT_BRACKET)
    return pass_suffix(parser, 3, AST_FORM_ALL_ELEMENTS, target, start);
  if (token->kind != TOKEN_DOT)
    return NULL;
  if (selects_in_each(target, token + 1))
    return parse_selection_in_each(parser, target, start);
  if (token[1].kind == TOKEN_STAR)
    return pass_suffix(parser, 2, AST_FORM_ALL_FIELDS, target, start);
  if (token_is_word(token + 1, "\\inv"))
    return pass_suffix(parser, 2, AST_FORM_INVARIANT_FOR, target, start);
  if (token[1].kind != TOKEN_BACKSLASH_WORD)
    return NULL;
  parser_advance(parser);
  if (!backslash_word(parser->token->name)) {
    fail_unknown_word(parser);
    return NULL;
  }
  return skip_unsupported_word(parser, start);
}
