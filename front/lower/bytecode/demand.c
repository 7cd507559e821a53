/* Which compiled methods get a body.
 *
 * Each round takes the methods that the rounds before it have named, so the number of rounds bounds
 * the depth of calls from the sources. Every analysis is of the whole program, so the prover gets
 * little. The interpreter gets all of the class path, and more of the JDK.
 *
 * Unknown code is assumed to leak nothing, and in an initialiser to return. So after the rounds a
 * proof also reads the *needed* methods of the class path: initialisers, code that acquires a
 * resource, and what these call.
 *
 * A class that contracts describe has its state in their ghost fields, and a built-in class has its
 * own fields for the interpreter. Bytecode would keep a second state beside those, so it may not
 * touch the fields of such a class. */
#include "front/lower/bytecode/survey.h"
#include "front/lower/bytecode/translator.h"
#include "front/lower/contract/template.h"
#include "front/lower/intrinsic.h"

#include <string.h>

typedef struct Limits {
  BytecodeBudget budget;
  size_t method_bytes;
  const char *const *packages; /* of the JDK */
} Limits;

static const Limits FOR_PROOFS = {
    .budget = {.rounds = 4, .bytes = 128 * 1024},
    .method_bytes = 400,
    .packages = (const char *const[]){"java.lang", "java.util", NULL},
};

static const Limits FOR_RUNS = {
    .budget = {.rounds = 12, .bytes = 128 * 1024},
    .method_bytes = 4000,
    .packages = (const char *const[]){"java.lang", "java.util", "java.util.function",
                                      "java.util.concurrent", "java.util.concurrent.atomic",
                                      "java.util.concurrent.locks", "java.util.stream", "java.io",
                                      "java.math", "jdk.internal.util", NULL},
};

/* The depths are those of the calls that are read below a needed method. */
enum {
  NEEDED_BYTES = 512 * 1024,
  NEEDED_METHOD_BYTES = 16 * 1024,
  INITIALISER_DEPTH = 6,
  ACQUIRER_DEPTH = 2,
};

/* The names of the classes in those packages that lead to class loading, security, locales, threads
 * or the operating system start like this. */
static const char *const SHUNNED[] = {
    "Calendar",       "CharacterData",
    "Class",          "Console",
    "Currency",       "Date",
    "File",           "ForkJoin",
    "Formatter",      "Gregorian",
    "Japanese",       "Locale",
    "Module",         "ObjectInput",
    "ObjectOutput",   "ObjectStream",
    "Package",        "Process",
    "ResourceBundle", "Runtime",
    "Scanner",        "SecurityManager",
    "ServiceLoader",  "Shutdown",
    "StackTrace",     "StackWalker",
    "System",         "Thread",
    "Time",
};

static bool is_shunned(const Limits *limits, const ClassSymbol *class) {
  if (!g_strv_contains(limits->packages, class->package))
    return true;
  const char *name = class->binary_name + strlen(class->package) + 1;
  if (g_str_has_suffix(name, "Exception") || g_str_has_prefix(name, "TimeUnit"))
    return false;
  for (size_t at = 0; at < G_N_ELEMENTS(SHUNNED); at++) {
    if (g_str_has_prefix(name, SHUNNED[at]))
      return true;
  }
  return false;
}

/* What contracts speak for */

static bool is_exception(Lowering *lowering, ClassSymbol *class) {
  return class_is_subclass(lowering->table, class, known_class(lowering->table, KNOWN_THROWABLE));
}

static bool has_described_state(Lowering *lowering, ClassSymbol *class) {
  ClassTable *table = lowering->table;
  if (class == known_class(table, KNOWN_OBJECT) || class == known_class(table, KNOWN_ENUM) ||
      (class->origin == FROM_BUILTIN && is_exception(lowering, class)))
    return false;
  bool has = class == known_class(table, KNOWN_AUTO_CLOSEABLE) || class->specification ||
             class->origin == FROM_SPECS || class->modifiers & AST_IMMUTABLE;
  LIST_EACH (field, class_complete(table, class)->fields)
    has |= field->modifiers & (AST_GHOST | AST_MODEL) && !(field->modifiers & AST_STATIC);
  if (class->origin != FROM_CLASS_FILE)
    return has;
  LIST_EACH (method, class->methods)
    has = has || template_for(lowering, method);
  return has || template_makes_immutable(lowering, class);
}

bool demand_is_described(Lowering *lowering, ClassSymbol *class) {
  ClassSymbolList ancestors = class_ancestors(lowering->table, class);
  LIST_EACH (ancestor, ancestors) {
    if (has_described_state(lowering, ancestor))
      return true;
  }
  return false;
}

/* Such a method keeps the contract that it inherits, which knows nothing of the class's fields. A
 * comparison, like the queries of Object, is taken to change none. */
static bool may_inherit_contracts(Lowering *lowering, ClassSymbol *class) {
  ClassSymbolList ancestors = class_ancestors(lowering->table, class);
  LIST_EACH (ancestor, ancestors) {
    if (ancestor->origin == FROM_BUILTIN && class_is_interface(ancestor) &&
        class_complete(lowering->table, ancestor)->methods.count > 0 &&
        !g_str_equal(ancestor->qualified_name, "java.lang.Comparable"))
      return true;
  }
  return false;
}

bool demand_admits_field(Lowering *lowering, const VariableSymbol *field) {
  ClassSymbol *owner = field->owner;
  bool is_static = field->modifiers & AST_STATIC;
  bool is_fixed = is_static && field->modifiers & AST_FINAL;
  bool is_shown = field->span.source && field->modifiers & (AST_PUBLIC | AST_PROTECTED);
  if (lowering->is_runnable)
    return owner->origin != FROM_BUILTIN || is_shown || (is_static && field->constant);
  /* The analyses expect only source to name the members of source. */
  if (owner->origin <= FROM_SOURCEPATH)
    return false;
  if (is_fixed && (field->constant || !(field->modifiers & AST_PRIVATE)))
    return true;
  return owner->origin == FROM_CLASS_FILE && !demand_is_described(lowering, owner) &&
         !may_inherit_contracts(lowering, owner);
}

/* What reflection does is left to the assumptions about unknown code. */
bool demand_admits_call(Lowering *lowering, MethodSymbol *method) {
  if (lowering->is_runnable)
    return true;
  return method->owner->origin > FROM_SOURCEPATH &&
         !intrinsic_is_reflective(method->owner->package, method->owner->qualified_name);
}

bool demand_admits_lambda(Lowering *lowering, ClassSymbol *interface) {
  return lowering->is_runnable ||
         (interface->origin > FROM_SOURCEPATH && !demand_is_described(lowering, interface));
}

static bool inherits_contract(const Method *method) {
  LIST_EACH (overridden, method->overridden) {
    if (overridden->contract || overridden->is_pure)
      return true;
  }
  return false;
}

static bool suits_proofs(Lowering *lowering, const MethodEntry *entry) {
  const Method *method = entry->method;
  ClassSymbol *owner = entry->symbol->owner;
  if (method->contract || entry->template || method->is_pure ||
      method->intrinsic != INTRINSIC_NONE || method->owner->guarantee != GUARANTEE_NONE ||
      inherits_contract(method))
    return false;
  if (method->is_static)
    return true;
  return !demand_is_described(lowering, owner) &&
         (owner->origin == FROM_CLASS_FILE ||
          (method->kind == METHOD_CONSTRUCTOR && is_exception(lowering, owner)));
}

/* What a run can reach, and the initialisers */

static bool is_instantiated(const ClassEntry *entry) {
  bool is = entry->lambda || entry->symbol->origin == FROM_BUILTIN;
  LIST_EACH (method, entry->class->methods)
    is |= method->kind == METHOD_CONSTRUCTOR;
  return is;
}

static bool is_initialised(const ClassEntry *entry) {
  LIST_EACH (field, entry->class->fields) {
    if (field->is_static && !field->constant)
      return true;
  }
  LIST_EACH (method, entry->class->methods) {
    if (method->is_static || method->kind == METHOD_CONSTRUCTOR)
      return true;
  }
  return false;
}

static bool holds_below(const ClassEntry *entry, bool (*holds)(const ClassEntry *)) {
  LIST_EACH (descendant, entry->descendants) {
    if (holds(descendant))
      return true;
  }
  return false;
}

static bool suits_runs(Lowering *lowering, const MethodEntry *entry) {
  const Method *method = entry->method;
  ClassSymbol *owner = entry->symbol->owner;
  if (method->kind == METHOD_CONSTRUCTOR)
    return owner->origin != FROM_BUILTIN || is_exception(lowering, owner);
  return method->is_static ||
         holds_below(lowering->classes.items[method->owner->number], is_instantiated);
}

/* An interface is initialised with its classes if it has a default method (JVMS 5.5). */
static void add_default_method(Lowering *lowering, const ClassSymbol *interface) {
  LIST_EACH (method, interface->methods) {
    if (!(method->modifiers & (AST_STATIC | AST_ABSTRACT))) {
      lower_method(lowering, method);
      return;
    }
  }
}

/* If the initialiser then gets no body, a run stops where it needs the class. */
static void add_initializer(Lowering *lowering, ClassEntry *entry) {
  ClassSymbol *symbol = entry->symbol;
  if (!symbol || symbol->origin != FROM_CLASS_FILE || entry->is_used ||
      !(lowering->is_runnable || survey_enters(lowering, symbol)) ||
      !holds_below(entry, is_initialised))
    return;
  entry->is_used = true;
  const ClassFileMember *member = bytecode_find_initializer(symbol->class_file);
  if (!member)
    return;
  const Method *method = lower_method(lowering, bytecode_method_symbol(lowering, symbol, member));
  MethodEntry *initializer = lowering->methods.items[method->number];
  initializer->method->kind = METHOD_CLASS_INITIALIZER;
  initializer->needed_depth = INITIALISER_DEPTH + 1;
  entry->class->initializer = method;
  if (!lowering->is_runnable)
    entry->class->foreign_statics = survey_foreign_statics(lowering, initializer->symbol);
  if (class_is_interface(symbol))
    add_default_method(lowering, symbol);
}

/* Returns whether that has added entries. */
static bool add_initializers(Lowering *lowering) {
  uint32_t count = lowering->methods.count;
  for (uint32_t number = 0; number < lowering->classes.count; number++)
    add_initializer(lowering, lowering->classes.items[number]);
  return lowering->methods.count > count;
}

/* Rounds */

static bool is_waiting(const MethodEntry *entry) {
  const MethodSymbol *symbol = entry->symbol;
  const Method *method = entry->method;
  return entry->kind == CODE_DECLARED && !entry->was_tried && !method->body &&
         !method->unsupported && !method->is_native && method->intrinsic != INTRINSIC_REFLECTION &&
         symbol->compiled && symbol->compiled->code.size > 0 &&
         symbol->owner->origin > FROM_SOURCEPATH;
}

/* The length of its instructions follows two sizes at the start of the attribute. */
static size_t code_length(const ClassFileMember *member) {
  enum { LENGTH_START = 4 };
  uint32_t length = 0;
  if (member->code.size >= LENGTH_START + sizeof length)
    memcpy(&length, member->code.at + LENGTH_START, sizeof length);
  return MIN(GUINT32_FROM_BE(length), member->code.size);
}

static bool spend(const Limits *limits, BytecodeBudget *spent, const MethodSymbol *symbol) {
  size_t length = code_length(symbol->compiled);
  if (spent->rounds >= limits->budget.rounds || length > limits->method_bytes ||
      spent->bytes + length > limits->budget.bytes ||
      (symbol->owner->class_file->is_platform && is_shunned(limits, symbol->owner)))
    return false;
  spent->bytes += length;
  return true;
}

/* Tries the first `count` methods that are, or are not, free of the budget. Returns whether any. */
static bool lower_waiting(Lowering *lowering, BytecodeBudget *spent, uint32_t count, bool is_free) {
  bool is_runnable = lowering->is_runnable;
  bool has_tried = false;
  for (uint32_t number = 0; number < count; number++) {
    MethodEntry *entry = lowering->methods.items[number];
    if (!is_waiting(entry) ||
        is_free != (is_runnable && !entry->symbol->owner->class_file->is_platform) ||
        !(is_runnable ? suits_runs : suits_proofs)(lowering, entry))
      continue;
    if (!is_free && !spend(is_runnable ? &FOR_RUNS : &FOR_PROOFS, spent, entry->symbol))
      continue;
    entry->was_tried = true;
    has_tried = true;
    const Unsupported *obstacle = bytecode_lower_method(lowering, entry);
    if (is_runnable && entry->symbol->owner->origin == FROM_CLASS_FILE)
      entry->method->unsupported = obstacle;
  }
  return has_tried;
}

/* Needed methods */

typedef struct Need {
  Lowering *lowering;
  uint32_t depth;
  bool has_grown;
} Need;

static void need_callee(const Expr *expr, void *context) {
  Need *need = context;
  if (expr->kind != EXPR_CALL)
    return;
  MethodEntry *callee = need->lowering->methods.items[expr->call.method->number];
  if (callee->needed_depth >= need->depth || callee->kind != CODE_DECLARED ||
      !survey_enters(need->lowering, callee->symbol->owner))
    return;
  callee->needed_depth = need->depth;
  need->has_grown = true;
}

static bool lower_if_needed(Lowering *lowering, BytecodeBudget *spent, MethodEntry *entry) {
  if (entry->needed_depth == 0 || !is_waiting(entry) || !suits_proofs(lowering, entry))
    return false;
  entry->was_tried = true;
  size_t length = code_length(entry->symbol->compiled);
  if (length > NEEDED_METHOD_BYTES || spent->needed_bytes + length > NEEDED_BYTES)
    return false;
  spent->needed_bytes += length;
  bytecode_lower_method(lowering, entry);
  return true;
}

/* Reflective code is unknown code, but not at the price of assuming that it leaks nothing. Once it
 * has a body, the reflection is in its callees. */
static bool lower_acquirer(Lowering *lowering, BytecodeBudget *spent, MethodEntry *entry) {
  Method *method = entry->method;
  entry->needed_depth = MAX(entry->needed_depth, ACQUIRER_DEPTH + 1);
  if (method->intrinsic != INTRINSIC_REFLECTION)
    return lower_if_needed(lowering, spent, entry);
  method->intrinsic = INTRINSIC_NONE;
  bool has_tried = lower_if_needed(lowering, spent, entry);
  if (!method->body)
    method->intrinsic = INTRINSIC_REFLECTION;
  return has_tried;
}

static bool lower_needed(Lowering *lowering, BytecodeBudget *spent) {
  Need need = {.lowering = lowering};
  for (uint32_t number = 0, count = lowering->methods.count; number < count; number++) {
    MethodEntry *entry = lowering->methods.items[number];
    if (entry->kind == CODE_DECLARED && survey_traits(lowering, entry->symbol) & TRAIT_ACQUIRES)
      need.has_grown |= lower_acquirer(lowering, spent, entry);
    else
      need.has_grown |= lower_if_needed(lowering, spent, entry);
    if (entry->needed_depth > 1 && entry->method->body) {
      need.depth = entry->needed_depth - 1;
      expr_walk(entry->method->body, need_callee, &need);
    }
  }
  return need.has_grown;
}

static bool lower_round_for_proofs(Lowering *lowering, BytecodeBudget *spent) {
  if (spent->rounds < FOR_PROOFS.budget.rounds) {
    lower_waiting(lowering, spent, lowering->methods.count, false);
    spent->rounds++;
    return true;
  }
  return add_initializers(lowering) || lower_needed(lowering, spent);
}

bool bytecode_lower_round(Lowering *lowering, BytecodeBudget *spent) {
  if (!lowering->is_runnable)
    return lower_round_for_proofs(lowering, spent);
  uint32_t count = lowering->methods.count;
  if (add_initializers(lowering) || lower_waiting(lowering, spent, count, true))
    return true;
  bool has_tried = lower_waiting(lowering, spent, count, false);
  spent->rounds++;
  return has_tried;
}
