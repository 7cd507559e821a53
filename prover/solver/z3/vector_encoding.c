#include "prover/solver/z3/vector_encoding.h"

#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_table.h"

/* References are only compared, so a model can keep to a width that holds each of their numbers
 * with room to spare. The engine sets a wide range of numbers aside for each call. */
enum { REFERENCE_WIDTH = 72, MAX_DISTANCE = 63, DISTANCE_WIDTH = 8, MAX_WIDTH = 255 };

VectorEncoding vector_encoding_new(Session *session) {
  return (VectorEncoding){session, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
}

void vector_encoding_free(VectorEncoding *encoding) {
  g_hash_table_unref(encoding->widths);
  g_hash_table_unref(encoding->encoded);
}

/* Widths. Zero stands for no encoding, and booleans and floats have width one. */

static unsigned width_of(VectorEncoding *encoding, const Term *term);

static bool is_opaque(VectorEncoding *encoding, const Term *term) {
  if (term->kind == TERM_APPLY || term->kind == TERM_FORALL || term->kind == TERM_SEQUENCE)
    return true;
  LIST_EACH (operand, term->operands) {
    if (!vector_is_encodable(encoding, operand))
      return true;
  }
  if (term->kind != TERM_FLOAT)
    return false;
  if (term->operation == FLOAT_CONVERT)
    return width_of(encoding, term_operand(term, 0)) > 64;
  return term->operation == FLOAT_REMAINDER || term->operation >= FLOAT_SIN;
}

/* For a range too large to be told, as that of the product of two longs. */
static unsigned width_by_operands(VectorEncoding *encoding, const Term *term) {
  if (is_opaque(encoding, term))
    return 0;
  if (term->kind == TERM_BITS) {
    bool is_long_shift =
        term->operation == BITS_SHIFT_LEFT && range_is_bounded(term_operand(term, 0)->range);
    return is_long_shift ? width_of(encoding, term_operand(term, 0)) + MAX_DISTANCE : 0;
  }
  unsigned widest = 0;
  unsigned total = 0;
  LIST_EACH (operand, term->operands) {
    widest = MAX(widest, width_of(encoding, operand));
    total += width_of(encoding, operand);
  }
  unsigned width = term->kind == TERM_MULTIPLY ? total : widest + term->operands.count;
  return width <= MAX_WIDTH ? width : 0;
}

static unsigned compute_width(VectorEncoding *encoding, const Term *term) {
  if (term->sort == SORT_SEQUENCE)
    return 0;
  if (term->sort == SORT_REFERENCE)
    return REFERENCE_WIDTH;
  if (term->sort != SORT_INTEGER)
    return 1;
  return range_is_bounded(term->range) ? range_signed_width(term->range)
                                       : width_by_operands(encoding, term);
}

static unsigned width_of(VectorEncoding *encoding, const Term *term) {
  void *known = NULL;
  if (g_hash_table_lookup_extended(encoding->widths, term, NULL, &known))
    return GPOINTER_TO_UINT(known);
  unsigned width = compute_width(encoding, term);
  g_hash_table_insert(encoding->widths, (void *)term, GUINT_TO_POINTER(width));
  return width;
}

bool vector_is_encodable(VectorEncoding *encoding, const Term *term) {
  return width_of(encoding, term) > 0;
}

/* Integers */

/* The low `width` bits of `term`. */
static Z3_ast low_bits(VectorEncoding *encoding, const Term *term, unsigned width);

static Z3_ast resize(Z3_context z3, Z3_ast vector, unsigned width) {
  unsigned present = Z3_get_bv_sort_size(z3, Z3_get_sort(z3, vector));
  if (present == width)
    return vector;
  return present < width ? Z3_mk_sign_ext(z3, width - present, vector)
                         : Z3_mk_extract(z3, width - 1, 0, vector);
}

static Z3_ast vector_number(VectorEncoding *encoding, Integer value, unsigned width) {
  return session_numeral(encoding->session, value, Z3_mk_bv_sort(encoding->session->z3, width));
}

typedef Z3_ast Combine(Z3_context z3, Z3_ast left, Z3_ast right);

/* Joins the operands of `term` at `width`. */
static Z3_ast combine(VectorEncoding *encoding, Combine *operate, const Term *term,
                      unsigned width) {
  Z3_ast result = NULL;
  LIST_EACH (operand, term->operands) {
    Z3_ast next = low_bits(encoding, operand, width);
    result = result ? operate(encoding->session->z3, result, next) : next;
  }
  return result;
}

static unsigned common_width(VectorEncoding *encoding, const Term *left, const Term *right) {
  return MAX(width_of(encoding, left), width_of(encoding, right));
}

static Z3_ast encode_division(VectorEncoding *encoding, const Term *term) {
  Z3_context z3 = encoding->session->z3;
  const Term *divisor = term_operand(term, 1);
  unsigned width =
      MAX(common_width(encoding, term_operand(term, 0), divisor), width_of(encoding, term));
  Z3_ast zero = vector_number(encoding, 0, width);
  bool is_quotient = term->kind == TERM_DIVIDE;
  Z3_ast result = combine(encoding, is_quotient ? Z3_mk_bvsdiv : Z3_mk_bvsrem, term, width);
  return Z3_mk_ite(z3, Z3_mk_eq(z3, low_bits(encoding, divisor, width), zero),
                   is_quotient ? zero : low_bits(encoding, term_operand(term, 0), width), result);
}

static Z3_ast encode_wrap(VectorEncoding *encoding, const Term *wrap, unsigned width) {
  unsigned kept = MIN(width, term_wrap_width(wrap));
  Z3_ast bits = low_bits(encoding, term_operand(wrap, 0), kept);
  return kept == width ? bits : Z3_mk_zero_ext(encoding->session->z3, width - kept, bits);
}

static Z3_ast encode_bits(VectorEncoding *encoding, const Term *term, unsigned width) {
  switch ((BitOperation)term->operation) {
  case BITS_AND:
    return combine(encoding, Z3_mk_bvand, term, width);
  case BITS_OR:
    return combine(encoding, Z3_mk_bvor, term, width);
  case BITS_XOR:
    return combine(encoding, Z3_mk_bvxor, term, width);
  case BITS_SHIFT_LEFT:
    return combine(encoding, Z3_mk_bvshl, term, MAX(width, DISTANCE_WIDTH));
  case BITS_SHIFT_RIGHT:
    return combine(encoding, Z3_mk_bvashr, term,
                   MAX(width_of(encoding, term_operand(term, 0)), DISTANCE_WIDTH));
  }
  g_assert_not_reached();
}

/* Floats */

static Z3_sort float_sort(Z3_context z3, Sort sort) {
  return sort == SORT_FLOAT ? Z3_mk_fpa_sort_single(z3) : Z3_mk_fpa_sort_double(z3);
}

/* By its bits, which a rank has but for the sign. The one after infinity is a NaN. */
static Z3_ast float_constant(VectorEncoding *encoding, const Term *constant) {
  unsigned width = constant->sort == SORT_FLOAT ? 32 : 64;
  Integer rank = constant->range.low;
  Integer bits = rank < 0 ? ~rank + integer_power_of_two(width - 1) : rank;
  Z3_context z3 = encoding->session->z3;
  return Z3_mk_fpa_to_fp_bv(z3, vector_number(encoding, bits, width),
                            float_sort(z3, constant->sort));
}

static Z3_ast encode_real(VectorEncoding *encoding, Sort sort, double value) {
  return vector_encode(encoding, term_real(encoding->session->table, sort, value));
}

/* Z3 leaves open what Java saturates. */
static Z3_ast encode_truncation(VectorEncoding *encoding, const Term *operand, unsigned width) {
  Z3_context z3 = encoding->session->z3;
  Range range = range_of_width(width, true);
  Z3_ast value = vector_encode(encoding, operand);
  Z3_ast result = Z3_mk_fpa_to_sbv(z3, Z3_mk_fpa_rtz(z3), value, width);
  Z3_ast too_low =
      Z3_mk_fpa_leq(z3, value, encode_real(encoding, operand->sort, (double)range.low));
  result = Z3_mk_ite(z3, too_low, vector_number(encoding, range.low, width), result);
  Z3_ast too_high =
      Z3_mk_fpa_geq(z3, value, encode_real(encoding, operand->sort, -(double)range.low));
  result = Z3_mk_ite(z3, too_high, vector_number(encoding, range.high, width), result);
  return Z3_mk_ite(z3, Z3_mk_fpa_is_nan(z3, value), vector_number(encoding, 0, width), result);
}

static Z3_ast encode_conversion(VectorEncoding *encoding, const Term *term) {
  Z3_context z3 = encoding->session->z3;
  const Term *operand = term_operand(term, 0);
  Z3_ast value = operand->sort == SORT_INTEGER ? low_bits(encoding, operand, 64)
                                               : vector_encode(encoding, operand);
  Z3_ast nearest = Z3_mk_fpa_rne(z3);
  if (operand->sort == SORT_INTEGER)
    return Z3_mk_fpa_to_fp_signed(z3, nearest, value, float_sort(z3, term->sort));
  return Z3_mk_fpa_to_fp_float(z3, nearest, value, float_sort(z3, term->sort));
}

static Z3_ast encode_float(VectorEncoding *encoding, const Term *term) {
  Z3_context z3 = encoding->session->z3;
  Z3_ast left = vector_encode(encoding, term_operand(term, 0));
  Z3_ast right = vector_encode(encoding, LIST_LAST(term->operands));
  Z3_ast nearest = Z3_mk_fpa_rne(z3);
  switch ((FloatOperation)term->operation) {
  case FLOAT_EQUAL:
    return Z3_mk_fpa_eq(z3, left, right);
  case FLOAT_LESS:
    return Z3_mk_fpa_lt(z3, left, right);
  case FLOAT_LESS_EQUAL:
    return Z3_mk_fpa_leq(z3, left, right);
  case FLOAT_NEGATE:
    return Z3_mk_fpa_neg(z3, left);
  case FLOAT_ABS:
    return Z3_mk_fpa_abs(z3, left);
  case FLOAT_ADD:
    return Z3_mk_fpa_add(z3, nearest, left, right);
  case FLOAT_SUBTRACT:
    return Z3_mk_fpa_sub(z3, nearest, left, right);
  case FLOAT_MULTIPLY:
    return Z3_mk_fpa_mul(z3, nearest, left, right);
  case FLOAT_DIVIDE:
    return Z3_mk_fpa_div(z3, nearest, left, right);
  case FLOAT_CONVERT:
    return encode_conversion(encoding, term);
  case FLOAT_TO_INT:
    return encode_truncation(encoding, term_operand(term, 0), 32);
  case FLOAT_TO_LONG:
    return encode_truncation(encoding, term_operand(term, 0), 64);
  case FLOAT_SQRT:
    return Z3_mk_fpa_sqrt(z3, nearest, left);
  case FLOAT_FLOOR:
    return Z3_mk_fpa_round_to_integral(z3, Z3_mk_fpa_rtn(z3), left);
  case FLOAT_CEIL:
    return Z3_mk_fpa_round_to_integral(z3, Z3_mk_fpa_rtp(z3), left);
  case FLOAT_RINT:
    return Z3_mk_fpa_round_to_integral(z3, nearest, left);
  case FLOAT_REMAINDER:
  case FLOAT_SIN:
  case FLOAT_COS:
  case FLOAT_EXP:
  case FLOAT_LOG:
  case FLOAT_POW:
    break; /* opaque */
  }
  g_assert_not_reached();
}

/* The order of `Double.compare`. */
static Z3_ast total_order(Z3_context z3, Z3_ast left, Z3_ast right) {
  Z3_ast signs_rise[] = {Z3_mk_fpa_is_negative(z3, left), Z3_mk_fpa_is_positive(z3, right)};
  Z3_ast cases[] = {Z3_mk_fpa_is_nan(z3, right), Z3_mk_fpa_lt(z3, left, right),
                    Z3_mk_eq(z3, left, right), Z3_mk_and(z3, 2, signs_rise)};
  return Z3_mk_or(z3, G_N_ELEMENTS(cases), cases);
}

/* All sorts */

Z3_ast vector_compare(VectorEncoding *encoding, TermKind kind, const Term *left,
                      const Term *right) {
  Z3_context z3 = encoding->session->z3;
  unsigned width = common_width(encoding, left, right);
  Z3_ast first = low_bits(encoding, left, width);
  Z3_ast second = low_bits(encoding, right, width);
  if (kind == TERM_EQUAL)
    return Z3_mk_eq(z3, first, second);
  return term_sort_is_float(left->sort) ? total_order(z3, first, second)
                                        : Z3_mk_bvsle(z3, first, second);
}

static bool is_vector(const Term *term) {
  return term->sort == SORT_INTEGER || term->sort == SORT_REFERENCE;
}

static Z3_ast encode_opaque(VectorEncoding *encoding, const Term *term) {
  Z3_context z3 = encoding->session->z3;
  LIST_EACH (operand, term->operands) {
    if (term->kind != TERM_FORALL && vector_is_encodable(encoding, operand))
      vector_encode(encoding, operand);
  }
  LIST_PUSH(encoding->session->table->arena, &encoding->opaque, term);
  Z3_sort sort = is_vector(term)              ? Z3_mk_bv_sort(z3, width_of(encoding, term))
                 : term->sort == SORT_BOOLEAN ? Z3_mk_bool_sort(z3)
                                              : float_sort(z3, term->sort);
  return Z3_mk_fresh_const(z3, "opaque", sort);
}

static Z3_ast encode_constant(VectorEncoding *encoding, const Term *term, unsigned width) {
  Z3_context z3 = encoding->session->z3;
  g_assert(term->sort != SORT_REFERENCE || range_signed_width(term->range) < REFERENCE_WIDTH);
  if (term->sort == SORT_BOOLEAN)
    return term->integer ? Z3_mk_true(z3) : Z3_mk_false(z3);
  return is_vector(term) ? vector_number(encoding, term->integer, width)
                         : float_constant(encoding, term);
}

static Z3_ast both(Z3_context z3, Z3_ast left, Z3_ast right) {
  return Z3_mk_and(z3, 2, (Z3_ast[]){left, right});
}

static Z3_ast either(Z3_context z3, Z3_ast left, Z3_ast right) {
  return Z3_mk_or(z3, 2, (Z3_ast[]){left, right});
}

static Z3_ast encode_choice(VectorEncoding *encoding, const Term *term, unsigned width) {
  Z3_ast condition = vector_encode(encoding, term_operand(term, 0));
  Z3_ast then = low_bits(encoding, term_operand(term, 1), width);
  return Z3_mk_ite(encoding->session->z3, condition, then,
                   low_bits(encoding, term_operand(term, 2), width));
}

/* A vector may come out wider than `width`. */
static Z3_ast encode_operator(VectorEncoding *encoding, const Term *term, unsigned width) {
  switch (term->kind) {
  case TERM_CONSTANT:
    return encode_constant(encoding, term, width);
  case TERM_NOT:
    return Z3_mk_not(encoding->session->z3, vector_encode(encoding, term_operand(term, 0)));
  case TERM_AND:
    return combine(encoding, both, term, width);
  case TERM_OR:
    return combine(encoding, either, term, width);
  case TERM_IF:
    return encode_choice(encoding, term, width);
  case TERM_EQUAL:
  case TERM_LESS_EQUAL:
    return vector_compare(encoding, term->kind, term_operand(term, 0), term_operand(term, 1));
  case TERM_ADD:
    return combine(encoding, Z3_mk_bvadd, term, width);
  case TERM_MULTIPLY:
    return combine(encoding, Z3_mk_bvmul, term, width);
  case TERM_DIVIDE:
  case TERM_REMAINDER:
    return encode_division(encoding, term);
  case TERM_WRAP:
    return encode_wrap(encoding, term, width);
  case TERM_BITS:
    return encode_bits(encoding, term, width);
  case TERM_FLOAT:
    return encode_float(encoding, term);
  case TERM_APPLY:
  case TERM_FORALL:
  case TERM_SEQUENCE:
    break; /* opaque */
  }
  g_assert_not_reached();
}

static Z3_ast low_bits(VectorEncoding *encoding, const Term *term, unsigned width) {
  void *key = GSIZE_TO_POINTER((size_t)term->id * (MAX_WIDTH + 1) + width);
  Z3_ast result = g_hash_table_lookup(encoding->encoded, key);
  if (result)
    return result;
  unsigned own = width_of(encoding, term);
  if (!is_opaque(encoding, term) && width <= own)
    result = encode_operator(encoding, term, width);
  else
    result = width == own ? encode_opaque(encoding, term) : vector_encode(encoding, term);
  if (is_vector(term))
    result = resize(encoding->session->z3, result, width);
  g_hash_table_insert(encoding->encoded, key, result);
  return result;
}

Z3_ast vector_encode(VectorEncoding *encoding, const Term *term) {
  return low_bits(encoding, term, width_of(encoding, term));
}
