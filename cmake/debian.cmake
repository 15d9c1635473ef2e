# `cpack` in the build folder makes one .deb of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The wend authors")
set(CPACK_PACKAGE_DESCRIPTION
"wend is grep for graphs. It runs breadth-first and depth-first search, and
finds paths, cycles, components, word ladders and ways through mazes.
This package holds the command, the C library and its headers.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The word list is for `wend ladder`; the virtual package `wordlist` could be in any language.
# libarchive and ISA-L are loaded on first use, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "wamerican | wbritish, libarchive13 | libarchive13t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libisal2)
# For the static library.
list(JOIN WEND_LINKED_PACKAGES ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
include(CPack)
