# The wording that d6srd adds to pages. A project replaces any of it under `strings` in its d6srd.yaml.
credit_by: by
credit_licensed: licensed under
credit_house_rules: House rules have changed this copy.
proof: The check behind this example
status_stated: As written
status_ruling: Ruling
status_house: House rule
status_changed: Changed here
name: Name
why: Why
rule: Rule
more_rulings: Finer points
to_change: To play it differently, set
option_values: to one of
