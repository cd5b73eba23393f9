"""The spellings of Japanese notation that spec/clauses/11-japanese.md holds to be equally right."""

from __future__ import annotations

import re
import unicodedata

RANKS = [*"一二三四五六七八九", "十", *(f"十{units}" for units in "一二三四五六")]
SYNONYMS = str.maketrans({"王": "玉", "竜": "龍", "全": "成銀", "圭": "成桂", "杏": "成香", "生": "不成", "行": "上"})


def same_text(written: str, other: str, move: str) -> bool:
    """Whether `other` spells what the model has written for a move. Whose mark it begins with is not checked."""
    file, letter = re.findall("([0-9]+)([a-z])", move)[-1]
    rank = ord(letter) - ord("a") + 1

    def plain(text: str) -> str:
        text = unicodedata.normalize("NFKC", text).translate(SYNONYMS).lstrip("▲☗△☖")
        text = re.sub(f"^{file}{rank}", f"{file}{RANKS[rank - 1]}", text)
        return re.sub(f"^(?:{file}{RANKS[rank - 1]})?同 ?", "同", text)

    return plain(written) == plain(other)
