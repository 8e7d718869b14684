import json


def as_text(data: bytes, errors: str = "replace") -> str:
    """The text of a file that an editor may have saved in UTF-8, UTF-16 or UTF-32."""
    return data.decode(json.detect_encoding(data), errors)
