import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

PACKAGES = ("desktop", "generator", "pdf", "model", "resources")


def test_the_welcome_view_is_up_before_any_kind_or_pdf_library_is_loaded(pytestconfig):
    script = (
        "import sys; from desktop.window.app import Application, Window;"
        "app = Application(); Window().grab(); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, capture_output=True, text=True)
    loaded = {name.partition(".")[0] for name in run.stdout.split()}
    assert "PySide6" in loaded and loaded.isdisjoint({"generator", "reportlab", "pypdf", "tenacity"})


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)  # a circle raises, and is named
