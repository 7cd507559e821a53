/* The translation of types, classes and fields. */
#include "front/java/symbols/scope.h"
#include "front/lower/access_order.h"
#include "front/lower/bytecode/bytecode.h"
#include "front/lower/bytecode/survey.h"
#include "front/lower/contract/contract.h"
#include "front/lower/contract/template.h"
#include "front/lower/entry.h"
#include "front/lower/intrinsic.h"
#include "front/lower/shape.h"

Type lower_type(Lowering *lowering, JavaType *type) {
  switch (type->kind) {
  case JAVA_VOID:
  case JAVA_RETURNS:
    return type_plain(TYPE_VOID);
  case JAVA_BOOLEAN:
    return type_plain(TYPE_BOOLEAN);
  case JAVA_BYTE:
    return type_plain(TYPE_BYTE);
  case JAVA_SHORT:
    return type_plain(TYPE_SHORT);
  case JAVA_CHAR:
    return type_plain(TYPE_CHAR);
  case JAVA_INT:
    return type_plain(TYPE_INT);
  case JAVA_LONG:
    return type_plain(TYPE_LONG);
  case JAVA_FLOAT:
    return type_plain(TYPE_FLOAT);
  case JAVA_DOUBLE:
    return type_plain(TYPE_DOUBLE);
  case JAVA_BIGINT:
    return type_plain(TYPE_INTEGER);
  case JAVA_SEQ:
    return type_plain(TYPE_SEQUENCE);
  case JAVA_LOCSET:
    return type_plain(TYPE_LOCATIONS);
  case JAVA_TYPE_TYPE:
    return type_plain(TYPE_FLOW);
  case JAVA_NULL:
  case JAVA_ERROR:
  case JAVA_INFERRED:
    return type_of_class(lowering->program->object);
  case JAVA_CLASS:
    return type_of_class(lower_class(lowering, type->symbol));
  case JAVA_ARRAY:
    return type_array_of(lower_type(lowering, type->element));
  case JAVA_VARIABLE:
  case JAVA_WILDCARD:
  case JAVA_INTERSECTION:
    return lower_type(lowering, java_erasure(lowering->table, type));
  }
  g_assert_not_reached();
}

Type lower_variable_type(Lowering *lowering, const VariableSymbol *symbol) {
  if (symbol->modifiers & (AST_GHOST | AST_MODEL) && java_is_integral(symbol->type))
    return type_plain(TYPE_INTEGER);
  return lower_type(lowering, symbol->type);
}

Origin lower_origin(Provenance provenance) {
  switch (provenance) {
  case FROM_GIVEN:
    return ORIGIN_GIVEN;
  case FROM_SOURCEPATH:
    return ORIGIN_SOURCEPATH;
  case FROM_BUILTIN:
    return ORIGIN_LIBRARY;
  case FROM_SPECS:
    return ORIGIN_SPEC;
  case FROM_CLASS_FILE:
  case FROM_MISSING:
    return ORIGIN_CLASS_FILE;
  }
  g_assert_not_reached();
}

Access lower_access(AstModifiers modifiers) {
  if (modifiers & AST_PUBLIC)
    return ACCESS_PUBLIC;
  if (modifiers & AST_PROTECTED)
    return ACCESS_PROTECTED;
  return modifiers & AST_PRIVATE ? ACCESS_PRIVATE : ACCESS_PACKAGE;
}

Nullness lower_nullness(AstModifiers modifiers, const ClassSymbol *owner, Type type) {
  if (type.kind != TYPE_REFERENCE)
    return NULLNESS_UNSTATED;
  if (modifiers & (AST_NON_NULL | AST_NULLABLE))
    return modifiers & AST_NON_NULL ? NULLNESS_NON_NULL : NULLNESS_NULLABLE;
  for (; owner; owner = owner->enclosing) {
    if (owner->modifiers & (AST_NON_NULL_BY_DEFAULT | AST_NULLABLE_BY_DEFAULT))
      return owner->modifiers & AST_NON_NULL_BY_DEFAULT ? NULLNESS_NON_NULL : NULLNESS_NULLABLE;
  }
  return NULLNESS_UNSTATED;
}

/* Classes */

static void add_supertypes(Lowering *lowering, ClassSymbol *symbol, Class *class) {
  if (symbol->superclass)
    class->superclass = lower_type(lowering, symbol->superclass).class;
  LIST_EACH (interface, symbol->interfaces) {
    const Class *lowered = lower_type(lowering, interface).class;
    LIST_PUSH(lowering->arena, &class->interfaces, lowered);
  }
}

static bool has_name(NameList names, const char *name) {
  LIST_EACH (each, names) {
    if (g_str_equal(each, name))
      return true;
  }
  return false;
}

static void add_must_call(Lowering *lowering, Class *class, NameList names) {
  LIST_EACH (name, names) {
    if (!has_name(class->must_call, name))
      LIST_PUSH(lowering->arena, &class->must_call, name_intern(lowering->program->names, name));
  }
}

static bool declares_close(const AstClass *declaration) {
  LIST_EACH (method, declaration->methods) {
    if (method->parameters.count == 0 && g_strcmp0(method->name.text, "close") == 0)
      return true;
  }
  return false;
}

/* What must be called on its objects. A class that inherits a needless `close()` needs none. */
static void add_endings(Lowering *lowering, const ClassSymbol *symbol, Class *class) {
  class->needs_no_closing = symbol->modifiers & (AST_NEEDS_NO_CLOSING | AST_NOT_OWNING);
  if (class->needs_no_closing || !symbol->declaration || !class->superclass)
    return;
  add_must_call(lowering, class, symbol->declaration->must_call);
  class->needs_no_closing = class->must_call.count > 0 ? !has_name(class->must_call, "close")
                                                       : origin_is_source(class->origin) &&
                                                             class->superclass->needs_no_closing &&
                                                             !declares_close(symbol->declaration);
  add_must_call(lowering, class, class->superclass->must_call);
  LIST_EACH (interface, class->interfaces)
    add_must_call(lowering, class, interface->must_call);
}

static bool is_exported(const ClassSymbol *symbol) {
  return symbol->modifiers & (AST_PUBLIC | AST_PROTECTED) &&
         (!symbol->enclosing || is_exported(symbol->enclosing));
}

/* No call names these, so nothing else would put them into the program. */
static void add_hidden_steps(Lowering *lowering, ClassSymbol *symbol) {
  LIST_EACH (method, symbol->methods) {
    if (method->modifiers & AST_HIDDEN_STEP)
      lower_method(lowering, method);
  }
}

Class *lower_class(Lowering *lowering, ClassSymbol *symbol) {
  Class *class = g_hash_table_lookup(lowering->translations, symbol);
  if (class)
    return class;
  class_complete(lowering->table, symbol);
  ClassEntry *entry = class_entry_new(lowering);
  entry->symbol = symbol;
  class = entry->class;
  g_hash_table_insert(lowering->translations, symbol, class);

  class->name = symbol->qualified_name;
  class->simple_name = symbol->name;
  class->binary_name = symbol->binary_name;
  class->package = symbol->package;
  class->origin = lower_origin(symbol->origin);
  if (symbol->declaration)
    class->name_span = symbol->declaration->name.span;
  class->is_interface = class_is_interface(symbol);
  class->is_abstract = class->is_interface || symbol->modifiers & AST_ABSTRACT;
  class->is_final = symbol->modifiers & AST_FINAL || symbol->nesting == NESTING_ANONYMOUS;
  class->is_enum = symbol->kind == AST_CLASS_ENUM && symbol->nesting != NESTING_ANONYMOUS;
  class->is_record = symbol->kind == AST_CLASS_RECORD;
  class->is_sealed = (class->is_enum && class->is_final) ||
                     (symbol->modifiers & AST_SEALED && symbol->origin == FROM_GIVEN);
  class->is_exported = is_exported(symbol);
  class->is_immutable = symbol->modifiers & AST_IMMUTABLE && !origin_is_source(class->origin);
  class->is_immutable |= template_makes_immutable(lowering, symbol);
  class->is_inferred = symbol->modifiers & AST_INFERRED;
  class->is_hidden = symbol->modifiers & AST_PRIVATE || symbol->nesting >= NESTING_LOCAL;
  add_supertypes(lowering, symbol, class);
  add_endings(lowering, symbol, class);
  shape_add_to_class(lowering, class, symbol);
  bool is_local = symbol->nesting >= NESTING_LOCAL;
  if (symbol->declaration && (is_local || symbol->outer_instance))
    class->host = lower_class(lowering, symbol->enclosing);
  add_hidden_steps(lowering, symbol);
  return class;
}

/* Fields */

static Field *add_field(Lowering *lowering, Class *owner, VariableSymbol *symbol) {
  Field *field = program_add_field(lowering->program, owner);
  g_hash_table_insert(lowering->translations, symbol, field);
  AstModifiers modifiers = symbol->modifiers;
  field->name = symbol->name;
  field->type = lower_variable_type(lowering, symbol);
  field->span = symbol->span;
  field->access = lower_access(modifiers);
  field->nullness = lower_nullness(modifiers, symbol->owner, field->type);
  field->is_closer = modifiers & AST_CLOSER;
  field->ownership = lower_ownership(modifiers);
  field->is_static = modifiers & AST_STATIC;
  field->is_final = modifiers & AST_FINAL && !intrinsic_is_write_protected(field);
  field->is_volatile = modifiers & AST_VOLATILE;
  field->is_transient = modifiers & AST_TRANSIENT;
  field->is_ghost = modifiers & AST_GHOST;
  field->is_model = modifiers & AST_MODEL;
  field->is_wrapped = modifiers & AST_WRAPPED;
  field->is_wrapped_on_return = modifiers & AST_WRAPPED_ON_RETURN;
  field->is_version = modifiers & AST_VERSION;
  field->is_keyed = modifiers & AST_KEYED && owner->origin == ORIGIN_LIBRARY;
  field->is_counted = modifiers & AST_COUNTED;
  field->is_set_early =
      !field->is_static && (constructor_may_set_early(symbol) || survey_is_set_early(symbol));
  shape_add_to_field(lowering, field, symbol);
  field->constant = check_field_constant(lowering->table, symbol);
  return field;
}

const Field *lower_synthetic_field(Lowering *lowering, Class *owner, Name name, Type type,
                                   Nullness nullness) {
  Field *field = program_add_field(lowering->program, owner);
  field->name = name;
  field->type = type;
  field->span = owner->name_span;
  field->access = ACCESS_PRIVATE;
  field->nullness = type.kind == TYPE_REFERENCE ? nullness : NULLNESS_UNSTATED;
  field->is_final = true;
  field->is_synthetic = true;
  return field;
}

void class_entry_add_captures(Lowering *lowering, ClassEntry *entry, VariableSymbolList captures) {
  LIST_EACH (captured, captures) {
    const Field *field =
        lower_synthetic_field(lowering, entry->class, captured->name,
                              lower_type(lowering, captured->type), NULLNESS_NULLABLE);
    LIST_PUSH(lowering->arena, &entry->captures, field);
  }
}

/* A field that only a class file declares is added when something names it. Otherwise the types
 * of the JDK's private fields would draw in most of the JDK. */
void class_entry_add_fields(Lowering *lowering, ClassEntry *entry) {
  ClassSymbol *symbol = entry->symbol;
  if (entry->has_fields)
    return;
  entry->has_fields = true;
  LIST_EACH (field, symbol->fields) {
    if (field->span.source)
      add_field(lowering, entry->class, field);
  }
  if (symbol->outer_instance) {
    Type type = type_of_class(lower_class(lowering, symbol->outer_instance));
    entry->outer = lower_synthetic_field(
        lowering, entry->class, name_intern(lowering->names, "this$0"), type, NULLNESS_NON_NULL);
  }
  class_entry_add_captures(lowering, entry, symbol->captures);
}

/* Such a field is null in an object that was read back, whatever its initialiser says. */
static bool is_left_out_of_streams(Lowering *lowering, VariableSymbol *symbol, const Field *field) {
  ClassTable *table = lowering->table;
  return field->is_transient && !field->is_static &&
         class_is_subclass(table, symbol->owner, known_class(table, KNOWN_SERIALIZABLE));
}

/* The class of the object or array that the initialiser of a final field creates, or NULL. */
static const Type *initial_type(Lowering *lowering, VariableSymbol *symbol) {
  const AstExpr *value = symbol->initialiser ? symbol->initialiser->field->initialiser : NULL;
  if (!value || (value->kind != AST_EXPR_NEW && value->kind != AST_EXPR_NEW_ARRAY &&
                 value->kind != AST_EXPR_ARRAY_INITIALISER))
    return NULL;
  if (check_initialiser(lowering->table, symbol->owner, symbol->initialiser)->unsupported)
    return NULL;
  Type type =
      value->kind == AST_EXPR_NEW
          ? type_of_class(access_order_class_made_by(lowering, value->resolution->method))
          : lower_type(lowering, value->kind == AST_EXPR_NEW_ARRAY ? value->type : symbol->type);
  return arena_copy(lowering->arena, &type, sizeof type);
}

const Field *lower_field(Lowering *lowering, VariableSymbol *symbol) {
  Field *field = g_hash_table_lookup(lowering->translations, symbol);
  if (!field) {
    ClassEntry *entry = class_entry(lowering, symbol->owner);
    class_entry_add_fields(lowering, entry);
    field = g_hash_table_lookup(lowering->translations, symbol);
    if (!field)
      field = add_field(lowering, entry->class, symbol);
  }
  if (field->is_static && !field->constant)
    lower_class_use(lowering, symbol->owner);
  if (field->is_final && !field->is_ghost && !field->is_model && !field->initial_type &&
      !is_left_out_of_streams(lowering, symbol, field))
    field->initial_type = initial_type(lowering, symbol);
  return field;
}

const Field *lower_outer_field(Lowering *lowering, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(lowering, symbol);
  class_entry_add_fields(lowering, entry);
  return entry->outer;
}

const Field *lower_capture_field(Lowering *lowering, ClassSymbol *symbol,
                                 const VariableSymbol *captured) {
  ClassEntry *entry = class_entry(lowering, symbol);
  class_entry_add_fields(lowering, entry);
  LIST_EACH (field, entry->captures) {
    if (symbol->captures.items[field_index] == captured)
      return field;
  }
  return NULL;
}

/* Finishing */

static bool has_static_code(Lowering *lowering, const AstClass *declaration) {
  LIST_EACH (initialiser, declaration->initialisers) {
    if (initialiser_is_static(&initialiser) &&
        (initialiser.block || !initialiser.field->symbol ||
         !check_field_constant(lowering->table, initialiser.field->symbol)))
      return true;
  }
  return false;
}

/* Could a static invariant, or a rule against null, speak of a default value? */
static bool has_static_state(const ClassSymbol *symbol) {
  LIST_EACH (field, symbol->fields) {
    if (field->modifiers & AST_STATIC && !(field->modifiers & AST_FINAL))
      return true;
  }
  return symbol->declaration->contract || symbol->specification;
}

static void add_initializer(Lowering *lowering, ClassSymbol *symbol, Class *class) {
  if (class->initializer || !symbol->declaration)
    return;
  bool has_code =
      has_static_code(lowering, symbol->declaration) || bytecode_has_generated_statics(symbol);
  if (!has_code && (lowering->is_runnable || !has_static_state(symbol)))
    return;
  Method *method = method_entry_new(lowering, class, CODE_CLASS_INITIALIZER)->method;
  method->name = name_intern(lowering->names, "<clinit>");
  method->signature = name_intern(lowering->names, "<clinit>()");
  method->selector = method->signature;
  method->kind = METHOD_CLASS_INITIALIZER;
  method->name_span = class->name_span;
  method->span = class->name_span;
  method->is_static = true;
  method->is_implicit = !has_code;
  class->initializer = method;
}

void lower_class_use(Lowering *lowering, ClassSymbol *symbol) {
  ClassEntry *entry = class_entry(lowering, symbol);
  bool is_librarys_table = symbol->origin == FROM_BUILTIN && symbol->modifiers & AST_PRIVATE;
  if (entry->is_used ||
      (symbol->origin != FROM_GIVEN && symbol->origin != FROM_SOURCEPATH && !is_librarys_table))
    return;
  entry->is_used = true;
  add_initializer(lowering, symbol, entry->class);
  ClassSymbolList ancestors = class_ancestors(lowering->table, symbol);
  LIST_EACH (ancestor, ancestors)
    lower_class_use(lowering, ancestor);
}

/* What is known of a class without its code: all its constants if it is an enum, and all its
 * direct subclasses if it is sealed. */
static void add_closed_members(Lowering *lowering, ClassEntry *entry) {
  if (entry->class->is_enum) {
    LIST_EACH (field, entry->symbol->fields) {
      if (field->is_enum_constant)
        lower_field(lowering, field);
    }
  }
  if (!entry->class->is_sealed || !entry->symbol->declaration)
    return;
  LIST_EACH (permitted, entry->symbol->declaration->permitted) {
    JavaType *type = scope_resolve_type(lowering->table, entry->symbol->scope->outer, permitted);
    const Class *sub = type->kind == JAVA_CLASS ? lower_type(lowering, type).class : NULL;
    entry->class->is_sealed &= sub && sub->origin == ORIGIN_GIVEN;
  }
}

static void add_contracts(Lowering *lowering, ClassSymbol *symbol, Class *class) {
  Body body;
  body_open(&body, lowering, symbol, NULL);
  lower_class_contracts(&body, symbol, class);
  body_close(&body);
}

void class_entry_finish(Lowering *lowering, ClassEntry *entry) {
  ClassSymbol *symbol = entry->symbol;
  Class *class = entry->class;
  dispatch_add_class(lowering, entry);
  if (!symbol)
    return;
  class_entry_add_fields(lowering, entry);
  add_closed_members(lowering, entry);
  bytecode_add_departures(lowering, symbol);
  class->has_untyped_lambda = lambda_may_hide_in(lowering, symbol);
  LIST_EACH (method, symbol->methods)
    if (method->implicit == IMPLICIT_UNSEEN)
      lower_method(lowering, method);
  if (symbol->declaration || symbol->specification)
    add_contracts(lowering, symbol, class);
  const ClassSymbol *missing = class_missing_ancestor(lowering->table, symbol);
  class->lacks_supertype = missing && !class->unsupported;
  if (class->lacks_supertype)
    class->unsupported = lower_unsupported(lowering, class->name_span, "needs the missing type %s",
                                           missing->qualified_name);
  if (class->has_whole_file || class->static_invariants.count > 0)
    lower_class_use(lowering, symbol);
  if (lowering->is_runnable)
    add_initializer(lowering, symbol, class);
}

Ownership lower_ownership(AstModifiers modifiers) {
  if (modifiers & AST_NOT_OWNING)
    return OWNERSHIP_NOT_OWNING;
  return modifiers & AST_OWNING ? OWNERSHIP_OWNING : OWNERSHIP_UNSTATED;
}
