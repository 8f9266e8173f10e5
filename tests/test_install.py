"""Plainly installed as a package, outside the checkout. The libraries are borrowed from this environment."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from serving import serving

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OFFLINE = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]


def call(*words, **options):
    ended = subprocess.run(words, capture_output=True, text=True, **options)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in found}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What git would hold if the work in hand were committed."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT, "-c", "core.compression=0"]
    call("git", "init", folder)
    call(*git, "add", "--all", cwd=ROOT)
    call(
        *git,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@localhost",
        "commit",
        "--no-gpg-sign",
        "-m",
        "Test",
    )
    return f"git+{folder.as_uri()}"


def test_the_wheel_holds_the_package_its_data_and_the_extension(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    extension = {f"plainly/extension_source/{name}" for name in files_in(ROOT / "extension")}
    assert packed == {f"plainly/{name}" for name in files_in(ROOT / "server" / "plainly")} | extension


@pytest.mark.parametrize("source", ["wheel", "repository"])
def test_the_commands_work_from_an_install(source, request, tmp_path, simplifier):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    places = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out of sight.
    Path(places["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    python = shutil.which("python", path=places["scripts"])
    call(python, "-m", "pip", "install", *OFFLINE, "--ignore-installed", request.getfixturevalue(source))
    plainly = shutil.which("plainly", path=places["scripts"])

    with serving("--lite", command=[plainly], ready=False, cwd=tmp_path) as server:
        assert call(plainly, "simplify", input="They purchased it.", cwd=tmp_path) == "They bought it."
        call(plainly, "extension", "--out", "out", cwd=tmp_path)
        assert len(list((tmp_path / "out").glob("*.zip"))) == 2
        server.wait_until_ready()
        assert server.request("GET", "/").ok
        assert server.simplify(["They met prior to the war."])["blocks"][0]["edits"]
        server.wait_for_output("manifest.json")
        assert str(environment) in server.output()
        assert str(ROOT) not in server.output()


def test_every_library_that_the_package_imports_is_declared():
    providers = metadata.packages_distributions()
    declared = {canonicalize_name(Requirement(line).name) for line in PROJECT["dependencies"]}
    for_training = {
        canonicalize_name(Requirement(line).name) for line in PROJECT["optional-dependencies"]["train"]
    }
    undeclared = set()
    for path in (ROOT / "server").rglob("*.py"):
        allowed = declared | for_training if path.parent.name == "training" else declared
        for library in imported_by(path) - sys.stdlib_module_names - {"plainly"}:
            if not allowed & set(map(canonicalize_name, providers[library])):
                undeclared.add(f"{library} in {path.name}")
    assert not undeclared


def imported_by(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return {module.partition(".")[0] for module in modules}


def test_the_pinned_versions_are_ones_that_the_package_allows():
    pinned, for_development = (
        [Requirement(line) for line in re.findall(r"^\w.*", (ROOT / name).read_text(), re.MULTILINE)]
        for name in ("requirements.txt", "requirements-dev.txt")
    )
    assert {(pin.name, pin.specifier) for pin in pinned} <= {
        (pin.name, pin.specifier) for pin in for_development
    }
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pinned if applies(pin)}
    for wanted in filter(applies, map(Requirement, PROJECT["dependencies"])):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier


def applies(requirement):
    return not requirement.marker or requirement.marker.evaluate()
