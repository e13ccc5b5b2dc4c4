import sys
import threading

import psutil
import pytest
from PIL import Image

from eggsearch.cli import launcher
from eggsearch.content.packs import PackError, check_pack, limits, workers
from support.packs import TURNED_HEIC, collection_in, imported, make_folder, problems_of

FAULTY_DECODER = """
import os, time
from eggsearch.content.packs.decoder import reading
read = reading.read_picture
def read_badly(path, *rest):
    if path.stem == "crash":
        os._exit(139)
    if path.stem == "chatty":
        os.write(1, b"a warning\\n")
    held = b"x" * 300_000_000 if path.stem == "greedy" else b""
    if path.stem in ("hang", "greedy"):
        path.with_suffix(".begun").touch()
        time.sleep(600)
    return read(path, *rest)
reading.read_picture = read_badly
"""


@pytest.fixture
def in_workers(monkeypatch):
    def run_first(code):
        monkeypatch.setattr(workers, "_SERVE", f"exec({code!r}); {workers._SERVE}")

    return run_first


@pytest.fixture(autouse=True)
def two_cores_and_no_worker_left(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("name", "cause"), [("crash", "made the picture reader crash"), ("greedy", "too much memory")]
)
def test_a_bad_picture_costs_only_itself(tmp_path, in_workers, monkeypatch, name, cause):
    in_workers(FAULTY_DECODER)
    monkeypatch.setattr(limits, "MAX_MEMORY", 200_000_000)
    folder = make_folder(tmp_path / "pack", "a.png", "chatty.png", f"{name}.png", "y.png", "z.png")
    pack = imported(collection_in(tmp_path), folder)
    [problem] = problems_of(pack)
    assert (len(pack.cards), problem.split()[0]) == (4, f'"{name}.png"')
    assert cause in problem


def test_a_hang_costs_only_its_picture(tmp_path, in_workers, monkeypatch):
    class Clock:
        """It leaps an hour, once, when the decoder has begun to hang."""

        now = 0

        def monotonic(self):
            if (begun := tmp_path / "hang.begun").exists():
                begun.unlink()
                self.now += 3600
            return self.now

    in_workers(FAULTY_DECODER)
    monkeypatch.setattr(workers, "time", Clock())
    monkeypatch.setattr(limits, "MAX_WORKERS", 1)
    pack = check_pack(make_folder(tmp_path, "a.png", "hang.png", "z.png"))
    assert (len(pack.cards), problems_of(pack)) == (2, ['"hang.png" takes too long to read.'])


def test_stopping_does_not_wait_for_a_hung_decoder(tmp_path, in_workers):
    in_workers(FAULTY_DECODER)
    folder = make_folder(tmp_path / "pack", "hang.png")
    job = collection_in(tmp_path).start_import(folder)
    while not (job.is_finished or (folder / "hang.begun").exists()):
        threading.Event().wait(0.01)
    job.cancel()
    job.wait()
    assert (job.error, job.pack.is_ready, job.pack.problems) == (None, False, ())


def test_pictures_are_worked_on_side_by_side():
    together, seen = threading.Barrier(2, timeout=30), set()
    workers.share_out("ab", lambda _, one: (together.wait(), seen.add(one)), threading.Event())
    assert len(seen) == 2


def test_a_picture_too_large_to_share_the_memory_is_read_alone(tmp_path, monkeypatch):
    prepare, asked = workers.Worker.prepare, []

    def watched(worker, path, *rest):
        asked.append((path.name, worker._is_alone))
        return prepare(worker, path, *rest)

    monkeypatch.setattr(workers.Worker, "prepare", watched)
    Image.new("1", (7000, 7000)).save(make_folder(tmp_path, "b.png", "c.png") / "a.png")
    assert len(check_pack(tmp_path).cards) == 3
    assert [name for name, is_alone in asked if is_alone] == [asked[-1][0]] == ["a.png"]


def test_without_a_heic_decoder_the_rest_load(tmp_path, in_workers):
    in_workers("sys.modules['pillow_heif'] = None")
    (make_folder(tmp_path, "a.png") / "b.heic").write_bytes(TURNED_HEIC.read_bytes())
    pack = check_pack(tmp_path)
    assert len(pack.cards) == 1
    assert problems_of(pack) == [
        '"b.heic" is in the HEIC format, which this copy of the game cannot read. '
        "Save it as a JPEG or PNG."
    ]


@pytest.mark.parametrize("command", [["no such program"], [sys.executable, "-c", "pass"]])
def test_a_worker_that_cannot_start_blames_no_picture(tmp_path, monkeypatch, command):
    monkeypatch.setattr(workers, "worker_command", lambda: command)
    with pytest.raises(PackError, match="could not be started"):
        check_pack(make_folder(tmp_path, "a.png"))


def test_a_built_program_starts_itself_as_a_worker(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "frozen", True, raising=False)
        program, *options = workers.worker_command()
    monkeypatch.setattr(
        workers, "worker_command", lambda: [program, "-m", launcher.__name__, *options]
    )
    assert len(check_pack(make_folder(tmp_path, "a.png")).cards) == 1
