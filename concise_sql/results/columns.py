"""What each column of a result means. These words are stored as comments."""

SUPPORT = {
    "support_count": "The transactions that hold it.",
    "support": "support_count over n_transactions.",
}
ITEMSET = {"itemset": "The items, sorted.", **SUPPORT}

RUN = {
    "format_version": "The layout of the stored result.",
    "run_id": "Unique to this run.",
    "created_at": "When the result was published, in UTC.",
    "tool_version": "The release of concise_sql that made it.",
    "kind": "concise for mine, else the representation.",
    "source": "What was mined.",
    "layout": "long, baskets, onehot or table.",
    "reading": "How the source was understood.",
    "segment_columns": "The columns of by.",
    "n_transactions": "The number of transactions, empty ones included.",
    "min_count": "The least count of a frequent itemset.",
    "min_support": "The share that was asked for, if one was.",
    "threshold_is_automatic": "Whether min_count was picked from the data.",
    "is_complete": "False if max_generator_length left generators out.",
    "options": "Every option that was given a value other than its default, as text.",
    "dropped": "What reading left out, counted by reason.",
    "timings": "Seconds for each stage before publishing; empty from a script.",
}
RUN_RULES = {
    "bases": "all, positive, negative or none.",
    "alpha": "The risk of each test.",
    "correction": "bonferroni or none.",
    "min_confidence": "The least confidence of a rule.",
    "min_mgk": "The least M_GK of a rule.",
    "max_generator_length": "The longest generator looked for, if limited.",
    "antecedent": "The items that an antecedent was confined to; empty for any.",
    "consequent": "The items of which a consequent had to hold one; empty for any.",
    "negative_tests": "The divisor of alpha for negative rules.",
    "shortlist_tests": "The divisor of alpha for the shortlist.",
    "z_positive": "The least z of a positive rule that is not exact.",
    "z_negative": "The least z of a negative rule.",
    "llr_shortlist": "The least llr of a shortlist rule.",
}

TRANSACTIONS = {
    "transaction_id": "The key, or the line number of a basket.",
    "item": "One item of the transaction; NULL for an empty transaction.",
}
BINS = {
    "source_column": "The numeric column.",
    "item": "The item that stands for the interval.",
    "low": "The lower edge.",
    "high": "The upper edge, which belongs to the interval.",
}
ITEMS = {
    "item": "The item, in the type that the source has.",
    "label": "Its commonest description, if label was given.",
    "source_column": "The column that it came from, in the table layout.",
    **SUPPORT,
    "is_frequent": "Whether support_count reaches min_count.",
}
GENERATORS = {
    "generator": "An itemset that is rarer than each of its subsets.",
    "closure": "The items common to all transactions that hold it.",
    **SUPPORT,
}
CLOSED = {**ITEMSET, "is_maximal": "Whether no larger itemset that holds it is frequent."}

RULE_COUNTS = {
    "antecedent_count": "p: transactions that meet the antecedent.",
    "consequent_count": "q: transactions that meet the consequent.",
    "support_count": "r: transactions that meet both.",
    "support": "r / n.",
    "confidence": "r / p.",
    "lift": "Confidence over q / n.",
    "leverage": "Support less that expected under independence.",
    "conviction": "Counterexamples expected over those seen; infinite for an exact rule.",
    "mgk": "M_GK: 0 at independence, 1 for an exact rule.",
    "z": "How far the counterexamples fall short of independence, in standard deviations.",
    "intensity": "The implication intensity, Phi(z).",
    "llr": "The log-likelihood ratio (G statistic): the higher, the better the rule.",
    "p_value": "One-sided and uncorrected, from llr.",
}
RULES = {
    "rule_id": "Follows from the items and the two flags alone, so it is the same in every run.",
    "rule": "The rule in words, with labels.",
    "basis": "CBE+, CBA+, CBE- or CBA-; NULL for a rule in no basis.",
    "antecedent": "The items of the left side, sorted.",
    "consequent": "The items of the right side, sorted.",
    "antecedent_negated": "Whether the left side means: not all of these.",
    "consequent_negated": "Whether the right side means: not all of these.",
    "itemset": "The items of both sides, sorted.",
    **RULE_COUNTS,
}
RULE_ITEMS = {
    "rule_id": "The rule, in rules or shortlist.",
    "side": "antecedent or consequent.",
    "item": "One item of that side.",
    "negated": "Whether that side is negated.",
}

SIDES = {
    "side_id": "Holds within this result only.",
    "items": "The items, sorted.",
    "text": "The side in words.",
    "antecedent_key": "Its part of rule_id as an antecedent.",
    "consequent_key": "Its part of rule_id as a consequent.",
}
STORED_COUNTS = {
    "antecedent_id": "A side_id.",
    "consequent_id": "A side_id.",
    "is_negative": "Whether the consequent is negated.",
    "basis": RULES["basis"],
    "in_shortlist": "Whether the rule is on the shortlist.",
    "n": "The number of transactions.",
    "p": RULE_COUNTS["antecedent_count"],
    "q": RULE_COUNTS["consequent_count"],
    "r": RULE_COUNTS["support_count"],
}
DERIVED_COUNTS = {
    name: (STORED_COUNTS | RULES)[name]
    for name in (
        *("antecedent_id", "consequent_id", "antecedent_negated", "consequent_negated"),
        *("basis", "n", "p", "q", "r"),
    )
}


def all_names() -> set[str]:
    """Every column name above. A segment column cannot have one of them."""
    described = (value for name, value in globals().items() if name.isupper())
    return {column for columns in described for column in columns}
