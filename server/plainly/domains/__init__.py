"""Glossaries for a field, such as medicine, and finding their terms in a passage."""

from plainly.domains.domain import Domain, Findings
from plainly.domains.glossary_files import domain_names, load_domain

__all__ = ["Domain", "Findings", "domain_names", "load_domain"]
