# One PyInstaller recipe for all three systems. installer/freezer.py runs it in a staged copy of the source.
import sys
from pathlib import Path

root = Path(SPECPATH).parent
sys.path.insert(0, str(root))

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from installer.notices import library_notices
from model.language.conventions import conventions_of, shipped_codes
from model.version import __version__

UNUSED_MODULES = [
    "numpy", "tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "setuptools", "Cython", "unittest",
    "pydoc", "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", "PIL._avif",
    "PIL._webp", "PIL._imagingtk",
]
UNUSED_FILES = (
    "opengl32sw", "qt/translations", "pyside6/translations", "qt6network", "qt6qml", "qt6quick", "qt6pdf", "qpdf",
    "virtualkeyboard", "libqgtk3", "eglfs", "libqvnc", "plugins/generic",
)
NEVER_SHIPPED = (
    "darkgarden",  # a GPL font in reportlab
    "icuuc", "icudt", "bcryptprimitives", "mscms", "ucrtbase", "api-ms-win",  # Windows has these; wine has stand-ins
)
if sys.platform != "win32":
    NEVER_SHIPPED = NEVER_SHIPPED[:1]  # elsewhere Qt brings its own ICU


# Of the hyphenation dictionaries, only these have had their licences checked; see resources/notices/hyphenation.txt.
DICTIONARIES = {f"hyph_{conventions_of(code).hyphenation}.dic" for code in shipped_codes()}


def wanted(files):
    files = [file for file in files if Path(file[0]).parts[0] != "pyphen" or Path(file[0]).name in DICTIONARIES]
    unwanted = UNUSED_FILES + NEVER_SHIPPED
    return [file for file in files if not any(part in Path(file[0]).as_posix().lower() for part in unwanted)]


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    words = {
        "CompanyName": "Gridpress", "ProductName": "Gridpress", "FileDescription": "Gridpress",
        "ProductVersion": __version__, "FileVersion": __version__, "OriginalFilename": f"{name}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])]
    return {"version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts), "icon": str(root / "gridpress.ico")}


def program(name, console):
    details = windows_details(name) if sys.platform == "win32" else {}
    return EXE(archive, app.scripts, exclude_binaries=True, name=name, console=console, upx=False, **details)


# PyInstaller cannot see what a compiled module imports, so every module of ours is named.
ours = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for package in ("desktop", "generator", "model", "pdf")
    for path in (root / package).rglob("*.py")
]
app = Analysis(
    [str(root / "main.py")],
    pathex=[str(root)],
    hiddenimports=[*ours, "array", "anyascii._data", *collect_submodules("fontTools.ttLib.tables"), *collect_submodules("chardet")],
    datas=[
        *((str(root / folder), folder) for folder in ("resources", "docs")),
        *collect_data_files("anyascii"),
        *collect_data_files("chardet"),
        *copy_metadata("puzpy"),  # it looks up its own version
    ],
    excludes=UNUSED_MODULES,
)
if sys.platform == "linux":  # the package depends on the system's libraries instead
    app.exclude_system_libraries(list_of_exceptions=["libpython*", "libffi*"])

notices = Path(workpath, "libraries.txt")
compiled = [Path(name).parts[0] for name, _, kind in app.binaries if kind == "EXTENSION"]
notices.write_text(library_notices([*(name for name, *_ in app.pure), *compiled]), encoding="utf-8")
app.datas.append(("resources/notices/libraries.txt", str(notices), "DATA"))

archive = PYZ(app.pure)
programs = [program("gridpress", console=False)]
if sys.platform == "win32":
    programs.append(program("gridpress-cli", console=True))
folder = COLLECT(*programs, wanted(app.binaries), wanted(app.datas), name="gridpress", upx=False)

if sys.platform == "darwin":
    book = {"CFBundleTypeName": "Gridpress book", "CFBundleTypeExtensions": ["gridpress"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="Gridpress.app",
        icon=str(root / "gridpress.icns"),
        version=__version__,
        bundle_identifier="app.gridpress.Gridpress",
        info_plist={"CFBundleDocumentTypes": [book], "NSHighResolutionCapable": True},
    )
