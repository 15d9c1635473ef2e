find_package(Threads REQUIRED)

# Defines the target wend_dependency::NAME. Give no LIBRARY for one that is not linked.
# The WEND_LINKED_ lists run side by side, and say what a user of the static library needs.
function(wend_require name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;LIBRARY;PACKAGE" "")
  find_path(WEND_${name}_INCLUDE ${arg_HEADER})
  if(arg_LIBRARY)
    find_library(WEND_${name}_LIBRARY ${arg_LIBRARY})
  endif()
  if(NOT WEND_${name}_INCLUDE OR (arg_LIBRARY AND NOT WEND_${name}_LIBRARY))
    message(FATAL_ERROR "${name} is missing. On Debian or Ubuntu, install ${arg_PACKAGE}, "
                        "or run scripts/run, which installs all that wend needs.")
  endif()
  add_library(wend_dependency::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(wend_dependency::${name} INTERFACE ${WEND_${name}_INCLUDE})
  if(arg_LIBRARY)
    target_link_libraries(wend_dependency::${name} INTERFACE ${WEND_${name}_LIBRARY})
    set(WEND_LINKED_NAMES ${WEND_LINKED_NAMES} ${name} PARENT_SCOPE)
    set(WEND_LINKED_LIBRARIES ${WEND_LINKED_LIBRARIES} ${arg_LIBRARY} PARENT_SCOPE)
    set(WEND_LINKED_PACKAGES ${WEND_LINKED_PACKAGES} ${arg_PACKAGE} PARENT_SCOPE)
  endif()
  set(WEND_DEPENDENCIES ${WEND_DEPENDENCIES} wend_dependency::${name} PARENT_SCOPE)
endfunction()

set(WEND_DEPENDENCIES Threads::Threads ${CMAKE_DL_LIBS})
wend_require(utf8proc HEADER utf8proc.h LIBRARY utf8proc PACKAGE libutf8proc-dev)
wend_require(libdeflate HEADER libdeflate.h LIBRARY deflate PACKAGE libdeflate-dev)
wend_require(xxHash HEADER xxhash.h PACKAGE libxxhash-dev)
wend_require(zstd HEADER zstd.h LIBRARY zstd PACKAGE libzstd-dev)
# It is loaded on first use, so that a run which does not need it starts sooner.
wend_require(libarchive HEADER archive.h PACKAGE libarchive-dev)
wend_require(Expat HEADER expat.h LIBRARY expat PACKAGE libexpat1-dev)
wend_require(GMP HEADER gmp.h LIBRARY gmp PACKAGE libgmp-dev)

# It is optional; see src/text/gzip/member.h.
find_path(WEND_ISAL_INCLUDE isa-l/igzip_lib.h)
if(WEND_ISAL_INCLUDE)
  wend_require(ISAL HEADER isa-l/igzip_lib.h PACKAGE libisal-dev)
  target_compile_definitions(wend_dependency::ISAL INTERFACE WND_HAVE_ISAL)
endif()
