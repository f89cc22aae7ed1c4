"""A YAML loader in pure Python that accepts the same texts as libyaml, the parser of most other programs.

PyYAML's compiled loader is missing on some platforms, such as a browser. Its pure loader is always there, but
refuses tabs between words and question marks within brackets, and lets a few invalid texts pass.
"""

# PyYAML's stubs give the scanner's methods no types.
# mypy: allow-untyped-calls

import re
from typing import Any

from yaml.loader import BaseLoader
from yaml.scanner import ScannerError

NAME = "{name}"


class YamlLoader(BaseLoader):
    """PyYAML's pure loader, corrected where it differs from libyaml. It reads a string, not a stream."""

    in_plain_value = False

    def peek(self, index: int = 0) -> str:
        """Return a character ahead. Unquoted, a tab counts as a space, and `?` and `{name}` as letters."""
        character: str = self.buffer[self.pointer + index]
        if not self.in_plain_value:
            return character
        is_letter = character == "?" or (character in "{}" and self._is_in_name(self.pointer + index))
        return "q" if is_letter else character.replace("\t", " ")

    def fetch_flow_mapping_start(self) -> None:
        """Begin a mapping in braces, unless they hold `{name}`, with which a title may well begin."""
        if self._is_in_name(self.pointer):
            self.fetch_plain()
        else:
            super().fetch_flow_mapping_start()

    def _is_in_name(self, at: int) -> bool:
        """Return whether the brace at this index is one of those round `{name}`."""
        start = at if self.buffer[at] == "{" else at + 1 - len(NAME)
        return bool(self.buffer[start : start + len(NAME)].lower() == NAME)

    def scan_to_next_token(self) -> None:
        """Skip white space and comments. Tabs are skipped too, except where they would be indentation."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        """Scan an unquoted value, and refuse a tab in the indentation of a line that may continue it."""
        self.in_plain_value = True
        token = super().scan_plain()
        self.in_plain_value = False
        scanned = self.buffer[token.start_mark.pointer : self.pointer]
        if tab := re.search(rf"\n {{0,{self.indent}}}\t", scanned):
            mark = self.get_mark()
            mark.line = token.start_mark.line + scanned.count("\n", 0, tab.end())
            raise ScannerError("while scanning a plain scalar", token.start_mark, "found a tab", mark)
        return token

    def scan_block_scalar(self, style: str) -> Any:
        """Scan a `|` or `>` block. A tab or a comment may follow the sign at once."""
        header_end = self.buffer.index("\n", self.pointer)
        header = self.buffer[self.pointer : header_end]
        if re.search(r"\t|\S#", header):
            spaced = header.partition("#")[0].replace("\t", " ").ljust(len(header))
            self.buffer = self.buffer[: self.pointer] + spaced + self.buffer[header_end:]
        return super().scan_block_scalar(style)

    def scan_block_scalar_indentation(self) -> Any:
        """Find the indentation of a `|` or `>` block, and refuse a tab in it."""
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise ScannerError(problem="found a tab", problem_mark=self.get_mark())
        return found

    def scan_flow_scalar(self, style: str) -> Any:
        """Scan a quoted value, and refuse an escape that stands for no character, such as `\\ud800`."""
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise ScannerError(
                "while scanning a quoted scalar", start, "found invalid Unicode character escape code", start
            ) from None
        return token
