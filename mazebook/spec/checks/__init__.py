"""Checks of what no single key can tell: a spec goes in, and errors and warnings are added to `Faults`.

No check raises or changes anything, so one run reports every fault. Each message ends with its remedy.
"""
