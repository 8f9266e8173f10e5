import pytest
from plainly.cli import main
from plainly.cli.commands import PLAINLY


def every_command(command=PLAINLY, words=()):
    yield words
    for name, subcommand in command.subcommands.items():
        yield from every_command(subcommand, (*words, name))


@pytest.mark.parametrize("words", list(every_command()), ids=" ".join)
def test_every_command_has_help(words, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([*words, "--help"])
    assert stopped.value.code == 0
    assert capsys.readouterr().out.startswith(" ".join(["usage: plainly", *words]))


def test_evaluation_without_the_data_says_where_to_put_it(monkeypatch, capsys):
    monkeypatch.delenv("PLAINLY_DATA", raising=False)
    assert main(["eval"]) == 2
    assert "PLAINLY_DATA" in capsys.readouterr().err
