"""Graphs of states, judged by networkx."""

import networkx as nx

from mazebook.core.state_graph import StateGraph


def test_shortest_solutions_are_counted_as_networkx_counts_them():
    solved = frozenset({10, 11})
    counts = set()
    for seed in range(60):
        graph = nx.gnp_random_graph(12, 0.22, seed, directed=True)
        states = StateGraph(range(12), [list(graph[state]) for state in graph], 1, solved)
        graph.add_edges_from((state, "end") for state in solved)
        expected = len(list(nx.all_shortest_paths(graph, 1, "end"))) if nx.has_path(graph, 1, "end") else 0
        assert states.count_shortest_solutions() == expected, seed
        counts.add(expected)
    assert counts >= {0, 1, 2, 3}
