#include "front/driver/concurrency.h"

#include "front/client/client.h"
#include "front/client/facts.h"
#include "front/client/witness.h"
#include "front/driver/examiner.h"
#include "front/driver/lanes.h"
#include "front/report/schedule.h"
#include "prover/explore/linearize/linearizability.h"
#include "prover/robust/robustness.h"
#include "prover/robust/unbounded/proof.h"

#include <errno.h>
#include <stddef.h>

/* A property, with the command that checks it. `check` runs them all, on what is marked. */
typedef struct Check {
  Command command;
  const Property *property;
  size_t mark_offset; /* in a Class */
} Check;

static const Check CHECKS[] = {
    {COMMAND_LINEARIZE, &LINEARIZABILITY, offsetof(Class, linearizable)},
    {COMMAND_ROBUST, &ROBUSTNESS, offsetof(Class, robust)},
};

/* One thread can refute no exclusion. */
enum { FEWEST_THREADS_FOR_FACTS = 2 };

/* One class under one check. */
typedef struct Inquiry {
  Invocation *invocation;
  const Property *property;
  Subject subject;
  ClientRequest request;
  BuiltClient built;
  Facts facts; /* that the user has written, if a proof is wanted */
  LanesResult explored;
  bool holds_unbounded; /* it is proved for every client */
  json_t *entry;
} Inquiry;

bool concurrency_is_command(Command command) {
  for (size_t index = 0; index < G_N_ELEMENTS(CHECKS); index++) {
    if (CHECKS[index].command == command)
      return true;
  }
  return false;
}

/* Choosing classes */

static const ConcurrencyMark *mark_of(const Check *check, const Class *class) {
  return (const ConcurrencyMark *)((const char *)class + check->mark_offset);
}

static bool has_selected_method(const Translation *translation, const Class *class,
                                bool takes_main) {
  LIST_EACH (method, translation->methods) {
    bool is_callable = !method->is_static || (takes_main && g_str_equal(method->name, "main"));
    if (method->owner == class && method->access == ACCESS_PUBLIC && is_callable &&
        method->kind == METHOD_ORDINARY)
      return true;
  }
  return false;
}

/* Does the expression start with `new` and the class's name, qualified or not? */
static bool is_made_by(const Class *class, const char *expression) {
  g_autofree char *name = g_regex_escape_string(class->simple_name, -1);
  g_autofree char *pattern = g_strdup_printf("^\\s*new\\s+([\\w.$]+\\.)?%s\\s*[<(]", name);
  return *name && g_regex_match_simple(pattern, expression, 0, 0);
}

static bool is_wanted(const Options *options, const Translation *translation, const Check *check,
                      const Class *class) {
  bool has_method = has_selected_method(translation, class, check->property->takes_main);
  if (mark_of(check, class)->is_written)
    return has_method || !options->selection;
  return options->command == check->command && options->is_given[OPTION_ONLY] && has_method &&
         !class->is_abstract && !class->is_lambda && *class->simple_name;
}

/* `--new` says which class is meant, if it names one. Its operations may all be inherited. */
static ClassList classes_for(Invocation *invocation, const Translation *translation,
                             const Check *check) {
  const Options *options = &invocation->options;
  ClassList made = {0};
  ClassList wanted = {0};
  LIST_EACH (class, translation->program->classes) {
    if (class->origin != ORIGIN_GIVEN)
      continue;
    if (options->makers.count > 0 && is_made_by(class, options->makers.items[0]))
      LIST_PUSH(invocation->arena, &made, class);
    if (is_wanted(options, translation, check, class))
      LIST_PUSH(invocation->arena, &wanted, class);
  }
  return made.count > 0 ? made : wanted;
}

static bool selects(const char *qualified_name, void *context) {
  return selection_accepts(context, qualified_name);
}

static ClientRequest request_for(Invocation *invocation, const Check *check, const Class *class) {
  const Options *options = &invocation->options;
  Arena *arena = invocation->arena;
  ClientRequest request = {.class = class,
                           .takes_main = check->property->takes_main,
                           .is_for_proof = options->is_given[OPTION_UNBOUNDED],
                           .threads = options->threads,
                           .calls = options->calls,
                           .selects = options->selection ? selects : NULL,
                           .context = options->selection,
                           .selects_by_owner = options->only.count > 0};
  LIST_EACH (text, options->makers) {
    g_autofree char *line = g_strdelimit(g_utf8_make_valid(text, -1), "\r\n", ' ');
    LIST_PUSH(arena, &request.makers, (MakerText){.text = arena_format(arena, "%s", line)});
  }
  SpanList written = options->makers.count > 0 ? (SpanList){0} : mark_of(check, class)->makers;
  LIST_EACH (span, written)
    LIST_PUSH(arena, &request.makers, (MakerText){.text = span_text(arena, span), .span = span});
  return request;
}

/* Entries */

/* `finding` may be NULL. */
static json_t *entry_with(const Inquiry *inquiry, const Finding *finding) {
  Arena *arena = inquiry->invocation->arena;
  const Client *client = inquiry->built.client;
  Result result = {0};
  if (finding)
    LIST_PUSH(arena, &result.findings, *finding);
  LIST_APPEND(arena, &result.findings, inquiry->built.gaps);
  bool is_exhaustive = (client && client->is_closed) || inquiry->holds_unbounded;
  result.verdict =
      MAX(findings_verdict(result.findings), is_exhaustive ? VERDICT_PROVED : VERDICT_BOUNDED);
  json_t *entry = entry_new(&inquiry->subject, &result);
  if (client && !is_exhaustive)
    json_object_set_new(entry, "bounds", schedule_bounds(client));
  return entry;
}

static json_t *entry_of_limit(const Inquiry *inquiry, const JobReply *loss) {
  Invocation *invocation = inquiry->invocation;
  Finding finding = {.kind = FINDING_LIMIT,
                     .message = "no verdict within the limit on states",
                     .hint = "`--work` raises the limit"};
  if (loss)
    finding = examiner_finding_of_loss(invocation->arena, invocation->options.limits, loss);
  uint32_t finished = inquiry->explored.scenario.calls - 1;
  const char *note = finished == 0
                         ? "no bound was finished"
                         : arena_format(invocation->arena,
                                        "nothing was found in the runs of up to %u call%s in all",
                                        finished, finished == 1 ? "" : "s");
  if (!inquiry->built.client->is_closed)
    LIST_PUSH(invocation->arena, &finding.notes, (Note){.message = note});
  json_t *entry = entry_with(inquiry, &finding);
  json_object_set_new(json_object_get(entry, "bounds"), "finished_calls", json_integer(finished));
  return entry;
}

static int explain(void *context, [[maybe_unused]] uint32_t job, GString *reply) {
  const Inquiry *inquiry = context;
  Arena *arena = inquiry->invocation->arena;
  Finding finding = exploration_explain(arena, inquiry->built.client, inquiry->property,
                                        inquiry->explored.scenario);
  bool shows_on_jvm = finding.kind == FINDING_LINEARIZABILITY || finding.kind == FINDING_DEADLOCK;
  if (shows_on_jvm && inquiry->invocation->options.witness_folder)
    finding.witness = client_witness(arena, finding.trace, finding.kind);
  json_t *entry = entry_with(inquiry, &finding);
  char *encoded = json_dumps(entry, JSON_COMPACT);
  g_string_append(reply, encoded);
  free(encoded);
  json_decref(entry);
  return 0;
}

static void receive_explanation(void *context, [[maybe_unused]] uint32_t job,
                                const JobReply *reply) {
  Inquiry *inquiry = context;
  inquiry->entry = reply->outcome == JOB_DONE ? json_loads(reply->text->str, 0, NULL)
                                              : entry_of_limit(inquiry, reply);
}

static void keep_quiet([[maybe_unused]] void *context, [[maybe_unused]] uint32_t finished_count,
                       [[maybe_unused]] uint32_t awaited) {
}

static void add_assumptions_of_proof(const Inquiry *inquiry, json_t *entry) {
  const Client *client = inquiry->built.client;
  json_t *assumes = entry_list(entry, "assumes");
  json_array_append_new(
      assumes, json_string(unbounded_client_assumption(inquiry->invocation->arena, client)));
  LIST_EACH (fact, inquiry->facts.written)
    json_array_append_new(
        assumes, json_sprintf("under sequential consistency, %s; that holds for %u threads of %u "
                              "call%s",
                              fact.text, MAX(client->threads, FEWEST_THREADS_FOR_FACTS),
                              client->calls, client->calls == 1 ? "" : "s"));
}

static json_t *entry_of_clean_run(Inquiry *inquiry) {
  const Client *client = inquiry->built.client;
  static const Finding ONE_COURSE = {
      .kind = FINDING_UNSUPPORTED,
      .message =
          "the program uses the clock, an identity hash, a random number or a setting of the "
          "machine, and only one course of those was tried"};
  const Finding *doubt = client->is_closed && inquiry->explored.has_entropy ? &ONE_COURSE : NULL;
  if (inquiry->request.is_for_proof && !client->is_closed) {
    ProofRequest request = {.client = client,
                            .facts = &inquiry->facts,
                            .selects = inquiry->request.selects,
                            .context = inquiry->request.context};
    doubt = unbounded_proof(inquiry->invocation->arena, &request);
    inquiry->holds_unbounded = !doubt;
  }
  json_t *entry = entry_with(inquiry, doubt);
  if (inquiry->holds_unbounded)
    add_assumptions_of_proof(inquiry, entry);
  if (inquiry->explored.has_weak_access)
    json_array_append_new(entry_list(entry, "assumes"),
                          json_string(inquiry->property->weak_access_assumption));
  if (inquiry->explored.has_entropy && !client->is_closed)
    json_array_append_new(
        entry_list(entry, "assumes"),
        json_string("the clock, identity hashes, random numbers and the machine's "
                    "settings take the one course that was tried"));
  if (inquiry->property->compares_results)
    LIST_EACH (method, inquiry->built.partly_compared)
      json_array_append_new(entry_list(entry, "assumes"),
                            json_sprintf("results of `%s` differ only if their classes or plain "
                                         "values do; identity is not compared",
                                         method));
  return entry;
}

/* After a clean run, explores the written facts. If one fails, the inquiry becomes that into the
 * facts. Returns false if no process can be started. */
static bool explore_facts(Inquiry *inquiry) {
  Arena *arena = inquiry->invocation->arena;
  Client *client = arena_copy(arena, inquiry->built.client, sizeof *client);
  client->threads = MAX(client->threads, FEWEST_THREADS_FOR_FACTS);
  Property *property = ARENA_NEW(arena, Property);
  *property = facts_property(&inquiry->facts);
  LanesResult explored;
  if (!lanes_run(&inquiry->invocation->options, client, property, &explored))
    return false;
  if (explored.outcome != LANES_CLEAN) {
    inquiry->built.client = client;
    inquiry->property = property;
    inquiry->explored = explored;
  }
  return true;
}

/* Sets the entry, unless no process can be started. */
static void explore(Inquiry *inquiry) {
  const Options *options = &inquiry->invocation->options;
  const LanesResult *explored = &inquiry->explored;
  if (!lanes_run(options, inquiry->built.client, inquiry->property, &inquiry->explored))
    return;
  if (explored->outcome == LANES_CLEAN && inquiry->facts.written.count > 0 &&
      !explore_facts(inquiry))
    return;
  Jobs explanation = {.count = 1,
                      .context = inquiry,
                      .perform = explain,
                      .deliver = receive_explanation,
                      .tick = keep_quiet};
  if (explored->outcome == LANES_CLEAN)
    inquiry->entry = entry_of_clean_run(inquiry);
  else if (explored->outcome != LANES_FOUND)
    inquiry->entry =
        entry_of_limit(inquiry, explored->outcome == LANES_LOST ? &explored->loss : NULL);
  else if (!workers_run(&explanation, options->limits))
    return;
  if (options->shard.count > 0 && explored->outcome != LANES_CLEAN)
    json_object_set_new(inquiry->entry, "scenario", json_integer((json_int_t)explored->number));
  if (options->wants_stats)
    json_object_set_new(
        inquiry->entry, "cost",
        json_pack("{sfsI}", "seconds", explored->seconds, "states", (json_int_t)explored->states));
}

/* NULL after an error. */
static json_t *examine(Invocation *invocation, const Program *program, const Check *check,
                       const Class *class) {
  const Options *options = &invocation->options;
  Arena *arena = arena_new();
  LowerRequest paths = {.arena = arena,
                        .names = invocation->names,
                        .sourcepath = options->sourcepath.items,
                        .classpath = options->classpath.items,
                        .encoding = options->encoding};
  ClientRequest request = request_for(invocation, check, class);
  ClientLibrary library;
  client_library_open(&library, &paths, program);
  Inquiry inquiry = {.invocation = invocation,
                     .property =
                         check->command == COMMAND_ROBUST && options->is_given[OPTION_EFFECTS]
                             ? &ROBUSTNESS_OF_EFFECTS
                             : check->property,
                     .subject = {.kind = SUBJECT_CLASS,
                                 .owner = class,
                                 .name = class->simple_name,
                                 .signature = check->property->mark,
                                 .name_span = class->name_span,
                                 .promises = true},
                     .request = request,
                     .built = client_build(&library, &request, &invocation->diagnostics)};
  client_library_close(&library);
  if (request.is_for_proof && inquiry.built.client && !inquiry.built.client->is_closed)
    inquiry.facts = facts_read(arena, invocation->names, class, &invocation->diagnostics);
  bool is_valid = invocation->diagnostics.error_count == 0;
  if (is_valid && inquiry.built.client)
    explore(&inquiry);
  else if (is_valid)
    inquiry.entry = entry_with(&inquiry, NULL);
  if (is_valid && !inquiry.entry)
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  arena_free(arena);
  return inquiry.entry;
}

uint32_t concurrency_run(Invocation *invocation, const Translation *translation,
                         uint32_t first_position, EntryReceiver *receive, void *context) {
  const Options *options = &invocation->options;
  uint32_t count = 0;
  for (const Check *check = CHECKS; check < CHECKS + G_N_ELEMENTS(CHECKS); check++) {
    if (options->command != check->command && options->command != COMMAND_CHECK)
      continue;
    ClassList classes = classes_for(invocation, translation, check);
    if (classes.count == 0 && options->command == check->command)
      diagnostic_error(&invocation->diagnostics, (Span){0}, "there is no class to check")->hint =
          arena_format(invocation->arena,
                       "write `//@ %s;` before a class, or choose public methods with `--only`",
                       check->property->mark);
    LIST_EACH (class, classes) {
      if (invocation->diagnostics.error_count > 0)
        break;
      json_t *entry = examine(invocation, translation->program, check, class);
      if (entry && options->shard.count > 0)
        json_object_set_new(entry, "position", json_integer(first_position + count));
      if (entry)
        receive(context, entry);
      count++;
    }
  }
  return count;
}

/* Something found comes before a limit, and that before a clean run. */
static int rank_of(const json_t *entry) {
  if (!json_object_get(entry, "scenario"))
    return json_array_size(entry_list(entry, "assumes")) > 0 ? 2 : 3;
  return entry_kind_of(json_array_get(entry_list(entry, "findings"), 0)) == FINDING_LIMIT;
}

json_t *concurrency_join(json_t *left, json_t *right) {
  if (rank_of(left) != rank_of(right))
    return rank_of(left) < rank_of(right) ? left : right;
  return json_integer_value(json_object_get(left, "scenario")) <=
                 json_integer_value(json_object_get(right, "scenario"))
             ? left
             : right;
}
