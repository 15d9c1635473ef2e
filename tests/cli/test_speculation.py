"""Edge lists that are parsed while they arrive."""

import gzip
import lzma

from support.arriving import MIB, ArrivingTest, insert


def rows(form, size=5 * MIB):
    lines = (form.format(i % 997, i * i % 1009, i % 7) for i in range(size // 40))
    return "".join(line + "\n" for line in lines).encode()


# Long rows make a long text that is soon built.
PAD = "0" * 32
NUMBERS = rows("{} {} 1." + PAD)
NAMES = b"from,to,km,rest\n" + rows("a{},b{},{}," + PAD)
COSTS = "dijkstra - a0 --weight km"


class Speculation(ArrivingTest):
    def test_every_way_of_writing_rows(self):
        for text in (NUMBERS, NAMES, NAMES.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + NAMES,
                     NAMES.rstrip(), rows("가{} -> 나{} -- 다{}" + PAD),
                     b"% bip\n" + NUMBERS, b"1009 %d\n" % NUMBERS.count(b"\n") + NUMBERS,
                     b"Source,Target,Type,x\n" + rows("a{},b{},Directed," + PAD)):
            with self.subTest(text=text[:40]):
                self.assert_same(text)

    def test_the_rule_of_a_drawn_table_is_no_row(self):
        self.assert_same(b"| a | b |\n|-|-|\n" + rows("| a{} | b{}" + PAD + " |"),
                         "--format edges --header no")

    def test_a_code_fence_that_closes_at_the_end(self):
        self.assert_same(b"```\n" + rows("a{} b{}" + PAD) + b"```\n")

    def test_a_line_that_is_longer_than_what_has_come(self):
        self.assert_same_with(NAMES, b"x,y,1," + b"z" * 5 * MIB + b"\n")

    def test_a_quote_in_a_comment_reaches_no_further_than_its_line(self):
        text = insert(rows("a{},b{}" + PAD, 9 * MIB), MIB // 2, b'#x,"y\n') + b'disk 5",b1\n'
        self.assert_same(text, mention="looks like a row")

    def test_compressed_text(self):
        def in_members(text):
            return b"".join(gzip.compress(text[at:at + 60000], 1)
                            for at in range(0, len(text), 60000))
        for pack in (lambda text: gzip.compress(text, 1), lambda text: gzip.compress(text, 0),
                     in_members, lambda text: lzma.compress(text, preset=0),
                     lambda text: gzip.compress(gzip.compress(text, 0), 1)):
            self.assert_same(NAMES, pack=pack)

    def test_gzip_that_is_damaged_at_its_end_gives_no_answer(self):
        packed = gzip.compress(NUMBERS, 1)
        for damaged in (packed[:-9], packed[:-8] + bytes(4) + packed[-4:]):
            self.assert_refused("info - -j 2", "gzip", stdin=damaged)

    def test_options_that_read_columns(self):
        for options in (COSTS, f"{COSTS} --where km>3", "--where km=3", "--where km=9",
                        "--keep km", "--keep 3", "--keep all", "--order input", "--columns km,to"):
            with self.subTest(options=options):
                self.assert_same(NAMES, options)

    def test_a_row_is_cited_by_its_own_line(self):
        self.assert_same_with(NAMES, b"x,y,1,\n", "path - x y --cite", mention="x,y,1,")

    def test_a_name_among_numbers(self):
        self.assert_same_with(NUMBERS, b"total sum 1\n", mention="total sum")

    def test_a_doubt_is_noted_at_its_first_line(self):
        self.assert_same_with(NAMES, b"from,to,km,rest\n", mention="repeats the header")

    def test_a_fault_is_refused_at_its_line(self):
        self.assert_same_with(NAMES, b"a,b,c,d,e\n", status=2, mention="5 fields")
        self.assert_same_with(NAMES, b"a,b,far,\n", COSTS, status=2, mention="far")
        self.assert_same_with(NAMES, b"a,\0,1,\n", status=2, mention="zero byte")

    def test_a_later_byte_changes_how_earlier_names_are_decoded(self):
        self.assert_same_with(insert(NAMES, 99, "é,b1,1,\n".encode()), b"\xe9,b1,1,\n\xe8,b1,1,\n",
                              mention="Windows-1252")

    def test_text_that_needs_cleaning(self):
        self.assert_same_with(NAMES, "e\u0301,b1,1,\n".encode())

    def test_a_later_value_changes_how_earlier_ones_are_read(self):
        self.assert_same_with(insert(NAMES, 99, b'a0,y,"1,500",\n'), b'x,z,"1,000,000",\n',
                              COSTS, mention="y\t1500")

    def test_a_sample_that_ends_beyond_what_has_come(self):
        """By the start alone, a blank would split the rows."""
        self.assert_same(b"x y\n" + rows("# " + PAD) + rows("a {},b{}" + PAD))

    def test_the_last_line_shows_another_format(self):
        self.assert_same(b"<a>\n" + rows("<b{}/> <c{}" + PAD + "/>") + b"</a>\n", status=2,
                         mention="this is XML")

    def test_rows_at_the_end_of_a_piece(self):
        """Whichever piece is the last to have come, its end is not that of the text."""
        for row in (b'"' + b"x" * 99 + b'\ny",b1,1,\n', b"x" * 99 + b",,1,\n"):
            text = NAMES
            end = 0
            for _ in range(4):
                text = insert(text, end + MIB, row)
                end = text.index(b"\n", end + MIB) + 1
            with self.subTest(row=row):
                self.assert_same(text)
