"""Paths and open files, as the native module takes them."""

import codecs
import errno
import functools
import io
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, Union

from ._errors import InputError
from ._settings import settings

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
File = Path | IO[Any] | io.IOBase
Source = tuple[bytes, Callable[[], bytes] | None]
Target = int | Callable[[bytes], None]

_PIECE = 1 << 18


def _path_bytes(path: Path) -> bytes:
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise InputError("a path cannot hold a null character")
    return b"./-" if encoded == b"-" else encoded  # to the library, "-" is standard input


def _method(file: object, name: str) -> Any:
    if not hasattr(file, name):
        raise TypeError(f"expected a path or an open file, not {type(file).__name__}")
    return getattr(file, name)


@contextmanager
def reading(file: File) -> Iterator[Source]:
    """An open file is read on this thread alone, and is left open."""
    if isinstance(file, (str, bytes, os.PathLike)):
        path = _path_bytes(file)
        os.stat(file)  # so that the error for a missing file has its name
        yield path, None
        return
    read = _method(file, "read")

    def next_bytes() -> bytes:
        piece = read(_PIECE)
        if isinstance(piece, str):
            return piece.encode("utf-8", "surrogateescape")
        return bytes(memoryview(piece))

    name = getattr(file, "name", "")
    with settings(threads=1):
        yield _path_bytes(name) if isinstance(name, (str, bytes)) else b"", next_bytes


def _writer(file: object) -> Callable[[bytes], None]:
    write = _method(file, "write")
    try:
        write("")
    except TypeError:
        return lambda piece: _write_all(write, piece)
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")

    def write_text(piece: bytes) -> None:
        write(decoder.decode(piece))

    return write_text


def _write_all(write: Callable[[bytes], int | None], piece: bytes) -> None:
    """A file with no buffer may take only a part."""
    while piece:
        written = write(piece)
        piece = b"" if written is None else piece[written:]


@contextmanager
def _replacing(path: bytes) -> Iterator[int]:
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fsdecode(path))
    os.stat(os.fsdecode(os.path.dirname(path)))  # so that the error names the missing folder
    unfinished = os.path.join(os.path.dirname(path), f".cgtseq-{secrets.token_hex(6)}".encode())
    try:
        with open(unfinished, "xb") as new:
            with suppress(FileNotFoundError):
                shutil.copymode(path, unfinished)
            yield new.fileno()
            os.fsync(new)
        os.replace(unfinished, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(unfinished)


def _is_written_in_place(path: bytes) -> bool:
    """A pipe, a device, or a name for an open stream, which may lead to a regular file."""
    streams = (b"/dev/stdout", b"/dev/stderr", b"/dev/fd/", b"/proc/")
    return path.startswith(streams) or (os.path.exists(path) and not os.path.isfile(path))


@contextmanager
def writing(file: File) -> Iterator[Target]:
    """A path keeps its old bytes unless the block ends well. An open file may be text or binary."""
    if not isinstance(file, (str, bytes, os.PathLike)):
        with settings(threads=1):
            yield _writer(file)
    elif _is_written_in_place(_path_bytes(file)):
        with open(file, "ab") as special, writing(special) as target:
            yield target
    else:
        with _replacing(os.path.realpath(_path_bytes(file))) as descriptor:
            yield descriptor


def write_text(file: File, text: str) -> None:
    with writing(file) as target:
        if isinstance(target, int):
            _write_all(functools.partial(os.write, target), text.encode())
        else:
            target(text.encode())
