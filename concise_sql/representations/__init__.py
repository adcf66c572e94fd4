"""The condensed representations of frequent itemsets: mining, expanding and querying them."""
