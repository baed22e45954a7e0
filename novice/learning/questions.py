"""Notices that a prompt asks what a term means."""

from __future__ import annotations

import re

from novice.learning import prose
from novice.learning.glossary import Glossary

_SEARCHED_AT_EACH_END = 600
_CUE = re.compile(
    r"what|mean|explain|defin|understand|differ|\?|뭐|뭔|머[야예에임]|무엇|무슨|뜻|의미|설명|차이|모르", re.I
)
_ONE = r"""(?:an? |the (?:word|term) )?["'“‘]?§["'”’]?"""
_SEVERAL = rf"{_ONE}(?:(?:,| and| or|, and) {_ONE}){{0,5}}"
_END = (
    r"(?: again| exactly| anyway| here| please| to me| for me)*(?= ?[?.!,]| in | like I| and (?:why|how|what|when)|$)"
)
_KOREAN_SUBJECT = (
    r"(?<!지금 )(?<!현재 )(?<!내 )"  # "which is the current branch?" asks for a value
    rf"(?:{_ONE}(?:이?랑|하고|[와과,]) ?){{0,5}}{_ONE}(?:이?라는 ?[게건말]이?|이?란|에 대해서?|[이가은는의을를])?"
)
_KOREAN_ASKING = (
    r"뭐[야예에죠지냐였라임?]|머[야예에임]|뭐$|뭔[가데지]|무엇|무슨 (?:뜻|말|의미)|뜻|의미(?!가? ?[없있])|차이"
    r"|설명 ?(?:해|좀)|잘 모르"
)
_FORMS = (
    rf"what(?:['’]?s| is| are| was|(?: exactly| even| the \w+| on earth) is) {_SEVERAL}{_END}",
    rf"what (?:does |do |did )?(?:the |this |that )?{_SEVERAL} (?:even |actually )?(?:means?|stands? for)",
    rf"what {_SEVERAL} (?:is|are|was){_END}",
    rf"(?:mean by|it mean to|meant by|meaning of|definition of|difference between) {_SEVERAL}",
    rf"(?:explain|define|n['’]?t understand) {_SEVERAL}{_END}",
    rf"^{_ONE}(?:이?란|이?요)? ?\?+$",
    rf"{_KOREAN_SUBJECT} ?(?:정확히 |도대체 |다시 |좀 )*(?:{_KOREAN_ASKING})",
)
_QUESTION = re.compile("|".join(_FORMS), re.I)


def asked_about(prompt: str, glossary: Glossary) -> list[str]:
    reach = _SEARCHED_AT_EACH_END
    ends = prompt if len(prompt) <= 2 * reach else f"{prompt[:reach]}\n{prompt[-reach:]}"
    asked: dict[str, None] = {}
    for written in ends.splitlines():
        line = prose.plain(written, glossary.find).strip().replace("§", " ")
        if not _CUE.search(line):
            continue
        mentions = glossary.mentions(line)
        for _, match in reversed(mentions):
            line = f"{line[: match.start]}§{line[match.end :]}"
        for question in _QUESTION.finditer(line):
            first = line.count("§", 0, question.start())
            asked.update((term.term, None) for term, _ in mentions[first : first + question[0].count("§")])
    return list(asked)
