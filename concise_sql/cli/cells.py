"""Values as the summaries print them."""


def as_text(value: object) -> str:
    """A segment or a key, with NULL as SQL spells it. A compound key comes as a dict."""
    if isinstance(value, dict):
        return ", ".join(map(as_text, value.values()))
    return "NULL" if value is None else str(value)


def as_number(value: float | None, form: str) -> str:
    """A number in a format, or a dash where there is none."""
    return "-" if value is None else format(value, form)
