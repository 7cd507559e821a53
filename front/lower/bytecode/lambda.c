/* What LambdaMetafactory makes: a class like that of a lambda in source, whose fields hold the
 * captured values and whose method calls a handle. */
#include "front/lower/bytecode/translator.h"

/* The places of the bootstrap arguments. From FLAGS on, only `altMetafactory` has them. */
enum { ERASED_TYPE, IMPLEMENTATION, INSTANTIATED_TYPE, FLAGS, MARKER_COUNT, FIRST_MARKER };
enum { FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2 };

struct CompiledLambda {
  const char *site_type; /* the descriptors of the call site, and of the function at that site */
  const char *function_type;
  MemberReference implementation;
};

static void add_interface(Translator *translator, ClassList *interfaces, JavaType *type) {
  Type lowered = link_erasure(translator, type);
  if (lowered.dimensions > 0 || !lowered.class || !lowered.class->is_interface)
    translator_report_damage(translator, "it makes a lambda of what is no interface");
  else if (!demand_admits_lambda(translator->body->lowering, type->symbol))
    body_fail(translator->body, translator->span, "it makes a lambda that contracts stand in for");
  LIST_PUSH(translator->body->arena, interfaces, lowered.class);
}

static ClassList interfaces_of(Translator *translator, const Bootstrap *bootstrap, JavaType *main) {
  const Loadable *arguments = bootstrap->arguments.items;
  uint32_t count = bootstrap->arguments.count;
  int64_t flags = count > FLAGS ? arguments[FLAGS].constant.integer : 0;
  ClassList interfaces = {0};
  add_interface(translator, &interfaces, main);
  for (uint32_t at = FIRST_MARKER;
       flags & FLAG_MARKERS && at < count && arguments[at].kind == LOADABLE_CLASS; at++)
    add_interface(translator, &interfaces, link_class(translator, arguments[at].text));
  if (flags & FLAG_SERIALIZABLE)
    add_interface(translator, &interfaces,
                  known_type(translator->body->lowering->table, KNOWN_SERIALIZABLE));
  return interfaces;
}

/* NULL on failure. */
static Lambda *describe(Translator *translator, const JvmInstruction *site,
                        ClassSymbol *interface) {
  Body *body = translator->body;
  const Loadable *arguments = site->bootstrap->arguments.items;
  MethodSymbolList methods = class_functional_methods(body->lowering->table, interface);
  if (methods.count == 0 || !g_str_equal(methods.items[0]->name, site->member.name)) {
    body_fail(body, translator->span, "it makes a lambda of an interface that is not functional");
    return NULL;
  }
  if (!link_method(translator, arguments[IMPLEMENTATION].member))
    return NULL;
  LambdaSymbol function = {.interface = interface, .method = methods.items[0]};
  CompiledLambda compiled = {.site_type = site->member.descriptor,
                             .function_type = arguments[INSTANTIATED_TYPE].text,
                             .implementation = arguments[IMPLEMENTATION].member};
  Lambda lambda = {.function = arena_copy(body->arena, &function, sizeof function),
                   .site = {.owner = body->owner},
                   .compiled = arena_copy(body->arena, &compiled, sizeof compiled)};
  return arena_copy(body->arena, &lambda, sizeof lambda);
}

/* The site's place in the class file stands for it, and numbers the class. NULL on failure. */
static ClassEntry *class_of(Translator *translator, const JvmInstruction *site, MethodType type) {
  Body *body = translator->body;
  Lowering *lowering = body->lowering;
  const ClassFileMember *member = lowering->methods.items[body->method->number]->symbol->compiled;
  Name number = name_format(lowering->names, "%td_%u",
                            member - class_code_file(body->owner)->methods.items, site->offset);
  const uint8_t *key = member->code.at + site->offset;
  ClassEntry *entry = g_hash_table_lookup(lowering->translations, key);
  if (entry)
    return entry;
  if (site->bootstrap->arguments.count < FLAGS)
    translator_report_damage(translator, "it has a malformed lambda");
  ClassList interfaces = interfaces_of(translator, site->bootstrap, type.result);
  Lambda *lambda = body->unsupported ? NULL : describe(translator, site, type.result->symbol);
  if (!lambda)
    return NULL;
  entry = lambda_class_new(lowering, lambda, number);
  g_hash_table_insert(lowering->translations, (void *)key, entry);
  entry->class->origin = ORIGIN_CLASS_FILE;
  entry->class->interfaces = interfaces;
  LIST_EACH (captured, type.parameters) {
    Name name = name_format(lowering->names, "arg$%u", captured_index + 1);
    LIST_PUSH(body->arena, &entry->captures,
              lower_synthetic_field(lowering, entry->class, name, lower_type(lowering, captured),
                                    NULLNESS_NULLABLE));
  }
  lower_lambda_method(lowering, entry);
  return entry;
}

Operand lambda_translate(Translator *translator, const JvmInstruction *instruction, MethodType type,
                         OperandList captured) {
  const ClassEntry *entry = class_of(translator, instruction, type);
  if (!entry)
    return operand_unit();
  Operand object = emit_new(translator->body, entry->class, translator->span);
  LIST_EACH (field, entry->captures)
    emit_write(translator->body, field, object, captured.items[field_index], translator->span);
  return object;
}

/* Its method */

/* Boxing, unboxing, widening or a cast. */
static Operand adapt(Translator *translator, Operand value, JavaType *from, JavaType *to) {
  Body *body = translator->body;
  JavaTypeKind left = unboxed_type(body, from)->kind;
  JavaTypeKind right = unboxed_type(body, to)->kind;
  bool are_primitive =
      java_is_primitive(unboxed_type(body, from)) && java_is_primitive(unboxed_type(body, to));
  if (left == JAVA_VOID || (are_primitive && (left == JAVA_BOOLEAN) != (right == JAVA_BOOLEAN)))
    translator_report_damage(translator, "it has a lambda whose types do not agree");
  return body->unsupported ? value : lower_conversion(body, value, from, to, translator->span);
}

/* The captured values and then the parameters, each converted to its item of `wanted`. */
static OperandList gather(Translator *translator, const ClassEntry *entry, JavaTypeList wanted) {
  Body *body = translator->body;
  const Lambda *lambda = entry->lambda;
  const Variable **parameters = body->method->parameters.items;
  JavaTypeList captured = link_method_type(translator, lambda->compiled->site_type).parameters;
  JavaTypeList given = link_method_type(translator, lambda->compiled->function_type).parameters;
  JavaTypeList declared = lambda->function->method->parameter_types;
  OperandList values = {0};
  if (given.count != declared.count || captured.count + given.count != wanted.count) {
    translator_report_damage(translator, "it has a lambda whose types do not agree");
    return values;
  }
  LIST_EACH (field, entry->captures) {
    Operand value = emit_read(body, field, operand_of_variable(parameters[0]), translator->span);
    LIST_PUSH(body->arena, &values,
              adapt(translator, value, captured.items[field_index], wanted.items[field_index]));
  }
  LIST_EACH (type, given) {
    Operand value = adapt(translator, operand_of_variable(parameters[type_index + 1]),
                          declared.items[type_index], type);
    LIST_PUSH(body->arena, &values, adapt(translator, value, type, wanted.items[values.count]));
  }
  return values;
}

static void translate_method(Translator *translator, const ClassEntry *entry) {
  Body *body = translator->body;
  MemberReference handle = entry->lambda->compiled->implementation;
  MethodType type = link_method_type(translator, handle.descriptor);
  JavaType *owner = link_class(translator, handle.owner);
  bool takes_receiver = handle.use == USE_VIRTUAL || handle.use == USE_SPECIAL;
  JavaTypeList wanted = {0};
  if (takes_receiver)
    LIST_PUSH(translator->scratch, &wanted, owner);
  LIST_APPEND(translator->scratch, &wanted, type.parameters);
  OperandList arguments = gather(translator, entry, wanted);
  if (body->unsupported)
    return;
  Operand receiver = operand_unit();
  if (takes_receiver) {
    receiver = *arguments.items++;
    arguments.count--;
  } else if (handle.use == USE_CONSTRUCTOR && owner->kind == JAVA_CLASS) {
    receiver = emit_new(body, link_erasure(translator, owner).class, translator->span);
  }
  Operand result = invoke_member(translator, handle, receiver, arguments);
  JavaType *promised = entry->lambda->function->method->result;
  if (promised->kind == JAVA_VOID)
    return;
  JavaType *given = link_method_type(translator, entry->lambda->compiled->function_type).result;
  result = handle.use == USE_CONSTRUCTOR ? adapt(translator, receiver, owner, given)
                                         : adapt(translator, result, type.result, given);
  emit_return(body, adapt(translator, result, given, promised), translator->span);
}

void bytecode_lower_lambda(Body *body, const ClassEntry *entry) {
  Translator translator = {.body = body, .scratch = arena_new()};
  translate_method(&translator, entry);
  arena_free(translator.scratch);
}
