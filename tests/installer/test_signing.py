import json
import re
import sys

import pytest

from installer.tools import ROOT, sign


def test_the_command_keeps_its_backslashes_and_gets_the_file_last(tmp_path, monkeypatch):
    signer = tmp_path / "the signer.py"
    signer.write_text("import json, sys; open(sys.argv[-1], 'w').write(json.dumps(sys.argv[1:-1]))")
    arguments = r"""/f C:\Users\O'Neil\key.pfx /d "C:\Program Files\Gridpress\" /p a#b \\server\share"""
    monkeypatch.setenv("GRIDPRESS_SIGN", f'"{sys.executable}" "{signer}" {arguments}')
    sign(tmp_path / "the setup.exe")
    expected = [
        "/f",
        r"C:\Users\O'Neil\key.pfx",
        "/d",
        "C:\\Program Files\\Gridpress\\",
        "/p",
        "a#b",
        r"\\server\share",
    ]
    assert json.loads((tmp_path / "the setup.exe").read_text()) == expected


def test_a_failure_stops_the_build_without_printing_the_password(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_SIGN", f'"{sys.executable}" -c exit(3) /p swordfish')
    with pytest.raises(SystemExit, match=r"status 3: signing setup\.exe") as stop:
        sign(tmp_path / "setup.exe")
    assert "swordfish" not in str(stop.value)


@pytest.mark.parametrize("system", ["WINDOWS", "MACOS"])
def test_the_workflow_imports_a_certificate_before_it_builds_from_secrets_that_the_docs_name(system):
    workflow = (ROOT / ".github" / "workflows" / "build.yml").read_text()
    secrets = re.findall(rf"secrets\.(\w+_{system})", workflow[: workflow.index("installer/build.py")])
    assert secrets == [f"CERTIFICATE_{system}", f"CERTIFICATE_PASSWORD_{system}"]
    assert all(name in (ROOT / "docs" / "installers.md").read_text(encoding="utf-8") for name in secrets)
