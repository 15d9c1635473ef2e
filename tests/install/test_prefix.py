"""The command and the libraries, after `cmake --install`."""

import gzip
import lzma
import re
import shlex

from install.user import (BUILD, CC, CMAKE, CONSUMER, CXX, InstalledTest, UserTest,
                          manifest_set_aside)
from support.command import ROOT, SIX

PROGRAMS = [(CC, CONSUMER / "path.c", "2\n"), (CXX, ROOT / "tests/library/from_cxx.cpp", "")]
README = (ROOT / "README.md").read_text(encoding="utf-8")
STEPS = (ROOT / "docs/install.md").read_text(encoding="utf-8")


def program_in_readme():
    return re.findall(r"(?ms)^```c\n(.*?)^```", README)[0]


class Readme(UserTest):
    def test_the_manuals_steps_install_wend_and_build_and_start_its_program(self):
        """The scratch folder is both the home and the checkout."""
        (self.folder / "build").symlink_to(BUILD)
        (self.folder / "examples").symlink_to(ROOT / "examples")
        (self.folder / "reach.c").write_text(program_in_readme(), encoding="utf-8")
        install, = re.findall(r"(?m)^cmake --install .*", STEPS)
        steps, = re.findall(r"(?s)```sh\n([^`]*reach\.c[^`]*)```", STEPS)
        with manifest_set_aside():
            self.output_of("sh", "-ec", install)
        self.assertEqual(self.output_of("sh", "-ec", steps), "1 reaches 6 nodes\n")


class Prefix(InstalledTest):
    def setUp(self):
        self.libraries = next(self.prefix.rglob("libwend.a")).parent

    def pkg_config(self, *options):
        return shlex.split(self.output_of("pkg-config", *options, "wend",
                                          PKG_CONFIG_PATH=str(self.libraries / "pkgconfig")))

    def test_the_command_searches_and_is_the_only_program(self):
        self.assertEqual(self.output_of(self.wend, "path", ROOT / "examples/six.txt", "4", "3"),
                         "4\t2\t1\t3\n")
        self.assertEqual(list(self.wend.parent.iterdir()), [self.wend])

    def test_no_file_points_back_to_where_it_came_from(self):
        for file in [*self.prefix.rglob("*.cmake"), *self.prefix.rglob("*.pc")]:
            for place in (ROOT, BUILD, "first place"):
                self.assertNotIn(f"{place}/", file.read_text(encoding="utf-8"), file)
        for file in (self.wend, self.libraries / "libwend.so"):
            self.assertNotIn(str(BUILD), self.output_of("readelf", "-d", file))

    def test_cmake_links_either_library(self):
        build = self.build_consumer(f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assertIn("libwend.so.0", self.loaded_by(build / "c_wend"))
        self.assertNotIn("libwend.so.0", self.loaded_by(build / "c_static"))

    def test_cmake_needs_the_dependencies_only_for_the_static_library(self):
        done = self.attempt(CMAKE, "-S", CONSUMER, "-B", "bare",
                            f"-DCMAKE_PREFIX_PATH={self.prefix}",
                            f"-DCMAKE_FIND_ROOT_PATH={self.prefix}",
                            "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY")
        self.assertEqual(done.stderr.count("CMake Error"), 1, done.stderr)
        self.assertRegex(" ".join(done.stderr.split()), "wend::static needs .* libutf8proc-dev")

    def test_pkg_config_links_the_shared_library(self):
        flags = self.pkg_config("--cflags", "--libs")
        for compiler, source, expected in PROGRAMS:
            self.output_of(compiler, source, *flags, "-o", "shared")
            self.assertIn("libwend.so.0", self.loaded_by("shared"))
            self.assertEqual(self.output_of("./shared", LD_LIBRARY_PATH=str(self.libraries)),
                             expected)

    def test_pkg_config_links_a_static_program(self):
        flags = self.pkg_config("--static", "--cflags", "--libs")
        for compiler, source, expected in PROGRAMS:
            self.output_of(compiler, "-static", source, *flags, "-o", "static")
            self.assertEqual(self.loaded_by("static"), [])
            self.assertEqual(self.output_of("./static"), expected)

    def test_either_library_unpacks_xz_and_gzip(self):
        source = program_in_readme().replace("examples/six.txt", "six.packed")
        (self.folder / "unpack.c").write_text(source, encoding="utf-8")
        for flags in (self.pkg_config("--cflags", "--libs"),
                      ["-static", *self.pkg_config("--static", "--cflags", "--libs")]):
            self.output_of(CC, "unpack.c", *flags, "-o", "unpack")
            for compress in (lzma.compress, gzip.compress):
                (self.folder / "six.packed").write_bytes(compress(SIX.encode()))
                self.assertEqual(self.output_of("./unpack", LD_LIBRARY_PATH=str(self.libraries)),
                                 "1 reaches 6 nodes\n")

    def test_pkg_config_and_the_command_agree_on_the_version(self):
        self.assertEqual(self.output_of(self.wend, "--version").split(),
                         ["wend", *self.pkg_config("--modversion")])
