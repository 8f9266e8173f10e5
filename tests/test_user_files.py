import pytest
from plainly.text.errors import InputError
from plainly.text.user_files import decode, read_table, read_text

TEXT = "The café’s “naïve” owner – really.\r\nNext line\n"
ROWS = [["myocardial infarction", "heart attack"], ["dyspnoea", "short of breath, or “winded”"]]


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "file"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_encoding_gives_the_same_text(saved, encoding):
    assert read_text(saved(TEXT, encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "café", "£5 fee\n", "It’s “OK”… – £5 • ½\n", "| `a` | **é** |\n|---|---|\n", "« été\xa0»"],
)
def test_text_that_is_short_or_full_of_signs_is_not_mistaken(saved, text, encoding):
    assert read_text(saved(text, encoding)) == text


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0",
        b"%PDF-1.7\n%\xe2\xe3",
        b"\0" * 64,
        bytes(range(256)),
    ],
)
def test_a_binary_file_is_called_one(saved, content):
    with pytest.raises(InputError, match="binary file"):
        read_text(saved(content))


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.txt"):
        read_text(tmp_path / "absent.txt")
    with pytest.raises(InputError, match="folder"):
        read_text(tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        "myocardial infarction\theart attack\ndyspnoea\tshort of breath, or “winded”\n",
        'myocardial infarction,heart attack\r\ndyspnoea,"short of breath, or “winded”"',
        "myocardial infarction;heart attack\rdyspnoea;short of breath, or “winded”\r",
        "Hard;Easy\n\nmyocardial infarction ; heart attack\n;\ndyspnoea;short of breath, or “winded”\n",
        "Ward words,\n,\nTerm,Plain English\n"
        'myocardial infarction,heart attack\ndyspnoea,"short of breath,\nor “winded”"',
        "Ward words, by bed\nmyocardial infarction\theart attack\ndyspnoea\tshort of breath, or “winded”\n",
        "Plain words;Medical term\nheart attack;myocardial infarction\nshort of breath, or “winded”;dyspnoea",
        "```tsv\nmyocardial infarction\theart attack\ndyspnoea\tshort of breath, or “winded”\n```\n",
        "sep=;\n;myocardial infarction;heart attack;;\n;dyspnoea;short of breath, or “winded”;;\n",
        '# a comment, with a "\n'
        '"myocardial infarction","heart attack"\n"dyspnoea", "short of breath, or “winded”"\n',
    ],
)
def test_tables_are_read_as_spreadsheets_save_them(saved, content):
    assert [row.cells for row in read_table(saved(content))] == ROWS


def test_rows_know_their_lines_and_a_short_row_stays(saved):
    table = read_table(saved('hard,easy\n\nrenal,"of the\nkidney"\nhepatic\ncardiac,heart\n'))
    assert table == [(3, ["renal", "of the kidney"]), (5, ["hepatic"]), (6, ["cardiac", "heart"])]


def test_a_short_first_row_is_not_taken_for_a_title_after_a_header(saved):
    assert read_table(saved("hard,easy\nrenal\ncardiac,heart\n"))[0] == (2, ["renal"])


def test_quotation_marks_in_tab_separated_sentences_are_text(saved):
    lines = ['"Go," he said.\t"Go," he says.', '"It is open.\tIt is open.', 'It ended."\tIt is over."']
    assert [row.cells for row in read_table(saved("\n".join(lines)))] == [line.split("\t") for line in lines]


def test_a_quote_that_is_never_closed_is_reported_with_its_line(saved):
    with pytest.raises(InputError, match="line 2"):
        read_table(saved('renal,kidney\nhepatic,"liver\ncardiac,heart\n'))


def test_an_entry_that_looks_like_column_names_is_not_a_header(saved):
    assert len(read_table(saved("renal,kidney\ndifficult,hard\ndefinition,meaning\n"))) == 3


def test_the_odd_comma_does_not_make_a_table_of_one_column(saved):
    lines = ["She has no fever, and no cough."] + ["He is well."] * 20
    assert [row.cells for row in read_table(saved("\n".join(lines)))] == [[line] for line in lines]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Fine.\nThe owner didn’t read it.", "mac-roman"), ("Fine.\nThe word is словарь in Russian.", "cp1251")],
)
def test_another_old_encoding_is_refused_and_not_garbled(text, encoding):
    with pytest.raises(InputError, match=r"line 2.*UTF-8"):
        decode(text.encode(encoding), "letter.txt")
