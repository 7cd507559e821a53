/* Formulas on the heap, brought into disjunctions of symbolic heaps. */
#include "front/smtlib/reader.h"

enum { MOST_CHUNKS = 1000, MOST_FACTS = 10000 };

static bool is_emp(const SmtExpression *expression) {
  bool is_indexed = (smt_has_head(expression, "_") || smt_has_head(expression, "as")) &&
                    expression->items.count > 1;
  const SmtExpression *name = is_indexed ? expression->items.items[1] : expression;
  return smt_is_symbol(name, "emp") || smt_is_symbol(name, "sep.emp");
}

bool reader_is_heap_word(const SmtExpression *expression) {
  return is_emp(expression) || smt_has_head(expression, "pto") || smt_has_head(expression, "sep") ||
         smt_has_head(expression, "wand");
}

static const SmtFunction *function_named(const SmtReader *reader, const SmtExpression *name) {
  return name->kind == SMT_SYMBOL ? g_hash_table_lookup(reader->functions, name->text) : NULL;
}

bool reader_is_spatial(const SmtReader *reader, const SmtExpression *expression) {
  const SmtFunction *function = function_named(reader, expression);
  if (function)
    return function->definition;
  LIST_EACH (item, expression->items) {
    if (reader_is_spatial(reader, item))
      return true;
  }
  return reader_is_heap_word(expression) || smt_has_head(expression, "exists");
}

static SmtFormula formula_of(SmtReader *reader, SmtClause clause) {
  SmtFormula formula = {0};
  LIST_PUSH(reader->arena, &formula, clause);
  return formula;
}

static SmtFormula formula_of_fact(SmtReader *reader, const Term *fact) {
  SmtClause clause = {.is_loose = !term_is_false(fact)};
  LIST_PUSH(reader->arena, &clause.heap.pure, (Conjunct){fact});
  return formula_of(reader, clause);
}

static SmtFormula formula_of_chunk(SmtReader *reader, Chunk chunk) {
  SmtClause clause = {0};
  LIST_PUSH(reader->arena, &clause.heap.chunks, chunk);
  return formula_of(reader, clause);
}

static bool read_fact(SmtReader *reader, const SmtExpression *expression, bool is_negated,
                      SmtFormula *formula) {
  TermList row = {0};
  if (!reader_row(reader, expression, reader->boolean, &row))
    return false;
  *formula =
      formula_of_fact(reader, is_negated ? term_not(reader->terms, row.items[0]) : row.items[0]);
  return true;
}

static bool is_pure(SmtClause clause) {
  return clause.is_loose && clause.heap.chunks.count == 0;
}

/* Adds `right` to `left`, whose lists no other clause goes on to grow. */
static SmtClause join_clauses(SmtReader *reader, const SmtExpression *at, SmtClause left,
                              SmtClause right, bool is_separating) {
  bool has_chunks = left.heap.chunks.count > 0 || right.heap.chunks.count > 0;
  bool is_false = left.heap.pure.count > 0 && term_is_false(left.heap.pure.items[0].fact);
  is_false |= right.heap.pure.count > 0 && term_is_false(right.heap.pure.items[0].fact);
  if (!is_separating && has_chunks && !is_pure(left) && !is_pure(right) && !is_false)
    reader_unsupported(reader, at, "a conjunction of two formulas on the heap");
  if (left.heap.chunks.count + right.heap.chunks.count > MOST_CHUNKS ||
      left.heap.pure.count + right.heap.pure.count > MOST_FACTS) {
    reader_unsupported(reader, at,
                       "a case with more than 1000 cells and instances, or 10000 facts,");
    return left;
  }
  left.is_loose = is_separating ? left.is_loose || right.is_loose : left.is_loose && right.is_loose;
  LIST_APPEND(reader->arena, &left.heap.existentials, right.heap.existentials);
  LIST_APPEND(reader->arena, &left.heap.chunks, right.heap.chunks);
  LIST_APPEND(reader->arena, &left.heap.pure, right.heap.pure);
  return left;
}

/* `and` and `sep` distribute over `or`. */
static SmtFormula join(SmtReader *reader, const SmtExpression *at, SmtFormula left,
                       SmtFormula right, bool is_separating) {
  if ((uint64_t)left.count * right.count > SMT_MOST_CLAUSES) {
    reader_unsupported(reader, at, "a formula with more than 4096 cases");
    return left;
  }
  SmtFormula product = {0};
  LIST_EACH (first, left) {
    LIST_EACH (second, right) {
      LIST_PUSH(reader->arena, &product, join_clauses(reader, at, first, second, is_separating));
      first.heap.existentials.capacity = first.heap.chunks.capacity = first.heap.pure.capacity = 0;
    }
  }
  return product;
}

/* (and F ...) | (sep F ...) | (or F ...) */
static bool read_connective(SmtReader *reader, const SmtExpression *expression,
                            SmtFormula *formula) {
  if (!reader_expect_operands(reader, expression, 1, UINT32_MAX))
    return false;
  LIST_EACH (operand, smt_operands(expression)) {
    SmtFormula part = {0};
    if (!reader_formula(reader, operand, &part))
      return false;
    if (operand_index == 0 || smt_has_head(expression, "or"))
      LIST_APPEND(reader->arena, formula, part);
    else
      *formula = join(reader, operand, *formula, part, smt_has_head(expression, "sep"));
  }
  return true;
}

/* (exists (binders) F) */
static bool read_exists(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula) {
  uint32_t outer = reader->declarations.count;
  SmtFunction bound = {0};
  if (!reader_expect_operands(reader, expression, 2, 2) ||
      !reader_bind(reader, expression->items.items[1], &bound) ||
      !reader_formula(reader, expression->items.items[2], formula))
    return false;
  reader_forget(reader, outer);
  for (uint32_t at = 0; at < formula->count; at++)
    LIST_APPEND(reader->arena, &formula->items[at].heap.existentials, bound.parameters);
  return true;
}

/* (pto address contents) */
static bool read_points_to(SmtReader *reader, const SmtExpression *expression,
                           SmtFormula *formula) {
  SmtValue address = {0};
  if (!reader_expect_operands(reader, expression, 2, 2) ||
      !reader_term(reader, expression->items.items[1], &address))
    return false;
  const SmtSort *target = address.sort->is_foreign ? address.sort : address.sort->target;
  if (!target)
    return reader_fail(reader, expression->items.items[1],
                       "`declare-heap` has no cells at addresses of sort `%s`", address.sort->name);
  Chunk cell = {address.sort->layout, .arguments = LIST_COPY(reader->arena, address.terms)};
  if (!reader_row(reader, expression->items.items[2], target, &cell.arguments))
    return false;
  *formula = formula_of_chunk(reader, cell);
  return true;
}

static bool read_emp(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula) {
  for (uint32_t at = 2; at < expression->items.count; at++) {
    SmtSort *sort = NULL;
    if (!reader_sort(reader, expression->items.items[at], &sort))
      return false;
  }
  *formula = formula_of(reader, (SmtClause){0});
  return true;
}

/* An occurrence in `expression` of a predicate that is being defined, or NULL. */
static const SmtExpression *find_recursion(const SmtReader *reader,
                                           const SmtExpression *expression) {
  const SmtFunction *function = function_named(reader, expression);
  const SmtExpression *found = function && function->is_being_defined ? expression : NULL;
  LIST_EACH (item, expression->items)
    found = found ? found : find_recursion(reader, item);
  return found;
}

/* Checks operands that are negated, or both negated and not, and gives a stand-in for the whole. */
static bool read_negative(SmtReader *reader, SmtList operands, SmtFormula *formula) {
  LIST_EACH (operand, operands) {
    const SmtExpression *recursion = find_recursion(reader, operand);
    if (recursion)
      return reader_fail(
          reader, recursion,
          "the predicate `%s` is negative: it occurs under a negation in its own definition",
          recursion->text);
    *formula = (SmtFormula){0};
    if (!reader_formula(reader, operand, formula))
      return false;
  }
  return reader_unsupported(reader, operands.items[0],
                            "negating a formula on the heap in this position");
}

/* (ite condition F G) | (=> condition F) */
static bool read_conditional(SmtReader *reader, const SmtExpression *expression,
                             SmtFormula *formula) {
  SmtList operands = smt_operands(expression);
  bool is_choice = smt_has_head(expression, "ite");
  if (!reader_expect_operands(reader, expression, is_choice ? 3 : 2, is_choice ? 3 : UINT32_MAX))
    return false;
  if (reader_is_spatial(reader, operands.items[0]) || operands.count > 2U + is_choice)
    return read_negative(reader, (SmtList){operands.items, is_choice ? 1 : operands.count - 1},
                         formula);
  for (uint32_t branch = 1; branch <= 2; branch++) {
    SmtFormula guard = {0};
    SmtFormula body = {0};
    if (!read_fact(reader, operands.items[0], branch == 2, &guard) ||
        (branch < operands.count && !reader_formula(reader, operands.items[branch], &body)))
      return false;
    LIST_APPEND(reader->arena, formula,
                branch < operands.count ? join(reader, expression, guard, body, false) : guard);
  }
  return true;
}

static bool read_wand(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula) {
  SmtFormula antecedent = {0};
  return reader_expect_operands(reader, expression, 2, 2) &&
         reader_unsupported(reader, expression, "the magic wand") &&
         reader_formula(reader, expression->items.items[1], &antecedent) &&
         reader_formula(reader, expression->items.items[2], formula);
}

static bool read_scoped(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula) {
  uint32_t outer = reader->declarations.count;
  bool is_read =
      reader_let(reader, expression) && reader_formula(reader, expression->items.items[2], formula);
  reader_forget(reader, outer);
  return is_read;
}

bool reader_formula(SmtReader *reader, const SmtExpression *expression, SmtFormula *formula) {
  const SmtFunction *function =
      function_named(reader, expression->items.count > 0 ? expression->items.items[0] : expression);
  if (function && function->definition) {
    Chunk instance = {.definition = function->definition};
    bool is_read = reader_arguments(reader, expression, function, &instance.arguments);
    *formula = formula_of_chunk(reader, instance);
    return is_read;
  }
  if (function || !reader_is_spatial(reader, expression))
    return read_fact(reader, expression, false, formula);
  if (is_emp(expression))
    return read_emp(reader, expression, formula);
  if (smt_has_head(expression, "pto"))
    return read_points_to(reader, expression, formula);
  if (smt_has_head(expression, "and") || smt_has_head(expression, "sep") ||
      smt_has_head(expression, "or"))
    return read_connective(reader, expression, formula);
  if (smt_has_head(expression, "exists"))
    return read_exists(reader, expression, formula);
  if (smt_has_head(expression, "ite") || smt_has_head(expression, "=>"))
    return read_conditional(reader, expression, formula);
  if (smt_has_head(expression, "wand"))
    return read_wand(reader, expression, formula);
  if (smt_has_head(expression, "let"))
    return read_scoped(reader, expression, formula);
  if (smt_has_head(expression, "not"))
    return reader_expect_operands(reader, expression, 1, 1) &&
           read_negative(reader, smt_operands(expression), formula);
  if (smt_has_head(expression, "=") || smt_has_head(expression, "distinct") ||
      smt_has_head(expression, "xor"))
    return read_negative(reader, smt_operands(expression), formula);
  return read_fact(reader, expression, false, formula);
}

static bool add_assertion(SmtReader *reader, const SmtExpression *expression, bool is_denied) {
  SmtList operands = expression->items.count > 0 ? smt_operands(expression) : (SmtList){0};
  bool is_spatial = reader_is_spatial(reader, expression);
  bool is_negation = smt_has_head(expression, "not") && operands.count == 1;
  if (is_negation || (smt_has_head(expression, "!") && operands.count > 1))
    return add_assertion(reader, operands.items[0], is_denied != is_negation);
  if (is_denied && smt_has_head(expression, "=>") && operands.count == 2)
    return add_assertion(reader, operands.items[0], false) &&
           add_assertion(reader, operands.items[1], true);
  if (is_spatial && operands.count > 0 && smt_has_head(expression, is_denied ? "or" : "and")) {
    LIST_EACH (operand, operands) {
      if (!add_assertion(reader, operand, is_denied))
        return false;
    }
    return true;
  }
  SmtFormula formula = {0};
  if (!(is_spatial ? reader_formula(reader, expression, &formula)
                   : read_fact(reader, expression, is_denied, &formula)))
    return false;
  if (is_spatial && is_denied)
    LIST_APPEND(reader->arena, &reader->query.denied, formula);
  else
    reader->query.asserted = join(reader, expression, reader->query.asserted, formula, false);
  return true;
}

bool reader_assert(SmtReader *reader, const SmtExpression *expression) {
  return add_assertion(reader, expression, false);
}
