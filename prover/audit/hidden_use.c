#include "prover/audit/hidden_use.h"

#include "core/machine/unsafe/operation.h"
#include "core/machine/unsafe/operation_name.h"
#include "prover/analysis/calls/reflected.h"

/* Reflection */

/* A method of the JDK that looks methods up, and which of its arguments say whose and which. */
typedef struct Finder {
  const char *owner;
  const char *name;
  uint32_t class_argument;
  uint32_t name_argument; /* 0 if it has none */
} Finder;

static const Finder FINDERS[] = {
    {.owner = "Class", .name = "getMethod", .name_argument = 1},
    {.owner = "Class", .name = "getMethods"},
    {.owner = "Class", .name = "getDeclaredMethod", .name_argument = 1},
    {.owner = "Class", .name = "getDeclaredMethods"},
    {.owner = "Lookup", .name = "findVirtual", .class_argument = 1, .name_argument = 2},
    {.owner = "Lookup", .name = "findSpecial", .class_argument = 1, .name_argument = 2},
    {.owner = "Lookup", .name = "bind", .name_argument = 2},
};

static bool is_other_class(ExprList code, Operand class) {
  bool is_other = class.variable && class.variable->role == VARIABLE_TEMPORARY;
  LIST_EACH (expr, code) {
    if (expr->kind != EXPR_ASSIGN || expr->assign.target != class.variable)
      continue;
    const Expr *value = expr->assign.value;
    is_other &= value->kind == EXPR_CLASS_LITERAL &&
                !(value->test.type.class && class_is_unsafe(value->test.type.class));
  }
  return is_other;
}

static bool is_other_name(Arena *arena, Operand name) {
  return !name.variable && name.constant.string &&
         !unsafe_may_name_operation(text_to_utf8(arena, *name.constant.string));
}

/* May `expr`, which is part of `code`, look up a memory operation? */
static bool finds_operation(Arena *arena, ExprList code, const Expr *expr) {
  if (expr->kind != EXPR_CALL || origin_is_source(expr->call.method->origin))
    return false;
  const Method *callee = expr->call.method;
  OperandList arguments = expr->call.arguments;
  for (const Finder *finder = FINDERS; finder < FINDERS + G_N_ELEMENTS(FINDERS); finder++) {
    if (!g_str_equal(callee->owner->simple_name, finder->owner) ||
        !g_str_equal(callee->name, finder->name) || arguments.count <= finder->name_argument)
      continue;
    return !is_other_class(code, arguments.items[finder->class_argument]) &&
           !(finder->name_argument > 0 &&
             is_other_name(arena, arguments.items[finder->name_argument]));
  }
  return false;
}

static bool has_lookup(Arena *arena, const HiddenUseSearch *search) {
  LIST_EACH (method, search->methods) {
    ExprList code = surface_code(search->surface, method);
    LIST_EACH (expr, code) {
      if (finds_operation(arena, code, expr))
        return true;
    }
  }
  return false;
}

/* Does it run a `Method` or a handle, or wrap one as an object that anyone can call? */
static bool runs_reflected(const Method *callee) {
  static const char *const WRAPPERS[] = {"asInterfaceInstance", "metafactory", "altMetafactory",
                                         NULL};
  return callee->intrinsic == INTRINSIC_REFLECTION && !class_is_unsafe(callee->owner) &&
         (g_str_has_prefix(callee->name, "invoke") || g_strv_contains(WRAPPERS, callee->name));
}

static void add_members(Arena *arena, const HiddenUseSearch *search, HiddenUse *use) {
  if (!search->names_unsafe || use->call->call.method->intrinsic != INTRINSIC_REFLECTION)
    return;
  const Reflected *reflected = reflected_by(search->analysis, use->caller, use->call);
  if (!reflected)
    return;
  LIST_EACH (member, reflected->members) {
    if (!surface_is_entry(search->surface, member) || method_constrained_by(member))
      LIST_PUSH(arena, &use->members, member);
  }
}

/* Code with no source */

/* An override in a jar may be reached too, so what the named method does is no guide. */
static bool is_foreign(const Method *callee) {
  if (origin_is_source(callee->origin))
    return callee->is_native;
  return callee->origin != ORIGIN_LIBRARY && !class_is_platform(callee->owner);
}

static bool is_given_address(const HiddenUseSearch *search, const Expr *call) {
  LIST_EACH (known, search->given_addresses) {
    if (known == call)
      return true;
  }
  return false;
}

/* NULL if the call hides nothing. */
static const char *reason_for(Arena *arena, const HiddenUseSearch *search, const HiddenUse *use,
                              bool looks_up) {
  const Expr *call = use->call;
  const Method *callee = call->call.method;
  const char *owner = callee->owner->simple_name;
  if (method_list_has(search->compiled_users, callee))
    return arena_format(arena, "`%s.%s` may use `Unsafe`, and has no source", owner,
                        callee->signature);
  if (is_foreign(callee) && is_given_address(search, call))
    return arena_format(arena, "`%s.%s` is given the address of a block, and has no source", owner,
                        callee->signature);
  if (looks_up && runs_reflected(callee))
    return "this may call `Unsafe` by reflection, which an audit does not follow";
  const Method *member = use->members.count > 0 ? use->members.items[0] : NULL;
  if (member)
    return arena_format(arena,
                        "this may call `%s.%s` by reflection, which an audit does not follow",
                        member->owner->simple_name, member->signature);
  return NULL;
}

HiddenUseList hidden_uses_find(Arena *arena, const HiddenUseSearch *search) {
  HiddenUseList uses = {0};
  bool looks_up = search->names_unsafe && has_lookup(arena, search);
  LIST_EACH (method, search->methods) {
    ExprList code = surface_code(search->surface, method);
    LIST_EACH (expr, code) {
      if (expr->kind != EXPR_CALL)
        continue;
      HiddenUse use = {.caller = method, .call = expr};
      add_members(arena, search, &use);
      use.reason = reason_for(arena, search, &use, looks_up);
      if (use.reason)
        LIST_PUSH(arena, &uses, use);
    }
  }
  return uses;
}
