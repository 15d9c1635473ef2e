"""GML."""

from support.formats import FormatTest

NODES = "node [ id 5 ] node [ id 70 ] node [ id -1 ] "
EDGE = "edge [ source 70 target 5 ] "


def gml(body):
    return f"graph [ {body} ]"


class Gml(FormatTest):
    def test_it_is_undirected_unless_it_says_otherwise_anywhere(self):
        self.assert_graph(gml(NODES + EDGE), "undirected", "-1;5>70")
        self.assert_graph(gml("directed 0 " + NODES + EDGE), "undirected", "-1;5>70")
        self.assert_graph(gml(EDGE + NODES + "directed 1"), "directed", "-1;70>5")
        self.assert_graph(gml("directed 1"), "directed", "")

    def test_gephi_gives_an_edge_its_own_direction(self):
        edges = NODES + EDGE + "edge [ source 5 target -1 directed 1 ]"
        self.assert_graph(gml('Creator "Gephi" ' + edges), "directed", "5>-1;5>70;70>5")
        self.assert_graph('Creator "Gephi" ' + gml(edges), "directed", "5>-1;5>70;70>5")
        self.assert_graph(gml('Creator "Gephi" ' + edges.replace("directed 1", 'directed "1"')),
                          "undirected", "-1>5;5>70")

    def test_from_any_other_writer_it_is_data(self):
        edge = NODES + "edge [ source 70 target 5 directed %s ]"
        self.assert_graph(gml(edge % 1), "undirected", "-1;5>70", note="--directed")
        self.assert_graph(gml("directed 1 " + edge % 0), "directed", "-1;70>5", note="--undirected")
        self.assert_graph(gml(edge % 1), "undirected", "-1;5>70", "--undirected")
        for value in (0, '"by Ann"', "7 directed 8"):
            self.assert_graph(gml(edge % value), "undirected", "-1;5>70")

    def test_edges_use_ids_and_labels_are_names(self):
        content = gml('node [ label "2" id 1 ] node [ id 2 label "x y" ] node [ id 3 label 1 ] '
                      'node [ id 4 label "<html>no" ] node [ label "lone" ] '
                      "edge [ source 1 target 2 ]")
        self.assert_graph(content, "undirected", "1;2>x y;4;lone")

    def test_ids_may_be_words_or_strings_and_blanks_may_be_left_out(self):
        content = 'graph[node[id A label B]node[id"C"]edge[source"A"target C]]'
        self.assert_graph(content, "undirected", "B>C")

    def test_an_integer_has_many_spellings(self):
        content = gml("directed +01 " + NODES + 'node [ id 00 label 007 w 1 ] node [ id "05" ] '
                      "edge [ source +070 target -01 ] edge [ source 005 target -0 ]")
        self.assert_graph(content, "directed", "5>007;70>-1;05")

    def test_ids_may_count_from_one_or_come_in_any_order(self):
        edges = 'edge [ source 0 target 1 ] edge [ source "2" target 3 ]'
        for ids in ("0123", "1230", "1023", "3210", "0213"):
            nodes = "".join(f'node [ id {i} label "n{i}" ] ' for i in ids)
            self.assert_graph(gml(f"directed 1 {nodes} {edges}"), "directed", "n0>n1;n2>n3")

    def test_a_node_with_no_edges_needs_no_id(self):
        content = gml('node [ label "a" ] ' * 2 + "node [ label 1 ] node [ id 1 label b ]")
        self.assert_graph(content, "undirected", "1;a [node 1];a [node 2];b")
        self.assert_graph(gml("node [ id 2 ] node [ ] node [ x 1 ]"), "undirected",
                          "2;node 2;node 3", note='"node 2"')

    def test_unknown_keys_nested_lists_and_comments_are_skipped(self):
        content = ('# graph [\nCreator "x ] y"\nVersion 2.0.1\nmeta [ a 1 ]\ngraph\n[\n'
                   'style [ directed 1 node [ id 9 ] ] note "two\n# lines ["\n'
                   'node [ graphics [ id 8 label "no" w -INF ] id 1 ] # ]\n]\n')
        self.assert_graph(content, "undirected", "1")

    def test_entities_are_decoded_once(self):
        for text, name in (("&lt;&amp;lt&apos;", "<&lt'"), ("&eacute;&yuml;&AElig;", "éÿÆ"),
                           ("&#49436;&#xC6B8;&#x1f600;", "서울😀"), ("e&#769;", "é"),
                           ("AT&T &amp;amp; &x; &#0; &#xD800; &#999999999; &#;",
                            "AT&T &amp; &x; &#0; &#xD800; &#999999999; &#;")):
            result = self.wend("bfs - --json", gml(f'node [ id 1 label "{text}" ]'))
            self.assertEqual(result.objects[0]["node"], name)

    def test_what_cannot_be_read_rightly_is_refused(self):
        for body, mention in (("\nedge [ source 5 target 6 ]", ':2: an edge names the node "6"'),
                              ("edge [ source 5 ]", "no target"),
                              ("edge [ source 5 target 5 target 70 ]", "second target"),
                              ("node [ id 5 ]", "two nodes"),
                              ("node [ id +05 ]", 'two nodes have the id "5"'),
                              ('node [ id "" ]', "empty"),
                              ('node [ label "6" ] edge [ source 5 target 6 ]', 'the node "6"'),
                              ("node [ id 1 label 5 Star Hotel ]", "quotes"),
                              ("] directed 1 x [", "outside graph"),
                              ("node [ id ]", "no value"),
                              ("node 1", "no ["),
                              ("node [ id 1 label New York City ]", "quotes"),
                              (r'node [ id 1 label "a \"b\" c" ]', "&quot;"),
                              ("directed 2", "1 or 0"),
                              ("directed 1 directed 0", "both"),
                              ("] graph [", "second graph"),
                              ("] " + EDGE, "outside graph"),
                              ("]", "closes nothing")):
            self.assert_unreadable(gml(NODES + body), mention)
        self.assert_unreadable("1 2\n", "--format", options="--format gml")

    def test_the_direction_is_found_after_the_edges_in_any_case(self):
        body = 'node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 ] '
        for key in ("directed", "DIRECTED", "diRected"):
            self.assert_graph(gml(f"{body}{key} 1"), "directed", "2>1")

    def test_nesting_is_limited(self):
        self.assert_graph(gml("a [ " * 255 + "] " * 255), "undirected", "")
        self.assert_unreadable(gml("a [ " * 256 + "] " * 256), "256")

    def test_a_cut_file_is_refused(self):
        content = 'Creator "a b"\nVersion 1\n' + gml('node [ id 0 label "x" ] ' + NODES + EDGE)
        self.assert_every_cut_is_refused(content, len('Creator "'))

    def test_an_edge_list_that_names_graph_is_not_gml(self):
        self.assert_reads("graph [x]\n[x] y\n", "[x] y<[x] graph")
        self.assert_reads("graph node\nnode edge\n", "edge graph node<graph")
