"""A long text is parsed while it arrives. The result must be that of the same text in a file, to
the last byte of the packed graph and the last word of a note or an error."""

import subprocess

from .command import PATIENCE, CommandTest

MIB = 2**20
# In the first piece, in the first part that is parsed ahead, and after that.
PLACES = (MIB // 2, 3 * MIB // 2, 9 * MIB // 2)


def insert(text, place, line):
    """Puts a line before the one that holds this byte."""
    at = text.rindex(b"\n", 0, place) + 1
    return text[:at] + line + text[at:]


class ArrivingTest(CommandTest):
    def outcome(self, options, content=None, **streams):
        packed = self.folder / "out.wend"
        packed.unlink(missing_ok=True)
        command = options if " - " in options else f"convert - out.wend {options}"
        with self.start(f"{command} -j 2", **streams) as process:
            out, err = process.communicate(content, timeout=PATIENCE)
        return process.returncode, out, err, packed.exists() and packed.read_bytes()

    def assert_same(self, text, options="", status=0, mention="", pack=bytes):
        self.write("text", text)
        with open(self.folder / "text", "rb") as file:
            expected = self.outcome(options, stdin=file)
        self.assertEqual(expected[0], status, expected[2])
        self.assertIn(mention.encode(), expected[1] + expected[2])
        found = self.outcome(options, pack(text), stdin=subprocess.PIPE)
        self.assertEqual(found[:3], expected[:3])
        self.assertTrue(found[3] == expected[3], "the graphs differ")

    def assert_same_with(self, text, line, *arguments, **keywords):
        for place in PLACES:
            with self.subTest(line=line, place=place):
                self.assert_same(insert(text, place, line), *arguments, **keywords)
