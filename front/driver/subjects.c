#include "front/driver/subjects.h"

#include "prover/analysis/specification.h"

static int compare_spans(Span first, Span second) {
  if (first.source != second.source)
    return g_strcmp0(first.source ? first.source->path : NULL,
                     second.source ? second.source->path : NULL);
  return (int)first.start - (int)second.start;
}

static bool is_initialiser(const Subject *subject) {
  return subject->kind == SUBJECT_METHOD && subject->method->kind == METHOD_CLASS_INITIALIZER;
}

/* Of all that stands at the name of a class, its initialiser comes first. */
static int compare_subjects(const void *left, const void *right, G_GNUC_UNUSED void *context) {
  const Subject *first = left;
  const Subject *second = right;
  int by_class = compare_spans(first->owner->name_span, second->owner->name_span);
  if (by_class)
    return by_class;
  int by_name = compare_spans(first->name_span, second->name_span);
  return by_name ? by_name : is_initialiser(second) - is_initialiser(first);
}

static Guarantee required_of(const Options *options, const Method *method) {
  if (method->kind == METHOD_CLASS_INITIALIZER)
    return GUARANTEE_NONE;
  Guarantee level = options->verify.required;
  LIST_EACH (requirement, options->requirements)
    if (selection_accepts_method(requirement.methods, method))
      level = MAX(level, requirement.level);
  return level;
}

/* An accessor, `values()` and their kin are of interest only for a contract that they inherit.
 * A generated setter may break an invariant as well. */
static bool is_unremarkable(const Verifier *verifier, const Method *method) {
  if (!method->is_implicit || method->kind != METHOD_ORDINARY)
    return false;
  if (method->is_generated)
    return !verify_has_obligations(verifier, method);
  const Specification *specification = specification_of(verifier->analysis, method);
  bool is_forwarder = method->access == ACCESS_PRIVATE && method->overridden.count > 0;
  if (is_forwarder && specification->promises.items[0]->constraints.count > 0)
    return false;
  return !specification->has_contract && (!specification->is_pure || method->declares_pure);
}

static void add_method(Invocation *invocation, SubjectList *subjects, const Verifier *verifier,
                       const Method *method) {
  Guarantee required = required_of(&invocation->options, method);
  if ((!method->body && !method->unsupported) || method->is_bridge ||
      is_unremarkable(verifier, method))
    return;
  bool promises = required != GUARANTEE_NONE || verify_has_obligations(verifier, method);
  bool is_written = !method->is_implicit && !method->owner->is_lambda;
  if (promises || (is_written && invocation->options.command != COMMAND_VERIFY))
    LIST_PUSH(invocation->arena, subjects,
              (Subject){SUBJECT_METHOD, method->owner, method->name, method->signature,
                        method->name_span, promises, required, .method = method});
}

static SubjectList with_classes(Arena *arena, SubjectList members) {
  SubjectList subjects = {0};
  LIST_EACH (member, members) {
    const Class *class = member.owner;
    bool is_new = subjects.count == 0 || LIST_LAST(subjects).owner != class;
    if (is_new && !class->is_lambda && !class->is_interface)
      LIST_PUSH(
          arena, &subjects,
          (Subject){SUBJECT_CLASS, class, class->simple_name, "invariants", class->name_span});
    LIST_PUSH(arena, &subjects, member);
  }
  return subjects;
}

SubjectList subjects_of(Invocation *invocation, const Translation *translation,
                        const Verifier *verifier) {
  Arena *arena = invocation->arena;
  SubjectList subjects = {0};
  LIST_EACH (method, translation->methods)
    add_method(invocation, &subjects, verifier, method);
  LIST_EACH (lemma, translation->lemmas)
    LIST_PUSH(arena, &subjects,
              (Subject){SUBJECT_LEMMA, lemma->owner, lemma->name, lemma->signature,
                        lemma->name_span, true, .lemma = lemma});
  LIST_EACH (frame, translation->read_frames)
    LIST_PUSH(arena, &subjects,
              (Subject){SUBJECT_READ_FRAME, frame->owner, frame->name, frame->signature,
                        frame->name_span, true, .read_frame = frame});
  LIST_EACH (predicate, translation->predicates)
    if (predicate->invariant)
      LIST_PUSH(arena, &subjects,
                (Subject){SUBJECT_PREDICATE, predicate->owner, predicate->name,
                          predicate->signature, predicate->name_span, true,
                          .predicate = predicate});
  if (subjects.count > 0)
    g_qsort_with_data(subjects.items, (int)subjects.count, sizeof(Subject), compare_subjects, NULL);

  LIST_EACH (requirement, invocation->options.requirements)
    if (invocation->options.is_whole_project)
      selection_report(requirement.methods, &invocation->diagnostics);
  return invocation->options.command == COMMAND_INFER ? with_classes(arena, subjects) : subjects;
}
