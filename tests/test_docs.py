"""The docs' links lead somewhere, their commands exist, and their examples run."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from proxy.cli import app
from tests.support.server import serve
from tests.support.upstream import ScriptedUpstream
from tests.support.writer import faithful

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_their_options_exist(page):
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        if line.startswith("fairproxy "):
            command, words = typer.main.get_command(app), shlex.split(line, comments=True)[1:]
            while hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            known = {name for option in command.params for name in (*option.opts, *option.secondary_opts)}
            assert {word for word in words if word.startswith("-")} <= known, line


def test_the_policy_page_runs(cli, tmp_path, monkeypatch):
    page = ROOT / "docs/policies.md"
    monkeypatch.chdir(tmp_path)
    Path("applicants.yaml").write_text(blocks(page, "yaml")[0])
    for line in "".join(blocks(page, "sh")).splitlines():
        assert cli(*shlex.split(line, comments=True)[1:]).stdout
    assert "'fair'" in subprocess.check_output([sys.executable, "-c", blocks(page, "python")[0]], text=True)


def test_the_python_examples_get_verified_replies(data_dir):
    example = blocks(ROOT / "README.md", "python")[0] + "reply = " + blocks(ROOT / "docs/api.md", "python")[0]
    with ScriptedUpstream(faithful) as upstream, serve(data_dir, upstream.url) as proxy:
        example = example.replace("http://127.0.0.1:8080", proxy.url).replace(
            "THE KEY THAT IT PRINTED", proxy.key
        )
        output = subprocess.check_output([sys.executable, "-c", f"{example}print(reply.fairness)"], text=True)
    assert output.count("'status': 'verified'") == 2
