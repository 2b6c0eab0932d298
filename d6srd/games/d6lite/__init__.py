"""The rules and calculators of d6Lite."""
