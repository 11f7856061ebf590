import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]


@pytest.mark.parametrize(
    ("platform", "machine", "python", "implementation", "has_a_wheel"),
    [
        ("win32", "AMD64", "3.11", "cpython", True),
        ("win32", "x86", "3.14", "cpython", True),
        ("win32", "ARM64", "3.13", "cpython", False),  # its native Python has none
        ("win32", "AMD64", "3.15", "cpython", False),
        ("win32", "AMD64", "3.11", "pypy", False),
        ("linux", "x86_64", "3.13", "cpython", False),
    ],
)
def test_windows_curses_is_required_only_where_it_can_be_installed(
    platform, machine, python, implementation, has_a_wheel
):
    requirements = map(Requirement, PROJECT["dependencies"])
    marker = next(each.marker for each in requirements if each.name == "windows-curses")
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "python_version": python,
        "implementation_name": implementation,
    }
    assert marker.evaluate(environment) is has_a_wheel
