"""From the templates in assets/ to a file."""

import functools
import os
import secrets
from pathlib import Path
from typing import Any

import jinja2

from concise_sql.errors import InputError
from concise_sql.extras import optional

_ASSETS = Path(__file__).parent / "assets"


def plotting_library() -> str:
    """The source of plotly.js, as the installed plotly ships it."""
    source: str = optional("plotly", "report", "A report").offline.get_plotlyjs()
    return source


def render(template: str, **values: Any) -> str:
    """The HTML of `assets/<template>.html`. Values are escaped unless the template says not."""
    return _environment().get_template(f"{template}.html").render(values)


def check_path(file: str | os.PathLike[str]) -> Path:
    """Where the page may go. The ending keeps a slip from overwriting data or the database."""
    path = Path(file).expanduser()
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report's file must end in .html, as in report.html, not {path}.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent} for the report. Create it first.")
    return path


def write(path: Path, page: str) -> None:
    """Replace the file all at once, so that a failure leaves an earlier report whole."""
    draft = path.with_name(f".concise_{secrets.token_hex(4)}.html")
    try:
        try:
            draft.write_text(page, encoding="utf-8", errors="replace")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as failure:
        raise InputError(
            f"Cannot write {path}: {failure.strerror}. Choose another file."
        ) from failure


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["count"] = "{:,}".format
    environment.globals["asset"] = lambda name: (_ASSETS / name).read_text(encoding="utf-8")
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    return environment
