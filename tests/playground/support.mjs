// Drives the built playground in Chromium and Firefox. $PLAYGROUND names its folder.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { freshTab } from "../page/browsers.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FOLDER = resolve(ROOT, process.env.PLAYGROUND ?? "build/site");
export const FILE_ADDRESS = pathToFileURL(join(FOLDER, "index.html")).href;
const WEND = resolve(ROOT, process.env.WEND ?? "build/wend");
const SCRATCH = mkdtempSync(join(tmpdir(), "wend-playground-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** Starts the server of scripts/playground on a free port. */
export async function serve() {
    const server = spawn("python3", [join(ROOT, "playground/serve.py"), FOLDER, "0"], {
        stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(server.stdout, "data");
    return { address: String(line).match(/http:\S+/)[0], close: () => server.kill() };
}

/** The end of a link, written as the manual describes it and not by the playground's own code. */
export function fragmentOf(content, choices = {}, { name = "input.txt", step = 0, ...more } = {}) {
    const head = Buffer.from(`${JSON.stringify({ name, choices, ...more })}\n`);
    const data = deflateSync(Buffer.concat([head, Buffer.from(content)])).toString("base64url");
    return `#v=1&lesson=${data}&step=${step}`;
}

export function fileOf(name, content) {
    const path = join(mkdtempSync(join(SCRATCH, "file-")), name);
    writeFileSync(path, content);
    return path;
}

/** Pastes a command into a shell, in a folder that holds only the input. */
export function runInShell(command, name, content) {
    const cwd = join(fileOf(name, content), "..");
    const { stderr } = spawnSync("bash", ["-c", `wend() { "$WEND" "$@"; }; ${command}`], {
        cwd,
        env: { ...process.env, WEND, LC_ALL: "C.UTF-8" },
        encoding: "utf8",
    });
    const page = join(cwd, "lesson.html");
    return { cwd, messages: stderr.trim(), trace: existsSync(page) && traceIn(readFileSync(page)) };
}

export function traceIn(page) {
    return JSON.parse(String(page).match(/ id="story">([^<]*)</)[1]);
}

/** One user at one browser. Each action returns once the page has caught up. */
export class Visitor {
    constructor(browser, address) {
        Object.assign(this, { browser, address, faults: [] });
    }

    /** Opens any page, and notes its errors, its dialogs and what it asks for from elsewhere. */
    async visit(address, fragment, size = [1280, 720]) {
        const tab = (this.tab = await freshTab(this.browser, this.tab, size));
        tab.setDefaultTimeout(60_000);
        tab.on("pageerror", (error) => this.faults.push(error.stack));
        tab.on("console", (said) => said.type() === "error" && this.faults.push(said.text()));
        tab.on("dialog", (dialog) => this.faults.push(dialog.message()) && dialog.dismiss());
        tab.on("request", (request) => {
            const url = request.url();
            if (!url.startsWith(address) && !/^(blob|data|about):/.test(url)) this.faults.push(url);
        });
        await tab.goto(address + fragment);
    }

    async open(fragment = "", size) {
        await this.visit(this.address, fragment, size);
        await this.settle();
    }

    settle() {
        return this.tab.waitForSelector('.display[aria-busy="false"]');
    }

    /** Waits until what is seen satisfies `wanted`, and gives that. */
    async until(wanted) {
        let seen;
        for (let tries = 0; tries < 600; tries++, await sleep(50))
            if (wanted((seen = await this.look()))) return seen;
        assert.fail(`never ${wanted}: ${JSON.stringify(seen).slice(0, 2000)}`);
    }

    async click(selector) {
        await this.tab.click(selector);
        await this.settle();
    }

    async example(key) {
        await this.tab.click(`.examples [value=${key}]`);
        await this.tab.waitForSelector(`.examples [value=${key}][aria-pressed=true]`);
        await this.settle();
    }

    async select(name, value) {
        await this.tab.select(`[name=${name}]`, value);
        await this.settle();
    }

    /** Replaces a field's text at one stroke, with the events of a paste. */
    async paste(selector, text) {
        await this.tab.$eval(
            selector,
            (field, data) => {
                field.focus();
                field.select();
                const given = { data, inputType: "insertFromPaste", cancelable: true };
                if (!field.dispatchEvent(new InputEvent("beforeinput", given))) return;
                field.value = data;
                field.dispatchEvent(new InputEvent("input", given));
            },
            text,
        );
        await this.settle();
    }

    async choose(name, content) {
        await (await this.tab.$(".file-picker")).uploadFile(fileOf(name, content));
    }

    /** The file that a button hands to the browser. */
    async download(selector) {
        const [name, bytes] = await this.tab.$eval(selector, async (button) => {
            const { createObjectURL } = URL;
            let blob, link;
            URL.createObjectURL = (given) => createObjectURL((blob = given));
            HTMLAnchorElement.prototype.click = function () {
                link = this;
            };
            button.click();
            URL.createObjectURL = createObjectURL;
            const letters = Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) =>
                String.fromCharCode(byte),
            );
            return [link.download, btoa(letters.join(""))];
        });
        return { name, content: Buffer.from(bytes, "base64") };
    }

    look() {
        return this.tab.evaluate(() => {
            const shown = (selector) =>
                [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
            const texts = (selector) => shown(selector).map((one) => one.textContent);
            const one = (selector) => document.querySelector(selector);
            return {
                idle: one(".display").ariaBusy === "false",
                title: texts(".lesson-host:not([inert]) .title")[0],
                step: one(".slider")?.valueAsNumber,
                sentence: texts(".spoken .sentence")[0],
                order: texts(".order .chip"),
                text: one("textarea").value,
                locked: one("textarea").readOnly,
                fault: texts(".fault")[0],
                command: one(".command").textContent,
                messages: one(".messages").textContent,
                card: texts(".cover .card")[0],
                notice: texts(".notice-text")[0],
                announced: one(".announcer").textContent,
                fragment: location.hash,
            };
        });
    }
}
