"""An answer's shape, as a schema for the server and as a line of the prompt. Both come from its Pydantic model."""

import json
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

LONGEST_ENUM = 100  # servers refuse a schema with over a thousand values in all


def schema_of(shape: type[BaseModel], narrowed: Mapping[str, Schema | None] | None = None) -> Schema:
    """A strict schema with its references inlined, which is the form that all servers take.

    `narrowed` says by field name what else holds in this call, such as which keys exist. None leaves the field out.
    """
    schema, narrowed = _pydantic_schema(shape), narrowed or {}
    definitions = schema.get("$defs", {})

    def flat(node: Schema) -> Schema:
        node = node["anyOf"][0] if "anyOf" in node else node  # null is accepted in an answer, not asked for
        node = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        kept = {key: node[key] for key in ("type", "enum", "minimum", "maximum") if key in node}
        if "items" in node:
            kept["items"] = flat(node["items"])
        asked = {
            name: inner for name, inner in node.get("properties", {}).items() if narrowed.get(name, {}) is not None
        }
        fields = {name: flat(inner) | (narrowed.get(name) or {}) for name, inner in asked.items()}
        if isinstance(node.get("additionalProperties"), dict):  # its keys are known only in a call
            kept["additionalProperties"] = flat(node["additionalProperties"])
        return kept | (object_of(fields) if fields else {})

    return flat(schema)


@cache
def _pydantic_schema(shape: type[BaseModel]) -> Schema:
    return shape.model_json_schema()


def object_of(fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(values: Collection[str]) -> Schema:
    return {"type": "string"} | ({"enum": list(values)} if 0 < len(values) <= LONGEST_ENUM else {})


def notation(schema: Schema) -> str:
    """The schema in one line, for servers that do not show it to the model. It has no values that could be copied."""
    if "properties" in schema:
        return "{" + ",".join(f'"{name}":{notation(inner)}' for name, inner in schema["properties"].items()) + "}"
    if "additionalProperties" in schema:
        return f"{{key:{notation(schema['additionalProperties'])},…}}"
    if "items" in schema:
        return f"[{notation(schema['items'])},…]"
    if "enum" in schema:
        return "|".join(json.dumps(value, ensure_ascii=False) for value in schema["enum"])
    return f"{schema['minimum']}..{schema['maximum']}" if "maximum" in schema else str(schema["type"])
