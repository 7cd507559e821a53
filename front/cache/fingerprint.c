#include "front/cache/fingerprint.h"

#include "core/calculus/contract.h"
#include "core/calculus/expr.h"

typedef struct Printer {
  Arena *arena;
  const StableNames *names;
  Hasher hasher;
  Fingerprint fingerprint;
  GHashTable *ordinals; /* of logical variables; NULL until there is one */
} Printer;

#define ADD(printer, ...) HASHER_ADD(&(printer)->hasher, __VA_ARGS__)

/* Adds the length of `list`, and then each item by the function `add`. */
#define ADD_EACH(printer, list, add)                                                               \
  do {                                                                                             \
    hasher_add_number(&(printer)->hasher, (list).count);                                           \
    for (uint32_t at_ = 0; at_ < (list).count; at_++)                                              \
      add((printer), (list).items[at_]);                                                           \
  } while (0)

static void start(Printer *printer, Arena *arena, const StableNames *names) {
  *printer = (Printer){.arena = arena, .names = names};
  hasher_start(&printer->hasher);
}

static Fingerprint finish(Printer *printer) {
  g_clear_pointer(&printer->ordinals, g_hash_table_destroy);
  printer->fingerprint.digest = hasher_finish(&printer->hasher);
  return printer->fingerprint;
}

static void add_text(Printer *printer, const char *text) {
  hasher_add_text(&printer->hasher, text);
}

/* Says whether `part` is there, so that the caller adds it only then. */
static bool add_presence(Printer *printer, const void *part) {
  ADD(printer, part != NULL);
  return part != NULL;
}

/* Something that has no name of its own counts by the order of first mention. */
static void add_ordinal(Printer *printer, const void *thing) {
  if (!printer->ordinals)
    printer->ordinals = g_hash_table_new(NULL, NULL);
  size_t ordinal = GPOINTER_TO_SIZE(g_hash_table_lookup(printer->ordinals, thing));
  if (ordinal == 0) {
    ordinal = g_hash_table_size(printer->ordinals) + 1;
    g_hash_table_insert(printer->ordinals, (void *)thing, GSIZE_TO_POINTER(ordinal));
  }
  ADD(printer, ordinal);
}

/* Places */

static bool add_if_within(Printer *printer, Span span, uint32_t index, uint64_t tag) {
  Span extent = printer->fingerprint.extents.items[index];
  bool is_within =
      span.source == extent.source && span.start >= extent.start && span.end <= extent.end;
  if (is_within)
    ADD(printer, tag, span.start - extent.start, span.end - span.start);
  return is_within;
}

/* Outer spans come before inner ones, so nearly all lie in the first extent or in the latest. */
static void add_span(Printer *printer, Span span) {
  enum { NOWHERE, IN_FIRST, IN_LATEST, ELSEWHERE };
  Fingerprint *fingerprint = &printer->fingerprint;
  uint32_t count = fingerprint->extents.count;
  if (!span.source) {
    ADD(printer, NOWHERE);
    return;
  }
  if (count > 0 && (add_if_within(printer, span, 0, IN_FIRST) ||
                    add_if_within(printer, span, count - 1, IN_LATEST)))
    return;
  LIST_PUSH(printer->arena, &fingerprint->extents, span);
  Span first = fingerprint->extents.items[0];
  /* The states of a constructor come in source order, those of its initialisers too. */
  ADD(printer, ELSEWHERE, span.source == first.source && span.start < first.start);
  hasher_add_bytes(&printer->hasher, span.source->text + span.start,
                   MAX(span.start, span.end) - span.start);
}

/* References */

static void add_class(Printer *printer, const Class *class) {
  ClassList *classes = &printer->fingerprint.classes;
  ADD(printer, stable_name_of_class(printer->names, class));
  if (class && (classes->count == 0 || LIST_LAST(*classes) != class))
    LIST_PUSH(printer->arena, classes, class);
}

static void add_field(Printer *printer, const Field *field) {
  ADD(printer, stable_name_of_field(printer->names, field));
  if (field)
    LIST_PUSH(printer->arena, &printer->fingerprint.fields, field);
}

static void add_instance_fields(Printer *printer, const Class *class) {
  for (; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!field->is_static)
        add_field(printer, field);
    }
  }
}

static void add_type(Printer *printer, Type type) {
  ADD(printer, type.kind, type.leaf, type.dimensions);
  add_class(printer, type.class);
}

static void add_method(Printer *printer, const Method *method) {
  ADD(printer, stable_name_of_method(printer->names, method));
  LIST_PUSH(printer->arena, &printer->fingerprint.methods, method);
}

static void add_variable(Printer *printer, const Variable *variable) {
  if (!add_presence(printer, variable))
    return;
  add_text(printer, variable->name);
  add_type(printer, variable->type);
  ADD(printer, variable->role, variable->nullness, variable->ownership, variable->slot);
  if (variable->role == VARIABLE_LOGICAL)
    add_ordinal(printer, variable);
}

static void add_constant(Printer *printer, Constant constant) {
  ADD(printer, constant.kind);
  if (type_kind_is_float(constant.kind))
    hasher_add_bytes(&printer->hasher, &constant.real, sizeof constant.real);
  else if (constant.kind != TYPE_REFERENCE)
    ADD(printer, constant.kind == TYPE_VOID ? 0 : (uint64_t)constant.integer);
  else if (add_presence(printer, constant.string))
    hasher_add_bytes(&printer->hasher, constant.string->units,
                     constant.string->length * sizeof *constant.string->units);
}

static void add_flow(Printer *printer, Flow flow) {
  ADD(printer, flow.kind, flow.target);
  add_text(printer, flow.label);
  add_class(printer, flow.class);
}

static void add_pattern(Printer *printer, FlowPattern pattern) {
  ADD(printer, pattern.is_any, pattern.is_exact);
  ADD_EACH(printer, pattern.included, add_flow);
  ADD_EACH(printer, pattern.excluded, add_flow);
}

static void add_unsupported(Printer *printer, const Unsupported *unsupported) {
  if (!add_presence(printer, unsupported))
    return;
  add_span(printer, unsupported->span);
  add_text(printer, unsupported->reason);
}

/* Contracts */

static void add_predicate_name(Printer *printer, const Predicate *predicate) {
  add_class(printer, predicate->owner);
  add_text(printer, predicate->name);
  add_text(printer, predicate->signature);
}

static void add_formula_member(Printer *printer, const Formula *formula) {
  switch (formula->kind) {
  case FORMULA_CONSTANT:
    add_constant(printer, formula->constant);
    break;
  case FORMULA_VARIABLE:
  case FORMULA_BINDER:
    add_variable(printer, formula->variable);
    break;
  case FORMULA_FIELD:
  case FORMULA_POINTS_TO:
  case FORMULA_SET_OF_FIELD:
    add_field(printer, formula->field);
    break;
  case FORMULA_OPERATION:
    ADD(printer, formula->op);
    break;
  case FORMULA_FORALL:
  case FORMULA_EXISTS:
  case FORMULA_SUM:
  case FORMULA_PRODUCT:
  case FORMULA_MINIMUM:
  case FORMULA_MAXIMUM:
  case FORMULA_SEQUENCE_OF:
  case FORMULA_SET_UNION_OVER:
    ADD_EACH(printer, formula->bound, add_variable);
    break;
  case FORMULA_INSTANCE_OF:
  case FORMULA_TYPE:
    add_type(printer, formula->tested);
    break;
  case FORMULA_CALL:
    add_method(printer, formula->method);
    break;
  case FORMULA_FLOW_IN:
    add_pattern(printer, formula->pattern);
    break;
  case FORMULA_PREDICATE:
    add_predicate_name(printer, formula->predicate);
    break;
  case FORMULA_MEMORY:
    ADD(printer, formula->memory.test, formula->memory.is_constraint);
    break;
  case FORMULA_UNSUPPORTED:
    add_unsupported(printer, formula->unsupported);
    break;
  case FORMULA_THIS:
  case FORMULA_RESULT:
  case FORMULA_EXCEPTION:
  case FORMULA_ELEMENT:
  case FORMULA_LENGTH:
  case FORMULA_AND:
  case FORMULA_OR:
  case FORMULA_IMPLIES:
  case FORMULA_CONDITIONAL:
  case FORMULA_OLD:
  case FORMULA_FRESH:
  case FORMULA_TYPE_OF:
  case FORMULA_SUBTYPE:
  case FORMULA_INVARIANT_FOR:
  case FORMULA_NON_NULL_ELEMENTS:
  case FORMULA_FLOW:
  case FORMULA_MATCH:
  case FORMULA_SEQUENCE_EMPTY:
  case FORMULA_SEQUENCE_SINGLETON:
  case FORMULA_SEQUENCE_CONCAT:
  case FORMULA_SEQUENCE_ITEM:
  case FORMULA_SEQUENCE_PART:
  case FORMULA_SEQUENCE_REVERSE:
  case FORMULA_SET_OF_OBJECT:
  case FORMULA_SET_OF_ELEMENTS:
  case FORMULA_SET_UNION:
  case FORMULA_SET_INTERSECTION:
  case FORMULA_SET_DIFFERENCE:
  case FORMULA_SUBSET:
  case FORMULA_WILDCARD:
  case FORMULA_EMPTY_HEAP:
  case FORMULA_OWNS_ARRAY:
  case FORMULA_SEPARATE:
    break;
  }
}

static void add_formula(Printer *printer, const Formula *formula) {
  if (!add_presence(printer, formula))
    return;
  ADD(printer, formula->kind, formula->is_spatial);
  add_type(printer, formula->type);
  add_span(printer, formula->span);
  add_formula_member(printer, formula);
  ADD_EACH(printer, formula->operands, add_formula);
}

static void add_location(Printer *printer, Location location) {
  ADD(printer, location.kind);
  add_span(printer, location.span);
  add_formula(printer, location.object);
  add_field(printer, location.field);
  add_formula(printer, location.first);
  add_formula(printer, location.last);
  if (location.kind == LOCATION_ALL_FIELDS)
    add_instance_fields(printer, location.object->type.class);
}

static void add_locations(Printer *printer, LocationSet set) {
  ADD(printer, set.is_given, set.is_strict);
  add_span(printer, set.span);
  ADD_EACH(printer, set.locations, add_location);
}

static void add_flow_clause(Printer *printer, FlowClause clause) {
  add_span(printer, clause.span);
  add_pattern(printer, clause.pattern);
  add_formula(printer, clause.assertion);
}

static void add_free_clauses(Printer *printer, FreeClauses clauses) {
  ADD_EACH(printer, clauses.preconditions, add_formula);
  ADD_EACH(printer, clauses.postconditions, add_formula);
  add_locations(printer, clauses.assignable);
}

static void add_case(Printer *printer, const ContractCase *written) {
  add_span(printer, written->span);
  ADD(printer, written->behavior, written->has_signals_only, written->guarantee);
  ADD_EACH(printer, written->preconditions, add_formula);
  ADD_EACH(printer, written->postconditions, add_formula);
  ADD_EACH(printer, written->signals, add_flow_clause);
  ADD_EACH(printer, written->jumps, add_flow_clause);
  ADD_EACH(printer, written->exits, add_formula);
  add_span(printer, written->signals_only_span);
  ADD_EACH(printer, written->signals_only, add_class);
  add_locations(printer, written->assignable);
  add_locations(printer, written->accessible);
  ADD_EACH(printer, written->decreases, add_formula);
  add_formula(printer, written->diverges);
  add_span(printer, written->guarantee_span);
  ADD_EACH(printer, written->exempt, add_field);
  add_free_clauses(printer, written->free);
  add_unsupported(printer, written->unsupported);
}

static void add_contract(Printer *printer, const Contract *contract) {
  if (!add_presence(printer, contract))
    return;
  add_span(printer, contract->span);
  ADD_EACH(printer, contract->cases, add_case);
}

static void add_loop_contract(Printer *printer, const LoopContract *contract) {
  if (!add_presence(printer, contract))
    return;
  ADD_EACH(printer, contract->invariants, add_formula);
  ADD_EACH(printer, contract->decreases, add_formula);
  add_locations(printer, contract->assignable);
  add_free_clauses(printer, contract->free);
  add_unsupported(printer, contract->unsupported);
}

/* Code */

static void add_expr(Printer *printer, const Expr *expr);

static void add_operand(Printer *printer, Operand operand) {
  add_variable(printer, operand.variable);
  if (!operand.variable)
    add_constant(printer, operand.constant);
}

static void add_handler(Printer *printer, Handler handler) {
  ADD(printer, handler.is_finally);
  add_pattern(printer, handler.pattern);
  add_variable(printer, handler.flow);
  add_variable(printer, handler.value);
  add_expr(printer, handler.body);
}

static void add_expr_members(Printer *printer, const Expr *expr) {
  switch (expr->kind) {
  case EXPR_FLOW:
    add_flow(printer, expr->flow.flow);
    add_operand(printer, expr->flow.value);
    break;
  case EXPR_THROW:
  case EXPR_LENGTH:
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
    add_operand(printer, expr->value);
    break;
  case EXPR_RESUME:
    add_variable(printer, expr->resume.flow);
    add_variable(printer, expr->resume.value);
    break;
  case EXPR_FAULT:
    ADD(printer, expr->fault.kind, expr->fault.is_erasure_cast);
    ADD_EACH(printer, expr->fault.details, add_operand);
    add_type(printer, expr->fault.target);
    break;
  case EXPR_ASSIGN:
    add_variable(printer, expr->assign.target);
    add_expr(printer, expr->assign.value);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    add_field(printer, expr->field.field);
    add_operand(printer, expr->field.object);
    add_operand(printer, expr->field.value);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
  case EXPR_CAN_STORE:
    add_operand(printer, expr->element.array);
    add_operand(printer, expr->element.index);
    add_operand(printer, expr->element.value);
    add_type(printer, expr->element.array_type);
    break;
  case EXPR_NEW:
    break;
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    ADD_EACH(printer, expr->operands, add_operand);
    break;
  case EXPR_INSTANCE_OF:
  case EXPR_CLASS_LITERAL:
    add_operand(printer, expr->test.value);
    add_type(printer, expr->test.type);
    break;
  case EXPR_OPERATION:
    ADD(printer, expr->operation.op);
    add_operand(printer, expr->operation.left);
    add_operand(printer, expr->operation.right);
    break;
  case EXPR_CALL:
    ADD(printer, expr->call.kind);
    add_method(printer, expr->call.method);
    ADD_EACH(printer, expr->call.arguments, add_operand);
    add_type(printer, expr->call.source_type);
    add_class(printer, expr->call.key_class);
    break;
  case EXPR_BLOCK:
    ADD_EACH(printer, expr->block.locals, add_variable);
    ADD_EACH(printer, expr->block.steps, add_expr);
    break;
  case EXPR_IF:
    add_operand(printer, expr->branch.condition);
    add_expr(printer, expr->branch.then);
    add_expr(printer, expr->branch.otherwise);
    break;
  case EXPR_LOOP:
    add_loop_contract(printer, expr->loop.contract);
    add_expr(printer, expr->loop.body);
    break;
  case EXPR_TRY:
    add_expr(printer, expr->attempt.body);
    ADD_EACH(printer, expr->attempt.handlers, add_handler);
    break;
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_FORMULA:
    add_formula(printer, expr->formula);
    break;
  case EXPR_CONTRACT:
    add_contract(printer, expr->contracted.contract);
    add_expr(printer, expr->contracted.body);
    break;
  case EXPR_GHOST:
    add_expr(printer, expr->ghost);
    break;
  }
}

static void add_expr(Printer *printer, const Expr *expr) {
  if (!add_presence(printer, expr))
    return;
  ADD(printer, expr->kind, expr->is_statement, expr->is_java_assert);
  add_type(printer, expr->type);
  add_span(printer, expr->span);
  add_expr_members(printer, expr);
}

Fingerprint fingerprint_of_body(Arena *arena, const StableNames *names, const Method *method) {
  Printer printer;
  start(&printer, arena, names);
  add_span(&printer, method->span);
  add_span(&printer, method->name_span);
  ADD(&printer, method->slot_count);
  add_expr(&printer, method->body);
  return finish(&printer);
}

/* Declarations */

/* What stands for a name in a lambda is all its code, which belongs to the body. */
static void add_name_span(Printer *printer, const Class *class, Span span) {
  add_span(printer, class->is_lambda ? (Span){0} : span);
}

static void add_callback(Printer *printer, Callback callback) {
  ADD(printer, callback.parameter, callback.is_held);
  add_text(printer, callback.method);
}

static void add_callback_contract(Printer *printer, const CallbackContract *callbacks) {
  ADD(printer, callbacks->states_calls, callbacks->calls_escaped, callbacks->states_retained,
      callbacks->retained.count);
  ADD_EACH(printer, callbacks->calls, add_callback);
  LIST_EACH (parameter, callbacks->retained)
    ADD(printer, parameter);
}

static void add_shape(Printer *printer, const Shape *shape) {
  if (!add_presence(printer, shape))
    return;
  ADD(printer, shape->kind, shape->variance, shape->index);
  add_type(printer, shape->erasure);
  ADD_EACH(printer, shape->parts, add_shape);
}

static void add_generic_signature(Printer *printer, const GenericSignature *signature) {
  if (!add_presence(printer, signature))
    return;
  ADD_EACH(printer, signature->bounds, add_shape);
  ADD_EACH(printer, signature->parameters, add_shape);
  add_shape(printer, signature->result);
}

Fingerprint fingerprint_of_heading(Arena *arena, const StableNames *names, const Method *method) {
  Printer printer;
  start(&printer, arena, names);
  ADD(&printer, method->kind, method->is_static, method->is_bridge);
  add_class(&printer, method->owner);
  add_type(&printer, method->result);

  add_text(&printer, method->selector);
  add_text(&printer, method->name);
  add_text(&printer, method->signature);
  add_name_span(&printer, method->owner, method->name_span);
  ADD(&printer, method->name_span.source == method->owner->name_span.source, method->origin,
      method->access, method->is_final, method->is_abstract, method->is_native,
      method->is_synchronized, method->is_implicit, method->is_generated, method->is_pure,
      method->declares_pure, method->is_strictly_pure, method->is_model, method->is_two_state,
      method->is_helper, method->is_callback, method->intrinsic, method->insertion,
      method->is_hidden_step, method->has_annotations, method->result_nullness,
      method->result_ownership, method->body != NULL, method->is_unsafe, method->is_keyed);
  ADD_EACH(&printer, method->constraints, add_formula);
  ADD_EACH(&printer, method->parameters, add_variable);
  ADD_EACH(&printer, method->return_points, add_type);
  ADD_EACH(&printer, method->throws, add_class);
  ADD_EACH(&printer, method->overridden, add_method);
  add_generic_signature(&printer, method->generic);
  add_contract(&printer, method->contract);
  add_callback_contract(&printer, &method->callbacks);
  add_unsupported(&printer, method->unsupported);
  return finish(&printer);
}

static void declare_field(Printer *printer, const Field *field) {
  add_class(printer, field->owner);
  add_text(printer, field->name);
  add_type(printer, field->type);
  add_name_span(printer, field->owner, field->span);
  ADD(printer, field->access, field->nullness, field->ownership, field->is_closer, field->is_static,
      field->is_final, field->is_volatile, field->is_synthetic, field->is_ghost, field->is_model,
      field->is_wrapped, field->is_wrapped_on_return, field->is_counted, field->is_version,
      field->is_keyed, field->is_transient, field->is_set_early);
  if (add_presence(printer, field->constant))
    add_constant(printer, *field->constant);
  if (add_presence(printer, field->initial_type))
    add_type(printer, *field->initial_type);
  add_shape(printer, field->variable);
}

static void declare_representation(Printer *printer, Representation representation) {
  add_field(printer, representation.field);
  add_formula(printer, representation.value);
}

static void declare_predicate(Printer *printer, const Predicate *predicate) {
  add_predicate_name(printer, predicate);
  add_span(printer, predicate->name_span);
  ADD_EACH(printer, predicate->parameters, add_variable);
  add_formula(printer, predicate->body);
  add_formula(printer, predicate->invariant);
}

static void declare_lemma(Printer *printer, const Lemma *lemma) {
  add_text(printer, lemma->name);
  add_text(printer, lemma->signature);
  add_span(printer, lemma->name_span);
  ADD_EACH(printer, lemma->parameters, add_variable);
  add_formula(printer, lemma->premise);
  add_formula(printer, lemma->conclusion);
}

static void declare_read_frame(Printer *printer, const ReadFrame *frame) {
  add_field(printer, frame->field);
  add_text(printer, frame->name);
  add_text(printer, frame->signature);
  add_span(printer, frame->name_span);
  add_formula(printer, frame->locations);
  ADD_EACH(printer, frame->measure, add_formula);
}

static void declare_class(Printer *printer, const Class *class) {
  add_text(printer, class->name);
  add_text(printer, class->simple_name);
  add_text(printer, class->binary_name);
  add_text(printer, class->package);
  /* It matters which classes share a file, but not where that is. */
  const Source *source = class->name_span.source;
  g_autofree char *file = source ? g_path_get_basename(source->path) : NULL;
  add_text(printer, file);
  add_name_span(printer, class, class->name_span);
  ADD(printer, class->origin, class->is_interface, class->is_abstract, class->is_final,
      class->is_sealed, class->is_enum, class->is_record, class->is_lambda, class->has_whole_file,
      class->is_exported, class->is_immutable, class->is_inferred, class->needs_no_closing,
      class->guarantee, class->lacks_supertype);
  add_class(printer, class->host);
  if (class->is_sealed)
    ADD_EACH(printer, class->subtypes, add_class);
  if (add_presence(printer, class->initializer))
    add_method(printer, class->initializer);
  ADD_EACH(printer, class->foreign_statics, add_field);
  add_class(printer, class->superclass);
  ADD_EACH(printer, class->interfaces, add_class);
  ADD_EACH(printer, class->must_call, add_text);
  ADD(printer, class->is_hidden, class->has_untyped_lambda, class->is_one_way,
      class->type_parameter_count);
  ADD_EACH(printer, class->generic_supertypes, add_shape);

  ADD_EACH(printer, class->invariants, add_formula);
  ADD_EACH(printer, class->static_invariants, add_formula);
  ADD_EACH(printer, class->free_invariants, add_formula);
  ADD_EACH(printer, class->initial_conditions, add_formula);
  ADD_EACH(printer, class->constraints, add_formula);
  ADD_EACH(printer, class->static_constraints, add_formula);
  ADD_EACH(printer, class->representations, declare_representation);
  ADD_EACH(printer, class->read_frames, declare_read_frame);
  ADD_EACH(printer, class->predicates, declare_predicate);
  ADD_EACH(printer, class->lemmas, declare_lemma);
  ADD_EACH(printer, class->guarantee_exempt, add_field);
  add_unsupported(printer, class->unsupported);
}

Fingerprint fingerprint_of_class(Arena *arena, const StableNames *names, const Class *class,
                                 FieldList fields) {
  Printer printer;
  start(&printer, arena, names);
  declare_class(&printer, class);
  ADD_EACH(&printer, fields, add_field);
  return finish(&printer);
}

Fingerprint fingerprint_of_field(Arena *arena, const StableNames *names, const Field *field) {
  Printer printer;
  start(&printer, arena, names);
  declare_field(&printer, field);
  return finish(&printer);
}

Fingerprint fingerprint_of_formulas(Arena *arena, const StableNames *names, FormulaList formulas) {
  Printer printer;
  start(&printer, arena, names);
  ADD_EACH(&printer, formulas, add_formula);
  return finish(&printer);
}
