#include "prover/engine/explain/notation.h"

#include "prover/analysis/field_set.h"
#include "prover/engine/explain/class_tests.h"
#include "prover/engine/explain/library_names.h"
#include "prover/engine/state/contents.h"
#include "prover/engine/state/family.h"
#include "prover/engine/state/ownership.h"
#include "prover/term/term_print.h"
#include "prover/term/term_table.h"

#include <string.h>

enum { MAX_WRITABLE_SIZE = 24 };

typedef struct Speller {
  Proof *proof;
  const State *state; /* NULL to speak as on entry */
  bool is_lone;       /* the text names one location, so no two values need telling apart */
} Speller;

static const char *name_term(const Term *term, void *context);

static TermList group_operands(const Term *junction, void *context) {
  const Speller *speller = context;
  return class_tests_gather(speller->proof, junction);
}

static TermNamer namer_of(const Speller *speller) {
  return (TermNamer){.name = name_term, .group = group_operands, .context = (void *)speller};
}

static const char *spell(const Speller *speller, const Term *term) {
  TermNamer namer = namer_of(speller);
  return term_print(speller->proof->terms, term, &namer);
}

static const char *spell_operand(const Speller *speller, const Term *term) {
  const char *text = spell(speller, term);
  bool is_atom = term->kind == TERM_APPLY || term->kind == TERM_CONSTANT;
  return is_atom ? text : arena_format(speller->proof->arena, "(%s)", text);
}

/* As an argument, a key goes by the name of its object. */
static const char *spell_argument(const Speller *speller, const Term *term) {
  const Term *object = contents_key_object(speller->proof, term);
  return spell(speller, object ? object : term);
}

static const char *class_name(Proof *proof, const Class *class) {
  return type_name(proof->arena, type_of_class(library_public_class(class)));
}

/* Lowering gives this name to the field and the parameter that hold an enclosing instance. */
static bool is_enclosing_instance(const char *name) {
  return g_str_equal(name, "this$0");
}

static const char *spell_enclosing_instance(Proof *proof, Type type) {
  return arena_format(proof->arena, "%s.this", type_name(proof->arena, type));
}

static Place place_of(const Term *term, const Provenance *provenance) {
  TermList operands = term->operands;
  return (Place){.field = provenance->field,
                 .object = operands.items[0],
                 .index = operands.count > 1 ? operands.items[1] : NULL};
}

static const char *spell_member(const Speller *speller, Place place, const char *member) {
  Proof *proof = speller->proof;
  const Field *field = place.field;
  if (field->is_static)
    return arena_format(proof->arena, "%s.%s", class_name(proof, field->owner), member);
  const char *object = spell_operand(speller, place.object);
  if (analysis_is_elements(proof->analysis, field))
    return arena_format(proof->arena, "%s[%s]", object,
                        place.index ? spell(speller, place.index) : "*");
  if (field->is_keyed && place.index)
    return arena_format(proof->arena, "%s.%s[%s]", object, member,
                        spell_argument(speller, place.index));
  bool is_own = g_str_equal(object, "this") || g_str_has_suffix(object, ".this");
  if (is_enclosing_instance(member) && is_own)
    return spell_enclosing_instance(proof, field->type);
  if (is_enclosing_instance(member))
    return arena_format(proof->arena, "\\outer(%s)", object);
  return g_str_equal(object, "this") ? member : arena_format(proof->arena, "%s.%s", object, member);
}

static const char *spell_place(const Speller *speller, Place place) {
  return spell_member(speller, place, place.field->name);
}

/* The value at `place`, which the library may give by a method. */
static const char *spell_read(const Speller *speller, Place place) {
  const char *query = library_query_for(place.field);
  return spell_member(speller, place, query ? query : place.field->name);
}

/* What tells `value` from the others that go by `name`: nothing for the first, then `#2`. */
static const char *distinction(const Speller *speller, const void *value, const char *name) {
  Proof *proof = speller->proof;
  if (speller->is_lone)
    return "";
  const void **known = proof_memo(proof, (MemoKey){MEMO_NAME, {value}});
  if (!*known) {
    Name base = name_intern(proof->program->names, name);
    const void **uses = proof_memo(proof, (MemoKey){MEMO_NAME_USES, {base}});
    unsigned count = GPOINTER_TO_UINT(*uses) + 1;
    *uses = GUINT_TO_POINTER(count);
    *known = count == 1 ? "" : arena_format(proof->arena, "#%u", count);
  }
  return *known;
}

/* The result of a call is `get(…)`. Any other is `?i`, as a contract writes an unknown value. */
static const char *name_unknown(const Speller *speller, const Term *term) {
  const char *name = term->symbol->name;
  bool is_plain = speller->is_lone || name[0] == '\\' || g_str_has_suffix(name, ")");
  return arena_format(speller->proof->arena, "%s%s%s", is_plain ? "" : "?", name,
                      distinction(speller, term, name));
}

static bool is_still_there(const Speller *speller, const Term *term, const Provenance *provenance) {
  Proof *proof = speller->proof;
  const State *state = speller->state;
  if (!state || !state->memory)
    return true;
  if (provenance->field)
    return memory_read(proof, state->memory, place_of(term, provenance)) == term;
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
  if (provenance->field)
    text = spell_read(is_plain ? speller : &earlier, place_of(term, provenance));
  else if (is_enclosing_instance(text))
    text = spell_enclosing_instance(speller->proof, provenance->type);
  return is_plain ? text : arena_format(speller->proof->arena, "\\old(%s)", text);
}

static const char *name_later_field(const Speller *speller, const Term *term,
                                    const Provenance *provenance) {
  const char *text = spell_read(speller, place_of(term, provenance));
  if (is_still_there(speller, term, provenance))
    return text;
  return arena_format(speller->proof->arena, "\\past(%s)%s", text,
                      distinction(speller, term->symbol, provenance->field->name));
}

static const char *name_function(const Speller *speller, const Term *term,
                                 const Provenance *provenance) {
  g_autoptr(GString) text = g_string_new(term->symbol->name);
  uint32_t count = term->operands.count - (provenance->serial == UINT32_MAX ? 1 : 0);
  g_string_append_c(text, '(');
  for (uint32_t index = 0; index < count; index++)
    g_string_append_printf(text, "%s%s", index > 0 ? ", " : "",
                           spell_argument(speller, term->operands.items[index]));
  return arena_format(speller->proof->arena, "%s)", text->str);
}

static const char *name_object(const Speller *speller, const Term *term) {
  Proof *proof = speller->proof;
  const Allocation *allocation = object_allocation(proof, term);
  if (!allocation)
    return NULL;
  if (allocation->spelling)
    return allocation->spelling;
  Type type = allocation->type;
  const char *name = arena_format(proof->arena, "new %s",
                                  type.dimensions > 0 ? type_name(proof->arena, type)
                                                      : class_name(proof, type.class));
  return arena_format(proof->arena, "(%s%s)", name, distinction(speller, term, name));
}

/* Addresses grow with time, so comparing one with a constant asks how old its object is. */
static const char *name_age_test(const Speller *speller, const Term *term, bool holds) {
  const Term *left = term_operand(term, 0);
  const Term *right = term_operand(term, 1);
  if (left->sort != SORT_REFERENCE || term_is_constant(left) == term_is_constant(right))
    return NULL;
  bool asks_older = term_is_constant(right);
  Integer newest_older = asks_older ? right->integer : left->integer - 1;
  const char *object = spell(speller, asks_older ? left : right);
  const char *is_newer = arena_format(speller->proof->arena, "\\%s(%s)",
                                      newest_older == 0 ? "fresh" : "newer", object);
  return asks_older == holds ? arena_format(speller->proof->arena, "!%s", is_newer) : is_newer;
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
  TermNamer namer = namer_of(speller);
  const char *class_test = class_tests_name(proof, term, &namer);
  if (class_test)
    return class_test;
  if (term->kind == TERM_CONSTANT)
    return term->sort == SORT_REFERENCE ? name_object(speller, term) : NULL;
  if (term->kind == TERM_LESS_EQUAL)
    return name_age_test(speller, term, true);
  if (term->kind == TERM_NOT && term_operand(term, 0)->kind == TERM_LESS_EQUAL)
    return name_age_test(speller, term_operand(term, 0), false);
  if (term->kind != TERM_APPLY)
    return NULL;
  /* A state may compare a class with the numbers of others, which any new class shifts. */
  if (term->symbol == proof->symbols->class_of && proof->analysis->options.wants_annotations)
    ledger_note(proof->analysis->ledger, DEPENDS_ON_SUBTYPES, proof->program->object);
  if (term->symbol == proof->symbols->length_of)
    return arena_format(proof->arena, "%s.length", spell_operand(speller, term->operands.items[0]));
  const Provenance *provenance = value_provenance(proof, term->symbol);
  if (!provenance)
    return term->operands.count == 0 ? name_unknown(speller, term) : NULL;
  if (provenance->source == SOURCE_BOUND)
    return NULL;
  if (provenance->source == SOURCE_ENTRY)
    return name_entry_value(speller, term, provenance);
  if (provenance->source == SOURCE_FUNCTION)
    return name_function(speller, term, provenance);
  if (provenance->field)
    return name_later_field(speller, term, provenance);
  return term->operands.count == 0 ? name_unknown(speller, term) : NULL;
}

const char *notation_term(Proof *proof, State state, const Term *term) {
  return spell(&(Speller){proof, &state}, term);
}

const char *notation_result_of(Proof *proof, const Method *method) {
  bool has_arguments = !g_str_has_suffix(method->signature, "()");
  return arena_format(proof->arena, "%s(%s)", method->name, has_arguments ? "…" : "");
}

const char *notation_on_entry(Proof *proof, const Term *term) {
  return spell(&(Speller){proof}, term);
}

static bool is_anyone(Proof *proof, const Term *term) {
  const Provenance *provenance =
      term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
  return provenance && provenance->source == SOURCE_LOCAL && provenance->serial == UINT32_MAX;
}

static const Provenance *provenance_of(Proof *proof, const Term *term) {
  return term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
}

/* The engine names a variable's value after the variable, and these have none. */
static bool is_placeholder(const Term *term) {
  static const char *const NAMES[] = {"temporary", "unassigned", "undefined", "returns_fresh",
                                      NULL};
  return g_strv_contains(NAMES, term->symbol->name);
}

static bool is_private_read(Proof *proof, const Term *term) {
  const Provenance *provenance = provenance_of(proof, term);
  return provenance && provenance->field && library_hides_field(provenance->field) &&
         !library_query_for(provenance->field);
}

/* The functions by which the engine tells the keys of maps, and the rows of matrices, apart. */
static bool is_engine_function(const Term *term) {
  static const char *const NAMES[] = {"key",        "key_class",   "key_constant",
                                      "boxed_key",  "unboxed_key", "row_holder",
                                      "row_number", "holder",      NULL};
  return term->operands.count > 0 && g_strv_contains(NAMES, term->symbol->name);
}

static bool is_internal_symbol(Proof *proof, const Term *term) {
  const Provenance *provenance = provenance_of(proof, term);
  if (!provenance)
    return term->kind == TERM_APPLY && (is_placeholder(term) || is_engine_function(term));
  if (provenance->field)
    return is_private_read(proof, term);
  return provenance->source != SOURCE_ENTRY && is_placeholder(term);
}

static bool has_internal_part(Proof *proof, const Term *term, GHashTable *seen) {
  if (!g_hash_table_add(seen, (void *)term))
    return false;
  if (is_internal_symbol(proof, term))
    return true;
  LIST_EACH (operand, term->operands) {
    if (has_internal_part(proof, operand, seen))
      return true;
  }
  return false;
}

bool notation_is_internal(Proof *proof, const Term *term) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  return has_internal_part(proof, term, seen);
}

/* Could the author of the code have written it, with no choice between cases in it? */
static bool is_writable(Proof *proof, const Term *term) {
  if (term->kind == TERM_IF || term->size > MAX_WRITABLE_SIZE || is_anyone(proof, term))
    return false;
  if (term->kind == TERM_CONSTANT && term->sort == SORT_REFERENCE)
    return term == value_statics(proof) || object_allocation(proof, term);
  if (is_private_read(proof, term))
    return false;
  if (term_is_variable(term))
    return !is_placeholder(term);
  LIST_EACH (operand, term->operands) {
    if (!is_writable(proof, operand))
      return false;
  }
  return true;
}

bool notation_is_input(Proof *proof, const Term *term) {
  const Provenance *provenance = provenance_of(proof, term);
  if (!is_writable(proof, term) || (provenance && provenance->source != SOURCE_ENTRY))
    return false;
  LIST_EACH (operand, term->operands) {
    if (!notation_is_input(proof, operand))
      return false;
  }
  return true;
}

/* The object that the code knows, of which `object` is a hidden part; or else `object`. */
static const Term *visible_holder(Proof *proof, const Term *object) {
  const Provenance *provenance = provenance_of(proof, object);
  bool is_part = provenance && provenance->field && !provenance->field->is_static &&
                 library_hides_field(provenance->field);
  return is_part ? visible_holder(proof, term_operand(object, 0)) : object;
}

static const char *state_of_library_object(const Speller *speller, Place place) {
  Proof *proof = speller->proof;
  const Term *holder = visible_holder(proof, place.object);
  /* An iterator that a call has returned is not what changes with the collection behind it. */
  bool is_named =
      holder == place.object ? is_writable(proof, holder) : notation_is_input(proof, holder);
  if (is_named)
    return arena_format(proof->arena, "the state of `%s`", spell(speller, holder));
  if (!place.field->owner)
    return "the state of some object of the library";
  return arena_format(proof->arena, "the state of some `%s`",
                      class_name(proof, place.field->owner));
}

bool notation_is_hidden(Proof *proof, Place place) {
  if (place.field->is_static)
    return false;
  return library_hides_field(place.field) || visible_holder(proof, place.object) != place.object;
}

const char *notation_place(Proof *proof, Place place) {
  Speller speller = {.proof = proof, .is_lone = true};
  bool is_element = analysis_is_elements(proof->analysis, place.field);
  if (field_is_unnamed(place.field))
    return "any location";
  const char *phrase = library_phrase_for(place.field);
  if (phrase)
    return arena_format(proof->arena, "%s (`%s`)", phrase, spell_place(&speller, place));
  if (notation_is_hidden(proof, place))
    return state_of_library_object(&speller, place);
  if (!is_writable(proof, place.object))
    return is_element
               ? "an element of some array"
               : arena_format(proof->arena, "the field `%s` of some object", place.field->name);
  if (place.index && !is_writable(proof, place.index))
    return arena_format(proof->arena, "an element of `%s`", spell(&speller, place.object));
  return arena_format(proof->arena, "`%s`", spell_place(&speller, place));
}

const char *notation_query(Proof *proof, Place place) {
  if (!library_query_for(place.field) || !is_writable(proof, place.object))
    return NULL;
  return spell_read(&(Speller){.proof = proof, .is_lone = true}, place);
}

const char *notation_location(Proof *proof, State state, Place place) {
  return spell_place(&(Speller){proof, &state}, place);
}

/* The range that the prover has for a family is of little use to a reader. */
static const char *spell_family(Proof *proof, State state, const Family *family) {
  const char *variable = family->variables.items[0]->symbol->name;
  return arena_format(proof->arena, "(\\forall* %s; ...; %s)", variable,
                      notation_chunk(proof, state, family->member));
}

const char *notation_chunk(Proof *proof, State state, Chunk chunk) {
  Speller speller = {proof, &state};
  if (family_of(proof, chunk))
    return spell_family(proof, state, family_of(proof, chunk));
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
