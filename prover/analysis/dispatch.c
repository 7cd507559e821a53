#include "prover/analysis/dispatch.h"

typedef struct Survey {
  Arena *arena;
  const Method *method;
  GHashTable *seen;
  TargetList targets;
} Survey;

FlowSet dispatch_own_numbers(Arena *arena, const Class *class) {
  FlowSet numbers = flow_set_subtree(arena, class);
  LIST_EACH (sub, class->subtypes) {
    if (!sub->is_interface)
      numbers = flow_set_difference(arena, numbers, flow_set_subtree(arena, sub));
  }
  return numbers;
}

void dispatch_add_target(Arena *arena, TargetList *targets, Target added) {
  LIST_EACH (target, *targets) {
    if (target.method == added.method) {
      targets->items[target_index].classes = flow_set_union(arena, target.classes, added.classes);
      return;
    }
  }
  LIST_PUSH(arena, targets, added);
}

static void survey_below(Survey *survey, const Class *class) {
  if (!g_hash_table_add(survey->seen, (void *)class))
    return;
  if (!class->is_interface) {
    const Method *selected = class_dispatch(class, survey->method);
    if (selected != survey->method && !selected->is_abstract)
      dispatch_add_target(survey->arena, &survey->targets,
                          (Target){selected, dispatch_own_numbers(survey->arena, class)});
  }
  LIST_EACH (sub, class->subtypes)
    survey_below(survey, sub);
}

typedef struct Table {
  TargetList overrides;
  TargetList targets;
} Table;

static Table table_of(Analysis *analysis, const Method *method, const Class *receiver) {
  if (!dispatch_is_open(method))
    return (Table){0};
  void *key = GSIZE_TO_POINTER((size_t)method->number << 32 | receiver->number);
  const Table *known = g_hash_table_lookup(analysis->dispatch, key);
  if (known)
    return *known;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Survey survey = {analysis->arena, method, seen};
  survey_below(&survey, receiver);
  Table table = {survey.targets};
  bool are_librarys_covered =
      !origin_is_source(method->origin) && (method->contract || !method->body);
  LIST_EACH (target, table.overrides) {
    if (origin_is_source(target.method->origin) || !are_librarys_covered)
      LIST_PUSH(analysis->arena, &table.targets, target);
  }
  g_hash_table_insert(analysis->dispatch, key, arena_copy(analysis->arena, &table, sizeof table));
  return table;
}

TargetList dispatch_overrides(Analysis *analysis, const Method *method, const Class *receiver) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_DISPATCH, receiver, method);
  return table_of(analysis, method, receiver).overrides;
}

TargetList dispatch_targets(Analysis *analysis, const Method *method, const Class *receiver) {
  return table_of(analysis, method, receiver).targets;
}

const Class *dispatch_receiver(const Expr *call) {
  const Variable *variable = call->call.arguments.items[0].variable;
  const Class *owner = call->call.method->owner;
  bool is_narrower = variable && variable->type.dimensions == 0 && variable->type.class &&
                     class_is_subtype(variable->type.class, owner);
  return is_narrower ? variable->type.class : owner;
}

bool dispatch_is_open(const Method *method) {
  return method->kind == METHOD_ORDINARY && !method->is_static && !method->is_final &&
         method->access != ACCESS_PRIVATE && !method->owner->is_final;
}

bool dispatch_may_miss_overrides(const Method *method, const Class *receiver) {
  return method->origin == ORIGIN_CLASS_FILE && method->body && dispatch_is_open(method) &&
         !receiver->is_final && !origin_is_source(receiver->origin);
}
