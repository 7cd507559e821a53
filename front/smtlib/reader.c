/* Errors, scopes and sorts. */
#include "front/smtlib/reader.h"

bool reader_fail(SmtReader *reader, const SmtExpression *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(reader->diagnostics->arena, format, arguments);
  va_end(arguments);
  diagnostic_error(reader->diagnostics, at->span, "%s", message);
  return false;
}

bool reader_unsupported(SmtReader *reader, const SmtExpression *at, const char *what) {
  if (reader->query.is_supported)
    diagnostic_warning(reader->diagnostics, at->span,
                       "%s is not supported, so the answer is `unknown`", what);
  reader->query.is_supported = false;
  return true;
}

bool reader_expect(SmtReader *reader, const SmtExpression *expression, uint32_t count,
                   const char *form) {
  return (expression->kind == SMT_LIST && expression->items.count == count) ||
         reader_fail(reader, expression, "expected `%s`", form);
}

bool reader_expect_operands(SmtReader *reader, const SmtExpression *expression, uint32_t least,
                            uint32_t most) {
  bool is_list = expression->kind == SMT_LIST;
  uint32_t count = is_list ? expression->items.count - 1 : 0;
  if (least <= count && count <= most)
    return true;
  return reader_fail(reader, expression, "`%s` takes %s%u argument%s, not %u",
                     (is_list ? expression->items.items[0] : expression)->text,
                     least == most ? "" : "at least ", least, least == 1 ? "" : "s", count);
}

bool reader_declare(SmtReader *reader, GHashTable *table, const SmtExpression *name, void *meaning,
                    bool may_hide) {
  if (name->kind != SMT_SYMBOL)
    return reader_fail(reader, name, "expected a name");
  void *hidden = g_hash_table_lookup(table, name->text);
  if (hidden && !may_hide)
    return reader_fail(reader, name, "`%s` is declared already", name->text);
  LIST_PUSH(reader->arena, &reader->declarations, (SmtDeclaration){table, name->text, hidden});
  g_hash_table_insert(table, (gpointer)name->text, meaning);
  return true;
}

void reader_forget(SmtReader *reader, uint32_t count) {
  while (reader->declarations.count > count) {
    SmtDeclaration last = reader->declarations.items[--reader->declarations.count];
    g_hash_table_insert(last.table, (gpointer)last.name, last.hidden);
  }
}

bool reader_sort(SmtReader *reader, const SmtExpression *expression, SmtSort **sort) {
  if (expression->kind != SMT_SYMBOL && expression->items.count < 2)
    return reader_fail(reader, expression, "expected a sort");
  *sort = expression->kind == SMT_LIST ? reader->foreign
                                       : g_hash_table_lookup(reader->sorts, expression->text);
  if (!*sort)
    return reader_fail(reader, expression, "the sort `%s` is not declared", expression->text);
  return !(*sort)->is_foreign || reader_unsupported(reader, expression, "this sort");
}

SmtValue reader_variables(SmtReader *reader, const char *name, const SmtSort *sort) {
  SmtValue value = {sort};
  LIST_EACH (part, sort->row)
    LIST_PUSH(reader->arena, &value.terms, term_variable(reader->terms, name, part, RANGE_ALL));
  return value;
}

bool reader_bind(SmtReader *reader, const SmtExpression *binders, SmtFunction *function) {
  if (binders->kind != SMT_LIST)
    return reader_fail(reader, binders, "expected `((NAME SORT) ...)`");
  LIST_EACH (binder, binders->items) {
    SmtSort *sort = NULL;
    if (!reader_expect(reader, binder, 2, "(NAME SORT)") ||
        !reader_sort(reader, binder->items.items[1], &sort))
      return false;
    const SmtExpression *name = binder->items.items[0];
    SmtFunction *variable = ARENA_NEW(reader->arena, SmtFunction);
    variable->value = reader_variables(reader, name->text, sort);
    LIST_PUSH(reader->arena, &function->domain, sort);
    LIST_APPEND(reader->arena, &function->parameters, variable->value.terms);
    if (!reader_declare(reader, reader->functions, name, variable, true))
      return false;
  }
  return true;
}
