#include "prover/analysis/native_block.h"
#include "prover/fault/evidence.h"
#include "prover/fault/unreturned_hold.h"

/* One call of the method under search may acquire several things. */
static bool is_same_place(Acquisition one, Acquisition other) {
  return one.kind == other.kind && one.site.start == other.site.start && one.lender == other.lender;
}

/* A hold may be meant to outlast the method, a temporary file to stay, and a result to be lent. So
 * these are lost only if another exit releases what was acquired at the same place. Returns that
 * release, or NULL. */
static const Acquisition *released_elsewhere(const Evidence *evidence, Acquisition lost) {
  LIST_EACH (exit, evidence->exits) {
    if (!resource_kind_is_hold(lost.kind) && exit.thrown.site.source)
      continue;
    LIST_EACH (each, exit.acquired) {
      if (each.status == STATUS_RELEASED && is_same_place(each, lost) &&
          each.release_site.start != each.site.start)
        return &exit.acquired.items[each_index];
    }
  }
  return NULL;
}

/* A `return` before the release is a slip, unless its result tells the caller of the hold. */
static bool is_early_return(const Evidence *evidence, PathState exit, const Acquisition *release) {
  const Term *result = exit.value;
  bool tells_nothing = !result || (result->kind == TERM_CONSTANT && result->sort != SORT_FLOAT &&
                                   result->sort != SORT_DOUBLE && result->integer <= 0);
  LIST_EACH (other, evidence->exits) {
    LIST_EACH (each, other.acquired) {
      tells_nothing |= !exit_is_thrown(other) && each.status == STATUS_RELEASED &&
                       each.site.start == release->site.start && other.value &&
                       other.value->kind != TERM_CONSTANT;
    }
  }
  return resource_kind_is_hold(release->kind) && exit.flow.kind == FLOW_RETURN && tells_nothing &&
         exit.flow_site.start < release->release_site.start;
}

static bool is_surely_null(Search *search, PathState exit, const Object *object) {
  return object->term->sort == SORT_REFERENCE &&
         !path_state_admits(search, exit,
                            term_distinct(search->terms, object->term, term_null(search->terms)));
}

/* What a way with no exception simply leaves open, the method takes to be lent. */
static bool is_normally_left(const Evidence *evidence, Acquisition loan) {
  Search *search = evidence->search;
  LIST_EACH (exit, evidence->exits) {
    LIST_EACH (each, exit.acquired) {
      if (!exit.thrown.site.source && each.status == STATUS_OPEN && is_same_place(each, loan) &&
          !objects_have(custody_reach(search, exit, TERMS(exit.value)), each.object) &&
          !is_surely_null(search, exit, each.object))
        return true;
    }
  }
  return false;
}

static bool is_meant_to_end(const Evidence *evidence, PathState exit, Acquisition open) {
  if (!resource_kind_is_hold(open.kind) && open.kind != RESOURCE_TEMPORARY_FILE && !open.lender)
    return true;
  const Acquisition *release = released_elsewhere(evidence, open);
  /* A permit that is never given back may mark what happens once, but not what has failed. */
  if (!release && resource_kind_is_hold(open.kind))
    return (exit_is_thrown(exit) || open.kind != RESOURCE_PERMIT) &&
           hold_is_never_returned(evidence->search, open);
  return release && !exit.is_blind && !(open.lender && is_normally_left(evidence, open)) &&
         (exit_is_thrown(exit) || (open.lender && exit.thrown.site.source) ||
          is_early_return(evidence, exit, release));
}

/* The parent's own finding covers it; and one that has been given away may have been closed. */
static bool goes_with_parent(PathState exit, Acquisition child) {
  LIST_EACH (each, exit.acquired) {
    if (each.object == child.parent)
      return true;
  }
  return child.parent && !child.parent->is_entry && path_state_find(exit, EVENT_GIVE, child.parent);
}

static Finding leak_of(Evidence *evidence, Acquisition lost) {
  Finding finding = {.kind = FINDING_LEAK,
                     .span = lost.site,
                     .label = "acquired here",
                     .hint = "release it in a `finally` block"};
  const Class *class = lost.object->class;
  const char *name = class && *class->simple_name ? class->simple_name : "Object";
  finding.message = resource_loss_message(evidence->arena, lost.kind, name);
  if (lost.kind == RESOURCE_CLOSEABLE) {
    finding.hint = "close it in a `finally` block, or with try-with-resources";
    finding.clue.resource = class;
  } else if (lost.object->term->sort == SORT_INTEGER) {
    finding.message = NATIVE_BLOCK_LOSS;
    finding.hint = "free it in a `finally` block";
  } else if (lost.kind == RESOURCE_TEMPORARY_FILE) {
    finding.hint = "delete it in a `finally` block";
  }
  if (class && class->must_call.count > 0)
    finding.hint = arena_format(evidence->arena, "call `%s()` in a `finally` block",
                                class->must_call.items[0]);
  if (lost.is_declared) {
    finding.message =
        arena_format(evidence->arena, "the owned `%s` may be neither closed nor handed on",
                     lost.object->parameter->name);
    finding.label = "handed over here";
  }
  return finding;
}

/* An object whose constructor throws cannot be reached. By the convention of those annotations,
 * what such a constructor was to own stays its caller's. */
static void check_exit(Evidence *evidence, PathState exit) {
  Search *search = evidence->search;
  bool is_unmade = exit_is_thrown(exit) && search->method->kind == METHOD_CONSTRUCTOR;
  ObjectList reached = custody_reach(
      search, exit, TERMS(exit.value, search->self && !is_unmade ? search->self->term : NULL));
  LIST_EACH (each, exit.acquired) {
    if (each.status != STATUS_OPEN || (each.is_declared && is_unmade))
      continue;
    bool is_handed_on = !resource_kind_is_hold(each.kind) && objects_have(reached, each.object);
    if (!is_handed_on && !is_surely_null(search, exit, each.object) &&
        !goes_with_parent(exit, each) && is_meant_to_end(evidence, exit, each))
      evidence_add(evidence, leak_of(evidence, each), exit, each.step);
  }
}

/* A path with no exception is the plainest evidence, and a declared exception the next. */
void evidence_of_lost_resources(Evidence *evidence) {
  enum { RANKS = 3 };
  for (int rank = 0; rank < RANKS && !evidence->is_leak_ruled_out; rank++) {
    LIST_EACH (exit, evidence->exits) {
      int own = (exit.thrown.site.source != NULL) + exit.thrown.is_by_callback;
      if (own == rank)
        check_exit(evidence, exit);
    }
  }
}
