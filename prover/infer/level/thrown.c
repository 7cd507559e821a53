#include "prover/infer/level/thrown.h"

#include "prover/engine/explain/notation.h"

#include <string.h>

enum { MAX_CONDITION_LENGTH = 100 };

static bool is_non_null_test(const Term *fact) {
  if (fact->kind != TERM_NOT || fact->operands.items[0]->kind != TERM_EQUAL)
    return false;
  return fact->operands.items[0]->operands.items[0]->sort == SORT_REFERENCE;
}

/* A fact about objects that the method or a callee has made, such as the exception. */
static bool is_about_new_objects(Proof *proof, const Term *fact, const Term *exception) {
  if (fact->kind == TERM_APPLY &&
      (fact->symbol == proof->symbols->class_of || fact->symbol == proof->symbols->length_of))
    return fact->operands.items[0]->range.low > 0 || fact->operands.items[0] == exception;
  if (fact == exception)
    return true;
  LIST_EACH (operand, fact->operands) {
    if (operand->kind != TERM_IF && is_about_new_objects(proof, operand, exception))
      return true;
  }
  return false;
}

/* The last test before the throw, if it is about the entry alone. */
static const char *condition_of(Proof *proof, const CheckedCase *checked, Epoch entry, State exit) {
  const Path *start = path_common(exit.path, checked->entry.path);
  for (const Path *path = exit.path; path != start; path = path->parent) {
    if (path->fact->size == TERM_HUGE)
      return NULL;
    if (is_about_new_objects(proof, path->fact, exit.value))
      continue;
    if (is_non_null_test(path->fact) || !epoch_fixes(proof, entry, path->fact, (TermList){0}))
      return NULL;
    const char *text = notation_on_entry(proof, path->fact);
    return strlen(text) <= MAX_CONDITION_LENGTH && !strstr(text, "\\typeof") ? text : NULL;
  }
  return NULL;
}

static const char *either(Proof *proof, const char *left, const char *right) {
  if (!left || !right)
    return NULL;
  g_auto(GStrv) known = g_strsplit(left, " || ", -1);
  if (g_str_equal(left, right) || g_strv_contains((const char *const *)known, right))
    return left;
  if (strlen(left) + strlen(right) > MAX_CONDITION_LENGTH || strchr(left, '?') ||
      strchr(right, '?'))
    return NULL;
  return arena_format(proof->sink->arena, "%s || %s", left, right);
}

static void add_class(Proof *proof, Inference *inference, const Class *class, const char *when) {
  uint32_t kept = 0;
  when = when ? arena_format(proof->sink->arena, "%s", when) : NULL;
  LIST_EACH (escape, inference->throws) {
    if (class_is_subtype(class, escape.class)) {
      inference->throws.items[escape_index].when = either(proof, escape.when, when);
      return;
    }
  }
  LIST_EACH (escape, inference->throws) {
    if (class_is_subtype(escape.class, class))
      when = either(proof, escape.when, when);
    else
      inference->throws.items[kept++] = escape;
  }
  inference->throws.count = kept;
  LIST_PUSH(proof->sink->arena, &inference->throws, (Escape){class, when});
}

/* Adds the highest classes below `class` that `thrown` has something of. */
static void add_classes(Proof *proof, Inference *inference, FlowSet thrown, const Class *class,
                        const char *when) {
  if (flow_set_contains(thrown, class->first) ||
      (!class->is_final && flow_set_contains(thrown, class->last))) {
    add_class(proof, inference, class, when);
    return;
  }
  LIST_EACH (sub, class->subtypes) {
    if (flow_set_intersection(proof->arena, thrown, flow_set_subtree(proof->arena, sub)).count > 0)
      add_classes(proof, inference, thrown, sub, when);
  }
}

void escapes_add(Proof *proof, Inference *inference, const CheckedCase *checked, Epoch entry,
                 State exit) {
  add_classes(proof, inference, exit.thrown, proof->program->throwable,
              condition_of(proof, checked, entry, exit));
}

bool escapes_cover(Proof *proof, const Inference *inference, State exit) {
  FlowSet left = exit.thrown;
  LIST_EACH (escape, inference->throws) {
    if (!escape.when)
      left = flow_set_difference(proof->arena, left, flow_set_subtree(proof->arena, escape.class));
  }
  return left.count == 0;
}
