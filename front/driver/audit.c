#include "front/driver/audit.h"

#include "front/driver/examiner.h"
#include "front/report/audit.h"
#include "front/report/progress.h"
#include "prover/infer/level/infer.h"

#include <errno.h>
#include <time.h>

/* An auditor, with what it needs. */
struct MarkedAudit {
  Arena *arena;
  Verifier *verifier;
  AuditReplays replays;
  Auditor *auditor;
  MethodList covered;
};

static MarkedAudit *open_audit(const Options *options, const Translation *translation) {
  const Program *program = translation->program;
  Arena *arena = arena_new();
  MarkedAudit *audit = ARENA_NEW(arena, MarkedAudit);
  /* A client is bound by none of the options that assume something of callers. */
  VerifyOptions verify = {.work_factor = options->verify.work_factor};
  *audit = (MarkedAudit){.arena = arena,
                         .verifier = verifier_new(program, verify, &INFERRER),
                         .replays = {.program = program,
                                     .paths = {.sourcepath = options->sourcepath.items,
                                               .classpath = options->classpath.items,
                                               .encoding = options->encoding}}};
  audit->auditor =
      auditor_new(audit->verifier, translation->unsafe_users, audit_replayer(&audit->replays));
  return audit;
}

void marked_audit_free(MarkedAudit *marked) {
  auditor_free(marked->auditor);
  verifier_free(marked->verifier);
  arena_free(marked->arena);
}

/* Within other commands */

static bool is_marked(const Method *method) {
  const Method *declarer = method_constrained_by(method);
  return declarer && declarer->origin != ORIGIN_LIBRARY;
}

static bool calls_marked(const Expr *expr, [[maybe_unused]] const void *context) {
  return expr->kind == EXPR_CALL && is_marked(expr->call.method);
}

MarkedAudit *marked_audit_new(const Options *options, const Translation *translation) {
  bool has_mark = false;
  LIST_EACH (class, translation->program->classes) {
    LIST_EACH (method, class->methods)
      has_mark |= method->is_unsafe && method->origin != ORIGIN_LIBRARY;
  }
  if (!has_mark)
    return NULL;
  MarkedAudit *marked = open_audit(options, translation);
  marked->covered =
      surface_reaching(auditor_surface(marked->auditor), marked->arena, calls_marked, NULL);
  return marked;
}

bool marked_audit_covers(const MarkedAudit *marked, const Method *method) {
  return marked && method->body && audit_judges(auditor_surface(marked->auditor), method) &&
         (is_marked(method) || method_list_has(marked->covered, method));
}

void marked_audit_add(MarkedAudit *marked, Arena *arena, const Method *method, Result *result) {
  Audit audit = audit_method(marked->auditor, arena, method);
  LIST_APPEND(arena, &result->findings, audit.result.findings);
  result->verdict = MAX(result->verdict, audit.result.verdict);
  result->work += audit.result.work;
}

/* `surety audit` */

typedef struct AuditJob {
  const Method *method;
  bool is_selected; /* otherwise it is here only as a caller of a selected helper */
  json_t *entry;
} AuditJob;

typedef struct AuditBatch {
  Invocation *invocation;
  MarkedAudit *audit;
  const Surface *surface;
  LIST(AuditJob) jobs;
  Progress progress;
} AuditBatch;

static json_t *entry_of(const AuditBatch *batch, const Method *method, const Audit *audit) {
  bool is_judged = audit_judges(batch->surface, method);
  Subject subject = {.kind = SUBJECT_METHOD,
                     .owner = method->owner,
                     .name = method->name,
                     .signature = method->signature,
                     .name_span = method->name_span,
                     .promises = is_judged,
                     .method = method};
  json_t *entry = entry_new(&subject, &audit->result);
  audit_report_describe(entry,
                        method_constrained_by(method) ? "unsafe"
                        : is_judged                   ? "safe"
                                                      : "helper",
                        audit);
  if (!is_judged && method->unsupported)
    entry_set_text(entry, "verdict", verdict_name(VERDICT_UNKNOWN));
  return entry;
}

static int perform(void *context, uint32_t job, GString *reply) {
  const AuditBatch *batch = context;
  const Method *method = batch->jobs.items[job].method;
  Arena *arena = arena_new();
  clock_t start = clock();
  Audit audit = audit_method(batch->audit->auditor, arena, method);
  json_t *entry = entry_of(batch, method, &audit);
  if (batch->invocation->options.wants_stats)
    json_object_set_new(entry, "cost",
                        json_pack("{sfsI}", "seconds", (double)(clock() - start) / CLOCKS_PER_SEC,
                                  "work", (json_int_t)audit.result.work));
  char *encoded = json_dumps(entry, JSON_COMPACT);
  g_string_append(reply, encoded);
  free(encoded);
  json_decref(entry);
  arena_free(arena);
  return 0;
}

static void deliver(void *context, uint32_t number, const JobReply *reply) {
  AuditBatch *batch = context;
  AuditJob *job = &batch->jobs.items[number];
  if (reply->outcome == JOB_DONE) {
    job->entry = json_loads(reply->text->str, 0, NULL);
    return;
  }
  Invocation *invocation = batch->invocation;
  Audit audit = audit_unjudged(batch->surface, invocation->arena, job->method);
  if (audit_judges(batch->surface, job->method))
    LIST_PUSH(invocation->arena, &audit.result.findings,
              examiner_finding_of_loss(invocation->arena, invocation->options.limits, reply));
  job->entry = entry_of(batch, job->method, &audit);
}

static void tick(void *context, uint32_t finished_count, uint32_t awaited) {
  AuditBatch *batch = context;
  const Method *method = batch->jobs.items[awaited].method;
  g_autofree char *name = g_strjoin(".", method->owner->name, method->signature, NULL);
  progress_update(&batch->progress, finished_count, batch->jobs.count, name);
}

/* A worker finds each invariant once. */
static bool follows_on(void *context, uint32_t job) {
  const AuditJob *jobs = ((const AuditBatch *)context)->jobs.items;
  return jobs[job].method->owner == jobs[job - 1].method->owner;
}

static bool is_listed(const Surface *surface, const Method *method) {
  if (method->is_bridge || (!method->body && !method->unsupported))
    return false;
  return method_constrained_by(method) || surface_reaches_unsafe(surface, method);
}

static void add_job(AuditBatch *batch, const Method *method, bool is_selected) {
  LIST_EACH (job, batch->jobs) {
    if (job.method == method)
      return;
  }
  LIST_PUSH(batch->invocation->arena, &batch->jobs,
            (AuditJob){.method = method, .is_selected = is_selected});
}

static void plan(AuditBatch *batch, const Translation *translation) {
  LIST_EACH (method, translation->methods) {
    if (is_listed(batch->surface, method))
      add_job(batch, method, true);
  }
  LIST_EACH (job, batch->jobs) {
    if (audit_judges(batch->surface, job.method))
      continue;
    MethodList callers = surface_callers(batch->surface, batch->invocation->arena, job.method);
    LIST_EACH (caller, callers) {
      if (audit_judges(batch->surface, caller) && is_listed(batch->surface, caller))
        add_job(batch, caller, false);
    }
  }
}

static void judge_helper(const AuditBatch *batch, AuditJob helper) {
  MethodList callers = surface_callers(batch->surface, batch->invocation->arena, helper.method);
  LIST_EACH (job, batch->jobs) {
    if (audit_judges(batch->surface, job.method) && method_list_has(callers, job.method))
      audit_report_add_caller(helper.entry, job.entry);
  }
}

void audit_run(Invocation *invocation, const Translation *translation, EntryReceiver *receive,
               void *context) {
  AuditBatch batch = {.invocation = invocation,
                      .audit = open_audit(&invocation->options, translation),
                      .progress = progress_start()};
  batch.surface = auditor_surface(batch.audit->auditor);
  plan(&batch, translation);
  Jobs jobs = {.count = batch.jobs.count,
               .context = &batch,
               .perform = perform,
               .deliver = deliver,
               .tick = tick,
               .follows_on = follows_on};
  bool has_run = workers_run(&jobs, invocation->options.limits);
  if (!has_run)
    diagnostic_error(&invocation->diagnostics, (Span){0}, "cannot start a process: %s",
                     g_strerror(errno));
  progress_clear(&batch.progress);
  LIST_EACH (job, batch.jobs) {
    if (has_run && !audit_judges(batch.surface, job.method))
      judge_helper(&batch, job);
  }
  LIST_EACH (job, batch.jobs) {
    if (has_run && job.is_selected)
      receive(context, job.entry);
    else
      json_decref(job.entry);
  }
  marked_audit_free(batch.audit);
}
