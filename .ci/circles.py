"""Fails if the modules of any crate import each other in a circle."""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

PATH = re.compile(r"\b(crate|super|self)::(\{[^;]*\}|[\w:]+)")


def module_of(file: Path, root: Path) -> Module:
    parts = file.relative_to(root).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts


def re_exports(source: str) -> dict[str, str]:
    """For each name that a module passes on, the child that it comes from."""
    found = re.findall(r"^pub(?:\(\w+\))? use (?:self::)?(\w+)::([^;]+);", source, re.MULTILINE)
    return {name: child for child, names in found for name in re.findall(r"\w+", names)}


def imports(module: Module, sources: dict[Module, str]) -> Iterator[Module]:
    code = re.sub(r"//.*", "", sources[module].split("#[cfg(test)]\nmod tests {")[0])
    for start, rest in PATH.findall(code):
        base = {"crate": (), "super": module[:-1], "self": module}[start]
        passed_on = re_exports(sources.get(base, ""))
        for item in re.sub(r"::\{[^}]*\}", "", rest).strip("{}").split(","):
            name = item.strip().split("::")[0]
            target = (*base, passed_on.get(name, name))
            if target in sources:
                yield target


def circle_in(root: Path) -> list[Module]:
    """Modules that share a parent are compared, each standing for all that is inside it."""
    sources = {module_of(file, root): file.read_text(encoding="utf-8") for file in root.rglob("*.rs")}
    graph: dict[Module, set[Module]] = defaultdict(set)
    for module in sources:
        for target in imports(module, sources):
            shared = next((depth for depth, (a, b) in enumerate(zip(module, target)) if a != b), None)
            if shared is not None:
                graph[module[: shared + 1]].add(target[: shared + 1])
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def main() -> int:
    manifests = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*/Cargo.toml"], text=True)
    circles = {root: circle_in(root) for root in (Path(it).parent / "src" for it in manifests.splitlines())}
    for root, circle in circles.items():
        if circle:
            print(f"{root}: {' <- '.join('::'.join(module) for module in circle)}")
    return int(any(circles.values()))


if __name__ == "__main__":
    sys.exit(main())
