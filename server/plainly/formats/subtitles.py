"""Subtitles in SubRip, WebVTT or SubViewer form. Only the speech is prose, and each cue keeps its own."""

import re

from plainly.formats.plain import LINE
from plainly.formats.prose import Prose, ProseBuilder

_TIME = r"(?:\d+:)?\d\d:\d\d[,.]\d+"
_TIMING = re.compile(rf"[ \t]*{_TIME}(?:[ \t]*-->[ \t]*|,){_TIME}")
_OPENING = re.compile(rf"\s*(?:WEBVTT\b|(?:\d+\s+)?{_TIMING.pattern})")
_NEW_SPEAKER = re.compile(r"(?:<[^<>]*>)*[-–][ \t]*")
_STYLE = re.compile(r"<(?P<closes>/)?\w[^<>]*>|\{\\[^{}]*\}")


def is_subtitles(source: str) -> bool:
    return bool(_OPENING.match(source))


def read_subtitles(source: str) -> list[Prose]:
    builder = ProseBuilder(source)
    is_in_cue = False
    for line in LINE.finditer(source):
        start, end = line.span(1)
        if _TIMING.match(line[1]) or not line[1].strip():
            builder.end_block(may_run_on=True)
            is_in_cue = bool(line[1].strip())
        elif is_in_cue:
            if speaker := _NEW_SPEAKER.match(source, start, end):
                builder.end_block()
                start = speaker.end()
            for style in _STYLE.finditer(source, start, end):
                builder.text(start, style.start())
                builder.markup(*style.span(), opens=not style["closes"])
                start = style.end()
            builder.text(start, line.end())
    return builder.finish()
