enable_language(CXX)
find_package(PkgConfig REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(IGRAPH IMPORTED_TARGET igraph>=0.10)

add_library(test_support STATIC
    support/checks.c support/fixture.c support/model.c support/numbered.c
    support/random.c support/text.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_link_libraries(test_support
    PUBLIC wend_static wend_internals PkgConfig::CMOCKA Threads::Threads)

# The timeout only turns a hang into a failure.
function(wend_register name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "COMMAND;LABELS;ENVIRONMENT")
    add_test(NAME ${name} COMMAND ${test_COMMAND})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 300 LABELS "${test_LABELS}" ENVIRONMENT "WEND_OVERCOMMIT=1;${test_ENVIRONMENT}")
endfunction()

# Further arguments are labels. Property tests run again on the portable twins, which state
# spaces do not use.
function(wend_c_test kind topic)
    set(program ${kind}_${topic})
    add_executable(${program} ${kind}/${topic}.c)
    target_link_libraries(${program} PRIVATE test_support)
    wend_register(${kind}.${topic} COMMAND ${program} LABELS ${kind} ${ARGN})
    if(kind STREQUAL "property" AND NOT topic MATCHES "^(states|backtracking|ida_star|numbered|patterns)$")
        wend_register(${kind}.${topic}.portable
            COMMAND ${program} LABELS ${kind} ENVIRONMENT WEND_PORTABLE=1)
    endif()
endfunction()

set(threaded limits sharing large_graphs lines loader words large_questions routes
    states backtracking ida_star solver weight_loader dijkstra cheapest numbered patterns name_table
    speculation)
foreach(kind unit property)
    file(GLOB sources CONFIGURE_DEPENDS ${kind}/*.c)
    foreach(file ${sources})
        get_filename_component(topic ${file} NAME_WE)
        if(topic IN_LIST threaded)
            wend_c_test(${kind} ${topic} threads)
        elseif(NOT topic MATCHES "^igraph")
            wend_c_test(${kind} ${topic})
        elseif(IGRAPH_FOUND)
            wend_c_test(${kind} ${topic})
            target_link_libraries(${kind}_${topic} PRIVATE PkgConfig::IGRAPH)
        else()
            message(WARNING "igraph 0.10 was not found, so ${kind}.${topic} is left out")
        endif()
    endforeach()
endforeach()

target_compile_definitions(property_patterns PRIVATE STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")

add_executable(library_cxx library/from_cxx.cpp)
set_target_properties(library_cxx PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_compile_options(library_cxx PRIVATE -Wall -Wextra -pedantic-errors)
target_link_libraries(library_cxx PRIVATE wend_shared)
wend_register(library.cxx COMMAND library_cxx LABELS library)

set(user_flags ${CMAKE_C_FLAGS} ${CMAKE_EXE_LINKER_FLAGS})
if(WEND_SANITIZE)
    list(APPEND user_flags -fsanitize=${WEND_SANITIZE})
endif()
list(JOIN user_flags " " user_flags)

function(wend_python_test kind topic)
    wend_register(${kind}.${topic}
        COMMAND ${Python3_EXECUTABLE} -B -m unittest --verbose ${kind}.test_${topic}
        LABELS ${kind}
        ENVIRONMENT
            PYTHONPATH=${PROJECT_SOURCE_DIR}/tests
            WEND=$<TARGET_FILE:wend_command>
            WEND_LIBRARY=$<TARGET_FILE:wend_shared>
            WEND_CC=${CMAKE_C_COMPILER}
            "WEND_CFLAGS=${user_flags}"
            WEND_NM=${CMAKE_NM})
    set_tests_properties(${kind}.${topic} PROPERTIES
        SKIP_REGULAR_EXPRESSION "Ran 0 tests.*OK .skipped")
endfunction()

file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file ${command_tests})
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" topic ${file})
    wend_python_test(cli ${topic})
endforeach()
set_property(TEST cli.grid cli.speculation cli.speculation_formats APPEND PROPERTY LABELS threads)
target_link_libraries(unit_speculation PRIVATE wend_dependency::libdeflate)
if(WEND_ISAL_INCLUDE)
    target_link_libraries(unit_speculation PRIVATE wend_dependency::ISAL)
    # The command again, as it is on a system that lacks ISA-L.
    add_executable(wend_with_libdeflate ../cli/main.c support/without_isal.c)
    target_link_libraries(wend_with_libdeflate PRIVATE wend_command_parts)
    wend_register(cli.libdeflate
        COMMAND ${Python3_EXECUTABLE} -B -m unittest --verbose -k gzip -k compressed
            cli.test_bytes cli.test_archives cli.test_speculation cli.test_speculation_formats
        LABELS cli
        ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tests WEND=$<TARGET_FILE:wend_with_libdeflate>)
endif()
wend_python_test(library layout)
wend_python_test(library linking)
if(WEND_INSTALL AND NOT WEND_SANITIZE)
    add_subdirectory(install)
endif()

# MPI itself leaks, and is not built for the sanitizers.
if(TARGET wend_mpi AND NOT WEND_SANITIZE)
    add_dependencies(wend_mpi bench-generate)
    foreach(topic graphs faults)
        wend_python_test(mpi ${topic})
        set_property(TEST mpi.${topic} APPEND PROPERTY ENVIRONMENT
            WEND_GENERATE=$<TARGET_FILE:bench-generate>)
    endforeach()
endif()

# The page is the same in every build, so the sanitizer builds do not open it again.
if(NOT WEND_SANITIZE)
    find_program(WEND_NODE node)
    if(WEND_NODE AND EXISTS ${PROJECT_SOURCE_DIR}/node_modules/playwright-core)
        wend_register(page.browser
            COMMAND ${WEND_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/browser.test.mjs
            LABELS page ENVIRONMENT WEND=$<TARGET_FILE:wend_command>)
        wend_register(page.geometry
            COMMAND ${WEND_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/geometry.test.mjs
            LABELS page ENVIRONMENT WEND=$<TARGET_FILE:wend_command>)
        wend_register(page.reasons
            COMMAND ${WEND_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/reasons.test.mjs
            LABELS page ENVIRONMENT WEND=$<TARGET_FILE:wend_command>)
        wend_register(page.mermaid
            COMMAND ${WEND_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/mermaid.test.mjs
            LABELS page ENVIRONMENT WEND=$<TARGET_FILE:wend_command>)
    else()
        message(STATUS "The page tests are left out until scripts/test has set up their tools")
    endif()
endif()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/CMakeLists.txt)
    add_subdirectory(fuzz)
endif()
