#include "prover/analysis/resource_step.h"

#include "prover/analysis/name_pattern.h"
#include "prover/analysis/resources.h"

#define CONCURRENT "java.util.concurrent."

typedef struct Rule {
  const char *classes;
  const char *methods;
  StepAction action;
  ResourceKind kind;
  const char *ending;
} Rule;

static const char SEMAPHORE[] = CONCURRENT "Semaphore";
static const char STAMPED[] = CONCURRENT "locks.StampedLock";
static const char EXECUTORS[] = CONCURRENT "ExecutorService";
static const char POOLS[] = CONCURRENT "ThreadPoolExecutor|" CONCURRENT "ForkJoinPool";
static const char CODECS[] = "java.util.zip.Deflater|java.util.zip.Inflater";
static const char FILES[] = "java.io.File|java.nio.file.Files|java.nio.file.Path";

static const Rule RULES[] = {
    {SEMAPHORE, "acquire*|tryAcquire|drainPermits", STEP_ACQUIRES, RESOURCE_PERMIT},
    {SEMAPHORE, "release", STEP_RELEASES, RESOURCE_PERMIT},
    {STAMPED, "readLock*|tryReadLock", STEP_ACQUIRES, RESOURCE_STAMP, "unlockRead"},
    {STAMPED, "writeLock*|tryWriteLock", STEP_ACQUIRES, RESOURCE_STAMP, "unlockWrite"},
    {STAMPED, "tryConvertToReadLock", STEP_CONVERTS, RESOURCE_STAMP, "unlockRead"},
    {STAMPED, "tryConvertToWriteLock", STEP_CONVERTS, RESOURCE_STAMP, "unlockWrite"},
    {STAMPED, "unlockRead|tryUnlockRead", STEP_RELEASES, RESOURCE_STAMP, "unlockRead"},
    {STAMPED, "unlockWrite|tryUnlockWrite", STEP_RELEASES, RESOURCE_STAMP, "unlockWrite"},
    {STAMPED, "unlock|tryConvertToOptimisticRead", STEP_RELEASES, RESOURCE_STAMP},
    {CONCURRENT "Executors", "new*Pool|new*Executor", STEP_ACQUIRES, RESOURCE_SERVICE, "shutdown"},
    {POOLS, "<init>", STEP_ACQUIRES, RESOURCE_SERVICE, "shutdown"},
    {EXECUTORS, "shutdown|shutdownNow|close", STEP_RELEASES, RESOURCE_SERVICE, "shutdown"},
    {CODECS, "<init>", STEP_ACQUIRES, RESOURCE_SERVICE, "end"},
    {CODECS, "end|close", STEP_RELEASES, RESOURCE_SERVICE, "end"},
    {"java.nio.channels.FileLock", "release", STEP_RELEASES, RESOURCE_SERVICE, "release"},
    {"java.net.URLConnection", "get*putStream|getErrorStream", STEP_OPENS_PART, RESOURCE_CLOSEABLE},
    {"java.net.HttpURLConnection", "disconnect", STEP_RELEASES, RESOURCE_SERVICE, "disconnect"},
    {FILES, "createTempFile|createTempDirectory", STEP_ACQUIRES, RESOURCE_TEMPORARY_FILE},
    {FILES, "delete*", STEP_RELEASES, RESOURCE_TEMPORARY_FILE},
    {FILES, "move|renameTo", STEP_MOVES, RESOURCE_TEMPORARY_FILE},
    {FILES, "toPath|toFile|toAbsolutePath|getAbsoluteFile|getCanonicalFile|toRealPath|normalize",
     STEP_RENAMES, RESOURCE_TEMPORARY_FILE},
};

static bool is_the_jdks(const Class *class) {
  return class->origin != ORIGIN_GIVEN && g_str_has_prefix(class->name, "java.");
}

/* A constructor of a compiled subclass does what that of its superclass does. */
ResourceStep resource_step_of(const Method *method) {
  if (!is_the_jdks(method->owner) && origin_is_source(method->origin))
    return (ResourceStep){.action = STEP_NONE};
  const char *name = method_jvm_name(method);
  for (const Rule *rule = RULES; rule < RULES + G_N_ELEMENTS(RULES); rule++) {
    if (pattern_matches(rule->methods, name) && pattern_matches_class(rule->classes, method->owner))
      return (ResourceStep){.action = rule->action, .kind = rule->kind, .ending = rule->ending};
  }
  return (ResourceStep){.action = STEP_NONE};
}

bool resource_is_service(Type type) {
  const Class *class = type.dimensions == 0 ? type.class : NULL;
  return class && (class->must_call.count > 0 || pattern_matches_class(EXECUTORS, class) ||
                   pattern_matches_class(CODECS, class));
}

NameList resource_endings_of(const Analysis *analysis, Arena *arena, Type type) {
  NameList endings = {0};
  if (!resource_is_service(type))
    return endings;
  bool is_closed = resources_is_type(analysis, type);
  LIST_EACH (name, type.class->must_call) {
    if (!is_closed || !g_str_equal(name, "close"))
      LIST_PUSH(arena, &endings, name);
  }
  if (pattern_matches_class(EXECUTORS, type.class))
    LIST_PUSH(arena, &endings, "shutdown");
  if (pattern_matches_class(CODECS, type.class))
    LIST_PUSH(arena, &endings, "end");
  return endings;
}

bool resource_is_declared_ending(const Class *class, const Method *method) {
  LIST_EACH (name, class->must_call) {
    if (name == method->name && !method->is_static && method->parameters.count == 1)
      return true;
  }
  return false;
}

bool resource_kind_is_hold(ResourceKind kind) {
  return kind == RESOURCE_LOCK || kind == RESOURCE_PERMIT || kind == RESOURCE_STAMP;
}

const char *resource_loss_message(Arena *arena, ResourceKind kind, const char *name) {
  switch (kind) {
  case RESOURCE_CLOSEABLE:
    return arena_format(arena, "this `%s` may be neither closed nor handed on", name);
  case RESOURCE_LOCK:
  case RESOURCE_STAMP:
    return "this lock may still be held when the method ends";
  case RESOURCE_PERMIT:
    return "this permit may never be given back";
  case RESOURCE_SERVICE:
    return arena_format(arena, "this `%s` may be neither ended nor handed on", name);
  case RESOURCE_TEMPORARY_FILE:
    return "this temporary file may be left behind";
  }
  g_assert_not_reached();
}
