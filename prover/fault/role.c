#include "prover/fault/role.h"

#include "prover/analysis/name_pattern.h"
#include "prover/analysis/resources.h"

#define CONCURRENT "java.util.concurrent."

/* What the search knows beyond analysis/resource_step.h. */
typedef struct Rule {
  const char *classes;
  const char *methods;
  RoleKind kind;
  ResourceKind resource;
} Rule;

static const char STAMPED[] = CONCURRENT "locks.StampedLock";
static const char FILES[] = "java.io.File|java.nio.file.Files|java.nio.file.Path";
static const char COUNTERS[] = CONCURRENT "atomic.AtomicInteger|" CONCURRENT "atomic.AtomicLong";
static const char CELLS[] =
    CONCURRENT "atomic.AtomicInteger|" CONCURRENT "atomic.AtomicLong|" CONCURRENT
               "atomic.AtomicBoolean|java.lang.ThreadLocal";

static const Rule RULES[] = {
    {STAMPED, "tryConvert*|is*Stamp", ROLE_MOVES_HOLD, RESOURCE_STAMP},
    {CONCURRENT "locks.*", "get*Count", ROLE_MOVES_HOLD, RESOURCE_LOCK},
    {"java.nio.channels.FileChannel", "lock|tryLock", ROLE_OPENS_CHILD, RESOURCE_SERVICE},
    {"java.sql.Connection", "createStatement|prepare*", ROLE_OPENS_CHILD, RESOURCE_CLOSEABLE},
    {"javax.sql.PooledConnection", "getConnection", ROLE_OPENS_CHILD, RESOURCE_CLOSEABLE},
    {"javax.sql.DataSource", "getConnection", ROLE_OPENS, RESOURCE_CLOSEABLE},
    {"java.net.ServerSocket|java.nio.channels.ServerSocketChannel", "accept", ROLE_OPENS,
     RESOURCE_CLOSEABLE},
    {"java.lang.Class|java.lang.ClassLoader", "get*ResourceAsStream", ROLE_OPENS,
     RESOURCE_CLOSEABLE},
    {"java.net.*Socket|java.io.Piped*", "<init>", ROLE_OPENS, RESOURCE_CLOSEABLE},
    {"java.net.URLConnection", "getInputStream", ROLE_OPENS_CHILD, RESOURCE_CLOSEABLE},
    {"java.util.Properties|java.security.KeyStore", "load|store", ROLE_BORROWS, RESOURCE_CLOSEABLE},
    {"java.io.*|java.nio.channels.*|java.nio.file.Files", "copy|transferTo|transferFrom|writeTo",
     ROLE_BORROWS, RESOURCE_CLOSEABLE},
    {"java.util.Optional", "of|ofNullable", ROLE_BOXES, RESOURCE_CLOSEABLE},
    {"java.lang.Throwable", "printStackTrace", ROLE_BORROWS, RESOURCE_CLOSEABLE},
    {"java.util.jar.Manifest", "<init>|read|write", ROLE_BORROWS, RESOURCE_CLOSEABLE},
    {"java.security.cert.CertificateFactory", "generate*", ROLE_BORROWS, RESOURCE_CLOSEABLE},
    {"java.nio.channels.SelectableChannel", "register", ROLE_KEEPS},
    {"java.nio.channels.Asynchronous*Channel", "accept|connect|read|write", ROLE_KEEPS},
    {"java.lang.Thread|" CONCURRENT "ForkJoinTask", "start|fork", ROLE_KEEPS},
    {"java.lang.System|java.lang.Runtime", "exit|halt", ROLE_HALTS},
    {"*", "isOpen|isConnected|isValid|isHeld*|is*Locked*", ROLE_TELLS_OPEN, RESOURCE_CLOSEABLE},
    {FILES, "exists", ROLE_TELLS_OPEN, RESOURCE_TEMPORARY_FILE},
    {"*", "isClosed|isShutdown|isTerminated", ROLE_TELLS_CLOSED, RESOURCE_CLOSEABLE},
    {COUNTERS, "incrementAndGet|getAndIncrement|addAndGet|getAndAdd", ROLE_INCREMENTS},
    {COUNTERS, "decrementAndGet|getAndDecrement", ROLE_DECREMENTS},
    {CELLS, "get", ROLE_GETS},
    {CELLS, "set|getAndSet|compareAndSet", ROLE_SETS},
    {"java.lang.ThreadLocal", "remove", ROLE_CLEARS},
};

bool role_counts_one(const Expr *call) {
  OperandList arguments = call->call.arguments;
  if (arguments.count < 2 || call->call.method->parameters.items[1]->type.kind != TYPE_INT)
    return call->call.method->result.kind != TYPE_INT;
  return !arguments.items[1].variable && arguments.items[1].constant.integer == 1;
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
         pattern_matches("java.io.FileDescriptor|java.lang.Readable|java.lang.Appendable",
                         class->name)))
      return true;
  }
  return false;
}

bool role_is_platform(const Method *method) {
  return method->origin != ORIGIN_GIVEN && pattern_matches("java.*|javax.*", method->owner->name);
}

bool role_gives_parts(const Method *method) {
  return pattern_matches("java.sql.*|javax.sql.*|java.util.zip.ZipFile|java.util.jar.JarFile",
                         method->owner->name);
}

bool role_is_formality(const Class *exception) {
  return pattern_matches(
      "java.io.UnsupportedEncodingException|java.lang.CloneNotSupportedException|"
      "java.security.NoSuchAlgorithmException",
      exception->name);
}

const Class *role_parsing_failure(const Program *program, const Method *method) {
  bool takes_text = false;
  LIST_EACH (parameter, method->parameters)
    takes_text |= parameter->type.class == program->string;
  bool parses = takes_text && method->throws.count == 0 && role_is_platform(method) &&
                pattern_matches("parse*|valueOf|decode|<init>", method_jvm_name(method)) &&
                pattern_matches_class("java.lang.Number", method->owner);
  return parses ? program_find_class(program, "java.lang.NumberFormatException") : NULL;
}

bool role_is_callback(const Method *method) {
  if (!method->is_abstract ||
      pattern_matches("*Log|*Logger|*Logging|*LogFactory|*LoggerFactory", method->owner->name))
    return false;
  if (!role_is_platform(method))
    return origin_is_source(method->origin);
  return pattern_matches("java.util.function.*|java.lang.Runnable|java.util.Comparator|" CONCURRENT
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

static bool first_word_matches(const char *pattern, const Method *method) {
  g_autofree char *word = g_strndup(method->name, strspn(method->name, G_CSET_a_2_z));
  return pattern_matches(pattern, word);
}

bool role_is_accessor(const Method *method) {
  return !method->is_static && method->result.kind != TYPE_VOID &&
         first_word_matches("get|is|has", method);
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
         first_word_matches("open|create|new|connect", method);
}

/* Such as `IOUtils.closeQuietly(stream)`. */
static bool is_closing_helper(const Analysis *analysis, const Method *method) {
  return method->is_static && method->parameters.count == 1 &&
         role_is_closeable(analysis, method->parameters.items[0]->type) &&
         method->result.kind == TYPE_VOID &&
         pattern_matches("close|closeQuiet*|closeSilent*|*Close", method->name);
}

static Role role_of_step(ResourceStep step) {
  bool is_hold = resource_kind_is_hold(step.kind);
  Role role = {.kind = ROLE_NONE, .resource = step.kind};
  if (step.action == STEP_ACQUIRES)
    role.kind = is_hold ? ROLE_TAKES_HOLD : ROLE_OPENS;
  else if (step.action == STEP_RELEASES)
    role.kind = is_hold ? ROLE_GIVES_HOLD : ROLE_RELEASES;
  else if (step.action == STEP_RENAMES)
    role.kind = ROLE_RENAMES;
  return role;
}

/* By an annotation on the method or on the class of its result. */
static bool returns_owned(Analysis *analysis, const Method *method) {
  const Class *result = method->result.dimensions == 0 ? method->result.class : NULL;
  if (result && result->must_call.count > 0)
    return !method->body || method->result_ownership == OWNERSHIP_OWNING;
  return method->result_ownership == OWNERSHIP_OWNING &&
         resources_is_type(analysis, method->result);
}

Role role_of(Analysis *analysis, const Method *method) {
  if (method->result_ownership == OWNERSHIP_NOT_OWNING)
    return (Role){.kind = ROLE_NONE};
  if (method_list_has(analysis->options.acquirers, method))
    return (Role){.kind = ROLE_OPENS};
  if (returns_owned(analysis, method))
    return (Role){.kind = ROLE_OPENS,
                  .resource = resources_is_type(analysis, method->result) ? RESOURCE_CLOSEABLE
                                                                          : RESOURCE_SERVICE};
  if (method->intrinsic == INTRINSIC_CLOSE || is_closing_helper(analysis, method) ||
      method_list_has(analysis->options.releasers, method))
    return (Role){.kind = ROLE_RELEASES};
  LockStep step = resources_lock_step(method);
  if (step.count)
    return (Role){.kind = step.change > 0 ? ROLE_TAKES_HOLD : ROLE_GIVES_HOLD,
                  .resource = RESOURCE_LOCK};
  for (size_t at = 0; at < G_N_ELEMENTS(RULES) && !origin_is_source(method->origin); at++) {
    const Rule *rule = &RULES[at];
    if (pattern_matches(rule->methods, method_jvm_name(method)) &&
        pattern_matches_class(rule->classes, method->owner))
      return (Role){.kind = rule->kind, .resource = rule->resource};
  }
  Role stepping = role_of_step(resource_step_of(method));
  if (stepping.kind != ROLE_NONE)
    return stepping;
  if (is_opener(analysis, method))
    return (Role){.kind = ROLE_OPENS};
  bool may_lend = resources_is_type(analysis, method->result) &&
                  !role_takes_closeable(analysis, method) &&
                  (!role_is_platform(method) || role_gives_parts(method));
  return (Role){.kind = may_lend ? ROLE_MAY_LEND : ROLE_NONE};
}
