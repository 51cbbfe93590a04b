#!/usr/bin/env python3
"""The partition puzzle on two general solvers, speaking the JSON lines of docs/scripts/api.md: the baselines to beat.

usage: partition_peers.py cpsat|clingo|cover      (pip install ortools clingo)
"""

import json
import sys
import time

import clingo
from ortools.sat.python import cp_model

Cell = tuple[int, int]
Answer = tuple[str, list[list[Cell]]]

PROGRAM = """
1 { own(C,I) : near(C,I) } 1 :- cell(C).
:- mark(_,I), #count { C : own(C,I) } != n.
reach(C,I) :- mark(C,I).
reach(D,I) :- reach(C,I), edge(C,D), own(D,I).
:- own(C,I), not reach(C,I).
#show own/2.
"""


def neighbours(cell: Cell, n: int) -> list[Cell]:
    r, c = cell
    return [(y, x) for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if 0 <= y < n and 0 <= x < n]


def reach(mark: Cell, marks: list[Cell]) -> dict[Cell, int]:
    """The cells that this mark's region could hold, with their distances."""
    n, blocked, distance, queue = len(marks), set(marks), {mark: 0}, [mark]
    for cell in queue:
        for near in neighbours(cell, n):
            if distance[cell] < n - 1 and near not in distance and near not in blocked:
                distance[near] = distance[cell] + 1
                queue.append(near)
    return distance


def by_clingo(marks: list[Cell], deadline: float) -> Answer:
    n = len(marks)
    facts = [f"cell(0..{n * n - 1})."]
    facts += [f"edge({r * n + c},{y * n + x})." for r in range(n) for c in range(n) for y, x in neighbours((r, c), n)]
    for i, (r, c) in enumerate(marks):
        facts += [f"mark({r * n + c},{i})."] + [f"near({y * n + x},{i})." for y, x in reach((r, c), marks)]
    control = clingo.Control(["-c", f"n={n}", "--warn=none"])
    control.add("base", [], PROGRAM + "".join(facts))
    control.ground([("base", [])])
    regions: list[list[Cell]] = [[] for _ in marks]

    def keep(model: clingo.Model) -> None:
        for atom in model.symbols(shown=True):
            regions[atom.arguments[1].number].append(divmod(atom.arguments[0].number, n))

    with control.solve(on_model=keep, async_=True) as handle:
        if not handle.wait(max(deadline - time.monotonic(), 0)):
            handle.cancel()
        result = handle.get()
    return "solved" if result.satisfiable else "unsolvable" if result.unsatisfiable else "unknown", regions


def by_cpsat(marks: list[Cell], deadline: float) -> Answer:
    """Each unmarked cell has a neighbour in its own region that is nearer to the mark."""
    n, model = len(marks), cp_model.CpModel()
    cells = [(r, c) for r in range(n) for c in range(n)]
    reaches = [reach(mark, marks) for mark in marks]
    own = {cell: {i: model.new_bool_var("") for i in range(n) if cell in reaches[i]} for cell in cells}
    label = {cell: model.new_int_var(0, n - 1, "") for cell in cells}
    depth = {cell: model.new_int_var(0, n - 1, "") for cell in cells}
    for i in range(n):
        model.add(sum(own[cell][i] for cell in reaches[i]) == n)
    for cell in cells:
        model.add_exactly_one(own[cell].values())
        for i, chosen in own[cell].items():
            model.add(label[cell] == i).only_enforce_if(chosen)
            model.add(depth[cell] >= reaches[i][cell]).only_enforce_if(chosen)
        if cell not in marks:
            parents = {near: model.new_bool_var("") for near in neighbours(cell, n)}
            model.add_bool_or(parents.values())
            for near, chosen in parents.items():
                model.add(label[cell] == label[near]).only_enforce_if(chosen)
                model.add(depth[cell] > depth[near]).only_enforce_if(chosen)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.01)
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "solved", [[cell for cell in cells if solver.value(label[cell]) == i] for i in range(n)]
    return "unsolvable" if status == cp_model.INFEASIBLE else "unknown", []


def placements(mark: Cell, free: set[Cell], size: int) -> set[frozenset[Cell]]:
    shapes = {frozenset([mark])}
    for _ in range(size - 1):
        shapes = {
            shape | {near}
            for shape in shapes
            for r, c in shape
            for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            if near in free and near not in shape
        }
    return shapes


def by_exact_cover(rows: int, cols: int, marks: list[Cell], deadline: float) -> Answer:
    """CP-SAT, with one variable for each placement of each region."""
    model = cp_model.CpModel()
    over: dict[Cell, list[cp_model.IntVar]] = {(r, c): [] for r in range(rows) for c in range(cols)}
    free = set(over) - set(marks)
    options = [(shape, model.new_bool_var("")) for m in marks for shape in placements(m, free, len(over) // len(marks))]
    for shape, is_chosen in options:
        for cell in shape:
            over[cell].append(is_chosen)
    for rivals in over.values():
        model.add_exactly_one(rivals)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.01)
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "solved", [sorted(shape) for shape, is_chosen in options if solver.value(is_chosen)]
    return "unsolvable" if status == cp_model.INFEASIBLE else "unknown", []


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        marks = [(row, col) for row, col in request["marks"]]
        deadline = time.monotonic() + request["time_limit_s"]
        if sys.argv[1] == "cover":
            size = request.get("rows", len(marks)), request.get("cols", len(marks))
            status, regions = by_exact_cover(*size, marks, deadline)
        else:
            status, regions = {"clingo": by_clingo, "cpsat": by_cpsat}[sys.argv[1]](marks, deadline)
        print(json.dumps({"status": status, "regions": regions, "reason": "search"}), flush=True)
