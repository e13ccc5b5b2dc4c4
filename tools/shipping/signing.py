"""Signing and notarising. Each step is skipped when its secrets are not in the environment."""

import json
import os
import subprocess
from pathlib import Path

from shipping.product import TITLE, BuildError, Program

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}
_TIMESTAMPS = "http://timestamp.digicert.com"


def run(*command: str | Path) -> str:
    """A failure names only the tool, since its arguments can hold a password."""
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as error:
        raise BuildError(f"{command[0]} cannot be run: {error.strerror}") from None
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def sign_program(program: Program) -> None:
    if program.system == "darwin":
        # PyInstaller has signed it, but only warns when that fails.
        run("codesign", "--verify", "--deep", "--strict", program.folder)
    elif program.system == "win32" and (certificate := os.environ.get("WINDOWS_CERTIFICATE_FILE")):
        password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD")
        run(
            _signtool(), "sign", "/f", certificate, *(("/p", password) if password else ()),
            "/fd", "SHA256", "/tr", _TIMESTAMPS, "/td", "SHA256", "/d", TITLE, program.executable,
        )  # fmt: skip


def sign_disk_image(image: Path) -> None:
    identity = os.environ.get("MACOS_SIGNING_IDENTITY")
    account = {option: os.environ.get(name, "") for option, name in _NOTARY.items()}
    if any(account.values()) and not (identity and all(account.values())):
        needed = ", ".join(["MACOS_SIGNING_IDENTITY", *_NOTARY.values()])
        raise BuildError(f"notarising needs all of {needed}")
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if all(account.values()):
        options = [word for pair in account.items() for word in pair]
        answer = run(
            "xcrun", "notarytool", "submit", image, *options, "--wait", "--output-format", "json"
        )
        # A refusal can come with the exit status of a success.
        if json.loads(answer).get("status") != "Accepted":
            raise BuildError(f"Apple did not notarise it: {answer}")
        run("xcrun", "stapler", "staple", image)


def _signtool() -> str | Path:
    kits = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "Windows Kits" / "10" / "bin"
    return max(kits.glob("10.*/x64/signtool.exe"), default="signtool")
