/* page.h: the indented text that the printers of print.h build up. */
#pragma once

#include "core/calculus/contract.h"

typedef struct Page {
  Arena *arena;
  GString *text;
  uint32_t depth; /* of the lines that are started from now on */
} Page;

Page page_open(Arena *arena);

/* Ends the page, and returns its text in the arena. */
const char *page_close(Page *page);

__attribute__((format(printf, 2, 3))) void page_write(Page *page, const char *format, ...);

/* Starts a new line. */
void page_break(Page *page);

/* `int x, Node next` */
void page_write_variables(Page *page, VariableList variables);

/* Each writes a line for every clause, and starts the line after the last. */
void page_write_contract(Page *page, const Contract *contract);
void page_write_loop_contract(Page *page, const LoopContract *contract);
void page_write_callbacks(Page *page, const Method *method);
