import shutil
from types import SimpleNamespace

import pytest
from plainly.models.parser import load_parser, prepare_parser
from plainly.text.errors import PlainlyError
from rattler import Gateway
from rattler.exceptions import GatewayError


def test_the_parser_tags_parses_and_finds_names():
    doc = load_parser()("She flew to Norway.")
    assert (doc[1].lemma_, doc[1].dep_, doc[3].ent_type_) == ("fly", "ROOT", "GPE")


@pytest.mark.parametrize(("free", "cause"), [(0, "too full"), (10**10, "internet")])
def test_a_failed_search_of_the_channel_blames_the_disk_only_if_it_is_full(
    free, cause, tmp_path, monkeypatch
):
    async def fail(*arguments, **options):
        raise GatewayError("failed")

    monkeypatch.setenv("PLAINLY_HOME", str(tmp_path))
    monkeypatch.setattr(Gateway, "query", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    with pytest.raises(PlainlyError, match=cause):
        prepare_parser()
