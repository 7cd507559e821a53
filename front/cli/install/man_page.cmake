# Writes PAGE.gz from the `--help` of the program SURETY, so that the two cannot differ.
execute_process(COMMAND ${SURETY} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "'" "\\(aq" help "${help}")
string(REGEX REPLACE "`([^`]*)`" "\\\\fB\\1\\\\fR" help "${help}")

# Sets `result` to the lines between `heading` and the next blank line. A row with two columns
# becomes a tagged paragraph.
function(read_section result heading)
  if(NOT help MATCHES "\n${heading}(([^\n]+\n|\n  [^\n]+\n)+)")
    message(FATAL_ERROR "`surety --help` has no part '${heading}'")
  endif()
  string(REGEX REPLACE "\n  (([^ \n]| [^ \n])+)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${CMAKE_MATCH_1}")
  string(REPLACE "\n  " "\n" text "${text}")
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_section(USAGE "Usage: ")
read_section(COMMANDS "Commands:")
read_section(OPTIONS "Options:")
read_section(EXAMPLES "Examples:")
read_section(EXIT_STATUS "Exit status: ")

configure_file(${CMAKE_CURRENT_LIST_DIR}/surety.1.in ${PAGE} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PAGE}.gz PATHS ${PAGE} FORMAT raw COMPRESSION GZip)
