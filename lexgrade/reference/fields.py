"""A part of the OpenAPI schema as the rows of a table."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

Schema = dict[str, Any]

LIMITS = {
    "minimum": "from {:,}",
    "maximum": "up to {:,}",
    "maxLength": "up to {:,} characters",
    "maxItems": "up to {:,} items",
}
FORMATS = {"binary": "file", "date-time": "date and time", "uri": "URL"}
# Limits beyond this are those of a database column, which tell a reader nothing.
HUGE = 10**9


class Field(NamedTuple):
    name: str
    kind: str
    required: bool
    meaning: str


def fields_of(schema: Schema, named: Schema, path: str = "") -> Iterator[Field]:
    """Each field, followed by those inside it under names such as `results[].word1`."""
    schema = _resolved(schema, named)
    if "items" in schema:
        yield from fields_of(schema["items"], named, f"{path}[]")
    if inner := schema.get("additionalProperties"):
        yield from fields_of(inner, named, f"{path}.*")
    for name, inner in schema.get("properties", {}).items():
        inner_path = f"{path}.{name}".lstrip(".")
        yield field(inner_path, inner, name in schema.get("required", ()), named)
        yield from fields_of(inner, named, inner_path)


def field(name: str, schema: Schema, required: bool, named: Schema) -> Field:
    schema = _resolved(schema, named)
    limits = [
        text.format(schema[key])
        for key, text in LIMITS.items()
        if key in schema and abs(schema[key]) < HUGE
    ]
    if "default" in schema:
        limits.append(f"default `{json.dumps(schema['default'], ensure_ascii=False)}`")
    # Choices come with a list of their labels, after any help text.
    meaning = schema.get("description", "").split("* `")[0].strip()
    return Field(name, ", ".join([_kind(schema, named), *limits]), required, meaning)


def _kind(schema: Schema, named: Schema) -> str:
    schema = _resolved(schema, named)
    if "items" in schema:
        kind = f"list ({_kind(schema['items'], named)})"
    elif "enum" in schema:
        kind = " | ".join(f"`{json.dumps(choice)}`" for choice in schema["enum"])
    elif "oneOf" in schema:
        kind = " | ".join(_kind(option, named) for option in schema["oneOf"])
    else:
        kind = FORMATS.get(schema.get("format", "")) or schema.get("type", "any")
    return f"{kind} or null" if schema.get("nullable") else kind


def _resolved(schema: Schema, named: Schema) -> Schema:
    """The schema with what it refers to written out."""
    if "$ref" in schema:
        return named[schema["$ref"].rpartition("/")[2]]
    if "allOf" in schema:
        return _resolved(schema["allOf"][0], named) | {k: schema[k] for k in schema if k != "allOf"}
    return schema
