file(GLOB sources CONFIGURE_DEPENDS *.c commands/*.c input/*.c output/*.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)

# All but main(), so that the manual is written from the very tables that the command runs on.
add_library(wend_command_parts OBJECT ${sources})
target_include_directories(wend_command_parts PUBLIC .)
target_compile_definitions(wend_command_parts PUBLIC _GNU_SOURCE)
target_compile_options(wend_command_parts PUBLIC ${WEND_WARNINGS})
# It searches through the public headers, and shares the library's code for threads and text.
target_link_libraries(wend_command_parts
  PUBLIC wend_static wend_internals wend_dependency::utf8proc Threads::Threads)

add_executable(wend_command main.c)
set_target_properties(wend_command PROPERTIES
  OUTPUT_NAME wend
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wend_command PRIVATE wend_command_parts)
# A file of cmake/ports may set these.
target_link_options(wend_command PRIVATE ${WEND_COMMAND_LINK_OPTIONS})

if(WEND_INSTALL)
  add_subdirectory(manual)
endif()
