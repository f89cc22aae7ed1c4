"""Checks that what a document asks of the site agrees with what the site may show of it."""

from mazebook.spec.faults import Faults
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.specs import DocumentSpec, SiteSpec


def check_publishing(spec: DocumentSpec, site: SiteSpec, front: FrontMatter, faults: Faults) -> None:
    is_buy_blank = "buy" in front.values and not spec.keys.buy
    if is_buy_blank and spec.keys.online is None and spec.kind != "page" and spec.public.has_content:
        problem = "`buy` has no address, so the site would give all of this away"
        faults.add(front.where("buy"), f"{problem}; give the address, add `online: false`, or remove `buy`")
    if spec.keys.name_shapes and spec.public.has_content:
        problem = "mazes shaped as pupils' names must stay off the site"
        faults.add(spec.where("online"), f"{problem}; remove `online`")
    if spec.keys.qr and not site.url:
        faults.add(spec.where("qr"), "QR codes need the site's address; give `url` in index.md")
    elif spec.keys.qr and (remedy := _remedy_for_qr(spec)):
        problem = "the QR codes would lead to answers that are not on the site"
        faults.add(spec.where("qr"), f"{problem}; {remedy}")


def _remedy_for_qr(spec: DocumentSpec) -> str:
    """Return what to change so that QR codes lead to answers, or nothing if they do."""
    if spec.pupils:
        return "remove `qr`, which a class set cannot have"
    if not spec.public.has_content:
        return f"add `online: {spec.mazes_each}`, which shows every maze but no PDF, or remove `qr`"
    if not spec.public.has_answers:
        return "write `online_key: true`, or remove `qr`"
    return ""
