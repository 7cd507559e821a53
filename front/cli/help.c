#include "front/cli/help.h"

#include <stdio.h>

static bool covers(Command wanted, Command command) {
  return wanted == COMMAND_NONE || wanted == command;
}

static void print_row(const char *term, const char *summary) {
  printf("  %-21s  %s\n", term, summary);
}

static void print_usage(Command wanted) {
  if (wanted != COMMAND_NONE) {
    CommandSyntax syntax = COMMAND_SYNTAX[wanted];
    printf("surety %s: %s.\n\nUsage: surety %s [OPTION...] %s\n", syntax.name, syntax.summary,
           syntax.name, syntax.operands);
    return;
  }
  puts("Surety proves what Java code does, also when it throws.\n\n"
       "Usage: surety COMMAND [OPTION...] OPERAND...\n\nCommands:");
  for (Command command = 0; command < COMMAND_NONE; command++) {
    CommandSyntax syntax = COMMAND_SYNTAX[command];
    g_autofree char *term = g_strjoin(" ", syntax.name, syntax.operands, NULL);
    print_row(term, syntax.summary);
  }
  puts(
      "\nA PATH is a Java file or a folder. Without one, the paths come from surety.conf, or from\n"
      "the layout of a Maven or Gradle project. `surety COMMAND --help` shows one command's "
      "options.");
}

static void print_options(Command wanted) {
  puts("\nOptions:");
  for (int at = 0; at < OPTION_COUNT; at++) {
    OptionSyntax syntax = OPTION_SYNTAX[at];
    if (wanted != COMMAND_NONE && !option_applies(at, wanted))
      continue;
    g_autoptr(GString) term = g_string_new(NULL);
    if (syntax.letter)
      g_string_append_printf(term, "-%c, ", syntax.letter);
    g_string_append_printf(term, "--%s %s", syntax.name, syntax.value ? syntax.value : "");
    print_row(term->str, syntax.summary);
  }
}

void help_print(Command command) {
  print_usage(command);
  print_options(command);
  puts("\nExamples:");
  for (Command other = 0; other < COMMAND_NONE; other++)
    if (covers(command, other))
      fputs(COMMAND_SYNTAX[other].examples, stdout);
  if (command == COMMAND_COMPARE)
    puts("\nExit status: 0 nothing regressed, 1 something did, 2 bad usage or input.");
  if (command == COMMAND_NONE || command == COMMAND_MERGE || command == COMMAND_PROTOCOL ||
      option_applies(OPTION_REQUIRE, command))
    puts("\nExit status: 0 all proved, 1 something failed, 2 bad usage or input,\n"
         "3 nothing failed but something is unknown.");
}
