"""Checks requests and replies against the discovery documents that ship with Google's client."""

import json
import re
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote

from googleapiclient.discovery_cache import get_static_doc

APIS = {"gmail": "v1", "drive": "v3", "sheets": "v4"}
TYPES = {"string": str, "boolean": bool, "integer": int, "number": (int, float), "array": list, "object": dict}


class Violation(Exception):
    """A request that Google's own description of the API does not allow."""


@dataclass
class Method:
    api: dict
    spec: dict
    pattern: re.Pattern
    upload: bool

    def check_query(self, query):
        allowed = self.api["parameters"] | self.spec.get("parameters", {})
        for name, value in query.items():
            if name not in allowed or allowed[name]["location"] != "query":
                raise Violation(f"unknown parameter {name}")
            rule = allowed[name]
            if value not in rule.get("enum", ["true", "false"] if rule["type"] == "boolean" else [value]):
                raise Violation(f"{name} cannot be {value}")
            if "maximum" in rule and int(value) > int(rule["maximum"]):
                raise Violation(f"{name} is above {rule['maximum']}")
        if self.upload != ("uploadType" in query):
            raise Violation("uploadType and the upload path go together")

    def check_value(self, value, schema, where):
        schema = self._resolve(schema)
        if schema["type"] != "any" and not isinstance(value, TYPES[schema["type"]]):
            raise Violation(f"{where} must be of type {schema['type']}, not {value!r}")
        if "enum" in schema and value not in schema["enum"]:
            raise Violation(f"{where} cannot be {value!r}")
        if schema["type"] == "array":
            for item in value:
                self.check_value(item, schema["items"], where)
        elif schema["type"] == "object":
            for name, item in value.items():
                self.check_value(item, self._property(schema, name, where), f"{where}.{name}")

    def select(self, value, fields):
        """The part of a reply that a `fields` parameter such as `a,b(c,d)` asks for."""
        tokens = re.findall(r"\w+|[()]|[^\w(), ]", fields)[::-1]
        return _narrow(value, self._mask(tokens, self.spec["response"]))

    def check_mask(self, mask, schema_name):
        """An update mask such as `a.b,c`."""
        for path in mask.split(","):
            schema = {"$ref": schema_name}
            for name in path.split("."):
                schema = self._property(self._resolve(schema), name, mask)

    def _mask(self, tokens, schema):
        schema = self._resolve(schema)
        schema = self._resolve(schema.get("items", schema))
        mask = {}
        while tokens and (name := tokens.pop()) != ")":
            inner = self._property(schema, name, "fields")
            mask[name] = self._mask(tokens, inner) if tokens[-1:] == ["("] and tokens.pop() else None
        return mask

    def _resolve(self, schema):
        return self.api["schemas"][schema["$ref"]] if "$ref" in schema else schema

    def _property(self, schema, name, where):
        if found := schema.get("properties", {}).get(name) or schema.get("additionalProperties"):
            return found
        raise Violation(f"{where} has no field {name}")


def _narrow(value, mask):
    if mask is None:
        return value
    if isinstance(value, list):
        return [_narrow(item, mask) for item in value]
    return {name: _narrow(value[name], inner) for name, inner in mask.items() if name in value}


def _specs(resource):
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from _specs(inner)


@cache
def methods():
    found = []
    for name, version in APIS.items():
        api = json.loads(get_static_doc(name, version))
        for spec in _specs(api):
            paths = [(f"/{api['servicePath']}{spec['path']}", False)]
            if "mediaUpload" in spec:
                paths.append((spec["mediaUpload"]["protocols"]["simple"]["path"], True))
            for path, upload in paths:
                found.append(Method(api, spec, re.compile(re.sub(r"\{\+?(\w+)\}", r"(?P<\1>[^/:]+)", path)), upload))
    return found


def route(verb, path):
    """The method behind a request, and its path parameters."""
    for method in methods():
        if method.spec["httpMethod"] == verb and (match := method.pattern.fullmatch(path)):
            return method, {name: unquote(value) for name, value in match.groupdict().items()}
    raise Violation(f"no method at {verb} {path}")
