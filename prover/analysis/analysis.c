#include "prover/analysis/analysis.h"

#include "prover/analysis/field_set.h"
#include "prover/analysis/flow/type_flow.h"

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

static void make_stand_in_fields(Analysis *analysis) {
  const Program *program = analysis->program;
  for (TypeKind kind = TYPE_BOOLEAN; kind <= TYPE_REFERENCE; kind++) {
    Type type = kind == TYPE_REFERENCE ? type_of_class(program->object) : type_plain(kind);
    analysis->elements[kind] = (Field){.name = "[*]", .type = type, .access = ACCESS_PUBLIC};
  }
  analysis->unnamed = (Field){.name = "*", .type = type_plain(TYPE_INT), .access = ACCESS_PUBLIC};
}

static void note_predicate_part(const Formula *formula, void *context) {
  Analysis *analysis = context;
  if (formula->kind == FORMULA_POINTS_TO && formula->field->owner->origin == ORIGIN_LIBRARY)
    field_list_add(analysis->arena, &analysis->ghosts_in_predicates, formula->field);
  if (formula->kind == FORMULA_FIELD && formula->field->is_final)
    field_list_add(analysis->arena, &analysis->in_predicates, formula->field);
}

static void survey_class(Analysis *analysis, const Class *class) {
  bool is_constrained = class->invariants.count > 0;
  LIST_EACH (method, class->methods)
    analysis->methods[method->number] = method;
  bool is_users = class->origin != ORIGIN_LIBRARY && !class_is_platform(class);
  analysis->has_written_invariants |=
      is_users && (is_constrained || class->static_invariants.count > 0);
  analysis->has_history_clauses |= class->initial_conditions.count + class->constraints.count +
                                       class->static_constraints.count +
                                       class->free_invariants.count >
                                   0;
  LIST_APPEND(analysis->arena, &analysis->read_frames, class->read_frames);
  LIST_EACH (field, class->fields) {
    analysis->has_written_invariants |=
        is_users && !field->is_synthetic && field->nullness == NULLNESS_NON_NULL;
    analysis->fields[field->number] = field;
    if (field->is_wrapped)
      LIST_PUSH(analysis->arena, &analysis->wrapped, field);
    if (field->is_static || field->is_synthetic)
      continue;
    /* For a given class, early_read.h says which fields may be found unset. */
    if (field->initial_type && class->origin != ORIGIN_GIVEN)
      LIST_PUSH(analysis->arena, &analysis->taken_as_set, field);
    is_constrained |= analysis_is_non_null(analysis, field->type, field->nullness, class->origin);
  }
  if (is_constrained)
    LIST_PUSH(analysis->arena, &analysis->constrained, class);
  LIST_EACH (predicate, class->predicates)
    formula_walk(predicate->body, note_predicate_part, analysis);
}

/* For a key that packs the numbers of a method and a class. */
static guint hash_both_halves(const void *key) {
  return (guint)((GPOINTER_TO_SIZE(key) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

Analysis *analysis_new(const Program *program, VerifyOptions options) {
  Arena *arena = arena_new();
  Analysis *analysis = ARENA_NEW(arena, Analysis);
  *analysis = (Analysis){
      .program = program,
      .options = options,
      .arena = arena,
      .ledger = ledger_new(),
      .specifications = g_hash_table_new(NULL, NULL),
      .invariants = g_hash_table_new(NULL, NULL),
      .dispatch = g_hash_table_new(hash_both_halves, NULL),
      .memo = memo_new(),
      .fields = ARENA_ARRAY(arena, const Field *, program->field_count + 1),
      .methods = ARENA_ARRAY(arena, const Method *, program->method_count + 1),
      .field_sets = number_table_new(arena, field_set_limit(program)),
      .method_sets = number_table_new(arena, program->method_count),
      .confinement = g_hash_table_new(NULL, NULL),
      .fates = g_hash_table_new(NULL, NULL),
  };
  make_stand_in_fields(analysis);
  LIST_EACH (class, program->classes)
    survey_class(analysis, class);
  LIST_EACH (field, analysis->in_predicates) {
    if (!field->is_static)
      field_list_add(arena, &analysis->taken_as_set, field);
  }
  return analysis;
}

void analysis_free(Analysis *analysis) {
  g_hash_table_destroy(analysis->specifications);
  g_hash_table_destroy(analysis->invariants);
  g_hash_table_destroy(analysis->dispatch);
  g_hash_table_destroy(analysis->memo);
  number_table_free(analysis->field_sets);
  number_table_free(analysis->method_sets);
  g_hash_table_destroy(analysis->confinement);
  g_hash_table_destroy(analysis->fates);
  type_flow_free(analysis->type_flow);
  ledger_free(analysis->ledger);
  arena_free(analysis->arena);
}

const void **analysis_memo(Analysis *analysis, MemoKey key) {
  return memo_slot(analysis->memo, analysis->arena, key);
}

const Field *analysis_elements(const Analysis *analysis, Type array) {
  return &analysis->elements[array.dimensions == 1 ? array.leaf : TYPE_REFERENCE];
}

bool analysis_is_elements(const Analysis *analysis, const Field *field) {
  return field->type.kind <= TYPE_REFERENCE && field == &analysis->elements[field->type.kind];
}

bool analysis_is_non_null(const Analysis *analysis, Type type, Nullness nullness, Origin origin) {
  if (type.kind != TYPE_REFERENCE)
    return false;
  bool is_users = origin_is_source(origin) || origin == ORIGIN_SPEC;
  return nullness == NULLNESS_NON_NULL ||
         (nullness == NULLNESS_UNSTATED && is_users && analysis->options.is_non_null_default);
}

bool field_is_stored(const Field *field) {
  return !field->is_model || field->owner->origin == ORIGIN_LIBRARY;
}

const char *method_title(Arena *arena, const Method *method) {
  if (method->kind == METHOD_CONSTRUCTOR)
    return method->signature;
  return arena_format(arena, "%s.%s", type_name(arena, type_of_class(method->owner)),
                      method->signature);
}

bool class_is_platform(const Class *class) {
  static const char *const PREFIXES[] = {"java.", "jdk.", "sun."};
  bool may_be = class->origin == ORIGIN_SOURCEPATH || class->origin == ORIGIN_CLASS_FILE;
  for (size_t index = 0; may_be && index < G_N_ELEMENTS(PREFIXES); index++) {
    if (g_str_has_prefix(class->name, PREFIXES[index]))
      return true;
  }
  return false;
}
