"""The examples in the README and the docs."""

import re

from . import ROOT


def blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found
    return found
