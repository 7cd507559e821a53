#include "prover/explore/early.h"

void early_close(EarlyAccesses *early) {
  g_clear_pointer(&early->reads, g_hash_table_unref);
  g_clear_pointer(&early->writes, g_hash_table_unref);
}

/* Can it change, and did an initialiser that has ended make it? The plain fields of the built-in
 * library are its own bookkeeping. */
static bool is_older_memory(const SharedAccess *access) {
  const Object *object = access->location.object;
  const Field *field = access->location.field;
  if (!step_touches_memory(access->kind) || (object && !object->is_lasting))
    return false;
  return !field ||
         (!field->is_final && (field->owner->origin != ORIGIN_LIBRARY || field->is_volatile));
}

/* The innermost class that is being initialised, or NULL. */
static const Class *class_in_progress(const Thread *thread) {
  const Class *class = NULL;
  LIST_EACH (frame, thread->frames) {
    if (frame.routine->method->kind == METHOD_CLASS_INITIALIZER)
      class = frame.routine->method->owner;
  }
  return class;
}

void early_note(EarlyAccesses *early, const Machine *machine, const SharedAccess *access) {
  if (early->is_on_time || !is_older_memory(access))
    return;
  const Class *class = class_in_progress(machine->thread);
  if (!class || class->origin != ORIGIN_GIVEN ||
      (!access->location.object && access->location.field->owner == class))
    return;
  if (!early->reads) {
    early->reads = g_hash_table_new(NULL, NULL);
    early->writes = g_hash_table_new(NULL, NULL);
  }
  g_hash_table_insert(access->kind == STEP_READ ? early->reads : early->writes,
                      machine_cell(machine, access->location), (gpointer) class);
}

bool early_admits(const EarlyAccesses *early, Machine *machine, const SharedAccess *access) {
  if (!early->reads || !is_older_memory(access))
    return true;
  const void *cell = machine_cell(machine, access->location);
  const Class *class = g_hash_table_lookup(early->writes, cell);
  if (!class && access->kind != STEP_READ)
    class = g_hash_table_lookup(early->reads, cell);
  if (class)
    machine_stop(machine,
                 "the initialiser of %s uses this memory too, so it matters when that runs",
                 class->name);
  return !class;
}
