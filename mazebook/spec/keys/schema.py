"""Describes the keys as a JSON Schema for editors. They see a file as typed, so it has every spelling."""

import json

from mazebook.spec.declarations import Schema
from mazebook.spec.front_matter.parsed import KEY_SYNONYMS
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, KeyModel, SiteKeys
from mazebook.spec.keys.validation import BLOG_KEYS
from mazebook.spec.values import any_spelling


class AnyKeys(DocumentKeys, SiteKeys):
    """The keys of any content file."""


MODELS: dict[str, type[KeyModel]] = {
    "any": AnyKeys,
    "document": DocumentKeys,
    "chapter": ChapterKeys,
    "site": SiteKeys,
}


def schema_text(kind: str) -> str:
    """Return the JSON Schema for one kind of file, which is a name in `MODELS`."""
    schema = MODELS[kind].model_json_schema()
    _describe_keys(schema, MODELS[kind], "#")
    ignored = any_spelling([key for key in BLOG_KEYS if key not in MODELS[kind].model_fields], {})
    schema["patternProperties"][f"^({ignored})$"] = {"description": "For other programs; it has no effect"}
    if "$defs" in schema:
        _describe_keys(schema["$defs"]["GroupKeys"], GroupKeys, "#/$defs/GroupKeys")
    heading = {"title": f"mazebook: {kind} file", "type": ["object", "null"]}
    return json.dumps({"$schema": "http://json-schema.org/draft-07/schema#"} | schema | heading, indent=2)


def _describe_keys(schema: Schema, model: type[KeyModel], address: str) -> None:
    """Add each key's help, default and other spellings to pydantic's schema, which lies at `address`."""
    if model is not AnyKeys:
        del schema["description"]  # pydantic copies the class's docstring, which is for programmers.
    properties = schema["properties"]
    schema["patternProperties"] = {}
    for name, key in model.declared().items():
        properties[name].pop("default", None)
        forms = properties[name].get("anyOf") or [properties[name]]
        properties[name] = {
            "description": key.description,
            "x-group": key.about.group,
            **({} if key.default is None else {"default": key.default}),
            "anyOf": [*forms, {"type": ["null", "string"], "maxLength": 0}],  # Empty is as good as absent.
        }
        spellings = f"^({any_spelling([name], KEY_SYNONYMS)})$"
        schema["patternProperties"][spellings] = {"$ref": f"{address}/properties/{name}"}
