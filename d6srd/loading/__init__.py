"""From YAML, JSON or CSV files to validated models, with file, line and column in every error."""

from d6srd.loading.document import Document, Fault, KeyPath
from d6srd.loading.models import Model, Whole, Word, like, validate
from d6srd.loading.names import fold, slug
from d6srd.loading.reader import parse, read

__all__ = [
    "Document",
    "Fault",
    "KeyPath",
    "Model",
    "Whole",
    "Word",
    "fold",
    "like",
    "parse",
    "read",
    "slug",
    "validate",
]
