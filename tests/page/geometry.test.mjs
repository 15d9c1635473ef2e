// The drawing's geometry in real Chromium and Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { freshTab, launchBrowser } from "./browsers.mjs";
import { edgeFaults, goTo, inView, nodeFaults, textsOf } from "./measures.mjs";
import { eventsOf, pageOf, wend } from "./support.mjs";

const SIZES = [
    [1280, 720],
    [390, 720],
    [375, 553],
    [844, 340],
];
const LATIN = ["Introduction to", "Advanced Topics in", "Statistical Machine", "Distributed"];
const HANGUL = [
    "컴퓨터 구조와",
    "운영체제의 설계 및",
    "자료구조와알고리즘의이해와실습",
    "확률과 통계",
];
const LAST = Number.MAX_SAFE_INTEGER;

/** A tree with a third as many edges again, in which names differ only in the middle. */
function makeGraph(count, directed) {
    let seed = count;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const names = Array.from({ length: count }, (_, node) => {
        const words = node % 2 ? HANGUL : LATIN;
        return `${words[below(4)]} ${node} ${words[below(4)]}`;
    });
    const pairs = new Map();
    const join = (a, b) => pairs.set(String([a, b].sort()), { source: names[a], target: names[b] });
    for (let extra = 0; extra < count / 3; extra++) join(below(count), below(count));
    for (let node = 1; node < count; node++) join(below(node), node);
    const links = [...pairs.values()];
    const text = JSON.stringify({ directed, nodes: names.map((id) => ({ id })), links });
    return { names, links, text };
}

async function checkGraph(open, count, command, size) {
    const { names, links, text } = makeGraph(count, count % 2 === 0);
    const ends = command === "path" ? [names[0], names.at(-1)] : [names[0]];
    const words = [command, "-", ...ends, "--format", "json"];
    const tab = await open(words, text, size);
    assert.deepEqual(await tab.evaluate(nodeFaults), []);
    assert.deepEqual(await tab.evaluate(edgeFaults), { edges: links.length, crossed: [] });

    const events = eventsOf(words, text).slice(0, -1);
    for (let index = 0; index < events.length; index += Math.ceil(events.length / 4)) {
        const { action, node } = events[index];
        if (command === "dfs" && action !== "push") continue;
        await tab.evaluate(goTo, index + 1);
        const view = await tab.evaluate(inView);
        assert.ok(view.names.includes(node), `${node} is out of view at step ${index + 1}`);
        assert.ok(view.size >= 9.9, `names are ${view.size} pixels high at step ${index + 1}`);
    }
    await tab.evaluate(goTo, LAST);
    const shown = (await tab.evaluate(inView)).names;
    const answer = wend(words, text)
        .split(/[\t\n]/)
        .filter((field) => names.includes(field));
    assert.ok(answer.length > 1);
    assert.deepEqual(
        answer.filter((name) => !shown.includes(name)),
        [],
    );
}

/** Each case is a command, its input, and the texts that selectors give at the last step. */
const KINDS = "digraph { a -> b -> c -> a; a -> c; a -> d -> c; x -> a }";
const WEIGHTED = "a b 4\na c 1\nc b 2\n";
const WRITTEN = [
    [
        ["dfs", "-", "a"],
        KINDS,
        {
            ".caption": ["depth 0", "depth 1", "depth 2", "not reached"],
            ".edge-note": ["back", "forward", "cross"],
            ".node-badge": ["1/8", "2/5", "3/4", "6/7"],
        },
    ],
    [["bfs", "-", "a"], KINDS, { ".caption": ["distance 0", "distance 1", "not reached"] }],
    [
        ["dijkstra", "-", "a"],
        WEIGHTED,
        { ".edge-note": ["4", "1", "2"], ".node-badge": ["0", "3", "1"] },
    ],
    [
        ["maze", "-", "--costs", "~=5"],
        "S~E\n",
        { ".cell-cost": ["1", "5", "1"], ".cell-badge": ["0", "5", "6"] },
    ],
    [
        ["maze", "-", "--strategy", "bfs,dfs"],
        "SE\n",
        { ".caption": ["1", "1", "2", "1", "1", "2"] },
    ],
    [["maze", "-"], "S.\n#E\n", { ".cell-badge": ["0", "1", "2"] }],
    [["bfs", "-", "a b"], '{"a b": ["a  b"]}', { ".name": ["a  b", "a b (2)"] }],
];

/** How near, in the scene's units, the far half of the last edge comes to any other. */
function roomOfLoop() {
    const lines = document
        .querySelector(".world .edge path")
        .getAttribute("d")
        .match(/M[^M]*/g);
    const points = (line, first, last) => {
        const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
        path.setAttribute("d", line);
        return Array.from({ length: 50 }, (_, index) =>
            path.getPointAtLength(path.getTotalLength() * (first + ((last - first) * index) / 49)),
        );
    };
    const loop = points(lines.pop(), 0.25, 0.75);
    const others = lines.flatMap((line) => points(line, 0, 1));
    return Math.min(...loop.flatMap((a) => others.map((b) => Math.hypot(a.x - b.x, a.y - b.y))));
}

for (const name of ["Chromium", "Firefox"]) {
    const browser = await launchBrowser(name);
    const errors = [];
    let tab;
    const open = async (words, input, size = SIZES[0]) => {
        tab = await freshTab(browser, tab, size);
        tab.on("pageerror", (error) => errors.push(error.message));
        await tab.goto(pageOf(words, input));
        return tab;
    };
    for (const [count, command, sizes] of [
        [5, "path", SIZES.slice(1, 3)],
        [30, "path", SIZES],
        [41, "dfs", [SIZES[1]]],
        [101, "bfs", [SIZES[3]]],
        [300, "path", [SIZES[2]]],
    ]) {
        for (const size of sizes) {
            await test(`${name}: ${command} of ${count} nodes at ${size.join("×")}`, () =>
                checkGraph(open, count, command, size));
        }
    }
    for (const [words, input, expected] of WRITTEN) {
        await test(`${name}: what is written for ${words.join(" ")}`, async () => {
            await open(words, input);
            await tab.evaluate(goTo, LAST);
            for (const [selector, texts] of Object.entries(expected))
                assert.deepEqual(await tab.evaluate(textsOf, `.world ${selector}`), texts);
        });
    }
    await test(`${name}: a loop keeps clear of the arrows at its node`, async () => {
        await open(["bfs", "-", "a"], "digraph { a -> {b c d}; {b c d} -> e; e -> e }");
        assert.ok((await tab.evaluate(roomOfLoop)) > 6);
    });
    await test(`${name}: no page had an error`, () => assert.deepEqual(errors, []));
    await browser.close();
}
