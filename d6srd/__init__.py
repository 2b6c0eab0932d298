"""The rules, calculators and SRD builder of d6Lite and Project Green."""
