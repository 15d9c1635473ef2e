"""Generates the input files, keeps them for the next run, and chooses what to ask of each."""

import gzip
import os
import random
import shutil
import subprocess
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from . import answers, growth, questions, structured
from .entrants import CONDITION, GRAPHS
from .model import Kind, Tools, Workload
from .options import GRAPH_KINDS, ROOT, Settings
from .problems import BenchError, RunFailed, note
from .published import PLAN

# Many steps apart in the default list, so that the search has work to do.
LADDER_ENDS = ("charge", "comedo")
PACKAGE_ENDS = ("git", "libc6")
START_CANDIDATES = 32
BRIEF_RUN_REPEATS = 7
TINY_RUN_REPEATS = 100
PAIRS = 2000
WEIGHTED_PAIRS = 1000
GAP_STEPS = {"wkron": 1, "wuniform": 4, "wroad": 512}
HANOI_DISCS = (10, 11, 12)
BOARDS = 10
GZIP_LEVEL = 6  # What the gzip command uses.
STAND_IN_NETWORK = ("kron", 16)


def prepare_workloads(settings: Settings, tools: Tools) -> Iterator[Workload]:
    def wanted(kind: Kind) -> bool:
        return any(row.peers_for(kind, settings.skip) for row in settings.rows)

    for family, scale in settings.graphs:
        kind = GRAPH_KINDS[family]
        if wanted(kind):
            yield _graph(family, scale, kind, settings, tools)
        elif kind is Kind.NAMED and wanted(Kind.NUMBERED):
            note(f"leaving out {family} {scale}: no chosen peer reads names")
        planned = not settings.published or "gzip" in PLAN[family, scale]
        if planned and wanted(Kind.GZIP) and kind in GRAPHS:
            yield _gzipped(_graph(family, scale, kind, settings, tools))
    for title in structured.WRITERS:
        kind = Kind.JSON if title == "JSON" else Kind.STRUCTURED
        if wanted(kind):
            yield _in_format(title, kind, settings, tools)
        if wanted(Kind.GZIP):
            yield _gzipped(_in_format(title, kind, settings, tools))
    if wanted(Kind.TORUS):
        yield _torus(settings, tools)
    if wanted(Kind.NETWORK):
        yield _network(settings, tools)
    if wanted(Kind.WEIGHTED_PAIRS):
        yield _weighted_pairs(settings, tools)
    if wanted(Kind.SCENARIO):
        yield _scenario(settings)
    if wanted(Kind.LOCK_FILE):
        yield _given(settings.lock_file, "--lock-file", Kind.LOCK_FILE, (settings.package,))
    if wanted(Kind.PACKAGE_INDEX):
        yield _given(settings.package_index, "--package-index", Kind.PACKAGE_INDEX, PACKAGE_ENDS)
    if wanted(Kind.MAZE):
        yield _maze(settings, tools)
    if wanted(Kind.WORDS):
        yield _words(settings.words)
    if wanted(Kind.LINES):
        yield _lines(settings.workloads, settings.lines)
        yield _last_word(settings.foreign_words)
    if wanted(Kind.TINY):
        yield Workload("six.txt", Kind.TINY, ROOT / "examples/six.txt", ("1",), TINY_RUN_REPEATS)
    if wanted(Kind.STATES):
        for discs in HANOI_DISCS:
            name = f"Hanoi, {4**discs:,} states"
            repeats = 1 if discs == HANOI_DISCS[-1] else 3
            yield Workload(
                name, Kind.STATES, Path(os.devnull), (str(discs),), repeats, items=4**discs
            )
    if wanted(Kind.QUEENS):
        yield Workload("14 queens", Kind.QUEENS, Path(os.devnull), ("14",), 3)
    if wanted(Kind.HANOI):
        yield Workload("Hanoi, 13 discs", Kind.HANOI, Path(os.devnull), ("13",))
    if wanted(Kind.FIFTEEN):
        yield _boards(settings.boards, tools)
    if wanted(Kind.GROWTH):
        yield from (_two_sizes(shape, settings) for shape in growth.SHAPES)
    if wanted(Kind.QUESTION):
        for question in questions.QUESTIONS:
            yield _question(question, Kind.QUESTION, settings)
        yield from (_on_real_list(words, settings, tools) for words in questions.ON_A_REAL_LIST)
    if wanted(Kind.WEIGHTED_QUESTION):
        for question in questions.WEIGHTED:
            yield _question(question, Kind.WEIGHTED_QUESTION, settings)


def _given(path: Path | None, flag: str, kind: Kind, query: tuple[str, ...]) -> Workload:
    if not path or not path.is_file():
        return Workload(flag, kind, Path(os.devnull), query, missing=f"pass a file as `{flag}`")
    return Workload(path.name, kind, path.resolve(), query, BRIEF_RUN_REPEATS)


def _boards(path: Path | None, tools: Tools) -> Workload:
    given = _given(path, "--boards", Kind.FIFTEEN, ())
    if given.missing:
        return given
    with given.path.open("rb") as lines:
        boards = list(islice(filter(bytes.strip, lines), BOARDS))
    first = tools.runner.scratch / "boards"
    first.write_bytes(b"".join(boards))
    return Workload(f"{given.name}, first {len(boards)}", Kind.FIFTEEN, first, ())


def _cached(path: Path, write: Callable[[BinaryIO], None]) -> Path:
    if not path.exists():
        note(f"generating {path}")
        path.parent.mkdir(parents=True, exist_ok=True)
        # An interrupted run must not leave half a file for the next one to trust.
        partial = path.with_name(f"{path.name}.{os.getpid()}.part")
        try:
            with partial.open("wb") as file:
                write(file)
                file.flush()
                os.fsync(file.fileno())  # Or write-back would run beside the first timings.
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)
    return path.resolve()


def _generated(family: str, scale: int, settings: Settings, tools: Tools) -> Path:
    def generate(file: BinaryIO) -> None:
        command = [tools.programs["generate"].path, family, str(scale), str(settings.seed)]
        if subprocess.run(command, stdout=file, check=False).returncode != 0:
            raise BenchError(f"could not generate {family} {scale}")

    # GAP goes by the extension.
    extensions = dict.fromkeys(["named", "hangul", "typed"], "csv") | {"maze": "txt"}
    extension = (extensions | dict.fromkeys(GAP_STEPS, "wel")).get(family, "el")
    name = f"{family}-{scale}-seed-{settings.seed}"
    # Each run has a new seed, so the files of other seeds would only fill the disk.
    for old in settings.workloads.glob(f"{family}-{scale}-seed-*"):
        if old.name.partition(".")[0] != name:
            old.unlink()
    return _cached(settings.workloads / f"{name}.{extension}", generate)


def _in_format(title: str, kind: Kind, settings: Settings, tools: Tools) -> Workload:
    table = _graph("named", settings.format_scale, Kind.NAMED, settings, tools)
    text = structured.WRITERS[title](table.path)
    path = table.path.with_suffix(f".{title.lower()}")
    _cached(path, lambda file: file.writelines(map(str.encode, text)))
    return Workload(f"{table.name} as {title}", kind, path, table.query, twin=table.path)


def _gzipped(text: Workload) -> Workload:
    def write(file: BinaryIO) -> None:
        with text.path.open("rb") as plain, gzip.open(file, "wb", GZIP_LEVEL) as packed:
            shutil.copyfileobj(plain, packed)

    path = _cached(text.path.with_name(f"{text.path.name}.gz"), write)
    return Workload(f"{text.name} in gzip", Kind.GZIP, path, text.query, twin=text.path)


def _torus(settings: Settings, tools: Tools) -> Workload:
    side = (1 << settings.torus_scale // 2) - 1
    path = _generated("torus", settings.torus_scale, settings, tools)
    return Workload(f"{side} by {side} torus", Kind.TORUS, path, ())


def _ask_wend(tools: Tools, command: str, path: Path, *words: str) -> Path:
    wend = tools.programs["wend"].path
    try:
        return tools.runner.run([wend, command, str(path), *words, "--undirected"]).stdout
    except RunFailed as problem:
        raise BenchError(f"wend failed on {path}: {problem}") from problem


def _filter_for(kind: Kind) -> list[str]:
    return ["--where", CONDITION] if kind is Kind.TYPED else []


def _measure(path: Path, tools: Tools, *words: str) -> tuple[int, int]:
    facts = answers.read_pairs(_ask_wend(tools, "info", path, *words))
    return int(facts["nodes"]), int(facts["edges"])


def _graph(family: str, scale: int, kind: Kind, settings: Settings, tools: Tools) -> Workload:
    path = _generated(family, scale, settings, tools)
    try:
        nodes, edges = _measure(path, tools, *_filter_for(kind))
        start = _choose_start(path, kind, nodes, tools)
    except (LookupError, ValueError) as problem:
        raise BenchError(f"wend failed on {path}: {problem}") from problem
    planned = not settings.published or "packed" in PLAN.get((family, scale), ())
    wanted = any(row.key == "packed" and kind in row.wend.kinds for row in settings.rows)
    packed = _packed(path, tools) if planned and wanted else None
    step = GAP_STEPS.get(family, 1)
    return Workload(f"{family} {scale}", kind, path, (start,), items=edges, twin=packed, step=step)


def _packed(text: Path, tools: Tools) -> Path:
    path = text.with_suffix(".wend")
    sources = text, Path(tools.programs["wend"].path)
    if not path.exists() or path.stat().st_mtime < max(file.stat().st_mtime for file in sources):
        note(f"packing {path}")
        _ask_wend(tools, "convert", text, str(path))
        with path.open("rb") as file:
            os.fsync(file.fileno())
    return path


def _choose_start(path: Path, kind: Kind, nodes: int, tools: Tools) -> str:
    """The first source in the file whose component is certainly the largest."""
    with path.open(encoding="utf-8") as file:
        lines = islice(file, 1 if path.suffix == ".csv" else 0, START_CANDIDATES)
        rows = [line.replace(",", " ").split() for line in lines]
    if kind is Kind.TYPED:
        rows = [row for row in rows if CONDITION.partition("=")[2] in row]
    for start in dict.fromkeys(row[0] for row in rows):
        summary = _ask_wend(tools, "bfs", path, start, "--summary", *_filter_for(kind))
        facts = answers.read_summary(summary)
        if 2 * int(facts[answers.REACHED]) >= nodes:
            return start
    raise BenchError(f"no start near the top of {path} reaches half the nodes; try another --seed")


def _network(settings: Settings, tools: Tools) -> Workload:
    if settings.network:
        name, path = settings.network.name.partition(".")[0], settings.network.resolve()
    else:
        name = " ".join(map(str, STAND_IN_NETWORK))
        note(f"no --network, so {name} stands in for a real graph")
        path = _generated(*STAND_IN_NETWORK, settings, tools)
    pairs = tools.runner.scratch / "pairs"
    pairs.write_text(_choose_pairs(path, settings.seed, tools))
    return Workload(name, Kind.NETWORK, path, (str(pairs),), items=PAIRS)


def _choose_pairs(path: Path, seed: int, tools: Tools) -> str:
    nodes, _ = _measure(path, tools)
    if not nodes:
        raise BenchError(f"{path} has no nodes; pass an edge list as --network")
    ends = random.Random(seed).choices(range(nodes), k=2 * PAIRS)
    chosen = set(ends)
    with _ask_wend(tools, "components", path).open() as lines:
        names = {node: line.split("\t")[0] for node, line in enumerate(lines) if node in chosen}
    return "".join(f"{names[a]} {names[b]}\n" for a, b in zip(ends[::2], ends[1::2], strict=True))


def _weighted_pairs(settings: Settings, tools: Tools) -> Workload:
    path = _generated("wroad", settings.road_scale, settings, tools)
    ends = _choose_in_largest_component(path, 2 * WEIGHTED_PAIRS, settings.seed, tools)
    pairs = tools.runner.scratch / "weighted-pairs"
    pairs.write_text("".join(f"{a} {b}\n" for a, b in zip(ends[::2], ends[1::2], strict=True)))
    return Workload(
        f"{WEIGHTED_PAIRS:,} pairs on wroad {settings.road_scale}",
        Kind.WEIGHTED_PAIRS,
        path,
        (str(pairs),),
        items=WEIGHTED_PAIRS,
        stride=max(WEIGHTED_PAIRS // settings.sample, 1),
    )


def _choose_in_largest_component(path: Path, count: int, seed: int, tools: Tools) -> list[str]:
    """Keeps only the chosen names, as the driver's memory counts towards each program's peak."""
    with _ask_wend(tools, "components", path).open() as lines:
        largest, size = Counter(line.split()[1] for line in lines).most_common(1)[0]
        places = random.Random(seed).choices(range(size), k=count)
        chosen = set(places)
        lines.seek(0)
        members = (name for name, component in map(str.split, lines) if component == largest)
        names = {place: name for place, name in enumerate(members) if place in chosen}
    return [names[place] for place in places]


def _scenario(settings: Settings) -> Workload:
    if not settings.map or not settings.scenario:
        missing = "pass a Moving AI map as `--map`, and its `.scen` file as `--scenario`"
        return Workload("a scenario", Kind.SCENARIO, Path(os.devnull), (), missing=missing)
    text = settings.scenario.read_bytes()
    if settings.scenario.suffix == ".gz":
        text = gzip.decompress(text)
    costs = tuple(line.split()[-1] for line in text.decode().splitlines()[1:] if line.strip())
    return Workload(
        f"{len(costs):,} pairs on {settings.map.name.partition('.')[0]}",
        Kind.SCENARIO,
        settings.map.resolve(),
        (str(settings.scenario.resolve()),),
        items=len(costs),
        answers=costs,
        stride=max(len(costs) // settings.sample, 1),
    )


def _maze(settings: Settings, tools: Tools) -> Workload:
    cells, columns = 1 << settings.maze_scale, 1 << settings.maze_scale // 2
    path = _generated("maze", settings.maze_scale, settings, tools)
    return Workload(f"{cells // columns} by {columns} maze", Kind.MAZE, path, (), items=cells)


def _two_sizes(shape: growth.Shape, settings: Settings) -> Workload:
    def tree(nodes: int) -> Path:
        path = settings.workloads / f"growth-{nodes}-{shape.file_name}"
        return _cached(path, lambda file: file.writelines(map(str.encode, shape.text(nodes))))

    few = settings.growth_nodes // shape.cost
    many = few * growth.FACTOR
    name = f"{shape.title}, {few:,} to {many:,} nodes"
    return Workload(name, Kind.GROWTH, tree(few), ("0",), items=few, twin=tree(many))


def _question(question: questions.Question, kind: Kind, settings: Settings) -> Workload:
    def file(size: int) -> Path:
        path = settings.workloads / f"growth-{size}-{question.file_name}"
        return _cached(path, lambda out: out.writelines(map(str.encode, question.text(size))))

    few = questions.smaller_size(settings.growth_nodes) * question.scale
    many = few * growth.FACTOR
    return Workload(
        f"{question.title}, {few:,} to {many:,}",
        kind,
        file(few),
        tuple(question.command.split()),
        twin=file(many),
        answers=(question.answer(few), question.answer(many)),
    )


def _on_real_list(command: str, settings: Settings, tools: Tools) -> Workload:
    """The smaller list is the first tenth, which is about as densely joined as the whole."""
    whole = _words(settings.words)
    name = f"{command}, a tenth to all of {whole.name}"
    query = (*command.split(), "FILE", "--format", "words")
    if whole.missing:
        return Workload(name, Kind.QUESTION, whole.path, query, missing=whole.missing)
    tenth = tools.runner.scratch / "tenth"
    with whole.path.open("rb") as lines, tenth.open("wb") as out:
        count = sum(1 for _ in lines)
        lines.seek(0)
        out.writelines(islice(lines, count // growth.FACTOR))

    def answer(path: Path) -> str:
        wend, edges = tools.programs["wend"].path, str(tools.runner.scratch / "edges.tsv")
        tools.runner.run([wend, "convert", str(path), edges, "--format", "words"])
        return answers.read_answer(tools.runner.run([wend, *command.split(), edges]).stdout)

    known = answer(tenth), answer(whole.path)
    return Workload(name, Kind.QUESTION, tenth, query, twin=whole.path, answers=known)


def _words(path: Path) -> Workload:
    if not path.is_file():
        missing = f"no {path}; `apt-get install wamerican-insane`, or pass `--words`"
        return Workload("a word list", Kind.WORDS, path, LADDER_ENDS, missing=missing)
    with path.open("rb") as file:
        count = sum(1 for _ in file)
    return Workload(f"{count:,} words", Kind.WORDS, path.resolve(), LADDER_ENDS, BRIEF_RUN_REPEATS)


def _last_word(path: Path) -> Workload:
    if not path.is_file():
        missing = f"no {path}; `apt-get install wpolish`, or pass `--foreign-words`"
        return Workload("a word list", Kind.LINES, path, (), missing=missing)
    with path.open(encoding="utf-8") as lines:
        last = deque(lines, maxlen=1)[0].rstrip("\n")
    return Workload(f"last word of {path.name}", Kind.LINES, path, (last,), BRIEF_RUN_REPEATS)


def _lines(folder: Path, count: int) -> Workload:
    def line(index: int) -> str:
        # An odd multiplier permutes 40-bit numbers: the lines look random, and none repeats.
        return f"user_{index * 0x9E3779B97F % (1 << 40):010x}"

    def write(file: BinaryIO) -> None:
        file.writelines(f"{line(index)}\n".encode() for index in range(count))

    path = _cached(folder / f"lines-{count}.txt", write)
    last = line(count - 1)
    return Workload(f"last of {count:,} lines", Kind.LINES, path, (last,), BRIEF_RUN_REPEATS)
