"""Fetch official files, and keep them in a private cache that never unpickles."""

import http.client
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import diskcache

from fairness.errors import DataError

CACHE_BYTES = 4 << 30
MAX_BYTES = 2 << 30
TIMEOUT = 60


class NoPickle(diskcache.Disk):  # type: ignore[misc]
    """Text keys and raw bytes only, so that a planted cache entry cannot run code."""

    def get(self, key: Any, raw: bool) -> Any:
        if not raw:
            raise DataError("The download cache holds a pickled key, which is refused. Delete the cache")
        return super().get(key, raw)

    def fetch(self, mode: int, filename: str, value: Any, read: bool) -> Any:
        if mode == diskcache.core.MODE_PICKLE:
            raise DataError("The download cache holds a pickled entry, which is refused. Delete the cache")
        return super().fetch(mode, filename, value, read)


@contextmanager
def downloaded(urls: Sequence[str], folder: Path, progress: Callable[[str], object]) -> Iterator[list[Path]]:
    """The files' paths in the cache. Files that turn out to be unreadable are not kept."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with diskcache.Cache(folder, disk=NoPickle, size_limit=CACHE_BYTES) as cache:
        paths = [_fetch(url, cache, progress) for url in urls]
        try:
            yield paths
        except DataError as cause:
            for url in urls:
                cache.delete(url)
            raise DataError(f"The download from {urls[0]} is not the survey. {cause}") from cause


def _fetch(url: str, cache: diskcache.Cache, progress: Callable[[str], object]) -> Path:
    if (file := cache.get(url, read=True)) is None:
        progress(f"Downloading {url}")
        try:
            request = urllib.request.Request(url, headers={"User-Agent": "fairproxy"})
            with urllib.request.urlopen(request, timeout=TIMEOUT) as response:
                cache.set(url, _Counted(response, progress), read=True)
        except (OSError, ValueError, http.client.HTTPException) as cause:
            cache.check(fix=True)  # removes the part that did arrive
            raise DataError(
                f"Cannot download {url}: {cause}. Get the file yourself, and give it with --from"
            ) from cause
        file = cache.get(url, read=True)
    with file:
        return Path(file.name)


class _Counted:
    """A response that reports its progress, and fails if it is cut short."""

    def __init__(self, response: http.client.HTTPResponse, progress: Callable[[str], object]) -> None:
        self._response, self._progress, self._bytes = response, progress, 0

    def read(self, size: int) -> bytes:
        chunk = self._response.read(size)
        before, self._bytes = self._bytes, self._bytes + len(chunk)
        if not chunk and self._response.length:
            raise ConnectionError(f"the connection closed with {self._response.length:,} bytes still to come")
        if self._bytes > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES >> 30} GiB")
        if before >> 25 != self._bytes >> 25:
            self._progress(f"Downloaded {self._bytes >> 20} MiB")
        return chunk
