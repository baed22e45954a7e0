"""Tells an explanation, `commit (a saved snapshot…)`, from a mention or an aside, `branch (main)`."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from novice.core.messages import LANGUAGES
from novice.learning import prose
from novice.learning.glossary import Glossary, Term
from novice.learning.names import Match

# Between a term and its bracket: a closing quote or link, a Korean ending, or a file's or tool's noun.
_BRACKETED = re.compile(r"""["'”’\]]?□?[가-힣]{0,4}(?: (?:files?|파일))? ?\(((?:[^()]|\([^()]{0,60}\)){1,300})\)""")
_FOLLOWING = re.compile(
    r"""["'”’\]]?(?: ?\([^()]{1,40}\))?(?:\s{0,3}[:=|→—–,]|\s-|\s(?:is|are|means)\b|(?:이?란|[은는])\s)(.{1,300})"""
)
# What may open a bracket before the explanation itself: another name for the term, or "i.e.".
_LABEL = re.compile(r"^(?:[^:,—–]{1,20}:|[A-Za-z -]{1,40}[—–]|[A-Za-z-]{1,20},|i\.e\.,?|basically|즉,?) ?")
_DEFINITION = re.compile(
    r"(?:an?|the (?:part|place|thing|way|process)|where|how|to|\w+ing|software|code|tools?) (?:\S+ ){2,}\S+"
    r"|(?:\S+ ){2,}\S*(?:것|곳|도구|방법|방식|공간|기록|규칙|프로그램|기능|장치"
    r"|통로|창구|값|과정|파일|폴더|언어|기술|수단)",
    re.I,
)
# Shapes that an aside can have too, so they count only with one of the definition's words.
_DESCRIPTION = re.compile(
    r"(?:what|(?:up|down)load|send|save|put|copy|combine|tells|your own|the \w+ of) .+"
    r"|(?:\S+ ){1,4}(?:that|where|for|you(?:'re)?) .+|(?:.+는|.+ \S*[둔한된]) [가-힣 ]{1,8}|.+ [가-힣]+기",
    re.I,
)
_COMPARISON = re.compile(r"(?:like an?|think of (?:it|this|them) as) .+|.+ 같은 (?:것|개념)|일종의 .+", re.I)
# A remark about this case, a condition or an instruction, rather than what the word means.
_ASIDE = re.compile(
    r"[\d□]|\b(?:I|we|my|our|above|below|earlier|yesterday|already|just|now|still|first|will)\b|\bones? (?:with|for|by)"
    r"|^(?:see|after|before|if|once|or|and|but|not|only|with|including|for|from|in|on|this|which|it|the ones?)\b"
    r"|^(?:two|three|four|five|\w+ed (?:for|by|in|on|at|to|with))\b"
    r"|어제|방금|아까|아직|기존|그대로|[위앞]에서|아래|[요다]\.?$"
)
MENTIONS_READ = 4  # of one term in one line
_FILLER = {
    *("the", "that", "this", "with", "from", "your", "you", "and", "for", "can"),
    *("are", "its", "into", "when", "where", "which", "what", "one", "has", "out"),
}
_PARTICLE = re.compile("[이가은는을를의에로와과도]$")


class Reading(NamedTuple):
    explained: list[str]
    mentioned: list[str]
    """Unexplained, and clearly in the technical sense."""


def read(lines: list[str], glossary: Glossary, footnote_candidates: bool = False) -> Reading:
    explained: dict[str, None] = {}
    mentioned: dict[str, None] = {}
    for written in lines:
        if not footnote_candidates and len(written) < 12:
            continue
        line = prose.plain(written, glossary.find)
        seen: Counter[str] = Counter()
        for term, match in glossary.mentions(line):
            seen[term.term] += 1
            if term.term in explained or seen[term.term] > MENTIONS_READ:
                continue
            if _is_explained(term, match, line):
                explained[term.term] = None
            elif footnote_candidates and term.term not in mentioned and term.is_meant(match, line):
                mentioned[term.term] = None
    return Reading(list(explained), [name for name in mentioned if name not in explained])


def _is_explained(term: Term, match: Match, line: str) -> bool:
    if bracket := _BRACKETED.match(line, match.end):
        shared, share = _overlap(bracket[1], term)
        inside = _LABEL.sub("", bracket[1].strip())
        if share >= 0.5:
            return True
        # The model is given the core definitions, so its own words for those must at least touch them.
        touches = shared or not (term.core or match.name in term.everyday)
        if not _ASIDE.search(inside) and (
            _COMPARISON.fullmatch(inside)
            or (touches and _DEFINITION.fullmatch(inside))
            or (shared and _DESCRIPTION.fullmatch(inside))
            or (shared >= 2 and not inside.startswith("the "))
        ):
            return True
    following = _FOLLOWING.match(line, match.end)
    return bool(following and _overlap(following[1][: 2 * len(term.en)], term)[1] >= 0.6)


def _overlap(text: str, term: Term) -> tuple[int, float]:
    """How many of the definition's words `text` has, and what share, in whichever language fits best."""
    stems = _stems(text)
    definitions = (_definition_stems(term.explanation(language)) for language in LANGUAGES)
    return max((len(stems & words), len(stems & words) / max(len(words), 1)) for words in definitions)


def _stems(text: str) -> frozenset[str]:
    english = (word[:4] for word in re.findall("[a-z]{3,}", text.lower()) if word not in _FILLER)
    korean = (_PARTICLE.sub("", word)[:2] for word in re.findall("[가-힣]{2,}", text))
    return frozenset((*english, *korean))


_definition_stems = lru_cache(maxsize=1024)(_stems)
