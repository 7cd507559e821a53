#include "prover/analysis/jdk_calls.h"

#include "prover/analysis/calls/targets.h"
#include "prover/analysis/specification.h"

typedef struct Counter {
  GHashTable *seen; /* the places of the calls so far, for a `finally` block is translated twice */
  uint32_t *sites;  /* by the callee's number */
} Counter;

typedef struct Search {
  Analysis *analysis;
  MethodList reached;
} Search;

static bool is_jdks(const Method *method) {
  static const char *const PREFIXES[] = {"java.", "javax.", "jdk.", "sun.", "org.w3c.", "org.xml."};
  for (size_t at = 0; at < G_N_ELEMENTS(PREFIXES); at++) {
    if (g_str_has_prefix(method->owner->name, PREFIXES[at]))
      return !origin_is_source(method->origin);
  }
  return false;
}

/* Boxing, string concatenation and the like are calls too, but nobody wrote them. */
static bool is_spelled_out(const Expr *call) {
  Span span = call->span;
  return span.source && g_strstr_len(span.source->text + span.start, span.end - span.start,
                                     call->call.method->name);
}

static void note_site(const Expr *expr, void *context) {
  Counter *counter = context;
  if (expr->kind != EXPR_CALL || !is_jdks(expr->call.method) || !is_spelled_out(expr))
    return;
  Span span = expr->span;
  if (g_hash_table_add(counter->seen,
                       g_strdup_printf("%s:%u:%u", span.source->path, span.start, span.end)))
    counter->sites[expr->call.method->number]++;
}

/* What the library runs of a function that it is passed is the caller's own code. */
static bool is_function(const Method *method) {
  return method->is_abstract && g_str_equal(method->owner->package, "java.util.function");
}

static void note_callee(const Expr *expr, void *context) {
  Search *search = context;
  if (expr->kind == EXPR_CALL && !is_function(expr->call.method) &&
      !method_list_has(search->reached, expr->call.method))
    LIST_PUSH(search->analysis->arena, &search->reached, expr->call.method);
}

static bool reaches_unknown(Analysis *analysis, const Method *callee) {
  Search search = {.analysis = analysis};
  LIST_PUSH(analysis->arena, &search.reached, callee);
  LIST_EACH (method, search.reached) {
    if (method_is_unknown(analysis, method))
      return true;
    if (method->body && !specification_of(analysis, method)->has_contract)
      expr_walk(method->body, note_callee, &search);
  }
  return false;
}

static int compare_callees(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  return (int)((const UnknownCallee *)right)->sites - (int)((const UnknownCallee *)left)->sites;
}

JdkCalls jdk_calls_count(Arena *arena, const Program *program, MethodList methods) {
  Analysis *analysis = analysis_new(program, (VerifyOptions){0});
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Counter counter = {.seen = seen,
                     .sites = ARENA_ARRAY(analysis->arena, uint32_t, program->method_count + 1)};
  LIST_EACH (method, methods) {
    if (method->body)
      expr_walk(method->body, note_site, &counter);
  }
  JdkCalls calls = {0};
  for (uint32_t number = 0; number < program->method_count; number++) {
    UnknownCallee callee = {.method = analysis->methods[number], .sites = counter.sites[number]};
    calls.sites += callee.sites;
    if (callee.sites > 0 && reaches_unknown(analysis, callee.method)) {
      calls.unknown += callee.sites;
      LIST_PUSH(arena, &calls.unknown_callees, callee);
    }
  }
  g_qsort_with_data(calls.unknown_callees.items, (int)calls.unknown_callees.count,
                    sizeof(UnknownCallee), compare_callees, NULL);
  analysis_free(analysis);
  return calls;
}
