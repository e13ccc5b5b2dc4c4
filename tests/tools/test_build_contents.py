import shutil

import pytest
from shipping import contents, libraries, recipe
from shipping.product import ROOT, BuildError, Program

from eggsearch.content import licences

# As the macOS wheels of pygame-ce, pillow and pillow-heif name them.
MAC_LIBRARIES = """
    libFLAC.14.0.0 libSDL2-2.0.0 libSDL2_image-2.0.0.800.12 libSDL2_mixer-2.0.0.800.2
    libSDL2_ttf-2.0.0.2400.0 libXau.6 libbrotlicommon.1.2.0 libbrotlidec.1.2.0 libde265.0.2.0
    libfluidsynth.3.5.6 libfreetype.6 libharfbuzz.0 libheif.1.23.0 libjpeg.62.4.0 liblcms2.2
    liblzma.5 libmpg123.0 libogg.0.8.6 libopenjp2.2.5.4 libopus.0 libopusfile.0 libpng16.16.58.0
    libsharpyuv.0.1.2 libsndfile.1.0.37 libtiff.6.3.0 libvorbis.0.4.9 libvorbisenc.2.0.12
    libvorbisfile.3.3.8 libwavpack.1 libwebp.7.2.0 libwebpdemux.2.0.17 libwebpmux.3 libxcb.1.1.0
    libxmp.4.7.2 libz.1.3.1.zlib-ng
"""


def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


@pytest.fixture(params=["linux", "win32", "darwin"])
def program(request, tmp_path, monkeypatch):
    checkout = tmp_path / "checkout"
    for name in ("sprites/a.webp", "sounds/a.ogg", "drawings/a.svg"):
        put(checkout / "assets" / name)
    monkeypatch.setattr(contents, "ROOT", checkout)
    program = Program.built_in(tmp_path, request.param)
    put(program.executable)
    for name in ("sprites/a.webp", "sounds/a.ogg", "licences.json"):
        put(program.resources / "eggsearch" / "assets" / name)
    for name in ("LICENCES.txt", "SDL2.dll", "pygame/version.py", "files/FiraSans-Medium.ttf"):
        put(program.resources / name)
    return program


def test_a_lean_program_passes(program):
    assert contents.faults_in(program, ["eggsearch.cli", "json.decoder", "PIL.Image"]) == []


@pytest.mark.parametrize(
    "name",
    [
        "libreadline.so.8",
        "libx265-215.dll",
        "libx265.217.dylib",
        "pygame/freesansbold.ttf",
        "files/FiraSans-Thin.ttf",
        "second_labels.json",
        "eggsearch/assets/drawings/a.svg",
    ],
)
def test_a_stray_file_is_named(program, name):
    put(program.resources / name)
    (fault,) = contents.faults_in(program, [])
    assert name.split("/")[-1] in fault


@pytest.mark.parametrize("module", ["numpy.core", "tkinter", "requests", "pytmx"])
def test_a_stray_module_is_named(program, module):
    (fault,) = contents.faults_in(program, [module])
    assert module.split(".")[0] in fault


def test_a_missing_asset_is_named(program):
    shutil.rmtree(program.resources / "eggsearch" / "assets" / "sounds")
    assert contents.faults_in(program, []) == ["the asset sounds/a.ogg is missing"]


def test_every_library_of_the_mac_wheels_has_a_licence():
    assert [
        name for name in MAC_LIBRARIES.split() if not libraries.library_of(f"{name}.dylib")
    ] == []


def test_every_kept_licence_text_is_used():
    used = {text for library in libraries.LIBRARIES for text in library.texts}
    assert {path.stem for path in libraries.TEXTS.iterdir()} == used | {"gpl-3", "apache-2"}


def test_a_build_stops_when_a_licence_text_is_missing(monkeypatch):
    monkeypatch.setitem(licences.DISTRIBUTIONS, "not-installed", ("MIT", "nowhere"))
    with pytest.raises(BuildError, match="not-installed"):
        libraries.bundle_licences([])


def test_the_program_and_the_wheel_carry_the_same_assets():
    settings = (ROOT / "pyproject.toml").read_text("utf-8").splitlines()
    in_wheel = {line.split('"')[1] for line in settings if line.startswith('"assets/')}
    assert in_wheel == {f"assets/{name}" for name in recipe.ASSET_FOLDERS}
