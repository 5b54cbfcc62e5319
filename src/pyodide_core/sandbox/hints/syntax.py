"""Small questions about a program's syntax tree."""

import ast
from collections.abc import Iterator

Hints = Iterator[tuple[int, str]]
"""Sentences, each with its line."""


def own(scope: ast.AST) -> list[ast.AST]:
    """The nodes of a function or a module, less the insides of what it defines."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            nodes += ast.iter_child_nodes(node)
    return nodes


def functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """The program's functions by name, less its methods."""
    methods = {part for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for part in node.body}
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node not in methods}


def callee(node: ast.AST | None) -> str:
    """The plain name that a node calls, if it is such a call."""
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.args]


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def is_generator(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own(function))


def returns_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in own(function))
