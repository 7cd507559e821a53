#include "front/project/suppression.h"

#include "front/java/syntax/lexer/lexeme.h"

#define MARKER "surety-suppress"

typedef struct Finder {
  Suppressor suppressor;
  Diagnostics *diagnostics;
  MethodList methods; /* of the user's sources, without lambdas and what is not written */
  bool has_all_methods;
} Finder;

void suppression_add_kinds(Suppression *suppression, Diagnostics *diagnostics, const char *list,
                           Span place) {
  g_auto(GStrv) words = g_strsplit(list, ",", -1);
  for (char **word = words; *word; word++) {
    FindingKind kind = FINDING_LIMIT;
    if (entry_parse_kind(g_strstrip(*word), &kind))
      suppression->kinds |= 1U << kind;
    else
      diagnostic_error(diagnostics, place, "`%s` is not a kind of finding", *word)->hint =
          "a finding gives its kind in brackets, such as `leak`";
  }
}

static void attach(Finder *finder, const Method *method, Suppression *suppression) {
  Arena *arena = finder->diagnostics->arena;
  Suppressor *suppressor = &finder->suppressor;
  SuppressionList *list = g_hash_table_lookup(suppressor->by_method, method);
  if (!list) {
    list = ARENA_NEW(arena, SuppressionList);
    g_hash_table_insert(suppressor->by_method, (void *)method, list);
    LIST_PUSH(arena, &suppressor->distrusted, method);
    LIST_EACH (overridden, method->overridden)
      if (overridden->origin != ORIGIN_LIBRARY)
        LIST_PUSH(arena, &suppressor->distrusted, overridden);
  }
  LIST_PUSH(arena, list, suppression);
}

/* Comments */

/* The innermost method that holds the byte at `offset`, or NULL. */
static const Method *method_at(const Finder *finder, const Source *source, uint32_t offset) {
  const Method *innermost = NULL;
  LIST_EACH (method, finder->methods) {
    Span span = method->span;
    if (span.source == source && span.start <= offset && offset < span.end &&
        (!innermost || span.start > innermost->span.start))
      innermost = method;
  }
  return innermost;
}

/* A comment belongs to the code before it on its line, or else to the declaration or statement
 * that follows. That one's first brace or semicolon stands for it, as a method's span leaves out
 * the modifiers. */
static uint32_t anchor_of(Span comment, uint32_t last_code) {
  const Source *source = comment.source;
  if (source_position(source, last_code).line == source_position(source, comment.start).line)
    return last_code;
  return lexeme_find(source, comment.end, "{};");
}

static void read_comment(Finder *finder, Span comment, uint32_t last_code) {
  Diagnostics *diagnostics = finder->diagnostics;
  char *text = span_text(diagnostics->arena, comment);
  if (g_str_has_prefix(text, "/*") && g_str_has_suffix(text, "*/"))
    text[strlen(text) - strlen("*/")] = '\0';
  text += strspn(text, "/* ");
  if (!g_str_has_prefix(text, MARKER))
    return;
  g_auto(GStrv) parts = g_strsplit(text + strlen(MARKER), ":", 2);
  if (g_strv_length(parts) < 2 || !*g_strstrip(parts[0]) || !*g_strstrip(parts[1])) {
    diagnostic_error(diagnostics, comment, "a suppression needs a kind and a reason")->hint =
        "write `// " MARKER " KIND: REASON`";
    return;
  }
  Suppression *suppression = ARENA_NEW(diagnostics->arena, Suppression);
  suppression->place = comment;
  suppression->reason = arena_format(diagnostics->arena, "%s", parts[1]);
  suppression_add_kinds(suppression, diagnostics, parts[0], comment);
  LIST_PUSH(diagnostics->arena, &finder->suppressor.all, suppression);

  const Method *method = method_at(finder, comment.source, anchor_of(comment, last_code));
  if (method)
    attach(finder, method, suppression);
  else if (finder->has_all_methods)
    diagnostic_error(diagnostics, comment, "a suppression must stand before a method or in one");
}

static void read_comments(Finder *finder, const Source *source) {
  if (!strstr(source->text, MARKER))
    return;
  uint32_t last_code = 0;
  for (uint32_t at = 0; at < source->length;) {
    Lexeme lexeme = lexeme_at(source, at);
    if (lexeme.kind == LEXEME_COMMENT)
      read_comment(finder, (Span){source, at, lexeme.end}, last_code);
    else if (lexeme.kind == LEXEME_CODE)
      last_code = lexeme.end - 1;
    at = lexeme.end;
  }
}

/* The program */

static bool is_users(const Class *class) {
  return class->origin == ORIGIN_GIVEN || class->origin == ORIGIN_SOURCEPATH;
}

static void attach_configured(Finder *finder, const Method *method, SuppressionList configured) {
  LIST_EACH (suppression, configured)
    if (selection_accepts_method(suppression->methods, method))
      attach(finder, method, suppression);
}

Suppressor suppressor_new(Diagnostics *diagnostics, const Program *program,
                          SuppressionList configured, bool has_all_methods) {
  Arena *arena = diagnostics->arena;
  Finder finder = {{LIST_COPY(arena, configured), g_hash_table_new(NULL, NULL)},
                   diagnostics,
                   .has_all_methods = has_all_methods};
  LIST_EACH (class, program->classes) {
    for (uint32_t at = 0; at < class->methods.count && is_users(class); at++) {
      const Method *method = class->methods.items[at];
      attach_configured(&finder, method, configured);
      if (!class->is_lambda && !method->is_implicit && !method->is_bridge &&
          method->kind != METHOD_CLASS_INITIALIZER)
        LIST_PUSH(arena, &finder.methods, method);
    }
  }
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  LIST_EACH (class, program->classes) {
    const Source *source = class->name_span.source;
    finder.has_all_methods = has_all_methods && class->origin == ORIGIN_GIVEN;
    if (is_users(class) && source && g_hash_table_add(seen, (void *)source))
      read_comments(&finder, source);
  }
  return finder.suppressor;
}

void suppressor_free(Suppressor *suppressor) {
  g_hash_table_unref(suppressor->by_method);
}

static const char *excuse(void *context, FindingKind kind) {
  Suppression *suppression = context;
  if (!(suppression->kinds & 1U << kind))
    return NULL;
  suppression->is_used = true;
  return suppression->reason;
}

void suppressor_apply(const Suppressor *suppressor, const Method *method, json_t *entry) {
  const SuppressionList *list = g_hash_table_lookup(suppressor->by_method, method);
  if (!list)
    return;
  LIST_EACH (suppression, *list) {
    suppression->is_reached = true;
    entry_suppress(entry, suppression->methods ? "project" : "comment", excuse, suppression);
    entry_excuse_suspects(entry, suppression->methods ? "project" : "comment", excuse, suppression);
  }
}

void suppressor_report_idle(const Suppressor *suppressor, Diagnostics *diagnostics) {
  LIST_EACH (suppression, suppressor->all)
    if (suppression->is_reached && !suppression->is_used)
      diagnostic_warning(diagnostics, suppression->place, "there is nothing here to suppress");
}
