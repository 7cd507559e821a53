#include "core/calculus/flow.h"

#include "core/calculus/program.h"

int64_t flow_number(Flow flow) {
  if (flow.kind == FLOW_EXCEPTION)
    return flow.class->first;
  return -1 - ((int64_t)flow.target * FLOW_EXCEPTION + flow.kind);
}

static const char *jump_name(Arena *arena, const char *keyword, Flow flow) {
  return flow.label ? arena_format(arena, "%s %s", keyword, flow.label) : keyword;
}

const char *flow_name(Arena *arena, Flow flow) {
  switch (flow.kind) {
  case FLOW_NORMAL:
    return "norm";
  case FLOW_RETURN:
    return flow.target ? arena_format(arena, "return#%u", flow.target) : "return";
  case FLOW_BREAK:
    return jump_name(arena, "break", flow);
  case FLOW_CONTINUE:
    return jump_name(arena, "continue", flow);
  case FLOW_YIELD:
    return "yield";
  case FLOW_EXCEPTION:
    return type_name(arena, type_of_class(flow.class));
  }
  g_assert_not_reached();
}

const char *flow_pattern_name(Arena *arena, const FlowPattern *pattern) {
  const char *name = pattern->is_any ? "any" : "";
  LIST_EACH (flow, pattern->included)
    name = arena_format(arena, "%s%s%s", name, name[0] ? " | " : "", flow_name(arena, flow));
  LIST_EACH (flow, pattern->excluded)
    name = arena_format(arena, "%s - %s", name, flow_name(arena, flow));
  return name;
}

static bool list_has(FlowList flows, bool is_exact, Flow wanted) {
  LIST_EACH (flow, flows) {
    if (flow.kind != wanted.kind)
      continue;
    if (flow.kind != FLOW_EXCEPTION) {
      if (flow.target == wanted.target)
        return true;
    } else if (is_exact ? wanted.class == flow.class : class_is_subtype(wanted.class, flow.class)) {
      return true;
    }
  }
  return false;
}

bool flow_pattern_matches(const FlowPattern *pattern, Flow flow) {
  return (pattern->is_any || list_has(pattern->included, pattern->is_exact, flow)) &&
         !list_has(pattern->excluded, false, flow);
}

static FlowSet set_of_interval(Arena *arena, int64_t first, int64_t last) {
  FlowSet set = {0};
  LIST_PUSH(arena, &set, (FlowInterval){first, last});
  return set;
}

FlowSet flow_set_exact(Arena *arena, Flow flow) {
  return set_of_interval(arena, flow_number(flow), flow_number(flow));
}

FlowSet flow_set_subtree(Arena *arena, const Class *class) {
  return set_of_interval(arena, class->first, class->last);
}

static FlowSet set_of_list(Arena *arena, FlowList flows, bool is_exact) {
  FlowSet set = {0};
  LIST_EACH (flow, flows) {
    bool is_subtree = flow.kind == FLOW_EXCEPTION && !is_exact;
    FlowSet more = is_subtree ? flow_set_subtree(arena, flow.class) : flow_set_exact(arena, flow);
    set = flow_set_union(arena, set, more);
  }
  return set;
}

FlowSet flow_set_of_pattern(Arena *arena, const FlowPattern *pattern) {
  FlowSet included = pattern->is_any ? set_of_interval(arena, INT64_MIN / 2, INT64_MAX / 2)
                                     : set_of_list(arena, pattern->included, pattern->is_exact);
  return flow_set_difference(arena, included, set_of_list(arena, pattern->excluded, false));
}

FlowSet flow_set_union(Arena *arena, FlowSet left, FlowSet right) {
  FlowSet set = {0};
  uint32_t in_left = 0;
  uint32_t in_right = 0;
  while (in_left < left.count || in_right < right.count) {
    bool is_left_next =
        in_right == right.count ||
        (in_left < left.count && left.items[in_left].first <= right.items[in_right].first);
    FlowInterval next = is_left_next ? left.items[in_left++] : right.items[in_right++];
    if (set.count > 0 && next.first <= LIST_LAST(set).last + 1)
      LIST_LAST(set).last = MAX(LIST_LAST(set).last, next.last);
    else
      LIST_PUSH(arena, &set, next);
  }
  return set;
}

FlowSet flow_set_difference(Arena *arena, FlowSet left, FlowSet right) {
  FlowSet set = {0};
  LIST_EACH (rest, left) {
    LIST_EACH (removed, right) {
      if (removed.last < rest.first || removed.first > rest.last)
        continue;
      if (rest.first < removed.first)
        LIST_PUSH(arena, &set, (FlowInterval){rest.first, removed.first - 1});
      rest.first = removed.last + 1;
    }
    if (rest.first <= rest.last)
      LIST_PUSH(arena, &set, rest);
  }
  return set;
}

FlowSet flow_set_intersection(Arena *arena, FlowSet left, FlowSet right) {
  return flow_set_difference(arena, left, flow_set_difference(arena, left, right));
}

static bool covers(FlowSet set, FlowInterval wanted) {
  LIST_EACH (interval, set) {
    if (interval.first <= wanted.first && wanted.last <= interval.last)
      return true;
  }
  return false;
}

bool flow_set_contains(FlowSet set, int64_t number) {
  return covers(set, (FlowInterval){number, number});
}

bool flow_set_is_subset(FlowSet part, FlowSet whole) {
  LIST_EACH (interval, part) {
    if (!covers(whole, interval))
      return false;
  }
  return true;
}

FlowSet flow_set_below(Arena *arena, const Class *class) {
  FlowSet set = flow_set_subtree(arena, class);
  if (class->is_interface) {
    LIST_EACH (sub, class->subtypes)
      set = flow_set_union(arena, set, flow_set_below(arena, sub));
  }
  return set;
}

FlowSet flow_set_common(Arena *arena, const Class *left, const Class *right) {
  return flow_set_intersection(arena, flow_set_below(arena, left), flow_set_below(arena, right));
}
