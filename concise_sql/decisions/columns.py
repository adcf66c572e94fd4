"""What each column of `recommendations` and `evaluation` means."""

from concise_sql.results.columns import RULE_COUNTS, RULES

RECOMMENDATIONS = {
    "transaction_id": "The basket's key, or its line number.",
    "rank": "1 for the basket's best item: by confidence, then lift, then item.",
    "item": "An item that the basket lacks.",
    "label": "Its commonest description, if the rules were mined with label.",
    "rule_id": "The best positive shortlist rule for the item whose antecedent is in the basket.",
    "rule": "That rule in words.",
    "antecedent": "The items of the basket that the rule rests on.",
    "support_count": "The mined transactions that hold those and the item.",
    "confidence": "The share that held the item, of those that held the antecedent.",
    "lift": "Confidence over the item's share of all transactions.",
    "negative_rule_id": "The best negative shortlist rule that fires for the item, if any does.",
    "negative_rule": "That rule in words.",
    "negative_confidence": "The share that lacked the item, of those that held its antecedent.",
}

_AS_MINED = "as it was mined; NULL in a segment where the rule was not found."
EVALUATION = {
    **{name: about for name, about in RULES.items() if name not in RULE_COUNTS},
    "n_transactions": "n: the transactions on which the rule was measured.",
    **RULE_COUNTS,
    "fisher_p_value": "One-sided, by Fisher's exact test; uncorrected.",
    "holm_p_value": "fisher_p_value, after Holm's correction for the segment's rules.",
    "holds_up": "Whether lift is above 1 and holm_p_value is at most alpha.",
    "mined_support": f"Support {_AS_MINED}",
    "mined_confidence": f"Confidence {_AS_MINED}",
    "mined_lift": f"Lift {_AS_MINED}",
}
VALUE = {"support_value": "What a positive rule's items earned in the baskets that hold them all."}
