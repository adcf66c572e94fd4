"""The steps that read transactions. Each returns counts that add up over partitions."""
