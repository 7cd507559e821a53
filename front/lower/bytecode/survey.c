#include "front/lower/bytecode/survey.h"

#include "front/lower/bytecode/bytecode.h"
#include "front/lower/contract/template.h"

/* A member, with the class that declares it. */
typedef struct Declared {
  ClassSymbol *owner;
  const ClassFileMember *member;
} Declared;

/* A method in the graph of calls. It has the traits of its callees. */
typedef struct Node Node;
typedef LIST(Node *) NodeList;

struct Node {
  Declared method;
  unsigned traits;
  NodeList callees;
  NodeList callers;
  NodeList holders;         /* the callers that may call it on their own state */
  LIST(Declared) statics;   /* those that its own code assigns */
  LIST(Declared) specified; /* its callees that contracts speak for, which only an audit enters */
};

static bool is_specified(Lowering *lowering, ClassSymbol *class) {
  bool is = class->specification || template_makes_immutable(lowering, class);
  LIST_EACH (method, class_complete(lowering->table, class)->methods)
    is = is || template_for(lowering, method);
  return is;
}

bool survey_enters(Lowering *lowering, ClassSymbol *class) {
  if (class->origin != FROM_CLASS_FILE || class->class_file->is_platform)
    return false;
  void *key = (void *)class->class_file;
  if (!g_hash_table_contains(lowering->translations, key))
    g_hash_table_insert(lowering->translations, key, is_specified(lowering, class) ? NULL : key);
  return g_hash_table_lookup(lowering->translations, key);
}

/* Names */

typedef bool ClassTest(Lowering *lowering, ClassSymbol *class);

static bool is_on_class_path([[maybe_unused]] Lowering *lowering, ClassSymbol *class) {
  return (class->origin == FROM_CLASS_FILE || class->origin == FROM_SPECS) && class->class_file &&
         !class->class_file->is_platform;
}

/* The member is NULL unless a class that passes the test declares it. */
static Declared resolve(Lowering *lowering, MemberReference reference, ClassTest *is_searched) {
  ClassSymbolList ancestors =
      class_ancestors(lowering->table, traits_owner_of(lowering, reference));
  bool is_method = reference.descriptor[0] == '(';
  LIST_EACH (ancestor, ancestors) {
    if (!is_searched(lowering, ancestor))
      continue;
    const ClassFile *file = ancestor->class_file;
    const ClassFileMember *members = is_method ? file->methods.items : file->fields.items;
    uint32_t count = is_method ? file->methods.count : file->fields.count;
    for (uint32_t at = 0; at < count; at++) {
      if (g_str_equal(members[at].name, reference.name) &&
          g_str_equal(members[at].descriptor, reference.descriptor))
        return (Declared){.owner = ancestor, .member = &members[at]};
    }
  }
  return (Declared){0};
}

/* The graph */

/* A new node is added to `unread`. */
static Node *node_of(Lowering *lowering, Declared method, NodeList *unread) {
  void *key = (void *)&method.member->code;
  Node *node = g_hash_table_lookup(lowering->translations, key);
  if (!node) {
    node = arena_copy(lowering->arena, &(Node){.method = method}, sizeof *node);
    g_hash_table_insert(lowering->translations, key, node);
    LIST_PUSH(lowering->arena, unread, node);
  }
  return node;
}

static void spread(Arena *scratch, Node *first, unsigned traits) {
  NodeList pending = {0};
  LIST_PUSH(scratch, &pending, first);
  LIST_EACH (node, pending) {
    if ((node->traits | traits) == node->traits)
      continue;
    node->traits |= traits;
    NodeList next = traits == TRAIT_CHANGES_STATE ? node->holders : node->callers;
    LIST_APPEND(scratch, &pending, next);
  }
}

/* The method whose code is being read. */
typedef struct Reading {
  Node *node;
  const JvmCode *code;
  NodeList *unread;
} Reading;

static unsigned read_call(Lowering *lowering, const Reading *reading, MemberReference call) {
  Node *caller = reading->node;
  bool is_on_state = traits_may_call_on_state(lowering, caller->method.owner, reading->code, call);
  Declared method = resolve(lowering, call, survey_enters);
  unsigned traits = 0;
  if (method.member) {
    Node *callee = node_of(lowering, method, reading->unread);
    LIST_PUSH(lowering->arena, &caller->callees, callee);
    LIST_PUSH(lowering->arena, &callee->callers, caller);
    if (is_on_state)
      LIST_PUSH(lowering->arena, &callee->holders, caller);
    traits = callee->traits;
  } else {
    traits = traits_of_library_call(lowering, call);
  }
  Declared nearest = resolve(lowering, call, is_on_class_path);
  if (nearest.member != method.member)
    LIST_PUSH(lowering->arena, &caller->specified, nearest);
  return is_on_state ? traits : traits & ~(unsigned)TRAIT_CHANGES_STATE;
}

/* A method that makes a lambda or a method reference counts as calling it. */
static unsigned read_handles(Lowering *lowering, const Reading *reading,
                             const Bootstrap *bootstrap) {
  unsigned traits = 0;
  LIST_EACH (argument, bootstrap->arguments) {
    if (argument.kind == LOADABLE_HANDLE && argument.member.descriptor[0] == '(')
      traits |= read_call(lowering, reading, argument.member);
  }
  return traits;
}

static unsigned read_assignment(Lowering *lowering, Node *node, MemberReference target) {
  if (target.use != USE_STATIC)
    return TRAIT_CHANGES_STATE;
  Declared field = resolve(lowering, target, survey_enters);
  if (field.member && field.member->access_flags & ACC_STATIC)
    LIST_PUSH(lowering->arena, &node->statics, field);
  return TRAIT_ASSIGNS_STATIC;
}

/* Damaged code is reported if it is translated. */
static const JvmCode *decode(Arena *scratch, const ClassFile *file, const ClassFileMember *member) {
  const char *fault = NULL;
  return member->code.size > 0 ? jvm_decode(scratch, scratch, file, member, &fault) : NULL;
}

static void read_code(Lowering *lowering, Node *node, NodeList *unread) {
  Arena *scratch = arena_new();
  const JvmCode *code = decode(scratch, node->method.owner->class_file, node->method.member);
  Reading reading = {.node = node, .code = code, .unread = unread};
  unsigned traits = code ? traits_of_code(node->method.member, code) : 0;
  for (uint32_t at = 0; code && at < code->instructions.count; at++) {
    const JvmInstruction *next = &code->instructions.items[at];
    if (next->opcode == JVM_INVOKE &&
        traits_throws_undeclared(lowering, node->method.member, code, at))
      traits |= TRAIT_THROWS_SNEAKILY;
    if (next->opcode == JVM_INVOKE)
      traits |= read_call(lowering, &reading, next->member);
    else if (next->opcode == JVM_INVOKE_DYNAMIC)
      traits |= read_handles(lowering, &reading, next->bootstrap);
    else if (next->opcode == JVM_PUT_FIELD)
      traits |= read_assignment(lowering, node, next->member);
  }
  spread(scratch, node, traits & TRAIT_CHANGES_STATE);
  spread(scratch, node, traits & ~(unsigned)TRAIT_CHANGES_STATE);
  arena_free(scratch);
}

static Node *survey_member(Lowering *lowering, Declared method) {
  NodeList unread = {0};
  Node *root = node_of(lowering, method, &unread);
  LIST_EACH (node, unread)
    read_code(lowering, node, &unread);
  return root;
}

/* NULL unless the survey enters the method's class. */
static const Node *survey(Lowering *lowering, const MethodSymbol *method) {
  if (!method->compiled || !survey_enters(lowering, method->owner))
    return NULL;
  return survey_member(lowering, (Declared){.owner = method->owner, .member = method->compiled});
}

/* Questions */

unsigned survey_traits(Lowering *lowering, const MethodSymbol *method) {
  const Node *node = survey(lowering, method);
  return node ? node->traits : 0;
}

/* Adds what can run because `method` does, though no call names it. */
static void add_implied(Lowering *lowering, Declared method, GPtrArray *pending) {
  const ClassFile *file = method.owner->class_file;
  bool makes_object = g_str_equal(method.member->name, "<init>");
  for (uint32_t at = 0; at < file->methods.count; at++) {
    const ClassFileMember *member = &file->methods.items[at];
    bool is_dispatched = !(member->access_flags & (ACC_STATIC | ACC_PRIVATE));
    if (g_str_equal(member->name, "<clinit>") || (makes_object && is_dispatched))
      g_ptr_array_add(pending,
                      survey_member(lowering, (Declared){.owner = method.owner, .member = member}));
  }
}

static bool shows_unsafe(unsigned traits) {
  return traits & TRAIT_USES_UNSAFE || (traits & TRAIT_NAMES_UNSAFE && traits & TRAIT_INVOKES);
}

bool survey_may_use_unsafe(Lowering *lowering, const MethodSymbol *method) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  unsigned traits = 0;
  if (method->compiled && is_on_class_path(lowering, method->owner))
    g_ptr_array_add(pending, survey_member(lowering, (Declared){.owner = method->owner,
                                                                .member = method->compiled}));
  for (guint at = 0; at < pending->len && !shows_unsafe(traits); at++) {
    const Node *node = pending->pdata[at];
    if (!g_hash_table_add(seen, (void *)node))
      continue;
    traits |= node->traits;
    add_implied(lowering, node->method, pending);
    LIST_EACH (callee, node->specified)
      g_ptr_array_add(pending, survey_member(lowering, callee));
    LIST_EACH (callee, node->callees)
      g_ptr_array_add(pending, callee);
  }
  return shows_unsafe(traits);
}

static void add_foreign_statics(Lowering *lowering, const Node *node, const ClassSymbol *own,
                                GHashTable *seen, FieldList *fields) {
  LIST_EACH (assigned, node->statics) {
    if (assigned.owner == own || !g_hash_table_add(seen, (void *)assigned.member))
      continue;
    VariableSymbol *symbol = bytecode_field_symbol(lowering, assigned.owner, assigned.member);
    if (symbol)
      LIST_PUSH(lowering->arena, fields, lower_field(lowering, symbol));
  }
}

FieldList survey_foreign_statics(Lowering *lowering, const MethodSymbol *method) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  FieldList fields = {0};
  g_ptr_array_add(pending, (void *)survey(lowering, method));
  for (guint at = 0; at < pending->len; at++) {
    const Node *node = pending->pdata[at];
    if (!node || !(node->traits & TRAIT_ASSIGNS_STATIC) || !g_hash_table_add(seen, (void *)node))
      continue;
    add_foreign_statics(lowering, node, method->owner, seen, &fields);
    LIST_EACH (callee, node->callees)
      g_ptr_array_add(pending, callee);
  }
  return fields;
}

/* Each `new` is followed by its own call of a constructor, so the first call with none is chained.
 */
static bool assigns_early(const JvmCode *code, const char *field) {
  uint32_t unconstructed = 0;
  LIST_EACH (next, code->instructions) {
    if (next.opcode == JVM_PUT_FIELD && g_str_equal(next.member.name, field))
      return true;
    unconstructed += next.opcode == JVM_NEW;
    if (next.opcode == JVM_INVOKE && g_str_equal(next.member.name, "<init>") &&
        unconstructed-- == 0)
      break;
  }
  return false;
}

bool survey_is_set_early(const VariableSymbol *field) {
  const ClassFile *file = field->owner->class_file;
  if (field->owner->origin != FROM_CLASS_FILE)
    return false;
  Arena *scratch = arena_new();
  bool is_early = false;
  LIST_EACH (member, file->methods) {
    const JvmCode *code =
        !is_early && g_str_equal(member.name, "<init>") ? decode(scratch, file, &member) : NULL;
    is_early |= code && assigns_early(code, field->name);
  }
  arena_free(scratch);
  return is_early;
}
