"""Whose each solution is, and what it earns. No other code knows the tables behind that.

`table` is the rule, and `arrivals` stores the facts. `par`, `stars` and `solved` work out the rest.
"""
