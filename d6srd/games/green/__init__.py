"""The rules and calculators of Project Green."""
