// The playground as its users meet it. One browser has it from a file and the other from a server,
// and the first few tests are then run the other way round.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../page/browsers.mjs";
import * as access from "./access.mjs";
import * as editing from "./edit_page.mjs";
import * as inputs from "./inputs.mjs";
import * as lessons from "./lessons.mjs";
import * as links from "./links.mjs";
import { FILE_ADDRESS, FOLDER, serve, Visitor } from "./support.mjs";

const CASES = {
    ...lessons.cases,
    ...inputs.cases,
    ...links.cases,
    ...access.cases,
    ...editing.cases,
};
const FIRST_CASES = [lessons, links].map(({ cases }) => Object.entries(cases)[0]);

await test("the folder is small, and has the licence of each library in it", () => {
    const files = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name)));
    assert.ok(files.reduce((sum, file) => sum + gzipSync(file).length, 0) <= 1_500_000);
    const licences = readFileSync(join(FOLDER, "licences.txt"), "utf8").toLowerCase();
    const names = "wend emscripten musl bzip2 expat libarchive libdeflate lz4 utf8proc xxhash xz";
    for (const name of [...names.split(" "), "zlib", "zstd"])
        assert.ok(licences.includes(name), name);
});

await test("the page's policy allows no network", () => {
    const page = readFileSync(join(FOLDER, "index.html"), "utf8");
    const [, policy] = page.match(/"Content-Security-Policy" content="([^"]*)"/);
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /https?:|\*|'self'|connect-src/);
});

const server = await serve();
try {
    for (const [name, usual, other] of [
        ["Chromium", FILE_ADDRESS, server.address],
        ["Firefox", server.address, FILE_ADDRESS],
    ]) {
        const browser = await launchBrowser(name);
        for (const [address, cases] of [
            [usual, Object.entries(CASES)],
            [other, FIRST_CASES],
        ]) {
            const visitor = new Visitor(browser, address);
            for (const [title, run] of cases)
                await test(`${name}, ${address.slice(0, 5)} ${title}`, async () => {
                    await run(visitor);
                    assert.deepEqual(visitor.faults.splice(0), []);
                });
        }
        await browser.close();
    }
} finally {
    server.close();
}
