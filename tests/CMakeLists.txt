pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# Each unit/NAME.c is a cmocka program `test_NAME`, run in the project's top folder as the test
# `unit/NAME`. What several of them need goes in unit/support/.
add_library(unit_support INTERFACE)
target_link_libraries(unit_support INTERFACE front PkgConfig::CMOCKA)
file(GLOB support CONFIGURE_DEPENDS unit/support/*.c)
if(support)
  add_library(unit_helpers STATIC ${support})
  target_link_libraries(unit_helpers PUBLIC front PkgConfig::CMOCKA)
  target_link_libraries(unit_support INTERFACE unit_helpers)
endif()

file(GLOB units CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS units)
  cmake_path(GET source STEM name)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} unit_support)
  add_test(NAME unit/${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_subdirectory(fuzz)

function(add_script_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B tests/${script} ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SURETY=$<TARGET_FILE:surety>)
endfunction()

# Each path that follows, relative to the top folder, is one test.
function(add_file_tests script)
  foreach(path IN LISTS ARGN)
    string(REGEX REPLACE "^tests/" "" name ${path})
    add_script_test(${name} ${script} ${path})
  endforeach()
endfunction()

set(from_top RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS)
file(GLOB_RECURSE cases ${from_top} cases/*.java cases/*.sj cases/*.smt2)
add_file_tests(harness/case.py ${cases})
file(GLOB twins ${from_top} cases/examples/*.twins)
add_file_tests(harness/twins.py ${twins})
file(GLOB snapshots ${from_top} snapshots/*.txt)
add_file_tests(harness/snapshot.py ${snapshots})
file(GLOB examples ${from_top} ${PROJECT_SOURCE_DIR}/examples/*)
list(FILTER examples EXCLUDE REGEX "\\.md$")
add_file_tests(harness/example.py ${examples})

foreach(group Options Run BadInput SavedFiles Terminal Workers)
  add_script_test(command_line/${group} harness/command_line.py ${group})
endforeach()
add_script_test(generated generator/compare.py $<TARGET_FILE:surety> --count 200 --cover)
add_script_test(kernels harness/kernels.py)
add_script_test(editor harness/editor.py)
add_script_test(layers harness/layers.py)
if(NOT SURETY_SANITIZE) # they run none of our code, or none that is not run elsewhere
  add_script_test(install harness/install.py)
  add_script_test(jvm harness/jvm.py)
  add_script_test(library/sample library/sample.py)
endif()
