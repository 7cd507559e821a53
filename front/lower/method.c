/* The translation of method signatures. */
#include "front/java/check/contract/contract.h"
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/contract/template.h"
#include "front/lower/entry.h"
#include "front/lower/intrinsic.h"
#include "front/lower/shape.h"

void method_add_variable(Lowering *lowering, Method *method, Name name, Type type,
                         Nullness nullness) {
  Variable *parameter = ARENA_NEW(lowering->arena, Variable);
  *parameter = (Variable){name, type, VARIABLE_PARAMETER, nullness, method->parameters.count};
  LIST_PUSH(lowering->arena, &method->parameters, parameter);
  method->slot_count = method->parameters.count;
}

static void add_instance_parameter(Lowering *lowering, Method *method, const char *name,
                                   const Class *class) {
  method_add_variable(lowering, method, name_intern(lowering->names, name), type_of_class(class),
                      NULLNESS_NON_NULL);
}

ConstructorLayout constructor_layout(Lowering *lowering, const MethodSymbol *constructor) {
  const Class *owner = lower_class(lowering, constructor->owner);
  ConstructorLayout layout = {0};
  uint32_t next = 1;
  if (owner->is_enum || (owner->superclass && owner->superclass->is_enum)) {
    layout.enum_name = next;
    next += 2;
  }
  if (constructor->owner->outer_instance)
    layout.outer = next++;
  if (constructor->super_constructor && constructor->super_constructor->owner->outer_instance)
    layout.super_outer = next++;
  layout.first_declared = next;
  return layout;
}

static void add_leading_parameters(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  ConstructorLayout layout = constructor_layout(lowering, symbol);
  if (layout.enum_name) {
    add_instance_parameter(lowering, method, "$name", lowering->program->string);
    method_add_variable(lowering, method, name_intern(lowering->names, "$ordinal"),
                        type_plain(TYPE_INT), NULLNESS_UNSTATED);
  }
  if (layout.outer)
    add_instance_parameter(lowering, method, "this$0",
                           lower_class(lowering, symbol->owner->outer_instance));
  if (layout.super_outer)
    add_instance_parameter(lowering, method, "super$0",
                           lower_class(lowering, symbol->super_constructor->owner->outer_instance));
}

static void append_qualified(GString *text, Type type) {
  g_string_append(text, type.class ? type.class->binary_name : type_kind_name(type.leaf));
  for (int dimension = 0; dimension < type.dimensions; dimension++)
    g_string_append(text, "[]");
}

/* Adds the declared parameters, and sets the selector, which speaks of those alone. */
static void add_declared_parameters(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  g_autoptr(GString) selector = g_string_new(symbol->name);
  g_string_append_c(selector, '(');
  LIST_EACH (parameter, symbol->parameters) {
    Type type = lower_type(lowering, symbol->parameter_types.items[parameter_index]);
    method_add_variable(lowering, method, parameter->name, type,
                        lower_nullness(parameter->modifiers, symbol->owner, type));
    ((Variable *)LIST_LAST(method->parameters))->ownership = lower_ownership(parameter->modifiers);
    if (parameter_index > 0)
      g_string_append_c(selector, ',');
    append_qualified(selector, type);
  }
  g_string_append_c(selector, ')');
  method->selector = name_intern(lowering->names, selector->str);
}

static void add_parameters(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  if (!method->is_static)
    add_instance_parameter(lowering, method, "this", method->owner);
  if (symbol->is_constructor)
    add_leading_parameters(lowering, method, symbol);
  uint32_t first_declared = method->parameters.count;
  add_declared_parameters(lowering, method, symbol);
  VariableSymbolList captures =
      symbol->is_constructor ? symbol->owner->captures : (VariableSymbolList){0};
  LIST_EACH (captured, captures) {
    Type type = lower_type(lowering, captured->type);
    method_add_variable(lowering, method, captured->name, type,
                        lower_nullness(AST_NULLABLE, NULL, type));
  }
  shape_add_to_method(lowering, method, symbol, first_declared);
}

static void add_outcomes(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  method->result = lower_type(lowering, symbol->result);
  method->result_nullness = lower_nullness(symbol->modifiers, symbol->owner, method->result);
  method->result_ownership = lower_ownership(symbol->modifiers);
  if (symbol->result->kind == JAVA_RETURNS) {
    LIST_EACH (part, symbol->result->parts)
      LIST_PUSH(lowering->arena, &method->return_points, lower_type(lowering, part));
  }
  LIST_EACH (thrown, symbol->throws)
    LIST_PUSH(lowering->arena, &method->throws, lower_type(lowering, thrown).class);
}

static void add_purity(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  AstModifiers modifiers = symbol->modifiers | symbol->owner->modifiers;
  method->is_pure |= method_is_pure(lowering->table, symbol);
  method->is_strictly_pure |= (modifiers & AST_STRICTLY_PURE) != 0;
}

static void add_modifiers(Method *method, const MethodSymbol *symbol) {
  AstModifiers modifiers = symbol->modifiers;
  method->access = lower_access(modifiers);
  method->is_static = modifiers & AST_STATIC;
  method->is_final = modifiers & AST_FINAL;
  method->is_abstract = modifiers & AST_ABSTRACT;
  method->is_native = modifiers & AST_NATIVE;
  method->is_synchronized = modifiers & AST_SYNCHRONIZED;
  method->declares_pure = (modifiers | symbol->owner->modifiers) & AST_PURE;
  method->is_helper = modifiers & AST_HELPER;
  method->is_model = modifiers & AST_MODEL;
  method->is_callback = modifiers & AST_CALLBACK;
  if (!origin_is_source(method->origin) && !method->is_static && symbol->parameters.count > 0)
    method->insertion = modifiers & AST_REPLACES ? INSERTION_REPLACES
                        : modifiers & AST_ADDS   ? INSERTION_ADDS
                                                 : INSERTION_NONE;
  method->is_hidden_step = modifiers & AST_HIDDEN_STEP && !origin_is_source(method->origin);
  method->is_keyed = modifiers & AST_KEYED && method->origin == ORIGIN_LIBRARY;
  method->is_generated = method_is_generated(symbol) || (symbol->implicit == IMPLICIT_UNSEEN &&
                                                         class_unseen_members(symbol->owner));
  method->is_implicit = symbol->implicit != IMPLICIT_NONE || method->is_generated;
  method->has_annotations = symbol->declaration && symbol->declaration->has_annotations;
}

/* Overloads that read alike, as on two classes of one simple name, are told apart by their
 * qualified erased types. A baseline knows a method only by its signature. */
static void disambiguate_signature(Lowering *lowering, Method *method, MethodSymbol *symbol) {
  if (method->origin != ORIGIN_GIVEN)
    return;
  LIST_EACH (other, symbol->owner->methods) {
    if (other != symbol && other->name == symbol->name &&
        other->parameter_types.count == symbol->parameter_types.count &&
        g_str_equal(method_text(lowering->table, other), method->signature)) {
      method->signature =
          name_format(lowering->names, "%s%s", method->name, strchr(method->selector, '('));
      return;
    }
  }
}

void method_add_overridden(Lowering *lowering, const Method *method, MethodSymbol *overridden) {
  Method *overriding = lowering->methods.items[method->number]->method;
  const Method *lowered = lower_method(lowering, overridden);
  if (lowered->result.kind != overriding->result.kind) {
    /* That is an error. With a selector of its own it is reached by a bridge, which is unknown. */
    overriding->selector = name_format(lowering->names, "misfit %s", lowered->selector);
    return;
  }
  LIST_EACH (known, overriding->overridden) {
    if (known == lowered)
      return;
  }
  LIST_PUSH(lowering->arena, &overriding->overridden, lowered);
  /* A model method need not repeat `public`, without which dispatch would pass over it. */
  if (overriding->is_model)
    overriding->access = MAX(overriding->access, lowered->access);
  MethodSymbol *own = lowering->methods.items[method->number]->symbol;
  bool is_library_mutator = own && own->origin == FROM_BUILTIN && own->declaration &&
                            own->declaration->contract && !method_is_pure(lowering->table, own);
  if (!method_only_adopts(overriding, lowered) && !is_library_mutator)
    add_purity(lowering, overriding, overridden);
}

const Method *lower_method(Lowering *lowering, MethodSymbol *symbol) {
  Method *method = g_hash_table_lookup(lowering->translations, symbol);
  if (method)
    return method;
  const Class *owner = lower_class(lowering, symbol->owner);
  MethodEntry *entry = method_entry_new(lowering, owner, CODE_DECLARED);
  entry->symbol = symbol;
  method = entry->method;
  g_hash_table_insert(lowering->translations, symbol, method);

  method->name = symbol->is_constructor ? owner->simple_name : symbol->name;
  method->signature = name_intern(lowering->names, method_text(lowering->table, symbol));
  method->kind = symbol->is_constructor ? METHOD_CONSTRUCTOR : METHOD_ORDINARY;
  MethodSymbol *template = template_for(lowering, symbol);
  method->origin = lower_origin(template ? template->origin : symbol->origin);
  entry->template = template ? lower_method(lowering, template) : NULL;
  method->name_span = symbol->span;
  method->span = symbol->declaration ? symbol->declaration->span : symbol->span;
  if (method_is_generated(symbol)) {
    method->origin = owner->origin;
    method->span = method->name_span = owner->name_span;
  }
  add_modifiers(method, symbol);
  add_purity(lowering, method, symbol);
  method->is_two_state = method_is_two_state(lowering->table, symbol);
  add_parameters(lowering, method, symbol);
  method->intrinsic = intrinsic_of(method);
  disambiguate_signature(lowering, method, symbol);
  add_outcomes(lowering, method, symbol);
  if (symbol->is_constructor || method->is_static)
    lower_class_use(lowering, symbol->owner);
  if (!symbol->is_constructor && !method->is_static && method->access != ACCESS_PRIVATE) {
    MethodSymbolList overridden = method_overridden(lowering->table, symbol);
    LIST_EACH (other, overridden)
      method_add_overridden(lowering, method, other);
  }
  bytecode_exempt(lowering, entry);
  return method;
}

MethodEntry *method_entry_like(Lowering *lowering, const Class *owner, CodeKind kind,
                               const Method *model) {
  MethodEntry *entry = method_entry_new(lowering, owner, kind);
  Method *method = entry->method;
  method->name = model->name;
  method->signature = model->signature;
  method->selector = model->selector;
  method->name_span = owner->name_span;
  method->span = owner->name_span;
  method->access = ACCESS_PUBLIC;
  method->result = model->result;
  method->result_nullness = model->result_nullness;
  method->return_points = model->return_points;
  method->throws = model->throws;
  add_instance_parameter(lowering, method, "this", owner);
  LIST_EACH (parameter, model->parameters) {
    if (parameter_index > 0)
      method_add_variable(lowering, method, parameter->name, parameter->type, parameter->nullness);
  }
  if (model->intrinsic == INTRINSIC_CLOSE)
    method->intrinsic = INTRINSIC_CLOSE;
  return entry;
}
