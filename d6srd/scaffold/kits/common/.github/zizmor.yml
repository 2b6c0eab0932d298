# For zizmor, which audits workflows. GitHub's own actions are named by version tag; any other must be pinned by hash.
rules:
  unpinned-uses:
    config:
      policies:
        "actions/*": ref-pin
        "*": hash-pin
