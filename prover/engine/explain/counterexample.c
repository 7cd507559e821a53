#include "prover/engine/explain/counterexample.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/explain/library_names.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/obligation.h"
#include "prover/term/term_table.h"

enum { MAX_VALUES = 12 };

static const char *object_name(Proof *proof, const Term *address) {
  if (address->integer == 0)
    return "null";
  if (address->integer > 0)
    return "a new object";
  /* Each finding has a model of its own. */
  const FindingList *findings = proof->sink->findings;
  const void **name = proof_memo(
      proof, (MemoKey){MEMO_MODEL_OBJECT, {address, findings, GUINT_TO_POINTER(findings->count)}});
  if (!*name)
    *name = arena_format(proof->arena, "object #%u", ++proof->symbols->shown_objects);
  return *name;
}

const char *counterexample_value(Proof *proof, const Term *term, Type type) {
  const Term *value = obligation_model_value(proof, term);
  if (!value)
    return NULL;
  if (value->sort == SORT_REFERENCE)
    return object_name(proof, value);
  bool is_character = type.kind == TYPE_CHAR && value->integer >= 0 && value->integer <= UINT16_MAX;
  if (is_character)
    return constant_to_source(proof->arena,
                              (Constant){.kind = TYPE_CHAR, .integer = (int64_t)value->integer});
  return notation_on_entry(proof, value);
}

static void collect_subterms(const Term *term, GHashTable *seen) {
  if (!g_hash_table_add(seen, (void *)term))
    return;
  LIST_EACH (operand, term->operands)
    collect_subterms(operand, seen);
}

/* A location of null, or one that only the proof has a name for, would only confuse. */
static bool is_nameable(Proof *proof, const Term *input) {
  if (input->operands.count == 0)
    return true;
  const Term *object = obligation_model_value(proof, input->operands.items[0]);
  const Provenance *provenance = value_provenance(proof, input->symbol);
  if (!object || object->integer == 0 || (provenance->field && field_is_unnamed(provenance->field)))
    return false;
  const Term *holder = input->operands.items[0];
  const Provenance *source =
      holder->kind == TERM_APPLY ? value_provenance(proof, holder->symbol) : NULL;
  return (provenance->field && provenance->field->is_static) ||
         (source && source->source == SOURCE_ENTRY && is_nameable(proof, holder));
}

static void add_value(Proof *proof, NamedValueList *values, const Term *name, const Term *term,
                      Type type) {
  if (values->count >= MAX_VALUES || type.kind == TYPE_LOCATIONS || !notation_is_input(proof, name))
    return;
  const char *value = counterexample_value(proof, term, type);
  if (!value)
    return;
  NamedValue named = {arena_format(proof->sink->arena, "%s", notation_on_entry(proof, name)),
                      arena_format(proof->sink->arena, "%s", value)};
  LIST_EACH (known, *values) {
    if (g_str_equal(known.name, named.name))
      return;
  }
  LIST_PUSH(proof->sink->arena, values, named);
}

static void add_input(Proof *proof, NamedValueList *values, const Term *input,
                      GHashTable *relevant) {
  Type type = value_provenance(proof, input->symbol)->type;
  const Term *name = input;
  if (input->operands.count > 1) {
    const Term *index = obligation_model_value(proof, input->operands.items[1]);
    if (!index)
      return;
    name = term_apply(proof->terms, input->symbol, TERMS(input->operands.items[0], index));
  }
  add_value(proof, values, name, input, type);
  const Term *address = type.dimensions > 0 ? obligation_model_value(proof, input) : NULL;
  if (address && address->integer != 0 &&
      g_hash_table_contains(relevant, object_length(proof, input)))
    add_value(proof, values, object_length(proof, name), object_length(proof, input),
              type_plain(TYPE_INT));
}

NamedValueList counterexample_inputs(Proof *proof, const Path *path, const Term *goal) {
  g_autoptr(GHashTable) relevant = g_hash_table_new(NULL, NULL);
  collect_subterms(goal, relevant);
  for (; path; path = path->parent)
    collect_subterms(path->fact, relevant);
  proof->symbols->shown_objects = 0;
  NamedValueList values = {0};
  TermList inputs = proof->symbols->inputs;
  LIST_EACH (input, inputs) {
    bool is_this =
        g_str_equal(input->symbol->name, "this") || g_str_equal(input->symbol->name, "this$0");
    if (!is_this && g_hash_table_contains(relevant, input) && is_nameable(proof, input))
      add_input(proof, &values, input, relevant);
  }
  return values;
}

/* `term` with the branch that the model takes in place of each choice, along its chain of fields.
 */
static const Term *as_chosen(Proof *proof, const Term *term) {
  if (term->kind == TERM_IF) {
    const Term *condition = obligation_model_value(proof, term_operand(term, 0));
    return condition ? as_chosen(proof, term_operand(term, term_is_true(condition) ? 1 : 2)) : term;
  }
  if (term->kind != TERM_APPLY || term->operands.count == 0)
    return term;
  TermList operands = LIST_COPY(proof->arena, term->operands);
  LIST_EACH (operand, operands)
    operands.items[operand_index] = as_chosen(proof, operand);
  return term_apply(proof->terms, term->symbol, operands);
}

Place counterexample_place(Proof *proof, Place place) {
  place.object = as_chosen(proof, place.object);
  if (place.index)
    place.index = as_chosen(proof, place.index);
  return place;
}

static const Class *exception_class(Proof *proof, const Term *class, FlowSet possible,
                                    Answer answer) {
  const Term *chosen = answer == ANSWER_UNKNOWN ? NULL : obligation_model_value(proof, class);
  int64_t number = possible.items[0].first;
  LIST_EACH (interval, possible) {
    if (chosen && interval.first <= chosen->integer && chosen->integer <= interval.last)
      number = interval.first;
  }
  return program_class_numbered(proof->program, number);
}

static const char *quoted(Proof *proof, const Class *class) {
  return arena_format(proof->arena, "`%s`",
                      type_name(proof->arena, type_of_class(library_public_class(class))));
}

const char *counterexample_exception(Proof *proof, const Term *class, FlowSet possible,
                                     Answer answer) {
  return quoted(proof, exception_class(proof, class, possible, answer));
}

void counterexample_note_throw(Proof *proof, Finding *finding, State thrown, const char *lead) {
  const Site *site = finding ? obligation_site(proof, thrown) : NULL;
  if (!site)
    return;
  finding->clue.thrown = site->span;
  finding->clue.exception =
      exception_class(proof, object_class(proof, thrown.value), thrown.thrown, ANSWER_REFUTED);
  if (lead)
    proof_note(proof, finding, site->span, "%s%s is thrown here", lead,
               quoted(proof, finding->clue.exception));
}
