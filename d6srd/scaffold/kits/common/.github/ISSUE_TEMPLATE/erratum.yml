name: Erratum
description: A page, table or PDF gets a rule wrong.
labels: [bug]
body:
  - type: input
    id: where
    attributes:
      label: Where is the mistake?
      description: A link to the rule, or the PDF's name and page.
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Rules version
      description: It is at the foot of every page and PDF.
  - type: textarea
    id: correction
    attributes:
      label: What does it say, and what should it say?
    validations:
      required: true
  - type: textarea
    id: evidence
    attributes:
      label: How do you know?
      description: The place in the author's text, the rule that it contradicts, or your working.
    validations:
      required: true
