"""From a stored result to its derived rules, without the transactions.

All itemsets with one closure have one count, so a rule's numbers depend only on the classes of its
two sides. The bases tell which pairs of classes can have a rule. Each pair is tested once, and only
those that pass are expanded into itemsets.
"""

import logging
import math
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError, LimitError
from concise_sql.options.deriving import FORMS, DeriveOptions
from concise_sql.options.mining import Thresholds, exact
from concise_sql.sources import matching_items

log = logging.getLogger("concise_sql")

# The three ways in which bases link classes, cheapest first, and whether their rules are negative.
_STAGES = {"rare": True, "positive": False, "zero": True}

# The limits on work stand in proportion to `max_rules`, and stay put when it is lowered.
_LINKS_PER_RULE = 20
_PAIRS_PER_RULE = 200
_RULES_PER_SIDE = 10
# Past this many blocks, it pays to see whether the rules are too many before looking for more.
_MANY_BLOCKS = 200_000
# An estimate decides only if the limit is this many standard deviations away from it.
_DRAWS, _DEVIATIONS = 200_000, 8


def derive_rules(
    engine: LiveEngine, facts: Sequence[Mapping[str, Any]], options: DeriveOptions
) -> None:
    """Prepare the work tables that derive/rules and derive/sides read. `facts` are `run`'s rows."""
    _check_derivable(facts)
    forms = _forms(facts[0]["bases"], options)
    is_symmetric = not (options.antecedent or options.consequent) and (
        options.max_antecedent_length == options.max_consequent_length
    )
    engine.shared |= {
        "options": options,
        "mined": Thresholds(exact(facts[0]["min_confidence"]), exact(facts[0]["min_mgk"])),
        "wanted": _thresholds(facts[0], options),
        "min_lift": exact(options.min_lift or 0),
        "consequent_offset": int(not is_symmetric),
    }
    _read_result(engine, options)
    stages = {
        stage: own
        for stage, is_negative in _STAGES.items()
        if (own := [(x, y) for x, y in forms if (x != y) == is_negative])
    }
    blocks: list[str] = []
    for stage, own in stages.items():
        blocks.append(_find_blocks(engine, stage, own, options))
        engine.shared["blocks"] = (
            f"({' UNION ALL '.join(f'FROM {engine.work(b)}' for b in blocks)})"
        )
        is_last = len(blocks) == len(stages)
        if is_last or engine.may_exceed(_MANY_BLOCKS, blocks[-1]):
            _expand_sides(engine, options)
            is_in_doubt = _check_estimate(engine, options, "about" if is_last else "at least")
    engine.table("halves", "derive/halves")
    if is_in_doubt:
        [size] = engine.fetch("derive/size")
        if size["rules"] > options.max_rules:
            _refuse(f"There are {size['rules']:,} derived rules", options)


def _check_derivable(facts: Sequence[Mapping[str, Any]]) -> None:
    first = facts[0]
    if first["kind"] != "concise":
        raise InputError(
            f"This result is the {first['kind']} representation, which has no rules to derive "
            "from. Use a result of mine."
        )
    if first["bases"] == "none":
        raise InputError('This result was mined with `bases="none"`. Mine it again with rules.')
    if not all(row["is_complete"] for row in facts):
        raise InputError(
            "`max_generator_length` cut this result, so it does not fix every rule. "
            "Mine it again without that."
        )
    for side in ("antecedent", "consequent"):
        if first[side]:
            raise InputError(
                f"This result was mined with `{side}`, so its bases are not complete. "
                f"Mine it again without that, and give `{side}` to derive."
            )


def _forms(bases: str, options: DeriveOptions) -> list[tuple[bool, bool]]:
    signs = {name: "negative" if x != y else "positive" for name, (x, y) in FORMS.items()}
    mined = [name for name in FORMS if bases in ("all", signs[name])]
    for name in options.forms:
        if name not in mined:
            raise InputError(
                f"The form {name} follows from the {signs[name]} bases, and this result has only "
                f'the {bases} ones. Mine it again with `bases="all"`.'
            )
    return [FORMS[name] for name in mined if name in (options.forms or mined)]


def _thresholds(mined: Mapping[str, Any], options: DeriveOptions) -> Thresholds:
    wanted = {}
    for name in ("min_confidence", "min_mgk"):
        given = getattr(options, name)
        wanted[name] = exact(mined[name] if given is None else given)
        if wanted[name] < exact(mined[name]):
            raise InputError(
                f"This result was mined with `{name}={mined[name]:g}`, so rules below that cannot "
                f"be derived. Give at least that, or mine it again with `{name}={given:g}`."
            )
    return Thresholds(**wanted)


def _read_result(engine: LiveEngine, options: DeriveOptions) -> None:
    known = engine.shared["stored"]("items")
    for side in ("antecedent", "consequent"):
        if patterns := getattr(options, side):
            matching_items(engine, f"{side}_items", patterns, known, side)
    for name in ("segments", "items", "lookup"):
        engine.table(name, f"derive/{name}")
    engine.shared["has_tails"] = engine.decide("has_tails", "derive/has_tails").value
    for name in ("generators", "seeds", "classes", "basis_sides"):
        engine.table(name, f"derive/{name}")


def _find_blocks(
    engine: LiveEngine, stage: str, forms: Sequence[tuple[bool, bool]], options: DeriveOptions
) -> str:
    log.info("linking classes: %s", stage)
    engine.shared["is_mirrored"] = any(x_negated for x_negated, _ in forms)
    if stage != "rare":
        for name in ("reach", "partners"):
            engine.table(name, f"derive/{stage}_{name}")
        [work] = engine.fetch("derive/link_work")
        if work["size"] > _LINKS_PER_RULE * _scale(options):
            _refuse(f"There are {_rounded(work['size'])} candidate rules to test", options)
    engine.table("links", f"derive/{stage}_links")
    engine.table(f"{stage}_blocks", "derive/blocks", forms=forms)
    engine.drop("reach", "partners", "links")
    return f"{stage}_blocks"


def _expand_sides(engine: LiveEngine, options: DeriveOptions) -> None:
    """Write `members`, the itemsets of each family that is in a block."""
    log.info("expanding itemsets")
    engine.table("live_seeds", "derive/live_seeds")
    [least] = engine.fetch("derive/least_sizes")
    limit = _scale(options) // _RULES_PER_SIDE
    sides = "The derived rules would combine at least {} itemsets"
    if least["sides"] > limit:
        _refuse(sides.format(_rounded(least["sides"])), options)
    engine.table("pools", "derive/pools")
    grown = []
    for size in engine.levels(1):
        grown.append(f"grown_{size}")
        engine.table(grown[-1], "derive/grown", size=size)
        if engine.may_exceed(limit, *grown):
            _refuse(sides.format(_rounded(limit)), options)
        if engine.is_empty(grown[-1]) and size >= (least["longest_seed"] or 0):
            break
    engine.table("members", "derive/members", sizes=range(1, len(grown) + 1))
    engine.drop(*grown)


def _check_estimate(engine: LiveEngine, options: DeriveOptions, about: str) -> bool:
    """Refuse if the rules are surely too many. Returns whether only counting them can tell."""
    [estimate] = engine.fetch("derive/estimate", draws=_DRAWS, max_rules=options.max_rules)
    if estimate["pairs"] is None:
        return False
    per_hit = estimate["pairs"] / _DRAWS
    rules = estimate["hits"] * per_hit
    # The square root of a count of rare hits has a standard deviation of a half.
    root, slack = math.sqrt(estimate["hits"]), _DEVIATIONS / 2
    if max(0, root - slack) ** 2 * per_hit > options.max_rules:
        _refuse(f"There are {about} {_rounded(rules)} derived rules", options)
    if estimate["pairs"] > _PAIRS_PER_RULE * _scale(options):
        _refuse(f"There are {_rounded(estimate['pairs'])} candidate rules to test", options)
    return bool((root + slack) ** 2 * per_hit > options.max_rules)


def _scale(options: DeriveOptions) -> int:
    return max(options.max_rules, DeriveOptions.max_rules)


def _rounded(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.0f}" if number < 1e15 else f"{number:.1e}"


def _refuse(finding: str, options: DeriveOptions) -> NoReturn:
    """Name the filters that cut the most: sides multiply with their length."""
    filters = {
        "`max_consequent_length=1`": options.max_consequent_length != 1,
        "`max_antecedent_length=2`": (options.max_antecedent_length or 3) > 2,
        '`forms="x_y"`': len(options.forms) != 1,
        "a `consequent`": not options.consequent,
        "a higher `min_confidence`": options.min_confidence != 1,
        "a higher `min_lift`": True,
    }
    advice = " or ".join([name for name, would_help in filters.items() if would_help][:3])
    raise LimitError(
        f"{finding}, too many for `max_rules={options.max_rules}`. Nothing was written. "
        f"Try {advice}, or raise `max_rules`."
    )
