import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from shipping import no_encoder

from support.packs import TURNED_HEIC

pillow_heif = pytest.importorskip("pillow_heif")
SITE = Path(pillow_heif.__file__).parents[1]
READ = """
import sys, pillow_heif
print(len(pillow_heif.open_heif(sys.argv[1]).data) > 0, "libx265" in open("/proc/self/maps").read())
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and cc")
def test_heic_is_read_without_the_encoder(tmp_path):
    libraries = list((SITE / "pillow_heif.libs").iterdir())
    assert sum(map(no_encoder.holds_encoder, libraries)) == 1
    found = [(f"pillow_heif.libs/{file.name}", str(file), "BINARY") for file in libraries]
    (tmp_path / "pillow_heif.libs").mkdir()
    for name, source, _ in no_encoder.without_encoder(found, tmp_path):
        assert "x265" not in name and not no_encoder.holds_encoder(Path(source))
        shutil.copy(source, tmp_path / name)
    shutil.copy(next(SITE.glob("_pillow_heif.*.so")), tmp_path)
    command = [sys.executable, "-c", READ, TURNED_HEIC]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "True False\n"
