"""Turns text and questions into what SQLite's full-text search can match.

Korean joins particles to its words, so it is indexed as overlapping pairs of syllables, and a word
is looked up as the run of its stem's pairs.
"""

from __future__ import annotations

import re
import unicodedata

from novice.notebook.note import settings

MOST_WORDS = 32
_WORD = re.compile(r"[가-힣]+|[^\W_가-힣]+")
_ENDING = re.compile(
    r"들?(?:에서는?|에게|으로는?|이란|이랑|이라고|부터|까지|처럼|보다|에는|[이가은는을를의에로와과도만란랑]|[하했한할되됐된][가-힣]{0,4})?$"
)


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


def _is_korean(word: str) -> bool:
    return "가" <= word[0] <= "힣"


def _pairs(word: str) -> str:
    return " ".join(word[i : i + 2] for i in range(max(len(word) - 1, 1))) if _is_korean(word) else word


def indexed(text: str) -> str:
    return " ".join(map(_pairs, _words(text)))


def _stem(word: str) -> str:
    """Without its ending. Two syllables stay whole, since 속도 and 결과 only look as if they had one."""
    if not _is_korean(word) or len(word) == 2:
        return word[0] if word[1:] in ("을", "를", "은", "는") and _is_korean(word) else word
    return next((word[:n] for n in range(2, len(word)) if _ENDING.match(word, n)), word)


def queries(question: str) -> list[str]:
    """Full-text queries to try in turn. Words are quoted, so nothing in them is query syntax."""
    text = re.sub(r"(?<=[A-Za-z0-9])[이가은는을를의에로와과도](?![가-힣])", "", question[:2000])
    stems = list(dict.fromkeys(map(_stem, _words(text))))
    telling = [stem for stem in stems if stem not in settings()["stop_words"]][:MOST_WORDS] or stems[:MOST_WORDS]
    exact = [f'"{_pairs(stem)}"' + "*" * (len(stem) == 1 and _is_korean(stem)) for stem in telling]
    loose = [f'"{stem[:2] if _is_korean(stem) else stem}"*' for stem in telling if len(stem) > 1]
    return [" OR ".join(terms) for terms in (exact, loose) if terms]
