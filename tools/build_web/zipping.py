"""Zip files whose bytes depend on their contents alone."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]

ALREADY_DEFLATED = (".bin", ".packed", ".png", ".pyxres", ".whl", ".zip")


def zipped(files: Files, comment: str = "", deflate: bool = True) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = comment.encode()
        for name, data in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            method = ZIP_DEFLATED if deflate and not name.endswith(ALREADY_DEFLATED) else ZIP_STORED
            archive.writestr(entry, data, method)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
