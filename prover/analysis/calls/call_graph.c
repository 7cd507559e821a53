#include "prover/analysis/calls/call_graph.h"

typedef struct CallGraph {
  ComponentList components;
  CallNodeList stack;
  bool is_built; /* the nodes that come later are no part of the program's code */
} CallGraph;

static CallNode *node_of(Analysis *analysis, CallNode wanted) {
  const Targets *targets = wanted.targets;
  if (targets && targets->overrides.count == 0 && !targets->runs_unseen)
    wanted = (CallNode){.method = targets->called};
  const void **known = analysis_memo(
      analysis, (MemoKey){ANALYSIS_CALL_NODE, {wanted.method, wanted.targets, wanted.callbacks}});
  if (!*known)
    *known = arena_copy(analysis->arena, &wanted, sizeof wanted);
  return (CallNode *)*known;
}

/* Edges */

typedef struct Linker {
  Analysis *analysis;
  CallNode *node;
} Linker;

static void add_edge(const Linker *linker, CallNode wanted) {
  Analysis *analysis = linker->analysis;
  CallNode *callee = node_of(analysis, wanted);
  if (callee->callers.count > 0 && LIST_LAST(callee->callers) == linker->node)
    return;
  LIST_PUSH(analysis->arena, &linker->node->callees, callee);
  if (!analysis->call_graph->is_built)
    LIST_PUSH(analysis->arena, &callee->callers, linker->node);
}

static void link_call(const Expr *expr, void *context) {
  const Linker *linker = context;
  if (expr->kind != EXPR_CALL)
    return;
  Analysis *analysis = linker->analysis;
  const Method *caller = linker->node->method;
  add_edge(linker, (CallNode){.targets = targets_of(analysis, caller, expr)});
  CallbackUseList uses = callbacks_of_all(analysis, analysis->arena, caller, expr);
  LIST_EACH (use, uses)
    add_edge(linker, (CallNode){.callbacks = use.set});
}

static void link_node(Analysis *analysis, CallNode *node) {
  Linker linker = {.analysis = analysis, .node = node};
  if (node->targets) {
    LIST_EACH (target, node->targets->overrides)
      add_edge(&linker, (CallNode){.method = target.method});
    if (node->targets->runs_called)
      add_edge(&linker, (CallNode){.method = node->targets->called});
  } else if (node->callbacks) {
    LIST_EACH (method, node->callbacks->methods)
      add_edge(&linker, (CallNode){.method = method});
  } else if (!method_is_opaque(analysis, node->method)) {
    expr_walk(node->method->body, link_call, &linker);
  }
}

/* Components */

/* The nodes on the stack from `first` on may all call each other. */
static void close_component(Analysis *analysis, uint32_t first) {
  CallGraph *graph = analysis->call_graph;
  Component *component = ARENA_NEW(analysis->arena, Component);
  while (graph->stack.count > first) {
    CallNode *node = graph->stack.items[--graph->stack.count];
    node->component = component;
    component->methods += node->method != NULL;
    LIST_PUSH(analysis->arena, &component->nodes, node);
    LIST_EACH (callee, node->callees) {
      if (callee->component)
        component->height = MAX(component->height, callee->component->height);
    }
  }
  component->height += component->methods > 0;
  LIST_PUSH(analysis->arena, &graph->components, component);
}

static CallNode *visit(Analysis *analysis, CallNode *node) {
  if (node->order > 0)
    return node;
  CallGraph *graph = analysis->call_graph;
  LIST_PUSH(analysis->arena, &graph->stack, node);
  node->order = graph->stack.count;
  node->lowest = node->order;
  link_node(analysis, node);
  LIST_EACH (callee, node->callees) {
    if (!visit(analysis, callee)->component)
      node->lowest = MIN(node->lowest, callee->lowest);
  }
  if (node->lowest == node->order)
    close_component(analysis, node->order - 1);
  return node;
}

static void build_once(Analysis *analysis) {
  if (analysis->call_graph)
    return;
  analysis->call_graph = ARENA_NEW(analysis->arena, CallGraph);
  LIST_EACH (class, analysis->program->classes) {
    LIST_EACH (method, class->methods) {
      if (method->origin == ORIGIN_GIVEN)
        visit(analysis, node_of(analysis, (CallNode){.method = method}));
    }
  }
  analysis->call_graph->is_built = true;
}

static CallNode *find(Analysis *analysis, CallNode wanted) {
  build_once(analysis);
  return visit(analysis, node_of(analysis, wanted));
}

CallNode *call_graph_method(Analysis *analysis, const Method *method) {
  return find(analysis, (CallNode){.method = method});
}

CallNode *call_graph_targets(Analysis *analysis, const Targets *targets) {
  return find(analysis, (CallNode){.targets = targets});
}

CallNode *call_graph_callbacks(Analysis *analysis, const CallbackSet *callbacks) {
  return find(analysis, (CallNode){.callbacks = callbacks});
}

ComponentList call_graph_components(Analysis *analysis) {
  build_once(analysis);
  return analysis->call_graph->components;
}

/* Questions */

static const Component *component_of(Analysis *analysis, const Method *method) {
  return call_graph_method(analysis, method)->component;
}

bool call_graph_leads_back(Analysis *analysis, const Method *caller, const Method *callee) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_RECURSION, caller, callee);
  const Component *component = component_of(analysis, caller);
  TargetList overrides = dispatch_overrides(analysis, callee, callee->owner);
  LIST_EACH (target, overrides) {
    if (component_of(analysis, target.method) == component)
      return true;
  }
  return component_of(analysis, callee) == component;
}

/* A walk from a method up to its callers. */
typedef struct Ascent {
  Analysis *analysis;
  GHashTable *seen[2]; /* by whether all calls on the way were by name */
  NumberSet methods;
} Ascent;

static void ascend(Ascent *ascent, const CallNode *node, bool is_by_name) {
  if (!g_hash_table_add(ascent->seen[is_by_name], (void *)node))
    return;
  if (node->method)
    ascent->methods =
        number_set_with(ascent->analysis->method_sets, ascent->methods, node->method->number);
  LIST_EACH (caller, node->callers) {
    bool stays_by_name = is_by_name && node->method && caller->method;
    if (!stays_by_name || !class_is_platform(caller->method->owner) ||
        node->method->overridden.count > 0)
      ascend(ascent, caller, stays_by_name && node->method->overridden.count == 0);
  }
}

NumberSet call_graph_answering_for(Analysis *analysis, const Method *method) {

  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_ANSWERING, {method}});
  if (!*known) {
    g_autoptr(GHashTable) by_dispatch = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
    Ascent ascent = {.analysis = analysis, .seen = {by_dispatch, by_name}};
    ascend(&ascent, call_graph_method(analysis, method), true);
    *known = arena_copy(analysis->arena, &ascent.methods, sizeof ascent.methods);
  }
  return *(const NumberSet *)*known;
}

/* One that does is reason enough, whatever else may run `method`. */
bool call_graph_any_answers_for(Analysis *analysis, MethodList methods, const Method *method) {
  NumberSet answering = call_graph_answering_for(analysis, method);
  LIST_EACH (each, methods) {
    if (number_set_has(answering, each->number)) {
      ledger_note_pair(analysis->ledger, DEPENDS_ON_ANSWERS_FOR, method, each);
      return true;
    }
  }
  if (methods.count > 0)
    ledger_note(analysis->ledger, DEPENDS_ON_ANSWERING, method);
  return false;
}

static void note_service_call(const Expr *expr, void *is_found) {
  *(bool *)is_found |= expr->kind == EXPR_CALL && expr->call.method->callbacks.calls_escaped;
}

/* Of the callers of the escaped callbacks, those that run them by a contract, as of a future. */
static void add_service_callers(const CallNode *escaped, GHashTable *seen, GPtrArray *found) {
  LIST_EACH (caller, escaped->callers) {
    bool calls_service = false;
    if (caller->method && caller->method->body)
      expr_walk(caller->method->body, note_service_call, &calls_service);
    if (calls_service && g_hash_table_add(seen, caller))
      g_ptr_array_add(found, (void *)caller->method);
  }
}

static void add_callers(const CallNode *node, bool counts_escape, GHashTable *seen,
                        GPtrArray *found) {
  LIST_EACH (caller, node->callers) {
    if (!g_hash_table_add(seen, caller))
      continue;
    if (caller->method)
      g_ptr_array_add(found, (void *)caller->method);
    else if (counts_escape || !caller->callbacks || !caller->callbacks->have_escaped)
      add_callers(caller, counts_escape, seen, found);
    else
      add_service_callers(caller, seen, found);
  }
}

static int compare_methods(const void *left, const void *right) {
  return (int)(*(const Method *const *)left)->number - (int)(*(const Method *const *)right)->number;
}

MethodList call_graph_callers(Analysis *analysis, const Method *method, bool counts_escape) {
  ledger_note(analysis->ledger, DEPENDS_ON_CALLERS, method);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  add_callers(call_graph_method(analysis, method), counts_escape, seen, found);
  g_ptr_array_sort(found, compare_methods);
  return LIST_COPY(analysis->arena,
                   ((MethodList){.items = (const Method **)found->pdata, .count = found->len}));
}

CallOrder call_graph_order(Analysis *analysis, const Method *caller, const Method *callee) {
  ledger_note_pair(analysis->ledger, DEPENDS_ON_ORDER, caller, callee);
  const Component *above = component_of(analysis, caller);
  const Component *below = component_of(analysis, callee);
  if (above == below)
    return above->methods <= ORDER_MAX_PEERS ? ORDER_PEER : ORDER_NONE;
  return below->height < MIN(above->height, ORDER_MAX_HEIGHT) ? ORDER_BELOW : ORDER_NONE;
}
