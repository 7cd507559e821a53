#include "prover/robust/unbounded/surface.h"

#include <string.h>

typedef struct Surface {
  Walk *walk;
  const ProofRequest *request;
  LIST(EntryPoint) entries; /* those that have been walked */
} Surface;

static void visit(Surface *surface, EntryPoint entry) {
  LIST_EACH (known, surface->entries) {
    if (known.method == entry.method && known.object == entry.object && known.type == entry.type)
      return;
  }
  LIST_PUSH(surface->walk->arena, &surface->entries, entry);
  if (!walk_is_void(surface->walk))
    walk_calls(surface->walk, entry);
}

static void refuse(const Surface *surface, Span span, const char *reason) {
  sharing_doubt(&surface->walk->sharing, span, reason);
}

/* `--only` and `--exclude` choose among the members of the class and of its supertypes. */
static bool is_selected(const Surface *surface, const Class *owner, Name member) {
  const ProofRequest *request = surface->request;
  if (!request->selects || !class_is_subtype(request->client->class, owner))
    return true;
  g_autofree char *name = g_strconcat(request->client->class->name, ".", member, NULL);
  return request->selects(name, request->context);
}

/* Fields */

/* With no `object`, the field is static, or is that of any object. */
static void read_final_field(Surface *surface, const Field *field, Object *object, Span span) {
  if (field->type.kind != TYPE_REFERENCE || field->constant)
    return;
  Walk *walk = surface->walk;
  Handout handout = {.type = field->type, .span = span};
  if (object || field->is_static)
    handout.object =
        machine_peek(walk->sharing.machine, (Address){.object = object, .field = field}).object;
  else
    handout.node = escape_node_of_field(field);
  handouts_add(walk->arena, &walk->sharing.handouts, handout);
}

static void use_field(Surface *surface, const Field *field, Object *object) {
  if (field->is_final)
    read_final_field(surface, field, object, field->span);
  else
    refuse(surface, field->span, "a client can read and write this public field in any way");
}

static bool is_open(const Field *field) {
  return field->access == ACCESS_PUBLIC && !field->owner->is_hidden && !field->is_ghost &&
         !field->is_model;
}

/* Objects */

static bool has_instance_field(const Class *class) {
  LIST_EACH (field, class->fields) {
    if (!field->is_static && !field->is_ghost && !field->is_model)
      return true;
  }
  return false;
}

/* Can a client do no harm by the methods that this class, which the proof does not follow,
 * declares? */
static bool is_harmless(const Program *program, const Class *class) {
  if (class->origin != ORIGIN_LIBRARY && !g_str_has_prefix(class->name, "java."))
    return false;
  return class->is_immutable || class == program->string || class == program->class_class ||
         class_is_subtype(class, program->throwable) ||
         g_str_equal(class->name, "java.lang.Enum") || !has_instance_field(class);
}

/* The first class of its objects whose methods the proof cannot follow, or NULL. */
static const Class *unfollowed_class(const World *world, const RuntimeType *type) {
  for (TypeKind kind = 0; kind < TYPE_REFERENCE; kind++) {
    if (type == world->box_types[kind])
      return NULL;
  }
  for (const Class *class = type->type.class; class; class = class->superclass) {
    if (class->is_lambda || (!proof_follows(class) && !is_harmless(world->program, class)))
      return class;
  }
  return NULL;
}

/* What the language declares for a record or an enum only reads components, and calls their public
 * methods. */
static bool is_instance_entry(const Method *method) {
  return method->access == ACCESS_PUBLIC && method->kind == METHOD_ORDINARY && !method->is_static &&
         !method->is_abstract && !method->is_implicit && !method->is_model;
}

static void use_fields(Surface *surface, const RuntimeType *type, Object *object, Span span) {
  const Program *program = surface->walk->world->program;
  bool is_subject = object == surface->walk->subject;
  for (const Class *class = type->type.class; class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (field->is_static || (is_subject && !is_selected(surface, class, field->name)))
        continue;
      if (class->is_record || (class == program->throwable && g_str_equal(field->name, "cause")))
        read_final_field(surface, field, object, span);
      else if (is_open(field))
        use_field(surface, field, object);
    }
  }
}

/* Returns whether it has any. */
static bool call_methods(Surface *surface, const RuntimeType *type, Object *object) {
  bool has_method = false;
  LIST_EACH (class, surface->walk->world->program->classes) {
    if (!proof_follows(class) || !class_is_subtype(type->type.class, class))
      continue;
    LIST_EACH (method, class->methods) {
      if (!is_instance_entry(method))
        continue;
      has_method = true;
      const Method *target = class_dispatch(type->type.class, method);
      if (!target->is_bridge) /* that calls another of them */
        visit(surface, (EntryPoint){.method = target, .object = object, .type = type});
    }
  }
  return has_method;
}

static bool has_users_field(const RuntimeType *type) {
  for (const Class *class = type->type.class; class; class = class->superclass) {
    if (proof_follows(class) && has_instance_field(class))
      return true;
  }
  return false;
}

/* Earlier paths have taken no argument for such an object, unless the footprint says so. */
static void note_held(Surface *surface, const RuntimeType *type, Object *object) {
  Sharing *sharing = &surface->walk->sharing;
  if (object) {
    sharing->has_grown |= g_hash_table_add(sharing->footprint->held, object);
  } else if (has_users_field(type) && !sharing->footprint->hands_out_fields) {
    sharing->footprint->hands_out_fields = true;
    sharing->has_grown = true;
  }
}

static void use_object(Surface *surface, Handout handout, const RuntimeType *type) {
  Walk *walk = surface->walk;
  if (handout.object == walk->subject)
    return;
  const Class *unfollowed = type->element ? NULL : unfollowed_class(walk->world, type);
  if (type->element || unfollowed) {
    const char *what = type->element ? "an array"
                       : unfollowed->is_lambda
                           ? "a lambda"
                           : arena_format(walk->arena, "an object of `%s`", unfollowed->name);
    refuse(surface, handout.span,
           arena_format(walk->arena, "a client may get %s here, whose use the proof cannot follow",
                        what));
    return;
  }
  note_held(surface, type, handout.object);
  use_fields(surface, type, handout.object, handout.span);
  bool has_method = call_methods(surface, type, handout.object);
  if (handout.is_unacquired && (has_method || has_users_field(type)))
    refuse(surface, handout.span, "this gives a client an object that may not have been acquired");
}

static void use_handout(Surface *surface, Handout handout) {
  Walk *walk = surface->walk;
  if (handout.object) {
    use_object(surface, handout, handout.object->type);
    return;
  }
  RuntimeTypeList types =
      escape_types(walk->arena, walk->sharing.footprint->escape, walk->world, handout.node);
  LIST_EACH (type, types) {
    bool may_be_array = type->element && handout.type.dimensions > 0; /* see `reflect_array` */
    if (may_be_array || type_is_subtype(type->type, handout.type))
      use_object(surface, handout, type);
  }
}

/* Classes */

static bool is_nested_in(const Class *class, const Class *outer) {
  size_t length = strlen(outer->binary_name);
  return g_str_has_prefix(class->binary_name, outer->binary_name) &&
         class->binary_name[length] == '$';
}

static bool has_static_state(const Surface *surface, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_static && !field->constant && !field->is_synthetic)
      return world_class(surface->walk->world, class)->is_ready;
  }
  return false;
}

static void use_class(Surface *surface, const Class *class) {
  Walk *walk = surface->walk;
  const Class *library = surface->request->client->class;
  bool is_nested = is_nested_in(class, library);
  if (!proof_follows(class) || class->is_hidden ||
      !(is_nested || class_is_subtype(library, class) || has_static_state(surface, class)))
    return;
  LIST_EACH (field, class->fields) {
    if (!field->is_static || field->constant || !is_open(field) ||
        !is_selected(surface, class, field->name))
      continue;
    if (world_class(walk->world, class)->is_ready)
      use_field(surface, field, NULL);
    else
      walk->uninitialised = class;
  }
  LIST_EACH (method, class->methods) {
    bool is_constructor = method->kind == METHOD_CONSTRUCTOR && is_nested && !class->is_abstract;
    bool is_static = method->kind == METHOD_ORDINARY && method->is_static && !method->is_implicit &&
                     !method->is_model && !g_str_equal(method->name, "main");
    if (method->access == ACCESS_PUBLIC && (is_constructor || is_static) &&
        is_selected(surface, class, method->name))
      visit(surface, (EntryPoint){.method = method});
  }
}

static void use_subject(Surface *surface) {
  Walk *walk = surface->walk;
  Object *subject = walk->subject;
  const Client *client = surface->request->client;
  note_held(surface, subject->type, subject);
  LIST_EACH (operation, client->operations)
    visit(surface,
          (EntryPoint){.method = class_dispatch(subject->type->type.class, operation.target),
                       .object = subject,
                       .type = subject->type,
                       .is_operation = true});
  use_fields(surface, subject->type, subject, client->class->name_span);
  if (surface->request->selects)
    return;
  call_methods(surface, subject->type, subject);
  for (const Class *class = client->class; class; class = class->superclass) {
    if (!proof_follows(class) && !is_harmless(client->program, class))
      refuse(surface, client->class->name_span,
             arena_format(walk->arena,
                          "a client can call what this inherits from `%s`, which is no operation",
                          class->name));
  }
}

void surface_walk(Walk *walk, const ProofRequest *request) {
  Surface surface = {.walk = walk, .request = request};
  use_subject(&surface);
  LIST_EACH (class, walk->world->program->classes)
    use_class(&surface, class);
  const Automaton *automaton = &walk->sharing.automaton;
  /* A call may add to what a field holds, or end with a lock held. */
  for (uint32_t entries = 0, pauses = 1;
       entries < surface.entries.count || pauses < automaton->pauses.count;) {
    bool has_new_pause = pauses < automaton->pauses.count;
    entries = surface.entries.count;
    pauses = automaton->pauses.count;
    LIST_EACH (entry, surface.entries) {
      if (has_new_pause && !walk_is_void(walk))
        walk_calls(walk, entry);
    }
    LIST_EACH (handout, walk->sharing.handouts)
      use_handout(&surface, handout);
  }
}
