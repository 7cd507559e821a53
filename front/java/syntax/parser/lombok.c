/* Lombok's annotations. They add members to a class and change its code, so the source alone does
 * not say what runs. */
#include "front/java/syntax/parser/grammar.h"

enum { VALUE_CLASS = LOMBOK_CONSTRUCTOR | LOMBOK_ACCESSORS | LOMBOK_OBJECT_METHODS };

static const char REWRITING[] = "an annotation by which Lombok rewrites code";

/* Each name is relative to the package `lombok`. */
static const struct {
  const char *name;
  LombokFeatures features;
} ANNOTATIONS[] = {
    {"AllArgsConstructor", LOMBOK_CONSTRUCTOR},
    {"Builder", LOMBOK_CONSTRUCTOR | LOMBOK_ACCESSORS},
    {"Builder.Default", LOMBOK_REWRITTEN},
    {"Cleanup", LOMBOK_CLEANUP},
    {"CustomLog", LOMBOK_LOGGER},
    {"Data", VALUE_CLASS},
    {"Delegate", LOMBOK_DELEGATES},
    {"EqualsAndHashCode", LOMBOK_OBJECT_METHODS},
    {"Getter", LOMBOK_ACCESSORS},
    {"Locked", LOMBOK_REWRITTEN},
    {"Locked.Read", LOMBOK_REWRITTEN},
    {"Locked.Write", LOMBOK_REWRITTEN},
    {"NoArgsConstructor", LOMBOK_CONSTRUCTOR},
    {"NonNull", LOMBOK_NULL_CHECK},
    {"RequiredArgsConstructor", LOMBOK_CONSTRUCTOR},
    {"Setter", LOMBOK_ACCESSORS},
    {"SneakyThrows", LOMBOK_SNEAKY_THROWS},
    {"Synchronized", LOMBOK_REWRITTEN},
    {"ToString", LOMBOK_OBJECT_METHODS},
    {"Value", VALUE_CLASS},
    {"With", LOMBOK_ACCESSORS},
    {"experimental.Delegate", LOMBOK_DELEGATES},
    {"experimental.ExtensionMethod", LOMBOK_REWRITTEN},
    {"experimental.FieldNameConstants", LOMBOK_ACCESSORS},
    {"experimental.StandardException", LOMBOK_CONSTRUCTOR},
    {"experimental.SuperBuilder", LOMBOK_CONSTRUCTOR | LOMBOK_ACCESSORS},
    {"experimental.UtilityClass", LOMBOK_ALL_STATIC},
    {"experimental.WithBy", LOMBOK_ACCESSORS},
    {"experimental.Wither", LOMBOK_ACCESSORS},
    {"extern.apachecommons.CommonsLog", LOMBOK_LOGGER},
    {"extern.flogger.Flogger", LOMBOK_LOGGER},
    {"extern.java.Log", LOMBOK_LOGGER},
    {"extern.jbosslog.JBossLog", LOMBOK_LOGGER},
    {"extern.log4j.Log4j", LOMBOK_LOGGER},
    {"extern.log4j.Log4j2", LOMBOK_LOGGER},
    {"extern.slf4j.Slf4j", LOMBOK_LOGGER},
    {"extern.slf4j.XSlf4j", LOMBOK_LOGGER},
};

static bool is_from_lombok(const AstImport *import) {
  return g_str_equal(import->path.items[0].text, "lombok");
}

static bool imports_from_lombok(const AstUnit *unit) {
  LIST_EACH (import, unit->imports)
    if (is_from_lombok(&import))
      return true;
  return false;
}

/* The name in full that `written` has by `import`. The caller frees it. */
static char *name_by_import(const AstImport *import, const char *written) {
  GString *name = g_string_new(NULL);
  for (uint32_t at = 0; at < import->path.count - !import->is_on_demand; at++)
    g_string_append_printf(name, "%s.", import->path.items[at].text);
  return g_string_free(g_string_append(name, written), FALSE);
}

static LombokFeatures features_of(const char *qualified) {
  for (size_t at = 0; g_str_has_prefix(qualified, "lombok.") && at < G_N_ELEMENTS(ANNOTATIONS);
       at++)
    if (g_str_equal(qualified + strlen("lombok."), ANNOTATIONS[at].name))
      return ANNOTATIONS[at].features;
  return 0;
}

/* `first` is the first part of the dotted name `written`. An import by name hides the others. */
static LombokFeatures resolve_features(const AstUnit *unit, Name first, const char *written) {
  LombokFeatures features = features_of(written);
  LIST_EACH (import, unit->imports) {
    if (!import.is_on_demand && LIST_LAST(import.path).text != first)
      continue;
    g_autofree char *name = name_by_import(&import, written);
    if (!import.is_on_demand)
      return features_of(name);
    features |= features_of(name);
  }
  return features;
}

/* `token` is the first of the annotation's name. `@Getter(lazy = true)` moves an initialiser, and
 * `@Cleanup("stop")` calls another method than `close`. */
static LombokFeatures annotation_features(const Parser *parser, const Token *token) {
  Name first = token->name;
  if (!token_is_word(token, "lombok") && !imports_from_lombok(parser->unit))
    return 0;
  g_autoptr(GString) written = g_string_new(first);
  for (token++; token->kind == TOKEN_DOT && token[1].kind == TOKEN_IDENTIFIER; token += 2)
    g_string_append_printf(written, ".%s", token[1].name);
  LombokFeatures features = resolve_features(parser->unit, first, written->str);
  for (uint32_t at = 0; features && token->kind == TOKEN_LEFT_PAREN && at < token->to_partner; at++)
    if (token_is_word(token + at, "lazy") || features & LOMBOK_CLEANUP)
      features |= LOMBOK_REWRITTEN;
  return features;
}

LombokFeatures scan_lombok_features(const Parser *parser, const Token *token) {
  LombokFeatures features = 0;
  for (const Token *end = scan_annotations(token); token < end; token += token->to_partner + 1)
    if (token->kind == TOKEN_AT)
      features |= annotation_features(parser, token + 1);
  return features;
}

bool is_lombok_val(const Parser *parser, const Token *token) {
  if (!token_is_word(token, "val"))
    return false;
  LIST_EACH (import, parser->unit->imports)
    if (is_from_lombok(&import) &&
        (import.is_on_demand ? import.path.count == 1 : LIST_LAST(import.path).text == token->name))
      return true;
  return false;
}

void note_lombok_rewriting(Parser *parser, const Prefix *prefix) {
  if (prefix->lombok & LOMBOK_REWRITTEN)
    parser_note_unsupported(parser, parser->token - 1, REWRITING);
}

/* @Cleanup */

bool declares_cleanup(const AstStmt *stmt) {
  return stmt->kind == AST_STMT_VARIABLES && stmt->variables.count > 0 &&
         stmt->variables.items[0]->lombok & LOMBOK_CLEANUP;
}

static AstExpr *added_expr(Parser *parser, AstExpr expr, Span span) {
  expr.span = span;
  expr.focus = span.start;
  return arena_copy(parser->arena, &expr, sizeof expr);
}

static AstStmt *added_stmt(Parser *parser, AstStmt stmt, Span span) {
  stmt.span = span;
  return arena_copy(parser->arena, &stmt, sizeof stmt);
}

/* `{ if (name != null) name.close(); }` */
static AstStmt *closing_block(Parser *parser, AstName name) {
  Span span = name.span;
  AstExpr variable = {.kind = AST_EXPR_NAME, .name = name.text};
  AstExpr test = {.kind = AST_EXPR_BINARY,
                  .op = AST_OP_NOT_EQUAL,
                  .binary = {.left = added_expr(parser, variable, span),
                             .right = added_expr(parser, (AstExpr){.kind = AST_EXPR_NULL}, span)}};
  AstCall close = {.target = added_expr(parser, variable, span),
                   .name = name_intern(parser->input->names, "close")};
  AstExpr call = {.kind = AST_EXPR_CALL, .call = arena_copy(parser->arena, &close, sizeof close)};
  AstStmt then = {.kind = AST_STMT_EXPRESSION, .expression = added_expr(parser, call, span)};
  AstStmt choice = {.kind = AST_STMT_IF,
                    .branch = {.condition = added_expr(parser, test, span),
                               .then = added_stmt(parser, then, span)}};
  AstStmt block = {.kind = AST_STMT_BLOCK};
  LIST_PUSH(parser->arena, &block.statements, added_stmt(parser, choice, span));
  return added_stmt(parser, block, span);
}

AstStmt *parse_cleaned_rest(Parser *parser, const AstStmt *declaration) {
  AstStmt *stmt = new_stmt(parser, AST_STMT_TRY, parser->token - 1);
  AstStmt *rest = new_stmt(parser, AST_STMT_BLOCK, parser->token - 1);
  if (declaration->variables.count > 1)
    parser_note_unsupported(parser, parser->token - 1, "@Cleanup on several variables");
  parser_enter(parser);
  rest->statements = parse_statements(parser);
  parser_leave(parser);
  AstTry attempt = {.body = finish_stmt(parser, rest),
                    .finaliser = closing_block(parser, declaration->variables.items[0]->name)};
  stmt->attempt = arena_copy(parser->arena, &attempt, sizeof attempt);
  return finish_stmt(parser, stmt);
}

/* Classes */

/* An extension method may take the place of any method that the class's code calls. */
static void make_code_unsupported(Parser *parser, AstClass *declared) {
  AstUnsupported outline = {.feature = REWRITING, .span = declared->name.span};
  const AstUnsupported *unsupported = arena_copy(parser->arena, &outline, sizeof outline);
  LIST_EACH (method, declared->methods)
    method->unsupported = unsupported;
  for (uint32_t at = 0; at < declared->initialisers.count; at++)
    declared->initialisers.items[at].unsupported = unsupported;
  LIST_EACH (member, declared->classes)
    make_code_unsupported(parser, member);
}

static void make_members_static(AstClass *declared) {
  declared->modifiers |= AST_FINAL;
  LIST_EACH (field, declared->fields)
    field->modifiers |= AST_STATIC;
  LIST_EACH (method, declared->methods)
    method->modifiers |= method->kind == AST_METHOD_PLAIN ? AST_STATIC : 0;
  LIST_EACH (member, declared->classes)
    member->modifiers |= AST_STATIC;
}

/* Lombok fills in a builder class of which the source has a part. */
static bool may_be_builder(const AstClass *member) {
  return g_str_has_suffix(member->name.text, "Builder") ||
         g_str_has_suffix(member->name.text, "BuilderImpl");
}

void settle_lombok_features(Parser *parser, AstClass *declared) {
  if (declared->lombok & LOMBOK_REWRITTEN)
    make_code_unsupported(parser, declared);
  LIST_EACH (field, declared->fields)
    declared->lombok |= field->lombok & LOMBOK_GENERATED;
  LIST_EACH (method, declared->methods)
    declared->lombok |= method->lombok & LOMBOK_GENERATED;
  LIST_EACH (member, declared->classes)
    if ((declared->lombok & LOMBOK_ACCESSORS) && may_be_builder(member))
      member->lombok |= VALUE_CLASS;
  if (declared->lombok & LOMBOK_ALL_STATIC)
    make_members_static(declared);
}
