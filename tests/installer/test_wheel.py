from hatchling.builders.wheel import WheelBuilder

from installer.tools import ROOT


def test_the_wheel_carries_all_the_data_that_the_installers_do():
    packed = {file.distribution_path.replace("\\", "/") for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    files = [file for folder in ("resources", "docs") for file in (ROOT / folder).rglob("*") if file.is_file()]
    data = {f"gridpress/{file.relative_to(ROOT).as_posix()}" for file in files if "__pycache__" not in file.parts}
    assert "gridpress/resources/web/static/style.css" in data
    assert data - packed == set()
