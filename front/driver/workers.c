#include "front/driver/workers.h"

#include "front/driver/exhaustion.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  TICK_MILLISECONDS = 50,
  NANOSECONDS_PER_SECOND = 1000000000,
  MEBIBYTE = 1024 * 1024,
  EXIT_REFUSED_MEMORY = 99,
};

/* What the parent sends. Unless the outcome so far is JOB_DONE, the job is to be salvaged. */
typedef struct Order {
  uint32_t job;
  JobOutcome outcome;
  int code;
} Order;

/* The worker answers with this, and then the text. */
typedef struct ReplyHeader {
  int64_t code;
  uint64_t length;
} ReplyHeader;

/* A running worker always has a job. */
typedef struct Worker {
  pid_t pid; /* 0 if this place is free */
  int socket;
  uint32_t job;         /* stays when the worker dies, so that its successor goes on from there */
  int64_t memory_limit; /* in resident bytes */
  bool is_over_memory_limit;
} Worker;

typedef struct Slot {
  bool is_started;
  bool is_filled;
  bool is_lost; /* `reply` says how, and a worker is salvaging the job */
  JobReply reply;
} Slot;

typedef struct Pool {
  const Jobs *jobs;
  WorkerLimits limits;
  Worker *workers; /* `limits.processes` of them */
  uint32_t running;
  uint32_t allowed;   /* how many may run by now */
  Slot *slots;        /* one for each job */
  uint32_t next_run;  /* no run of jobs before this one is untouched */
  uint32_t spare_end; /* all jobs from this one on are started */
  uint32_t started;
  uint32_t finished;
  uint32_t delivered;
} Pool;

static bool send_all(int socket, const void *bytes, size_t size) {
  for (size_t sent = 0; sent < size;) {
    ssize_t count = send(socket, (const char *)bytes + sent, size - sent, MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR)
      return false;
    sent += MAX(count, 0);
  }
  return true;
}

static bool receive_all(int socket, void *bytes, size_t size) {
  for (size_t received = 0; received < size;) {
    ssize_t count = recv(socket, (char *)bytes + received, size - received, 0);
    if (count == 0 || (count < 0 && errno != EINTR))
      return false;
    received += MAX(count, 0);
  }
  return true;
}

/* It counts the time of this thread, which does all the work. A timer for the whole process would
 * make `clock` advance only in ticks, which are longer than most proofs. */
static timer_t new_timer(void) {
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGPROF};
  timer_t timer = {0};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0)
    _exit(EXIT_FAILURE);
  return timer;
}

/* SIGPROF ends this process after `seconds` more of processor time; never, for 0. */
static void set_time_limit(timer_t timer, double seconds) {
  int64_t nanoseconds = (int64_t)ceil(seconds * NANOSECONDS_PER_SECOND);
  struct itimerspec limit = {
      .it_value = {nanoseconds / NANOSECONDS_PER_SECOND, nanoseconds % NANOSECONDS_PER_SECOND}};
  timer_settime(timer, 0, &limit, NULL);
}

static int obey(const Jobs *jobs, Order order, GString *text) {
  if (order.outcome == JOB_DONE)
    return jobs->perform(jobs->context, order.job, text);
  JobReply loss = {.outcome = order.outcome, .code = order.code};
  return jobs->salvage(jobs->context, order.job, &loss, text);
}

/* The life of a worker. It ends when the parent closes the socket. */
static G_NORETURN void serve(const Pool *pool, int socket, pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
  signal(SIGPROF, SIG_DFL);
  exhaustion_exit_with(EXIT_REFUSED_MEMORY, "");
  dup2(STDERR_FILENO, STDOUT_FILENO); /* a failed assertion must not write into the report */
  for (uint32_t at = 0; at < pool->limits.processes; at++)
    if (pool->workers[at].pid)
      close(pool->workers[at].socket);

  timer_t timer = new_timer();
  Order order = {0};
  while (receive_all(socket, &order, sizeof order)) {
    g_autoptr(GString) text = g_string_new(NULL);
    set_time_limit(timer, pool->limits.seconds);
    int code = obey(pool->jobs, order, text);
    set_time_limit(timer, 0);
    ReplyHeader header = {code, text->len};
    if (!send_all(socket, &header, sizeof header) || !send_all(socket, text->str, text->len))
      break;
  }
  exit(EXIT_SUCCESS);
}

static int64_t resident_bytes(pid_t pid) {
  g_autofree char *path = g_strdup_printf("/proc/%d/statm", pid);
  g_autofree char *fields = NULL;
  if (!g_file_get_contents(path, &fields, NULL, NULL))
    return 0;
  const char *second = fields + strcspn(fields, " ");
  return g_ascii_strtoll(second, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static bool follows_on(const Pool *pool, uint32_t job) {
  return job > 0 && pool->jobs->follows_on && pool->jobs->follows_on(pool->jobs->context, job);
}

/* The job that follows on from `last`; else the first of an untouched run; else the very last that
 * is left, which its own worker would reach latest. There must be one. */
static uint32_t choose_job(Pool *pool, uint32_t last) {
  uint32_t count = pool->jobs->count;
  if (last < count - 1 && !pool->slots[last + 1].is_started && follows_on(pool, last + 1))
    return last + 1;
  for (; pool->next_run < count; pool->next_run++)
    if (!pool->slots[pool->next_run].is_started && !follows_on(pool, pool->next_run))
      return pool->next_run;
  while (pool->slots[pool->spare_end - 1].is_started)
    pool->spare_end--;
  return pool->spare_end - 1;
}

/* If the worker has died, the next poll says so. */
static void send_order(const Pool *pool, const Worker *worker) {
  const JobReply *so_far = &pool->slots[worker->job].reply;
  Order order = {.job = worker->job, .outcome = so_far->outcome, .code = so_far->code};
  send_all(worker->socket, &order, sizeof order);
}

static void assign_job(Pool *pool, Worker *worker) {
  worker->job = choose_job(pool, worker->job);
  pool->slots[worker->job].is_started = true;
  pool->started++;
  send_order(pool, worker);
}

static bool start_worker(Pool *pool, Worker *worker) {
  int sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
    return false;
  fflush(NULL); /* or the worker would write the buffers again */
  pid_t parent = getpid();
  pid_t pid = fork();
  if (pid == 0) {
    close(sockets[0]);
    serve(pool, sockets[1], parent);
  }
  close(sockets[1]);
  if (pid < 0) {
    close(sockets[0]);
    return false;
  }
  int64_t memory_limit = resident_bytes(parent) + (int64_t)pool->limits.mebibytes * MEBIBYTE;
  *worker = (Worker){pid, sockets[0], worker->job, memory_limit};
  pool->running++;
  return true;
}

static void start_workers(Pool *pool) {
  for (uint32_t at = 0; at < pool->limits.processes; at++) {
    if (pool->running >= pool->allowed || pool->started == pool->jobs->count)
      return;
    Worker *worker = &pool->workers[at];
    if (worker->pid)
      continue;
    if (!start_worker(pool, worker))
      return;
    assign_job(pool, worker);
  }
}

/* Waits for the worker's end. Returns its status, as `waitpid` gives it. */
static int retire(Pool *pool, Worker *worker) {
  close(worker->socket);
  int status = 0;
  while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR) {
  }
  worker->pid = 0;
  pool->running--;
  return status;
}

static JobReply retire_dead(Pool *pool, Worker *worker) {
  bool is_over_memory_limit = worker->is_over_memory_limit;
  int status = retire(pool, worker);
  if (is_over_memory_limit)
    return (JobReply){JOB_OUT_OF_MEMORY};
  if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_REFUSED_MEMORY)
    return (JobReply){JOB_REFUSED_MEMORY};
  int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return cause == SIGPROF ? (JobReply){JOB_OUT_OF_TIME} : (JobReply){JOB_CRASHED, cause};
}

static bool receive_reply(const Worker *worker, JobReply *reply) {
  ReplyHeader header;
  if (!receive_all(worker->socket, &header, sizeof header))
    return false;
  g_autoptr(GString) text = g_string_set_size(g_string_new(NULL), header.length);
  if (!receive_all(worker->socket, text->str, text->len))
    return false;
  *reply = (JobReply){JOB_DONE, (int)header.code, g_steal_pointer(&text)};
  return true;
}

/* The worker has died. Returns whether a new one is salvaging its job. */
static bool replace_dead(Pool *pool, Worker *worker) {
  Slot *slot = &pool->slots[worker->job];
  JobReply loss = retire_dead(pool, worker);
  if (slot->is_lost)
    return false;
  slot->reply = loss;
  slot->is_lost = pool->jobs->salvage && start_worker(pool, worker);
  if (slot->is_lost)
    send_order(pool, worker);
  return slot->is_lost;
}

/* The worker has answered or died. */
static void finish_job(Pool *pool, Worker *worker) {
  Slot *slot = &pool->slots[worker->job];
  if (!receive_reply(worker, &slot->reply)) {
    if (replace_dead(pool, worker))
      return;
  } else if (pool->started == pool->jobs->count || worker->is_over_memory_limit) {
    retire(pool, worker);
  } else {
    assign_job(pool, worker);
  }
  slot->is_filled = true;
  pool->finished++;
}

static void await_replies(Pool *pool) {
  g_autofree struct pollfd *polls = g_new(struct pollfd, pool->limits.processes);
  for (uint32_t at = 0; at < pool->limits.processes; at++)
    polls[at] = (struct pollfd){pool->workers[at].pid ? pool->workers[at].socket : -1, POLLIN};
  if (poll(polls, pool->limits.processes, TICK_MILLISECONDS) <= 0)
    return;
  for (uint32_t at = 0; at < pool->limits.processes; at++)
    if (polls[at].revents)
      finish_job(pool, &pool->workers[at]);
}

static void deliver_replies(Pool *pool) {
  while (pool->delivered < pool->jobs->count && pool->slots[pool->delivered].is_filled) {
    JobReply *reply = &pool->slots[pool->delivered].reply;
    pool->jobs->deliver(pool->jobs->context, pool->delivered++, reply);
    if (reply->text)
      g_string_free(reply->text, TRUE);
  }
}

static void tick(Pool *pool) {
  for (uint32_t at = 0; at < pool->limits.processes; at++) {
    Worker *worker = &pool->workers[at];
    if (worker->pid && resident_bytes(worker->pid) > worker->memory_limit) {
      worker->is_over_memory_limit = true;
      kill(worker->pid, SIGKILL);
    }
  }
  pool->allowed = MIN(2 * pool->allowed, pool->limits.processes);
  pool->jobs->tick(pool->jobs->context, pool->finished, pool->delivered);
}

bool workers_run(const Jobs *jobs, WorkerLimits limits) {
  g_autofree Worker *workers = g_new0(Worker, limits.processes);
  g_autofree Slot *slots = g_new0(Slot, jobs->count);
  Pool pool = {.jobs = jobs,
               .limits = limits,
               .workers = workers,
               .allowed = 1,
               .slots = slots,
               .spare_end = jobs->count};
  for (uint32_t at = 0; at < limits.processes; at++)
    workers[at].job = jobs->count;
  signal(SIGCHLD, SIG_DFL); /* if it were ignored, no worker's cause of death would be known */

  int64_t last_tick = g_get_monotonic_time();
  while (pool.delivered < jobs->count) {
    int64_t now = g_get_monotonic_time();
    if (now - last_tick >= TICK_MILLISECONDS * G_TIME_SPAN_MILLISECOND) {
      last_tick = now;
      tick(&pool);
    }
    start_workers(&pool);
    if (pool.running == 0)
      return false;
    await_replies(&pool);
    deliver_replies(&pool);
  }
  return true;
}
