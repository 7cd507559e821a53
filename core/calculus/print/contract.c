/* Contracts of methods, statements, loops and classes, a clause to a line. */
#include "core/calculus/page.h"
#include "core/calculus/print/print.h"

static void end_clause(Page *page) {
  page_write(page, ";");
  page_break(page);
}

static void write_clauses(Page *page, const char *keyword, FormulaList formulas) {
  LIST_EACH (formula, formulas) {
    page_write(page, "%s %s", keyword, print_formula(page->arena, formula));
    end_clause(page);
  }
}

static void write_flow_clauses(Page *page, FlowClauseList clauses, const char *keyword) {
  LIST_EACH (clause, clauses) {
    page_write(page, "%s (%s) %s", keyword, flow_pattern_name(page->arena, &clause.pattern),
               print_formula(page->arena, clause.assertion));
    end_clause(page);
  }
}

static void write_measure(Page *page, FormulaList measure) {
  LIST_EACH (part, measure)
    page_write(page, "%s%s", part_index > 0 ? ", " : "decreases ",
               print_formula(page->arena, part));
  if (measure.count > 0)
    end_clause(page);
}

static const char *range_text(Arena *arena, Location location) {
  if (!location.first)
    return "*";
  const char *first = print_formula(arena, location.first);
  if (location.first == location.last)
    return first;
  return arena_format(arena, "%s..%s", first, print_formula(arena, location.last));
}

static const char *location_text(Arena *arena, Location location) {
  const char *object = location.object ? print_formula(arena, location.object) : NULL;
  switch (location.kind) {
  case LOCATION_EVERYTHING:
    return "\\everything";
  case LOCATION_FIELD:
    return arena_format(arena, "%s.%s", object ? object : location.field->owner->simple_name,
                        location.field->name);
  case LOCATION_ALL_FIELDS:
    return arena_format(arena, "%s.*", object);
  case LOCATION_ELEMENTS:
    return arena_format(arena, "%s[%s]", object, range_text(arena, location));
  case LOCATION_SET:
  case LOCATION_UNSUPPORTED:
    return object;
  }
  g_assert_not_reached();
}

static void write_locations(Page *page, const char *keyword, const LocationSet *set) {
  if (!set->is_given)
    return;
  page_write(page, "%s ", keyword);
  if (set->locations.count == 0)
    page_write(page, "%s", set->is_strict ? "\\strictly_nothing" : "\\nothing");
  LIST_EACH (location, set->locations)
    page_write(page, "%s%s", location_index > 0 ? ", " : "", location_text(page->arena, location));
  end_clause(page);
}

static void write_signals_only(Page *page, ClassList classes) {
  page_write(page, "signals_only %s", classes.count == 0 ? "\\nothing" : "");
  LIST_EACH (class, classes)
    page_write(page, "%s%s", class_index > 0 ? ", " : "", class->simple_name);
  end_clause(page);
}

static void write_guarantee(Page *page, Guarantee guarantee, FieldList exempt) {
  if (guarantee == GUARANTEE_NONE)
    return;
  page_write(page, "guarantees %s", guarantee_name(guarantee));
  LIST_EACH (field, exempt)
    page_write(page, "%s%s", field_index > 0 ? ", " : " except ", field->name);
  end_clause(page);
}

static void write_line(Page *page, const char *text) {
  page_write(page, "%s", text);
  page_break(page);
}

static void write_unsupported(Page *page, const Unsupported *unsupported) {
  if (unsupported)
    write_line(page, arena_format(page->arena, "// %s", unsupported->reason));
}

static void write_free(Page *page, const FreeClauses *clauses, const char *first_keyword) {
  write_clauses(page, first_keyword, clauses->preconditions);
  write_clauses(page, "ensures_free", clauses->postconditions);
  write_locations(page, "assignable_free", &clauses->assignable);
}

static void write_case(Page *page, const ContractCase *written) {
  if (written->behavior != BEHAVIOR_ANY)
    write_line(page,
               written->behavior == BEHAVIOR_NORMAL ? "normal_behavior" : "exceptional_behavior");
  write_clauses(page, "requires", written->preconditions);
  write_clauses(page, "ensures", written->postconditions);
  write_flow_clauses(page, written->signals, "signals");
  write_flow_clauses(page, written->jumps, "jumps");
  write_clauses(page, "exits", written->exits);
  if (written->has_signals_only)
    write_signals_only(page, written->signals_only);
  write_locations(page, "assignable", &written->assignable);
  write_locations(page, "accessible", &written->accessible);
  write_measure(page, written->decreases);
  if (written->diverges) {
    page_write(page, "diverges %s", print_formula(page->arena, written->diverges));
    end_clause(page);
  }
  write_free(page, &written->free, "requires_free");
  write_guarantee(page, written->guarantee, written->exempt);
  write_unsupported(page, written->unsupported);
}

void page_write_contract(Page *page, const Contract *contract) {
  LIST_EACH (written, contract->cases) {
    if (written_index > 0)
      write_line(page, "also");
    write_case(page, written);
  }
}

void page_write_callbacks(Page *page, const Method *method) {
  const CallbackContract *callbacks = &method->callbacks;
  if (callbacks->states_calls) {
    page_write(page, "calls %s", callbacks->calls_escaped ? "\\escaped" : "");
    if (!callbacks->calls_escaped && callbacks->calls.count == 0)
      page_write(page, "\\nothing");
    LIST_EACH (callback, callbacks->calls) {
      Name object = method->parameters.items[callback.parameter]->name;
      page_write(page, "%s%s.%s", callback_index > 0 || callbacks->calls_escaped ? ", " : "",
                 callback.is_held ? arena_format(page->arena, "\\held(%s)", object) : object,
                 callback.method ? callback.method : "*");
    }
    end_clause(page);
  }
  if (callbacks->states_retained) {
    page_write(page, "retains %s", callbacks->retained.count == 0 ? "\\nothing" : "");
    LIST_EACH (parameter, callbacks->retained)
      page_write(page, "%s%s", parameter_index > 0 ? ", " : "",
                 method->parameters.items[parameter]->name);
    end_clause(page);
  }
}

void page_write_loop_contract(Page *page, const LoopContract *contract) {
  write_clauses(page, "loop_invariant", contract->invariants);
  write_measure(page, contract->decreases);
  write_locations(page, "assignable", &contract->assignable);
  write_free(page, &contract->free, "loop_invariant_free");
  write_unsupported(page, contract->unsupported);
}

static void write_predicate(Page *page, const Predicate *predicate) {
  page_write(page, "predicate %s(", predicate->name);
  page_write_variables(page, predicate->parameters);
  page_write(page, ") = %s", print_formula(page->arena, predicate->body));
  if (predicate->invariant)
    page_write(page, " inv %s", print_formula(page->arena, predicate->invariant));
  end_clause(page);
}

static void write_lemma(Page *page, const Lemma *lemma) {
  page_write(page, "lemma %s(", lemma->name);
  page_write_variables(page, lemma->parameters);
  page_write(page, "): %s |- %s", print_formula(page->arena, lemma->premise),
             print_formula(page->arena, lemma->conclusion));
  end_clause(page);
}

const char *print_class_contracts(Arena *arena, const Class *class) {
  Page page = page_open(arena);
  write_guarantee(&page, class->guarantee, class->guarantee_exempt);
  write_clauses(&page, "invariant", class->invariants);
  write_clauses(&page, "static invariant", class->static_invariants);
  write_clauses(&page, "invariant_free", class->free_invariants);
  write_clauses(&page, "initially", class->initial_conditions);
  write_clauses(&page, "constraint", class->constraints);
  write_clauses(&page, "static constraint", class->static_constraints);
  LIST_EACH (frame, class->read_frames) {
    page_write(&page, "accessible %s: %s", frame->name, print_formula(arena, frame->locations));
    LIST_EACH (part, frame->measure)
      page_write(&page, "%s%s", part_index > 0 ? ", " : " \\measured_by ",
                 print_formula(arena, part));
    end_clause(&page);
  }
  LIST_EACH (representation, class->representations) {
    page_write(&page, "represents %s = %s", representation.field->name,
               print_formula(arena, representation.value));
    end_clause(&page);
  }
  LIST_EACH (predicate, class->predicates)
    write_predicate(&page, predicate);
  LIST_EACH (lemma, class->lemmas)
    write_lemma(&page, lemma);
  write_unsupported(&page, class->unsupported);
  return page_close(&page);
}
