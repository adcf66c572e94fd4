"""The tables, views and macros of a result, and the SQL that creates one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from concise_sql.engine.templates import identifier, literal

FORMAT_VERSION = 1

#: Ends the comment of everything that we create. Nothing without it is ever dropped.
MARK = "[concise_sql]"


@dataclass(frozen=True)
class Stored:
    """One object of a result. `columns` describes each column but the segment's."""

    name: str
    kind: Literal["TABLE", "VIEW", "MACRO", "MACRO TABLE"]
    about: str
    sql: str
    columns: Mapping[str, str] = field(default_factory=dict)
    #: A macro's parameter list, without the brackets.
    parameters: str = ""
    has_segments: bool = True

    def statements(self, schema: str, segment_columns: Sequence[str]) -> list[str]:
        """Create the object in a schema, given as SQL, and describe it."""
        name = f"{schema}.{identifier(self.name)}"
        # sql/lib/own_result.sql says what the last parameter is for.
        parameters = ", ".join(filter(None, [self.parameters, "_late := NULL"]))
        head = {
            "MACRO": f"MACRO {name}({parameters}) AS",
            "MACRO TABLE": f"MACRO {name}({parameters}) AS TABLE",
        }.get(self.kind, f"{self.kind} {name} AS")
        columns = dict(self.columns)
        if columns and self.has_segments:
            columns |= dict.fromkeys(segment_columns, "The segment, which was mined apart.")
        return [
            f"CREATE {head}\n{self.sql}",
            f"COMMENT ON {self.kind} {name} IS {literal(f'{self.about} {MARK}')}",
            *(
                f"COMMENT ON COLUMN {name}.{identifier(column)} IS {literal(about)}"
                for column, about in columns.items()
            ),
        ]
