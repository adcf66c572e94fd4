"""The order of the `cells` list, which sql/representations/cells.sql explains."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CellLayout:
    """The cells of any itemset of one size. Positions in a list count from 1, as in SQL."""

    #: Each cell's absent items as a mask, in which bit i - 1 stands for item_i. They ascend.
    absent: list[int]
    #: For each item, the positions of the earlier cells that have room for its absence too.
    sources: list[list[int]]

    @classmethod
    def of(cls, level: int, depth: int | None) -> "CellLayout":
        """The cells of `level` items, of which at most `depth` are absent."""
        absent, sources = [0], []
        for bit in range(level):
            shallow = [
                at for at, mask in enumerate(absent) if depth is None or mask.bit_count() < depth
            ]
            absent += [absent[at] | 1 << bit for at in shallow]
            sources.append([at + 1 for at in shallow])
        return cls(absent, sources)

    @property
    def depths(self) -> list[int]:
        """How many items each cell lacks."""
        return [mask.bit_count() for mask in self.absent]

    def with_parity(self, parity: int) -> list[int]:
        """The positions of the cells of even (0) or odd (1) depth."""
        return [at for at, depth in enumerate(self.depths, 1) if depth % 2 == parity]
