"""Graphs against networkx, which makes the same families and writes the files."""

import io
import random

import pytest

import cgtseq
from cgtseq import Board, Game, Graph

nx = pytest.importorskip("networkx")
pytestmark = pytest.mark.filterwarnings("ignore::ImportWarning")  # networkx looks for pandas


def edge_set(edges):
    return {frozenset(edge) for edge in edges}


def graph_of(text):
    """The graph that cgtseq makes, with its vertices numbered from 0."""
    count = cgtseq.Sequence(f"#{text}")[0]
    if count == 0:
        return nx.Graph()
    ends = cgtseq.table(f"G(i) = {text}[i]; G(n)[if(k == 1, 1, #G(n))]", (1, count), (1, 2))
    pairs = [(ends[i, 1], ends[i, 2]) for i in range(1, count + 1)]
    graph = nx.Graph(pair for pair in pairs if pair[0] != pair[1])
    graph.add_nodes_from(a for a, _ in pairs)
    return nx.convert_node_labels_to_integers(graph, ordering="sorted")


FAMILIES = {
    **{f"star({n})": (nx.star_graph, n) for n in range(5)},
    **{f"wheel({n})": (nx.wheel_graph, n) for n in range(8)},
    **{f"hypercube({d})": (nx.hypercube_graph, d) for d in range(1, 5)},
    **{f"complete({m},3)": (nx.complete_bipartite_graph, m, 3) for m in range(5)},
    "complement(wheel(7))": (nx.complement, nx.wheel_graph(7)),
    "line_graph(wheel(6))": (nx.line_graph, nx.wheel_graph(6)),
    "line_graph(complete(2,3))": (nx.line_graph, nx.complete_bipartite_graph(2, 3)),
}


@pytest.mark.parametrize("text", FAMILIES)
def test_families_are_those_of_networkx(text):
    make, *arguments = FAMILIES[text]
    wanted = nx.convert_node_labels_to_integers(make(*arguments), ordering="sorted")
    found = graph_of(text)
    assert (len(found), edge_set(found.edges)) == (len(wanted), edge_set(wanted.edges))


WRITERS = [
    nx.write_edgelist,
    lambda graph, file: nx.write_edgelist(graph, file, data=False),
    lambda graph, file: nx.write_edgelist(graph, file, delimiter=","),
    nx.write_weighted_edgelist,
    nx.write_adjlist,
    nx.write_multiline_adjlist,
    nx.write_gml,
    nx.write_graphml,
    nx.write_pajek,
]


def test_a_file_of_networkx_is_read_rightly_or_refused():
    rng = random.Random(106486)
    read = [0] * len(WRITERS)
    for _ in range(150):
        graph = nx.gnp_random_graph(rng.randint(2, 9), 0.4, seed=rng.randrange(10**9))
        graph.remove_nodes_from(list(nx.isolates(graph)))
        name = rng.choice([lambda v: v, lambda v: v + 1, "v{}".format, "abcdeuvpq".__getitem__])
        graph = nx.relabel_nodes(graph, name)
        nx.set_edge_attributes(graph, rng.choice([0.5, 2]), "weight")
        for i, write in enumerate(WRITERS):
            file = io.BytesIO()
            write(graph, file)
            try:
                [found] = Graph.read(io.BytesIO(file.getvalue()))
            except cgtseq.InputError:
                continue
            assert edge_set(found.edges) == edge_set(graph.edges), file.getvalue()
            assert set(found.vertices) == set(graph.nodes), file.getvalue()
            read[i] += 1
    assert min(read[:4]) > 80


@pytest.mark.parametrize("write", [nx.write_graph6, nx.write_sparse6])
def test_codes_of_networkx_are_read(write):
    sizes = [1, 2, 3, 4, 7, 8, 15, 16, 17, 32, 62, 63, 64, 200] * 8
    graphs = [nx.gnp_random_graph(n, 2 / (n + 2), seed=seed) for seed, n in enumerate(sizes)]
    file = io.BytesIO()
    for graph in graphs:
        write(graph, file)
    found = Graph.read(io.BytesIO(file.getvalue()))
    assert [(len(g.vertices), edge_set(g.edges)) for g in found] == [
        (len(g), edge_set(g.edges)) for g in graphs
    ]


def test_names_need_not_be_utf8():
    [graph] = Graph.read(io.BytesIO("Zoë,Zoé\nZoé,Al\n".encode("latin-1")))
    assert str(graph) == "graph(1-2,2-3)"


def test_a_graph_of_networkx_is_played_on():
    grid = Graph(nx.grid_2d_graph(2, 3))
    assert grid.board("snort").value == Game("snort(grid(2,3))")
    assert grid.board("col", {(0, 1): "l"}).value == Game("col(grid(2,3),.l./...)")
    assert Board(f"arc_kayles({Graph(nx.path_graph(6))})").nim_value == 3
    assert str(Graph(nx.MultiGraph([(5, 2), (2, 5)]), [9]).board("col")) == "col(graph(2-5,9))"
    for bad in (nx.DiGraph([(1, 2)]), nx.Graph([(1, 1)]), [(1, 2, 3)]):
        with pytest.raises(cgtseq.InputError):
            Graph(bad)
    with pytest.raises(cgtseq.InputError, match="cannot give the mark"):
        grid.board("col", {(0, 0): "l)+col(path(1)"})
