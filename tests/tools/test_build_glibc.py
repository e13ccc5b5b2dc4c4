import runpy

import pytest
from shipping.product import ROOT, BuildError, Program


def test_a_release_that_needs_a_newer_glibc_than_promised_is_refused(tmp_path, capsys):
    check = runpy.run_path(str(ROOT / "tools" / "build.py"))["check_glibc"]
    program = Program(tmp_path, "linux")
    (tmp_path / "old.so").write_bytes(b"\x7fELF\0GLIBC_2.4\0GLIBC_2.35\0GLIBCXX_3.4.99\0")
    (tmp_path / "notes.txt").write_bytes(b"\0GLIBC_2.99\0")
    check(program, is_release=True)
    (tmp_path / "new.so").write_bytes(b"\x7fELF\0GLIBC_2.38\0")
    check(program, is_release=False)
    assert capsys.readouterr().out == "It needs glibc 2.35\nIt needs glibc 2.38\n"
    with pytest.raises(BuildError, match="older Linux"):
        check(program, is_release=True)
