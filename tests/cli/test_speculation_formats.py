"""JSON, DOT, GML and XML that are parsed while they arrive."""

import gzip

from support.arriving import MIB, ArrivingTest, insert

NODES = 997
# It makes a long text that is soon built.
PAD = "가" * 60
# Longer than a reader may look ahead, so that it runs into the end of what has come.
GAP = b" " * 63 + b"\n"
GAP *= 3 * MIB // len(GAP)


def nodes(form):
    return "".join(form % i + "\n" for i in range(NODES)).encode()


def edges(form):
    ends = ((i % NODES, i * i // 7 % NODES, i % 7, PAD) for i in range(5 * MIB // 200))
    return "".join(form % edge + "\n" for edge in ends).encode()


JSON_NODES = nodes('{"id": "n%d", "kind": "k"},')
JSON_EDGES = edges('{"source": "n%d", "target": "n%d", "km": %d, "x": "%s"},')
LISTS = b'"nodes": [\n' + JSON_NODES + b'], "links": [\n' + JSON_EDGES + b"]"
JSON = b"{" + LISTS + b"}"
JSON_LINES = (JSON_NODES + JSON_EDGES).replace(b",\n", b"\n")
DOT = b"digraph {\n" + nodes("n%d [kind=k]") + edges('n%d -> n%d [km=%d, x="%s"]') + b"}\n"
GML = (b"graph [\n" + nodes('node [ id %d kind "k" ]')
       + edges('edge [ source %d target %d km %d x "%s" ]') + b"]\n")
XML_NODES = nodes('<node id="n%d" kind="k"/>')
XML_EDGES = edges('<edge source="n%d" target="n%d" km="%d" x="%s"/>')
GRAPHML = b"<graphml><graph>\n" + XML_NODES + XML_EDGES + b"</graph></graphml>\n"
GEXF = (b"<gexf><graph><nodes>\n" + XML_NODES + b"</nodes><edges>\n" + XML_EDGES
        + b"</edges></graph></gexf>\n")
TEXTS = {"json": JSON, "lines": JSON_LINES, "dot": DOT, "gml": GML, "graphml": GRAPHML,
         "gexf": GEXF}


class EveryFormat(ArrivingTest):
    def for_each(self, change=bytes, **keywords):
        for name, text in TEXTS.items():
            with self.subTest(name, **keywords):
                self.assert_same(change(text), **keywords)

    def test_as_it_is_usually_written(self):
        self.for_each()

    def test_on_one_line(self):
        self.for_each(lambda text: text.replace(b"\n", b" "))

    def test_as_windows_saves_it(self):
        self.for_each(lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))

    def test_compressed(self):
        self.for_each(pack=lambda text: gzip.compress(text, 1))

    def test_options_that_read_attributes(self):
        self.for_each(options="--where km>3 --where-node kind=k --keep km --order input")

    def test_cut_short(self):
        self.for_each(lambda text: text[:text.rindex(b"km")], status=2)

    def test_a_late_character_that_needs_cleaning(self):
        self.for_each(lambda text: "e\u0301".encode().join(text.rsplit("가".encode(), 1)))

    def test_a_long_gap(self):
        self.for_each(lambda text: insert(text, MIB, GAP))

    def test_more_text_long_after_the_end(self):
        for text in TEXTS.values():
            with self.subTest(text=text[:20]):
                self.assert_same(text + GAP + b"x y\n", status=2 if text is not GML else 0)


class Json(ArrivingTest):
    def test_a_member_after_the_edges_counts(self):
        for member in (b'"directed": true', b'"directed": false', b'"multigraph": false',
                       b'"options": {"type": "mixed"}', b'"n": 5000'):
            with self.subTest(member=member):
                text = b"{" + LISTS + b", " + member + b"}"
                self.assert_same(insert(text, MIB, b'{"from": "n1", "to": "n2", "directed": 1},'))

    def test_a_second_list_is_refused(self):
        self.assert_same(b"{" + LISTS + b', "edges": [["n1", "n2"]]}', status=2, mention="second")

    def test_nodes_after_the_edges(self):
        self.assert_same(b'{"links": [' + JSON_EDGES + b'], "nodes": [' + JSON_NODES + b'"z"]}',
                         "--order input")

    def test_a_long_list_of_nodes(self):
        many = "".join(f'{{"id": "m{i}", "x": "{PAD}"}},\n' for i in range(20000)).encode()
        for text in (JSON.replace(JSON_NODES, many + JSON_NODES),
                     b"[" + many + JSON_NODES + JSON_EDGES + b"]"):
            self.assert_same(text, "--order input")

    def test_a_wrapped_graph_that_gives_its_direction_late_or_never(self):
        self.assert_same(b'{"graph": {' + LISTS + b"}}", mention="no direction is given")
        self.assert_same(b'{"graph": {' + LISTS + b', "directed": null}}')

    def test_a_node_among_the_edges(self):
        self.assert_same_with(JSON_LINES, b'{"id": "late"}\n', "bfs - late", mention="late")

    def test_a_long_edge(self):
        self.assert_same(insert(JSON, MIB, b'["n1", "n2", {"x": [' + b"1, " * MIB + b"1]}],"))

    def test_an_edge_that_is_not_json(self):
        self.assert_same_with(JSON, b'{"source": "n1", "target": "n2" "km": 1},\n', status=2,
                              mention="expected , or }")


class Dot(ArrivingTest):
    def test_what_follows_a_long_gap_changes_the_token_before_it(self):
        for before, after in ((b'"a"', b'+ "b" -> n1\n'), (b"a", b"= b\n"), (b"a", b"-> b\n")):
            self.assert_same(insert(DOT, MIB, before + GAP + after))

    def test_a_name_that_lies_across_the_end_of_what_has_come(self):
        self.assert_same(b"digraph {".ljust(3 * MIB - 1000) + b"x" * 2000 + GAP + b"}")

    def test_a_second_graph_long_after_the_first_in_a_compressed_text(self):
        self.assert_same(b"digraph { a [label=b] }" + GAP + DOT, mention="2 graphs",
                         pack=lambda text: gzip.compress(text, 1))

    def test_a_late_label_names_an_early_node(self):
        self.assert_same(DOT[:-2] + b"n1 [label=late] }", "bfs - late", mention="late")

    def test_a_note_is_given_once_at_its_line(self):
        self.assert_same_with(DOT, b"lib-2 -> n1\n", mention="lib-2")

    def test_an_edge_is_cited_by_its_own_line(self):
        self.assert_same_with(DOT, b"x -> y\n", "path - x y --cite", mention="x -> y")


class Gml(ArrivingTest):
    def test_the_direction_counts_wherever_it_stands(self):
        for line in (b"directed 1\n", b"directed 0\n"):
            self.assert_same_with(GML, line)
            self.assert_same(insert(GML, 9, line))


class Xml(ArrivingTest):
    def test_what_only_expat_can_read(self):
        self.assert_same(GRAPHML.replace(b'"', b"'"))
        self.assert_same(insert(GRAPHML, MIB, b"<!--" + GAP + b'<edge source="a"/> -->'))

    def test_a_root_that_comes_after_long_comments(self):
        comment = b"<!--" + b" " * 20000 + b"-->\n"
        self.assert_same(comment * 250 + b"<!DOCTYPE html>" + GRAPHML, status=2, mention="web page")

    def test_a_node_that_is_never_declared(self):
        self.assert_same_with(GRAPHML, b'<edge source="n1" target="gone"/>\n', status=2,
                              mention="gone")
