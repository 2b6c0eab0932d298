name: Rules question
description: Something came up in play, and the rules don't settle it.
labels: [question]
body:
  - type: input
    id: rule
    attributes:
      label: Which game and rule?
      description: Its name, or better, a link to it on the site.
    validations:
      required: true
  - type: textarea
    id: situation
    attributes:
      label: What happened at the table?
      description: Who tried what, and what was unclear?
    validations:
      required: true
  - type: textarea
    id: ruling
    attributes:
      label: How did you rule it?
      description: If it worked well, it may become the ruling on the site.
