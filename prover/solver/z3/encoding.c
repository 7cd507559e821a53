#include "prover/solver/z3/encoding.h"

#include "prover/solver/z3/sequence_theory.h"
#include "prover/term/float_range.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_sequence.h"
#include "prover/term/term_table.h"

struct Encoding {
  Session *session;
  TermTable *table;
  Z3_context z3;
  bool is_nonlinear;
  Z3_sort integers;
  GPtrArray *encoded; /* by term id */
  GHashTable *forms;  /* TERM_FORALL to QuantifierList */
};

Encoding *encoding_new(Session *session, bool is_nonlinear) {
  Encoding *encoding = ARENA_NEW(session->table->arena, Encoding);
  *encoding = (Encoding){.session = session,
                         .table = session->table,
                         .z3 = session->z3,
                         .is_nonlinear = is_nonlinear,
                         .integers = Z3_mk_int_sort(session->z3),
                         .encoded = g_ptr_array_new(),
                         .forms = g_hash_table_new(NULL, NULL)};
  return encoding;
}

void encoding_free(Encoding *encoding) {
  g_ptr_array_unref(encoding->encoded);
  g_hash_table_unref(encoding->forms);
}

bool encoding_is_nonlinear(const Encoding *encoding) {
  return encoding->is_nonlinear;
}

static Z3_sort sort_of(Encoding *encoding, Sort sort) {
  if (sort == SORT_SEQUENCE)
    return sequence_sort(encoding->z3);
  return sort == SORT_BOOLEAN ? Z3_mk_bool_sort(encoding->z3) : encoding->integers;
}

static Z3_ast number(Encoding *encoding, Integer value) {
  return session_numeral(encoding->session, value, encoding->integers);
}

static Z3_ast plus(Encoding *encoding, Z3_ast value, Integer addend) {
  return Z3_mk_add(encoding->z3, 2, (Z3_ast[]){value, number(encoding, addend)});
}

static Z3_ast is_natural(Encoding *encoding, Z3_ast value) {
  return Z3_mk_ge(encoding->z3, value, number(encoding, 0));
}

static Z3_ast within(Encoding *encoding, Z3_ast value, Range range) {
  Z3_ast bounds[2];
  unsigned count = 0;
  if (range.low > -RANGE_INFINITY)
    bounds[count++] = Z3_mk_ge(encoding->z3, value, number(encoding, range.low));
  if (range.high < RANGE_INFINITY)
    bounds[count++] = Z3_mk_le(encoding->z3, value, number(encoding, range.high));
  return count == 0 ? Z3_mk_true(encoding->z3) : Z3_mk_and(encoding->z3, count, bounds);
}

Z3_ast encoding_within(Encoding *encoding, const Term *term, Range range) {
  if (term->sort == SORT_BOOLEAN)
    return Z3_mk_true(encoding->z3);
  return within(encoding, encoding_of(encoding, term), range);
}

static Z3_ast apply(Encoding *encoding, const char *name, Sort result, unsigned count,
                    const Z3_ast *arguments) {
  Z3_context z3 = encoding->z3;
  g_autofree Z3_sort *domain = g_new(Z3_sort, count);
  for (unsigned index = 0; index < count; index++)
    domain[index] = Z3_get_sort(z3, arguments[index]);
  Z3_func_decl function =
      Z3_mk_func_decl(z3, Z3_mk_string_symbol(z3, name), count, domain, sort_of(encoding, result));
  return Z3_mk_app(z3, function, count, arguments);
}

static Z3_ast apply_symbol(Encoding *encoding, const Term *term, const Z3_ast *arguments) {
  g_autofree char *name = g_strdup_printf("symbol%u", term->symbol->id);
  return apply(encoding, name, term->sort, term->operands.count, arguments);
}

/* The operator of `term`, as a function of which nothing is known. */
static Z3_ast uninterpreted(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  g_autofree char *name = g_strdup_printf("operator%d_%d_%d_%d", term->kind, term->operation,
                                          term_operand(term, 0)->sort, term->sort);
  return apply(encoding, name, term->sort, term->operands.count, operands);
}

/* Z3's division leaves a natural remainder, which truncates a natural dividend. */
static Z3_ast encode_division(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = encoding->z3;
  const Term *divisor = term_operand(term, 1);
  if (!term_is_constant(divisor) && !encoding->is_nonlinear)
    return uninterpreted(encoding, term, operands);
  Z3_ast (*operate)(Z3_context, Z3_ast, Z3_ast) = term->kind == TERM_DIVIDE ? Z3_mk_div : Z3_mk_mod;
  Z3_ast result = operate(z3, operands[0], operands[1]);
  if (term_operand(term, 0)->range.low < 0) {
    Z3_ast mirrored = operate(z3, Z3_mk_unary_minus(z3, operands[0]), operands[1]);
    result =
        Z3_mk_ite(z3, is_natural(encoding, operands[0]), result, Z3_mk_unary_minus(z3, mirrored));
  }
  if (!range_contains(divisor->range, 0))
    return result;
  Z3_ast zero = number(encoding, 0);
  return Z3_mk_ite(z3, Z3_mk_eq(z3, operands[1], zero),
                   term->kind == TERM_DIVIDE ? zero : operands[0], result);
}

/* One overflow either way needs no modulus, and no overflow is a case of its own. */
static Z3_ast encode_wrap(Encoding *encoding, const Term *wrap, Z3_ast value) {
  Z3_context z3 = encoding->z3;
  Range target = term_wrap_target(wrap);
  Range range = term_operand(wrap, 0)->range;
  Integer period = integer_power_of_two(term_wrap_width(wrap));
  if (!range_wraps_at_most_once(range, target)) {
    bool is_abstracted = !encoding->is_nonlinear && term_own_theories(wrap);
    Z3_ast wrapped =
        is_abstracted
            ? uninterpreted(encoding, wrap, &value)
            : plus(encoding,
                   Z3_mk_mod(z3, plus(encoding, value, -target.low), number(encoding, period)),
                   target.low);
    return Z3_mk_ite(z3, within(encoding, value, target), value, wrapped);
  }
  Z3_ast result = value;
  if (range.low < target.low)
    result = Z3_mk_ite(z3, within(encoding, value, range_at_least(target.low)), result,
                       plus(encoding, value, period));
  if (range.high > target.high)
    result = Z3_mk_ite(z3, within(encoding, value, range_at_most(target.high)), result,
                       plus(encoding, value, -period));
  return result;
}

static Z3_ast encode_bits(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  if (!term_bits_is_linear(term))
    return uninterpreted(encoding, term, operands);
  Integer divisor = integer_power_of_two((unsigned)term_operand(term, 1)->integer);
  return Z3_mk_div(encoding->z3, operands[0], number(encoding, divisor));
}

static Z3_ast encode_float(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = encoding->z3;
  if (term->sort == SORT_BOOLEAN)
    return encoding_of(encoding, term_float_ordering(encoding->table, term));
  if (float_operation_rounds(term->operation))
    return uninterpreted(encoding, term, operands);
  Z3_ast rank = operands[0];
  Z3_ast is_unchanged =
      term->operation == FLOAT_ABS
          ? is_natural(encoding, rank)
          : Z3_mk_eq(z3, rank, number(encoding, float_range_all(term->sort).high));
  return Z3_mk_ite(z3, is_unchanged, rank, plus(encoding, Z3_mk_unary_minus(z3, rank), -1));
}

static Z3_ast concatenation(Z3_context z3, uint32_t count, const Z3_ast *pieces) {
  Z3_ast whole = pieces[count - 1];
  for (uint32_t left = count - 1; left > 0; left--)
    whole = sequence_concat(z3, pieces[left - 1], whole);
  return whole;
}

/* Items are stored as integers. Taking one is a function for each sort, so that it can be a
 * trigger. */
static Z3_ast encode_sequence(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = encoding->z3;
  switch ((SequenceOperation)term->operation) {
  case SEQUENCE_EMPTY:
    return sequence_empty(z3);
  case SEQUENCE_SINGLETON:
    if (term_operand(term, 0)->sort != SORT_BOOLEAN)
      return sequence_singleton(z3, operands[0]);
    return sequence_singleton(z3,
                              Z3_mk_ite(z3, operands[0], number(encoding, 1), number(encoding, 0)));
  case SEQUENCE_CONCAT:
    return concatenation(z3, term->operands.count, operands);
  case SEQUENCE_LENGTH:
    return sequence_length(z3, operands[0]);
  case SEQUENCE_ITEM:
    return uninterpreted(encoding, term, operands);
  }
  g_assert_not_reached();
}

static Z3_ast item_meaning(Encoding *encoding, const Term *item, const Z3_ast *operands) {
  Z3_context z3 = encoding->z3;
  Z3_ast stored = sequence_item(z3, operands[0], operands[1]);
  if (item->sort == SORT_BOOLEAN)
    stored = Z3_mk_eq(z3, stored, number(encoding, 1));
  Z3_ast in_range[] = {is_natural(encoding, operands[1]),
                       Z3_mk_lt(z3, operands[1], sequence_length(z3, operands[0]))};
  return Z3_mk_implies(z3, Z3_mk_and(z3, 2, in_range),
                       Z3_mk_eq(z3, uninterpreted(encoding, item, operands), stored));
}

Z3_ast encoding_meaning(Encoding *encoding, const Term *term, bool for_all_arguments) {
  Z3_context z3 = encoding->z3;
  uint32_t count = term->operands.count;
  bool is_item = term->kind == TERM_SEQUENCE;
  bool is_unbounded = term->sort == SORT_BOOLEAN || range_within(RANGE_ALL, term->range);
  if (!is_item && is_unbounded)
    return Z3_mk_true(z3);
  g_autofree Z3_ast *arguments = g_new(Z3_ast, count);
  LIST_EACH (operand, term->operands) {
    arguments[operand_index] =
        for_all_arguments ? Z3_mk_fresh_const(z3, "argument", sort_of(encoding, operand->sort))
                          : encoding_of(encoding, operand);
  }
  Z3_ast value =
      is_item ? uninterpreted(encoding, term, arguments) : apply_symbol(encoding, term, arguments);
  Z3_ast meaning =
      is_item ? item_meaning(encoding, term, arguments) : within(encoding, value, term->range);
  if (!for_all_arguments)
    return meaning;
  g_autofree Z3_app *bound = g_new(Z3_app, count);
  for (uint32_t index = 0; index < count; index++)
    bound[index] = Z3_to_app(z3, arguments[index]);
  Z3_pattern trigger = Z3_mk_pattern(z3, 1, &value);
  return Z3_mk_forall_const(z3, 0, count, bound, 1, &trigger, meaning);
}

/* The caller frees the result. */
static Z3_ast *encode_each(Encoding *encoding, TermList terms) {
  Z3_ast *encoded = g_new(Z3_ast, terms.count);
  LIST_EACH (term, terms)
    encoded[term_index] = encoding_of(encoding, term);
  return encoded;
}

static Z3_ast encode_form(Encoding *encoding, Quantifier form) {
  Z3_context z3 = encoding->z3;
  uint32_t count = form.variables.count;
  g_autofree Z3_app *bound = g_new(Z3_app, count);
  g_autofree Z3_ast *guards = g_new(Z3_ast, count);
  LIST_EACH (variable, form.variables) {
    bound[variable_index] = Z3_to_app(z3, encoding_of(encoding, variable));
    guards[variable_index] = encoding_within(encoding, variable, variable->range);
  }
  g_autofree Z3_pattern *patterns = g_new(Z3_pattern, form.triggers.count);
  LIST_EACH (trigger, form.triggers) {
    g_autofree Z3_ast *parts = encode_each(encoding, trigger);
    patterns[trigger_index] = Z3_mk_pattern(z3, trigger.count, parts);
  }
  Z3_ast guard = Z3_mk_and(z3, count, guards);
  Z3_ast body = Z3_mk_implies(z3, guard, encoding_of(encoding, form.body));
  return Z3_mk_forall_const(z3, 1, count, bound, form.triggers.count, patterns, body);
}

QuantifierList encoding_forms(Encoding *encoding, const Term *term) {
  QuantifierList *forms = g_hash_table_lookup(encoding->forms, term);
  if (!forms) {
    forms = ARENA_NEW(encoding->table->arena, QuantifierList);
    *forms = quantifier_forms(encoding->table, term);
    g_hash_table_insert(encoding->forms, (void *)term, forms);
  }
  return *forms;
}

static Z3_ast encode_forall(Encoding *encoding, const Term *term) {
  QuantifierList forms = encoding_forms(encoding, term);
  g_autofree Z3_ast *encoded = g_new(Z3_ast, forms.count);
  LIST_EACH (form, forms)
    encoded[form_index] = encode_form(encoding, form);
  return Z3_mk_and(encoding->z3, forms.count, encoded);
}

static Z3_ast encode_constant(Encoding *encoding, const Term *term) {
  if (term->sort != SORT_BOOLEAN)
    return number(encoding, term->range.low);
  return term->integer ? Z3_mk_true(encoding->z3) : Z3_mk_false(encoding->z3);
}

static Z3_ast encode_operator(Encoding *encoding, const Term *term, const Z3_ast *operands) {
  Z3_context z3 = encoding->z3;
  switch (term->kind) {
  case TERM_CONSTANT:
    return encode_constant(encoding, term);
  case TERM_APPLY:
    return apply_symbol(encoding, term, operands);
  case TERM_NOT:
    return Z3_mk_not(z3, operands[0]);
  case TERM_AND:
    return Z3_mk_and(z3, term->operands.count, operands);
  case TERM_OR:
    return Z3_mk_or(z3, term->operands.count, operands);
  case TERM_IF:
    return Z3_mk_ite(z3, operands[0], operands[1], operands[2]);
  case TERM_EQUAL:
    return Z3_mk_eq(z3, operands[0], operands[1]);
  case TERM_FORALL:
    return encode_forall(encoding, term);
  case TERM_LESS_EQUAL:
    return Z3_mk_le(z3, operands[0], operands[1]);
  case TERM_ADD:
    return Z3_mk_add(z3, term->operands.count, operands);
  case TERM_MULTIPLY:
    if (encoding->is_nonlinear || term_is_constant(term_operand(term, 0)))
      return Z3_mk_mul(z3, 2, operands);
    return uninterpreted(encoding, term, operands);
  case TERM_DIVIDE:
  case TERM_REMAINDER:
    return encode_division(encoding, term, operands);
  case TERM_WRAP:
    return encode_wrap(encoding, term, operands[0]);
  case TERM_BITS:
    return encode_bits(encoding, term, operands);
  case TERM_FLOAT:
    return encode_float(encoding, term, operands);
  case TERM_SEQUENCE:
    return encode_sequence(encoding, term, operands);
  }
  g_assert_not_reached();
}

Z3_ast encoding_of(Encoding *encoding, const Term *term) {
  GPtrArray *encoded = encoding->encoded;
  if (term->id >= encoded->len)
    g_ptr_array_set_size(encoded, (gint)term_table_count(encoding->table));
  if (!encoded->pdata[term->id]) {
    g_autofree Z3_ast *operands = encode_each(encoding, term->operands);
    Z3_ast result = encode_operator(encoding, term, operands);
    encoded->pdata[term->id] = result;
  }
  return encoded->pdata[term->id];
}
