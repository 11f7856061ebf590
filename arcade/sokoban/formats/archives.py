"""Unpacks gzip and zip files in memory, and stops at the limit on size."""

import gzip
import io
import zipfile
import zlib
from pathlib import PurePosixPath
from zipfile import ZipInfo

from arcade.errors import FormatError
from arcade.sokoban.formats.tally import Tally, TotalError
from arcade.sokoban.rules.limits import MAX_TEXT, MAX_ZIP_FILES, TOO_MANY_FILES, TOO_MUCH_TEXT

_GZIP_MAGIC = b"\x1f\x8b"
_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")  # An empty zip starts with the second.
_ZIP_ENTRY = b"PK\x01\x02"
_IN_A_BACKUP = b"arcade.db"  # File names in a zip are not compressed, so this can be searched for.
_ENCRYPTED = 1
_PIECE = 1 << 16
# Level packs often include such files. They are never unpacked, and do not count towards the limit.
_NOT_LEVELS = (
    ".apk .bmp .dll .docx .epub .exe .gif .htm .html .jar .jpeg .jpg .mp3 .ods .odt .ogg .pdf .png"
    " .pptx .wav .xlsx"
)


def is_gzip(data: bytes) -> bool:
    return data.startswith(_GZIP_MAGIC)


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP_MAGIC)


def unpacked(data: bytes, tally: Tally) -> bytes:
    """Unpacks gzipped bytes, and returns any others as they are."""
    if is_gzip(data) and len(data) <= MAX_TEXT:
        pieces = []
        try:
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
                while piece := file.read(_PIECE):
                    tally.bytes.add(len(piece))  # Counting here charges for a damaged file too.
                    pieces.append(piece)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise FormatError("is a damaged gzip file") from None
        return b"".join(pieces)
    tally.bytes.add(len(data))
    return data


class Zip:
    def __init__(self, data: bytes) -> None:
        if _IN_A_BACKUP in data:
            raise FormatError("is a backup of this game; use 'arcade restore' for it")
        if len(data) > MAX_TEXT:
            raise TotalError(TOO_MUCH_TEXT)
        if (
            data.count(_ZIP_ENTRY) > MAX_ZIP_FILES
        ):  # This is checked before `zipfile` lists them all.
            raise TotalError(TOO_MANY_FILES)
        # zipfile cannot stop the other methods at a limit.
        self._methods = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        self._damage = (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            OSError,
            RuntimeError,
            ValueError,
            OverflowError,
        )
        try:
            self._file = zipfile.ZipFile(io.BytesIO(data))
        except self._damage:
            raise FormatError("is a damaged zip file") from None
        self.members: dict[PurePosixPath, ZipInfo] = {}
        for member in self._file.infolist():
            name = member.filename.replace("\\", "/")
            path = PurePosixPath(*(part for part in name.split("/") if part != ".."))
            if (
                path.name
                and not name.endswith("/")
                and path.suffix.lower() not in _NOT_LEVELS.split()
            ):
                self.members[path] = member
        sizes = (max(each.file_size, each.compress_size) for each in self.members.values())
        if sum(sizes) > MAX_TEXT:
            raise TotalError(TOO_MUCH_TEXT)

    def read(self, path: PurePosixPath) -> bytes:
        member = self.members[path]
        if member.flag_bits & _ENCRYPTED:
            raise FormatError("is encrypted; unpack the zip first")
        if member.compress_type not in self._methods:
            raise FormatError("is packed by a method other than Deflate; unpack the zip first")
        try:
            with self._file.open(member) as file:
                data = file.read(member.file_size + 1)  # The stated size may be a lie.
        except self._damage:
            raise FormatError("is damaged") from None
        if is_zip(data):
            raise FormatError("is a zip inside a zip; unpack the outer one first")
        return data
