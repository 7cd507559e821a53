#include "front/cli/analysis.h"

#include "front/cli/examiner.h"
#include "front/cli/subjects.h"
#include "front/report/progress.h"

#include <errno.h>

/* A subject of this run. */
typedef struct Task {
  const Subject *subject;
  uint32_t position; /* among those of all shards */
  json_t *entry;     /* from when it is known until it is handed on */
} Task;

typedef struct Analysis {
  Invocation *invocation;
  Suppressor suppressor;
  Examiner *examiner;
  LIST(Task) tasks;
  LIST(Task *) jobs; /* the tasks that the cache has no entry for */
  uint32_t handed_on;
  Progress progress;
  EntryReceiver *receive;
  void *context;
} Analysis;

static void hand_on(Analysis *analysis, Task *task) {
  const Options *options = &analysis->invocation->options;
  json_t *entry = g_steal_pointer(&task->entry);
  if (task->subject->kind == SUBJECT_METHOD)
    suppressor_apply(&analysis->suppressor, task->subject->method, entry);
  if (options->shard.count > 0)
    json_object_set_new(entry, "position", json_integer(task->position));
  if (options->format == FORMAT_TEXT &&
      report_shows_entry(COMMAND_SYNTAX[options->command].name, entry))
    progress_clear(&analysis->progress);
  analysis->receive(analysis->context, entry);
}

/* Hands on the entries up to the first that is not known yet. */
static void hand_on_known(Analysis *analysis) {
  Task *tasks = analysis->tasks.items;
  while (analysis->handed_on < analysis->tasks.count && tasks[analysis->handed_on].entry)
    hand_on(analysis, &tasks[analysis->handed_on++]);
}

/* Jobs */

static int perform(void *context, uint32_t job, GString *text) {
  Analysis *analysis = context;
  examiner_perform(analysis->examiner, analysis->jobs.items[job]->subject, text);
  return 0;
}

static void deliver(void *context, uint32_t job, const JobReply *reply) {
  Analysis *analysis = context;
  Task *task = analysis->jobs.items[job];
  task->entry = examiner_receive(analysis->examiner, task->subject, reply);
  g_assert(task->entry);
  hand_on_known(analysis);
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  Analysis *analysis = context;
  const Subject *subject = analysis->jobs.items[awaited]->subject;
  g_autofree char *name = g_strjoin(".", subject->owner->name, subject->signature, NULL);
  fflush(stdout);
  progress_update(&analysis->progress, finished_count, analysis->jobs.count, name);
}

/* A worker makes each invariant and summary once, and the classes of a file share many. */
static bool follows_on(void *context, uint32_t job) {
  Task **tasks = ((const Analysis *)context)->jobs.items;
  return tasks[job]->subject->owner->name_span.source ==
         tasks[job - 1]->subject->owner->name_span.source;
}

/* The run */

static void plan(Analysis *analysis, SubjectList subjects) {
  Arena *arena = analysis->invocation->arena;
  PositionList positions = shard_positions(arena, analysis->invocation->options.shard, subjects);
  LIST_EACH (position, positions) {
    const Subject *subject = &subjects.items[position];
    LIST_PUSH(arena, &analysis->tasks,
              (Task){subject, position, examiner_recall(analysis->examiner, subject)});
  }
  LIST_EACH (task, analysis->tasks)
    if (!task.entry)
      LIST_PUSH(arena, &analysis->jobs, &analysis->tasks.items[task_index]);
}

static void run_tasks(Analysis *analysis) {
  Invocation *invocation = analysis->invocation;
  hand_on_known(analysis);
  Jobs jobs = {analysis->jobs.count, analysis, perform, deliver, tick, follows_on};
  if (!workers_run(&jobs, invocation->options.limits))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  progress_clear(&analysis->progress);
  LIST_EACH (task, analysis->tasks)
    json_decref(task.entry);
}

static void report_idle_suppressions(Analysis *analysis) {
  Invocation *invocation = analysis->invocation;
  /* A pattern may have a use in another shard. */
  LIST_EACH (suppression, invocation->options.suppressions)
    suppression->is_used |= invocation->options.shard.count > 1;
  suppressor_report_idle(&analysis->suppressor, &invocation->diagnostics);
}

WholeRun analysis_run(Invocation *invocation, const Translation *translation,
                      EntryReceiver *receive, void *context) {
  const Options *options = &invocation->options;
  const Program *program = translation->program;
  Analysis analysis = {
      .invocation = invocation,
      .suppressor = suppressor_new(&invocation->diagnostics, program, options->suppressions,
                                   !options->selection),
      .progress = progress_start(),
      .receive = receive,
      .context = context,
  };
  analysis.examiner = examiner_new(invocation, program, analysis.suppressor.distrusted);
  SubjectList subjects = subjects_of(invocation, translation, examiner_verifier(analysis.examiner));
  if (invocation->diagnostics.error_count == 0) {
    plan(&analysis, subjects);
    run_tasks(&analysis);
    if (options->command == COMMAND_CHECK)
      report_idle_suppressions(&analysis);
  }
  examiner_free(analysis.examiner);
  suppressor_free(&analysis.suppressor);
  return options->shard.count > 0 ? shard_whole_run(options, program, subjects) : (WholeRun){0};
}
