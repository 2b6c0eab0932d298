"""Keeps compiled templates in memory, so that `serve` compiles only the one that was edited."""

from collections.abc import Hashable
from functools import lru_cache
from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache


class _Compiled(BytecodeCache):
    def __init__(self) -> None:
        self._by_name: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._by_name.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_name[bucket.key] = bucket.checksum, bucket.code


@lru_cache(maxsize=16)
def compiled_templates(*alike: Hashable) -> BytecodeCache:
    """One for all environments that are set up alike. Jinja works out constants, filters included, as it compiles."""
    return _Compiled()
