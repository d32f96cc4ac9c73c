"""Reading views as a client does."""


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
    names = ("parts", "side", "rule", "source", "tone")
    return [
        {name: each for name, each in zip(names, line, strict=True) if each not in (None, "plain")}
        for line in update.get("log", [])
    ]
