import json
import os
import re
import subprocess
import zipfile

import pytest
from plainly.cli import main
from plainly.cli.extension import source_folder
from plainly.web.version import version

from browser.harness.programs import program

SOURCE = source_folder()
MANIFEST = json.loads((SOURCE / "manifest.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    assert main(["extension", "--out", str(out)]) == 0
    return out


@pytest.mark.parametrize(
    ("browser_name", "background"), [("chromium", "service_worker"), ("firefox", "scripts")]
)
def test_each_browser_gets_a_zip_with_its_own_manifest(built, browser_name, background):
    with zipfile.ZipFile(built / f"plainly-{browser_name}.zip") as archive:
        assert set(json.loads(archive.read("manifest.json"))["background"]) == {background, "type"}
        assert archive.read("content/main.js") == (SOURCE / "content" / "main.js").read_bytes()


def test_web_ext_lint_is_clean(built):
    command = [program("web-ext"), "lint", "--output=json", "--source-dir", built / "plainly-firefox"]
    done = subprocess.run(command, stdout=subprocess.PIPE, env={**os.environ, "NO_UPDATE_NOTIFIER": "1"})
    report = json.loads(done.stdout)
    assert report["errors"] + report["warnings"] + report["notices"] == []


def test_building_again_gives_the_same_zip_and_drops_old_files(built):
    before = (built / "plainly-chromium.zip").read_bytes()
    (built / "plainly-chromium" / "old.js").touch()
    assert main(["extension", "--out", str(built)]) == 0
    assert (built / "plainly-chromium.zip").read_bytes() == before
    assert not (built / "plainly-chromium" / "old.js").exists()


def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, capsys):
    notes = tmp_path / "plainly-firefox" / "notes.txt"
    notes.parent.mkdir()
    notes.touch()
    for out, cause in [(tmp_path, "holds something else"), (notes, "Can't write"), (SOURCE, "own source")]:
        assert main(["extension", "--out", str(out)]) != 0
        assert cause in capsys.readouterr().err
    assert notes.exists()


def test_the_manifest_asks_for_no_site_at_install():
    assert MANIFEST["host_permissions"] == ["http://127.0.0.1/*"]
    assert MANIFEST["permissions"] == ["activeTab", "contextMenus", "scripting", "storage"]
    assert "content_scripts" not in MANIFEST
    assert MANIFEST["version"] == version()


def test_the_strings_in_use_and_those_in_the_locale_agree():
    defined = set(json.loads((SOURCE / "_locales" / "en" / "messages.json").read_text(encoding="utf-8")))
    paths = [SOURCE / "manifest.json", *SOURCE.rglob("*.js"), *SOURCE.rglob("*.html")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    asked_for = set(re.findall(r'(?:\bt\("|data-(?:text|label)="|__MSG_)([A-Za-z0-9]+)', source))
    assert asked_for - defined == set()
    # Some names are put together from a stem.
    stems = {re.sub(r"(One|Other|Empty)$|^domain_.*", "", key) for key in defined - asked_for} - {""}
    assert {stem for stem in stems if f'"{stem}"' not in source} == set()
