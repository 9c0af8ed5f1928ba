# Every key, but for the singular spellings. No file has a name by which refute would find it.
title: The mean
interactive: false
scored: false
time_limit: 1500 ms
memory_limit: 1 GB
output_limit: 1
comparison: float
ignore_case: true
tolerance: 1e-9
absolute_tolerance: 1e-3
relative_tolerance: 1e-12
format: parts/numbers.format
reference: parts/exact.py
generators:
  - parts/draw.py 4 {seed}
fixed_generators: [parts/all_nines.py]
validators:
  - path: parts/at_most.py
    protocol: kattis
    arguments: ["9"]
checker: {path: parts/within.py, protocol: testlib, arguments: []}
cases: [judge-tests]
solutions: [handed-in]
testlib: parts/lib
languages:
  script:
    extensions: [.script]
    build: [cp, "{source}", "{binary}"]
    flags: [--dereference]
    run: [awk, -f, "{binary}"]
