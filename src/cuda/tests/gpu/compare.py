"""Reports where the GPU's results from `record.py` differ from the engine's, and saves those of the probes.

It fails if a program with no findings prints something else on the GPU, other than for a reason in `UNLIKE`.
"""

import csv
import json
import sys
from collections import Counter
from pathlib import Path

from record import METRICS, Json

PROBES = Path(__file__).resolve().parent
UNLIKE = {
    "lesson/streams-events-timing": "prints a time",
    "example/device-query": "prints the GPU's name",
    "case/stops: a format that does not suit its argument": "is undefined",
    "case/streams: a kernel's output comes when the host waits": "ends without waiting",
}
# The findings that each of Compute Sanitizer's tools can make too.
FOUND_BY = {"memcheck": {"out-of-bounds", "pointer", "assert"}, "racecheck": {"race"}}


def same_output(ours: Json, theirs: Json) -> bool:
    return all(ours[field] == theirs[field] for field in ("stdout", "stderr", "exit_code"))


def output_verdict(name: str, run: Json) -> str:
    if run["engine"]["findings"]:
        return "has findings"
    if "gpu" not in run:
        return "FAILED: not run"
    if same_output(run["engine"], run["gpu"]):
        return "same"
    if "unfused" in run and same_output(run["engine"], run["unfused"]):
        return "same with --fmad=false"
    return UNLIKE.get(name, "FAILED: differs")


def sanitizer_verdict(tool: str, run: Json) -> str:
    if "SUMMARY" not in run[tool]:
        return "gave no summary"
    findings = [finding for finding in run["engine"]["findings"] if finding["kind"] in FOUND_BY[tool]]
    if tool == "racecheck":
        findings = [finding for finding in findings if (finding.get("element") or {}).get("region") == "shared"]
    if "SUMMARY: 0 " in run[tool]:
        return "found by the engine alone" if findings else "clean in both"
    return "found by both" if findings else "found by the tool alone"


def counted(run: Json, measure: str) -> tuple[int, int]:
    traffic, unit = measure.split(".")
    ours: int = sum(launch[traffic][unit] for launch in run["engine"]["launches"])
    return ours, sum(launch[measure] for launch in run["counts"])


def save_probe(name: str, run: Json) -> None:
    (PROBES / f"{name}.out").write_text(run["gpu"]["stdout"])
    with (PROBES / f"{name}.csv").open("w") as file:
        table = csv.DictWriter(file, METRICS.values(), lineterminator="\n")
        table.writeheader()
        table.writerows(run["counts"])


def main() -> int:
    tally: Counter[tuple[str, str]] = Counter()
    for program in json.loads(Path(sys.argv[1]).read_text()):
        name, last = program["name"], program["runs"][-1]
        group, _, stem = name.partition("/")
        verdicts = [(f"output of {group}", output_verdict(name, run)) for run in program["runs"]]
        verdicts += [(tool, sanitizer_verdict(tool, last)) for tool in FOUND_BY if tool in last]
        for check, verdict in verdicts:
            if verdict not in ("same", "has findings", "clean in both", "found by both"):
                print(f"{name}: {check}: {verdict}")
        if group == "probe" and last.get("counts"):
            save_probe(stem, last)
        elif group in ("lesson", "example", "exercise") and last.get("counts"):
            pairs = ((measure, counted(last, measure)) for measure in METRICS.values())
            verdicts += [(measure, "same" if ours == theirs else "differs") for measure, (ours, theirs) in pairs if ours or theirs]
        tally.update(verdicts)
    for (check, verdict), count in sorted(tally.items()):
        print(f"{count:5} {check}: {verdict}")
    return int(any(verdict.startswith("FAILED") for _, verdict in tally))


if __name__ == "__main__":
    sys.exit(main())
