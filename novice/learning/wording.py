"""An entry in config/ that carries its own text, once in each language."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from novice.core.messages import Language


class Wording(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    en: str
    ko: str

    def explanation(self, language: Language) -> str:
        return {"en": self.en, "ko": self.ko}[language]
