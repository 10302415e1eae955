"""Read a declared clause, once, into a typed tree that means the same on every database."""

from . import syntax
from .operators import Refusal
from .translate import Translator

__all__ = ["Refusal", "Translator", "syntax"]
