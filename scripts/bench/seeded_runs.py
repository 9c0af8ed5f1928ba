"""The runs that same_results.py records. Each is bounded by cases, and its inputs are kept small
enough for no clock to take part."""
from collections.abc import Iterator
from dataclasses import dataclass, field

from own_generators import all_problems, program_text
from refute_cli import ROOT

PROGRAMS = "src/tests/end_to_end/programs"
SUBARRAY = "--problem src/tests/end_to_end/subarray --max n=30"
SUBARRAY_FORMAT = "--format src/tests/end_to_end/subarray/input.format"
SUBARRAY_FAULTS = ["empty_run.py", "skips_last.py", "crashes_on_seven.py", "short_array.c"]
ARDUINO = "--problem boj-8972 --max R=8 --max C=8"
ARDUINO_FAULTS = "src/solutions/boj-8972/wrong_answer"
ROOK = "--problem src/tests/reports/rook"
CORPUS = "src/scripts/bench/problems"
JUDGES = "src/tests/format/judges"


@dataclass(frozen=True)
class Run:
    """Commands for one empty folder, in which `src` is the project and N.json is the report of the
    Nth command."""
    name: str
    commands: list[str]
    files: dict[str, str] = field(default_factory=dict)


def stress_with_formats() -> Iterator[Run]:
    def stress(name: str, words: str, seed: int, cases: int) -> Run:
        return Run(f"stress {name}, seed {seed}",
                   [f"stress {words} --seed {seed} --cases {cases} --no-saved"])

    for seed in (1, 2):
        for fault in SUBARRAY_FAULTS:
            yield stress(fault, f"{PROGRAMS}/{fault} {SUBARRAY}", seed, 500)
        for fault in ["loss_on_last_move.cpp", "loss_on_last_move.java",
                      "first_step_onto_robot.py"]:
            yield stress(fault, f"{ARDUINO_FAULTS}/{fault} {ARDUINO}", seed, 500)
        for fault in ["islands/shallow/never_floods_up", "maze/shallow/starts_in_wall",
                      "route/shallow/one_way_roads", "subsequences/shallow/no_modulus",
                      "distinct/deep/value_is_sentinel", "route/deep/answer_overflows"]:
            problem = f"--problem {CORPUS}/{fault.split('/')[0]}"
            yield stress(fault, f"{CORPUS}/{fault}.cpp {problem}", seed, 1000)
    yield stress("frozen board", "src/solutions/boj-17780/wrong_answer/frozen_board_ends_game.cpp "
                 "--problem boj-17780", 1, 1500)
    for search in ("random", "answers", "guided"):
        yield stress(f"a pass, {search}", f"{PROGRAMS}/right.c {SUBARRAY} --search {search}",
                     1, 1500)
    yield stress("a pass with coverage", f"{PROGRAMS}/right.c {SUBARRAY}", 2, 8000)
    yield stress("a pass with repair", f"src/solutions/boj-8972/accepted/plain.py {ARDUINO}",
                 1, 700)
    for option in ("--sanitize", "--executor cold", "--jobs 1", "--jobs 3", "--shard 2/2"):
        yield stress(option, f"{PROGRAMS}/short_array.c {SUBARRAY} {option}", 3, 300)
    for fault in ("wrong_when_warm.py", "wrong_when_cold.py"):
        yield stress(fault, f"{PROGRAMS}/{fault} {SUBARRAY}", 1, 10)
    for option, fault in [("--reference", "crashes_on_seven.py"),
                          ("--generator", "gen_illegal.py")]:
        yield stress(f"{option} {fault}",
                     f"{PROGRAMS}/right.c {SUBARRAY} {option} {PROGRAMS}/{fault}", 1, 300)
    yield Run("stress, then kept inputs and saved cases", [
        f"stress {PROGRAMS}/right.c {SUBARRAY} --seed 1 --cases 1500",
        f"stress {PROGRAMS}/empty_run.py {SUBARRAY} --seed 1 --cases 0",
        f"test {PROGRAMS}/empty_run.py {PROGRAMS}/right.py {SUBARRAY} --no-resume"])


def with_generators() -> Iterator[Run]:
    """A Python generator starts afresh for each input, so these are few."""
    for index, (family, name, _) in enumerate(all_problems()):
        files = {f"{file}.py": program_text(family, name, role)
                 for file, role in [("sol", "wrong"), ("brute", "right"), ("gen", "generator")]}
        if index % 3 == 0:
            yield Run(f"stress with a generator, {name}",
                      ["stress sol.py --seed 1 --cases 300"], files)
        elif index % 3 == 1:
            yield Run(f"init from samples, {name}",
                      ["generate --seed 1 --cases 8 --out learnt/samples", "init learnt"], files)
    generator = "--generator src/scripts/bench/speed/generators/array.cpp"
    for fault in SUBARRAY_FAULTS:
        yield Run(f"stress with a C++ generator, {fault}", [
            f"stress {PROGRAMS}/{fault} --reference {PROGRAMS}/right.c {generator} --seed 1 "
            "--cases 300"])
    yield Run("stress with a generator and a format",
              [f"stress {PROGRAMS}/skips_last.py {SUBARRAY} {generator} --seed 1 --cases 300"])
    yield Run("init from nothing", ["init fresh --time-limit 1.5 --memory-limit 64"])


def several_solutions() -> Iterator[Run]:
    for seed in (1, 2):
        search = f"--seed {seed} --cases 200"
        yield Run(f"stress a class, seed {seed}", [f"stress {ROOK} {search}"])
        yield Run(f"distill a class, seed {seed}", [f"distill {ROOK} {search} --out suite"])
        yield Run(f"merge a class, seed {seed}",
                  [*(f"stress {ROOK} {search} --no-saved --shard {part}/2" for part in (1, 2)),
                   "merge 1.json 2.json", "merge 2.json"])
        for fault in SUBARRAY_FAULTS[:3]:
            yield Run(f"stress without a reference, {fault}, seed {seed}", [
                f"stress {PROGRAMS}/{fault} {PROGRAMS}/right.c {PROGRAMS}/right.py "
                f"{SUBARRAY_FORMAT} --max n=30 {search}"])
    yield Run("stress one without a reference", [
        f"stress {PROGRAMS}/crashes_on_seven.py {SUBARRAY_FORMAT} --max n=30 --seed 1 --cases 200"
        + option for option in ("", " --sanitize")])
    yield Run("distill boj-8972",
              [f"distill {ARDUINO_FAULTS} --problem boj-8972 --seed 1 --cases 50 --out suite"])
    yield Run("merge the cases of one solution",
              [*(f"stress {PROGRAMS}/right.c {SUBARRAY} --seed 1 --cases 101 --no-saved "
                 f"--shard {part}/2" for part in (1, 2)), "merge 1.json 2.json"])
    for problem in ("boj-8972", "boj-17780"):
        for folder in ("accepted", "wrong_answer"):
            yield Run(f"test {problem} {folder}",
                      [f"test src/solutions/{problem}/{folder} --problem {problem} --no-resume"])
    yield Run("test and merge shards",
              [*(f"test {ARDUINO_FAULTS} --problem boj-8972 --no-resume --shard {part}/2"
                 for part in (1, 2)), "merge 1.json 2.json"])


def brought_inputs() -> Iterator[Run]:
    values = " ".join(str(-2 - i * i * 7919 % 1000) for i in range(24))
    files = {"judge.in": f"\ufeff25\r\n{values}\t-1 ", "illegal.in": "2\n1 2000000000\n"}
    for fault in [*SUBARRAY_FAULTS, "right.c"]:
        for name, parts in [("format", SUBARRAY), ("no format", f"--reference {PROGRAMS}/right.c")]:
            yield Run(f"shrink {fault}, {name}",
                      [f"shrink judge.in {PROGRAMS}/{fault} {parts} --seed 1"], files)
    yield Run("shrink an illegal input",
              [f"shrink illegal.in {PROGRAMS}/empty_run.py {SUBARRAY} --seed 1"], files)
    for case, fault in [("caught_on_last_move", "loss_on_last_move.cpp"),
                        ("first_step_then_more", "first_step_onto_robot.py")]:
        yield Run(f"shrink {case}", [f"shrink src/problems/boj-8972/regressions/{case}.in "
                                     f"{ARDUINO_FAULTS}/{fault} --problem boj-8972 --seed 1"])
    yield Run("validate as saved and illegal", [f"validate judge.in illegal.in {SUBARRAY}"], files)
    yield Run("validate with repair", ["validate off.in src/problems/boj-8972/samples "
                                       "--problem boj-8972"], {"off.in": "1 2\nI.\n566\n"})


def generation() -> Iterator[Run]:
    for path in sorted(ROOT.glob(f"{JUDGES.removeprefix('src/')}/*.format")):
        if "repair" not in path.read_text():
            layout = f"--format {JUDGES}/{path.name}"
            yield Run(f"generate and validate {path.stem}", [
                f"generate {layout} --seed 1 --cases 6 --out made",
                f"validate made {JUDGES}/{path.stem}.in {JUDGES}/cses-1068.in {layout}"])
    for problem in ("boj-8972", "boj-17780", f"{CORPUS}/route"):
        for option in ("", " --largest"):
            yield Run(f"generate {problem}{option}", [
                f"generate --problem {problem} --seed 1 --cases 8 --out made{option}",
                f"generate --problem {problem} --seed 2{option}"])


def all_runs() -> list[Run]:
    return [*stress_with_formats(), *with_generators(), *several_solutions(), *brought_inputs(),
            *generation()]
