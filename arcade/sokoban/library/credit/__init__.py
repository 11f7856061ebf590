"""Knows whose each solution is and what it earns. No other code uses the tables for that.

`table` has the rule, and `arrivals` stores the facts. `par`, `stars` and `solved` work out the rest
from those.
"""
