"""Runs a learner's program, and reports each change to what could be its board.

It judges nothing. `src/transcript/watched/reports.rs` reads what it writes.
"""

from __future__ import annotations

import sys

del sys.path[0]  # A learner's own json.py must not stand in for Python's.

import dis
import functools
import json
import os
import runpy
import threading
from collections import Counter
from types import CodeType, FrameType
from typing import Any, Iterator

# A line that runs is one unit of work, and so are 20 characters of a report.
MOST_WORK = 40_000
MOST_ENTRIES = 1_000
MOST_CALLS = 150
TALLY_WORK, TALLY_CHANGES = 20_000, 50
LIKE_LISTS = {"deque", "bytearray", "array", "ndarray"}
KINDS = {"int", "list", "set", "frozenset", "dict", "defaultdict", "OrderedDict"} | LIKE_LISTS
PLAIN = {int, list, set, frozenset, dict, tuple}
CHANGING = ("STORE", "DELETE", "CALL", "INPLACE", "IMPORT", "FOR_ITER", "YIELD", "SEND")
FUNCTION, GENERATOR = 0x01, 0x20


@functools.lru_cache(maxsize=None)
def instructions(code: CodeType) -> list[dis.Instruction]:
    return list(dis.get_instructions(code))


@functools.lru_cache(maxsize=None)
def calls_itself(code: CodeType) -> bool:
    parts = [code, *(part for part in code.co_consts if type(part) is CodeType)]
    return any(code.co_name in part.co_names + part.co_freevars for part in parts)


def repeating(code: CodeType) -> Iterator[str]:
    """The names of this code and the functions in it, if they loop or call themselves."""
    jumps = dis.hasjabs + dis.hasjrel
    if calls_itself(code) or any(
        one.opname == "FOR_ITER" or one.opcode in jumps and one.argval <= one.offset
        for one in instructions(code)
    ):
        yield code.co_name
    for part in code.co_consts:
        if type(part) is CodeType:
            yield from repeating(part)


@functools.lru_cache(maxsize=None)
def is_helper(code: CodeType, repeaters: frozenset[str]) -> bool:
    """It is a few lines long, and neither repeats nor calls a function that does."""
    names = {code.co_name, *code.co_names, *code.co_freevars, *code.co_cellvars}
    lines = {line for _, line in dis.findlinestarts(code)}
    return len(lines) <= 6 and code.co_name != "__init__" and not names & repeaters


@functools.lru_cache(maxsize=None)
def operation(code: CodeType, offset: int, later: int) -> str:
    """The name of the instruction at this offset, or so many after it."""
    every = instructions(code)
    place = sum(i.offset <= offset for i in every) - 1 + later
    return every[min(place, len(every) - 1)].opname


@functools.lru_cache(maxsize=None)
def quiet_lines(code: CodeType) -> set[int]:
    """The lines that only read, and so need no look after them."""
    starts = dict(dis.findlinestarts(code))
    line, quiet = 0, set(starts.values())
    for one in instructions(code):
        line = starts.get(one.offset, line)
        if any(word in one.opname for word in CHANGING):
            quiet.discard(line)
    return quiet


@functools.lru_cache(maxsize=None)
def summing_lines(code: CodeType) -> dict[int, str]:
    """The lines that store in a local variable that is returned, and its name."""
    every, starts = instructions(code), dict(dis.findlinestarts(code))
    returned = [
        a.argval for a, b in zip(every, every[1:]) if "LOAD_FAST" in a.opname and "RETURN" in b.opname
    ]
    line, found = 0, {}
    for one in every:
        line = starts.get(one.offset, line)
        if one.opname == "STORE_FAST" and one.argval in returned:
            found[line] = one.argval
    return found


def is_answer(frame: FrameType) -> bool:
    """Will the caller look at what this call returns?"""
    caller = frame.f_back
    return (
        caller is not None
        and frame.f_code.co_name.isidentifier()
        and not frame.f_code.co_name.startswith("__")
        and operation(caller.f_code, caller.f_lasti, 1) != "POP_TOP"
    )


def variables(frame: FrameType, own_modules: set[str]) -> dict[str, Any]:
    """What this code can name, with the attributes of the learner's own objects."""
    names, found = frame.f_code.co_names, frame.f_globals
    scope = {name: found[name] for name in names if name in found}
    # Outside a function, Python 3.12.1 clears a comprehension's names when these are read.
    if frame.f_code.co_flags & FUNCTION:
        scope.update(frame.f_locals)
    for name in [name for name, value in scope.items() if type(value) not in PLAIN]:
        value = scope[name]
        owner = value if type(value) is type else type(value)
        if owner.__module__ in own_modules:
            del scope[name]
            scope.update(getattr(value, "__dict__", {}))
    return scope


def could_be_board(value: Any) -> bool:
    if type(value) is tuple:
        return not value or type(value[0]) is tuple
    return type(value).__name__ in KINDS


def copied(value: Any) -> Any:
    if type(value) is list:
        return [row[:] if type(row) is list else row for row in value]
    return value if type(value) in (int, tuple) else value.copy()


def spelt(value: Any) -> Any:
    """A list stays a list. A set, a dict and a mask of bits become pairs."""
    if type(value) is int:
        value = {bit for bit in range(value.bit_length()) if value >> bit & 1}
    if type(value) in (set, frozenset):
        value = dict.fromkeys(value, True)
    return {"pairs": list(value.items())} if isinstance(value, dict) else value


def as_square(thing: Any) -> Any:
    if type(thing) is complex:
        return [int(thing.real), int(thing.imag)]
    fields = list(getattr(thing, "__dict__", {}).values())[:2]
    return [field if type(field) is int else None for field in fields]


def arguments(frame: FrameType) -> Iterator[int | None]:
    """The small numbers that a call is given, with each pair spread out."""
    for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
        value = frame.f_locals.get(name)
        parts = value if isinstance(value, (tuple, list)) else as_square(value)
        for part in parts if len(parts) == 2 else [value]:
            yield part if type(part) is int and abs(part) < MOST_ENTRIES else None


def as_tally(value: Any) -> int:
    """A number, the only one in a list or a dict, or else how many things it holds."""
    if type(value) is int:
        return value
    held = value.values() if isinstance(value, dict) else value
    only = next(iter(held)) if len(held) == 1 else None
    return only if type(only) is int else len(held)


class Watcher:
    def __init__(self, path: str) -> None:
        self.path = path
        self.work = 0
        # The code and the current line of each waiting call.
        self.calls: list[tuple[CodeType, int]] = []
        self.deepest_change = 0
        self.latest_change = 0
        self.recursive: set[CodeType] = set()
        # The first recursive function to be called, and how often it has been.
        self.search: CodeType | None = None
        self.entries = 0
        self.is_unwinding = False
        # The calls of the search that have yielded, and are still to be resumed.
        self.paused: set[FrameType] = set()
        self.modules: set[str] = set()
        self.repeaters: frozenset[str] = frozenset()
        self.printing_line = 0
        self.real_write = sys.stdout.write
        self.values: dict[str, Any] = {}
        self.copies: dict[str, Any] = {}
        self.fields: dict[str, str] = {}
        # The first changes to each number, and the last: time, line and value.
        self.tallies: dict[str, list[tuple[int, int, int]]] = {}
        self.not_tallies: set[str] = set()
        self.latest_frame: FrameType | None = None
        self.changes: Counter[str] = Counter()
        self.roomy: set[str] = set()
        self.dropped = {"__builtins__", "__annotations__"}
        self.encode = json.JSONEncoder(default=as_square, allow_nan=False).encode

    def line(self, depth: int) -> int:
        code, line = self.calls[depth - 1] if depth else (None, 0)
        return line if code and code.co_filename == self.path else 0

    def report(self, kind: str, depth: int, *more: Any) -> None:
        line = self.line(depth - 1 if kind == "enters" else depth)
        text = self.encode([kind, self.work, line, depth, *more])
        self.work += len(text) // 20
        os.write(2, f"@watched {text}\n".encode())

    def depth_of_change(self, name: str) -> int:
        """What a helper such as `mark` does is put down to the line that called it."""
        codes = [code for code, _ in self.calls]
        while len(codes) > 1 and is_helper(codes[-1], self.repeaters) and codes[-1] not in codes[:-1]:
            if name in codes[-1].co_varnames[codes[-1].co_argcount :]:
                break  # The board is its own.
            codes.pop()
        self.deepest_change = self.latest_change = len(codes)
        return len(codes)

    def look(self, frame: FrameType) -> None:
        before, is_tallying = dict(self.values), self.work < TALLY_WORK
        for name, value in variables(frame, self.modules).items():
            is_new = value is not before.get(name) and name not in self.dropped
            # The boards of the calls that a `yield` passes through are old ones.
            if is_new and could_be_board(value) and not self.paused:
                self.values[name] = value
            if is_tallying and type(value) in (int, list, set, dict):
                if type(value) is int and frame.f_code is self.search:
                    self.not_tallies.update({name} & set(frame.f_code.co_varnames))
                self.tally(name, as_tally(value), frame)
        self.latest_frame = frame
        for name, value in list(self.values.items()):
            try:
                if type(value) in PLAIN and value == self.copies.get(name):
                    continue
                self.compare("holds" if value is before.get(name) else "becomes", name, value)
            except (TypeError, ValueError):
                del self.values[name]
                self.dropped.add(name)
                self.report("holds", 0, name, None)

    def tally(self, name: str, number: int, frame: FrameType) -> None:
        history = self.tallies.setdefault(name, [])
        if history and history[-1][2] == number:
            return
        # Each call has one of its own under this name.
        if history and frame is not self.latest_frame:
            self.not_tallies.add(name)
        history[TALLY_CHANGES:] = [(self.work, self.line(len(self.calls)), number)]

    def report_sum(self, frame: FrameType) -> None:
        name = summing_lines(frame.f_code).get(self.calls[-1][1])
        total = name and frame.f_locals.get(name)
        if type(total) is int and abs(total) < 2**63:
            self.report("sums", len(self.calls), name, total)

    def report_tallies(self) -> None:
        for name, history in self.tallies.items() if self.work < TALLY_WORK else []:
            if name not in self.not_tallies and abs(history[-1][2]) < 2**63:
                self.report("tallies", 0, name, history)

    def without_objects(self, name: str, value: Any) -> Any:
        """Rows of objects become rows of the first field that began the same in all."""
        is_grid = type(value) is list and value and type(value[0]) is list and value[0]
        if not is_grid or type(value[0][0]).__module__ not in self.modules:
            return value
        if name not in self.fields and len(value) > 1 and len(value[1]) > 1:
            first, other = (getattr(value[n][n], "__dict__", {}) for n in (0, 1))
            plain = [key for key in first if type(first[key]) in (bool, int, type(None))]
            self.fields[name] = next((key for key in plain if first[key] == other.get(key)), "")
        return [[getattr(cell, self.fields.get(name, ""), None) for cell in row] for row in value]

    def compare(self, kind: str, name: str, value: Any) -> None:
        if type(value).__name__ in LIKE_LISTS:
            value = value.tolist() if hasattr(value, "tolist") else list(value)
        value = self.without_objects(name, value)
        old = self.copies.get(name)
        if value == old:
            return
        is_int = type(value) is int
        if (value.bit_length() if is_int else len(value)) > MOST_ENTRIES:
            raise ValueError("too large for a board")
        self.changes[name] += 1
        is_early = is_int and type(old) is int and self.changes[name] <= 4
        if is_early and bin(value ^ old).count("1") > 1:
            raise ValueError("a mask begins by changing one bit at a time")
        if not is_int or value >= 32:
            self.roomy.add(name)
        elif self.changes[name] > 8 and name not in self.roomy:
            raise ValueError("a mask that holds a jump is larger")
        self.copies[name] = copied(value)
        self.report(kind, self.depth_of_change(name), name, spelt(value))

    def enter(self, frame: FrameType) -> None:
        code = frame.f_code
        if code.co_name == "<module>":
            self.repeaters |= set(repeating(code))
        is_early = self.entries < MOST_CALLS and code.co_name != "<module>"
        if is_early and calls_itself(code) and self.search in (None, code):
            self.search, self.entries = code, self.entries + 1
            self.report("enters", len(self.calls) + 1, list(arguments(frame)))
        self.calls.append((code, frame.f_lineno))

    def leave(self, frame: FrameType, result: Any) -> None:
        code, depth = frame.f_code, len(self.calls)
        is_recursive = depth > 1 and self.calls[-2][0] is code
        is_first_call = not is_recursive and self.search is code
        has_changed = depth <= self.deepest_change or is_first_call
        if is_recursive:
            self.recursive.add(code)
            # Its caller may have marked the square for it.
            has_changed |= self.latest_change == depth - 1
            self.latest_change = 0
        # An exception or a `yield` leaves a call too, and gives no answer.
        is_return = operation(code, frame.f_lasti, 0).startswith("RETURN")
        is_search = not code.co_flags & GENERATOR and code.co_name != "__init__"
        if code is self.search and code.co_flags & GENERATOR and not (is_return or self.is_unwinding):
            self.paused.add(frame)
        if (has_changed or is_recursive) and is_return and is_search:
            gives_none = result is None and is_answer(frame)
            if has_changed or gives_none:
                says = bool(result) if calls_itself(code) and type(result) in (bool, list) else None
                self.report("returns", depth, code.co_name if gives_none else None, says)
        if type(result) is int and is_return and self.recursive == {code}:
            self.report("counts", depth, result)
        self.deepest_change = min(self.deepest_change, depth - 1)
        self.calls.pop()

    def write(self, text: str) -> int:
        """Stands in for the `write` of standard output."""
        line = self.line(len(self.calls))
        if line != self.printing_line and any(map(str.isalnum, str(text))):
            self.printing_line = line
            self.report("prints", len(self.calls))
        return self.real_write(text)

    def trace(self, frame: FrameType, event: str, result: Any) -> Any:
        code = frame.f_code
        if event == "call":
            is_own = os.path.dirname(code.co_filename) == os.path.dirname(self.path)
            if not is_own or code.co_name[0] == "<" and code.co_name != "<module>":
                return None
            self.modules.add(frame.f_globals.get("__name__", ""))
            if code is self.search:
                self.paused = self.paused - {frame} if frame in self.paused else set()
        is_same_call = frame is self.latest_frame and event in ("line", "return")
        is_quiet = is_same_call and self.calls[-1][1] in quiet_lines(code)
        # The boards of the calls that an error passes through are old ones.
        if event in ("call", "line") if self.is_unwinding else not is_quiet:
            self.look(frame)
            self.is_unwinding = event == "exception"
        if event == "call":
            self.enter(frame)
        elif event == "return":
            self.leave(frame, result)
        elif event == "line":
            if code is self.search and self.work < TALLY_WORK:
                self.report_sum(frame)
            self.calls[-1] = (code, frame.f_lineno)
            self.work += 1
            # One thread may be only for a deeper stack. Several would mix their steps.
            if self.work > MOST_WORK or threading.active_count() > 2:
                self.report("stops", len(self.calls))
                os._exit(0)
        return self.trace


def main() -> None:
    sys.argv = sys.argv[1:]
    path = os.path.abspath(sys.argv[0])
    sys.path.insert(0, os.path.dirname(path))
    watcher = Watcher(path)
    setattr(sys.stdout, "write", watcher.write)
    threading.settrace(watcher.trace)
    sys.settrace(watcher.trace)
    try:
        runpy.run_path(path, run_name="__main__")
    finally:
        # Python stops tracing at an error in here, such as a lack of stack.
        if sys.gettrace() is None:
            watcher.report("stops", 0)
        watcher.report("ends", 0)
        watcher.report_tallies()


main()
