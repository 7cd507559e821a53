"""A whole tree of sources. One with a module-info.java is compiled as a patch of the JDK's module."""
from pathlib import Path

from tests.tools.benchmarks.measure import Run, java_files, javac, module_of, surety
from tests.tools.benchmarks.tables import show_heading, show_profile, show_ratios


def compile_tree(tree: Path) -> Run:
    module = module_of(tree)
    return javac(java_files([tree]), *(["--patch-module", f"{module}={tree}"] if module else []))


def show_lowering(tree: Path) -> None:
    show_heading(f"core --stats on {tree}")
    ours = surety("core", tree)
    files, bodies, lowered = (ours.report[key] for key in ("files", "bodies", "lowered"))
    print(f"{files} files, {bodies} bodies, {lowered} lowered ({lowered / max(bodies, 1):.2%})")
    show_ratios([ours], [compile_tree(tree)])


def show_inference(tree: Path) -> None:
    show_heading(f"infer on {tree}")
    ours = surety("infer", "--no-cache", tree)
    show_ratios([ours], [compile_tree(tree)])
    show_profile([ours])
