"""Pictures, which a notebook shows."""

from dataclasses import dataclass

from ._files import File, write_text


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG drawing. A notebook shows it, and svg is its text."""

    svg: str

    def save(self, file: File) -> None:
        """Write it to a path or an open file."""
        write_text(file, self.svg)

    def __repr__(self) -> str:
        return f"<Picture: {len(self.svg)} characters of SVG>"

    def _repr_svg_(self) -> str:
        return self.svg
