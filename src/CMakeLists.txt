file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/os/posix/[^/]*$")
else()
  list(FILTER sources EXCLUDE REGEX "/os/windows/[^/]*$")
endif()
if(WEND_BUNDLED)
  list(FILTER sources EXCLUDE REGEX "/(libarchive/loaded|posix/library)\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "/libarchive/linked\\.c$")
endif()
if(NOT WEND_ISAL_INCLUDE)
  list(FILTER sources EXCLUDE REGEX "/gzip/isal\\.c$")
endif()

file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
set(embed_page ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
add_custom_command(OUTPUT page_text.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/web -DOUTPUT=page_text.c
    -P ${embed_page}
  DEPENDS ${page_files} ${embed_page}
  VERBATIM)
list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/page_text.c)

# A port is the command alone, and has no shared library.
set(libraries wend_static)
if(NOT WEND_BUNDLED)
  list(APPEND libraries wend_shared)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

function(wend_objects name)
  add_library(${name} OBJECT ${ARGN})
  set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include .)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE WND_VERSION="${PROJECT_VERSION}" ${have_avx2})
  # The loader reuses one array for values of several types.
  target_compile_options(${name} PRIVATE ${WEND_WARNINGS} -fno-strict-aliasing)
  target_link_libraries(${name} PRIVATE ${WEND_DEPENDENCIES})
  # Emscripten's mmap is malloc underneath, and cannot give back part of an area.
  if(WEND_SANITIZE OR EMSCRIPTEN)
    target_compile_definitions(${name} PRIVATE WND_MALLOC_ONLY)
  endif()
  set(objects ${objects} $<TARGET_OBJECTS:${name}> PARENT_SCOPE)
endfunction()

set(objects "")
set(have_avx2 "")
# Each *_kernel.c is compiled a second time for AVX2 or NEON, and the choice is made at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64|aarch64|arm64|ARM64)$")
  set(have_avx2 WND_HAVE_AVX2)
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")
  wend_objects(wend_avx2_objects ${kernels})
  target_compile_definitions(wend_avx2_objects PRIVATE WND_BUILD_AVX2)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64|AMD64")
    target_compile_options(wend_avx2_objects PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
  endif()
endif()
wend_objects(wend_objects ${sources})

add_library(wend_static STATIC ${objects})
if(wend_shared IN_LIST libraries)
  add_library(wend_shared SHARED ${objects})
  target_link_libraries(wend_shared PRIVATE ${WEND_DEPENDENCIES})
  set_target_properties(wend_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()
foreach(library ${libraries})
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME wend
    LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
# Once installed, wendConfig.cmake finds these again on the user's machine.
target_link_libraries(wend_static PRIVATE "$<BUILD_INTERFACE:${WEND_DEPENDENCIES}>")

# What the command and the tests need in order to include the headers here.
add_library(wend_internals INTERFACE)
target_include_directories(wend_internals INTERFACE .)
target_compile_definitions(wend_internals INTERFACE ${have_avx2})

add_library(wend::static ALIAS wend_static)
if(BUILD_SHARED_LIBS)
  add_library(wend::wend ALIAS wend_shared)
else()
  add_library(wend::wend ALIAS wend_static)
endif()
if(NOT top_level AND NOT WEND_INSTALL)
  # Another project builds only the one that it links.
  set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
