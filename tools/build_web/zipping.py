"""Zip files whose bytes depend on their contents alone."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Files = dict[str, bytes]
"""Contents by relative path."""

ALREADY_DEFLATED = (".bin", ".png", ".pyxres", ".whl", ".zip")


def zipped(files: Files, comment: str = "") -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = comment.encode()
        for name, data in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            method = ZIP_STORED if name.endswith(ALREADY_DEFLATED) else ZIP_DEFLATED
            archive.writestr(entry, data, method)
    return buffer.getvalue()
