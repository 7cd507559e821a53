/* locks.h: infers the locks of a library, each an exclusion in its sequentially consistent runs.
 *
 * A monitor is a lock. So is one location, whose first value is then called *free*, if:
 * - a thread takes it by an update that finds it free, and leaves it otherwise;
 * - it holds it until it writes what may be the free value;
 * - each write by a thread that does not hold it is an update that does not leave it free.
 *
 * By induction over a run, it is not free while it is held, so it has at most one holder. Also, the
 * write after one that leaves it free is an update. So no update that takes it is stale. */
#pragma once

#include "prover/robust/unbounded/sharing.h"

/* If the access is on a location that may be a lock, sets its free value. */
bool locks_free_value(const Sharing *sharing, const AbstractAccess *access, Abstract *free);

/* Takes in a write to changing memory. Returns whether it takes a lock. */
bool locks_note_write(Sharing *sharing, Path *path, const AbstractAccess *access,
                      uint32_t location_class);

void locks_enter(Sharing *sharing, Path *path, Abstract monitor, Span span);
void locks_exit(Sharing *sharing, Path *path, Abstract monitor, Span span);

/* Leaves the monitor wholly, and then enters it as often as before. */
void locks_wait(Sharing *sharing, Path *path, Abstract monitor, Span span);

/* Finds that another thread holds it. That orders nothing. */
void locks_probe(Sharing *sharing, Path *path, Abstract monitor, Span span);

/* How many times the thread has entered the monitor. */
Abstract locks_entries(Sharing *sharing, Path *path, Abstract monitor, Span span);

/* Once all paths are walked, gives the automaton the exclusion of each lock. */
void locks_conclude(Sharing *sharing);

/* A plain access to static memory that holds no static lock, or nowhere. The lock of one object
 * does not keep the threads of a second away from it. */
Span locks_find_unguarded_static(const Automaton *automaton);
