"""Strips a user's SVG of all that could run when it is opened at the site's own address."""

import re
from base64 import b64decode, b64encode
from itertools import filterfalse
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, fromstring, tostring

from mazebook.readers.pictures import svg, web

ELEMENTS = """
    svg g defs symbol use switch view a title desc style
    path rect circle ellipse line polyline polygon image text tspan textPath
    linearGradient radialGradient stop pattern clipPath mask marker
    filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur
    feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence animate animateMotion animateTransform mpath set
"""
ALLOWED_TAGS = {svg.NAMESPACE + name for name in ELEMENTS.split()}
RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
CREDIT_NAMESPACES = (RDF, "{http://purl.org/dc/elements/1.1/}", "{http://creativecommons.org/ns#}")
"""In these namespaces drawing programs note a picture's author and licence. Browsers give them no meaning."""
DRAWING_NAMESPACES = ("{http://www.w3.org/1999/xlink}", "{http://www.w3.org/XML/1998/namespace}")
ALLOWED_LINKS = {"a": "#|https?://|mailto:", "image": "data:image/", "feImage": "#|data:image/"}
EMBEDDED_PHOTO = re.compile(r"(data:image/(?!svg)[^,]*;base64,)(.*)", re.DOTALL)


def safe_svg(data: bytes) -> bytes:
    """Return the same picture with nothing but drawing in it. Raise `PictureError` if it is not sound SVG."""
    svg.simplify_svg(data)  # It refuses entities that multiply or name a file, and nesting without end.
    # Comments stay, as a picture's credit may stand in one. Instructions to load a style sheet do not.
    root = fromstring(data, XMLParser(target=TreeBuilder(insert_comments=True)))
    for element in root.iter():
        if not _is_comment(element) and not element.tag.startswith("{"):
            element.tag = svg.NAMESPACE + element.tag
    root.tag = f"{svg.NAMESPACE}svg"
    _strip(root)
    root.set("xmlns", svg.NAMESPACE.strip("{}"))
    return bytes(tostring(root, "utf-8"))


def _strip(element: Element) -> None:
    """Remove the unsafe attributes of an element and its descendants, and empty each element not allowed."""
    element.tag = element.tag.removeprefix(svg.NAMESPACE)
    element.attrib = {
        key: value for key, value in element.items() if _is_safe_attribute(element.tag, key, value)
    }
    for key, value in element.items():
        if embedded := key.endswith("href") and EMBEDDED_PHOTO.fullmatch(value.strip()):
            element.set(key, embedded[1] + _without_notes(embedded[2]))
    for child in filterfalse(_is_comment, element):
        if not _is_allowed_element(child):
            tail = child.tail  # The words after it are not its own.
            child.clear()
            child.tag = f"{svg.NAMESPACE}metadata"
            child.tail = tail
        _strip(child)


def _without_notes(photo: str) -> str:
    """Return a picture in Base64 without what a camera noted in it, or nothing if it is damaged."""
    try:
        data = b64decode(photo + "==")
    except ValueError:
        return ""
    return b64encode(web.copy_for_browsers(".png", data)[1]).decode()


def _is_comment(element: Element) -> bool:
    return callable(element.tag)  # ElementTree gives a comment a function as its tag.


def _is_allowed_element(element: Element) -> bool:
    is_metadata = element.tag == f"{svg.NAMESPACE}metadata" or element.tag.startswith(CREDIT_NAMESPACES)
    # An animation could otherwise give a link or a handler the value that it was denied.
    animated = element.get("attributeName", "").strip().rpartition(":")[2]
    return is_metadata or (
        element.tag in ALLOWED_TAGS and not _is_event_handler(animated) and animated != "href"
    )


def _is_safe_attribute(tag: str, key: str, value: str) -> bool:
    namespace, _, name = key.rpartition("}")
    # A drawing program's own attributes draw nothing, and may name the user's folders.
    if namespace and not key.startswith((*DRAWING_NAMESPACES, *CREDIT_NAMESPACES)):
        return False
    if name == "href":
        return bool(re.match(ALLOWED_LINKS.get(tag, "#"), value.strip()))
    return not _is_event_handler(name) and name != "base"


def _is_event_handler(name: str) -> bool:
    return name.lower().startswith("on")
