"""What every kind of input becomes."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Source:
    """Transactions in long form.

    `rows` is SQL that can stand after FROM, and gives the same rows each time that it is read:

    - `transaction_id`: the key, a STRUCT when compound. Mining drops and counts NULL keys.
    - `item`: NULL where the row only shows that its transaction exists. Repeats are allowed.
    - `segment_1`, `segment_2`, ...: one for each name in `segment_columns`.
    - `label`, `source_column`: only where the matching flag is set.
    """

    rows: str
    name: str
    layout: str
    #: How the input was understood, in words for the summary.
    reading: str = ""
    segment_columns: tuple[str, ...] = ()
    has_labels: bool = False
    has_source_columns: bool = False
    #: Whether the result keeps a copy, as `transactions`.
    is_stored: bool = False
    #: SQL that can stand after FROM: what the user named, before any copy was made.
    origin: str | None = None
    #: SQL that can stand after FROM and gives the `bins` table, where numbers were cut.
    bins: str | None = None
    #: What reading left out: a reason in snake case, and a SQL expression for how many.
    dropped: dict[str, str] = field(default_factory=dict)

    @property
    def segment_keys(self) -> list[str]:
        """The names of the segment columns in `rows`."""
        return [f"segment_{number}" for number in range(1, len(self.segment_columns) + 1)]
