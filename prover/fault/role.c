#include "prover/fault/role.h"

#include "prover/analysis/resources.h"

#define CONCURRENT "java.util.concurrent."

/* Each pattern is a list of globs, joined by `|`. A class matches through its supertypes too. */
typedef struct Rule {
  const char *classes;
  const char *methods;
  RoleKind kind;
  ResourceKind resource;
} Rule;

static const char EXECUTORS[] = CONCURRENT "ExecutorService";
static const char CODECS[] = "java.util.zip.Deflater|java.util.zip.Inflater";
static const char STAMPED[] = CONCURRENT "locks.StampedLock";
static const char FILES[] = "java.io.File|java.nio.file.Files|java.nio.file.Path";
static const char COUNTERS[] = CONCURRENT "atomic.AtomicInteger|" CONCURRENT "atomic.AtomicLong";
static const char CELLS[] =
    CONCURRENT "atomic.AtomicInteger|" CONCURRENT "atomic.AtomicLong|" CONCURRENT
               "atomic.AtomicBoolean|java.lang.ThreadLocal";

static const Rule RULES[] = {
    {CONCURRENT "Semaphore", "acquire*|tryAcquire", ROLE_TAKES_HOLD, TOKEN_PERMIT},
    {CONCURRENT "Semaphore", "release", ROLE_GIVES_HOLD, TOKEN_PERMIT},
    {STAMPED, "readLock*|writeLock*|tryReadLock|tryWriteLock", ROLE_TAKES_HOLD, TOKEN_STAMP},
    {STAMPED, "unlock*|tryUnlock*", ROLE_GIVES_HOLD, TOKEN_STAMP},
    {STAMPED, "tryConvert*|is*Stamp", ROLE_MOVES_HOLD, TOKEN_STAMP},
    {CONCURRENT "locks.*", "get*Count", ROLE_MOVES_HOLD, TOKEN_LOCK},
    {CONCURRENT "Executors", "new*Pool|new*Executor", ROLE_OPENS, TOKEN_SERVICE},
    {CONCURRENT "ThreadPoolExecutor", "<init>", ROLE_OPENS, TOKEN_SERVICE},
    {EXECUTORS, "shutdown|shutdownNow", ROLE_RELEASES, TOKEN_SERVICE},
    {CODECS, "<init>", ROLE_OPENS, TOKEN_SERVICE},
    {CODECS, "end", ROLE_RELEASES, TOKEN_SERVICE},
    {"java.nio.channels.FileChannel", "lock|tryLock", ROLE_OPENS_CHILD, TOKEN_SERVICE},
    {"java.nio.channels.FileLock", "release", ROLE_RELEASES, TOKEN_SERVICE},
    {FILES, "createTempFile|createTempDirectory", ROLE_OPENS, TOKEN_TEMPORARY_FILE},
    {FILES, "delete*", ROLE_RELEASES, TOKEN_TEMPORARY_FILE},
    {FILES, "toPath|toFile|toAbsolutePath|getAbsoluteFile", ROLE_RENAMES, TOKEN_TEMPORARY_FILE},
    {"java.sql.Connection", "createStatement|prepare*", ROLE_OPENS_CHILD, TOKEN_CLOSEABLE},
    {"javax.sql.DataSource", "getConnection", ROLE_OPENS, TOKEN_CLOSEABLE},
    {"java.net.ServerSocket|java.nio.channels.ServerSocketChannel", "accept", ROLE_OPENS,
     TOKEN_CLOSEABLE},
    {"java.lang.Class|java.lang.ClassLoader", "get*ResourceAsStream", ROLE_OPENS, TOKEN_CLOSEABLE},
    {"java.net.*Socket|java.io.Piped*", "<init>", ROLE_OPENS, TOKEN_CLOSEABLE},
    {"java.net.URLConnection", "getInputStream", ROLE_OPENS_CHILD, TOKEN_CLOSEABLE},
    {"java.net.HttpURLConnection", "disconnect", ROLE_RELEASES, TOKEN_CLOSEABLE},
    {"java.util.Properties|java.security.KeyStore", "load|store", ROLE_BORROWS, TOKEN_CLOSEABLE},
    {"java.io.*|java.nio.channels.*|java.nio.file.Files", "copy|transferTo|transferFrom|writeTo",
     ROLE_BORROWS, TOKEN_CLOSEABLE},
    {"java.util.Optional", "of|ofNullable", ROLE_BOXES, TOKEN_CLOSEABLE},
    {"java.lang.Throwable", "printStackTrace", ROLE_BORROWS, TOKEN_CLOSEABLE},
    {"java.util.jar.Manifest", "<init>|read|write", ROLE_BORROWS, TOKEN_CLOSEABLE},
    {"java.security.cert.CertificateFactory", "generate*", ROLE_BORROWS, TOKEN_CLOSEABLE},
    {"*", "isOpen|isConnected|isValid|isHeld*|is*Locked*", ROLE_TELLS_OPEN, TOKEN_CLOSEABLE},
    {FILES, "exists", ROLE_TELLS_OPEN, TOKEN_TEMPORARY_FILE},
    {"*", "isClosed|isShutdown|isTerminated", ROLE_TELLS_CLOSED, TOKEN_CLOSEABLE},
    {COUNTERS, "incrementAndGet|getAndIncrement|addAndGet|getAndAdd", ROLE_INCREMENTS},
    {COUNTERS, "decrementAndGet|getAndDecrement", ROLE_DECREMENTS},
    {CELLS, "get", ROLE_GETS},
    {CELLS, "set|getAndSet|compareAndSet", ROLE_SETS},
    {"java.lang.ThreadLocal", "remove", ROLE_CLEARS},
};

/* `*` stands for any run of characters. The glob ends at `|`. */
static bool glob_matches(const char *glob, const char *text) {
  if (*glob == '*')
    return glob_matches(glob + 1, text) || (*text && glob_matches(glob, text + 1));
  if (!*glob || *glob == '|')
    return !*text;
  return *glob == *text && glob_matches(glob + 1, text + 1);
}

static bool matches(const char *globs, const char *text) {
  for (const char *glob = globs; !glob_matches(glob, text); glob++) {
    glob = strchr(glob, '|');
    if (!glob)
      return false;
  }
  return true;
}

static bool class_matches(const char *globs, const Class *class) {
  if (matches(globs, class->name) || (class->superclass && class_matches(globs, class->superclass)))
    return true;
  LIST_EACH (implemented, class->interfaces) {
    if (class_matches(globs, implemented))
      return true;
  }
  return false;
}

bool role_is_closeable(const Analysis *analysis, Type type) {
  return type.dimensions == 0 && type.class &&
         class_is_subtype(type.class, analysis->program->auto_closeable);
}

bool role_takes_closeable(const Analysis *analysis, const Method *method) {
  LIST_EACH (parameter, method->parameters) {
    bool is_receiver = parameter_index == 0 && !method->is_static;
    const Class *class = parameter->type.class;
    if (!is_receiver && class &&
        (role_is_closeable(analysis, parameter->type) ||
         matches("java.io.FileDescriptor|java.lang.Readable|java.lang.Appendable", class->name)))
      return true;
  }
  return false;
}

bool role_is_platform(const Method *method) {
  return method->origin != ORIGIN_GIVEN && matches("java.*|javax.*", method->owner->name);
}

bool role_is_formality(const Class *exception) {
  return matches("java.io.UnsupportedEncodingException|java.lang.CloneNotSupportedException|"
                 "java.security.NoSuchAlgorithmException",
                 exception->name);
}

bool role_is_callback(const Method *method) {
  if (!method->is_abstract || matches("*Log|*Logger|*Logging", method->owner->name))
    return false;
  if (!role_is_platform(method))
    return origin_is_source(method->origin);
  return matches("java.util.function.*|java.lang.Runnable|java.util.Comparator|" CONCURRENT
                 "Callable",
                 method->owner->name);
}

static bool declares_failure(const Method *method) {
  LIST_EACH (thrown, method->throws) {
    if (!role_is_formality(thrown))
      return true;
  }
  return false;
}

static bool is_named_as_factory(const Method *method) {
  g_autofree char *word = g_strndup(method->name, strspn(method->name, G_CSET_a_2_z));
  return matches("open|create|new|connect", word);
}

/* What opens a device can fail, and says so; what only wraps or fills memory does not. A method
 * that may as well lend what it returns must be named as a factory. */
static bool is_opener(Analysis *analysis, const Method *method) {
  if (role_takes_closeable(analysis, method) || !declares_failure(method))
    return false;
  if (method->kind == METHOD_CONSTRUCTOR)
    return !origin_is_source(method->origin) &&
           resources_is_type(analysis, type_of_class(method->owner));
  if (method->is_static && role_is_platform(method))
    return role_is_closeable(analysis, method->result);
  bool has_closeable_receiver =
      !method->is_static && role_is_closeable(analysis, type_of_class(method->owner));
  bool is_read = method->body && origin_is_source(method->origin);
  return !is_read && !has_closeable_receiver && resources_is_type(analysis, method->result) &&
         is_named_as_factory(method);
}

Role role_of(Analysis *analysis, const Method *method) {
  if (method->result_ownership == OWNERSHIP_NOT_OWNING)
    return (Role){.kind = ROLE_NONE};
  if (method_list_has(analysis->options.acquirers, method) ||
      (method->result_ownership == OWNERSHIP_OWNING && resources_is_type(analysis, method->result)))
    return (Role){.kind = ROLE_OPENS};
  if (method->intrinsic == INTRINSIC_CLOSE || method_list_has(analysis->options.releasers, method))
    return (Role){.kind = ROLE_RELEASES};
  LockStep step = resources_lock_step(method);
  if (step.count)
    return (Role){.kind = step.change > 0 ? ROLE_TAKES_HOLD : ROLE_GIVES_HOLD,
                  .resource = TOKEN_LOCK};
  for (size_t at = 0; at < G_N_ELEMENTS(RULES) && !origin_is_source(method->origin); at++) {
    const Rule *rule = &RULES[at];
    if (matches(rule->methods, method_jvm_name(method)) &&
        class_matches(rule->classes, method->owner))
      return (Role){.kind = rule->kind, .resource = rule->resource};
  }
  if (is_opener(analysis, method))
    return (Role){.kind = ROLE_OPENS};
  bool may_lend = resources_is_type(analysis, method->result) &&
                  !role_takes_closeable(analysis, method) && !role_is_platform(method);
  return (Role){.kind = may_lend ? ROLE_MAY_LEND : ROLE_NONE};
}
