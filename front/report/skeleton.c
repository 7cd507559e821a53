#include "front/report/skeleton.h"

#include "front/java/syntax/lexer/lexeme.h"

enum { INDENT_WIDTH = 4 };

struct Claims {
  GHashTable *by_place;  /* entries of methods and of classes, by the place of their names */
  GHashTable *made;      /* the entries whose claims stand in a skeleton */
  GHashTable *withdrawn; /* those of them that are comments now */
};

static char *place_key(Excerpt place) {
  return g_strdup_printf("%s:%u:%u", place.path, place.line, place.column);
}

static json_t *entry_at(const Claims *claims, Excerpt place) {
  g_autofree char *key = place_key(place);
  return g_hash_table_lookup(claims->by_place, key);
}

Claims *claims_new(const json_t *report) {
  Claims *claims = g_new(Claims, 1);
  *claims = (Claims){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
  JSON_EACH (entry, entry_list(report, "methods"))
    g_hash_table_insert(claims->by_place, place_key(entry_excerpt(entry)), entry);
  JSON_EACH (class, entry_list(report, "classes"))
    g_hash_table_insert(claims->by_place, place_key(entry_excerpt(class)), class);
  return claims;
}

void claims_free(Claims *claims) {
  g_hash_table_unref(claims->by_place);
  g_hash_table_unref(claims->made);
  g_hash_table_unref(claims->withdrawn);
  g_free(claims);
}

bool claims_doubt(Claims *claims, const json_t *entry) {
  json_t *inferred = entry_at(claims, entry_excerpt(entry));
  return g_hash_table_contains(claims->made, inferred) &&
         g_hash_table_add(claims->withdrawn, inferred);
}

unsigned claims_withdrawn_count(const Claims *claims) {
  return g_hash_table_size(claims->withdrawn);
}

/* The text */

typedef struct Writer {
  Claims *claims;
  GString *text;
  int depth;
  bool has_claims;
} Writer;

static void start_line(Writer *writer) {
  g_string_append_printf(writer->text, "%*s", writer->depth * INDENT_WIDTH, "");
}

static void start_clause(Writer *writer, json_t *entry) {
  writer->has_claims = true;
  g_hash_table_add(writer->claims->made, entry);
  start_line(writer);
  g_string_append(writer->text, g_hash_table_contains(writer->claims->withdrawn, entry)
                                    ? "// Inferred, but `verify` does not prove it: "
                                    : "//@ ");
}

/* Copies a declaration up to `end` without its comments, each run of blanks as one. */
static void add_heading(Writer *writer, AstModifiers modifiers, Span declaration, uint32_t end) {
  static const struct {
    AstModifiers bit;
    const char *word;
  } KEPT[] = {{AST_PUBLIC, "public "},     {AST_PROTECTED, "protected "}, {AST_PRIVATE, "private "},
              {AST_ABSTRACT, "abstract "}, {AST_STATIC, "static "},       {AST_FINAL, "final "}};
  const Source *source = declaration.source;
  g_autoptr(GString) code = g_string_new(NULL);
  for (size_t at = 0; at < G_N_ELEMENTS(KEPT); at++)
    g_string_append(code, modifiers & KEPT[at].bit ? KEPT[at].word : "");
  for (uint32_t at = declaration.start; at < end;) {
    Lexeme lexeme = lexeme_at(source, at);
    if (lexeme.kind == LEXEME_CODE)
      g_string_append_len(code, source->text + at, lexeme.end - at);
    else if (code->len > 0 && code->str[code->len - 1] != ' ')
      g_string_append_c(code, ' ');
    at = lexeme.end;
  }
  start_line(writer);
  g_string_append(writer->text, g_strchomp(code->str));
}

static void add_method(Writer *writer, const AstMethod *method) {
  json_t *entry = entry_at(writer->claims, excerpt_of(method->name.span));
  Guarantee level = GUARANTEE_NONE;
  if (!entry_parse_level(entry_text(entry, "guarantee"), &level) || !method->body ||
      method->modifiers & (AST_PRIVATE | AST_MODEL) ||
      method->kind == AST_METHOD_COMPACT_CONSTRUCTOR ||
      json_is_true(json_object_get(entry, "promises")))
    return;
  g_string_append_c(writer->text, '\n');
  if (level != GUARANTEE_NONE) {
    start_clause(writer, entry);
    g_string_append_printf(writer->text, "guarantees %s;\n", guarantee_name(level));
  }
  if (level != GUARANTEE_NOTHROW) {
    json_t *throws = entry_list(entry, "throws");
    start_clause(writer, entry);
    g_string_append(writer->text, "signals_only ");
    JSON_EACH (escape, throws)
      g_string_append_printf(writer->text, "%s%s", escape_index ? ", " : "",
                             entry_text(escape, "type"));
    g_string_append(writer->text, json_array_size(throws) ? ";\n" : "\\nothing;\n");
  }
  add_heading(writer, method->modifiers, method->span, method->body->span.start);
  g_string_append(writer->text, ";\n");
}

static void add_class(Writer *writer, const AstClass *class) {
  if (class->kind == AST_CLASS_ANNOTATION || class->modifiers & AST_MODEL)
    return;
  g_string_append_c(writer->text, '\n');
  start_line(writer);
  g_string_append(writer->text, "/*@ inferred @*/\n");
  add_heading(writer, class->modifiers, class->span,
              lexeme_find(class->span.source, class->name.span.end, "{"));
  g_string_append(writer->text, class->kind == AST_CLASS_ENUM ? " { ;\n" : " {\n");
  writer->depth++;
  json_t *entry = entry_at(writer->claims, excerpt_of(class->name.span));
  JSON_EACH (invariant, entry_list(entry, "invariants")) {
    start_line(writer);
    g_string_append_printf(writer->text, "// invariant %s;\n", json_string_value(invariant));
  }
  LIST_EACH (method, class->methods)
    add_method(writer, method);
  LIST_EACH (member, class->classes)
    add_class(writer, member);
  writer->depth--;
  start_line(writer);
  g_string_append(writer->text, "}\n");
}

char *skeleton_text(const AstUnit *unit, Claims *claims) {
  Writer writer = {claims, g_string_new(SKELETON_HEADING "\n")};
  if (*unit->package)
    g_string_append_printf(writer.text, "package %s;\n", unit->package);
  LIST_EACH (import, unit->imports) {
    g_string_append(writer.text, import.is_static ? "import static " : "import ");
    LIST_EACH (part, import.path)
      g_string_append_printf(writer.text, "%s%s", part_index ? "." : "", part.text);
    g_string_append(writer.text, import.is_on_demand ? ".*;\n" : ";\n");
  }
  LIST_EACH (class, unit->classes)
    add_class(&writer, class);
  return g_string_free(writer.text, !writer.has_claims);
}
