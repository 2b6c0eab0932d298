"""`d6srd new --markdown`: copies an SRD in, and converts once what belongs to the generator that it was written for."""
