/* Lombok's annotations. They add members to a class and change its code, so the source alone does
 * not say what runs. */
#include "front/java/syntax/parser/grammar.h"

enum { VALUE_CLASS = LOMBOK_CONSTRUCTOR | LOMBOK_ACCESSORS | LOMBOK_OBJECT_METHODS };

/* Each name is relative to the package `lombok`. */
static const struct {
  const char *name;
  LombokFeatures features;
} ANNOTATIONS[] = {
    {"AllArgsConstructor", LOMBOK_CONSTRUCTOR},
    {"Builder", LOMBOK_CONSTRUCTOR | LOMBOK_ACCESSORS},
    {"Builder.Default", LOMBOK_REWRITTEN},
    {"Cleanup", LOMBOK_REWRITTEN},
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

/* `token` is the first of the annotation's name. `@Getter(lazy = true)` moves an initialiser. */
static LombokFeatures annotation_features(const Parser *parser, const Token *token) {
  Name first = token->name;
  if (!token_is_word(token, "lombok") && !imports_from_lombok(parser->unit))
    return 0;
  g_autoptr(GString) written = g_string_new(first);
  for (token++; token->kind == TOKEN_DOT && token[1].kind == TOKEN_IDENTIFIER; token += 2)
    g_string_append_printf(written, ".%s", token[1].name);
  LombokFeatures features = resolve_features(parser->unit, first, written->str);
  for (uint32_t at = 0; features && token->kind == TOKEN_LEFT_PAREN && at < token->to_partner; at++)
    if (token_is_word(token + at, "lazy"))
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
    parser_note_unsupported(parser, parser->token - 1,
                            "an annotation by which Lombok rewrites code");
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

void settle_lombok_features(AstClass *declared) {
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
