#include "prover/audit/rule/layout.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/rule/call.h"

#include <string.h>

enum { LEAST_BASE = 8, GREATEST_BASE = 64, GREATEST_FIELD_OFFSET = 1 << 20, LEAST_PAGE = 4096 };

/* A constant reference, and what it stands for. */
typedef struct Reflected {
  const Term *object;
  Type type;          /* of a Class object */
  const Field *field; /* of a Field object */
  const Class *holds; /* of the Field object for `theUnsafe`: the class of its value */
} Reflected;

/* The end of a class's initialiser. */
typedef struct Initialised {
  const Class *class;
  const Memory *memory; /* NULL while it runs, and if it could not be followed */
  const Term *checks;
} Initialised;

struct JvmLayout {
  const Term *bases[TYPE_REFERENCE + 1];
  FieldOffsetList offsets;
  LIST(Reflected) reflected;
  LIST(Initialised *) initialised;
};

JvmLayout *layout_new(Run *run) {
  return ARENA_NEW(run->arena, JvmLayout);
}

/* Offsets */

static const Term *unknown_multiple(Run *run, Integer factor, Range range) {
  Range quotients = {(range.low + factor - 1) / factor, range.high / factor};
  Symbol *symbol = term_symbol(run->terms, "offset", SORT_INTEGER, quotients);
  symbol->meaning = run->layout;
  return term_multiply(run->terms, run_integer(run, factor),
                       term_apply(run->terms, symbol, (TermList){0}));
}

Integer layout_array_scale(Run *run, TypeKind element) {
  run->reads_width |= element == TYPE_REFERENCE;
  return element == TYPE_REFERENCE ? run->plan.reference_width : unsafe_width(element);
}

const Term *layout_array_base(Run *run, TypeKind element) {
  const Term **base = &run->layout->bases[element];
  if (!*base)
    *base =
        unknown_multiple(run, layout_array_scale(run, element), (Range){LEAST_BASE, GREATEST_BASE});
  return *base;
}

const Term *layout_used_base(const Run *run, TypeKind element) {
  return run->layout->bases[element];
}

FieldOffsetList layout_field_offsets(const Run *run) {
  return run->layout->offsets;
}

static bool share_holder(const Field *left, const Field *right) {
  if (left->is_static || right->is_static)
    return left->is_static == right->is_static && left->owner == right->owner;
  return class_is_subtype(left->owner, right->owner) || class_is_subtype(right->owner, left->owner);
}

static const Term *field_offset(Run *run, const Field *field) {
  JvmLayout *layout = run->layout;
  LIST_EACH (known, layout->offsets) {
    if (known.field == field)
      return known.offset;
  }
  TypeKind kind = field->type.kind;
  Integer width = kind == TYPE_REFERENCE ? UNSAFE_USUAL_REFERENCE : unsafe_width(kind);
  const Term *offset = unknown_multiple(run, width, (Range){LEAST_BASE, GREATEST_FIELD_OFFSET});
  LIST_EACH (known, layout->offsets) {
    if (share_holder(known.field, field))
      solver_add_axiom(run->proof->solver, term_distinct(run->terms, known.offset, offset));
  }
  LIST_PUSH(run->arena, &layout->offsets, (FieldOffset){.field = field, .offset = offset});
  return offset;
}

const Term *layout_is_field(Run *run, FieldOffset known, const Term *base, const Term *offset) {
  Type owner = type_of_class(known.field->owner);
  const Term *has_it = known.field->is_static
                           ? term_equal(run->terms, base, layout_class_literal(run, owner))
                           : object_is_instance(run->proof, base, owner);
  return term_and(run->terms, has_it, term_equal(run->terms, offset, known.offset));
}

/* Reflection */

static const Reflected *reflected_by(const Run *run, const Term *object) {
  LIST_EACH (known, run->layout->reflected) {
    if (known.object == object)
      return &run->layout->reflected.items[known_index];
  }
  return NULL;
}

const Term *layout_class_literal(Run *run, Type type) {
  const Term *object = value_of_class_literal(run->proof, type);
  if (!reflected_by(run, object))
    LIST_PUSH(run->arena, &run->layout->reflected, (Reflected){.object = object, .type = type});
  return object;
}

/* Is `string` the literal for `text`? */
static bool is_literal(Run *run, const Term *string, const char *text) {
  const Allocation *literal = object_allocation(run->proof, string);
  return literal && g_strcmp0(literal->spelling, arena_format(run->arena, "\"%s\"", text)) == 0;
}

static const Field *declared_field(Run *run, const Term *class_object, const Term *name) {
  const Reflected *holder = reflected_by(run, class_object);
  if (!holder || !holder->type.class || holder->type.dimensions > 0)
    return NULL;
  LIST_EACH (field, holder->type.class->fields) {
    if (!field->is_ghost && !field->is_model && is_literal(run, name, field->name))
      return field;
  }
  return NULL;
}

/* An object that the JDK gives, and of which only the identity matters. */
static const Term *library_object(Run *run, Type type) {
  Allocation *allocation = object_allocate(run->proof, type, NULL);
  object_escape(run->proof, allocation->address);
  solver_add_axiom(run->proof->solver, object_facts(run->proof, allocation));
  return allocation->address;
}

static const Term *ask_of_field(Run *run, const Method *method, const Field *field) {
  if (!field)
    return NULL;
  if (g_str_equal(method->name, field->is_static ? "staticFieldOffset" : "objectFieldOffset"))
    return field_offset(run, field);
  bool wants_base = field->is_static && g_str_equal(method->name, "staticFieldBase");
  return wants_base ? layout_class_literal(run, type_of_class(field->owner)) : NULL;
}

static const Term *reflect(Run *run, Type type, Reflected reflected) {
  reflected.object = library_object(run, type);
  LIST_PUSH(run->arena, &run->layout->reflected, reflected);
  return reflected.object;
}

static const Term *ask_unsafe(Run *run, const Method *method, TermList arguments) {
  if (g_str_equal(method->name, "getUnsafe"))
    return reflect(run, method->result, (Reflected){0});
  if (g_str_equal(method->name, "pageSize"))
    return unknown_multiple(run, LEAST_PAGE, (Range){LEAST_PAGE, INT32_MAX});
  if (g_str_equal(method->name, "addressSize"))
    return run_integer(run, sizeof(int64_t));
  if (arguments.count == 3)
    return ask_of_field(run, method, declared_field(run, arguments.items[1], arguments.items[2]));
  const Reflected *subject = arguments.count == 2 ? reflected_by(run, arguments.items[1]) : NULL;
  if (!subject || subject->type.dimensions == 0)
    return subject ? ask_of_field(run, method, subject->field) : NULL;
  TypeKind element = type_element(subject->type).kind;
  if (g_str_equal(method->name, "arrayIndexScale"))
    return run_integer(run, layout_array_scale(run, element));
  return g_str_equal(method->name, "arrayBaseOffset") ? layout_array_base(run, element) : NULL;
}

const Term *layout_call(Run *run, const Method *method, TermList arguments) {
  if (class_is_unsafe(method->owner))
    return ask_unsafe(run, method, arguments);
  const Reflected *receiver = arguments.count == 2 ? reflected_by(run, arguments.items[0]) : NULL;
  if (receiver && receiver->holds && g_str_equal(method->name, "get"))
    return reflect(run, type_of_class(receiver->holds), (Reflected){0});
  if (!receiver || method->owner != run->proof->program->class_class ||
      !g_str_equal(method->name, "getDeclaredField"))
    return NULL;
  const Class *class = receiver->type.dimensions == 0 ? receiver->type.class : NULL;
  if (class && class_is_unsafe(class) && is_literal(run, arguments.items[1], "theUnsafe"))
    return reflect(run, method->result, (Reflected){.holds = class});
  const Field *field = declared_field(run, arguments.items[0], arguments.items[1]);
  return field ? reflect(run, method->result, (Reflected){.field = field}) : NULL;
}

/* Static fields */

static const Term *constant_of_unsafe(Run *run, const Field *field) {
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    const char *stem = arena_format(run->arena, "ARRAY_%s_", unsafe_kind_word(kind));
    if (!g_str_has_prefix(field->name, stem))
      continue;
    return g_str_equal(field->name + strlen(stem), "BASE_OFFSET")
               ? layout_array_base(run, kind)
               : run_integer(run, layout_array_scale(run, kind));
  }
  return g_str_equal(field->name, "ADDRESS_SIZE") ? run_integer(run, sizeof(int64_t)) : NULL;
}

static bool is_of_layout(Run *run, const Term *term) {
  if (term->sort == SORT_REFERENCE)
    return reflected_by(run, term) != NULL;
  TermList parts = term_ground_parts(run->terms, TERMS(term));
  LIST_EACH (part, parts) {
    if (part->kind == TERM_FORALL ||
        (part->kind == TERM_APPLY && part->symbol->meaning != run->layout))
      return false;
  }
  return true;
}

/* The initialiser is run apart: whatever it does to the heap, only what the layout decides is
 * taken from it. */
static void run_initialiser(Run *run, Initialised *initialised) {
  const Class *class = initialised->class;
  RunMark mark = run_mark(run);
  uint32_t client_calls = run->client_calls;
  const Invariant *invariant = g_steal_pointer(&run->plan.invariant);
  bool is_demanding = run->is_demanding;
  StateList exits = {0};
  audit_follow(run, NULL, (Span){0}, class->initializer, (TermList){0},
               run_zero_statics(run, run_start(run), class), &exits);
  exits = states_join(run->proof, exits);
  bool is_followed = run->gaps.count == mark.gaps;
  run_take_back(run, mark);
  run->client_calls = client_calls;
  run->plan.invariant = invariant;
  run->is_demanding = is_demanding;
  LIST_EACH (exit, exits) {
    if (!is_followed || !state_is_normal(exit))
      continue;
    initialised->memory = exit.memory;
    TermList facts = path_facts_since(run->terms, exit.path, NULL);
    LIST_EACH (fact, facts) {
      if (is_of_layout(run, fact))
        initialised->checks = term_and(run->terms, initialised->checks, fact);
    }
  }
}

static const Initialised *initialised_of(Run *run, const Class *class) {
  LIST_EACH (known, run->layout->initialised) {
    if (known->class == class)
      return known;
  }
  Initialised *initialised = ARENA_NEW(run->arena, Initialised);
  *initialised = (Initialised){.class = class, .checks = term_boolean(run->terms, true)};
  LIST_PUSH(run->arena, &run->layout->initialised, initialised);
  if (!surface_has_initialiser_cycle(run->plan.surface, class))
    run_initialiser(run, initialised);
  return initialised;
}

static bool may_be_of_layout(const Field *field) {
  const Class *class = field->type.class;
  return !class || class_is_unsafe(class) || g_str_equal(class->name, "java.lang.Class") ||
         g_str_equal(class->name, "java.lang.reflect.Field") ||
         (!class->superclass && field->type.dimensions == 0);
}

const Term *layout_static_value(Run *run, State *state, const Field *field) {
  const Class *owner = field->owner;
  if (!field->is_static || !field->is_final || field->constant)
    return NULL;
  if (class_is_unsafe(owner))
    return constant_of_unsafe(run, field);
  /* A search runs the initialisers first, as does the proof of one. */
  if (run_is_search(run) || !origin_is_source(owner->origin) || !owner->initializer ||
      owner->initializer == run->plan.method || field->type.dimensions > 0 ||
      !may_be_of_layout(field))
    return NULL;
  const Initialised *initialised = initialised_of(run, owner);
  if (!initialised->memory)
    return NULL;
  const Term *value = memory_read(run->proof, initialised->memory,
                                  (Place){.field = field, .object = value_statics(run->proof)});
  if (!is_of_layout(run, value))
    return NULL;
  *state = state_assume(run->proof, *state, initialised->checks);
  return value;
}
