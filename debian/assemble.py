"""Lays out /usr/lib/assistant: an environment for one Debian release's Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from trim import trim

PYTHONS = {"12": (3, 11), "13": (3, 13)}
UV = "uv==0.13.15"
"""Unlike pip, it reads a package's requirements as another Python and processor would."""
ON_BOTH = {
    "certifi": "python3-certifi",
    "cffi": "python3-cffi-backend",
    "jinja2": "python3-jinja2",
    "pyaudio": "python3-pyaudio",
    "pygments": "python3-pygments",
    "pyyaml": "python3-yaml",
}
FROM_DEBIAN = {"12": ON_BOTH, "13": ON_BOTH | {"psutil": "python3-psutil"}}
"""By release, the libraries that Debian has in a version that serves, and with little in tow."""
NEVER_RUN = (
    "flatbuffers",
    "huggingface-hub",
    "pywhispercpp",
    "scikit-learn",
    "scipy",
    "setuptools",
)
"""Other wheels ask for these. Of pywhispercpp only the library is used; engines/build makes it."""
LAUNCHER = """\
#!/usr/lib/assistant/bin/python
from assistant.cli.main import main

main()
"""
WORK = Path("build/deb").absolute()


def install(site: Path, release: str, machine: str, llama: Path) -> None:
    if not (WORK / UV).exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--target", WORK / UV, UV], check=True)
    overrides, left_out = WORK / "overrides.txt", [*FROM_DEBIAN[release], *NEVER_RUN]
    overrides.write_text("".join(f"{name}; sys_platform == 'none'\n" for name in left_out))
    options = {
        "link-mode": "copy",
        "python": sys.executable,
        "python-version": "{}.{}".format(*PYTHONS[release]),
        "python-platform": f"{machine}-manylinux_2_36",
        "target": site,
        "overrides": overrides,
        "constraints": "constraints.txt",
        "reinstall-package": "assistant",
    }
    command = [str(WORK / UV / "bin/uv"), "pip", "install", "--quiet", "--native-tls"]
    command += [f"--{name}={value}" for name, value in options.items()]
    subprocess.run([*command, ".", *llama.glob("*.whl")], check=True)


def main(release: str, machine: str, engines: str, llama: str, root: str) -> None:
    home, (major, minor) = Path(root, "usr/lib/assistant"), PYTHONS[release]
    site = home / "site-packages"
    install(site, release, machine, Path(llama))
    trim(site, machine)
    shutil.copytree(engines, site / "llama_cpp/lib", symlinks=True)
    for folder in (home / f"lib/python{major}.{minor}", home / "bin", Path(root, "usr/bin")):
        folder.mkdir(parents=True)
    (home / f"lib/python{major}.{minor}/site-packages").symlink_to("../../site-packages")
    (home / "pyvenv.cfg").write_text("home = /usr/bin\ninclude-system-site-packages = true\n")
    (home / "bin/python").symlink_to("/usr/bin/python3")
    Path(root, "usr/bin/assistant").write_text(LAUNCHER)
    needs = [f"python3 (>= {major}.{minor}~)", f"python3 (<< {major}.{minor + 1})"]
    with Path(f"{root}.substvars").open("a") as variables:
        print(
            f"release:Depends={', '.join([*needs, *FROM_DEBIAN[release].values()])}", file=variables
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
