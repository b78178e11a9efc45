"""Extracts the shell examples from the arcade's manual, so that tests can run them."""
import re

from harness import TESTS


def example(opening):
    page = (TESTS.parent / "man/prospector-arcade.8").read_text()
    blocks = re.findall(r"(?ms)^\.Bd -literal[^\n]*\n(.*?)^\.Ed$", page)
    blocks += re.findall(r"(?m)^\.Dl (.*\n)", page)
    (block,) = (block for block in blocks if block.startswith(opening))
    return block.replace("\\e", "\\")
