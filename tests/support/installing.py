"""Install packages into a folder, to be used with the test environment's dependencies."""

import os
import subprocess
import sys
from pathlib import Path


def run(*command, cwd=None, env=None):
    """The command's output. It must pass."""
    result = subprocess.run(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    assert result.returncode == 0, result.stdout[-6000:]
    return result.stdout


def pip_install(target, *arguments):
    options = ["--quiet", "--no-deps", "--no-compile", f"--target={target}"]
    command = [sys.executable, "-m", "pip", "install", *options, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def users_environment(target):
    """What is installed in `target` comes first, and no setting of the developer's is left."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ANOMALY_", "DBT_"))
    }
    return kept | {
        "PYTHONPATH": str(target),
        "PATH": os.pathsep.join(
            [str(target / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
        ),
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "DBT_LOG_LEVEL_FILE": "none",
    }
