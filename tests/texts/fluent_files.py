"""What the tests ask of Fluent messages, from their syntax trees."""

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from lazaretto.engine.texts import messages_in, sources


def messages(lang, wanted=lambda path: True):
    """By id, in the order of their files."""
    files = [source for path, source in sources(lang).items() if wanted(path)]
    return {name: message for source in files for name, message in messages_in(source).items()}


def nodes(tree, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(tree)
    return found


def variables(tree):
    """`$colourId` comes with `$colour`, for a language that must inflect it."""
    return {node.id.name.removesuffix("Id") for node in nodes(tree, ast.VariableReference)}


def wording(tree):
    """The text between the placeables."""
    return [node.value for node in nodes(tree, ast.TextElement)]
