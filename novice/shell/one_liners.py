"""What inline Python or JavaScript removes or overwrites, and the commands that it starts.

Nothing is executed. Path expressions in the two languages are alike enough for one evaluator.
"""

from __future__ import annotations

import ast
import posixpath
import re
import shlex
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Union

from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import UNKNOWN, Command, known
from novice.shell.limits import LONGEST_LIST, Budget

Step = Union[str, list[str]]
"""A script for the shell, or the words of one command."""
_WORTH_READING = re.compile(r"rm|remove|write|unlink|system|subprocess|exec|emptyDir|rimraf")
_STARTS_PROGRAMS = re.compile(r"subprocess|child_process|\bos\b")
_ONLY_ASKS_ITS_TYPE = re.compile(r"[\w.]*(?:is_?(?:dir|file|link|symlink)|exists)\([\w.]*\)")
_REMOVES_TREE = ("rmtree", "removeSync", "emptyDirSync", "rimraf", "rimrafSync")
_RUNS = ("system", "popen", "run", "call", "check_call", "check_output", "Popen", "execSync", "exec")
_JS_LOOP = re.compile(r"\[[^\[\]()]*\]\.forEach\(\(?(?P<each>\w+)|\b(?P<of>\w+) of \[[^\[\]()]*\]")
_JS_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|$)|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`(?:[^`\\]|\\.)*`?|[\w$]+|\s+|.""", re.S
)


@dataclass
class _Evaluator:
    command: Command
    budget: Budget
    starts_programs: bool
    """Without the module for it, `run` and `exec` are somebody else's functions."""
    names: dict[str, str] = field(default_factory=dict)

    def items(self, loop: ast.For | ast.comprehension) -> list[str]:
        """The values of a loop's variable, unless its body picks among them."""
        self.budget.spend(sum(1 for _ in ast.walk(loop)) // 5)
        tests = [node.test for node in ast.walk(loop) if isinstance(node, (ast.If, ast.IfExp))]
        if not all(_ONLY_ASKS_ITS_TYPE.fullmatch(ast.unparse(test)) for test in [*tests, *getattr(loop, "ifs", ())]):
            return [UNKNOWN]
        if isinstance(loop.iter, (ast.List, ast.Tuple)):
            return [self.value(item) for item in loop.iter.elts[:20]]
        if isinstance(loop.iter, ast.Call) and _name(loop.iter.func) == "listdir":
            return ["*"]
        if isinstance(loop.iter, ast.Call) and _name(loop.iter.func) == "iterdir":
            return [self.value(getattr(loop.iter.func, "value", loop)) + "/*"]
        return [UNKNOWN]

    def value(self, node: ast.AST) -> str:
        return self._value(node)[:LONGEST_LIST]

    def _value(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            return node.value if isinstance(node.value, str) else UNKNOWN
        if isinstance(node, ast.Name):
            return self.command.cwd if node.id == "__dirname" else self.names.get(node.id, UNKNOWN)
        if isinstance(node, ast.JoinedStr):
            return "".join(map(self.value, node.values))
        if isinstance(node, ast.FormattedValue):
            return self.value(node.value)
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
        if given and ast.unparse(call.func).endswith(("getenv", "environ.get")):
            return self.command.variables.get(given[0], UNKNOWN)
        if name in ("Path", "join", "resolve", "abspath", "realpath", "absolute", "str", "normpath"):
            return posixpath.join(*given or ["."])
        if name == "expanduser" and given:
            return home + given[0][1:] if given[0].startswith("~") else given[0]
        return posixpath.dirname(given[0]) if name == "dirname" and given else UNKNOWN

    def _write(self, call: ast.Call) -> Iterator[Step]:
        owner, text = getattr(call.func, "value", call), self.value(call.args[-1])
        if _name(call.func) == "write_text":
            path = self.value(owner)
        elif _name(call.func) == "writeFileSync":
            path = self.value(call.args[0])
        elif isinstance(owner, ast.Call) and _name(owner.func) == "open" and owner.args[1:]:
            path = self.value(owner.args[0]) if self.value(owner.args[1]) == "w" else UNKNOWN
        else:
            return
        if known(path + text):
            yield f"printf %s {shlex.quote(text)} > {shlex.quote(path)}"

    def steps(self, call: ast.Call, is_recursive: bool = False) -> Iterator[Step]:
        name, target = _name(call.func), next(iter([*call.args, *(named.value for named in call.keywords)]), None)
        if target is None:
            return
        if name in _REMOVES_TREE or is_recursive:
            yield ["rm", "-r", "--", self.value(target)]
        elif name in ("unlink", "unlinkSync", "rmSync") or ast.unparse(call.func) == "os.remove":
            yield ["rm", "--", self.value(target)]
        elif name in ("write", "write_text", "writeFileSync") and call.args:
            yield from self._write(call)
        elif name in _RUNS and self.starts_programs:
            yield [self.value(item) for item in target.elts] if isinstance(target, ast.List) else self.value(target)


def _name(node: ast.AST) -> str:
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def _parse(source: str) -> ast.Module:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source.strip())
    return ast.Module([], [])


def _python(node: ast.AST, evaluator: _Evaluator, functions: dict[str, ast.FunctionDef]) -> Iterator[Step]:
    if isinstance(node, ast.FunctionDef):
        functions[node.name] = node
        return
    if isinstance(node, ast.For):
        for item in evaluator.items(node):
            evaluator.names[_name(node.target)] = item
            yield from _python(ast.Module(node.body, []), evaluator, functions)
        return
    if isinstance(node, ast.Assign):
        evaluator.names.update((_name(target), evaluator.value(node.value)) for target in node.targets)
    elif isinstance(node, ast.Call) and (called := functions.pop(_name(node.func), None)):  # followed once
        given = [*map(evaluator.value, node.args), *[UNKNOWN] * len(called.args.args)]
        evaluator.names.update(zip((parameter.arg for parameter in called.args.args), given))
        yield from _python(ast.Module(called.body, []), evaluator, functions)
    elif isinstance(node, ast.Call):
        yield from evaluator.steps(node)
    elif isinstance(node, (ast.ListComp, ast.GeneratorExp)):
        evaluator.names.update((_name(loop.target), [*evaluator.items(loop), UNKNOWN][0]) for loop in node.generators)
    for child in ast.iter_child_nodes(node):
        yield from _python(child, evaluator, functions)


def _js_expression(tokens: list[str], start: int, ends: str = ",;") -> str:
    """The expression that begins at `start`, respelled as Python."""
    depth, parts = 0, []
    for token in tokens[start : start + 200]:
        depth += (token in "([{") - (token in ")]}")
        if depth < 0 or (depth == 0 and (token in ends or "\n" in token)):
            break
        parts.append("f" + repr(token[1:-1].replace("${", "{")) if token.startswith("`") else token)
    return "".join(parts)


def _javascript(source: str, evaluator: _Evaluator) -> Iterator[Step]:
    tokens = [t for t in _JS_TOKEN.findall(source) if not t.startswith(("//", "/*")) and (t.strip() or "\n" in t)]
    loop = _JS_LOOP.search(source) if not re.search(r"\bif\b", source) else None
    variable = (loop["each"] or loop["of"]) if loop else ""
    items = re.findall("['\"]([^'\"]*)['\"]", loop[0])[:20] if loop else []
    for item in items or [UNKNOWN]:
        evaluator.budget.spend(len(tokens) // 10)
        yield from _js_steps(tokens, replace(evaluator, names={variable: item}))


def _js_steps(tokens: list[str], evaluator: _Evaluator) -> Iterator[Step]:
    for index, (token, following) in enumerate(zip(tokens, tokens[1:])):
        if following == "=" and tokens[index + 2 : index + 3] != [">"] and token.isidentifier():
            statement = next(iter(_parse(_js_expression(tokens, index + 2)).body), None)
            evaluator.names[token] = evaluator.value(statement.value) if isinstance(statement, ast.Expr) else UNKNOWN
        elif following == "(" and (
            token.startswith(("rm", "unlink", "exec", "writeFileSync")) or token in _REMOVES_TREE
        ):
            is_recursive = (
                token.startswith("rm") and "recursive:true" in "".join(tokens[index : index + 80]).partition(";")[0]
            )
            arguments = _js_expression(tokens, index + 2, ends=";" if token == "writeFileSync" else ",;")
            for node in _parse(f"{token}({arguments})").body:
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                    yield from evaluator.steps(node.value, is_recursive)


def steps(command: Command, budget: Budget) -> list[Step]:
    is_python = command.program.startswith("py")
    inline = ("-c",) if is_python else ("-e", "--eval", "-p", "--print")
    arguments = Arguments(command.argv[1:], inline, stop=True)
    source = arguments.value(*inline) or (command.stdin if arguments.words[:1] in ([], ["-"]) else None)
    # After a chdir, paths would be read from the wrong folder.
    if not source or len(source) > LONGEST_LIST or not _WORTH_READING.search(source) or "chdir" in source:
        return []
    budget.spend(len(source) // 10)
    source = source.replace(UNKNOWN, "\\0")
    evaluator = _Evaluator(command, budget, starts_programs=bool(_STARTS_PROGRAMS.search(source)))
    try:
        return list(_python(_parse(source), evaluator, {}) if is_python else _javascript(source, evaluator))
    except RecursionError:  # a very long sum is no nesting of commands
        return []
