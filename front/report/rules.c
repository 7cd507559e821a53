#include "front/report/rules.h"

#include <glib.h>

static const Rule RULES[] = {
    {.name = "precondition",
     .description = "Surety found no proof that the callee's `requires` clause holds at this call. "
                    "The callee's contract promises nothing if it does not.",
     .help = "Establish the condition before the call, add it to the caller's own `requires`, or "
             "weaken the callee's."},
    {.name = "postcondition",
     .description = "Surety found no proof that an `ensures`, `signals` or `exits` clause holds "
                    "when the code ends this way.",
     .help = "Mend the code or the clause. If both are right, the proof lacks a fact: add a "
             "precondition, a loop invariant or a callee's contract. `surety explain` shows what "
             "is known at each statement."},
    {.name = "assertion",
     .description =
         "Surety found no proof of this `assert` annotation from what is known at that point.",
     .help =
         "Mend the code or the assertion. `surety explain` shows what is known at each statement."},
    {.name = "exception",
     .description = "An exception may leave the method, and its `nothrow`, `signals_only` or other "
                    "clauses do not allow that class.",
     .help = "Prevent the exception, catch it, rule out its cause with `requires`, or name it in "
             "`signals` or `throws`."},
    {.name = "invariant",
     .description =
         "The method may end with a class invariant false, or an exception may skip the code that "
         "puts a field back. Later calls then meet an object in a state that they do not expect.",
     .help =
         "Do what can throw before the first write, or restore the fields in a `finally` block."},
    {.name = "loop-invariant",
     .description = "Surety found no proof that this `loop_invariant` holds on entry to the loop, "
                    "or that each round keeps it.",
     .help = "Correct the invariant, or strengthen it with the facts that a round needs."},
    {.name = "termination",
     .description = "The `decreases` measure is not shown to fall, and to stay at or above zero, "
                    "in each round or recursive call.",
     .help = "Choose a measure that falls, and bound it with a loop invariant or a precondition."},
    {.name = "permission",
     .description = "A method whose contract owns part of the heap may touch only that part, and "
                    "what it allocates. This location is not shown to be owned.",
     .help = "Add the location to the precondition with `|->` or a predicate, or have the callee's "
             "contract give it back."},
    {.name = "frame",
     .description =
         "The method may write a location that its `assignable` clause does not list, or that "
         "`pure` forbids, or may read one outside `accessible`. Callers rely on these clauses.",
     .help = "Remove the access, or list the location in the clause."},
    {.name = "leak",
     .description = "On some way out of the method, a resource that it acquired is neither "
                    "released nor handed on, or a lock is held more often than on entry.",
     .help = "Use try-with-resources, or release it in a `finally` block. If other code takes it "
             "over, say so with `@Owning`."},
    {.name = "relaxed",
     .description =
         "The method promises `relaxed`, but after an exception a location may have a new value "
         "that its contract does not determine. A caller then cannot undo the change.",
     .help = "Give the location's new value in a `signals` clause, or restore it before the "
             "exception escapes."},
    {.name = "strong",
     .description = "The method promises `strong`, but a location that existed on entry may hold "
                    "another value when an exception escapes.",
     .help = "Do what can throw before the first write, or restore the old value in a handler. "
             "`strong except f` exempts a field."},
    {.name = "lemma",
     .description = "Surety found no proof by induction of this lemma, or of this predicate's "
                    "`inv`. Other proofs may rest on it.",
     .help = "Correct the claim, strengthen it so that the induction goes through, or state a "
             "helping lemma before it."},
    {.name = "vacuous",
     .description = "No state meets the precondition and the invariants, or no first state of the "
                    "protocol exists. Anything would follow, so a proof would mean nothing.",
     .help = "Remove the contradiction among the clauses."},
    {.name = "lost-exception",
     .description =
         "An exception is on its way out, and a `return`, `break` or `continue` in `finally`, or "
         "an exception from the clean-up, discards it. The caller never learns of the failure.",
     .help = "Move the jump out of the `finally` block. Attach a second exception with "
             "`addSuppressed`."},
    {.name = "regression",
     .description = "The baseline records a higher exception safety guarantee for this method than "
                    "Surety can prove now.",
     .help = "Undo the change that the message names. If the lower level is meant, run `surety "
             "check --write-baseline FILE` and commit the file."},
    {.name = "linearizability",
     .description = "On some schedule, calls from several threads give outcomes that no order of "
                    "the same calls on one thread gives. The code flow shows each thread's steps.",
     .help = "Make the steps that the schedule separates atomic, with a lock or an atomic update."},
    {.name = "deadlock",
     .description = "On some schedule no pending call can return, although one of them would on a "
                    "single thread. The code flow shows each thread's steps.",
     .help =
         "Take locks in one order, and signal after each change that a waiting thread depends on."},
    {.name = "robustness",
     .description = "Under weak memory a read can give a stale value, or writes can take effect "
                    "out of order, so that the class has a run that no interleaving has.",
     .help = "Give the accesses the stronger modes that the finding's `fix` notes name, and run "
             "the check again."},
    {.name = "race",
     .description = "A plain access conflicts with an access of another thread, and no "
                    "happens-before edge orders the two.",
     .help = "Guard both with one lock, or publish the data by a releasing write and an acquiring "
             "read."},
    {.name = "safety",
     .description = "Some run of a small instance of the protocol reaches a state in which an "
                    "invariant or an assertion is false. The code flow shows the run.",
     .help = "Strengthen the guard of an action in the run, or correct the invariant."},
    {.name = "in-bounds",
     .description = "Some sequence of calls of the class's safe methods makes this access through "
                    "`Unsafe` leave its array, or the block that its address came from.",
     .help = "Check the offset and the length before the access, with arithmetic that cannot "
             "overflow. Or mark the method `unsafe`, and state the bounds with `requires`."},
    {.name = "allocated",
     .description = "Some sequence of calls of the class's safe methods uses or frees a block of "
                    "native memory that is not live.",
     .help = "Clear the address when the block is freed, and test it before each use. Remember "
             "that a callback or an exception may come in between."},
    {.name = "initialised",
     .description = "Some sequence of calls of the class's safe methods reads native memory that "
                    "was never written.",
     .help =
         "Fill the block when it is allocated or grows, or read only as far as has been written."},
    {.name = "aligned",
     .description = "An atomic or volatile access through `Unsafe` may have an offset that is no "
                    "multiple of its size.",
     .help = "Check the offset, or compute it from an index and the element's size."},
    {.name = "non-null",
     .description = "An access through `Unsafe` may have null as its base, so that its offset is "
                    "taken for an address.",
     .help = "Reject null before the access."},
    {.name = "typed",
     .description = "An access through `Unsafe` may not match the type of the field or the "
                    "elements there, or may store a reference of the wrong class.",
     .help = "Use the accessor for that type, and check the class of the array and of the stored "
             "value."},
    {.name = "induction",
     .description = "The protocol's invariants as written are not kept by some action, and no run "
                    "that violates them was found. Nothing is proved or refuted.",
     .help = "Add an invariant that rules out the state before the step that is shown, or run "
             "without `--no-infer`."},
    {.name = "unsupported",
     .description = "The method has a contract, but needs a construct or a type that Surety does "
                    "not model or cannot find. Nothing is proved or refuted.",
     .help = "Put a missing type on the class path, or move the construct into a method with a "
             "contract of its own."},
    {.name = "limit",
     .description =
         "The method has a contract, but its proof reached a limit on work, time or memory, or "
         "rests on a call that is known only roughly. Nothing is proved or refuted.",
     .help = "Give the callees contracts, split the method, or raise the limit with `--work`."},
};

const Rule *rule_of(FindingKind kind) {
  for (size_t at = 0; at < G_N_ELEMENTS(RULES); at++) {
    if (g_str_equal(RULES[at].name, finding_kind_name(kind)))
      return &RULES[at];
  }
  g_error("the finding `%s` has no rule", finding_kind_name(kind));
}
