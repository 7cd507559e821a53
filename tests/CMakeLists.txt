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

add_test(NAME layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
