#include "prover/engine/verifier.h"

#include <math.h>

bool method_list_has(MethodList methods, const Method *method) {
  LIST_EACH (each, methods) {
    if (each == method)
      return true;
  }
  return false;
}

bool field_list_has(FieldList fields, const Field *field) {
  LIST_EACH (member, fields) {
    if (member == field)
      return true;
  }
  return false;
}

void field_list_add(Arena *arena, FieldList *fields, const Field *field) {
  if (!field_list_has(*fields, field))
    LIST_PUSH(arena, fields, field);
}

static void make_stand_in_fields(Verifier *verifier) {
  const Program *program = verifier->program;
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    Type type = kind == TYPE_REFERENCE ? type_of_class(program->object) : type_plain(kind);
    verifier->elements[kind] = (Field){.name = "[*]", .type = type, .access = ACCESS_PUBLIC};
  }
  verifier->unnamed = (Field){.name = "*", .type = type_plain(TYPE_INT), .access = ACCESS_PUBLIC};
}

static void note_final_read(const Formula *formula, void *context) {
  Verifier *verifier = context;
  if (formula->kind == FORMULA_FIELD && formula->field->is_final)
    field_list_add(verifier->arena, &verifier->in_predicates, formula->field);
}

static void survey_class(Verifier *verifier, const Class *class) {
  bool is_constrained = class->invariants.count > 0;
  LIST_EACH (field, class->fields) {
    if (field->is_wrapped)
      LIST_PUSH(verifier->arena, &verifier->wrapped, field);
    if (field->is_static || field->is_synthetic)
      continue;
    if (field->initial_type)
      LIST_PUSH(verifier->arena, &verifier->taken_as_set, field);
    is_constrained |= verifier_is_non_null(verifier, field->type, field->nullness, class->origin);
  }
  if (is_constrained)
    LIST_PUSH(verifier->arena, &verifier->constrained, class);
  LIST_EACH (predicate, class->predicates)
    formula_walk(predicate->body, note_final_read, verifier);
}

/* For a key that packs the numbers of a method and a class. */
static guint hash_both_halves(const void *key) {
  return (guint)((GPOINTER_TO_SIZE(key) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

Verifier *verifier_new(const Program *program, VerifyOptions options) {
  Arena *arena = arena_new();
  Verifier *verifier = ARENA_NEW(arena, Verifier);
  *verifier = (Verifier){
      .program = program,
      .options = options,
      .arena = arena,
      .solver_context = solver_context_new(),
      .ledger = ledger_new(),
      .specifications = g_hash_table_new(NULL, NULL),
      .invariants = g_hash_table_new(NULL, NULL),
      .dispatch = g_hash_table_new(hash_both_halves, NULL),
      .effects = g_hash_table_new(hash_both_halves, NULL),
      .holding = g_hash_table_new(NULL, NULL),
      .summaries = g_hash_table_new(NULL, NULL),
      .class_invariants = g_hash_table_new(NULL, NULL),
      .theorems = g_hash_table_new(NULL, NULL),
  };
  if (options.work_factor > 0)
    solver_context_meter(verifier->solver_context)->work_factor = options.work_factor;
  make_stand_in_fields(verifier);
  LIST_EACH (class, program->classes)
    survey_class(verifier, class);
  LIST_EACH (field, verifier->in_predicates) {
    if (!field->is_static)
      field_list_add(arena, &verifier->taken_as_set, field);
  }
  return verifier;
}

void verifier_free(Verifier *verifier) {
  g_hash_table_destroy(verifier->specifications);
  g_hash_table_destroy(verifier->invariants);
  g_hash_table_destroy(verifier->dispatch);
  g_hash_table_destroy(verifier->effects);
  g_hash_table_destroy(verifier->holding);
  g_hash_table_destroy(verifier->theorems);
  g_hash_table_destroy(verifier->summaries);
  g_hash_table_destroy(verifier->class_invariants);
  ledger_free(verifier->ledger);
  solver_context_free(verifier->solver_context);
  arena_free(verifier->arena);
}

uint64_t verifier_scaled(const Verifier *verifier, uint64_t limit) {
  double factor = solver_context_meter(verifier->solver_context)->work_factor;
  return (uint64_t)ceil((double)limit * factor);
}

const Field *verifier_elements(const Verifier *verifier, Type array) {
  return &verifier->elements[array.dimensions == 1 ? array.leaf : TYPE_REFERENCE];
}

bool verifier_is_elements(const Verifier *verifier, const Field *field) {
  return !field->owner && field != &verifier->unnamed;
}

bool verifier_is_non_null(const Verifier *verifier, Type type, Nullness nullness, Origin origin) {
  if (type.kind != TYPE_REFERENCE)
    return false;
  bool is_users = origin_is_source(origin) || origin == ORIGIN_SPEC;
  return nullness == NULLNESS_NON_NULL ||
         (nullness == NULLNESS_UNSTATED && is_users && verifier->options.is_non_null_default);
}

bool field_is_stored(const Field *field) {
  return !field->is_model || field->owner->origin == ORIGIN_LIBRARY;
}

bool class_is_reflective(const Class *class) {
  static const char *const PACKAGES[] = {"java.lang.invoke", "java.lang.reflect", NULL};
  return g_strv_contains(PACKAGES, class->package) || g_str_equal(class->simple_name, "Unsafe") ||
         g_str_has_suffix(class->simple_name, "FieldUpdater");
}

bool origin_is_source(Origin origin) {
  return origin == ORIGIN_GIVEN || origin == ORIGIN_SOURCEPATH;
}

const char *method_title(Arena *arena, const Method *method) {
  if (method->kind == METHOD_CONSTRUCTOR)
    return method->signature;
  return arena_format(arena, "%s.%s", type_name(arena, type_of_class(method->owner)),
                      method->signature);
}
