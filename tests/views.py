"""Reading views as a client does."""

import re


def merge(target, patch):
    """RFC 7386, with slices of the old list."""
    if isinstance(patch, list):
        return [
            x for each in patch for x in (target[slice(*each)] if type(each) is list else [each])
        ]
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return merged


def lines(update):
    """As a sync has them."""
    return [_line(*each) for each in update.get("log", [])]


def _line(words, side, cause=None, tone=None):
    pieces = re.split(r"{([^{}]+)}", side.title() + words if words[0] == " " else words)
    parts = [
        {"card": each.rstrip("?")} | ({"secret": True} if "?" in each else {})
        if at % 2
        else each.replace("{}", "{")
        for at, each in enumerate(pieces)
        if each
    ]
    kind = "rule" if cause and "." in cause else "source"
    line = {"parts": parts, "side": side, kind: cause, "tone": tone}
    return {name: each for name, each in line.items() if each}
