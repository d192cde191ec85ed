"""A reader can reach every page of the docs, and no link leads nowhere."""

import re

import pytest

from neoncrypto.base.paths import ROOT

README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/*.md"))


def links(page):
    """The file and the anchor of each link within the repository."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, ROOT / "SECURITY.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading for #{anchor}"


def test_the_readme_leads_to_every_page():
    assert set(PAGES) <= {target for target, _ in links(README)}
