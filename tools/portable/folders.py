"""Lays out the command line and the window as two folders that share no file, and that run when they are merged."""

import shutil
from pathlib import Path

from tools.portable import notices
from tools.portable.libraries import copy_from_toolchain, make_portable, needed_by
from tools.portable.toolchain import Toolchain

SETTINGS = Path(__file__).parents[2] / "packaging/portable"
LICENSES = "share/doc/savelens-cli/licenses"
COMPILED_IN = ("cli11", "cuda-cudart-static_linux-64", "libhwy", "nlohmann_json")
# None for OpenGL, which would load the system's driver beside our libraries.
PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
)
# By Debian package. A server that is reached with "ssh -X" may have no font at all.
FONTS = {
    "fonts-inter": (
        "opentype/inter/Inter-Regular.otf",
        "opentype/inter/Inter-SemiBold.otf",
        "opentype/inter/Inter-Bold.otf",
    ),
    "fonts-dejavu-core": ("truetype/dejavu/DejaVuSans.ttf", "truetype/dejavu/DejaVuSansMono.ttf"),
    "fonts-wqy-microhei": ("truetype/wqy/wqy-microhei.ttc",),
}


def lay_out(build: Path, toolchain: Toolchain, cli: Path, window: Path) -> None:
    shared = needed_by(install(build, "cli", cli, toolchain), toolchain)
    add_libraries(shared, cli, toolchain)
    notices.add_packages([toolchain.packages[name] for name in COMPILED_IN], cli / LICENSES, toolchain)
    # Several of the terms refer to these.
    shutil.copytree("/usr/share/common-licenses", cli / LICENSES / "common-licenses")

    plugins = {toolchain.prefix / "lib/qt6/plugins" / name for name in PLUGINS}
    own = needed_by([*install(build, "window", window, toolchain), *plugins], toolchain) - shared
    add_libraries(own | plugins, window, toolchain)
    for package in (cli / LICENSES).iterdir():
        shutil.rmtree(window / LICENSES / package.name, ignore_errors=True)
    add_qt_files(window, toolchain)
    add_fonts(window)


def install(build: Path, component: str, folder: Path, toolchain: Toolchain) -> list[Path]:
    toolchain.run("cmake", "--install", build, "--component", component, "--prefix", folder)
    programs = list((folder / "bin").iterdir())
    for program in programs:
        make_portable(program, toolchain)
        # An RPATH, unlike a RUNPATH, comes before the user's LD_LIBRARY_PATH, and holds for what the libraries load.
        toolchain.run("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", program)
    return programs


def add_libraries(libraries: set[Path], folder: Path, toolchain: Toolchain) -> None:
    for library in libraries:
        make_portable(copy_from_toolchain(library, folder, toolchain), toolchain)
    notices.add_packages({toolchain.owner(library) for library in libraries}, folder / LICENSES, toolchain)


def add_qt_files(folder: Path, toolchain: Toolchain) -> None:
    shutil.copy(SETTINGS / "qt.conf", folder / "bin")
    for catalogue in (SETTINGS.parents[1] / "translations").glob("savelens_*.ts"):
        name = catalogue.with_suffix(".qm").name.replace("savelens", "qtbase")
        copy_from_toolchain(toolchain.prefix / "share/qt6/translations" / name, folder, toolchain)
    # These credit the code of others that Qt contains.
    for module in ("qtbase", "qtsvg"):
        (bill,) = toolchain.prefix.glob(f"lib/qt6/sbom/{module}-*.spdx")
        shutil.copy(bill, folder / LICENSES / "qt6-main")


def add_fonts(folder: Path) -> None:
    fonts = folder / "share/savelens/fonts"
    fonts.mkdir(parents=True)
    shutil.copy(SETTINGS / "fonts.conf", fonts.parent)
    for package, names in FONTS.items():
        for font in (Path("/usr/share/fonts", name) for name in names):
            shutil.copy(font, fonts)
        notices.add_debian_package(package, folder / LICENSES)
