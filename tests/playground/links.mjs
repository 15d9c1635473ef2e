// Links and saved pages.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { pathToFileURL } from "node:url";
import { fileOf, fragmentOf } from "./support.mjs";

export const cases = {
    async "the address opens the same lesson at the same step"(visitor) {
        await visitor.open();
        await visitor.paste("textarea", "가 나\n나 다\n가 라\n");
        await visitor.paste("[name=from]", "나");
        await visitor.click("[name=search][value=dfs]");
        for (let steps = 0; steps < 3; steps++) await visitor.click(".transport .next");
        const left = await visitor.until(({ fragment }) => fragment.endsWith("step=3"));
        await visitor.open(left.fragment);
        assert.deepEqual(await visitor.look(), left);
    },

    async "a link of version 1 keeps its meaning"(visitor) {
        await visitor.open(
            "#v=1&lesson=eJwdyrENgCAQQNGeKcyviQPcNngcQgEkQGFi3N1o94p300I1hHNf18KjuRe1idxMC0MzQkwTTxq9IgQ8qyMonliG6Sq9feu3RZ7Hhe1wx6buBZpqHVY&step=2",
        );
        const { command, step, text } = await visitor.look();
        assert.equal(command, "wend path g.txt a c --directed --strategy dfs --html lesson.html");
        assert.deepEqual([step, text], [2, "a b\nb c\n"]);
    },

    async "a link that is cut, altered, too new or too large is refused"(visitor) {
        await visitor.open();
        for (const [fragment, reason] of [
            [fragmentOf("a b\nb c\n").slice(0, 40), /damaged/],
            [fragmentOf("a b\n", { search: "convert" }), /damaged/],
            [fragmentOf("a b\n", {}, { positions: { a: ["1", "<b>"] } }), /damaged/],
            [fragmentOf("a b\n").replace("v=1", "v=2"), /newer/],
            [fragmentOf(Buffer.alloc(60_000_000)), /holds more/],
        ]) {
            await visitor.tab.evaluate((given) => void (location.hash = given), fragment);
            const { notice, command } = await visitor.until(({ notice }) => notice);
            assert.match(notice, reason);
            assert.match(command, /six.txt/);
            await visitor.click(".dismiss");
        }
    },

    async "an input too large for a link says so, and leaves no stale address"(visitor) {
        await visitor.open(fragmentOf("a b\n"));
        await visitor.choose("large.txt", `# ${randomBytes(90_000).toString("hex")}\nc d\n`);
        await visitor.until(({ idle, command }) => idle && command.includes("large.txt"));
        await visitor.click(".copy-link");
        const { notice, fragment } = await visitor.until(({ notice }) => notice);
        assert.match(notice, /too large for a link/);
        assert.equal(fragment, "");
    },

    async "the saved page plays by itself, with the nodes where they were put"(visitor) {
        const positions = { a: [300, 0], b: [0, 0], ["__proto__"]: [150, 200] };
        await visitor.open(fragmentOf("a b\nb __proto__\n", { from: "a" }, { positions }));
        const leftToRight = () =>
            visitor.tab.$$eval(".nodes .node", (nodes) =>
                nodes
                    .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
                    .map((node) => node.querySelector("title").textContent),
            );
        assert.deepEqual(await leftToRight(), ["b", "__proto__", "a"]);
        const { name, content } = await visitor.download(".save-page");
        await visitor.visit(pathToFileURL(fileOf(name, content)).href, "#step=1");
        assert.deepEqual(await leftToRight(), ["b", "__proto__", "a"]);
        assert.match(await visitor.tab.$eval(".spoken", (one) => one.textContent), /queue/);
    },
};
