"""Prints a benchmark's result as a Markdown table, a row at a time."""


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heading(*columns: str) -> None:
    print_row(*columns)
    print("|---" * len(columns) + "|", flush=True)
