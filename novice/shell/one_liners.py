"""The folders that inline Python or JavaScript removes, and the commands that it starts.

Nothing is executed. Path expressions in the two languages are alike enough for one evaluator.
"""

from __future__ import annotations

import ast
import posixpath
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Union

from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import UNKNOWN, Command

Step = Union[str, list[str]]
"""A script for the shell, or the words of one command."""
_WORTH_READING = re.compile(r"rm|remove|unlink|system|subprocess|exec|emptyDir|rimraf")
_REMOVES_TREE = ("rmtree", "removeSync", "emptyDirSync", "rimraf", "rimrafSync")
_RUNS = ("system", "popen", "run", "call", "check_call", "check_output", "Popen", "execSync", "exec")
_JS_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|$)|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`(?:[^`\\]|\\.)*`?|[\w$]+|\s+|.""", re.S
)


@dataclass
class _Evaluator:
    command: Command
    names: dict[str, str] = field(default_factory=dict)

    def value(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            return node.value if isinstance(node.value, str) else UNKNOWN
        if isinstance(node, ast.Name):
            return self.command.cwd if node.id == "__dirname" else self.names.get(node.id, UNKNOWN)
        if isinstance(node, ast.JoinedStr):
            return "".join(
                self.value(getattr(p, "value", p) if isinstance(p, ast.FormattedValue) else p) for p in node.values
            )
        if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Div)):
            return self.value(node.left) + "/" * isinstance(node.op, ast.Div) + self.value(node.right)
        if isinstance(node, ast.Subscript) and _name(node.value) in ("environ", "env"):
            return self.command.variables.get(self.value(node.slice), UNKNOWN)
        if isinstance(node, ast.Attribute) and _name(node.value) == "env":
            return self.command.variables.get(node.attr, UNKNOWN)
        if isinstance(node, ast.Attribute) and node.attr == "parent":
            return paths.absolute(self.value(node.value) + "/..", self.command.cwd)
        return self._result(node) if isinstance(node, ast.Call) else UNKNOWN

    def _result(self, call: ast.Call) -> str:
        name, home = _name(call.func), self.command.variables.get("HOME", UNKNOWN)
        given = [self.value(argument) for argument in call.args]
        if not given and isinstance(call.func, ast.Attribute):
            given = [self.value(call.func.value)]  # a method of a path
        if name in ("home", "homedir"):
            return home
        if name in ("cwd", "getcwd"):
            return self.command.cwd
        if name == "getenv" or (name == "get" and _name(getattr(call.func, "value", call)) == "environ"):
            return self.command.variables.get(given[0], UNKNOWN)
        if name in ("Path", "join", "resolve", "abspath", "realpath", "absolute", "str", "normpath"):
            return posixpath.join(*given or ["."])
        if name == "expanduser" and given:
            return home + given[0][1:] if given[0].startswith("~") else given[0]
        return posixpath.dirname(given[0]) if name == "dirname" and given else UNKNOWN

    def steps(self, call: ast.Call, is_recursive: bool = False) -> Iterator[Step]:
        name, target = _name(call.func), next(iter(call.args), None)
        if target is None:
            return
        if name in _REMOVES_TREE or is_recursive:
            yield ["rm", "-r", "--", self.value(target)]
        elif name in ("unlink", "unlinkSync", "rmSync") or ast.unparse(call.func) == "os.remove":
            yield ["rm", "--", self.value(target)]
        elif name in _RUNS and isinstance(target, ast.List):
            yield [self.value(item) for item in target.elts]
        elif name in _RUNS and (script := self.value(target)).strip(UNKNOWN):
            yield script


def _name(node: ast.AST) -> str:
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def _parse(source: str) -> ast.Module:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source.strip())
    return ast.Module([], [])


def _python(source: str, evaluator: _Evaluator) -> Iterator[Step]:
    waiting: list[ast.AST] = [_parse(source)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Assign):
            evaluator.names.update((_name(target), evaluator.value(node.value)) for target in node.targets)
        elif isinstance(node, (ast.For, ast.comprehension)):
            evaluator.names[_name(node.target)] = UNKNOWN
        elif isinstance(node, ast.Call) and _name(node.func) == "chdir":
            return  # later paths would be read from the wrong folder
        elif isinstance(node, ast.Call):
            yield from evaluator.steps(node)
        if not isinstance(node, ast.FunctionDef):
            waiting += reversed(list(ast.iter_child_nodes(node)))


def _js_expression(tokens: list[str], start: int) -> str:
    """The expression that begins at `start`, respelled as Python."""
    depth, parts = 0, []
    for token in tokens[start : start + 200]:
        depth += (token in "([{") - (token in ")]}")
        if depth < 0 or (depth == 0 and (token in ",;" or "\n" in token)):
            break
        parts.append("f" + repr(token[1:-1].replace("${", "{")) if token.startswith("`") else token)
    return "".join(parts)


def _javascript(source: str, evaluator: _Evaluator) -> Iterator[Step]:
    tokens = [t for t in _JS_TOKEN.findall(source) if not t.startswith(("//", "/*")) and (t.strip() or "\n" in t)]
    for index, (token, following) in enumerate(zip(tokens, tokens[1:])):
        if following == "=" and token.isidentifier():
            statement = next(iter(_parse(_js_expression(tokens, index + 2)).body), None)
            evaluator.names[token] = evaluator.value(statement.value) if isinstance(statement, ast.Expr) else UNKNOWN
        elif following == "(" and (token.startswith(("rm", "unlink", "exec")) or token in _REMOVES_TREE):
            is_recursive = token.startswith("rm") and "recursive:true" in "".join(tokens[index : index + 80])
            for node in _parse(f"{token}({_js_expression(tokens, index + 2)})").body:
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                    yield from evaluator.steps(node.value, is_recursive)


def steps(command: Command) -> list[Step]:
    is_python = command.program.startswith("py")
    inline = ("-c",) if is_python else ("-e", "--eval", "-p", "--print")
    arguments = Arguments(command.argv[1:], inline, stop=True)
    source = arguments.value(*inline) or (command.stdin if arguments.words[:1] in ([], ["-"]) else None)
    if not source or not _WORTH_READING.search(source):
        return []
    return list((_python if is_python else _javascript)(source.replace(UNKNOWN, "\\0"), _Evaluator(command)))
