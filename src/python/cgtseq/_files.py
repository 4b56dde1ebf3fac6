"""Paths and open files, as the native module takes them."""

import codecs
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from . import _core
from ._errors import InputError
from ._handles import Output
from ._settings import settings

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
File = Path | IO[Any] | io.IOBase
Source = tuple[bytes, Callable[[], bytes] | None]
Target = Output | Callable[[bytes], None]

_PIECE = 1 << 18


def _path_bytes(path: Path) -> bytes:
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise InputError("a path cannot hold a null character")
    return b"./-" if encoded == b"-" else encoded  # to the library, "-" is standard input


def path_of(file: File) -> bytes:
    """The path that is given, or nothing for an open file."""
    return _path_bytes(file) if isinstance(file, (str, bytes, os.PathLike)) else b""


def _method(file: object, name: str) -> Any:
    if not hasattr(file, name):
        raise TypeError(f"expected a path or an open file, not {type(file).__name__}")
    return getattr(file, name)


def _as_stored(file: io.TextIOWrapper, must_be: bool) -> IO[Any]:
    """The bytes under a text file, since Python changes the line ends of its text."""
    if not must_be and codecs.lookup(file.encoding).name not in ("utf-8", "ascii"):
        return file
    with suppress(OSError):
        file.seek(file.tell())  # This gives back what Python has read ahead.
    try:
        file.reconfigure(errors=file.errors)  # This fails if any text is still read ahead.
    except io.UnsupportedOperation:
        if must_be:
            raise InputError("the file is partly read; give its path, or open it anew") from None
        return file
    return file.buffer


@contextmanager
def reading(file: File, *, exactly: bool = False) -> Iterator[Source]:
    """An open file is read on this thread alone, and is left open.

    To read it exactly is to see its bytes as they are stored, whatever its mode.
    """
    if isinstance(file, (str, bytes, os.PathLike)):
        path = _path_bytes(file)
        os.stat(file)  # so that the error for a missing file has its name
        yield path, None
        return
    read = _method(
        _as_stored(file, exactly) if isinstance(file, io.TextIOWrapper) else file, "read"
    )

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
    """Write all of the bytes. A file with no buffer may take only some at each call."""
    while piece:
        written = write(piece)
        piece = b"" if written is None else piece[written:]


@contextmanager
def writing(file: File) -> Iterator[Target]:
    """A path keeps its old bytes unless the block ends well. An open file may be text or binary."""
    if not isinstance(file, (str, bytes, os.PathLike)):
        with settings(threads=1):
            yield _writer(file)
        return
    output = _core.open_output(_path_bytes(file))
    try:
        yield output
        _core.commit_output(output)
    finally:
        _core.close_output(output)


def write_text(file: File, text: str) -> None:
    """Write a result that is not a b-file."""
    if _core.is_named_as_bfile(path_of(file)):
        raise InputError(
            "the path is named as a b-file, but this result is not one; choose another"
        )
    with writing(file) as target:
        _core.write(target, text.encode())
