#include "prover/engine/explain/class_tests.h"

#include "prover/engine/explain/library_names.h"
#include "prover/engine/state/classes.h"
#include "prover/term/term_table.h"

enum { MAX_DEPTH = 4, MAX_OPERANDS = 256, MAX_CASES = 6 };

/* Says that the class `subject` is one of `classes`. */
typedef struct ClassTest {
  const Term *subject; /* NULL if the term that was read is no such test */
  FlowSet classes;
} ClassTest;

static bool is_class(Proof *proof, const Term *term, unsigned depth) {
  if (term->kind == TERM_IF && depth > 0)
    return is_class(proof, term_operand(term, 1), depth - 1) ||
           is_class(proof, term_operand(term, 2), depth - 1);
  return term->kind == TERM_APPLY && (term->symbol == proof->symbols->class_of ||
                                      term->symbol == proof->symbols->element_class_of);
}

static FlowSet interval(Proof *proof, Integer first, Integer last) {
  FlowSet set = {0};
  FlowInterval within = {(int64_t)MAX(first, proof->program->object->first), (int64_t)last};
  if (within.first <= within.last)
    LIST_PUSH(proof->arena, &set, within);
  return set;
}

static FlowSet rest_of(Proof *proof, const Class *class, FlowSet set) {
  return flow_set_difference(proof->arena, flow_set_subtree(proof->arena, class), set);
}

/* Reading */

static ClassTest read_comparison(Proof *proof, const Term *term) {
  bool is_mirrored = term->kind == TERM_EQUAL && term_is_constant(term_operand(term, 0));
  const Term *subject = term_operand(term, is_mirrored ? 1 : 0);
  const Term *bound = term_operand(term, is_mirrored ? 0 : 1);
  if (!term_is_constant(bound) || !is_class(proof, subject, MAX_DEPTH))
    return (ClassTest){0};
  Integer first = term->kind == TERM_EQUAL ? bound->integer : 0;
  return (ClassTest){.subject = subject, .classes = interval(proof, first, bound->integer)};
}

static ClassTest read_test(Proof *proof, const Term *term, unsigned depth) {
  if (term->kind == TERM_EQUAL || term->kind == TERM_LESS_EQUAL)
    return read_comparison(proof, term);
  bool is_connective = term->kind == TERM_NOT || term->kind == TERM_AND || term->kind == TERM_OR;
  if (!is_connective || depth == 0)
    return (ClassTest){0};
  ClassTest test = read_test(proof, term_operand(term, 0), depth - 1);
  if (test.subject && term->kind == TERM_NOT)
    test.classes = rest_of(proof, proof->program->object, test.classes);
  for (uint32_t index = 1; test.subject && index < term->operands.count; index++) {
    ClassTest next = read_test(proof, term_operand(term, index), depth - 1);
    if (next.subject != test.subject)
      return (ClassTest){0};
    test.classes = term->kind == TERM_AND
                       ? flow_set_intersection(proof->arena, test.classes, next.classes)
                       : flow_set_union(proof->arena, test.classes, next.classes);
  }
  return test;
}

static bool has_operands_of(const Term *junction, const Term *part) {
  LIST_EACH (operand, part->operands) {
    if (!term_list_has(junction->operands, operand))
      return false;
  }
  return part->kind == junction->kind;
}

/* A test for an interface lists the classes that are known to implement it, and allows others. */
typedef struct InterfaceTest {
  const Term *term; /* NULL if there is none */
  const Term *subject;
  const Class *interface;
} InterfaceTest;

/* The widest one whose cases are all among those of `disjunction`. */
static InterfaceTest interface_test_in(Proof *proof, const Term *disjunction) {
  InterfaceTest widest = {0};
  if (disjunction->kind != TERM_OR)
    return widest;
  TermList subjects = {0};
  LIST_EACH (operand, disjunction->operands) {
    const Term *subject = read_test(proof, operand, MAX_DEPTH).subject;
    if (subject && !term_list_has(subjects, subject))
      LIST_PUSH(proof->arena, &subjects, subject);
  }
  LIST_EACH (subject, subjects) {
    LIST_EACH (interface, proof->symbols->tested_interfaces) {
      const Term *test = classes_is_subtype(proof, subject, type_of_class(interface));
      bool is_wider = !widest.term || test->operands.count > widest.term->operands.count;
      if (is_wider && has_operands_of(disjunction, test))
        widest = (InterfaceTest){.term = test, .subject = subject, .interface = interface};
    }
  }
  return widest;
}

/* The subclass relation that `term` asks for, less the cases that `classes_are_related` adds. */
static const Term *relation_in(Proof *proof, const Term *term) {
  if (term->kind == TERM_APPLY)
    return term->symbol == proof->symbols->is_subclass ? term : NULL;
  if (term->kind != TERM_IF || term_operand(term, 0)->kind != TERM_EQUAL ||
      term_operand(term, 2)->kind != TERM_OR)
    return NULL;
  LIST_EACH (operand, term_operand(term, 2)->operands) {
    if (operand->kind == TERM_APPLY && relation_in(proof, operand) &&
        term_list_has(term_operand(term, 0)->operands, term_operand(operand, 1)))
      return operand;
  }
  return NULL;
}

TermList class_tests_gather(Proof *proof, const Term *junction) {
  if (junction->operands.count > MAX_OPERANDS)
    return junction->operands;
  const Term *interface_test = interface_test_in(proof, junction).term;
  TermList parts = {0};
  TermList subjects = {0}; /* one for each part, NULL where that is no test */
  LIST_EACH (operand, junction->operands) {
    if (interface_test && term_list_has(interface_test->operands, operand))
      continue;
    ClassTest test = read_test(proof, operand, MAX_DEPTH - 1);
    const Term *subject = test.subject;
    if (junction->kind == TERM_AND && subject && parts.count > 0 &&
        rest_of(proof, proof->program->object, test.classes).count == 0)
      continue;
    uint32_t place = 0;
    while (place < parts.count && (!subject || subjects.items[place] != subject))
      place++;
    if (place == parts.count) {
      LIST_PUSH(proof->arena, &parts, operand);
      LIST_PUSH(proof->arena, &subjects, subject);
    } else if (junction->kind == TERM_AND) {
      parts.items[place] = term_and(proof->terms, parts.items[place], operand);
    } else {
      parts.items[place] = term_or(proof->terms, parts.items[place], operand);
    }
  }
  if (interface_test)
    LIST_PUSH(proof->arena, &parts, interface_test);
  return parts;
}

/* Spelling */

static const char *spell_type(Proof *proof, Type type) {
  if (type.class)
    type.class = library_public_class(type.class);
  return type_name(proof->arena, type);
}

static const char *spell_class(Proof *proof, const Term *class, const TermNamer *namer,
                               unsigned depth) {
  if (term_is_constant(class))
    return arena_format(proof->arena, "\\type(%s)",
                        spell_type(proof, classes_type_numbered(proof, class->integer)));
  if (class->kind != TERM_IF)
    return term_print(proof->terms, class, namer);
  if (depth == 0)
    return "…";
  const char *condition = term_print(proof->terms, term_operand(class, 0), namer);
  const char *then = spell_class(proof, term_operand(class, 1), namer, depth - 1);
  return arena_format(proof->arena, "(%s ? %s : %s)", condition, then,
                      spell_class(proof, term_operand(class, 2), namer, depth - 1));
}

/* The alternatives that make up a set of classes. */
typedef struct Cases {
  Proof *proof;
  const char *subject;
  GString *text;
  unsigned count;
} Cases;

static void add_case(Cases *cases, const char *relation, const char *type) {
  g_string_append(cases->text, cases->count++ > 0 ? " || " : "");
  g_string_append_printf(cases->text, "%s%s%s", cases->subject, relation, type);
}

static void add_exact_case(Cases *cases, Type type) {
  add_case(cases, " == \\type(", spell_type(cases->proof, type));
  g_string_append_c(cases->text, ')');
}

static void add_array_cases(Cases *cases, FlowSet set) {
  Proof *proof = cases->proof;
  const Program *program = proof->program;
  FlowSet arrays = interval(proof, program->first_array, program->last_array);
  arrays = flow_set_intersection(proof->arena, set, arrays);
  LIST_EACH (each, arrays) {
    if (each.first == each.last)
      add_exact_case(cases, classes_type_numbered(proof, each.first));
    else if (each.first == program->first_array)
      add_case(cases, ".isArray()", "");
    else
      add_case(cases, " <: ", "Object[]");
  }
}

static const char *spell_set(Proof *proof, const char *subject, FlowSet set, const Class *root);

/* Adds the highest classes at or below `class` that `set` has, each less what it leaves out. */
static void add_cases(Cases *cases, FlowSet set, const Class *class) {
  Proof *proof = cases->proof;
  FlowSet rest = rest_of(proof, class, set);
  if (cases->count > MAX_CASES || flow_set_is_subset(flow_set_subtree(proof->arena, class), rest))
    return;
  Type type = type_of_class(class);
  bool is_open = !class->is_final && !class->is_sealed && !class->is_interface;
  if (!class->is_final && (rest.count == 0 || (is_open && flow_set_contains(set, class->last)))) {
    add_case(cases, " <: ", spell_type(proof, type));
    if (rest.count > 0)
      g_string_append_printf(cases->text, " && !%s", spell_set(proof, cases->subject, rest, class));
    return;
  }
  if (flow_set_contains(set, class->first))
    add_exact_case(cases, type);
  LIST_EACH (sub, class->subtypes) {
    if (sub->superclass == class)
      add_cases(cases, set, sub);
  }
  if (class == proof->program->object)
    add_array_cases(cases, set);
}

/* One bound alone cuts the classes at an arbitrary place, and has no short spelling. */
static const char *spell_set(Proof *proof, const char *subject, FlowSet set, const Class *root) {
  g_autoptr(GString) text = g_string_new(NULL);
  Cases cases = {.proof = proof, .subject = subject, .text = text};
  add_cases(&cases, set, root);
  if (cases.count == 0 || cases.count > MAX_CASES)
    return arena_format(proof->arena, "(%s <: …)", subject);
  return arena_format(proof->arena, "(%s)", text->str);
}

static const char *spell_test(Proof *proof, ClassTest test, const TermNamer *namer) {
  const Class *object = proof->program->object;
  FlowSet rest = rest_of(proof, object, test.classes);
  if (test.classes.count == 0 || rest.count == 0)
    return rest.count == 0 ? "true" : "false";
  const char *subject = spell_class(proof, test.subject, namer, MAX_DEPTH);
  if (flow_set_contains(test.classes, object->last))
    return arena_format(proof->arena, "!%s", spell_set(proof, subject, rest, object));
  return spell_set(proof, subject, test.classes, object);
}

static const char *spell_subtyping(Proof *proof, const Term *sub, const char *super,
                                   const TermNamer *namer) {
  return arena_format(proof->arena, "(%s <: %s)", spell_class(proof, sub, namer, MAX_DEPTH), super);
}

const char *class_tests_name(Proof *proof, const Term *term, const TermNamer *namer) {
  if (term->sort != SORT_BOOLEAN || term->operands.count > MAX_OPERANDS)
    return NULL;
  ClassTest test = read_test(proof, term, MAX_DEPTH);
  if (test.subject)
    return spell_test(proof, test, namer);
  InterfaceTest whole = interface_test_in(proof, term);
  if (whole.term == term)
    return spell_subtyping(proof, whole.subject, spell_type(proof, type_of_class(whole.interface)),
                           namer);
  const Term *relation = relation_in(proof, term);
  if (relation)
    return spell_subtyping(proof, term_operand(relation, 0),
                           spell_class(proof, term_operand(relation, 1), namer, MAX_DEPTH), namer);
  if (term->kind != TERM_APPLY)
    return NULL;
  const Class *interface = classes_interface_tested_by(proof, term->symbol);
  return interface ? spell_subtyping(proof, term_operand(term, 0),
                                     spell_type(proof, type_of_class(interface)), namer)
                   : NULL;
}
