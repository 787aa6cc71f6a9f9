"""Runs the programs from `gpu_programs` on this machine's GPU, and adds what happened to each run.

A second call goes on where the first stopped. It needs nvcc, and Compute Sanitizer or Nsight Compute for the steps that use them. Only Python's own library is used.
"""

import argparse
import csv
import hashlib
import json
import os
import re
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

Json = dict[str, Any]

NVCC = ["nvcc", "-arch=native", "-std=c++17", "--extended-lambda", "-w"]
SECONDS_A_RUN = 240
# The counters of docs/cuda-checks.md, by Nsight Compute's names.
METRICS = {
    "l1tex__t_requests_pipe_lsu_mem_global_op_ld.sum": "global_loads.requests",
    "l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum": "global_loads.sectors",
    "l1tex__t_requests_pipe_lsu_mem_global_op_st.sum": "global_stores.requests",
    "l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum": "global_stores.sectors",
    "smsp__inst_executed_op_shared_ld.sum": "shared_loads.requests",
    "l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum": "shared_loads.wavefronts",
    "smsp__inst_executed_op_shared_st.sum": "shared_stores.requests",
    "l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum": "shared_stores.wavefronts",
}


def execute(command: list[str], stdin: str = "") -> Json:
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, errors="replace", timeout=SECONDS_A_RUN)
    except subprocess.TimeoutExpired:
        return {"exit_code": None, "stdout": "", "stderr": "It did not end."}
    code = done.returncode if done.returncode >= 0 else 128 - done.returncode
    return {"exit_code": code, "stdout": done.stdout, "stderr": done.stderr}


def build(program: Json, folder: Path, *flags: str) -> str | None:
    source = program["source"]
    binary = folder / hashlib.sha256((source + "".join(flags)).encode()).hexdigest()[:16]
    if not binary.exists():
        file = binary.with_suffix(".cu")
        file.write_text(source)
        # A launch from a kernel needs separate compilation, which would change the code of all the others.
        for linking in ([], ["-rdc=true"]):
            built = execute([*NVCC, *flags, *linking, str(file), "-o", str(binary)])
            if built["exit_code"] == 0:
                break
        else:
            program["nvcc_errors"] = built["stderr"]
            return None
    return str(binary)


def run_plainly(program: Json, folder: Path) -> None:
    if "gpu" not in program["runs"][-1] and (binary := build(program, folder)):
        for run in program["runs"]:
            run["gpu"] = execute([binary, *run["arguments"]], run["stdin"])
            differs = run["gpu"]["stdout"] != run["engine"]["stdout"] and not run["engine"]["findings"]
            if differs and (unfused := build(program, folder, "--fmad=false")):
                run["unfused"] = execute([unfused, *run["arguments"]], run["stdin"])


def sanitize(program: Json, folder: Path) -> None:
    run = program["runs"][-1]
    if "memcheck" not in run and "<<<" in program["source"] and (binary := build(program, folder)):
        tools = ["memcheck", "racecheck"] if "__shared__" in program["source"] else ["memcheck"]
        for tool in tools:
            # Unless launches block, a program that ends without waiting is never checked.
            options = ["--force-blocking-launches", "--report-api-errors", "no", "--print-limit", "1"]
            said = execute(["compute-sanitizer", "--tool", tool, *options, binary, *run["arguments"]], run["stdin"])
            run[tool] = "\n".join(re.findall("========= (.*)", said["stdout"])) or said["stdout"] + said["stderr"]


def profile(program: Json, folder: Path) -> None:
    run = program["runs"][-1]
    if "counts" in run:
        return
    if run["engine"]["launches"] and not run["engine"]["findings"] and (binary := build(program, folder)):
        command = ["ncu", "--csv", "--print-units", "base", "--clock-control", "none", "--metrics", ",".join(METRICS)]
        log = Path(f"{binary}.csv")
        execute([*command, "--log-file", str(log), binary, *run["arguments"]], run["stdin"])
        launches: dict[str, dict[str, int]] = {}
        for row in csv.DictReader(line for line in log.read_text().splitlines() if line.startswith('"')):
            launches.setdefault(row["ID"], {})[METRICS[row["Metric Name"]]] = int(row["Metric Value"].replace(",", ""))
        run["counts"] = list(launches.values())


def may_hang(program: Json) -> bool:
    return any(finding["kind"] in ("barrier", "limit") for run in program["runs"] for finding in run["engine"]["findings"])


# Each with how many programs it takes at once. The profiler needs the GPU to itself.
STEPS: dict[str, tuple[Callable[[Json, Path], object], int | None]] = {
    "build": (build, os.cpu_count()),
    "run": (run_plainly, os.cpu_count()),
    "sanitize": (sanitize, os.cpu_count()),
    "profile": (profile, 1),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the JSON, which is written back with the results")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--only", default="", help="a pattern for the programs' names")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="start nothing after this long")
    options = parser.parse_args()
    folder = options.programs.parent / "built"
    folder.mkdir(exist_ok=True)
    programs: list[Json] = json.loads(options.programs.read_text())
    chosen = [program for program in programs if re.search(options.only, program["name"]) and not may_hang(program)]
    start = time.monotonic()
    for name in options.steps:
        step, workers = STEPS[name]
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(lambda program: time.monotonic() - start < options.seconds and step(program, folder), chosen))
        options.programs.write_text(json.dumps(programs))
        print(f"{name} ended after {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
