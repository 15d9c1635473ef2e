# setup.py builds this target, and puts it into the package as wend._core.
find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "The headers of Python 3.10 or later are missing. "
                      "On Debian or Ubuntu, install python3-dev.")
endif()

file(GLOB sources CONFIGURE_DEPENDS extension/*.c)
Python_add_library(wend_python MODULE ${sources})
set_target_properties(wend_python PROPERTIES
  OUTPUT_NAME _core
  C_VISIBILITY_PRESET hidden
  EXCLUDE_FROM_ALL ON)
target_compile_options(wend_python PRIVATE ${WEND_WARNINGS})
target_link_libraries(wend_python PRIVATE wend_static)
# Its calls must reach its own copy of the library, whatever else the process has loaded.
target_link_options(wend_python PRIVATE LINKER:--exclude-libs,ALL)
