"""Messages, which are put into a language's words last. docs/languages.md says how to write one."""

from .languages import LANGUAGES, DateStyle, Language, per_language, speak, spoken
from .messages import (
    Message,
    Template,
    day,
    figure,
    in_passing,
    joined,
    listed,
    msg,
    paragraph,
    percent,
    plural,
    series,
    spelled,
    term,
    worded,
)

__all__ = [
    "LANGUAGES",
    "DateStyle",
    "Language",
    "Message",
    "Template",
    "day",
    "figure",
    "in_passing",
    "joined",
    "listed",
    "msg",
    "paragraph",
    "per_language",
    "percent",
    "plural",
    "series",
    "speak",
    "spelled",
    "spoken",
    "term",
    "worded",
]
