"""Sets HTML on pages with WeasyPrint. An `HtmlPart` goes in, and a PDF with gaps for its art comes out.

`typeset.py` is the way in. Only this folder knows WeasyPrint, and it uses parts of it that are not public.
So WeasyPrint's version is bounded, and the tests read the pixels of the pages.
"""
