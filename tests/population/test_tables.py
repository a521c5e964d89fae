import gzip
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairness.errors import DataError
from fairness.population.columns import Column
from fairness.population.fitting.recode import recode
from fairness.population.recipe import parse_recipe
from fairness.population.tables import read_table


def text(people, **options):
    return people.to_csv(index=False, **options)


def workbook(people, path):
    with pd.ExcelWriter(path, engine="openpyxl") as book:
        pd.DataFrame({"Notes": ["Made up"]}).to_excel(book, sheet_name="About", index=False)
        people.to_excel(book, sheet_name="Data", index=False, startrow=2, startcol=1)
        book.sheets["Data"]["A1"] = "Staff, 2024"


def two_parts(people, path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("README.txt", "Notes")
        archive.writestr("a.csv", text(people[:250]))
        archive.writestr("b.csv", text(people[250:]))


def with_money(people):
    return people.assign(**{"annual salary": people["annual salary"].map("${:,.2f}".format)})


SAVED_AS = {
    "german": lambda p, f: f.write_bytes(
        text(p, sep=";", decimal=",", lineterminator="\r\n").encode("cp1252")
    ),
    "unicode text": lambda p, f: f.write_bytes(text(p, sep="\t").encode("utf-16")),
    "byte order mark": lambda p, f: f.write_bytes(text(p).encode("utf-8-sig")),
    "title": lambda p, f: f.write_bytes(f"Staff, 2024\n\n{text(p)}".encode()),
    "empty rows": lambda p, f: f.write_bytes(text(p).replace("\n", "\n,,,,,\n\n", 9).encode()),
    "total": lambda p, f: f.write_bytes(f"{text(p)}Total,25000,,x,9,700\n".encode()),
    "joined": lambda p, f: f.write_bytes((text(p[:9]) + text(p[9:])).encode()),
    "capitals": lambda p, f: f.write_bytes(
        text(p.rename(columns=str.upper)).replace("school", " SCHOOL", 9).encode()
    ),
    "money": lambda p, f: f.write_bytes(text(with_money(p)).encode()),
    "shuffled": lambda p, f: f.write_bytes(text(p.sample(frac=1, random_state=0).iloc[:, ::-1]).encode()),
    "gzip": lambda p, f: f.write_bytes(gzip.compress(text(p).encode())),
    "json lines": lambda p, f: p.to_json(f, orient="records", lines=True),
    "parquet": lambda p, f: p.astype({"region": "category", "age": "Int64"}).to_parquet(f),
    "excel": workbook,
    "zip": two_parts,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form, people, spec_text, tmp_path):
    path, recipe = tmp_path / "people.xlsx", parse_recipe(spec_text)  # the name does not decide the format
    SAVED_AS[form](people, path)
    clean, read = recode("p", recipe, people), recode("p", recipe, read_table(path, recipe.columns()))
    assert (read.spec, read.left_out) == (clean.spec, {})
    assert np.array_equal(read.codes, clean.codes)
    assert read.weights == pytest.approx(clean.weights)


@pytest.mark.parametrize("columns", [["story"], ["id", "story"], ["story", "id"]])
def test_cells_may_hold_lines_and_separators(columns, tmp_path):
    stories = [
        'Ann, 40; a "nurse"\n| a | b | c |\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |',
        "Bo, 9, plays.\n\nA; b; c",
    ] * 3
    table = pd.DataFrame({"id": list("abcdef"), "story": stories})[columns]
    table.to_csv(tmp_path / "stories.csv", index=False)
    assert read_table(tmp_path / "stories.csv").to_dict("list") == table.to_dict("list")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"sex,pay\nm,1\n", "no column called age. Its columns are: sex, pay"),
        (b"age,Age\n1,2\n", "more than one column is called 'age'"),
        (b"age,pay\n30,1\n40,38,000\n", "Expected 2 columns, got 3"),
        (b"PAR1 cut short", "Cannot read bad.csv"),
        (b"PK\x03\x04 cut short", "Cannot read bad.csv"),
        (b'{"age": 1}\n[2]\n', "must be a JSON object"),
    ],
)
def test_an_unreadable_file_names_the_cause(content, cause, tmp_path):
    (tmp_path / "bad.csv").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        read_table(tmp_path / "bad.csv", ["age"])


@given(st.lists(st.integers(-(10**10), 10**10), min_size=1), st.sampled_from([",.", ".,", " ,", "'."]))
def test_numbers_read_the_same_in_every_convention(cents, marks):
    typed = [f"{c / 100:,.2f}".translate(str.maketrans(",.", marks)) for c in cents]
    column = Column.of(pd.Series(typed))
    assert column.numbers[column.rows] == pytest.approx(np.array(cents) / 100)


def test_an_ambiguous_number_is_not_guessed():
    cells = pd.Series(["38.000", "52.500"], name="pay")
    with pytest.raises(DataError, match=r"'38\.000', which can mean 38 or 38000"):
        Column.of(cells).numbers  # noqa: B018
    assert list(Column.of(cells, decimal=",").numbers) == [38000, 52500]
