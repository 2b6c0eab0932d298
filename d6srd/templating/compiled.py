"""Keeps compiled templates, so that only one that was edited is compiled again."""

from collections.abc import Hashable
from functools import lru_cache
from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache

from d6srd.cache import key_for, recall, store


class _InMemory(BytecodeCache):
    def __init__(self) -> None:
        self._by_name: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._by_name.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_name[bucket.key] = bucket.checksum, bucket.code


class InCache(_InMemory):
    """For a build, which trusts what it is given. `kind` tells apart environments that compile differently."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._kind = kind

    def load_bytecode(self, bucket: Bucket) -> None:
        super().load_bytecode(bucket)
        if not bucket.code:
            bucket.bytecode_from_string(recall(self._key(bucket)) or b"")
            super().dump_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        super().dump_bytecode(bucket)
        store(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        """With its text's checksum, since each language has its own text under the one name."""
        return key_for(self._kind, bucket.key, bucket.checksum)


OF_PAGES = InCache("pages")


@lru_cache(maxsize=8)
def in_memory(language: Hashable) -> BytecodeCache:
    """For sheets and books. `d6srd sheet` runs no stored code, and Jinja compiles a language's words into these."""
    return _InMemory()
