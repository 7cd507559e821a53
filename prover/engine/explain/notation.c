#include "prover/engine/explain/notation.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/ownership.h"
#include "prover/term/term_print.h"

#include <string.h>

typedef struct Speller {
  Proof *proof;
  const State *state; /* NULL to speak as on entry */
} Speller;

static const char *name_term(const Term *term, void *context);

static const char *spell(const Speller *speller, const Term *term) {
  return term_print(speller->proof->terms, term, &(TermNamer){name_term, (void *)speller});
}

static const char *spell_operand(const Speller *speller, const Term *term) {
  const char *text = spell(speller, term);
  bool is_atom = term->kind == TERM_APPLY || term->kind == TERM_CONSTANT;
  return is_atom ? text : arena_format(speller->proof->arena, "(%s)", text);
}

static const char *class_name(Proof *proof, const Class *class) {
  return type_name(proof->arena, type_of_class(class));
}

static const char *spell_place(const Speller *speller, Place place) {
  Proof *proof = speller->proof;
  const Field *field = place.field;
  if (field->is_static)
    return arena_format(proof->arena, "%s.%s", class_name(proof, field->owner), field->name);
  const char *object = spell_operand(speller, place.object);
  if (analysis_is_elements(proof->analysis, field))
    return arena_format(proof->arena, "%s[%s]", object,
                        place.index ? spell(speller, place.index) : "*");
  if (strcmp(object, "this") == 0)
    return field->name;
  return arena_format(proof->arena, "%s.%s", object, field->name);
}

/* Tells apart the values that would have the same name, by primes in order of appearance. */
static const char *distinct_name(Proof *proof, const void *value, const char *name) {
  const void **known = proof_memo(proof, (MemoKey){MEMO_NAME, {value}});
  if (!*known) {
    Name base = name_intern(proof->program->names, name);
    const void **uses = proof_memo(proof, (MemoKey){MEMO_NAME_USES, {base}});
    unsigned count = GPOINTER_TO_UINT(*uses) + 1;
    *uses = GUINT_TO_POINTER(count);
    *known = count == 1 ? arena_format(proof->arena, "%s'", name)
                        : arena_format(proof->arena, "%s'%u", name, count);
  }
  return *known;
}

static bool is_still_there(const Speller *speller, const Term *term, const Provenance *provenance) {
  Proof *proof = speller->proof;
  const State *state = speller->state;
  if (!state || !state->memory)
    return true;
  if (provenance->field) {
    TermList operands = term->operands;
    Place place = {provenance->field, operands.items[0],
                   operands.count > 1 ? operands.items[1] : NULL};
    return memory_read(proof, state->memory, place) == term;
  }
  LIST_EACH (parameter, proof->method->parameters) {
    const Term *now = store_get(state->store, parameter->slot);
    if (parameter->name && strcmp(parameter->name, term->symbol->name) == 0)
      return !now || now == term;
  }
  return true;
}

static const char *name_entry_value(const Speller *speller, const Term *term,
                                    const Provenance *provenance) {
  bool is_plain = is_still_there(speller, term, provenance);
  Speller earlier = {speller->proof};
  const char *text = term->symbol->name;
  if (provenance->field) {
    TermList operands = term->operands;
    text = spell_place(is_plain ? speller : &earlier,
                       (Place){provenance->field, operands.items[0],
                               operands.count > 1 ? operands.items[1] : NULL});
  }
  return is_plain ? text : arena_format(speller->proof->arena, "\\old(%s)", text);
}

static const char *name_later_field(const Speller *speller, const Term *term,
                                    const Provenance *provenance) {
  TermList operands = term->operands;
  Place place = {provenance->field, operands.items[0],
                 operands.count > 1 ? operands.items[1] : NULL};
  if (is_still_there(speller, term, provenance))
    return spell_place(speller, place);
  Field renamed = *provenance->field;
  renamed.name = distinct_name(speller->proof, term->symbol, renamed.name);
  if (place.index)
    return arena_format(speller->proof->arena, "%s%s", spell_place(speller, place),
                        strchr(renamed.name, '\''));
  place.field = &renamed;
  return spell_place(speller, place);
}

static const char *name_function(const Speller *speller, const Term *term,
                                 const Provenance *provenance) {
  g_autoptr(GString) text = g_string_new(term->symbol->name);
  uint32_t count = term->operands.count - (provenance->serial == UINT32_MAX ? 1 : 0);
  g_string_append_c(text, '(');
  for (uint32_t index = 0; index < count; index++)
    g_string_append_printf(text, "%s%s", index > 0 ? ", " : "",
                           spell(speller, term->operands.items[index]));
  return arena_format(speller->proof->arena, "%s)", text->str);
}

static const char *name_object(Proof *proof, const Term *term) {
  const Allocation *allocation = object_allocation(proof, term);
  if (!allocation)
    return NULL;
  if (allocation->spelling)
    return allocation->spelling;
  Type type = allocation->type;
  g_autofree char *name =
      g_strconcat("new_", type.dimensions > 0 ? "array" : type_name(proof->arena, type), NULL);
  return distinct_name(proof, term, g_strdelimit(name, ".", '_'));
}

static const char *name_class_test(const Speller *speller, const Term *term) {
  Proof *proof = speller->proof;
  const Term **operands = term->operands.items;
  bool is_first =
      operands[0]->kind == TERM_APPLY && operands[0]->symbol == proof->symbols->class_of;
  const Term *class = operands[is_first ? 0 : 1];
  const Term *number = operands[is_first ? 1 : 0];
  if (class->kind != TERM_APPLY || class->symbol != proof->symbols->class_of ||
      number->kind != TERM_CONSTANT)
    return NULL;
  return arena_format(proof->arena, "(%s == \\type(%s))", spell(speller, class),
                      type_name(proof->arena, classes_type_numbered(proof, number->integer)));
}

/* A value that the entry has no name for goes by that of a variable that holds it. */
static const char *name_of_holder(const Speller *speller, const Term *term) {
  Proof *proof = speller->proof;
  const Provenance *provenance =
      term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
  bool is_nameless =
      term->kind == TERM_CONSTANT
          ? term->sort == SORT_REFERENCE && term->integer > 0
          : term_is_variable(term) && (!provenance || provenance->source != SOURCE_ENTRY);
  LIST_EACH (variable, proof->symbols->shown_variables) {
    if (is_nameless && speller->state && variable->name && variable->role != VARIABLE_TEMPORARY &&
        store_get(speller->state->store, variable->slot) == term)
      return variable->name;
  }
  return NULL;
}

static const char *name_term(const Term *term, void *context) {
  const Speller *speller = context;
  Proof *proof = speller->proof;
  const char *held = name_of_holder(speller, term);
  if (held)
    return held;
  if (term->kind == TERM_CONSTANT)
    return term->sort == SORT_REFERENCE ? name_object(proof, term) : NULL;
  if (term->kind == TERM_EQUAL)
    return name_class_test(speller, term);
  if (term->kind != TERM_APPLY)
    return NULL;
  if (term->symbol == proof->symbols->length_of)
    return arena_format(proof->arena, "%s.length", spell_operand(speller, term->operands.items[0]));
  const Provenance *provenance = value_provenance(proof, term->symbol);
  if (!provenance)
    return term->operands.count == 0 ? distinct_name(proof, term, term->symbol->name) : NULL;
  if (provenance->source == SOURCE_BOUND)
    return NULL;
  if (provenance->source == SOURCE_ENTRY)
    return name_entry_value(speller, term, provenance);
  if (provenance->source == SOURCE_FUNCTION)
    return name_function(speller, term, provenance);
  if (provenance->field)
    return name_later_field(speller, term, provenance);
  return term->operands.count == 0 ? distinct_name(proof, term, term->symbol->name) : NULL;
}

const char *notation_term(Proof *proof, State state, const Term *term) {
  return spell(&(Speller){proof, &state}, term);
}

const char *notation_on_entry(Proof *proof, const Term *term) {
  return spell(&(Speller){proof}, term);
}

static bool is_anyone(Proof *proof, const Term *term) {
  const Provenance *provenance =
      term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
  return provenance && provenance->source == SOURCE_LOCAL && provenance->serial == UINT32_MAX;
}

const char *notation_place(Proof *proof, Place place) {
  Speller speller = {proof};
  if (field_is_unnamed(place.field))
    return "any location";
  if (is_anyone(proof, place.object))
    return analysis_is_elements(proof->analysis, place.field)
               ? "an element of some array"
               : arena_format(proof->arena, "the field `%s` of some object", place.field->name);
  if (place.index && is_anyone(proof, place.index))
    return arena_format(proof->arena, "an element of `%s`", spell(&speller, place.object));
  return arena_format(proof->arena, "`%s`", spell_place(&speller, place));
}

const char *notation_location(Proof *proof, State state, Place place) {
  return spell_place(&(Speller){proof, &state}, place);
}

const char *notation_chunk(Proof *proof, State state, Chunk chunk) {
  Speller speller = {proof, &state};
  if (chunk.layout) {
    const char *place = spell_place(&speller, ownership_place(chunk));
    const char *value =
        chunk.arguments.count > 1 ? spell_operand(&speller, chunk.arguments.items[1]) : "_";
    return arena_format(proof->arena, "%s |-> %s", place, strcmp(place, value) == 0 ? "_" : value);
  }
  g_autoptr(GString) text = g_string_new(NULL);
  LIST_EACH (argument, chunk.arguments)
    g_string_append_printf(text, "%s%s", argument_index > 0 ? ", " : "", spell(&speller, argument));
  return arena_format(proof->arena, "%s(%s)", chunk.definition->name, text->str);
}

const char *notation_owned(Proof *proof, State state) {
  g_autoptr(GString) text = g_string_new(state.chunks.count > 0 ? NULL : "emp");
  LIST_EACH (chunk, state.chunks)
    g_string_append_printf(text, "%s%s", chunk_index > 0 ? " ** " : "",
                           notation_chunk(proof, state, chunk));
  return arena_text(proof->arena, text->str, text->len);
}

/* Appends the classes below `class` that `flows` leaves out; with `is_inside` false, those
 * that it has. */
static void spell_flows(Proof *proof, FlowSet flows, const Class *class, bool is_inside,
                        GString *text) {
  FlowSet own = flow_set_intersection(proof->arena, flows, flow_set_subtree(proof->arena, class));
  bool has_unseen = flow_set_contains(own, class->last);
  if (is_inside && !has_unseen)
    g_string_append_printf(text, " - %s", class_name(proof, class));
  if (own.count == 0)
    return;
  if (is_inside && has_unseen) {
    LIST_EACH (sub, class->subtypes)
      spell_flows(proof, flows, sub, true, text);
    return;
  }
  if (flow_set_contains(own, class->first))
    g_string_append_printf(text, "%s\\flow %s %s", text->len > 0 ? " || " : "",
                           has_unseen && !class->is_final ? "<:" : "==", class_name(proof, class));
  LIST_EACH (sub, class->subtypes)
    spell_flows(proof, flows, sub, has_unseen, text);
}

const char *notation_flow(Proof *proof, State state) {
  if (!state_is_thrown(state))
    return arena_format(proof->arena, "\\flow == %s", flow_name(proof->arena, state.flow));
  g_autoptr(GString) text = g_string_new(NULL);
  spell_flows(proof, state.thrown, proof->program->throwable, false, text);
  return arena_format(proof->arena, strstr(text->str, "||") ? "(%s)" : "%s", text->str);
}
