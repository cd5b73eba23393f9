"""Which variants each file of conditions/ is searched in."""

from __future__ import annotations

from dataclasses import dataclass, field

from options import Fields


@dataclass(frozen=True)
class Setting:
    """A variant, with the fields that a case changes."""

    variant: str
    options: Fields = field(default_factory=dict)


@dataclass(frozen=True)
class Search:
    """A file of conditions. Each is met in the first setting that can meet it, with a number of pieces in `sizes`."""

    name: str
    settings: tuple[Setting, ...]
    sizes: range
    needs: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


def jungle(variant: str, name: str, value: object) -> Setting:
    return Setting(variant, {"terrain": {name: value}})


def endings(fields: Fields) -> tuple[Setting, ...]:
    return (Setting("shogi", {"endings": fields}),)


SHOGI = (Setting("shogi"),)
WITH_DEER = (*SHOGI, Setting("deer-shogi"))
PLC = (Setting("shogi-plc"),)
JUNGLES = (
    *map(Setting, ("jungle-1.1", "jungle-1.3", "jungle-2.1", "jungle-3.1", "jungle")),
    jungle("jungle-1.1", "jump-blockers", "enemy"),
    jungle("jungle-1.1", "jump-blockers", "none"),
    jungle("jungle-1.3", "trap-beats-immunity", False),
    jungle("jungle", "water-to-land", "same-kind"),
    jungle("jungle", "water-to-land", "any"),
    jungle("jungle", "land-to-water", True),
)
COUNTING = ("conditions/counting",)

SEARCHES = (
    Search("mate", (*WITH_DEER, *endings({"stalemate": "draw"})), range(2, 8)),
    Search("check", WITH_DEER, range(2, 6)),
    Search("repetition", (*WITH_DEER, *PLC, *endings({"repetition": "black-loses"})), range(2, 5)),
    Search("declaration", SHOGI, range(2, 17), COUNTING, ("either-side",)),
    Search("professional", endings({"declaration": "professional", "impasse": True}), range(2, 18), COUNTING),
    Search("handicap", endings({"handicap-credit": True, "impasse": True}), range(2, 14), COUNTING, ("either-side",)),
    Search("movement", WITH_DEER, range(2, 6)),
    Search("promotion", WITH_DEER, range(2, 5)),
    Search("drops", WITH_DEER, range(2, 6)),
    Search("double-check", SHOGI, range(2, 6), ("search/last-move",)),
    Search("capture-king", PLC, range(2, 5)),
    Search("move-limit", endings({"move-limit": 500}), range(2, 5)),
    Search("jungle", JUNGLES, range(2, 5)),
    Search("unsound", (*WITH_DEER, Setting("jungle")), range(2, 22), flags=("unsound",)),
)
