"""Where bytes come from, and how they become text."""

import codecs
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import chardet
from chardet.registry import REGISTRY, lookup_encoding

from lexcore.errors import InputError
from lexcore.tables.limits import MAX_BYTES, check_limit

# What editors and spreadsheets save, under the names that people know them by.
_WINDOWS = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
# A few words can look like these by chance, so they are used only when named.
_RARE = {
    "mac-roman": "Western European (Mac Roman)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "mac-latin2": "Central European (Mac)",
    "koi8-r": "Russian (KOI8-R)",
    "koi8-u": "Ukrainian (KOI8-U)",
    "iso8859-5": "Cyrillic (ISO 8859-5)",
    "mac-cyrillic": "Cyrillic (Mac)",
    "iso8859-6": "Arabic (ISO 8859-6)",
    "euc_jp": "Japanese (EUC-JP)",
}
ENCODINGS = {"utf-8": "Unicode (UTF-8)", "utf-16": "Unicode (UTF-16)", **_WINDOWS, **_RARE}
SAVE_AS_UNICODE = "Save it as UTF-8 (in Excel: “CSV UTF-8”), and send it again."
ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_WRITTEN_IN = {
    name: REGISTRY[known].languages for name in ENCODINGS if (known := lookup_encoding(name))
}
_NAME_IT = "Name the file's encoding, or save it as UTF-8."


class Upload(NamedTuple):
    """A file held in memory. `name` is what messages call it."""

    name: str
    data: bytes


Source = Path | str | Upload


def load(source: Source) -> Upload:
    if not isinstance(source, Upload):
        with Path(source).open("rb") as file:
            source = Upload(str(source), file.read(MAX_BYTES + 1))
    check_limit(source.name, len(source.data), MAX_BYTES, "bytes")
    return source


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, _XLS))


def code_pages(languages: Collection[str]) -> list[str]:
    """The older encodings that these languages are saved in. English fits every one of them."""
    bases = {tag.partition("-")[0].lower() for tag in languages} - {"", "en"}
    each = [[name for name, known in _WRITTEN_IN.items() if base in known] for base in bases]
    return sorted(set().union(*each)) if each and all(each) else list(_WINDOWS)


def is_guess(encoding: str, languages: Collection[str]) -> bool:
    """Whether a detected encoding rests on letter statistics, which a few words can mislead."""
    return encoding not in UNICODE and len(_windows_pages(languages)) > 1


def decode(file: Upload, encoding: str = "", languages: Collection[str] = ()) -> tuple[str, str]:
    """The file's text, and the encoding that it was read in."""
    name = encoding or chardet.detect(
        file.data,
        max_bytes=len(file.data) + 1,
        include_encodings=[*UNICODE, *code_pages(languages)],
        no_match_encoding="utf-8",
    ).get("encoding")
    if not name:
        raise InputError(f"{file.name}: this is not a text file.")
    if not encoding and _codec(name) in _RARE:
        name = _windows_twin(file, _codec(name), languages)
    try:
        return file.data.decode(_codec(name)).removeprefix("\ufeff"), _codec(name)
    except UnicodeDecodeError as error:
        line = file.data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{file.name}, line {line}: the text is not in {name}. {_NAME_IT}"
        ) from None
    except LookupError, ValueError:
        raise InputError(f"There is no encoding called {name!r}.") from None


def in_unicode(file: Upload, *languages: str) -> Upload:
    """For an upload that gets no preview, where nobody would see that a guess was wrong."""
    if is_workbook(load(file).data):
        return file
    return Upload(file.name, certain_text(file, *languages).encode())


def certain_text(source: Source, *languages: str) -> str:
    """Refuses a file whose encoding these languages leave open."""
    file = load(source)
    text, encoding = decode(file, languages=languages)
    if is_guess(encoding, languages):
        raise InputError(f"{file.name}: its encoding cannot be told for certain. {SAVE_AS_UNICODE}")
    return text


def _windows_pages(languages: Collection[str]) -> list[str]:
    return [name for name in code_pages(languages) if name in _WINDOWS]


def _windows_twin(file: Upload, rare: str, languages: Collection[str]) -> str:
    """The usual encoding that gives the same text as the rare one. Without one, it is in doubt."""
    text = file.data.decode(rare, "replace")
    for usual in _windows_pages(languages):
        if file.data.decode(usual, "replace") == text:
            return usual
    raise InputError(f"{file.name}: the text may be in {_RARE[rare]}. {_NAME_IT}")


def _codec(name: str) -> str:
    """Python's escape codecs and UTF-7 can yield halves of characters, and no file uses them."""
    codec = codecs.lookup(name).name
    if "escape" in codec or codec in ("utf-7", "punycode", "idna"):
        raise LookupError(name)
    return codec


def read_text(source: Source, encoding: str = "", languages: Collection[str] = ()) -> str:
    return decode(load(source), encoding, languages)[0]
