"""Lays out the interior of a book. In goes a `Document`, and out come pages of HTML with their drawings.

`order.py` lists the pages, `plan.py` numbers them, and `sections.py` fills a template for each. Every page
number is settled before any page is filled. Each type of page is a `Page` in `pages/`, and no other module
asks which type it holds. A page measures its words, and hands its template finished sizes in points.
"""
