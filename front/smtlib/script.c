/* The commands of a script. */
#include "front/smtlib/reader.h"

enum { MOST_LEVELS = 100000, WIDEST_RECORD = 1000, MOST_PREDICATES = 1000 };

static SmtSort *new_sort(SmtReader *reader, const char *name) {
  SmtSort *sort = ARENA_NEW(reader->arena, SmtSort);
  sort->name = name;
  return sort;
}

static SmtSort *new_scalar_sort(SmtReader *reader, const char *name, Sort scalar) {
  SmtSort *sort = new_sort(reader, name);
  LIST_PUSH(reader->arena, &sort->row, scalar);
  sort->is_location = scalar == SORT_REFERENCE;
  return sort;
}

static bool declare_function(SmtReader *reader, const SmtExpression *name, SmtFunction function) {
  return reader_declare(reader, reader->functions, name,
                        arena_copy(reader->arena, &function, sizeof function), false);
}

/* (declare-sort name arity) */
static bool declare_sort(SmtReader *reader, const SmtExpression *command) {
  if (!reader_expect(reader, command, 3, "(declare-sort NAME 0)"))
    return false;
  const SmtExpression *name = command->items.items[1];
  const SmtExpression *arity = command->items.items[2];
  if (arity->kind != SMT_NUMERAL)
    return reader_fail(reader, arity, "expected a numeral");
  bool is_simple = g_str_equal(arity->text, "0");
  return reader_declare(
      reader, reader->sorts, name,
      is_simple ? new_scalar_sort(reader, name->text, SORT_REFERENCE) : reader->foreign, false);
}

/* (define-sort name (parameters) sort) */
static bool define_sort(SmtReader *reader, const SmtExpression *command) {
  SmtSort *sort = reader->foreign;
  return reader_expect(reader, command, 4, "(define-sort NAME () SORT)") &&
         (command->items.items[2]->items.count > 0 ||
          reader_sort(reader, command->items.items[3], &sort)) &&
         reader_declare(reader, reader->sorts, command->items.items[1], sort, false);
}

/* (constructor (selector sort) ...) */
static bool declare_constructor(SmtReader *reader, const SmtExpression *constructor,
                                SmtSort *record) {
  if (constructor->items.count == 0)
    return reader_fail(reader, constructor, "expected `(CONSTRUCTOR (SELECTOR SORT) ...)`");
  SmtFunction builder = {0};
  LIST(SmtValue) fields = {0};
  LIST_EACH (field, smt_operands(constructor)) {
    SmtSort *sort = NULL;
    if (!reader_expect(reader, field, 2, "(SELECTOR SORT)") ||
        !reader_sort(reader, field->items.items[1], &sort))
      return false;
    if (builder.parameters.count + sort->row.count > WIDEST_RECORD)
      return reader_fail(reader, field, "a record may have at most %d fields in all",
                         WIDEST_RECORD);
    sort = sort->is_foreign ? reader->foreign : sort;
    LIST_PUSH(reader->arena, &fields, reader_variables(reader, field->items.items[0]->text, sort));
    LIST_PUSH(reader->arena, &builder.domain, sort);
    LIST_APPEND(reader->arena, &builder.parameters, LIST_LAST(fields).terms);
  }
  builder.value = (SmtValue){record, builder.parameters};
  if (record != reader->foreign) {
    LIST_EACH (parameter, builder.parameters)
      LIST_PUSH(reader->arena, &record->row, parameter->sort);
    record->is_foreign = false;
  } else {
    builder.value = reader_variables(reader, record->name, record);
  }
  LIST_EACH (field, fields) {
    SmtFunction selector = {.parameters = builder.value.terms, .value = field};
    LIST_PUSH(reader->arena, &selector.domain, record);
    if (!declare_function(reader, constructor->items.items[field_index + 1]->items.items[0],
                          selector))
      return false;
  }
  return declare_function(reader, constructor->items.items[0], builder);
}

/* A record is foreign until its fields are known, so a recursive one is not supported. */
static bool declare_records(SmtReader *reader, SmtList names, SmtList bodies) {
  LIST(SmtSort *) records = {0};
  LIST_EACH (name, names) {
    const SmtExpression *body = bodies.items[name_index];
    if (body->items.count == 0)
      return reader_fail(reader, body, "expected `((CONSTRUCTOR (SELECTOR SORT) ...))`");
    LIST_PUSH(reader->arena, &records,
              body->items.count == 1 ? new_sort(reader, name->text) : reader->foreign);
    LIST_LAST(records)->is_foreign = true;
    if (!reader_declare(reader, reader->sorts, name, LIST_LAST(records), false))
      return false;
  }
  LIST_EACH (record, records) {
    const SmtExpression *body = bodies.items[record_index];
    if (body->items.count > 1)
      reader_unsupported(reader, body, "a datatype with several constructors or with parameters");
    if (smt_has_head(body, "par"))
      continue;
    LIST_EACH (constructor, body->items) {
      if (!declare_constructor(reader, constructor, record))
        return false;
    }
  }
  return true;
}

/* (declare-datatypes ((name 0) ...) ((constructor) ...)) */
static bool declare_datatypes(SmtReader *reader, const SmtExpression *command) {
  if (!reader_expect(reader, command, 3,
                     "(declare-datatypes ((NAME 0) ...) (((CONSTRUCTOR ...)) ...))"))
    return false;
  SmtList names = {0};
  LIST_EACH (heading, command->items.items[1]->items) {
    if (!reader_expect(reader, heading, 2, "(NAME 0)"))
      return false;
    LIST_PUSH(reader->arena, &names, heading->items.items[0]);
  }
  const SmtExpression *bodies = command->items.items[2];
  if (names.count == 0 || bodies->items.count != names.count)
    return reader_fail(reader, bodies,
                       "expected one list of constructors for each datatype that is named");
  return declare_records(reader, names, bodies->items);
}

/* (declare-datatype name (constructor)) */
static bool declare_datatype(SmtReader *reader, const SmtExpression *command) {
  return reader_expect(reader, command, 3, "(declare-datatype NAME ((CONSTRUCTOR ...)))") &&
         declare_records(reader, (SmtList){command->items.items + 1, 1},
                         (SmtList){command->items.items + 2, 1});
}

/* (declare-heap (location contents) ...) */
static bool declare_heap(SmtReader *reader, const SmtExpression *command) {
  LIST_EACH (pair, smt_operands(command)) {
    SmtSort *location = NULL;
    SmtSort *contents = NULL;
    if (!reader_expect(reader, pair, 2, "(LOCATION-SORT CONTENTS-SORT)") ||
        !reader_sort(reader, pair->items.items[0], &location) ||
        !reader_sort(reader, pair->items.items[1], &contents))
      return false;
    if (location->target && !location->is_foreign)
      return reader_fail(reader, pair, "the heap has cells at `%s` already", location->name);
    if (!location->is_location)
      reader_unsupported(reader, pair->items.items[0],
                         "a sort of locations that `declare-sort` did not make");
    Layout layout = {contents->name, reader->serial++};
    location->target = contents;
    location->layout = arena_copy(reader->arena, &layout, sizeof layout);
  }
  return reader_expect_operands(reader, command, 1, UINT32_MAX);
}

/* (declare-const name sort) | (declare-fun name (sorts) sort) */
static bool declare_constant(SmtReader *reader, const SmtExpression *command) {
  bool is_function = smt_has_head(command, "declare-fun");
  SmtSort *sort = NULL;
  if (!(is_function ? reader_expect(reader, command, 4, "(declare-fun NAME () SORT)")
                    : reader_expect(reader, command, 3, "(declare-const NAME SORT)")) ||
      !reader_sort(reader, LIST_LAST(command->items), &sort))
    return false;
  const SmtExpression *name = command->items.items[1];
  SmtFunction function = {.value = reader_variables(reader, name->text, sort)};
  SmtList domain = is_function ? command->items.items[2]->items : (SmtList){0};
  LIST_EACH (parameter, domain) {
    if (!reader_sort(reader, parameter, &sort))
      return false;
    reader_unsupported(reader, command, "an uninterpreted function");
    LIST_PUSH(reader->arena, &function.domain, sort);
    LIST_APPEND(reader->arena, &function.parameters,
                reader_variables(reader, name->text, sort).terms);
  }
  return declare_function(reader, name, function);
}

/* Declares `name (parameters) sort`, the first items of `heading`, ahead of its body. */
static bool declare_recursive(SmtReader *reader, SmtList heading, SmtFunction *function) {
  uint32_t outer = reader->declarations.count;
  SmtSort *sort = NULL;
  if (!reader_bind(reader, heading.items[1], function) ||
      !reader_sort(reader, heading.items[2], &sort))
    return false;
  reader_forget(reader, outer);
  if (sort == reader->boolean) {
    function->definition = ARENA_NEW(reader->arena, Definition);
    *function->definition = (Definition){heading.items[0]->text, reader->serial++};
    function->is_being_defined = true;
  } else {
    function->value = reader_variables(reader, heading.items[0]->text, sort);
    reader_unsupported(reader, heading.items[0], "a recursive function that is no predicate");
  }
  return reader_declare(reader, reader->functions, heading.items[0], function, false);
}

static bool define_body(SmtReader *reader, SmtList heading, const SmtExpression *body,
                        SmtFunction *function) {
  uint32_t outer = reader->declarations.count;
  Definition *definition = function->definition;
  SmtFunction bound = {0};
  SmtFormula formula = {0};
  TermList row = {0};
  if (!reader_bind(reader, heading.items[1], &bound) ||
      !(definition ? reader_formula(reader, body, &formula)
                   : reader_row(reader, body, function->value.sort, &row)))
    return false;
  reader_forget(reader, outer);
  LIST_EACH (clause, formula) {
    if (clause.is_loose)
      reader_unsupported(reader, heading.items[0],
                         "a predicate with a case that holds of any heap");
    definition->parameters = bound.parameters;
    LIST_PUSH(reader->arena, &definition->cases, clause.heap);
  }
  return true;
}

static bool define_group(SmtReader *reader, const SmtList *headings, SmtList bodies) {
  if (reader->script->predicates.count + bodies.count > MOST_PREDICATES)
    reader_unsupported(reader, headings[0].items[0], "a file with more than 1000 predicates");
  SmtFunction *functions = ARENA_ARRAY(reader->arena, SmtFunction, bodies.count);
  for (uint32_t at = 0; at < bodies.count; at++) {
    if (!declare_recursive(reader, headings[at], &functions[at]))
      return false;
  }
  LIST_EACH (body, bodies) {
    if (!define_body(reader, headings[body_index], body, &functions[body_index]))
      return false;
  }
  for (uint32_t at = 0; at < bodies.count; at++) {
    functions[at].is_being_defined = false;
    if (reader->query.is_supported)
      LIST_PUSH(reader->arena, &reader->script->predicates,
                (SmtPredicate){functions[at].definition, headings[at].items[0]->span});
  }
  return true;
}

/* (define-fun-rec name (parameters) sort body) */
static bool define_recursive(SmtReader *reader, const SmtExpression *command) {
  SmtList heading = smt_operands(command);
  return reader_expect(reader, command, 5, "(define-fun-rec NAME ((NAME SORT) ...) Bool BODY)") &&
         define_group(reader, &heading, (SmtList){command->items.items + 4, 1});
}

/* (define-funs-rec ((name (parameters) sort) ...) (body ...)) */
static bool define_mutual(SmtReader *reader, const SmtExpression *command) {
  if (!reader_expect(reader, command, 3, "(define-funs-rec (HEADING ...) (BODY ...))"))
    return false;
  LIST(SmtList) headings = {0};
  LIST_EACH (heading, command->items.items[1]->items) {
    if (!reader_expect(reader, heading, 3, "(NAME ((NAME SORT) ...) Bool)"))
      return false;
    LIST_PUSH(reader->arena, &headings, heading->items);
  }
  const SmtExpression *bodies = command->items.items[2];
  if (headings.count == 0 || bodies->items.count != headings.count)
    return reader_fail(reader, bodies, "expected one body for each function that is named");
  return define_group(reader, headings.items, bodies->items);
}

/* (define-fun name (parameters) sort body): a predicate if it speaks of the heap, else a macro. */
static bool define_function(SmtReader *reader, const SmtExpression *command) {
  if (!reader_expect(reader, command, 5, "(define-fun NAME ((NAME SORT) ...) SORT BODY)"))
    return false;
  const SmtExpression *body = command->items.items[4];
  if (reader_is_spatial(reader, body))
    return define_recursive(reader, command);
  uint32_t outer = reader->declarations.count;
  SmtFunction function = {0};
  SmtSort *sort = NULL;
  if (!reader_bind(reader, command->items.items[2], &function) ||
      !reader_sort(reader, command->items.items[3], &sort) ||
      !reader_row(reader, body, sort, &function.value.terms))
    return false;
  reader_forget(reader, outer);
  function.value.sort = sort;
  return declare_function(reader, command->items.items[1], function);
}

static bool assert_formula(SmtReader *reader, const SmtExpression *command) {
  return reader_expect_operands(reader, command, 1, 1) &&
         reader_assert(reader, command->items.items[1]);
}

/* A copy of the current query that later assertions do not touch, nor it them. */
static SmtQuery snapshot(SmtReader *reader) {
  reader->query.denied.capacity = 0;
  for (uint32_t at = 0; at < reader->query.asserted.count; at++) {
    SymbolicHeap *heap = &reader->query.asserted.items[at].heap;
    heap->existentials.capacity = heap->chunks.capacity = heap->pure.capacity = 0;
  }
  return reader->query;
}

static void add_query(SmtReader *reader, const SmtExpression *command) {
  if ((uint64_t)reader->query.asserted.count * reader->query.denied.count > SMT_MOST_CLAUSES)
    reader_unsupported(reader, command, "a problem with more than 4096 pairs of cases");
  LIST_PUSH(reader->arena, &reader->script->queries, snapshot(reader));
}

static bool check_sat(SmtReader *reader, const SmtExpression *command) {
  add_query(reader, command);
  return reader_expect_operands(reader, command, 0, 0);
}

/* (check-sat-assuming (formula ...)) */
static bool check_sat_assuming(SmtReader *reader, const SmtExpression *command) {
  SmtQuery outer = snapshot(reader);
  if (!reader_expect_operands(reader, command, 1, 1))
    return false;
  LIST_EACH (assumption, command->items.items[1]->items) {
    if (!reader_assert(reader, assumption))
      return false;
  }
  add_query(reader, command);
  reader->query = outer;
  return true;
}

/* (push count) | (pop count) */
static bool change_level(SmtReader *reader, const SmtExpression *command) {
  bool is_push = smt_has_head(command, "push");
  uint32_t most = is_push ? MOST_LEVELS - reader->levels.count : reader->levels.count;
  const char *written = command->items.count == 1 ? "1" : command->items.items[1]->text;
  guint64 count = 0;
  if (command->items.count > 2 || !g_ascii_string_to_unsigned(written, 10, 0, most, &count, NULL))
    return reader_fail(reader, command, "expected a number of levels from 0 to %u", most);
  for (; count > 0 && is_push; count--)
    LIST_PUSH(reader->arena, &reader->levels,
              (SmtLevel){snapshot(reader), reader->declarations.count});
  if (count > 0) {
    reader->levels.count -= (uint32_t)count;
    SmtLevel level = reader->levels.items[reader->levels.count];
    reader->query = level.query;
    reader_forget(reader, level.declarations);
  }
  return true;
}

static bool pass_over(SmtReader *reader, const SmtExpression *command) {
  return reader_expect_operands(reader, command, 0, UINT32_MAX);
}

static bool refuse(SmtReader *reader, const SmtExpression *command) {
  return reader_fail(reader, command, "the command `%s` is not supported",
                     command->items.items[0]->text);
}

typedef struct Command {
  const char *name;
  bool (*run)(SmtReader *reader, const SmtExpression *command);
} Command;

static const Command commands[] = {
    {"assert", assert_formula},
    {"check-sat", check_sat},
    {"check-sat-assuming", check_sat_assuming},
    {"declare-const", declare_constant},
    {"declare-datatype", declare_datatype},
    {"declare-datatypes", declare_datatypes},
    {"declare-fun", declare_constant},
    {"declare-heap", declare_heap},
    {"declare-sort", declare_sort},
    {"define-fun", define_function},
    {"define-fun-rec", define_recursive},
    {"define-funs-rec", define_mutual},
    {"define-sort", define_sort},
    {"echo", pass_over},
    {"get-info", pass_over},
    {"get-model", pass_over},
    {"get-unsat-core", pass_over},
    {"get-value", pass_over},
    {"pop", change_level},
    {"push", change_level},
    {"reset", refuse},
    {"reset-assertions", refuse},
    {"set-info", pass_over},
    {"set-logic", pass_over},
    {"set-option", pass_over},
};

static bool run_command(SmtReader *reader, const SmtExpression *command) {
  for (size_t at = 0; at < G_N_ELEMENTS(commands); at++) {
    if (smt_has_head(command, commands[at].name))
      return commands[at].run(reader, command);
  }
  if (command->items.count == 0 || command->items.items[0]->kind != SMT_SYMBOL)
    return reader_fail(reader, command, "expected a command, such as `(assert ...)`");
  return reader_fail(reader, command->items.items[0], "`%s` is not a command",
                     command->items.items[0]->text);
}

static void declare_built_in(SmtReader *reader) {
  reader->boolean = new_scalar_sort(reader, "Bool", SORT_BOOLEAN);
  reader->integer = new_scalar_sort(reader, "Int", SORT_INTEGER);
  reader->foreign = new_scalar_sort(reader, "unsupported", SORT_INTEGER);
  reader->foreign->is_foreign = true;
  g_hash_table_insert(reader->sorts, "Bool", reader->boolean);
  g_hash_table_insert(reader->sorts, "Int", reader->integer);
  g_hash_table_insert(reader->sorts, "Real", reader->foreign);
  g_hash_table_insert(reader->sorts, "String", reader->foreign);
  for (int truth = 0; truth <= 1; truth++) {
    SmtFunction *constant = ARENA_NEW(reader->arena, SmtFunction);
    constant->value.sort = reader->boolean;
    LIST_PUSH(reader->arena, &constant->value.terms, term_boolean(reader->terms, truth));
    g_hash_table_insert(reader->functions, truth ? "true" : "false", constant);
  }
}

bool smt_read_script(TermTable *terms, const Source *source, Diagnostics *diagnostics,
                     SmtScript *script) {
  g_autoptr(GHashTable) sorts = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) functions = g_hash_table_new(g_str_hash, g_str_equal);
  SmtReader reader = {term_table_arena(terms),   terms, diagnostics, script, sorts, functions,
                      .query.is_supported = true};
  declare_built_in(&reader);
  LIST_PUSH(reader.arena, &reader.query.asserted, (SmtClause){.is_loose = true});
  SmtList all = {0};
  if (!smt_parse(reader.arena, source, diagnostics, &all))
    return false;
  LIST_EACH (command, all) {
    if (smt_has_head(command, "exit"))
      break;
    if (!run_command(&reader, command))
      return false;
  }
  return true;
}
