#include "front/driver/batch.h"

#include "front/driver/examiner.h"
#include "front/driver/subjects.h"
#include "front/report/progress.h"

#include <errno.h>

/* A subject of this run. */
typedef struct Task {
  const Subject *subject;
  uint32_t position; /* among those of all shards */
  json_t *entry;     /* from when it is known until it is handed on */
} Task;

typedef struct Batch {
  Invocation *invocation;
  Suppressor suppressor;
  Examiner *examiner;
  LIST(Task) tasks;
  LIST(Task *) jobs; /* the tasks whose entries are not known without a worker */
  uint32_t handed_on;
  Progress progress;
  EntryReceiver *receive;
  void *context;
} Batch;

static void hand_on(Batch *batch, Task *task) {
  const Options *options = &batch->invocation->options;
  json_t *entry = g_steal_pointer(&task->entry);
  if (task->subject->kind == SUBJECT_METHOD)
    suppressor_apply(&batch->suppressor, task->subject->method, entry);
  if (options->shard.count > 0)
    json_object_set_new(entry, "position", json_integer(task->position));
  if (options->format == FORMAT_TEXT && report_shows_entry(options->command_name, entry))
    progress_clear(&batch->progress);
  batch->receive(batch->context, entry);
}

/* Hands on the entries up to the first that is not known yet. */
static void hand_on_known(Batch *batch) {
  Task *tasks = batch->tasks.items;
  while (batch->handed_on < batch->tasks.count && tasks[batch->handed_on].entry)
    hand_on(batch, &tasks[batch->handed_on++]);
}

/* Jobs */

static int perform(void *context, uint32_t job, GString *text) {
  Batch *batch = context;
  examiner_perform(batch->examiner, batch->jobs.items[job]->subject, text);
  return 0;
}

static int salvage(void *context, uint32_t job, const JobReply *loss, GString *text) {
  Batch *batch = context;
  examiner_salvage(batch->examiner, batch->jobs.items[job]->subject, loss, text);
  return 0;
}

static void deliver(void *context, uint32_t job, const JobReply *reply) {
  Batch *batch = context;
  Task *task = batch->jobs.items[job];
  task->entry = examiner_receive(batch->examiner, task->subject, reply);
  g_assert(task->entry);
  hand_on_known(batch);
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  Batch *batch = context;
  const Subject *subject = batch->jobs.items[awaited]->subject;
  g_autofree char *name = g_strjoin(".", subject->owner->name, subject->signature, NULL);
  fflush(stdout);
  progress_update(&batch->progress, finished_count, batch->jobs.count, name);
}

/* A worker makes each invariant and summary once, and the classes of a file share many. */
static bool follows_on(void *context, uint32_t job) {
  Task **tasks = ((const Batch *)context)->jobs.items;
  return tasks[job]->subject->owner->name_span.source ==
         tasks[job - 1]->subject->owner->name_span.source;
}

/* The run */

static void plan(Batch *batch, SubjectList subjects) {
  Arena *arena = batch->invocation->arena;
  PositionList positions = shard_positions(arena, batch->invocation->options.shard, subjects);
  LIST_EACH (position, positions) {
    const Subject *subject = &subjects.items[position];
    LIST_PUSH(arena, &batch->tasks,
              (Task){subject, position, examiner_recall(batch->examiner, subject)});
  }
  LIST_EACH (task, batch->tasks)
    if (!task.entry)
      LIST_PUSH(arena, &batch->jobs, &batch->tasks.items[task_index]);
}

static void run_tasks(Batch *batch) {
  Invocation *invocation = batch->invocation;
  hand_on_known(batch);
  LIST_EACH (task, batch->jobs)
    examiner_prepare(batch->examiner, task->subject);
  Jobs jobs = {.count = batch->jobs.count,
               .context = batch,
               .perform = perform,
               .deliver = deliver,
               .tick = tick,
               .follows_on = follows_on,
               .salvage = invocation->options.command == COMMAND_CHECK ? salvage : NULL};
  if (!workers_run(&jobs, invocation->options.limits))
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  progress_clear(&batch->progress);
  LIST_EACH (task, batch->tasks)
    json_decref(task.entry);
}

static void report_idle_suppressions(Batch *batch) {
  Invocation *invocation = batch->invocation;
  /* A pattern may have a use in another shard. */
  LIST_EACH (suppression, invocation->options.suppressions)
    suppression->is_used |= invocation->options.shard.count > 1;
  suppressor_report_idle(&batch->suppressor, &invocation->diagnostics);
}

WholeRun batch_run(Invocation *invocation, const Translation *translation, EntryReceiver *receive,
                   void *context) {
  const Options *options = &invocation->options;
  const Program *program = translation->program;
  Batch batch = {
      .invocation = invocation,
      .suppressor = suppressor_new(&invocation->diagnostics, program, options->suppressions,
                                   !options->selection),
      .progress = progress_start(),
      .receive = receive,
      .context = context,
  };
  batch.examiner = examiner_new(invocation, translation, batch.suppressor.distrusted);
  SubjectList subjects = subjects_of(invocation, translation, examiner_verifier(batch.examiner));
  if (invocation->diagnostics.error_count == 0) {
    plan(&batch, subjects);
    run_tasks(&batch);
    if (options->command == COMMAND_CHECK)
      report_idle_suppressions(&batch);
  }
  examiner_free(batch.examiner);
  suppressor_free(&batch.suppressor);
  return options->shard.count > 0 ? shard_whole_run(options, program, subjects) : (WholeRun){0};
}
