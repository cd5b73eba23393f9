"""Writes a program that uses every documented public item of the library crates, with its exact type.

It compiles for as long as nothing in it is broken. cargo-semver-checks would not do: it compares no types, and it takes
an item that has moved to another crate, and is re-exported, for one that is gone.
"""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The other library crates say on their first page that they are no stable API.
CRATES = ["spec", "reference", "subject", "fixtures", "harness", "fast", "mutants", "plc"]
# Where the last part of a path follows the crate's name, and no module's.
FLAT_CRATES = {"serde_core": "serde", "serde_json": "serde_json", "schemars": "schemars"}
FLAT_CRATES |= {"arbitrary": "arbitrary", "quickcheck": "quickcheck"}
UNNAMEABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def rustdoc(checkout: Path) -> list[Json]:
    # Without the hidden modules, it would leave out the documented items that are re-exported from them.
    flags = "-Z unstable-options --output-format json --document-hidden-items"
    environment = {**os.environ, "RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": flags}
    packages = [f"--package=shinpan-{name}" for name in CRATES]
    command = ["cargo", "doc", "--quiet", "--no-deps", "--all-features", "--target-dir=target/api", *packages]
    subprocess.run(command, cwd=checkout, env=environment, check=True)
    return [json.loads((checkout / f"target/api/doc/shinpan_{name}.json").read_text()) for name in CRATES]


def tagged(value: Json) -> tuple[str, Any]:
    return next(iter(value.items()))


class Crate:
    def __init__(self, doc: Json, public: dict[tuple[str, ...], str]) -> None:
        """`public` maps where an item of any of the crates is defined to the path that users write."""
        self.doc = doc
        self.public = public
        self.exports = list(self.exports_of(self.item(doc["root"]), self.item(doc["root"])["name"]))
        for path, number in self.exports:
            public.setdefault(self.origin(number), path)

    def item(self, number: int) -> Json:
        found: Json = self.doc["index"][str(number)]
        return found

    def documented(self, numbers: list[int]) -> list[Json]:
        return [item for item in map(self.item, numbers) if {"other": "#[doc(hidden)]"} not in item["attrs"]]

    def origin(self, number: int) -> tuple[str, ...]:
        return tuple(self.doc["paths"][str(number)]["path"])

    def exports_of(self, module: Json, path: str) -> Iterator[tuple[str, int]]:
        for item in self.documented(module["inner"]["module"]["items"]):
            sort, inner = tagged(item["inner"])
            if sort == "module":
                yield from self.exports_of(item, f"{path}::{item['name']}")
            elif sort == "use" and inner["is_glob"]:
                yield from self.exports_of(self.item(inner["id"]), path)
            else:
                yield (
                    (f"{path}::{inner['name']}", inner["id"])
                    if sort == "use"
                    else (f"{path}::{item['name']}", item["id"])
                )

    def path(self, named: Json, owner: str) -> str:
        """`_` for a type of ours that users cannot name."""
        origin = self.origin(named["id"])
        crate = "std" if origin[0] in ("core", "alloc") else origin[0]
        outside = (
            f"{FLAT_CRATES[crate]}::{origin[-1]}" if crate in FLAT_CRATES else f"{crate}::{origin[1]}::{origin[-1]}"
        )
        if crate.startswith("shinpan") and origin not in self.public:
            return "_"
        return self.public.get(origin, outside) + self.arguments(named.get("args"), owner)

    def arguments(self, arguments: Json | None, owner: str) -> str:
        if not arguments:
            return ""
        sort, inner = tagged(arguments)
        if sort == "parenthesized":
            return f"({self.types(inner['inputs'], owner)}) -> {self.type(inner['output'], owner)}"
        given = [argument.get("lifetime") or self.type(argument["type"], owner) for argument in inner["args"]]
        given += [
            f"{it['name']} = {self.type(it['binding']['equality']['type'], owner)}" for it in inner["constraints"]
        ]
        return f"<{', '.join(given)}>" if given else ""

    def bounds(self, bounds: list[Json], owner: str) -> str:
        def written(sort: str, inner: Any) -> str:
            if sort == "trait_bound":
                return ("?" if inner["modifier"] == "maybe" else "") + self.path(inner["trait"], owner)
            return "use<>" if sort == "use" else str(inner)

        return " + ".join(written(*tagged(bound)) for bound in bounds)

    def types(self, types: list[Json], owner: str) -> str:
        return ", ".join(self.type(each, owner) for each in types)

    def type(self, value: Json | None, owner: str) -> str:
        """`owner` is what `Self` stands for."""
        sort, inner = tagged(value or {"tuple": []})
        if sort == "resolved_path":
            return self.path(inner, owner)
        if sort == "borrowed_ref":
            referent = self.type(inner["type"], owner)
            lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
            return f"&{lifetime}{'mut ' * inner['is_mutable']}{f'({referent})' if ' + ' in referent else referent}"
        if sort == "tuple":
            return f"({self.types(inner, owner)})"
        if sort == "slice":
            return f"[{self.type(inner, owner)}]"
        if sort == "array":
            return f"[{self.type(inner['type'], owner)}; {inner['len']}]"
        if sort == "impl_trait":
            return f"impl {self.bounds(inner, owner)}"
        if sort == "dyn_trait":
            return "dyn " + " + ".join(self.path(each["trait"], owner) for each in inner["traits"])
        if sort in ("primitive", "generic"):
            return {"Self": owner, "never": "!"}.get(inner, str(inner))
        raise NotImplementedError(f"a type of the sort {sort}")

    def function(self, path: str, function: Json, owner: str = "", outer: Sequence[str] = ()) -> str:
        declared = [it for it in function["generics"]["params"] if not it["kind"].get("type", {}).get("is_synthetic")]
        generics = [
            f"{it['name']}: {self.bounds(it['kind'].get('type', {}).get('bounds', []), owner)}" for it in declared
        ]
        inputs = function["sig"]["inputs"]
        parameters = [f"p{number}: {self.type(each, owner)}" for number, (_, each) in enumerate(inputs)]
        output = self.type(function["sig"]["output"], owner)
        # A result borrows from `self` alone.
        if inputs and inputs[0][0] == "self" and parameters[0].startswith("p0: &") and "&'" not in parameters[0]:
            generics.insert(0, "'s")
            parameters[0] = parameters[0].replace("&", "&'s ", 1)
            output = output.replace("&'", "\0").replace("&", "&'s ").replace("\0", "&'").replace("'_", "'s")
        call = f"{path}({', '.join(f'p{number}' for number in range(len(inputs)))})"
        constant = "const " * function["header"]["is_const"]
        signature = f"<{', '.join([*generics, *outer])}>({', '.join(parameters)}) -> {output}"
        return f"{constant}fn call{signature} {{ {call} }}"

    def members(self, owner: str, numbers: list[int]) -> Iterator[str]:
        for item in self.documented(numbers):
            sort, inner = tagged(item["inner"])
            if sort == "function":
                yield self.function(f"<{owner}>::{item['name']}", inner, owner)
            elif sort == "assoc_const":
                yield f"const _: {self.type(inner['type'], owner)} = <{owner}>::{item['name']};"

    def implementations(self, path: str, numbers: list[int]) -> Iterator[str]:
        traits = []
        for inner in (self.item(number)["inner"]["impl"] for number in numbers):
            if not inner["trait"]:
                yield from self.members(path, inner["items"])
                continue
            is_own = not inner["blanket_impl"] and not inner["is_negative"]
            if is_own and self.origin(inner["trait"]["id"])[-1] not in UNNAMEABLE_TRAITS:
                traits.append(
                    (self.type(inner["for"], path).replace("<S>", "<String>"), self.path(inner["trait"], path))
                )
        # A clause with no parameter in it is checked where it stands.
        yield f"fn implements() where {', '.join(bound(*pair) for pair in traits)} {{}}"

    def fields(self, path: str, numbers: list[int]) -> list[tuple[str, str]]:
        """`S` is the parameter of `Terrain`, the one generic struct."""
        named = [(item["name"], self.type(item["inner"]["struct_field"], path)) for item in self.documented(numbers)]
        return [(name, kind.replace("<S>", "<shinpan_spec::Square>")) for name, kind in named]

    def struct(self, path: str, item: Json) -> Iterator[str]:
        inner = item["inner"]["struct"]
        sort, layout = tagged(inner["kind"])
        numbers = layout["fields"] if sort == "plain" else layout
        fields = self.fields(path, [number for number in numbers if number is not None])
        for name, kind in fields:
            yield f"fn field(it: {path}) {{ let _: {kind} = it.{name}; }}"
        is_closed = layout["has_stripped_fields"] if sort == "plain" else None in layout
        if not is_closed and "non_exhaustive" not in item["attrs"]:
            yield f"fn build(it: {path}) -> {path} {{ {path} {{ {', '.join(f'{n}: it.{n}' for n, _ in fields)} }} }}"
        yield from self.implementations(path, inner["impls"])

    def enum(self, path: str, item: Json) -> Iterator[str]:
        inner = item["inner"]["enum"]
        arms = []
        for variant in map(self.item, inner["variants"]):
            kind = variant["inner"]["variant"]["kind"]
            fields = [] if kind == "plain" else self.fields(path, kind.get("tuple") or kind["struct"]["fields"])
            pattern = ", ".join(f"{name}: f{name}" for name, _ in fields)
            typed = " ".join(f"let _: {kind} = f{name};" for name, kind in fields)
            name = f"{path}::{variant['name']}"
            arms.append(f"{name} => {{}}" if kind == "plain" else f"{name} {{ {pattern} }} => {{ {typed} }}")
        arms += ["_ => {}"] * ("non_exhaustive" in item["attrs"])
        yield f"fn variants(it: {path}) {{ match it {{ {' '.join(arms)} }} }}"
        yield from self.implementations(path, inner["impls"])

    def trait(self, path: str, item: Json) -> Iterator[str]:
        methods = [(it["name"], it["inner"]["function"]) for it in map(self.item, item["inner"]["trait"]["items"])]
        for name, function in methods:
            yield self.function(f"T::{name}", function, "T", [f"T: {path}"])
        required = []
        for name, function in methods:
            inputs = ", ".join(f"{label}: {self.type(each, 'Self')}" for label, each in function["sig"]["inputs"])
            if not function["has_body"]:
                required.append(f"fn {name}({inputs}) -> {self.type(function['sig']['output'], 'Self')} {{ panic!() }}")
        yield f"struct Least; impl {path} for Least {{ {' '.join(required)} }} const _: &dyn {path} = &Least;"

    def uses(self, path: str, number: int) -> Iterator[str]:
        yield f"use {path};"
        item = self.doc["index"].get(str(number))
        if not item or self.public[self.origin(number)] != path:
            return
        sort, inner = tagged(item["inner"])
        if sort == "function":
            yield self.function(path, inner)
        elif sort == "constant":
            yield f"const _: {self.type(inner['type'], '')} = {path};"
        elif sort == "type_alias":
            generics = ", ".join(parameter["name"] for parameter in inner["generics"]["params"])
            yield f"fn alias<{generics}>(it: {path}<{generics}>) -> {self.type(inner['type'], '')} {{ it }}"
        else:
            yield from {"struct": self.struct, "enum": self.enum, "trait": self.trait}[sort](path, item)


def bound(implementor: str, trait: str) -> str:
    return f"for<'a, 'de> {implementor}: {trait}" if "'" in trait else f"{implementor}: {trait}"


def record_api(checkout: Path) -> str:
    public: dict[tuple[str, ...], str] = {}
    crates = [Crate(doc, public) for doc in rustdoc(checkout)]
    lines = [f"const _: () = {{ {use} }};" for crate in crates for it in crate.exports for use in crate.uses(*it)]
    return "\n".join(["// Written by record_api.py. If this stops compiling, a released item is broken.", *lines, ""])
