#include "prover/audit/rule/array_bytes.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/memory_test.h"

#include <limits.h>

/* The kind of the elements, if the base is surely such an array; else TYPE_VOID. */
static TypeKind element_kind(Run *run, State state, const Term *base) {
  for (TypeKind element = TYPE_BOOLEAN; element <= TYPE_REFERENCE; element++) {
    const Term *is_array = memory_test_is_array(run, base, element);
    if (!term_is_false(is_array) && solver_knows(run->proof->solver, state.path, is_array))
      return element;
  }
  return TYPE_VOID;
}

/* The element in which the byte `distance` past `pointer` lies. */
static Place element_at(Run *run, Pointer pointer, TypeKind element, const Term *distance) {
  TermTable *terms = run->terms;
  const Term *past_base = term_subtract(terms, term_add(terms, pointer.offset, distance),
                                        layout_array_base(run, element));
  return (Place){
      .field = &run->proof->analysis->elements[element],
      .object = pointer.base,
      .index = term_divide(terms, past_base, run_integer(run, layout_array_scale(run, element)))};
}

static const Term *load(Run *run, State state, Place place) {
  LIST_PUSH(run->arena, &run->loaded, place);
  return memory_read(run->proof, state.memory, place);
}

static bool is_whole_element(Run *run, State state, Pointer pointer, TypeKind element, Type type) {
  if (element != type.kind)
    return false;
  const Term *scale = run_integer(run, layout_array_scale(run, element));
  Probed aligned = {.test = MEMORY_ALIGNED, .offset = pointer.offset, .amount = scale};
  return solver_knows(run->proof->solver, state.path,
                      memory_test_term(run, state.memory, aligned, false));
}

static bool is_made_of_bytes(const Run *run, TypeKind element, Type type) {
  return run_is_search(run) && element == TYPE_BYTE && type_kind_is_integer(type.kind);
}

/* The value of `type` that has these bytes. */
static const Term *join_bytes(Run *run, TermList bytes, Type type) {
  TermTable *terms = run->terms;
  const Term *sum = run_integer(run, 0);
  LIST_EACH (byte, bytes) {
    bool is_signed = byte_index + 1 == bytes.count && type.kind != TYPE_CHAR;
    const Term *weight = run_integer(run, integer_power_of_two(byte_index * CHAR_BIT));
    sum = term_add(terms, sum,
                   term_multiply(terms, weight, term_wrap(terms, byte, CHAR_BIT, is_signed)));
  }
  return sum;
}

const Term *array_bytes_read(Run *run, State *state, Pointer pointer, Type type) {
  TypeKind element = element_kind(run, *state, pointer.base);
  if (is_whole_element(run, *state, pointer, element, type))
    return load(run, *state, element_at(run, pointer, element, run_integer(run, 0)));
  if (!is_made_of_bytes(run, element, type)) {
    *state = run_roughen(run, *state);
    return value_fresh(run->proof, "found", type, SOURCE_LOCAL);
  }
  TermList bytes = {0};
  for (unsigned index = 0; index < unsafe_width(type.kind); index++)
    LIST_PUSH(run->arena, &bytes,
              load(run, *state, element_at(run, pointer, element, run_integer(run, index))));
  return join_bytes(run, bytes, type);
}

State array_bytes_forget(Run *run, State state, Pointer pointer, const Term *length) {
  TypeKind known = element_kind(run, state, pointer.base);
  RegionList regions = {0};
  for (TypeKind element = TYPE_BOOLEAN; element <= TYPE_REFERENCE; element++) {
    if (known ? element != known : term_is_false(memory_test_is_array(run, pointer.base, element)))
      continue;
    Place first = element_at(run, pointer, element, run_integer(run, 0));
    Place last =
        element_at(run, pointer, element, term_subtract(run->terms, length, run_integer(run, 1)));
    LIST_PUSH(run->arena, &regions,
              (Region){.field = first.field,
                       .object = pointer.base,
                       .first = first.index,
                       .last = last.index});
  }
  return regions.count > 0 ? run_roughen(run, run_forget(run, state, regions)) : state;
}

State array_bytes_write(Run *run, State state, Pointer pointer, Type type, const Term *value) {
  TypeKind element = element_kind(run, state, pointer.base);
  if (is_whole_element(run, state, pointer, element, type))
    return run_write(run, state, element_at(run, pointer, element, run_integer(run, 0)), value);
  Integer width = layout_array_scale(run, type.kind);
  if (!is_made_of_bytes(run, element, type))
    return array_bytes_forget(run, state, pointer, run_integer(run, width));
  TermList bytes = {0};
  for (Integer index = 0; index < width; index++) {
    const Term *byte = value_fresh(run->proof, "byte", type_plain(TYPE_BYTE), SOURCE_LOCAL);
    LIST_PUSH(run->arena, &bytes, byte);
    state = run_write(run, state, element_at(run, pointer, element, run_integer(run, index)), byte);
  }
  return state_assume(run->proof, state,
                      term_equal(run->terms, join_bytes(run, bytes, type), value));
}
