"""The keys as a JSON Schema. An editor sees a file as typed, so it is told of the other spellings too."""

import json

from mazebook.spec.declarations import Schema
from mazebook.spec.front_matter import KEY_SYNONYMS
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, Keys, SiteKeys
from mazebook.spec.keys.blogs import BLOG_KEYS
from mazebook.spec.values import any_spelling


class AnyKeys(DocumentKeys, SiteKeys):
    """The keys of any content file."""


MODELS: dict[str, type[Keys]] = {
    "any": AnyKeys,
    "document": DocumentKeys,
    "chapter": ChapterKeys,
    "site": SiteKeys,
}


def schema_text(kind: str) -> str:
    schema = MODELS[kind].model_json_schema()
    _describe(schema, MODELS[kind], "#")
    ignored = any_spelling([key for key in BLOG_KEYS if key not in MODELS[kind].model_fields], {})
    schema["patternProperties"][f"^({ignored})$"] = {"description": "For other programs; it has no effect"}
    if "$defs" in schema:
        _describe(schema["$defs"]["GroupKeys"], GroupKeys, "#/$defs/GroupKeys")
    heading = {"title": f"mazebook: {kind} file", "type": ["object", "null"]}
    return json.dumps({"$schema": "http://json-schema.org/draft-07/schema#"} | schema | heading, indent=2)


def _describe(schema: Schema, model: type[Keys], address: str) -> None:
    properties, schema["patternProperties"] = schema["properties"], {}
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
